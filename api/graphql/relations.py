"""Relations, and the evidence for them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from enum import Enum
from typing import TypeVar

import strawberry
from strawberry import ID

from api.graphql.connections import Connection, listed
from api.graphql.context import Context, Info
from api.graphql.fields import about, choice, field, needing, output, then
from api.service.callers import Level
from graph.curation.soundness import objection, redundancy
from graph.queries.decisions import ABOUT_RELATION
from graph.queries.documents import EVIDENCE_OF_RELATION
from graph.queries.queue import Score, scores_of
from graph.records.relations import INSTANCE_HYPERNYM, Claim
from graph.transaction import Row

T = TypeVar("T")

_UNSUPPORTED = Score(queue="", relation="", support=0)


@choice
class Status(Enum):
    """KNOWN: the base vocabulary has the relation, or implies it. A CANDIDATE waits for a curator."""

    KNOWN = "known"
    CANDIDATE = "candidate"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@choice
class ObjectionKind(Enum):
    """An UNSOUND relation cannot be accepted. A REDUNDANT one can, with `allowRedundant`."""

    UNSOUND = "unsound"
    REDUNDANT = "redundant"


@output
class Objection:
    """What stands against accepting a relation."""

    kind: ObjectionKind = about("How serious it is.")
    message: str = about("The reason, with the chain of concepts that shows it.")


@output
class Relation:
    """A claim about two concepts: an edge of the base vocabulary, or one that was learned or added by hand."""

    type: str = about("Its Global WordNet Association name, or a curator's own, as read from `subject`.")
    claim: strawberry.Private[Claim]
    score: strawberry.Private[Score | None]  # If it has been read already.

    @classmethod
    def of(cls, claim: Claim) -> Relation:
        return cls(type=claim.type, claim=claim, score=None)

    @classmethod
    def scored(cls, score: Score, *, reached_from: str | None = None) -> Relation:
        claim = Claim.parse(score.relation)
        claim = claim.reversed() if reached_from == claim.object else claim
        return cls(type=claim.type, claim=claim, score=score)

    def _from_score(self, context: Context, use: Callable[[Score], T]) -> T:
        if self.score is not None:
            return use(self.score)
        return then(context.load(scores_of, self.claim.stored().id), lambda score: use(score or _UNSUPPORTED))

    @field
    def id(self) -> ID:
        """`subject|type|object` in the stored direction, and so the same from both ends."""
        return ID(self.claim.stored().id)

    @field
    def subject(self, info: Info) -> Concept:
        """The concept that it was reached from; otherwise the narrower concept, or the part."""
        return concept_at(info.context, self.claim.subject, instance=self.type == INSTANCE_HYPERNYM)

    @field
    def object(self, info: Info) -> Concept:
        """The concept at the other end."""
        return concept_at(info.context, self.claim.object)

    @field
    def status(self, info: Info) -> Status:
        """What the base vocabulary or a curator says of it."""
        return Status(info.context.lexicon.status(self.claim.stored()))

    @field
    def confidence(self, info: Info) -> float | None:
        """How likely it is to be right, from 0 to 1, on its present evidence. Null if it has none."""
        return self._from_score(info.context, lambda score: score.confidence)

    @field
    def supported(self, info: Info) -> bool:
        """Whether a present document gives evidence for it. An accepted relation stays when it loses its last."""
        return self._from_score(info.context, lambda score: score.support > 0)

    @field
    def support(self, info: Info) -> int:
        """The number of distinct sentences that give evidence for it."""
        return self._from_score(info.context, lambda score: score.support)

    @needing(Level.READER)
    def inferred(self, info: Info) -> bool:
        """Whether its object was only inferred from similar concepts, and no sentence states it."""
        return self._from_score(info.context, lambda score: score.inferred)

    @needing(Level.READER)
    def past(self, info: Info) -> bool:
        """Whether all its evidence tells of a former state."""
        return self._from_score(info.context, lambda score: score.past)

    @field
    async def patterns(self, info: Info) -> list[Pattern]:
        """The patterns that found it."""
        score = self.score or await info.context.load(scores_of, self.claim.stored().id) or _UNSUPPORTED
        return list(filter(None, await asyncio.gather(*(pattern_at(info.context, one) for one in score.patterns))))

    @field
    def objections(self, info: Info) -> list[Objection]:
        """What stands against accepting it now. Empty for a trusted relation."""
        lexicon, claim = info.context.lexicon, self.claim.stored()
        if lexicon.status(claim) in ("known", "accepted"):
            return []
        found = {ObjectionKind.UNSOUND: objection(lexicon, claim), ObjectionKind.REDUNDANT: redundancy(lexicon, claim)}
        return [Objection(kind=kind, message=message) for kind, message in found.items() if message]

    @field
    async def evidence(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Evidence]:
        """The sentences that support it, the strongest first."""
        return await listed(info.context, EVIDENCE_OF_RELATION, self.claim.stored().id, first, after, Evidence.of)

    @field
    async def history(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Decision]:
        """The decisions about it, newest first."""
        return await listed(info.context, ABOUT_RELATION, self.claim.stored().id, first, after, Decision.of_row)


def relations_at(ids: Iterable[str]) -> list[Relation]:
    """For ids from the graph, whether or not the relations still exist."""
    return [Relation.of(Claim.parse(relation_id)) for relation_id in ids]


@output
class Span:
    """Some words of a document. Offsets count the code points of the document's text, end exclusive."""

    text: str = about("The words.")
    start: int = about("Where they begin.")
    end: int = about("Where they end.")


