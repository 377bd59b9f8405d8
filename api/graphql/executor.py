"""Following a plan, within a budget of values and of time.

graphql-core's executor makes a task for each object that waits on the database, and looks each field up anew. This one
fills in what memory can answer, waits once for all the rest, and repeats. Each round's reads thus form one batch.
"""

import asyncio
import time
from collections.abc import Awaitable
from types import CoroutineType
from typing import Any

from graphql import GraphQLError, located_error
from graphql.execution.values import VariableValues

from api.graphql.context import Context
from api.graphql.plans import Shape, Step
from api.graphql.schema import CORE_SCHEMA
from graph.errors import LimitExceeded

# Where a value goes: its container, its key or index there, its shape, and the place of the container.
Place = tuple[Any, Any, Shape, "Place | None"]

_AWAITABLE = (CoroutineType, asyncio.Future)
_SCALARS = frozenset({str, int, float, bool})
_VALUES_PER_CLOCK_READING = 100


class Overrun(BaseException):
    """The whole answer gives way to one error. It is no `Exception`, so that no field takes it for its own."""

    def __init__(self, error: LimitExceeded) -> None:
        self.error = error


def too_slow(context: Context) -> LimitExceeded:
    return LimitExceeded(f"the query took longer than the time limit of {context.settings.max_query_seconds:g} s")


class Run:
    """One answer in the making. It is also the `info` that resolvers get."""

    schema = CORE_SCHEMA

    def __init__(self, context: Context, variables: VariableValues) -> None:
        self.context = context
        self.errors: list[GraphQLError] = []
        self._variables = variables
        self._answer: dict[str, Any] = {"data": {}}
        self._root: Place = (self._answer, "data", Shape(required=False), None)
        self._arguments: dict[Step, dict[str, Any]] = {}
        self._waiting: list[tuple[Step, Awaitable[Any], Place]] = []
        self._values = self._next_check = 0

    @property
    def data(self) -> dict[str, Any] | None:
        data: dict[str, Any] | None = self._answer["data"]
        return data

    def begin(self, steps: list[Step]) -> None:
        self._fill(self.data, steps, None, self._root)

    def begin_with(self, step: Step, event: object) -> None:
        self._put(step, event, (self.data, step.key, step.shape, self._root))

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    async def finish(self) -> None:
        while self._waiting:
            waiting, self._waiting = self._waiting, []
            values = await asyncio.gather(*(awaitable for _, awaitable, _ in waiting), return_exceptions=True)
            for (step, _, place), value in zip(waiting, values, strict=True):
                if isinstance(value, BaseException):
                    self._fail(step, value, place)
                else:
                    self._put(step, value, place)

    def abandon(self) -> None:
        for _, awaitable, _ in self._waiting:
            asyncio.ensure_future(awaitable).cancel()

    def _check_budget(self) -> None:
        limit = self.context.settings.max_query_cost
        if self._values > limit:
            raise Overrun(LimitExceeded(f"the answer has more values than the cost limit of {limit:,}; ask for less"))
        if time.monotonic() > self.context.deadline:
            raise Overrun(too_slow(self.context))
        self._next_check = min(self._values + _VALUES_PER_CLOCK_READING, limit)

    def _fill(self, result: Any, steps: list[Step], source: object, above: Place) -> None:
        self._values += len(steps)
        if self._values > self._next_check:
            self._check_budget()
        for step in steps:
            try:
                if step.read is not None:
                    value = step.read(source)
                    if step.shape.plain and type(value) in _SCALARS:
                        result[step.key] = value
                        continue
                else:
                    arguments = self._arguments.get(step)
                    if arguments is None:
                        arguments = self._arguments[step] = step.arguments(self._variables)
                    value = step.resolve(source, self, **arguments)  # type: ignore[misc]
            except Exception as error:
                self._fail(step, error, (result, step.key, step.shape, above))
            else:
                self._put(step, value, (result, step.key, step.shape, above))

    def _put(self, step: Step, value: Any, place: Place) -> None:
        """A container is in its place before it is filled, so that a failure within can replace it with null."""
        container, key, shape, _ = place
        if value is None:
            container[key] = None
            if shape.required:
                self._fail(step, TypeError("a field that cannot be null has no value"), place)
        elif isinstance(value, _AWAITABLE):
            container[key] = None
            self._waiting.append((step, value, place))
        elif shape.steps is not None:
            container[key] = {}
            self._fill(container[key], shape.steps, value, place)
        elif (item := shape.item) is not None:
            container[key] = items = list(value)
            for index, one in enumerate(items):
                self._put(step, one, (items, index, item, place))
        else:
            container[key] = shape.convert(value) if shape.convert else value

    def _fail(self, step: Step, error: BaseException, place: Place) -> None:
        """The nearest place that may be null becomes so."""
        path, nulled = [], False
        here: Place | None = place
        while here is not None:
            container, key, shape, here = here
            path.append(key)
            if not nulled:
                container[key], nulled = None, not shape.required
        cause = error if isinstance(error, Exception) else RuntimeError(type(error).__name__)
        self.errors.append(located_error(cause, [step.node], path[-2::-1]))
