"""The decision log."""

from __future__ import annotations

import strawberry
from strawberry import ID

from api.graphql.connections import Connection, keyed_page, place_of
from api.graphql.context import Info
from api.graphql.fields import about, field, output
from graph.queries.decisions import decision_count, decision_page, decisions_by_number, undone_by
from graph.records import decisions as records
from graph.records.relations import Claim
from graph.store import decision_from
from graph.transaction import Row


@output
class Effect:
    """One value that a decision set."""

    slot: str = about("What was set: relation, correction, concept, definition, lemma, name, merge or pattern.")
    key: str = about("For which relation, concept, lemma, name or pattern.")
    before: str | None = about("The earlier value, which an undo restores.")
    after: str | None = about("The new value.")


@output
class Decision:
    """An entry in the log, which only grows: an undo is one more decision."""

    number: int = about("Its place in the log, from 1. Pass it to `undo`.")
    batch: int = about("The number of the first decision that was made in the same call.")
    action: str = about("What was done, such as accept, reject, correct, merge or undo.")
    target: ID = about("The id of the relation, concept or pattern that it is about.")
    author: str = about("The name of the token with which it was made.")
    at: str = about("When, in ISO 8601.")
    note: str | None = about("Its author's reason.")
    confidence: float | None = about("The relation's confidence when it was decided.")
    undoes: int | None = about("The number of the decision that it undoes.")
    record: strawberry.Private[records.Decision]

    @classmethod
    def of(cls, record: records.Decision) -> Decision:
        names = ("number", "batch", "action", "target", "author", "at", "note", "confidence", "undoes")
        return cls(record=record, **{name: getattr(record, name) for name in names})

    @classmethod
    def of_row(cls, row: Row) -> Decision:
        return cls.of(decision_from(row))

    @field
    async def undone_by(self, info: Info) -> int | None:
        """The number of the decision that undid it."""
        return await info.context.load(undone_by, self.number)

    @field
    def relation(self) -> Relation | None:
        """The target, if that is a relation."""
        claim = Claim.from_id(self.target)
        return Relation.of(claim) if claim else None

    @field
    def concept(self, info: Info) -> Concept | None:
        """The target, if that is a concept which still exists."""
        return next(iter(known_concepts(info.context, [self.target])), None)

    @field
    async def pattern(self, info: Info) -> Pattern | None:
        """The target, if that is a pattern of the model in force."""
        switched = any(effect.slot == "pattern" for effect in self.record.effects)
        return await pattern_at(info.context, self.target) if switched else None

    @field
    def effects(self) -> list[Effect]:
        """What it changed."""
        changes = (effect for effect in self.record.effects if not effect.lasting)
        return [Effect(slot=one.slot, key=one.key, before=one.before, after=one.after) for one in changes]


@output
class DecisionQueries:
    @field
    async def decision(self, info: Info, number: int) -> Decision | None:
        """One entry in the log."""
        record = await info.context.load(decisions_by_number, number)
        return Decision.of(record) if record else None

    @field
    async def decisions(
        self,
        info: Info,
        author: str | None = None,
        action: str | None = None,
        batch: int | None = None,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[Decision]:
        """The log, newest first."""
        context, size = info.context, info.context.page_size(first)
        wanted = {"author": author, "action": action, "batch": batch}
        found = await context.read(decision_page, wanted, place_of(after, int) if after else None, size + 1)
        return keyed_page(
            found, size, after, Decision.of, lambda one: one.number, lambda: context.read(decision_count, wanted)
        )


from api.graphql.concepts import Concept, known_concepts  # noqa: E402
from api.graphql.patterns import Pattern, pattern_at  # noqa: E402
from api.graphql.relations import Relation  # noqa: E402
