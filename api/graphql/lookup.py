"""Finding concepts, and asking how they are related."""

from enum import Enum
from typing import Annotated

import strawberry
from strawberry import ID

from api.graphql.concepts import Concept, concept_at, existing_ids, find_concept, known_concepts, untrusted
from api.graphql.connections import Connection, page_of
from api.graphql.context import Info
from api.graphql.fields import about, choice, later, output, then, vocabulary_field
from api.graphql.relations import Relation
from graph.lexicon import paths
from graph.lexicon.base import same_pos
from graph.lexicon.spelling import complete
from graph.queries.concepts import proposed_by_prefix, proposed_named, search
from graph.queries.patterns import relation_types
from graph.queries.queue import scores_of
from graph.records.relations import Claim, inverse
from learner.expansion import expand

SUGGESTIONS = 10
EXPANSIONS = 20


@choice
class Measure(Enum):
    """PATH is 1 / (1 + the edges between two concepts). WU_PALMER is 2d / (2d + those edges), where d is the depth
    of their lowest common hypernym."""

    PATH = "path"
    WU_PALMER = "wu_palmer"


@output
class Proof:
    """Whether one concept is a kind or an instance of another."""

    holds: bool = about("Whether trusted edges say so. Every concept is itself.")
    chain: list[Relation] = about("The shortest chain of edges that proves it, from the concept upwards.")


@output
class RelationType:
    """A type of relation."""

    name: str = about("Its name in the stored direction.")
    inverse: str = about("Its name from the other end.")


@choice
class ExpansionKind(Enum):
    """How an expansion stands to a sense of its term."""

    SYNONYM = "synonym"
    NARROWER = "narrower"
    BROADER = "broader"


@output
class Sense:
    """A possible meaning of a term."""

    concept: Concept = about("The meaning.")
    weight: float = about("Its share among all the term's senses, by sense order and the words around the term.")


@output
class Expansion:
    """A word to search for beside a term."""

    lemma: str = about("The word or phrase.")
    weight: float = about("The sense's weight, times 0.6 for each step down or 0.4 for each step up.")
    kind: ExpansionKind = about("How it stands to the sense.")
    concept: Concept = about("The concept of which it is a lemma.")
    path: list[Relation] = about("The edges from the sense to that concept.")


@output
class Term:
    """A word or phrase of a text that the trusted vocabulary has, perhaps inflected."""

    text: str = about("As it was written.")
    start: int = about("Where it begins, in code points.")
    end: int = about("Where it ends, exclusive.")
    senses: list[Sense] = about("Its likeliest meanings, the best first.")
    expansions: list[Expansion] = about("Words to add, the heaviest first.")


