"""Patterns."""

from __future__ import annotations

from enum import Enum

from strawberry import ID

from api.graphql.connections import Connection, listed, offset_of, offset_page
from api.graphql.context import Context, Info
from api.graphql.fields import about, choice, field, output
from graph.queries.patterns import EXAMPLES, pattern_page, pattern_sources, patterns_by_id
from graph.transaction import Row


@choice
class PatternOrder(Enum):
    """The greatest support or precision first, or by text."""

    SUPPORT = "support"
    PRECISION = "precision"
    TEXT = "text"


@output
class Source:
    """A named set of documents: what one `add` or upload gave."""

    name: str = about("Its name. `api` holds the documents of `upsertDocument`.")
    documents: int = about("How many of its documents are meant.")


@output
class Pattern:
    """A wording of a relation, learned by the model in force."""

    id: ID = about("The same in every model that learns this pattern.")
    type: str = about("The relation that it words, read from its first argument to its second.")
    text: str = about("The pattern, for people to read.")
    kind: str = about("What it matches, such as the words of a sentence or a path in its parse.")
    support: int = about("How many examples it was learned from.")
    precision: float | None = about("The estimated share of its matches that are right.")
    merged_from: list[str] = about("The wordings from which it was generalised.")

    @classmethod
    def of(cls, row: Row) -> Pattern:
        plain = {name: row.get(name) for name in ("id", "text", "kind", "support", "precision", "merged_from")}
        return cls(type=row["relation"], **plain)  # type: ignore[arg-type]

    @field
    def enabled(self, info: Info) -> bool:
        """False if a curator has switched it off, so that its matches support nothing."""
        return self.id not in info.context.lexicon.rulings("pattern")

    @field
    async def examples(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Evidence]:
        """Its matches in the documents, in no particular order."""
        return await listed(info.context, EXAMPLES, self.id, first, after, Evidence.of)

    @field
    async def sources(self, info: Info) -> list[Source]:
        """Where it matches, with the number of documents, the most first."""
        return [Source(**row) for row in await info.context.load(pattern_sources, self.id) or []]


async def pattern_at(context: Context, pattern_id: str) -> Pattern | None:
    row = await context.load(patterns_by_id, pattern_id)
    return Pattern.of(row) if row else None


@output
class PatternQueries:
    @field
    async def pattern(self, info: Info, id: ID) -> Pattern | None:
        """A pattern of the model in force."""
        return await pattern_at(info.context, id)

    @field
    async def patterns(
        self,
        info: Info,
        type: str | None = None,
        contains: str | None = None,
        enabled: bool | None = None,
        order: PatternOrder = PatternOrder.SUPPORT,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[Pattern]:
        """The patterns of the model in force: those of a `type` or its inverse, whose text `contains` something."""
        size, skip = info.context.page_size(first), offset_of(after)
        rows, total = await info.context.read(pattern_page, type, contains, enabled, order.value, skip, size + 1)
        return offset_page(rows, size, skip, Pattern.of, lambda: total)


from api.graphql.relations import Evidence  # noqa: E402
