"""What a verb takes, and whether a noun fits one of its slots."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from graph.records.names import lemma_key
from graph.usage.groups import Curated, Groups
from graph.usage.records import Slot

_FIRST_ROLES = {"subject": 0, "object": 1}


class FrameSlot(NamedTuple):
    role: str
    concepts: list[Curated]  # Its restrictions of selection, the one that covers most of its uses first.
    nouns: dict[str, int]  # Seen there, and how often.
    induced: list[str]  # Allowed by a concept, though never seen there.


class Fit(NamedTuple):
    uses: int
    concepts: list[Curated]  # The slot's concepts that the noun falls under.


class Frames:
    """Only memberships with one of `statuses` count."""

    def __init__(self, groups: Groups, statuses: Collection[str]) -> None:
        self.groups = groups
        self.attested = groups.grouping.attested
        self._nouns = {found.group.id: groups.terms(found, statuses) for found in groups.by_id.values()}
        self._filling: dict[Slot, list[Curated]] = defaultdict(list)
        self._roles = defaultdict(set, {verb: set(roles) for verb, roles in self.attested.items()})
        for found in groups.by_id.values():
            for verb, role in found.slots if self._nouns[found.group.id] else ():
                self._filling[verb, role].append(found)
                self._roles[verb].add(role)
        self.verbs = sorted(self._roles)

    def _forms(self, word: str, pos: str) -> list[str]:
        return [lemma_key(word), *(lemma_key(lemma) for lemma, _ in self.groups.lexicon.base.uninflected(word, pos))]

    def verb(self, word: str) -> str | None:
        """The verb of which this is a form, if it has a frame."""
        return next((form for form in self._forms(word, "v") if form in self._roles), None)

    def _seen(self, verb: str, role: str) -> dict[str, int]:
        return dict(self.attested.get(verb, {}).get(role, ()))

    def unseen(self, found: Curated, slot: Slot) -> list[str]:
        """The examples that the concept newly covers in one of its slots."""
        seen = set(map(lemma_key, self._seen(*slot)))
        return [noun for noun in self._nouns[found.group.id] if lemma_key(noun) not in seen]

    def slot(self, verb: str, role: str) -> FrameSlot:
        seen = self._seen(verb, role)

        def order(found: Curated) -> tuple[int, str]:
            return -sum(seen.get(noun, 0) for noun in self._nouns[found.group.id]), found.group.id

        concepts = sorted(self._filling.get((verb, role), ()), key=order)
        induced = sorted({noun for found in concepts for noun in self.unseen(found, (verb, role))})
        return FrameSlot(role, concepts, seen, induced)

    def slots(self, verb: str) -> list[FrameSlot]:
        slots = [self.slot(verb, role) for role in self._roles.get(verb, ())]
        return sorted(slots, key=lambda slot: (_FIRST_ROLES.get(slot.role, 2), -sum(slot.nouns.values()), slot.role))

    def fit(self, verb: str, role: str, phrase: str) -> Fit:
        """By the phrase's head noun, or by a trusted concept of the whole phrase that lies under one of the slot's."""
        slot, lexicon = self.slot(self.verb(verb) or verb, lemma_key(role)), self.groups.lexicon
        forms = set(self._forms(lemma_key(phrase).rpartition(" ")[2], "n"))
        above = {ancestor for sense in lexicon.lookup(phrase, "n") for ancestor in lexicon.ancestors(sense.id)}
        concepts = [
            found
            for found in slot.concepts
            if lexicon.canonical(found.group.id) in above
            or not forms.isdisjoint(map(lemma_key, self._nouns[found.group.id]))
        ]
        return Fit(sum(uses for noun, uses in slot.nouns.items() if lemma_key(noun) in forms), concepts)


@lru_cache(maxsize=2)
def frames_of(groups: Groups, statuses: tuple[str, ...]) -> Frames:
    return Frames(groups, statuses)
