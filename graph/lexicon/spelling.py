"""Finding trusted concepts by the beginning of a lemma, or by a lemma that is nearly the same."""

import heapq
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from graph.lexicon.base import Base, same_pos
from graph.lexicon.curated import Lexicon
from graph.records.names import lemma_key
from graph.records.vocabulary import Concept

_LETTERS_FOR_SLIPS = (6, 15)  # In a shorter lemma, one slip or two would more often make another word.


def skeleton(lemma: str) -> str:
    """Its letters and digits alone, without case or accents: "São-Paulo" and "sao paulo" have the same."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", lemma.casefold())))


class _Index:
    def __init__(self, keys: Iterable[str]) -> None:
        entries = sorted((skeleton(key), key) for key in keys)
        self.skeletons = [entry[0] for entry in entries]
        self.keys = [entry[1] for entry in entries]

    def starting(self, prefix: str) -> slice:
        return slice(bisect_left(self.skeletons, prefix), bisect_left(self.skeletons, prefix + "\U0010ffff"))


@lru_cache(maxsize=1)
def _base_index(base: Base) -> _Index:
    return _Index(base.words)


@lru_cache(maxsize=1)
def _curated_index(lexicon: Lexicon) -> _Index:
    records = filter(None, map(lexicon.record, filter(lexicon.is_trusted, lexicon.rulings("concept"))))
    added = (key.partition("|")[2] for key in lexicon.rulings("lemma"))
    return _Index(map(lemma_key, {*added, *(lemma for record in records for lemma in record.lemmas)}))


def _indexes(lexicon: Lexicon) -> tuple[_Index, _Index]:
    return _base_index(lexicon.base), _curated_index(lexicon)


def _senses(lexicon: Lexicon, keys: Iterable[str], pos: str | None, limit: int) -> list[Concept]:
    found: dict[str, Concept] = {}
    for key in keys:
        if len(found) >= limit:
            break
        found.update((concept.id, concept) for concept in lexicon.senses(key, pos))
    return list(found.values())[:limit]


def complete(lexicon: Lexicon, prefix: str, pos: str | None, limit: int) -> list[Concept]:
    """The senses of the lemmas that begin so: those spelled as typed first, then the shortest."""
    typed, start = lemma_key(prefix), skeleton(prefix)
    keys = [key for index in _indexes(lexicon) for key in index.keys[index.starting(start)]] if start else []
    heap = [(not key.startswith(typed), len(key), key) for key in keys]
    heapq.heapify(heap)
    return _senses(lexicon, (heapq.heappop(heap)[2] for _ in range(len(heap))), pos, limit)


def _near(lemma: str, skeletons: Sequence[str]) -> Iterator[tuple[int, int]]:
    """(slips, position) for each that differs by no more than a slip or two, and has the same numbers."""
    own = skeleton(lemma)
    slips = sum(len(own) >= letters for letters in _LETTERS_FOR_SLIPS)
    for other, distance, at in process.extract(own, skeletons, scorer=OSA.distance, score_cutoff=slips, limit=None):
        if own and list(filter(str.isdigit, own)) == list(filter(str.isdigit, other)):
            yield int(distance), at


def near_duplicates(lexicon: Lexicon, concept: Concept, proposed: Sequence[Concept], limit: int) -> list[Concept]:
    """The trusted concepts, then those of `proposed`, with a lemma that is a variant of one of this concept's.

    A variant differs in spacing, punctuation, accents or inflection, or by a slip after the first letter.
    """
    ranked = []
    rivals: list[tuple[int, int]] = []
    labels = [skeleton(other.label) for other in proposed]
    for lemma in concept.lemmas:
        ranked += [(0, lemma_key(stem)) for stem, _ in lexicon.base.uninflected(lemma, concept.pos)]
        rivals += _near(lemma, labels)
        for index in _indexes(lexicon):
            part = index.starting(skeleton(lemma)[:1])
            ranked += [(slips, index.keys[part.start + at]) for slips, at in _near(lemma, index.skeletons[part])]
    own = set(map(lemma_key, concept.lemmas))
    found = _senses(lexicon, (key for _, key in sorted(ranked) if key not in own), concept.pos, limit + 1)
    found += [proposed[at] for _, at in sorted(rivals) if same_pos(concept.pos, proposed[at].pos)]
    others = {other.id: other for other in found if own.isdisjoint(map(lemma_key, other.lemmas))}
    return list(others.values())[:limit]
