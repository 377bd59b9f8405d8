"""The concepts that an entry might be about, and the evidence for each; and whether a new one is an instance."""

import math
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from graph.records.names import lemma_key
from graph.records.relations import PART_WHOLE
from graph.records.vocabulary import Concept
from learner.senses.entries import Entry, Neighbourhood
from learner.senses.glosses import cosines
from learner.senses.placement import Said
from learner.senses.taxonomy import Taxonomy, wu_palmer
from learner.senses.words import (
    name_stems,
    plain,
    stems,
    unaccented,
    uses_inside_sentence,
    without_parentheses,
    words,
    years,
)

NAN = math.nan
_NEIGHBOURS_READ = 12
_SIMILAR_SPELLING = 80
_DASHES = str.maketrans("–—", "--")


class Source(IntEnum):
    """How a candidate was found, the surest way first."""

    TITLE = 0
    SINGULAR = 1
    BEFORE_COMMA = 2
    OTHER_NAME = 3
    SURNAME = 4
    NEIGHBOUR = 5


class Features(NamedTuple):
    source: float
    rank: float
    rivals: float
    title_known: float
    same_case: float
    spelling: float
    title_in_names: float
    name_in_title: float
    longest_name_in_text: float
    names_in_text: float
    title_length: float
    qualified: float
    qualifier_fits: float
    instance: float
    capitalised: float
    lowercase_use: float
    cosine: float
    meaning_cosine: float
    kind_cosine: float
    below_nearest: float
    below_rival: float
    kind_below_rival: float
    nearest_rank: float
    parent_cosine: float
    parent_under: float
    parent_in_text: float
    category_share: float
    gloss_overlap: float
    gloss_share: float
    overlap_margin: float
    gloss_names: float
    gloss_names_missing: float
    gloss_names_margin: float
    whole_in_text: float
    years_shared: float
    years_in_text: float
    statements: float
    stated_is_ancestor: float
    like_stated: float
    stated_in_gloss: float
    edges: float
    children: float


class KindFeatures(NamedTuple):
    """For whether a new concept is an instance."""

    title_length: float
    capitals: float
    last_capital: float
    lowercase_use: float
    article: float
    proper_tags: float
    past: float
    years: float
    instance_neighbours: float
    parent_instance_share: float
    category_instance_share: float
    digits: float
    qualified: float
    dated: float
    first_word_is_common: float


def _spellings(taxonomy: Taxonomy, entry: Entry) -> Iterator[tuple[str, Source]]:
    yield entry.name, Source.TITLE
    yield entry.name.replace(",", ""), Source.TITLE
    yield from ((lemma, Source.SINGULAR) for lemma, _ in taxonomy.base.uninflected(entry.name, "n"))
    yield entry.name.partition(",")[0], Source.BEFORE_COMMA
    yield from ((name, Source.OTHER_NAME) for name in entry.other_names)


def _spelled_alike(concept: Concept, name: str) -> float:
    return max((fuzz.token_sort_ratio(plain(lemma), name) for lemma in concept.lemmas), default=0)


def _found(taxonomy: Taxonomy, entry: Entry, near: Neighbourhood) -> dict[str, tuple[Source, float]]:
    found: dict[str, tuple[Source, float]] = {}
    for spelling, source in _spellings(taxonomy, entry):
        for lemma in (spelling, unaccented(spelling).translate(_DASHES)):
            for rank, sense in enumerate(taxonomy.senses(lemma)):
                found.setdefault(sense, (source, rank))
    parts = words(entry.name.partition(",")[0])
    if len(parts) > 1:
        for sense in taxonomy.senses(parts[-1]):
            concept = taxonomy.base.concepts[sense]
            if concept.instance and any(parts[0] in words(lemma) for lemma in concept.lemmas):
                found.setdefault(sense, (Source.SURNAME, NAN))
    title, name = set(stems(entry.name)), plain(entry.name)
    for neighbour in list(near.cosines)[:_NEIGHBOURS_READ]:
        concept = taxonomy.base.concepts[neighbour]
        related = any(title.issuperset(own) or title.issubset(own) for own in name_stems(concept.lemmas))
        if related or _spelled_alike(concept, name) >= _SIMILAR_SPELLING:
            found.setdefault(neighbour, (Source.NEIGHBOUR, NAN))
    return found


def _lowercase_use(entry: Entry) -> float:
    """Of the times that the title's first word stands inside a sentence, the share with a small letter."""
    first = entry.name.partition(" ")[0]
    small, capital = (
        uses_inside_sentence(entry.opening, initial + first[1:]) for initial in (first[:1].lower(), first[:1].upper())
    )
    return small / (small + capital) if small + capital and first[:1].lower() != first[:1].upper() else NAN


