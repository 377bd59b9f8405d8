"""GET /export/NAME: any of `wordgraft export`'s files, streamed."""

from itertools import chain

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from api.service.access import authenticate
from api.service.bodies import PRIVATE
from api.service.callers import Level
from api.service.runtime import runtime_of
from graph.errors import BadInput
from graph.exports import EXPORTS, Options, export

_Given = msgspec.defstruct(
    "Given",
    [(name, kind, None) for name, kind in (Options.__annotations__ | {"csrf": str | None}).items()],
    rename="camel",
    forbid_unknown_fields=True,
)


async def download(request: Request) -> Response:
    # A link cannot set a header, so a signed-in browser puts its CSRF token in the address.
    caller = await authenticate(request, csrf=request.query_params.get("csrf"))
    caller.require(Level.READER, "an export")
    runtime, name = runtime_of(request), request.path_params["name"]
    try:
        given = msgspec.convert(
            {key: value for key, value in request.query_params.items() if value}, _Given, strict=False
        )
    except msgspec.ValidationError as error:
        raise BadInput(f"the export's options are wrong: {error}") from error
    options = Options(*(getattr(given, option) for option in Options._fields))
    pieces = await runtime.run(runtime.readers, lambda: export(runtime.store, name, options))
    # Until the first piece is made, a failure can still be a proper answer.
    first = await runtime.run(runtime.readers, lambda: next(pieces, b""))
    headers = PRIVATE | {"content-disposition": f'attachment; filename="{name}{EXPORTS[name].ending}"'}
    return StreamingResponse(chain([first], pieces), headers=headers, media_type=EXPORTS[name].media_type)
