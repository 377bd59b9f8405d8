"""Request bodies within a limit, and JSON responses."""

from collections.abc import AsyncIterator, Mapping

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from graph.errors import BadInput, LimitExceeded

_encode = msgspec.json.Encoder().encode
PRIVATE = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(_encode(body), status, PRIVATE | dict(headers) if headers else PRIVATE, "application/json")


async def chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    """A body that says it is too large is refused unread; one that does not say, as soon as it is."""
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise BadInput("Content-Encoding is not taken; a compressed file may be uploaded as it is")
    too_large = LimitExceeded(f"the request's body is larger than the limit of {limit:,} bytes")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    try:
        async for chunk in request.stream():
            limit -= len(chunk)
            if limit < 0:
                raise too_large
            yield chunk
    except ClientDisconnect as error:
        raise BadInput("the connection closed before the body was whole") from error