def sense_candidates(
    taxonomy: Taxonomy, entry: Entry, near: Neighbourhood, said: Mapping[str, Said]
) -> dict[str, Features]:
    base, found = taxonomy.base, _found(taxonomy, entry, near)
    if not found:
        return {}
    bare = entry.name.partition(",")[0]  # What follows a comma is a qualifier.
    title, name, text = set(stems(bare)), plain(bare), entry.stem_counts
    naming = title | set(entry.stems[:25])
    dated, lowercase_use = years(entry.opening), _lowercase_use(entry)
    qualifier = stems(entry.qualifier or entry.name.partition(",")[2])
    kinds = [stem for stated in entry.stated for term in stated.object.terms[-1:] for stem in stems(term.lemma)]
    vectors = taxonomy.glosses.vectors(list(found))
    likeness = dict(
        zip(found, np.hstack([cosines(vectors, entry.vector), cosines(vectors, entry.meaning)]).tolist(), strict=True)
    )
    overlaps = {
        sense: taxonomy.overlap((stem for stem in taxonomy.profile(sense).gloss if stem not in title), text)
        for sense in found
    }
    named = {sense: taxonomy.overlap(sorted(taxonomy.profile(sense).gloss_names - title), text) for sense in found}
    candidates = {}
    for sense, (source, rank) in found.items():
        profile, parents = taxonomy.profile(sense), base.parents(sense)
        concept, ancestors = profile.concept, base.ancestors(sense)
        rivals = [other for other in found if other != sense]
        names = sorted({stem for own in profile.names for stem in own})
        above = {stem for parent in list(ancestors)[:4] for own in taxonomy.profile(parent).names for stem in own}
        within = (whole for relation, whole in base.outgoing(sense) if relation in PART_WHOLE)
        wholes = [own for whole in within for own in taxonomy.profile(whole).names]
        described = {*profile.gloss, *above, *names, *(stem for own in wholes for stem in own)}
        gloss_years = years(concept.definition or "")
        longest = max(profile.names, key=len, default=())
        parent_cosines = (
            cosines([taxonomy.profile(p).vectors[1] for p in parents], entry.meaning)[:, 1] if parents else [NAN]
        )
        cosine, kind, meaning, meaning_kind = likeness[sense]
        candidates[sense] = Features(
            source=source,
            rank=rank,
            rivals=sum(found[other][0] <= source for other in rivals),
            title_known=any(way == Source.TITLE for way, _ in found.values()),
            same_case=bare in concept.lemmas,
            spelling=_spelled_alike(concept, name),
            title_in_names=taxonomy.overlap(sorted(title), names)[1],
            name_in_title=max((len(own) for own in profile.names if title.issuperset(own)), default=0),
            longest_name_in_text=taxonomy.overlap(longest, naming)[1],
            names_in_text=taxonomy.overlap((stem for stem in names if stem not in title), text)[1],
            title_length=len(title),
            qualified=entry.qualifier is not None,
            qualifier_fits=taxonomy.overlap(qualifier, described)[1],
            instance=concept.instance,
            capitalised=concept.label[:1].isupper(),
            lowercase_use=lowercase_use,
            cosine=cosine,
            meaning_cosine=meaning,
            kind_cosine=meaning_kind,
            below_nearest=kind - near.best,
            below_rival=cosine - max((likeness[other][0] for other in rivals), default=NAN),
            kind_below_rival=meaning_kind - max((likeness[other][3] for other in rivals), default=NAN),
            nearest_rank=near.ranks.get(sense, 99),
            parent_cosine=max(parent_cosines),
            parent_under=max((near.under.get(p, 0) - near.under.get(sense, 0) for p in parents), default=NAN),
            parent_in_text=any(own[-1] in text for parent in parents for own in taxonomy.profile(parent).names),
            category_share=near.categories.get(concept.category, 0) - near.shares.get(sense, 0),
            gloss_overlap=overlaps[sense][0],
            gloss_share=overlaps[sense][1],
            overlap_margin=overlaps[sense][0] - max((overlaps[other][0] for other in rivals), default=NAN),
            gloss_names=named[sense][1],
            gloss_names_missing=sum(stem not in text and stem not in title for stem in profile.gloss_names),
            gloss_names_margin=named[sense][0] - max((named[other][0] for other in rivals), default=NAN),
            whole_in_text=any(all(stem in text for stem in own) for own in wholes) if wholes else NAN,
            years_shared=len(gloss_years & dated) if gloss_years else NAN,
            years_in_text=len(years(without_parentheses(entry.predicate))),
            statements=len(entry.stated),
            stated_is_ancestor=max((said[s].likelihood for s in said if s in ancestors), default=0 if said else NAN),
            like_stated=max((wu_palmer(base, sense, s) * said[s].likelihood for s in said), default=NAN),
            stated_in_gloss=any(stem in described for stem in kinds) if kinds else NAN,
            edges=profile.edges,
            children=profile.children,
        )
    return candidates


def kind_features(taxonomy: Taxonomy, entry: Entry, near: Neighbourhood, parent: str | None) -> KindFeatures:
    parts, parse = entry.name.split() or [""], entry.parse
    later = [part[0].isupper() for part in parts[1:] if part[0].isalpha() and len(part) > 3]
    own = [token for token, word in enumerate(parse.words[:12]) if word in parts] if parse else []
    return KindFeatures(
        title_length=len(parts),
        capitals=sum(later) / len(later) if later else NAN,
        last_capital=later[-1] if later else NAN,
        lowercase_use=_lowercase_use(entry),
        article=len(parse.words[own[0] - 1]) if parse and own and parse.pos[own[0] - 1] == "DET" else 0,
        proper_tags=sum(parse.pos[token] == "PROPN" for token in own) / len(own) if parse and own else NAN,
        past=any(stated.past for stated in entry.stated),
        years=len(years(entry.opening[:200])),
        instance_neighbours=near.instance_share,
        parent_instance_share=taxonomy.profile(parent).instance_share if parent else NAN,
        category_instance_share=taxonomy.instance_share(parent) if parent else NAN,
        digits=any(letter.isdigit() for letter in entry.name),
        qualified=entry.qualifier is not None or "," in entry.name,
        dated=len(years(entry.opening.partition(")")[0][: len(entry.name) + 90])),
        first_word_is_common=any(word.lemma.islower() for word in taxonomy.base.words.get(lemma_key(parts[0]), ())),
    )
