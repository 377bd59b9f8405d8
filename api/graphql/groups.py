"""Term clusters and the concepts of verb frames, and a curator's acts on either."""

from collections.abc import Sequence
from typing import Self

import strawberry
from strawberry import ID

from api.graphql.concepts import Concept, concept_at, known_concepts
from api.graphql.connections import Connection, page_of
from api.graphql.context import Context, Info
from api.graphql.curation import Outcome, curate
from api.graphql.fields import about, argument, field, output
from api.graphql.jobs import Job, changed_job, queued_job
from api.graphql.relations import Relation, Status
from graph.records.names import lemma_key
from graph.usage import curation
from graph.usage.groups import Curated, Groups
from graph.usage.loading import groups_at
from graph.usage.records import Kind
from learner.pipelines.usage import UsageRequest, require_documents


async def groups_for(context: Context, kind: Kind) -> Groups:
    return await context.compute(groups_at, context.store, context.state, context.lexicon, kind)


@output
class GroupMember:
    """A term in a cluster or a class, or a class of a lower level."""

    term: str = about("As the documents have it, uninflected; or the lower class's name.")
    is_class: bool = about("Whether it is a class of a lower level.")
    status: Status = about("That of its relation.")
    relation: Relation = about("The claim that it is a kind of the group, with example sentences as evidence.")


@output
class Group:
    """The fields that clusters and classes share: each is some terms that are proposed as one concept."""

    id: ID = about("That of its concept. It stays the same once anything about it has been decided.")
    name: str = about("The curator's, or else the suggested one.")
    status: Status = about("ACCEPTED once any member is, and REJECTED once all are.")
    confidence: float = about("How alike its members are, from 0 to 1.")
    found: strawberry.Private[Curated]
    groups: strawberry.Private[Groups]

    @classmethod
    def of(cls, found: Curated, groups: Groups) -> Self:
        own, status = found.group, Status(found.status)
        return cls(id=ID(own.id), name=found.name, status=status, confidence=own.confidence, found=found, groups=groups)

    @field
    def concept(self, info: Info) -> Concept:
        """The concept that it is, which is trusted once a member is accepted."""
        return concept_at(info.context, self.id)

    @field
    def hypernym(self, info: Info) -> Concept | None:
        """The concept of the base that is above all the members that the base has, if any is."""
        return next(iter(known_concepts(info.context, filter(None, [self.found.group.parent]))), None)

    @field
    def terms(self) -> list[str]:
        """All that were not rejected, with those of the classes under it."""
        return self.groups.terms(self.found)

    @field
    def members(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[GroupMember]:
        """What stands directly under it, rejected members too."""
        return page_of(
            info.context,
            self.found.memberships,
            first,
            after,
            lambda one: GroupMember(
                term=self.groups.term_of(one.member),
                is_class=one.member.part is not None,
                status=Status(one.status),
                relation=Relation.of(one.claim),
            ),
        )


def matching(groups: Groups, status: Status | None, contains: str | None) -> list[Curated]:
    sought = lemma_key(contains or "")

    def words(found: Curated) -> Sequence[str]:
        return [found.name, *(one.member.term for one in found.memberships), *(verb for verb, _ in found.group.slots)]

    return [
        found
        for found in groups.by_id.values()
        if (status is None or found.status == status.value)
        and (not sought or any(sought in lemma_key(word) for word in words(found)))
    ]


@output
class TermLink:
    """A [terms preposition terms] structure that ends in a cluster, such as [dose, injection] of [heparin]."""

    terms: list[str] = about("The terms before the preposition.")
    preposition: str = about("The link's label.")


@output
class TermCluster(Group):
    """Terms that are used alike."""

    @field
    def links(self) -> list[TermLink]:
        """The most characteristic first."""
        links = self.found.group.links_to(self.groups.terms(self.found))
        return [TermLink(terms=link.terms, preposition=link.preposition) for link in links]


@output
class TermQueries:
    @field
    async def term_clusters(
        self,
        info: Info,
        status: Status | None = None,
        contains: str | None = None,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[TermCluster]:
        """The clusters, candidates too, most confident first. `contains` looks in their names and terms."""
        groups = await groups_for(info.context, "terms")
        found = matching(groups, status, contains)
        return page_of(info.context, found, first, after, lambda one: TermCluster.of(one, groups))

    @field
    async def term_cluster(self, info: Info, id: ID) -> TermCluster | None:
        """One cluster."""
        groups = await groups_for(info.context, "terms")
        return TermCluster.of(groups.by_id[id], groups) if id in groups.by_id else None


@argument
class SlotInput:
    """A slot of a verb."""

    verb: str = about("Its lemma.")
    role: str = about("`subject`, `object` or a preposition.")


async def _learn(context: Context, kind: Kind, request: UsageRequest) -> Job:
    request.checked()
    await context.compute(require_documents, context.store)
    return await changed_job(context, lambda: queued_job(context, kind, request))


@output
class GroupMutations:
    @field
    async def learn_terms(self, info: Info, method: str = "default", top: int | None = None) -> Job:
        """Queue a job that clusters the `top` most frequent terms, by default 1,500. Decisions are kept."""
        return await _learn(info.context, "terms", UsageRequest(method=method, top=top))

    @field
    async def learn_frames(
        self, info: Info, method: str = "default", top: int | None = None, unattended: bool = False
    ) -> Job:
        """Queue a job that learns verb frames, and proposes the next level of classes on those that were accepted.
        With `unattended` it builds all the levels, on candidates too."""
        return await _learn(info.context, "frames", UsageRequest(method=method, top=top, unattended=unattended))

    @field
    async def accept_group(
        self,
        info: Info,
        id: ID,
        name: str | None = None,
        without: list[str] | None = None,
        parent: ID | None = None,
        reverse: bool = False,
        note: str | None = None,
    ) -> Outcome:
        """Make a cluster or a class a trusted concept with its members under it, rejecting the terms in `without`.
        `parent` puts it under a concept. A class is a CONFLICT until those that it is built on are accepted."""
        options = {"name": name, "without": without or (), "parent": parent, "reverse": reverse, "note": note}
        return await curate(info, curation.accept_group, info.context.store, id, **options)

    @field
    async def reject_group(self, info: Info, id: ID, reverse: bool = False, note: str | None = None) -> Outcome:
        """Reject all its members. It is not proposed again, even with a member more or less."""
        return await curate(info, curation.reject_group, info.context.store, id, reverse=reverse, note=note)

    @field
    async def edit_group(
        self,
        info: Info,
        id: ID,
        name: str | None = None,
        add: list[str] | None = None,
        remove: list[str] | None = None,
        remove_slots: list[SlotInput] | None = None,
        restore_slots: list[SlotInput] | None = None,
        note: str | None = None,
    ) -> Outcome:
        """Rename it, remove members, or say that a class does not fill a slot. An accepted one can be added to:
        `add` takes terms, or the ids of trusted concepts."""
        return await curate(
            info,
            curation.edit_group,
            info.context.store,
            id,
            name=name,
            add=add or (),
            remove=remove or (),
            remove_slots=[(slot.verb, slot.role) for slot in remove_slots or ()],
            restore_slots=[(slot.verb, slot.role) for slot in restore_slots or ()],
            note=note,
        )

    @field
    async def split_group(self, info: Info, id: ID, terms: list[str], name: str, note: str | None = None) -> Outcome:
        """Move some members, with their evidence, to a new accepted group, which is the outcome's `concept`."""
        return await curate(info, curation.split_group, info.context.store, id, terms, name, note=note)
