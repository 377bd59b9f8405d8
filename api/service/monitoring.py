"""Health, readiness, metrics, and a line in the log for each request."""

import asyncio
import logging
import time

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.service.access import authenticate
from api.service.bodies import json_response
from api.service.callers import Level
from api.service.runtime import runtime_of
from graph.errors import WordgraftError
from graph.statistics import statistics

READY_SECONDS = 3
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30)

log = logging.getLogger(__name__)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "wordgraft_request_seconds", "HTTP requests.", ["route", "status"], buckets=_BUCKETS, registry=registry
        )
        self.errors = Counter("wordgraft_errors", "Answers with an error, by its code.", ["code"], registry=registry)
        self.database = Gauge("wordgraft_database_up", "Whether Neo4j answers.", registry=registry)
        self.relations = Gauge("wordgraft_relations", "Learned relations.", ["status"], registry=registry)
        self.documents = Gauge("wordgraft_documents", "Stored documents.", registry=registry)
        self.decisions = Gauge("wordgraft_decisions", "The length of the decision log.", registry=registry)


def _route_of(scope: Scope) -> str:
    # FastAPI notes only its own kind of route in the scope, and not the plain ones, which cost less.
    plain = (route for route in scope["app"].routes if getattr(route, "endpoint", False) is scope.get("endpoint"))
    return getattr(scope.get("route") or next(plain, None), "path", "other")


class Observed:
    """Middleware. It records a route's pattern, and never an address, a header or a body."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, noting)
        finally:
            seconds, state = time.perf_counter() - began, scope.get("state", {})
            route = _route_of(scope)
            self._metrics.requests.labels(route, status).observe(seconds)
            for code in state.get("errors", ()):
                self._metrics.errors.labels(code).inc()
            if log.isEnabledFor(logging.INFO):
                fields = {"method": scope["method"], "route": route, "status": status, "ms": round(seconds * 1000, 1)}
                fields |= {name: state[name] for name in ("caller", "operation", "errors") if name in state}
                log.info("request", extra={"fields": fields})


async def _database_answers(request: Request) -> bool:
    try:
        await asyncio.wait_for(runtime_of(request).catch_up(), READY_SECONDS)
    except (WordgraftError, TimeoutError):
        return False
    return True


async def health(_: Request) -> Response:
    return json_response({"status": "ok"})


async def readiness(request: Request) -> Response:
    ready = await _database_answers(request)
    return json_response({"status": "ready" if ready else "unavailable"}, 200 if ready else 503)


async def metrics(request: Request) -> Response:
    (await authenticate(request, public=False)).require(Level.READER, "reading the metrics")
    runtime, kept = runtime_of(request), request.app.state.metrics
    ready = await _database_answers(request)
    kept.database.set(ready)
    if ready:
        counted = await runtime.run(runtime.readers, lambda: statistics(runtime.store))
        kept.documents.set(counted.documents)
        kept.decisions.set(counted.decisions)
        for status, count in counted.relations.items():
            kept.relations.labels(status).set(count)
    return Response(generate_latest(kept.registry), media_type=CONTENT_TYPE_LATEST)
