"""Whether a base files the terms that end in a word under that word.

MeSH has "pulmonary embolism" under embolism, but hardly any of its syndromes under "syndrome".
"""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property, lru_cache

from graph.lexicon.base import Base
from graph.records.names import lemma_key

UNFILED = "filed elsewhere"
_MANY = 20


class Filing:
    def __init__(self, base: Base) -> None:
        self._base = base
        self._filed = lru_cache(maxsize=20_000)(self._filed_under)

    @cached_property
    def _by_last_word(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for key in self._base.words:
            if " " in key:
                found[key.rpartition(" ")[2]].append(key)
        return found

    def _filed_under(self, key: str) -> tuple[set[str], set[str]]:
        """The concepts with a term that ends in `key`, and those of them that are below a sense of it."""
        base = self._base
        heads = set(base.senses(key, "n"))
        longer = (term for term in self._by_last_word.get(key.rpartition(" ")[2], ()) if term.endswith(f" {key}"))
        concepts = {concept for term in longer for concept in base.senses(term, "n")} - heads
        return concepts, {concept for concept in concepts if not heads.isdisjoint(base.ancestors(concept))}

    def cue(self, lemma: str, leaving_out: Collection[str]) -> str:
        """`leaving_out` has the concepts that are being judged, which must not vouch for themselves."""
        total, filed = (len(found) - len(found.intersection(leaving_out)) for found in self._filed(lemma_key(lemma)))
        if total >= _MANY and filed * _MANY < total:
            return UNFILED
        return f"filed {round(5 * (filed + 0.5) / (total + 1))} in 5" if total else "no longer terms"
