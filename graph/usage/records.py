"""What `terms learn` and `frames learn` freeze in the model."""

import re
from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from graph.records.names import digest, name_in_id, new_concept_id

Kind = Literal["terms", "frames"]  # Also the names of their companions and of their jobs.
Slot = tuple[str, str]  # A verb, and "subject", "object" or a preposition.

_TITLES: dict[Kind, str] = {"terms": "Term cluster", "frames": "Noun class"}
_NAME = re.compile(rf"(?P<title>{'|'.join(_TITLES.values())}) [0-9a-f]{{12}}( part \d+)*")


def group_id(kind: Kind, content: Iterable[str]) -> str:
    """The id of the concept that a group stands for. It is the same whatever the order of `content`."""
    return new_concept_id(f"{_TITLES[kind]} {digest('|'.join(sorted(content)))[:12]}")


def kind_of(concept_id: str) -> Kind | None:
    named = _NAME.fullmatch(name_in_id(concept_id))
    return next((kind for kind, title in _TITLES.items() if named and named["title"] == title), None)


def is_about_a_group(ruling_key: str) -> bool:
    return any(map(kind_of, ruling_key.split("|")))


def part_id(whole: str, number: int) -> str:
    """Of a group that a curator split off."""
    return f"{whole}_part_{number}"


def restriction_key(concept_id: str, slot: Slot) -> str:
    return "|".join((concept_id, *slot))


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    term: str
    sense: str | None = None  # In the base. Without one, the term is a name that the writer resolves.
    part: str | None = None  # The id of a group of a lower level; `term` is then its name.

    @property
    def is_proper_name(self) -> bool:
        return self.part is None and self.term.istitle() and self.term[-1].islower()


class Link(Struct, frozen=True, array_like=True):
    """A [terms preposition terms] structure that ends in a cluster."""

    preposition: str
    pairs: tuple[tuple[str, str], ...]  # (the term before, the cluster's own term), as the documents have them.

    @property
    def terms(self) -> list[str]:
        return list(dict.fromkeys(term for term, _ in self.pairs))


class Group(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    members: tuple[Member, ...]
    confidence: float = 0.0
    parent: str | None = None  # The members' common hypernym in the base.
    level: int = 1
    slots: tuple[Slot, ...] = ()
    links: tuple[Link, ...] = ()

    def links_to(self, terms: Collection[str]) -> list[Link]:
        """Without the members that have left."""
        links = (Link(link.preposition, tuple(pair for pair in link.pairs if pair[1] in terms)) for link in self.links)
        return [link for link in links if link.pairs]


class Grouping(Struct, frozen=True, kw_only=True):
    method: str
    groups: tuple[Group, ...] = ()  # By level, and then the most confident first.
    lone: tuple[Group, ...] = ()  # For terms: those that are in no cluster, each as a group of one.
    # For frames: by verb and role, how often each noun was seen there, the most frequent first.
    attested: dict[str, dict[str, list[tuple[str, int]]]] = {}
