"""graphql-core's executor, with a budget of values and of time."""

import time
from typing import Any

from graphql import GraphQLObjectType
from graphql.execution import Executor

from api.graphql.context import Context
from graph.errors import LimitExceeded

_VALUES_PER_CLOCK_READING = 128


def too_slow(context: Context) -> LimitExceeded:
    return LimitExceeded(f"the query took longer than the time limit of {context.settings.max_query_seconds:g} s")


def _spend(context: Context) -> None:
    """Once it is overdrawn every field fails, and the whole answer gives way to that one error."""
    if context.overrun is None and context.values_left < 0:
        limit = context.settings.max_query_cost
        context.overrun = LimitExceeded(f"the answer has more values than the cost limit of {limit:,}; ask for less")
    elif context.overrun is None and time.monotonic() > context.deadline:
        context.overrun = too_slow(context)
    if context.overrun is not None:
        context.values_left = 0
        raise LimitExceeded(str(context.overrun))


class BudgetedExecutor(Executor):  # type: ignore[type-arg]
    def execute_field(self, parent_type: GraphQLObjectType, source: Any, *rest: Any) -> Any:  # type: ignore[override]
        context: Context = self.context_value
        context.values_left = left = context.values_left - 1
        if left < 0 or not left % _VALUES_PER_CLOCK_READING:
            _spend(context)
        return super().execute_field(parent_type, source, *rest)
