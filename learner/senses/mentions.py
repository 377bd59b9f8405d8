"""The senses that a phrase might have, and the evidence for each."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from graph.records.relations import HYPERNYM
from learner.language.encoder import Vectors
from learner.senses.entries import Neighbourhood
from learner.senses.glosses import cosines
from learner.senses.taxonomy import Taxonomy
from learner.senses.words import stems
from learner.statements.records import Phrase, Statement, Term

NAN = math.nan


class Mention(NamedTuple):
    """One term of a statement's subject or object, with its senses in the base."""

    statement: Statement
    is_object: bool
    term: Term
    senses: Sequence[str]

    @property
    def phrase(self) -> Phrase:
        return self.statement.object if self.is_object else self.statement.subject


class Features(NamedTuple):
    is_object: float
    is_a: float
    proper: float
    plural: float
    rank: float
    senses: float
    same_case: float
    lemma_place: float
    lemmas: float
    instance: float
    children: float
    children_share: float
    instance_share: float
    parts: float
    wholes: float
    edges_share: float
    depth: float
    cosine: float
    cosine_margin: float
    centre_cosine: float
    centre_margin: float
    kind_margin: float
    kind_centre_margin: float
    gloss_overlap: float
    gloss_names: float
    word_in_children: float
    under: float
    under_share: float
    parent_under: float
    category_share: float
    other_proper: float


def _senses(taxonomy: Taxonomy, statement: Statement, is_object: bool, term: Term) -> list[str]:
    phrase = statement.object if is_object else statement.subject
    concepts = [taxonomy.base.concepts[sense] for sense in taxonomy.senses(term.lemma, phrase.pos)]
    if is_object and statement.relation == HYPERNYM:
        return [concept.id for concept in concepts if not concept.instance]
    if not phrase.proper:
        return [concept.id for concept in concepts if not concept.instance or term.lemma in concept.lemmas]
    if term.start > statement.sentence.start and not term.lemma.islower():
        # The town of Reading is no kind of reading.
        return [concept.id for concept in concepts if term.lemma.lower() not in concept.lemmas or concept.instance]
    return [concept.id for concept in concepts]


def mentions(taxonomy: Taxonomy, statement: Statement, *, is_object: bool) -> list[Mention]:
    """The phrase's terms that the base has, longest first."""
    terms = (statement.object if is_object else statement.subject).terms
    found = (Mention(statement, is_object, term, _senses(taxonomy, statement, is_object, term)) for term in terms)
    return [mention for mention in found if mention.senses]


def sense_features(
    taxonomy: Taxonomy, mention: Mention, vector: Vectors, context: Collection[str], near: Neighbourhood | None
) -> list[Features]:
    """`context` holds the stems around the mention. `near` is the entry's, where the mention says what that is."""
    base, phrase, lemma = taxonomy.base, mention.phrase, mention.term.lemma
    other = mention.statement.subject if mention.is_object else mention.statement.object
    profiles = [taxonomy.profile(sense) for sense in mention.senses]
    likeness = cosines([profile.vectors for profile in profiles], vector).reshape(len(profiles), -1)
    best_cosine, best_kind, best_centre, best_kind_centre = likeness.max(axis=0).tolist()
    own = stems(lemma)
    children = sum(profile.children for profile in profiles) + 1
    edges = sum(profile.edges for profile in profiles) + 1
    under = sum(near.under.get(sense, 0) for sense in mention.senses) + 0.01 if near else NAN
    rows = []
    for rank, (profile, (cosine, kind, centre, kind_centre)) in enumerate(
        zip(profiles, likeness.tolist(), strict=True)
    ):
        concept = profile.concept
        names = [name for name in sorted(profile.gloss_names) if name not in own]
        parents = base.parents(concept.id)
        rows.append(
            Features(
                is_object=mention.is_object,
                is_a=mention.statement.relation == HYPERNYM,
                proper=phrase.proper,
                plural=phrase.plural,
                rank=rank,
                senses=len(profiles),
                same_case=lemma in concept.lemmas,
                lemma_place=next((place for place, name in enumerate(profile.names) if list(name) == own), NAN),
                lemmas=len(profile.names),
                instance=concept.instance,
                children=profile.children,
                children_share=profile.children / children,
                instance_share=profile.instance_share,
                parts=profile.parts,
                wholes=profile.wholes,
                edges_share=profile.edges / edges,
                depth=profile.depth,
                cosine=cosine,
                cosine_margin=cosine - best_cosine,
                centre_cosine=centre,
                centre_margin=centre - best_centre,
                kind_margin=kind - best_kind,
                kind_centre_margin=kind_centre - best_kind_centre,
                gloss_overlap=taxonomy.overlap((stem for stem in profile.gloss if stem not in own), context)[0],
                gloss_names=taxonomy.overlap(names, context)[1],
                word_in_children=profile.child_stems.get(own[-1], 0) if own else NAN,
                under=near.under.get(concept.id, 0) if near else NAN,
                under_share=near.under.get(concept.id, 0) / under if near else NAN,
                parent_under=max((near.under.get(parent, 0) for parent in parents), default=0) if near else NAN,
                category_share=near.categories.get(concept.category, 0) if near else NAN,
                other_proper=near.instance_share if near else other.proper,
            )
        )
    return rows