@output
class LookupQueries:
    @vocabulary_field
    def concept(self, info: Info, id: ID) -> Concept | None:
        """A concept by its id, or by that of one which was merged into it. The id of a concept that has only been
        proposed is a request for a candidate: see `trusted`."""
        lexicon = info.context.lexicon
        if lexicon.is_trusted(id) and (record := lexicon.concept(id)):
            return Concept.of(record)
        return later(find_concept(info.context, id))

    @vocabulary_field
    def concepts(
        self, info: Info, lemma: str, pos: str | None = None, include_candidates: bool = False
    ) -> list[Concept]:
        """The trusted senses of a word in any case, in sense order; failing that, those of the words of which it is
        an inflection. Proposed concepts follow with `includeCandidates`."""
        context = info.context
        found = list(map(Concept.of, context.lexicon.lookup(lemma, pos)))
        if not include_candidates:
            return found
        context.want_candidates()
        return then(
            context.load(proposed_named, lemma),
            lambda more: found + [Concept.of(one) for one in untrusted(context, more or []) if same_pos(pos, one.pos)],
        )

    @vocabulary_field
    def concepts_by_ili(self, info: Info, ili: str) -> list[Concept]:
        """The concepts with this id in the Interlingual Index, such as i46360."""
        return known_concepts(info.context, info.context.lexicon.base.by_ili.get(ili, ()))

    @vocabulary_field
    async def suggest(
        self,
        info: Info,
        prefix: str,
        pos: str | None = None,
        first: int | None = None,
        include_candidates: bool = False,
    ) -> list[Concept]:
        """Search as you type: the `first` concepts (10) with a lemma that begins so, whatever its case, accents and
        punctuation. The shortest lemmas come first."""
        context = info.context
        size = context.page_size(SUGGESTIONS if first is None else first)
        found = await context.compute(complete, context.lexicon, prefix, pos, size)
        if include_candidates:
            context.want_candidates()
            proposed = untrusted(context, await context.load(proposed_by_prefix, prefix, size) or [])
            proposed = sorted((one for one in proposed if same_pos(pos, one.pos)), key=lambda one: len(one.label))
            found = found[: max(size - len(proposed), (size + 1) // 2)] + proposed
        return list(map(Concept.of, found[:size]))

    @vocabulary_field
    async def search(
        self,
        info: Info,
        text: str,
        include_candidates: bool = False,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[Concept]:
        """The concepts with all these words in their lemmas or definition, the best first, up to about 1,000.
        No character has a special meaning."""
        context = info.context
        if include_candidates:
            context.want_candidates()
        document_text = not context.caller.vocabulary_only
        ids = await context.read(search, text, candidates=include_candidates, document_text=document_text)
        return page_of(context, ids, first, after, lambda found: concept_at(context, found))

    @vocabulary_field
    async def relation(self, info: Info, id: ID) -> Relation | None:
        """A trusted edge or a learned relation, by `subject|type|object` in either direction."""
        context, given = info.context, Claim.from_id(id)
        if given is None:
            return None
        lexicon = context.lexicon
        relation = Relation.of(Claim(lexicon.canonical(given.subject), given.type, lexicon.canonical(given.object)))
        stored = relation.claim.stored()
        if (stored.type, stored.object) in lexicon.edges(stored.subject):
            return relation
        relation.score = None if context.caller.vocabulary_only else await context.load(scores_of, stored.id)
        return relation if relation.score else None

    @vocabulary_field
    async def relation_types(self, info: Info) -> list[RelationType]:
        """The types that the trusted edges have, or that the model proposes."""
        names = await info.context.read(relation_types, learned=not info.context.caller.vocabulary_only)
        return [RelationType(name=name, inverse=inverse(name)) for name in names]

    @vocabulary_field
    async def path(
        self,
        info: Info,
        start: Annotated[ID, strawberry.argument(name="from")],
        to: ID,
        types: list[str] | None = None,
    ) -> list[Relation] | None:
        """A shortest path along trusted edges of these `types`, in either direction; by default, up and down the
        taxonomy. Null if there is none."""
        context = info.context
        ends = await existing_ids(context, start, to)
        steps = await context.compute(paths.shortest_path, context.lexicon, *ends, types or paths.TAXONOMY)
        return None if steps is None else list(map(Relation.of, steps))

    @vocabulary_field
    async def is_a(self, info: Info, concept: ID, ancestor: ID) -> Proof:
        """Whether `concept` is a kind or an instance of `ancestor`, with the chain that proves it."""
        chain = paths.proof(info.context.lexicon, *await existing_ids(info.context, concept, ancestor))
        return Proof(holds=chain is not None, chain=list(map(Relation.of, chain or ())))

    @vocabulary_field
    async def lowest_common_hypernyms(self, info: Info, a: ID, b: ID) -> list[Concept]:
        """The deepest concepts that both are. One of the two may be the answer itself."""
        context = info.context
        return known_concepts(
            context, paths.lowest_common_hypernyms(context.lexicon, *await existing_ids(context, a, b))
        )

    @vocabulary_field
    async def similarity(self, info: Info, a: ID, b: ID, measure: Measure = Measure.WU_PALMER) -> float | None:
        """How alike two concepts are in the taxonomy, up to 1. Null if they have no common hypernym."""
        similarity = paths.path_similarity if measure is Measure.PATH else paths.wu_palmer_similarity
        return similarity(info.context.lexicon, *await existing_ids(info.context, a, b))

    @vocabulary_field
    async def expand(
        self, info: Info, text: str, senses: int = 3, narrower: int = 1, broader: int = 0, first: int | None = None
    ) -> list[Term]:
        """For a search engine: the terms in a query, each with its likeliest `senses` and its `first` expansions (20)
        among synonyms and the concepts within so many steps `narrower` and `broader`."""
        context = info.context
        options = {"senses": senses, "narrower": narrower, "broader": broader, "language": context.state.language}
        size = context.page_size(EXPANSIONS if first is None else first)
        return [
            Term(
                text=text[term.start : term.end],
                start=term.start,
                end=term.end,
                senses=[Sense(concept=Concept.of(concept), weight=round(weight, 4)) for concept, weight in term.senses],
                expansions=[
                    Expansion(
                        lemma=one.lemma,
                        weight=round(one.weight, 4),
                        kind=ExpansionKind(one.kind),
                        concept=Concept.of(one.concept),
                        path=list(map(Relation.of, one.path)),
                    )
                    for one in term.expansions
                ],
            )
            for term in await context.compute(expand, context.lexicon, text, **options, limit=size)
        ]
