"""The one place that authenticates: by a bearer token, or by a session cookie with its CSRF token."""

import hmac
import time
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

from api.service.callers import Caller, Forbidden, Unauthenticated
from api.service.runtime import Runtime, runtime_of
from graph.tokens import hash_token

CSRF_HEADER = "X-CSRF-Token"
SESSION_SECONDS = 14 * 24 * 3600

_HOW = "send `Authorization: Bearer TOKEN`; `wordgraft token create` makes one"


def _cookie_name(connection: HTTPConnection) -> str:
    # Browsers share cookies between the ports of a host, and two projects may be served side by side.
    return f"wordgraft_session_{connection.url.port or 0}"


def _signature(runtime: Runtime, message: str) -> str:
    return hmac.new(runtime.session_key, message.encode(errors="replace"), "sha256").hexdigest()


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


def _require_same_origin(connection: HTTPConnection) -> None:
    """SameSite lets through other ports of this host, and other hosts of this domain."""
    site, origin = connection.headers.get("sec-fetch-site"), connection.headers.get("origin")
    if site is not None:
        foreign = site not in ("same-origin", "none")
    else:
        foreign = origin is not None and urlsplit(origin).netloc != connection.headers.get("host")
    if foreign:
        raise Forbidden("a page of another site may not use this session")


async def visitor(connection: HTTPConnection) -> Caller | None:
    """Whoever the session cookie names. Only for serving a page, which changes nothing and carries the CSRF token."""
    runtime = runtime_of(connection)
    session, _, signature = connection.cookies.get(_cookie_name(connection), "").rpartition(".")
    if not _same(signature, _signature(runtime, session)):
        return None
    token_hash, _, expiry = session.partition(".")
    token = await runtime.token(token_hash) if int(expiry) > time.time() else None
    return Caller(token, csrf=_signature(runtime, f"csrf {session}")) if token else None


async def sign_in(connection: HTTPConnection, response: Response, secret: str) -> Caller:
    """Set the session cookie, which is signed and does not hold the token. Revoking the token ends the session."""
    _require_same_origin(connection)
    runtime = runtime_of(connection)
    token = await runtime.token(hash_token(secret.strip()))
    if token is None:
        raise Unauthenticated("that token is unknown, or has been revoked")
    session = f"{token.hash}.{int(time.time()) + SESSION_SECONDS}"
    response.set_cookie(
        _cookie_name(connection),
        f"{session}.{_signature(runtime, session)}",
        max_age=SESSION_SECONDS,
        httponly=True,
        samesite="strict",
        secure=connection.url.scheme == "https",
    )
    return Caller(token, csrf=_signature(runtime, f"csrf {session}"))


def sign_out(connection: HTTPConnection, response: Response) -> None:
    _require_same_origin(connection)
    response.delete_cookie(_cookie_name(connection), httponly=True, samesite="strict")


async def authenticate(
    connection: HTTPConnection, *, authorization: str | None = None, csrf: str | None = None, public: bool = True
) -> Caller:
    """The caller of an API route. `authorization` and `csrf` stand in for headers that a browser cannot set."""
    caller = await _identify(connection, authorization, csrf, public=public)
    connection.state.caller = caller.name  # For the log.
    return caller


async def _identify(connection: HTTPConnection, authorization: str | None, csrf: str | None, *, public: bool) -> Caller:
    runtime = runtime_of(connection)
    if authorization := authorization or connection.headers.get("authorization"):
        scheme, _, secret = authorization.strip().partition(" ")
        token = await runtime.token(hash_token(secret.strip())) if scheme.lower() == "bearer" else None
        if token is None:
            raise Unauthenticated(f"the token is unknown, or has been revoked: {_HOW}")
        return Caller(token)
    if caller := await visitor(connection):
        _require_same_origin(connection)
        if not _same(csrf or connection.headers.get(CSRF_HEADER, ""), caller.csrf or ""):
            raise Forbidden(f"a request with the session cookie needs its {CSRF_HEADER} header: reload the page")
        return caller
    if public and runtime.settings.public_read:
        return Caller(None)
    raise Unauthenticated(f"a token is needed: {_HOW}")
