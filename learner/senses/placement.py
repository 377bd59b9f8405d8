"""The concepts that might be a new entry's parent, and the evidence for each."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from learner.language.parser import Parse
from learner.senses.entries import Entry, Neighbourhood, root_of
from learner.senses.glosses import cosines
from learner.senses.taxonomy import Profile, Taxonomy, wu_palmer
from learner.senses.words import stems

NAN = math.nan
_NOUNS_READ = 8
_SENSES_OF_A_NOUN = 4
_NEIGHBOURS_AS_PARENTS = 5
_PARENTS_OF_NEIGHBOURS = 22
_KEYWORDS = 14
_UNNAMED: tuple[float, tuple[str, ...]] = (NAN, ())
_SUBCLASSES = 2


class Said(NamedTuple):
    """A sense of a term that the defining sentence gives as the entry's kind."""

    statement: int  # Its place in `Entry.stated`.
    cut: int  # 0 for the longest term of the phrase that the base has.
    likelihood: float  # Of this sense, among the term's.


class Features(NamedTuple):
    stated_probability: float
    stated_order: float
    stated_cut: float
    stated_sense: float
    statements: float
    below_stated: float
    child_of_stated: float
    above_stated: float
    like_stated: float
    noun_order: float
    noun_sense_rank: float
    noun_senses: float
    title_word: float
    name_position: float
    name_length: float
    name_count: float
    name_share: float
    head_position: float
    vote: float
    vote_margin: float
    votes: float
    first_vote: float
    nearest_child: float
    under: float
    parent_under: float
    own_rank: float
    category_share: float
    cosine: float
    cosine_margin: float
    centre_cosine: float
    centre_margin: float
    kind_cosine: float
    kind_centre_cosine: float
    kind_centre_margin: float
    kind_in_gloss: float
    title_in_gloss: float
    gloss_overlap: float
    gloss_share: float
    kind_in_children: float
    kind_points_here: float
    title_in_children: float
    title_points_here: float
    keywords_in_children: float
    keywords_point_here: float
    children: float
    instance_share: float
    leaf_share: float
    depth: float
    edges: float
    lemmas: float
    capitalised: float
    best_cosine: float
    instance_neighbours: float
    opening_length: float


def _nouns(taxonomy: Taxonomy, parse: Parse) -> Iterator[list[str]]:
    """The senses of the common nouns after the sentence's verb, alone and with the word before each."""
    for token in range(root_of(parse), len(parse.words)):
        if parse.pos[token] == "NOUN":
            for lemma in (f"{parse.words[token - 1]} {parse.lemmas[token]}", parse.lemmas[token]):
                if senses := taxonomy.senses(lemma):
                    yield senses


def _title_words(taxonomy: Taxonomy, entry: Entry) -> dict[str, int]:
    """The senses of the title's qualifier (0), of its last words (1) and of its first (2)."""
    parts = entry.name.split()
    qualifier = (entry.qualifier or "").split()
    ends = [" ".join(parts[start:]) for start in range(max(1, len(parts) - 3), len(parts))]
    found: dict[str, int] = {}
    for place, lemmas in enumerate(([" ".join(qualifier), *qualifier[-1:]], ends, parts[:-1][:1])):
        for lemma in lemmas:
            for sense in taxonomy.senses(lemma)[:_SENSES_OF_A_NOUN]:
                found.setdefault(sense, place)
    return found


def _likest_kinds(taxonomy: Taxonomy, concept_id: str, entry: Entry) -> list[str]:
    """A country may be an Asian country."""
    kinds, centres = taxonomy.subclasses(concept_id)
    return (
        [kinds[at] for at in np.argsort(-(centres @ entry.vector[:, 1]), kind="stable")[:_SUBCLASSES]] if kinds else []
    )


def _association(taxonomy: Taxonomy, profile: Profile, wanted: Sequence[str]) -> tuple[float, float]:
    """At best over the stems: the share of the children that have it, and the share of its uses that are theirs."""
    if not wanted:
        return NAN, NAN
    share = pointing = 0.0
    for stem in wanted:
        if count := profile.child_stems.get(stem):
            share = max(share, count / (profile.children + 1))
            pointing = max(pointing, count / (taxonomy.frequency(stem) + 3))
    return share, pointing


