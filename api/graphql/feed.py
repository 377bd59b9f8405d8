"""The change feed, as a query and as a subscription."""

import asyncio
from collections.abc import AsyncGenerator

import strawberry
from strawberry import ID

from api.graphql.connections import Connection, cursor_at, keyed_page, offset_of
from api.graphql.context import Context, Info
from api.graphql.decisions import Decision
from api.graphql.fields import about, needing, output, vocabulary_field
from api.graphql.relations import Relation, relations_at
from api.service.callers import Level, Unauthenticated
from graph.errors import BadInput
from graph.queries.decisions import decisions_by_number
from graph.queries.feed import changed_concepts, changes_after
from graph.records import decisions, project

_CHANGES_PER_READ = 20


@output
class Change:
    """One write. It holds ids, and never a document's text."""

    cursor: str = about("Pass it as `after` to go on from here, at any later time.")
    at: str = about("When it was made, in ISO 8601.")
    documents_added: list[ID] = about("The documents that it added.", needs=Level.READER)
    documents_updated: list[ID] = about("The documents that it edited.", needs=Level.READER)
    documents_removed: list[ID] = about("The documents that it removed.", needs=Level.READER)
    model: ID | None = about("The model that it put in force. Any candidate may have changed.")
    base: ID | None = about("The base vocabulary that it put in force. Any concept may have changed.")
    record: strawberry.Private[project.Change]

    @classmethod
    def of(cls, record: project.Change) -> "Change":
        names = ("at", "documents_added", "documents_updated", "documents_removed", "model", "base")
        return cls(cursor=cursor_at(record.number), record=record, **{name: getattr(record, name) for name in names})

    async def _decisions(self, context: Context) -> list[decisions.Decision]:
        found = await asyncio.gather(*(context.load(decisions_by_number, number) for number in self.record.decisions))
        return list(filter(None, found))

    @vocabulary_field
    async def concepts(self, info: Info) -> list[ID]:
        """The concepts whose lemmas, definition or edges it changed in the trusted vocabulary."""
        return list(map(ID, changed_concepts(info.context.lexicon, await self._decisions(info.context))))

    @needing(Level.READER)
    def added(self) -> list[Relation]:
        """The relations that gained their first evidence, as they are now."""
        return relations_at(self.record.added)

    @needing(Level.READER)
    def retracted(self) -> list[Relation]:
        """The relations that lost their last evidence, as they are now."""
        return relations_at(self.record.retracted)

    @needing(Level.READER)
    async def decisions(self, info: Info) -> list[Decision]:
        """The decisions that it made."""
        return list(map(Decision.of, await self._decisions(info.context)))


async def _position(context: Context, after: str | None) -> int:
    position = offset_of(after)
    if position > context.state.changes:
        await context.catch_up()  # Another server may have given the cursor out.
    if position > context.state.changes:
        raise BadInput("`after` lies beyond the end of the feed: the project may have been restored from a backup")
    return position


@output
class FeedQueries:
    @vocabulary_field
    async def changes(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Change]:
        """Every write to the documents, the decisions and the model, oldest first."""
        context, size = info.context, info.context.page_size(first)
        found = await context.read(changes_after, await _position(context, after), size + 1)
        return keyed_page(found, size, after, Change.of, lambda one: one.number, lambda: context.state.changes)

    @vocabulary_field
    def latest_change(self, info: Info) -> str:
        """The cursor of the feed's end, from which to follow what happens next."""
        return cursor_at(info.context.state.changes)


async def _follow(context: Context, position: int) -> AsyncGenerator[Change, None]:
    runtime, token = context.runtime, context.caller.token
    while True:
        context.renew()
        for change in (
            await context.read(changes_after, position, _CHANGES_PER_READ) if position < context.state.changes else ()
        ):
            context.renew()
            yield Change.of(change)
            position = change.number
        if position >= runtime.view.state.changes:
            await runtime.next_look()
        if token is None or await runtime.token(token.hash) is None:
            raise Unauthenticated("the token has been revoked")


@output
class Subscription:
    """Events over a WebSocket, with the graphql-transport-ws protocol."""

    @needing(Level.VOCABULARY, is_subscription=True)
    async def changes(self, info: Info, after: str | None = None) -> AsyncGenerator[Change, None]:
        """Every write after the cursor, in order and without a gap; with no cursor, those from now on."""
        context = info.context
        async for change in _follow(context, await _position(context, after) if after else context.state.changes):
            yield change