def _span(row: Row, role: str) -> Span | None:
    if f"{role}_text" not in row:
        return None
    return Span(text=row[f"{role}_text"], start=row[f"{role}_start"], end=row[f"{role}_end"])


@output
class FoundSentence:
    """A sentence that supports a relation, in a text that need not be stored."""

    sentence: str = about("The sentence, exactly as the text has it.")
    start: int = about("Where it begins, in code points of the text.")
    end: int = about("Where it ends, exclusive.")
    method: str = about("How it was found. With `placement`, the object was inferred and not stated.")
    score: float = about("How likely the relation is to be right, on this sentence alone.")
    row: strawberry.Private[Row]

    @classmethod
    def of(cls: type[Found], row: Row) -> Found:
        return cls(
            sentence=row["sentence"],
            start=row["start"],
            end=row["end"],
            method=row["method"],
            score=row["score"],
            row=row,
        )

    @field
    def subject_span(self) -> Span | None:
        """The words for the relation's subject in its stored direction, unless the sentence has none."""
        return _span(self.row, "subject")

    @field
    def object_span(self) -> Span | None:
        """The words for its object, unless that was inferred."""
        return _span(self.row, "object")

    @field
    async def pattern(self, info: Info) -> Pattern | None:
        """The pattern that matched, if one did."""
        return await pattern_at(info.context, self.row["pattern"]) if "pattern" in self.row else None


Found = TypeVar("Found", bound=FoundSentence)


@output
class Evidence(FoundSentence):
    """One sentence's support for one relation."""

    @field
    def document(self) -> Document:
        """The document that has the sentence."""
        return Document.of(self.row["found_in"])

    @field
    def version(self) -> str:
        """The version of the document to which the offsets refer."""
        return str(self.row["version"])

    @field
    def page(self) -> int | None:
        """The page on which it begins, in a format that has pages."""
        return self.row.get("page")

    @field
    def past(self) -> bool:
        """Whether it tells of a former state."""
        return "past" in self.row

    @field
    def siblings(self, info: Info) -> list[Concept]:
        """The similar concepts that led to an inferred parent."""
        return [concept_at(info.context, sibling) for sibling in self.row.get("siblings", ())]

    @field
    def relation(self) -> Relation | None:
        """What it supports. Null while its pattern is disabled, or one of its names means nothing yet."""
        return Relation.of(Claim.parse(self.row["relation"])) if "relation" in self.row else None


from api.graphql.concepts import Concept, concept_at  # noqa: E402
from api.graphql.decisions import Decision  # noqa: E402
from api.graphql.documents import Document  # noqa: E402
from api.graphql.patterns import Pattern, pattern_at  # noqa: E402