def parent_candidates(
    taxonomy: Taxonomy, entry: Entry, near: Neighbourhood, said: Mapping[str, Said]
) -> dict[str, Features]:
    base = taxonomy.base
    nouns: dict[str, tuple[int, int, int]] = {}
    for order, senses in zip(range(_NOUNS_READ), _nouns(taxonomy, entry.parse) if entry.parse else (), strict=False):
        for rank, sense in enumerate(senses[:_SENSES_OF_A_NOUN]):
            nouns.setdefault(sense, (order, rank, len(senses)))
    in_title = _title_words(taxonomy, entry)
    votes = {parent: sum(near.shares[child] for child in children) for parent, children in near.siblings.items()}
    voted = sorted(votes, key=lambda parent: -votes[parent])
    below = {parent for parent in voted[_PARENTS_OF_NEIGHBOURS:] if not said.keys().isdisjoint(base.ancestors(parent))}
    likely = [sense for sense, saying in said.items() if saying.likelihood >= 0.3 and saying.statement < 2]
    suggested = [
        *said,
        *(sense for sense, (_, rank, _) in nouns.items() if rank == 0 or sense in near.under),
        *in_title,
        *(parent for sense in likely for parent in base.parents(sense)),
        *(child for sense in likely for child in _likest_kinds(taxonomy, sense, entry)),
        *(parent for parent in voted[:2] for parent in base.parents(parent)),
        *(parent for rank, parent in enumerate(voted) if rank < _PARENTS_OF_NEIGHBOURS or parent in below),
        *list(near.cosines)[:_NEIGHBOURS_AS_PARENTS],
    ]
    ids = [found for found in dict.fromkeys(suggested) if not base.concepts[found].instance]
    if not ids:
        return {}
    profiles = [taxonomy.profile(found) for found in ids]
    likeness = cosines([profile.vectors for profile in profiles], entry.vector).reshape(len(ids), -1)
    best_cosine, _, best_centre, best_kind = likeness.max(axis=0).tolist()
    best_vote = votes[voted[0]] if voted else 0.0

    above: dict[str, float] = defaultdict(float)
    for sense, saying in said.items():
        for ancestor in base.ancestors(sense):
            above[ancestor] = max(above[ancestor], saying.likelihood)
    likeliest = max(said, key=lambda sense: (-said[sense].statement, said[sense].likelihood), default=None)
    first_position: dict[str, int] = {}
    for place, stem in enumerate([*stems(entry.predicate), *entry.stems]):
        first_position.setdefault(stem, place)
    running = f" {' '.join(entry.stems)} "
    kinds = [stem for stated in entry.stated[:2] for term in stated.object.terms[-1:] for stem in stems(term.lemma)]
    title = stems(entry.title)
    keywords = [(stem, taxonomy.rarity(stem), taxonomy.frequency(stem)) for stem in list(first_position)[:_KEYWORDS]]

    candidates = {}
    for found, profile, (cosine, kind, centre, kind_centre) in zip(ids, profiles, likeness.tolist(), strict=True):
        stated, noun, siblings = said.get(found), nouns.get(found, (NAN, NAN, NAN)), near.siblings.get(found, ())
        ancestors, parents = base.ancestors(found), base.parents(found)
        heads = [name for name in profile.names if name[-1] in first_position]
        in_text = [name for name in profile.names if not first_position.keys().isdisjoint(name)]
        named = [(first_position[name[-1]], name) for name in heads if f" {' '.join(name)} " in running]
        position, name = min(named, default=_UNNAMED)
        shared = [(count, rarity, uses) for stem, rarity, uses in keywords if (count := profile.child_stems.get(stem))]
        gloss_overlap, gloss_share = taxonomy.overlap(profile.gloss, first_position)
        kind_share, kind_pointing = _association(taxonomy, profile, kinds)
        title_share, title_pointing = _association(taxonomy, profile, title)
        candidates[found] = Features(
            stated_probability=entry.stated[stated.statement].probability if stated else NAN,
            stated_order=stated.statement if stated else NAN,
            stated_cut=stated.cut if stated else NAN,
            stated_sense=stated.likelihood if stated else NAN,
            statements=len(entry.stated),
            below_stated=max((said[sense].likelihood for sense in said if sense in ancestors), default=0),
            child_of_stated=max((said[parent].likelihood for parent in parents if parent in said), default=0),
            above_stated=above.get(found, 0),
            like_stated=wu_palmer(base, found, likeliest) if likeliest else NAN,
            noun_order=noun[0],
            noun_sense_rank=noun[1],
            noun_senses=noun[2],
            title_word=in_title.get(found, NAN),
            name_position=position,
            name_length=len(name),
            name_count=entry.stem_counts[name[-1]] if name else 0,
            name_share=max((sum(stem in first_position for stem in n) / len(n) for n in in_text), default=0),
            head_position=min((first_position[name[-1]] for name in heads), default=NAN),
            vote=votes.get(found, 0),
            vote_margin=votes.get(found, 0) - best_vote,
            votes=len(siblings),
            first_vote=near.ranks[siblings[0]] if siblings else NAN,
            nearest_child=near.cosines[siblings[0]] if siblings else NAN,
            under=near.under.get(found, 0),
            parent_under=max((near.under.get(parent, 0) for parent in parents), default=0),
            own_rank=near.ranks.get(found, NAN),
            category_share=near.categories.get(profile.concept.category, 0),
            cosine=cosine,
            cosine_margin=cosine - best_cosine,
            centre_cosine=centre,
            centre_margin=centre - best_centre,
            kind_cosine=kind,
            kind_centre_cosine=kind_centre,
            kind_centre_margin=kind_centre - best_kind,
            kind_in_gloss=not set(kinds).isdisjoint(profile.gloss),
            title_in_gloss=sum(stem in profile.gloss for stem in title) / (len(title) + 1),
            gloss_overlap=gloss_overlap,
            gloss_share=gloss_share,
            kind_in_children=kind_share,
            kind_points_here=kind_pointing,
            title_in_children=title_share,
            title_points_here=title_pointing,
            keywords_in_children=sum(count * rarity for count, rarity, _ in shared) / (profile.children + 1),
            keywords_point_here=sum(count / (uses + 3) for count, _, uses in shared),
            children=profile.children,
            instance_share=profile.instance_share,
            leaf_share=profile.leaf_share,
            depth=profile.depth,
            edges=profile.edges - profile.children,
            lemmas=len(profile.names),
            capitalised=profile.concept.label[:1].isupper(),
            best_cosine=near.best,
            instance_neighbours=near.instance_share,
            opening_length=len(entry.stems),
        )
    return candidates
