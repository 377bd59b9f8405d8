"""Declaring types and fields whose descriptions are their docstrings."""

import inspect
from collections.abc import Awaitable, Callable
from enum import Enum
from typing import Any, TypeVar, cast, dataclass_transform

import strawberry

from api.service.callers import Level

T = TypeVar("T")
Choice = TypeVar("Choice", bound=Enum)
Resolver = TypeVar("Resolver", bound=Callable[..., Any])

NEEDS = "needs"  # In a field's metadata: the least `Level` that may ask for it.


def _description(thing: object) -> str:
    return " ".join((inspect.getdoc(thing) or "").split())


@dataclass_transform(kw_only_default=True)
def output(cls: type[T]) -> type[T]:
    return strawberry.type(cls, description=_description(cls))


@dataclass_transform(kw_only_default=True)
def argument(cls: type[T]) -> type[T]:
    return strawberry.input(cls, description=_description(cls))


def choice(cls: type[Choice]) -> type[Choice]:
    return strawberry.enum(cls, description=_description(cls))


def about(description: str, *, needs: Level | None = None, **options: Any) -> Any:
    """A field that is a plain attribute."""
    return strawberry.field(description=description, metadata={NEEDS: needs}, **options)


def optional(description: str) -> Any:
    return about(description, default=None)


def needing(level: Level | None, **options: Any) -> Callable[[Resolver], Resolver]:
    def declare(resolver: Resolver) -> Resolver:
        declared = strawberry.field(resolver, description=_description(resolver), metadata={NEEDS: level}, **options)
        return cast(Resolver, declared)

    return declare


field = needing(None)
vocabulary_field = needing(Level.VOCABULARY)


def later(awaitable: Awaitable[T]) -> T:
    """For a resolver that mostly answers from memory, and so is not `async`. The executor awaits what needs it."""
    return cast(T, awaitable)


def then(awaitable: Awaitable[Any], use: Callable[[Any], T]) -> T:
    async def chained() -> T:
        return use(await awaitable)

    return later(chained())
