"""Running one operation, for HTTP and for WebSockets alike."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import partial
from typing import Any, NamedTuple

from graphql import GraphQLError, OperationType, get_variable_values, located_error
from graphql.execution.values import VariableValues
from msgspec import Struct

from api.graphql.context import Context
from api.graphql.errors import InvalidQuery, presented
from api.graphql.executor import Overrun, Run, too_slow
from api.graphql.limits import Operation, Prepared, prepare
from api.graphql.plans import Planner, Step
from api.graphql.schema import CORE_SCHEMA
from api.service.callers import Level
from api.service.runtime import Runtime
from graph.errors import LimitExceeded, WordgraftError

_QUERIES_KEPT, _LONGEST_KEPT, _PLANS_KEPT = 500, 10_000, 8
_MOST_ERRORS = 50


class Call(Struct, rename="camel"):
    query: str
    variables: dict[str, Any] | None = None
    operation_name: str | None = None


class Refused(Exception):
    """The operation was not started."""

    def __init__(self, errors: list[GraphQLError]) -> None:
        self.errors = errors


class Engine:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._prepared: dict[str, Prepared] = {}  # In the order of their last use.

    async def _prepare(self, query: str) -> Prepared:
        runtime = self._runtime
        found = self._prepared.pop(query, None)
        if found is None:
            made = await runtime.run(runtime.readers, partial(prepare, CORE_SCHEMA, query, runtime.settings))
            if isinstance(made, list):
                raise Refused(made)
            found = made
        if len(query) <= _LONGEST_KEPT:
            self._prepared[query] = found
            if len(self._prepared) > _QUERIES_KEPT:
                del self._prepared[next(iter(self._prepared))]
        return found

    async def admit(self, context: Context, call: Call, kinds: tuple[OperationType, ...]) -> "Admitted":
        try:
            prepared = await self._prepare(call.query)
            operation = prepared.operation(call.operation_name or None)
            if (kind := operation.node.operation) not in kinds:
                raise InvalidQuery(
                    f"a {kind.value} needs {'POST' if kind is OperationType.MUTATION else 'a WebSocket'}"
                )
            context.caller.require(operation.level, operation.guarded)
            declared = operation.node.variable_definitions or ()
            variables = get_variable_values(CORE_SCHEMA, declared, call.variables or {}, _MOST_ERRORS)
            if isinstance(variables, list):
                raise Refused(presented(variables, context.settings))
            operation.check_cost(variables.coerced, context.settings)
            # A model that is being built may take over at any moment, and what the old one found is then deleted.
            if context.state.building is not None and operation.level > Level.VOCABULARY:
                await context.catch_up()
            return Admitted(context, operation, _plan(prepared, operation, variables), variables)
        except (WordgraftError, GraphQLError) as error:
            raise Refused(presented([located_error(error)], context.settings)) from error


def _plan(prepared: Prepared, operation: Operation, variables: VariableValues) -> list[Step]:
    """Only the variables that @skip and @include can take have a bearing on it."""
    switches = tuple(pair for pair in variables.coerced.items() if isinstance(pair[1], bool))
    if switches not in operation.plans:
        if len(operation.plans) >= _PLANS_KEPT:
            operation.plans.clear()
        planner = Planner(prepared.document, variables)
        operation.plans[switches] = planner.steps(operation.root, [operation.node.selection_set])
    return operation.plans[switches]


class Result(NamedTuple):
    data: dict[str, Any] | None
    errors: list[GraphQLError]


class Admitted:
    def __init__(self, context: Context, operation: Operation, steps: list[Step], variables: VariableValues) -> None:
        self._context, self._steps, self._variables = context, steps, variables
        self._kind = operation.node.operation
        self.roots = operation.roots

    def _failed(self, error: Exception) -> Result:
        return Result(None, presented([located_error(error, path=self.roots[:1])], self._context.settings))

    async def _answer(self, *beginnings: Callable[[Run], None]) -> Result:
        context, run = self._context, Run(self._context, self._variables)
        # A write is never abandoned: its caller must learn whether it was made.
        seconds = None if self._kind is OperationType.MUTATION else context.settings.max_query_seconds
        try:
            for begin in beginnings:
                if run.data is not None:
                    begin(run)
                if run.is_waiting:
                    async with asyncio.timeout(seconds):
                        await run.finish()
        except TimeoutError:
            return self._failed(too_slow(context))
        except Overrun as overrun:
            run.abandon()
            written = ". The change itself was made." if self._kind is OperationType.MUTATION else ""
            return self._failed(LimitExceeded(f"{overrun.error}{written}"))
        return Result(run.data, presented(run.errors, context.settings) if run.errors else [])

    async def result(self) -> Result:
        groups = [[step] for step in self._steps] if self._kind is OperationType.MUTATION else [self._steps]
        return await self._answer(*(partial(Run.begin, steps=steps) for steps in groups))

    async def results(self) -> AsyncGenerator[Result, None]:
        if self._kind is not OperationType.SUBSCRIPTION:
            yield await self.result()
            return
        try:
            [step] = self._steps
            events = step.resolve(None, Run(self._context, self._variables), **step.arguments(self._variables))  # type: ignore[misc]
            async with aclosing(events):
                async for event in events:
                    yield await self._answer(partial(Run.begin_with, step=step, event=event))
        except Exception as error:
            yield self._failed(error)
