"""The company that each term keeps, as rows of counts."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from learner.usage.table import Numbers, Usage, numbering, tally
from learner.usage.uses import NOTHING
from learner.usage.vectors import sparse_rows


@dataclass(frozen=True)
class Terms:
    names: list[str]  # The most frequent first.
    counts: Numbers
    exact: Numbers  # For each use: its term, or NOTHING.
    nearest: Numbers  # Its term, or failing that the longest term that it ends in.

    def first(self, count: int) -> "Terms":
        exact, nearest = (np.where(terms < count, terms, NOTHING) for terms in (self.exact, self.nearest))
        return Terms(self.names[:count], self.counts[:count], exact, nearest)


def head_of(phrase: str) -> str:
    return phrase.rpartition(" ")[2]


class Contexts:
    def __init__(self, usage: Usage, terms: Terms) -> None:
        self._usage, self._terms, self._size = usage, terms, len(terms.names)
        heads: dict[str, int] = numbering()
        self._head = np.array([heads[head_of(one).lower()] for one in usage.phrases], dtype=np.int32)[usage.phrase]
        self._heads = len(heads)

    def slots(self) -> csr_array:
        return self._usage.slot_counts(self._terms.nearest, self._size)

    def _across_prepositions(self, own: Numbers, other: Numbers, preposition: Numbers) -> csr_array:
        keys: NDArray[np.int64] = self._head[other].astype(np.int64) * len(self._usage.prepositions) + preposition
        distinct, columns = np.unique(keys, return_inverse=True)
        return tally(self._terms.nearest[own], columns.astype(np.int32), (self._size, max(len(distinct), 1)))

    def prepositional(self) -> tuple[csr_array, csr_array]:
        """The nouns that it follows, as in "dose of X", and those that it precedes, as in "X of heparin"."""
        dependent = np.flatnonzero(self._usage.governor != NOTHING).astype(np.int32)
        governor, preposition = self._usage.governor[dependent], self._usage.preposition[dependent]
        return (
            self._across_prepositions(dependent, governor, preposition),
            self._across_prepositions(governor, dependent, preposition),
        )

    def compounds(self) -> tuple[csr_array, csr_array]:
        """Within longer phrases: the word before it, where it is the head; and the word after it."""
        numbers = {name.lower(): number for number, name in enumerate(self._terms.names)}
        before: list[Counter[str]] = [Counter() for _ in range(self._size)]
        after: list[Counter[str]] = [Counter() for _ in range(self._size)]
        for phrase, uses in zip(self._usage.phrases, np.bincount(self._usage.phrase).tolist(), strict=True):
            words = phrase.lower().split()
            for end in range(1, len(words) + 1):
                for start in range(end):
                    term = numbers.get(" ".join(words[start:end]))
                    if term is not None and end < len(words):
                        after[term][words[end]] += uses
                    elif term is not None and start:
                        before[term][words[start - 1]] += uses
        return sparse_rows(before), sparse_rows(after)

    def conjuncts(self) -> csr_array:
        """The head nouns of the lists that it stands in, its own among them."""
        lists, uses = self._usage.first_conjunct, len(self._head)
        of_terms = tally(self._terms.nearest, lists, (self._size, uses)).sign()
        return csr_array(of_terms @ tally(self._head, lists, (self._heads, uses)).sign().T)

    def documents(self) -> csr_array:
        usage = self._usage
        return tally(self._terms.nearest, usage.document[usage.sentence], (self._size, len(usage.documents))).sign()

    def long_forms(self) -> list[str]:
        """Each term, or what it is most often said to be short for."""
        usage, exact = self._usage, self._terms.exact
        short = np.flatnonzero((usage.short_for != NOTHING) & (exact != NOTHING))
        stated = Counter(zip(exact[short].tolist(), usage.phrase[usage.short_for[short]].tolist(), strict=True))
        forms = list(self._terms.names)
        for (term, phrase), _ in reversed(stated.most_common()):
            forms[term] = usage.phrases[phrase]
        return forms

    def first_documents(self) -> list[str]:
        """For each term, one document that has it."""
        terms, first = np.unique(self._terms.exact, return_index=True)
        usage = self._usage
        return [usage.documents[number] for number in usage.document[usage.sentence[first[terms != NOTHING]]]]
