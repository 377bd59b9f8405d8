"""/graphql over HTTP and over WebSockets."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from datetime import timedelta
from typing import Any, cast

import msgspec
from graphql import OperationType, located_error
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket
from strawberry.asgi import GraphQL
from strawberry.exceptions import ConnectionRejectionError
from strawberry.schema import BaseSchema
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.types import execution

from api.graphql.context import Context
from api.graphql.errors import presented
from api.graphql.execution import Call, Engine, Refused
from api.service.access import authenticate
from api.service.bodies import chunks, json_response
from api.service.callers import Caller
from api.service.runtime import runtime_of
from graph.errors import BadInput, WordgraftError

_decode_call = msgspec.json.Decoder(Call).decode
_SECONDS_TO_INTRODUCE = 10


async def _call_in(request: Request) -> Call:
    try:
        if request.method == "POST":
            limit = runtime_of(request).settings.max_body_bytes
            return _decode_call(b"".join([chunk async for chunk in chunks(request, limit)]))
        given: dict[str, Any] = dict(request.query_params)
        return msgspec.convert(given | {"variables": msgspec.json.decode(given.get("variables") or "null")}, Call)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput(f'the request must be JSON such as {{"query": "...", "variables": {{}}}}: {error}') from error


async def answer(request: Request) -> Response:
    caller = await authenticate(request)
    call = await _call_in(request)
    engine: Engine = request.app.state.engine
    kinds = (OperationType.QUERY, OperationType.MUTATION) if request.method == "POST" else (OperationType.QUERY,)
    try:
        admitted = await engine.admit(Context(runtime_of(request), caller), call, kinds)
        request.state.operation = admitted.roots
        result = await admitted.result()
        body: dict[str, Any] = {"data": result.data}
        errors = result.errors
    except Refused as refusal:
        body, errors = {}, refusal.errors
    if errors:
        body["errors"] = [error.formatted for error in errors]
        request.state.errors = sorted({error["extensions"]["code"] for error in body["errors"]})
    return json_response(body)


async def _socket_caller(connection: dict[str, Any]) -> Caller:
    """Asked again for each operation, since a token may be revoked while its socket is open."""
    given = {name.lower(): str(value) for name, value in connection["connection_params"].items()}
    return await authenticate(
        connection["request"], authorization=given.get("authorization"), csrf=given.get("csrf"), public=False
    )


class _Operations:
    """As much of a schema as Strawberry's WebSocket handler uses."""

    async def stream(
        self, query: str, variable_values: Any, context_value: dict[str, Any], operation_name: str | None, **_: Any
    ) -> AsyncGenerator[execution.ExecutionResult, None]:
        return self._results(
            context_value, {"query": query, "variables": variable_values, "operationName": operation_name}
        )

    async def _results(
        self, connection: dict[str, Any], given: dict[str, Any]
    ) -> AsyncGenerator[execution.ExecutionResult, None]:
        socket: WebSocket = connection["request"]
        runtime, engine = runtime_of(socket), cast(Engine, socket.app.state.engine)
        try:
            try:
                call, caller = msgspec.convert(given, Call), await _socket_caller(connection)
            except (msgspec.ValidationError, WordgraftError) as error:
                cause = error if isinstance(error, WordgraftError) else BadInput(str(error))
                raise Refused(presented([located_error(cause)], runtime.settings)) from error
            admitted = await engine.admit(Context(runtime, caller), call, tuple(OperationType))
        except Refused as refusal:
            yield execution.PreExecutionError(data=None, errors=refusal.errors)
            return
        async with aclosing(admitted.results()) as results:
            async for result in results:
                yield execution.ExecutionResult(data=result.data, errors=result.errors or None)


class Sockets(GraphQL[dict[str, Any], None]):
    def __init__(self) -> None:
        super().__init__(
            cast(BaseSchema, _Operations()),
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            connection_init_wait_timeout=timedelta(seconds=_SECONDS_TO_INTRODUCE),
        )

    async def on_ws_connect(self, context: dict[str, Any]) -> dict[str, object]:
        try:
            await _socket_caller(context)
        except WordgraftError as error:
            raise ConnectionRejectionError from error
        return {}
