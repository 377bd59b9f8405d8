"""Errors as callers see them: a message that is safe to show, and a stable code."""

import logging
from typing import Any

from graphql import GraphQLError

from graph.errors import BadInput, Unavailable, WordgraftError
from graph.settings import Settings

log = logging.getLogger(__name__)


class InvalidQuery(BadInput):
    code = "INVALID_QUERY"


def without_paths(message: str, settings: Settings) -> str:
    places = {str(settings.home.resolve()): "PROJECT", str(settings.cache): "CACHE", settings.neo4j_uri: "NEO4J_URI"}
    for place, name in places.items():
        message = message.replace(place, name) if place else message
    return message


def told(error: BaseException, settings: Settings) -> tuple[str, str]:
    """The message and the code. What is kept from the caller is logged."""
    if isinstance(error, Unavailable):
        log.warning("unavailable", extra={"fields": {"cause": str(error)}})
        return "the database, or something else that the service needs, cannot be had just now", error.code
    if isinstance(error, WordgraftError):
        return without_paths(str(error), settings), error.code
    log.error("unexpected failure", exc_info=error)
    return "an unexpected failure; the server's log tells where", "INTERNAL"


def failure(error: BaseException, settings: Settings) -> dict[str, Any]:
    message, code = told(error, settings)
    return {"errors": [{"message": message, "extensions": {"code": code}}]}


def presented(errors: list[GraphQLError], settings: Settings) -> list[GraphQLError]:
    """One for each cause: a read that fails does so for all the fields that were waiting for it."""
    shown: dict[int, GraphQLError] = {}
    for error in errors:
        cause = error.original_error
        if id(cause or error) in shown:
            continue
        if isinstance(cause, WordgraftError) or (cause and error.path and not isinstance(cause, GraphQLError)):
            message, code = told(cause, settings)
        else:  # graphql-core's own words about the request.
            message, code = error.message, (error.extensions or {}).get("code", BadInput.code)
        place = {"source": error.source, "positions": error.positions, "path": error.path}
        shown[id(cause or error)] = GraphQLError(message, **place, extensions={"code": code})  # type: ignore[arg-type]
    return list(shown.values())
