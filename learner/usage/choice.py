"""Choosing the most frequent terms, or the most frequent head nouns."""

import sys
from collections import Counter
from functools import cache

import numpy as np

from graph.errors import BadInput
from learner.language.words import WordLists
from learner.usage.background import Background
from learner.usage.contexts import Terms, head_of
from learner.usage.spellings import common_spellings
from learner.usage.table import Usage
from learner.usage.uses import NOTHING

MIN_USES = 2


def _most_frequent(
    usage: Usage, forms: list[str], top: int, background: Background, words: WordLists, least_uses: int = MIN_USES
) -> Terms:
    """`forms` has what each of the table's phrases counts as: nothing, if it is empty."""
    counts: Counter[str] = Counter()
    for form, uses in zip(forms, np.bincount(usage.phrase).tolist(), strict=True):
        counts[form] += uses
    del counts[""]
    spelling = common_spellings(counts, background, words)
    totals: Counter[str] = Counter()
    for form, uses in counts.items():
        totals[spelling[form]] += uses
    frequent = (term for term, uses in totals.items() if uses >= least_uses)
    names = sorted(frequent, key=lambda term: (-totals[term], term))[:top]
    if not names:
        raise BadInput(f"the documents have no noun that is used {MIN_USES} times: add more text")
    of_name = {name: number for number, name in enumerate(names)}
    numbers = {form: of_name[name] for form, name in spelling.items() if name in of_name}

    def ending(form: str) -> int:
        while form and form not in numbers:
            form = form.partition(" ")[2]
        return numbers.get(form, NOTHING)

    exact = np.array([numbers.get(form, NOTHING) for form in forms], dtype=np.int32)
    nearest = np.array([ending(form) for form in forms], dtype=np.int32)
    frequencies = np.array([totals[name] for name in names], dtype=np.int32)
    return Terms(names, frequencies, exact[usage.phrase], nearest[usage.phrase])


def choose_terms(usage: Usage, top: int, background: Background, words: WordLists) -> Terms:
    """A use of "severe pain" is one of "pain". "Small intestine" stays whole if the base has it."""

    @cache
    def only_describes(word: str) -> bool:
        lemmas = {word, *(lemma for lemma, _ in background.base.uninflected(word, "a"))}
        return word in words.determiner_classes or not lemmas.isdisjoint(words.passing_modifiers)

    def bare(phrase: str) -> str:
        first, _, rest = phrase.partition(" ")
        return (
            bare(rest) if len(rest) > 1 and only_describes(first.lower()) and not background.senses(phrase) else phrase
        )

    return _most_frequent(usage, [bare(phrase) for phrase in usage.phrases], top, background, words)


def choose_nouns(usage: Usage, background: Background, words: WordLists, least_uses: int = MIN_USES) -> Terms:
    heads = (head_of(phrase) for phrase in usage.phrases)
    forms = [head if len(head) > 1 and head[0].isalpha() else "" for head in heads]
    return _most_frequent(usage, forms, sys.maxsize, background, words, least_uses)
