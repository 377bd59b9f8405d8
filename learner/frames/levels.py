"""Building the concepts bottom-up and breadth-first: a level at a time, each from pairs of what lies below."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace
from scipy.sparse import csr_array

from graph.usage.groups import TRUSTED, Curated
from graph.usage.records import Group, Grouping, Member, group_id
from learner.frames.classes import MIN_COMMON_NOUNS, NounClass, matrix_of, overlaps
from learner.frames.merging import Cautious, Merging, Union
from learner.language.words import word_lists
from learner.toolkit import Toolkit
from learner.usage.background import Background
from learner.usage.choice import choose_nouns
from learner.usage.continuity import continued
from learner.usage.naming import Namer
from learner.usage.profiles import profile
from learner.usage.table import Usage, numbering

MAX_LEVELS = 6
CONCEPTS_PER_LEVEL = 300  # The best: a curator has to read them.
_CONCEPTS_PER_CLASS = 2  # In one level. More than one makes the concepts a DAG.
_PAIRS_PER_CLASS = 6
_CLASSES_AT_ONCE = 500
_LEAST_SLOT_USES = 2
# They take any noun, or their participles are really prepositions: "according to", "following".
_LIGHT_VERBS = {
    "en": frozenset(
        {"be", "have", "do", "get", "make", "become", "remain", "seem", "appear", "include", "involve", "accord",
         "follow", "regard", "concern", "compare", "base", "relate", "consist", "represent", "exist", "continue"}
    ),
    "de": frozenset({"sein", "haben", "werden", "machen", "geben", "bleiben"}),
}  # fmt: skip


@dataclass
class _Proposal:
    confidence: float
    slots: dict[int, None] = field(default_factory=dict)
    parts: dict[str, NounClass] = field(default_factory=dict)


def _rows(matrix: csr_array) -> Iterator[tuple[int, dict[int, float]]]:
    for row in np.flatnonzero(np.diff(matrix.indptr)).tolist():
        cells = slice(matrix.indptr[row], matrix.indptr[row + 1])
        pairs = zip(matrix.indices[cells].tolist(), matrix.data[cells].tolist(), strict=True)
        yield row, {column: value for column, value in sorted(pairs) if value}


class FrameLearning:
    def __init__(self, toolkit: Toolkit, background: Background, usage: Usage, top: int) -> None:
        self._usage, self._words = usage, word_lists(toolkit.paths.language)
        self._language = toolkit.paths.language.split("-")[0].lower()
        self.nouns = choose_nouns(usage, background, self._words)
        self.terms = self.nouns.first(top)
        self._profiles = profile(toolkit, background, usage, self.terms)
        self._namer = Namer(self.terms, self._profiles, toolkit.base)
        self._numbers = {name.casefold(): number for number, name in enumerate(self.terms.names)}
        self._slots = {slot: number for number, slot in enumerate(usage.slots)}
        self._counts = usage.slot_counts(self.nouns.exact, len(self.nouns.names)).T.tocsr()

    def _merging(self, method: str) -> Merging:
        """Empty nouns and light verbs are in the frames, but say too little to make concepts."""
        usage, words = self._usage, self._words
        light = _LIGHT_VERBS.get(self._language, ())
        full = np.array([name.lower() not in words.vague_nouns for name in self.terms.names])
        weighty = np.array([verb not in light for verb, _ in usage.slots], dtype=bool)
        counts = csr_array(self._counts[:, : len(full)].multiply(full[None]).multiply(weighty[:, None]))
        counts.eliminate_zeros()
        if method == "paper":
            return Union(counts)
        verbs: dict[str, int] = numbering()
        verb_of = np.array([verbs[verb] for verb, _ in usage.slots], dtype=np.int32)
        uses = np.bincount(usage.slot, minlength=len(usage.slots))
        return Cautious(counts, self._profiles, uses / np.bincount(verb_of, uses)[verb_of])

    def _pairs(self, classes: list[NounClass], newest: int, least: float) -> list[tuple[float, int, int]]:
        """Each class from `newest` on, with its best matches before it. The more common nouns, the surer an overlap."""
        matrix = matrix_of(classes, len(self.terms.names))
        found: list[tuple[float, int, int]] = []
        for first in range(newest, len(classes), _CLASSES_AT_ONCE):
            left, right, common, overlap = overlaps(matrix[first : first + _CLASSES_AT_ONCE], matrix)
            sure = overlap * common / (common + 3)
            kept = np.flatnonzero((right < left + first) & (overlap >= least))
            kept = kept[np.lexsort((right[kept], -sure[kept], left[kept]))]
            kept = kept[np.arange(len(kept)) - np.searchsorted(left[kept], left[kept]) < _PAIRS_PER_CLASS]
            found += zip(sure[kept].tolist(), (left[kept] + first).tolist(), right[kept].tolist(), strict=True)
        return sorted(found, key=lambda pair: (-pair[0], *pair[1:]))

    def _proposals(self, merging: Merging, classes: list[NounClass], newest: int) -> dict[tuple[int, ...], _Proposal]:
        """By their nouns: merges that give the same nouns are one concept."""
        proposals: dict[tuple[int, ...], _Proposal] = {}
        made: dict[int, set[tuple[int, ...]]] = defaultdict(set)
        for confidence, *pair in self._pairs(classes, newest, merging.least_overlap):
            one, other = (classes[at] for at in pair)
            if not one.could_join(other):
                continue
            nouns = tuple(merging.merge(one, other))
            if len(nouns) >= MIN_COMMON_NOUNS and all(len(made[at] | {nouns}) <= _CONCEPTS_PER_CLASS for at in pair):
                for at in pair:
                    made[at].add(nouns)
                proposal = proposals.setdefault(nouns, _Proposal(round(confidence, 4)))
                proposal.slots.update(dict.fromkeys((*other.slots, *one.slots)))
                proposal.parts.update({part.id: part for part in (other, one) if part.id})
            if len(proposals) == CONCEPTS_PER_LEVEL:
                break
        return proposals

    def _group(self, nouns: Sequence[int], proposal: _Proposal, level: int, below: dict[str, Group]) -> Group:
        named = self._namer.name(nouns)
        inherited = {noun for part in proposal.parts.values() for noun in part.weights}
        own = [member for noun, member in zip(nouns, named.members, strict=True) if noun not in inherited]
        members = (*(Member(below[part].name, part=part) for part in proposal.parts), *own)
        slots = tuple(self._usage.slots[slot] for slot in proposal.slots)
        content = [*(member.part or member.term.casefold() for member in members), *map(" ".join, slots)]
        group = Group(id=group_id("frames", content), name=named.name, members=members, parent=named.parent)
        return replace(group, confidence=proposal.confidence, level=level, slots=slots)

    def _class_of(
        self, group: Group, decided: Curated | None, usable: dict[str, NounClass], weights: csr_array, unattended: bool
    ) -> NounClass | None:
        """As a curator left it. Unless the run is unattended, only what was accepted may be built on."""
        members, slots = list(group.members), list(group.slots)
        if decided and unattended:
            members, slots = [one for one in members if one not in decided.members(["rejected"])], decided.slots
        elif not unattended:
            members, slots = (decided.members(TRUSTED), decided.slots) if decided else ([], [])
        nouns = {noun for one in members if one.part in usable for noun in usable[one.part].weights}
        nouns.update(
            self._numbers[term] for one in members if not one.part and (term := one.term.casefold()) in self._numbers
        )
        numbers = [self._slots[slot] for slot in slots if slot in self._slots]
        if len(nouns) < MIN_COMMON_NOUNS or not numbers:
            return None
        summed = weights[numbers].sum(axis=0)
        barred = frozenset(self._slots[slot] for slot in group.slots if slot not in slots and slot in self._slots)
        barred = barred.union(*(usable[one.part].barred for one in members if one.part in usable))
        weighed = {noun: float(summed[noun]) or 1.0 for noun in sorted(nouns)}
        return NounClass(weighed, tuple(numbers), group.id, barred)

    def _attested(self) -> dict[str, dict[str, list[tuple[str, int]]]]:
        attested: dict[str, dict[str, list[tuple[str, int]]]] = defaultdict(dict)
        for slot, nouns in _rows(self._counts):
            if sum(nouns.values()) >= _LEAST_SLOT_USES:
                verb, role = self._usage.slots[slot]
                ranked = sorted(nouns.items(), key=lambda pair: -pair[1])
                attested[verb][role] = [(self.nouns.names[noun], int(uses)) for noun, uses in ranked]
        return dict(attested)

    def grouping(self, method: str, decided: Sequence[Curated] = (), *, unattended: bool = False) -> Grouping:
        merging = self._merging(method)
        classes = [
            NounClass(nouns, (slot,)) for slot, nouns in _rows(merging.weights) if len(nouns) >= MIN_COMMON_NOUNS
        ]
        by_id = {one.group.id: one for one in decided}
        groups: dict[str, Group] = {}
        usable: dict[str, NounClass] = {}
        newest = 0
        for level in range(1, MAX_LEVELS + 1):
            proposals = self._proposals(merging, classes, newest).items()
            fresh = [self._group(nouns, proposal, level, groups) for nouns, proposal in proposals]
            newest = len(classes)
            for group in continued(fresh, [one for one in decided if one.group.level == level], exclusive=False):
                groups[group.id] = group
                if made := self._class_of(group, by_id.get(group.id), usable, merging.weights, unattended):
                    usable[group.id] = made
                    classes.append(made)
        return Grouping(method=method, groups=tuple(groups.values()), attested=self._attested())
