"""Collecting the judged pairs of a corpus, from a bounded and repeatable sample of its sentences."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from graph.records.documents import Document
from graph.records.names import lemma_key
from graph.records.relations import HYPERNYM, inverse
from learner.language.sentences import Sentence
from learner.statements.cues import cues_of
from learner.statements.entry import WORD
from learner.statements.matching import Elements, Sieve, WordingIndex
from learner.statements.occurrences import Analysed, Analyser
from learner.statements.stance import is_asserted
from learner.statements.supervision import CONFIRMED, FROM_BASE, Judge, Seeds, Verdict
from learner.statements.wordings import Joint, Wording
from learner.toolkit import Toolkit

# A base seldom has "the practice of buying" under practices, and often a thing in the class of its neighbour in a list.
_RELATIONAL_REACH, _CONFIRMED_REACH = 0.55, 1.8
_STEM = 5  # Letters, enough to find a seed's name in an inflected form.


class Observation(Struct, frozen=True, array_like=True, gc=False):
    """One pair of phrases in one joint, judged for one family of relations."""

    family: str
    wordings: Sequence[Wording]
    shape: str
    cues: tuple[str, ...]
    verdict: Verdict
    pair: tuple[str, str]
    sentence: int  # A hash.
    document: str

    @property
    def reach(self) -> float:
        """How likely the base is to have this is-a relation if it is true, as a multiple of the usual."""
        place = {HYPERNYM: "second", inverse(HYPERNYM): "first"}.get(self.family)
        if place is None:
            return 1
        return (_RELATIONAL_REACH if f"{place} of" in self.cues else 1) * (
            _CONFIRMED_REACH if CONFIRMED in self.cues else 1
        )


def _stems(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s")[:_STEM] for word in WORD.findall(text.lower()))


class _Mentions:
    """Whether a text has all the words of one of some names."""

    def __init__(self, names: Iterator[str]) -> None:
        self._by_stem = defaultdict(set)
        for stems in filter(None, map(_stems, names)):
            self._by_stem[max(sorted(stems), key=len)].add(stems)

    def found_in(self, analysed: Analysed, sentence: Sentence) -> bool:
        if not self._by_stem:
            return False
        present = _stems(f"{sentence.text} {analysed.entry.name if analysed.entry else ''}")
        return any(stems <= present for stem in present & self._by_stem.keys() for stems in self._by_stem[stem])


def _hash(sentence: Sentence) -> int:
    return zlib.crc32(sentence.text.encode())


def _drawn(sentence: Sentence, share: float) -> bool:
    return _hash(sentence) < share * 2**32


def observe(
    toolkit: Toolkit,
    documents: list[Document],
    seeds: Seeds,
    shares: tuple[float, float],
    promising: Sequence[Elements] | None,
) -> list[Observation]:
    """The first pass reads any wording. The second, given the `promising` ones, reads them alone in more sentences."""
    analyser = Analyser(toolkit, senses=1)
    judge = Judge(analyser.base, seeds)
    seeded = _Mentions(" ".join(pair) for pairs in seeds.pairs.values() for pair in pairs)
    half_seeded = _Mentions(
        name for family, pairs in seeds.pairs.items() if family not in FROM_BASE for pair in pairs for name in pair
    )
    sieve, index = Sieve(promising or (), analyser.words), WordingIndex(promising or ())

    def in_first_pass(analysed: Analysed, sentence: Sentence) -> bool:
        if analysed.defines(sentence) and analysed.entry and lemma_key(analysed.entry.name) in analyser.base.words:
            return _drawn(sentence, shares[1] * 4)
        if sentence.start in analysed.list_leads:  # Lists are rare and short, and are drawn whole.
            return _drawn(analysed.list_leads[sentence.start], shares[1])
        return _drawn(sentence, shares[0]) or seeded.found_in(analysed, sentence)

    def in_second_pass(analysed: Analysed, sentence: Sentence) -> bool:
        drawn = _drawn(sentence, shares[1]) or half_seeded.found_in(analysed, sentence)
        return drawn and sieve.passes(sentence.text) and not in_first_pass(analysed, sentence)

    found: list[Observation] = []
    for analysed in analyser.analyse(documents, in_first_pass if promising is None else in_second_pass):
        for joint in analyser.joints(
            analysed, None if promising is None else index.vocabulary, compounds=promising is None
        ):
            if promising is None or any(index.fitting(wording) for wording in joint.wordings):
                found += _observations(joint, analysed, judge)
    return found


def _observations(joint: Joint, analysed: Analysed, judge: Judge) -> Iterator[Observation]:
    phrases, sentence = analysed.phrases, joint.tree.sentence
    verdicts = list(judge.verdicts(joint, phrases))
    if verdicts and is_asserted(joint):
        ends = (phrases.phrase(node, exact=False) for node in (joint.first, joint.second))
        first, second = (lemma_key(phrase.terms[-1].lemma) if phrase else "" for phrase in ends)
        own = cues_of(joint, defining=analysed.defines(sentence))
        source = _hash(analysed.list_leads.get(sentence.start, sentence)), analysed.document.id
        for family, verdict in verdicts:
            cues = tuple(sorted(own | judge.cues(joint, phrases, family)))
            yield Observation(family, joint.wordings, joint.shape, cues, verdict, (first, second), *source)
