"""One operation's caller, its view of the project, and its batched reads."""

import time
from collections.abc import Awaitable, Callable, Hashable, Mapping
from functools import partial
from typing import Any, TypeAlias, TypeVar

import strawberry
from strawberry.dataloader import DataLoader

from api.service.callers import Caller, Level
from api.service.runtime import Runtime
from graph.errors import BadInput, LimitExceeded
from graph.queries.reader import Reader
from graph.records.vocabulary import Concept

T = TypeVar("T")

DEFAULT_PAGE_SIZE = 100


class Context:
    def __init__(self, runtime: Runtime, caller: Caller) -> None:
        self.runtime = runtime
        self.store = runtime.store
        self.settings = runtime.settings
        self.caller = caller
        self.renew()

    def renew(self) -> None:
        """Start afresh on the newest view: after a write, and for each event of a subscription."""
        self.state, self.lexicon = self.runtime.view
        self.deadline = time.monotonic() + self.settings.max_query_seconds
        self.proposed: dict[str, Concept] = {}  # Concepts that the lexicon lacks, and that have been read already.
        self._loaders: dict[Hashable, DataLoader[Any, Any]] = {}

    async def catch_up(self) -> None:
        await self.runtime.catch_up()
        self.state, self.lexicon = self.runtime.view

    def page_size(self, first: int | None) -> int:
        limit = self.settings.max_page_size
        if first is None:
            return min(DEFAULT_PAGE_SIZE, limit)
        if first > limit:
            raise LimitExceeded(f"`first` is {first:,}; the limit is {limit:,}. Ask for the rest with `after`.")
        if first < 0:
            raise BadInput("`first` is negative")
        return first

    def want_candidates(self) -> None:
        self.caller.require(Level.READER, "seeing candidates")

    async def compute(self, work: Callable[..., T], /, *arguments: Any, **options: Any) -> T:
        """Off the event loop."""
        return await self.runtime.run(self.runtime.readers, partial(work, *arguments, **options))

    async def read(self, query: Callable[..., T], /, *arguments: Any, **options: Any) -> T:
        """Call one of the functions of `graph.queries`."""
        seconds = max(self.deadline - time.monotonic(), 0.01)
        reader = Reader(self.store.database, self.state, self.lexicon, seconds)
        return await self.compute(query, reader, *arguments, **options)

    def load(
        self, query: Callable[..., Mapping[Any, T]], key: Hashable, /, *arguments: Hashable
    ) -> Awaitable[T | None]:
        """One key's share of a read that is made once for all the keys that this level of the query wants."""
        loader = self._loaders.get((query, arguments))
        if loader is None:

            async def batch(keys: list[Any]) -> list[T | None]:
                return list(map((await self.read(query, keys, *arguments)).get, keys))

            loader = self._loaders[query, arguments] = DataLoader(batch)
        return loader.load(key)

    async def write(self, work: Callable[[], T], *, analyses: bool = False) -> T:
        """What it commits is visible to the rest of this operation, and to every later one."""
        result = await self.runtime.run(self.runtime.analysers if analyses else self.runtime.writers, work)
        await self.runtime.catch_up()
        self.renew()
        return result


Info: TypeAlias = strawberry.Info[Context, None]
