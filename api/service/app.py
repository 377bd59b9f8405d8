"""The application: its routes, and how a failure becomes a response."""

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response

from api import web
from api.graphql.errors import failure
from api.graphql.execution import Engine
from api.service import monitoring
from api.service.bodies import json_response
from api.service.downloads import download
from api.service.graphql_routes import Sockets, answer
from api.service.runtime import Runtime, runtime_of
from api.service.uploads import upload
from graph.errors import WordgraftError
from graph.store import Store

_STATUSES = {
    "UNAUTHENTICATED": 401,
    "FORBIDDEN": 403,
    "NOT_FOUND": 404,
    "CONFLICT": 409,
    "LIMIT_EXCEEDED": 413,
    "INTERNAL": 500,
    "UNAVAILABLE": 503,
}


async def _refuse(request: Request, error: Exception) -> Response:
    body = failure(error, runtime_of(request).settings)
    request.state.errors = [code := body["errors"][0]["extensions"]["code"]]
    status = _STATUSES.get(code, 400)
    return json_response(body, status, {"www-authenticate": "Bearer"} if status == 401 else None)


def create_app(store: Store) -> FastAPI:
    """Loads the vocabulary, which takes some seconds."""
    runtime = Runtime(store)
    app = FastAPI(lifespan=lambda _: runtime.running(), openapi_url=None)
    app.state.runtime, app.state.engine, app.state.metrics = runtime, Engine(runtime), monitoring.Metrics()
    app.add_middleware(monitoring.Observed, metrics=app.state.metrics)
    for kind in (WordgraftError, Exception):
        app.add_exception_handler(kind, _refuse)
    app.add_route("/graphql", answer, ["GET", "POST"])
    app.router.add_websocket_route("/graphql", Sockets())  # type: ignore[arg-type]
    app.add_route("/upload", upload, ["POST"])
    app.add_route("/export/{name}", download)
    app.add_route("/healthz", monitoring.health)
    app.add_route("/readyz", monitoring.readiness)
    app.add_route("/metrics", monitoring.metrics)
    web.mount(app)
    return app
