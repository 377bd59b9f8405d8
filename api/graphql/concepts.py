"""Concepts."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from enum import Enum

import strawberry
from strawberry import ID

from api.graphql.connections import Connection, keyed_page, listed, page_of, place_of
from api.graphql.context import Context, Info
from api.graphql.fields import about, choice, field, later, needing, output, then
from api.service.callers import Level
from graph.errors import NotFound
from graph.lexicon import paths
from graph.lexicon.spelling import near_duplicates
from graph.queries.concepts import entries_about, proposed_by_prefix, proposed_concepts, proposed_named
from graph.queries.decisions import ABOUT_CONCEPT
from graph.queries.queue import Score, candidates_around, count_around
from graph.queries.reader import Reader
from graph.records import vocabulary
from graph.records.names import NAME_PREFIX, name_in_id, split_title
from graph.records.relations import Claim

MOST_DUPLICATES = 10
# Proposed concepts are compared with those that begin with the same letters.
_SHARED_LETTERS, _MOST_COMPARED = 4, 200


@choice
class Origin(Enum):
    """Where a concept comes from. A NAME is no concept yet: it is the object of an `other_name` relation."""

    BASE = "base"
    TEXT = "text"
    CURATOR = "curator"
    NAME = "name"


_ORIGINS = {origin.value: origin for origin in Origin}


@output
class Concept:
    """A synset, a thesaurus concept, or a new concept that was found in text or made by a curator."""

    id: ID = about("The base vocabulary's id, or `new:` and the concept's name.")
    label: str = about("Its first lemma.")
    lemmas: Sequence[str] = about("The words for it.")
    pos: str = about("Its part of speech: n, v, a, s (a satellite adjective) or r.")
    instance: bool = about("Whether it is one thing, such as Lisbon, and not a class, such as city.")
    origin: Origin = about("Where it comes from.")
    examples: Sequence[str] = about("The base vocabulary's example sentences.")
    ili: str | None = about("Its id in the Interlingual Index.")
    uri: str | None = about("Its URI, if the base vocabulary gives one.")
    category: str | None = about("WordNet's lexicographer file, such as noun.person.")
    own_definition: strawberry.Private[str | None]

    @classmethod
    def of(cls, record: vocabulary.Concept) -> Concept:
        return cls(
            id=ID(record.id),
            label=record.label,
            lemmas=record.lemmas,
            pos=record.pos,
            instance=record.instance,
            origin=_ORIGINS[record.origin],
            examples=record.examples,
            ili=record.ili,
            uri=record.uri,
            category=record.category,
            own_definition=record.definition,
        )

    @field
    def definition(self, info: Info) -> str | None:
        """A curator's, the base vocabulary's, or the defining sentence of its entry. A caller who may not read
        documents is never given the last."""
        context = info.context
        settled = self.origin in (Origin.BASE, Origin.NAME) or self.id in context.proposed
        if self.own_definition or settled or context.caller.vocabulary_only:
            return self.own_definition
        return then(context.load(proposed_concepts, self.id), _definition_of)

    @field
    def trusted(self, info: Info) -> bool:
        """Whether it is in the base vocabulary or a curator has decided in its favour."""
        return info.context.lexicon.is_trusted(self.id)

    @field
    def merged_from(self, info: Info) -> list[ID]:
        """The ids of the concepts that were merged into it. They still lead here."""
        return list(map(ID, info.context.lexicon.members(self.id)[1:]))

    @field
    def relations(
        self,
        info: Info,
        type: str | None = None,
        min_confidence: float | None = None,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[Relation]:
        """Its trusted edges in both directions, then the candidates at or above `minConfidence` if that is given.
        `type` may name an inverse, such as `hyponym`."""
        context, here = info.context, self.id
        edges = context.lexicon.edges(here)
        if type is not None:
            edges = [edge for edge in edges if edge[0] == type]
        if min_confidence is None:
            return page_of(context, edges, first, after, lambda edge: Relation.of(Claim(here, *edge)))
        context.want_candidates()
        trusted = [Claim(here, *edge) for edge in edges]
        return later(_with_candidates(context, here, trusted, type, min_confidence, first, after))

    @field
    def parents(self, info: Info) -> list[Concept]:
        """What it is directly a kind or an instance of, by trusted edges."""
        return known_concepts(info.context, paths.parents(info.context.lexicon, self.id))

    @field
    def ancestors(self, info: Info) -> list[Concept]:
        """All that it is a kind or an instance of, by trusted edges, nearest first."""
        return known_concepts(info.context, info.context.lexicon.ancestors(self.id))

    @field
    def path_to_root(self, info: Info) -> list[Concept]:
        """One line of its ancestors, by the first parent of each, nearest first."""
        return known_concepts(info.context, paths.path_to_root(info.context.lexicon, self.id))

    @field
    async def descendants(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Concept]:
        """All its kinds and instances, by trusted edges, nearest first."""
        context = info.context
        ids = await context.compute(paths.descendants, context.lexicon, self.id)
        return page_of(context, ids, first, after, lambda found: concept_at(context, found))

    @field
    async def other_senses(self, info: Info) -> list[Concept]:
        """The other concepts of its lemmas, in its part of speech. Proposed ones come last, for a proposed concept."""
        context = info.context
        found = [other for lemma in self.lemmas for other in context.lexicon.senses(lemma, self.pos)]
        if not context.lexicon.is_trusted(self.id):
            found += untrusted(context, await context.load(proposed_named, self.label) or [])
        return [Concept.of(other) for other in {one.id: one for one in found}.values() if other.id != self.id]

    @needing(Level.READER)
    async def near_duplicates(self, info: Info) -> list[Concept]:
        """Trusted and then proposed concepts with a lemma that differs from one of its own only in spacing,
        punctuation, accents or inflection, or by a slip in the spelling."""
        context = info.context
        record = vocabulary.Concept(id=self.id, lemmas=tuple(self.lemmas), pos=self.pos)
        return list(map(Concept.of, await context.load(_near_duplicates, record) or []))

    @field
    async def entries(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Document]:
        """The encyclopedia entries about it."""
        return page_of(info.context, await info.context.load(entries_about, self.id) or [], first, after, Document.of)

    @field
    async def history(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Decision]:
        """The decisions about it and its relations, newest first."""
        return await listed(info.context, ABOUT_CONCEPT, self.id, first, after, Decision.of_row)


def _definition_of(found: vocabulary.Concept | None) -> str | None:
    return found.definition if found else None


def _near_duplicates(
    reader: Reader, concepts: Sequence[vocabulary.Concept]
) -> dict[vocabulary.Concept, list[vocabulary.Concept]]:
    alike = proposed_by_prefix(reader, sorted({one.label[:_SHARED_LETTERS] for one in concepts}), _MOST_COMPARED)
    return {
        one: near_duplicates(reader.lexicon, one, alike.get(one.label[:_SHARED_LETTERS], []), MOST_DUPLICATES)
        for one in concepts
    }


async def _with_candidates(
    context: Context,
    here: str,
    trusted: list[Claim],
    relation_type: str | None,
    lowest: float,
    first: int | None,
    after: str | None,
) -> Connection[Relation]:
    """A cursor is an offset among the trusted edges, or a place in the queue."""
    size = context.page_size(first)
    place: int | str = place_of(after, int | str) if after else 0  # type: ignore[arg-type]
    skip, beyond = (len(trusted), place) if isinstance(place, str) else (max(place, 0), "")
    items: list[tuple[object, Relation]] = [
        (number, Relation.of(claim)) for number, claim in enumerate(trusted[skip : skip + size + 1], skip + 1)
    ]
    if len(items) <= size:
        scores: list[Score] = await context.load(candidates_around, here, relation_type, lowest, beyond, size + 1) or []
        items += [(score.place, Relation.scored(score, reached_from=here)) for score in scores]

    async def count() -> int:
        return len(trusted) + (await context.load(count_around, here, relation_type, lowest) or 0)

    return keyed_page(items, size, after, lambda item: item[1], lambda item: item[0], count)


def untrusted(context: Context, proposed: Iterable[vocabulary.Concept]) -> list[vocabulary.Concept]:
    return [one for one in proposed if not context.lexicon.is_trusted(one.id)]


def known_concepts(context: Context, ids: Iterable[str]) -> list[Concept]:
    return [Concept.of(record) for record in map(context.lexicon.concept, ids) if record]


async def find_concept(context: Context, concept_id: str) -> Concept | None:
    """For an id from a caller. The id of a proposed concept is a request for it."""
    if context.caller.vocabulary_only:
        return None
    record = context.lexicon.concept(concept_id) or await context.load(proposed_concepts, concept_id)
    return Concept.of(record) if record else None


async def existing_ids(context: Context, *given: str) -> list[str]:
    """The canonical ids of concepts that the caller may see."""
    ids = [context.lexicon.canonical(concept_id) for concept_id in given]
    doubtful = [concept_id for concept_id in ids if not context.lexicon.is_trusted(concept_id)]
    for concept_id, found in zip(
        doubtful, await asyncio.gather(*(find_concept(context, one) for one in doubtful)), strict=True
    ):
        if found is None:
            raise NotFound(f"there is no concept {concept_id!r}")
    return ids


def concept_at(context: Context, concept_id: str, *, instance: bool = False) -> Concept:
    """For an id from the graph. A concept that has vanished is made out of its id."""
    if record := context.lexicon.concept(concept_id) or context.proposed.get(concept_id):
        return Concept.of(record)
    if concept_id.startswith(NAME_PREFIX):
        return Concept.of(vocabulary.Concept(id=concept_id, lemmas=(name_in_id(concept_id),), origin="name"))

    def present(found: vocabulary.Concept | None) -> Concept:
        name = split_title(name_in_id(concept_id) or concept_id)[0]
        context.proposed[concept_id] = found or vocabulary.Concept(
            id=concept_id, lemmas=(name,), instance=instance, origin="text"
        )
        return Concept.of(context.proposed[concept_id])

    return then(context.load(proposed_concepts, concept_id), present)


# These types refer to one another, so each module defines its own before it imports the rest.
from api.graphql.decisions import Decision  # noqa: E402
from api.graphql.documents import Document  # noqa: E402
from api.graphql.relations import Relation  # noqa: E402
