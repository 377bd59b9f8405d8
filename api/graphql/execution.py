"""Running one operation, for HTTP and for WebSockets alike."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial
from typing import Any

from graphql import ExecutionResult, GraphQLError, OperationType, execute, located_error, subscribe
from msgspec import Struct
from strawberry.execution import optimized_is_awaitable
from strawberry.utils.await_maybe import await_maybe

from api.graphql.context import Context
from api.graphql.errors import InvalidQuery, presented
from api.graphql.executor import BudgetedExecutor, too_slow
from api.graphql.limits import Operation, Prepared, prepare
from api.graphql.schema import schema
from api.service.callers import Level
from api.service.runtime import Runtime
from graph.errors import WordgraftError

CORE_SCHEMA = schema._schema
_QUERIES_KEPT, _LONGEST_KEPT = 500, 10_000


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
        found = self._prepared.pop(query, None) or await runtime.run(
            runtime.readers, partial(prepare, CORE_SCHEMA, query, runtime.settings)
        )
        if isinstance(found, list):
            raise Refused(found)
        if len(query) <= _LONGEST_KEPT:
            self._prepared[query] = found
            if len(self._prepared) > _QUERIES_KEPT:
                del self._prepared[next(iter(self._prepared))]
        return found

    async def admit(self, context: Context, call: Call, kinds: tuple[OperationType, ...]) -> "Admitted":
        try:
            prepared = await self._prepare(call.query)
            operation = prepared.operation(call.operation_name or None)
            if operation.kind not in kinds:
                way = "a WebSocket" if operation.kind is OperationType.SUBSCRIPTION else "POST"
                raise InvalidQuery(f"a {operation.kind.value} needs {way}")
            context.caller.require(operation.level, operation.guarded)
            operation.check_cost(call.variables or {}, context.settings)
            # A model that is being built may take over at any moment, and what the old one found is then deleted.
            if context.state.building is not None and operation.level > Level.VOCABULARY:
                await context.catch_up()
        except WordgraftError as error:
            raise Refused(presented([located_error(error)], context.settings)) from error
        arguments = {
            "document": prepared.document,
            "context_value": context,
            "variable_values": call.variables,
            "operation_name": call.operation_name or None,
            "executor_class": BudgetedExecutor,
        }
        return Admitted(context, operation, arguments)


class Admitted:
    def __init__(self, context: Context, operation: Operation, arguments: dict[str, Any]) -> None:
        self._context = context
        self.operation = operation
        self._arguments = arguments

    def _finished(self, result: ExecutionResult) -> ExecutionResult:
        if self._context.overrun is not None:
            result = ExecutionResult(None, [located_error(self._context.overrun)])
        return (
            ExecutionResult(result.data, presented(result.errors, self._context.settings)) if result.errors else result
        )

    async def result(self) -> ExecutionResult:
        context = self._context
        result: Any = execute(CORE_SCHEMA, **self._arguments, is_awaitable=optimized_is_awaitable)
        if optimized_is_awaitable(result):
            # A write is never abandoned: its caller must learn whether it was made.
            timed = self.operation.kind is OperationType.QUERY
            try:
                async with asyncio.timeout(context.settings.max_query_seconds if timed else None):
                    result = await result
            except TimeoutError:
                context.overrun = too_slow(context)
        return self._finished(result)

    async def results(self) -> AsyncGenerator[ExecutionResult, None]:
        if self.operation.kind is not OperationType.SUBSCRIPTION:
            yield await self.result()
            return
        events: Any = await await_maybe(subscribe(CORE_SCHEMA, **self._arguments))
        if isinstance(events, ExecutionResult):
            yield self._finished(events)
            return
        try:
            async with aclosing(events):
                async for event in events:
                    yield self._finished(event)
        except Exception as error:
            yield self._finished(ExecutionResult(None, [located_error(error, path=self.operation.roots)]))
