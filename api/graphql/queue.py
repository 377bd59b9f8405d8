"""The review queue."""

from enum import Enum

import strawberry
from strawberry import ID

from api.graphql.concepts import Concept, concept_at
from api.graphql.connections import Connection, keyed_page, offset_of, offset_page, place_of
from api.graphql.context import Info
from api.graphql.fields import about, argument, choice, field, optional, output
from api.graphql.patterns import Pattern, pattern_at
from api.graphql.relations import Relation, Status
from graph.queries.queue import Group, QueueFilter, queue_groups, queue_page, queue_size


@choice
class QueueOrder(Enum):
    """CONFIDENCE puts the most confident first. UNCERTAINTY puts first those nearest to 0.5, from which the model
    would learn most."""

    CONFIDENCE = "confidence"
    UNCERTAINTY = "uncertainty"


@choice
class GroupBy(Enum):
    """A relation's PARENT is its object. One that several patterns found is in the group of each."""

    PARENT = "parent"
    PATTERN = "pattern"


@argument
class CandidateFilter:
    """Which learned relations are meant: those of which all this holds, in their stored direction."""

    status: Status = about("Their status.", default=Status.CANDIDATE)
    type: str | None = optional("Their type, or its inverse.")
    min_confidence: float | None = optional("The lowest confidence, inclusive.")
    max_confidence: float | None = optional("The highest confidence, inclusive.")
    pattern: ID | None = optional("A pattern that found them.")
    source: str | None = optional("A source that has evidence for them.")
    document: ID | None = optional("A document that has evidence for them.")
    subject: ID | None = optional("Their subject: the narrower concept, or the part.")
    object: ID | None = optional("Their object: the parent, or the whole.")
    subtree: ID | None = optional("Their object is this concept, or one of its trusted descendants.")
    instance: bool | None = optional("Whether their subject is an instance, and not a class.")
    new_concept: bool | None = optional("Whether either end is a concept that the base vocabulary lacks.")
    missing_link: bool | None = optional("Whether both ends are concepts of the base vocabulary.")
    inferred: bool | None = optional("Whether their object was only inferred, and no sentence states it.")
    supported: bool | None = optional("Whether they still have evidence. Only a decided relation can have none.")
    min_support: int | None = optional("The fewest distinct sentences that support them.")
    max_support: int | None = optional("The most distinct sentences that support them.")


def queue_filter(given: CandidateFilter | None) -> QueueFilter:
    return QueueFilter(**{**vars(given), "status": given.status.value}) if given else QueueFilter()


@output
class CandidateGroup:
    """The relations that share a parent or a pattern."""

    key: ID = about("Its parent or pattern. As the filter's `object` or `pattern`, it selects the group.")
    count: int = about("How many relations it has.")
    mean_confidence: float | None = about("Their mean confidence, counting 0 for one without evidence.")
    by: strawberry.Private[GroupBy]

    @field
    def parent(self, info: Info) -> Concept | None:
        """The parent, in a grouping by parent."""
        return concept_at(info.context, self.key) if self.by is GroupBy.PARENT else None

    @field
    async def pattern(self, info: Info) -> Pattern | None:
        """The pattern, in a grouping by pattern."""
        return await pattern_at(info.context, self.key) if self.by is GroupBy.PATTERN else None


@output
class QueueQueries:
    @field
    async def candidates(
        self,
        info: Info,
        filter: CandidateFilter | None = None,
        order: QueueOrder = QueueOrder.CONFIDENCE,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[Relation]:
        """The review queue, the most confident first. A cursor stays good while relations are decided."""
        context, wanted, size = info.context, queue_filter(filter), info.context.page_size(first)
        scores = await context.read(queue_page, wanted, order.value, place_of(after, str) if after else None, size + 1)
        context.proposed.update((concept.id, concept) for score in scores for concept in score.proposed)
        return keyed_page(
            scores, size, after, Relation.scored, lambda score: score.place, lambda: context.read(queue_size, wanted)
        )

    @field
    async def candidate_groups(
        self,
        info: Info,
        by: GroupBy,
        filter: CandidateFilter | None = None,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[CandidateGroup]:
        """The queue in groups, the largest first. `decideMatching` decides a group at once."""
        size, skip = info.context.page_size(first), offset_of(after)
        groups, total = await info.context.read(queue_groups, queue_filter(filter), by.value, skip, size + 1)

        def present(group: Group) -> CandidateGroup:
            return CandidateGroup(key=ID(group.key), count=group.size, mean_confidence=group.mean_confidence, by=by)

        return offset_page(groups, size, skip, present, lambda: total)
