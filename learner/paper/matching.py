"""All the patterns as one automaton, with a bit for each element: the time is linear in the sentence's length."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import or_

from graph.records.documents import GAP
from learner.generalisation import WILDCARD, Elements
from learner.paper.mentions import POSSESSIVES, Entry, Mention, is_head
from learner.paper.tokens import NOUN, Tokens

_MODIFIERS = frozenset({"ADJ", "ADV", "NUM", NOUN})


class Matcher:
    """A pattern has one slot, and may match anywhere in a sentence."""

    def __init__(self, patterns: Sequence[Elements]) -> None:
        self._accepting: dict[Hashable, int] = defaultdict(int)  # By word, and by (word, class).
        self._pattern_at: dict[int, int] = {}  # By its slot's bit.
        self._first = self._last = self._slots = self._wild_before = self._wild_after = self._word_follows = 0
        bit = 1
        for index, pattern in enumerate(patterns):
            self._first |= bit
            for place, element in enumerate(pattern):
                if element == WILDCARD:
                    continue
                before, after = pattern[max(0, place - 1) : place], pattern[place + 1 : place + 2]
                self._wild_before |= bit if before == (WILDCARD,) else 0
                self._wild_after |= bit if after == (WILDCARD,) else 0
                if element.kind == "slot":
                    self._slots |= bit
                    self._pattern_at[bit.bit_length()] = index
                    self._word_follows |= bit if after and after != (WILDCARD,) else 0
                for text in element.words:
                    self._accepting[text] |= bit
                    self._accepting[text, element.tag] |= bit
                bit <<= 1
            self._last |= bit >> 1

    def _contexts(self, words: Sequence[str], symbols: Sequence[Hashable]) -> tuple[list[int], list[int]]:
        """At each boundary between tokens, the slots whose left context ends there, and whose right one begins."""
        accepting = [self._accepting.get(symbol, 0) for symbol in symbols]
        ready = self._first
        left = [ready & self._slots]
        for text, accepted in zip(words, accepting, strict=True):
            ready = self._first if text == GAP else (ready & accepted) << 1 | ready & self._wild_before | self._first
            left.append(ready & self._slots)
        ready = self._last
        right = [ready & self._slots]
        for text, accepted in zip(reversed(words), reversed(accepting), strict=True):
            ready = self._last if text == GAP else (ready & accepted) >> 1 | ready & self._wild_after | self._last
            right.append(ready & self._slots)
        return left, right[::-1]

    def may_match(self, tokens: Tokens) -> bool:
        """False only if no tagging of these words could match."""
        left, right = self._contexts(tokens.words, tokens.words)
        return any(begun & ending for begun, ending in zip(accumulate(left, or_), right[1:], strict=False))

    def matches(self, entry: Entry, tokens: Tokens, classes: Sequence[str]) -> Iterator[tuple[int, Mention]]:
        """Each pattern that matches, by its index, with its first target: the head of a noun phrase."""
        left, right = self._contexts(tokens.words, list(zip(tokens.words, classes, strict=True)))
        unmatched, begun = self._slots, 0
        for end in range(1, len(classes) + 1):
            begun |= left[end - 1]
            slots = unmatched & begun & right[end]
            if not is_head(tokens, classes, end):
                slots &= self._word_follows  # As in "the TARGET family".
            target = entry.mention(tokens, end, classes) if slots else None
            if target is None:
                continue
            slots &= reduce(or_, left[_phrase_start(tokens, classes, target.start) : target.start + 1])
            unmatched &= ~slots
            while slots:
                yield self._pattern_at[slots.bit_length()], target
                slots ^= 1 << slots.bit_length() - 1


def _phrase_start(tokens: Tokens, classes: Sequence[str], start: int) -> int:
    while start and (classes[start - 1] in _MODIFIERS or tokens.words[start - 1] in POSSESSIVES):
        start -= 1
    return start - 1 if start and classes[start - 1] == "DET" else start
