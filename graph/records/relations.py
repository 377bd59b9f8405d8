"""Relation types, their inverses, and the claim that two concepts stand in one."""

import re
from typing import Literal, NamedTuple, get_args

from graph.errors import BadInput

Status = Literal["known", "candidate", "accepted", "rejected"]
STATUSES: tuple[Status, ...] = get_args(Status)

HYPERNYM = "hypernym"
INSTANCE_HYPERNYM = "instance_hypernym"
OTHER_NAME = "other_name"
IS_A = frozenset({HYPERNYM, INSTANCE_HYPERNYM})
PART_WHOLE = frozenset({"holo_part", "holo_member", "holo_substance"})

# Of each pair only the first is stored. Global WordNet Association names.
_STORED_AND_INVERSE = {
    HYPERNYM: "hyponym",
    INSTANCE_HYPERNYM: "instance_hyponym",
    "holonym": "meronym",
    "holo_part": "mero_part",
    "holo_member": "mero_member",
    "holo_substance": "mero_substance",
    "holo_location": "mero_location",
    "holo_portion": "mero_portion",
    "entails": "is_entailed_by",
    "causes": "is_caused_by",
    "exemplifies": "is_exemplified_by",
    "domain_topic": "has_domain_topic",
    "domain_region": "has_domain_region",
}
_STORED = {inverse: stored for stored, inverse in _STORED_AND_INVERSE.items()}
SYMMETRIC = frozenset({"antonym", "similar", "attribute", "derivation", "related", "eq_synonym"})
_INVERSE_PREFIX = "inverse_"
_TYPE_NAME = re.compile(r"[a-z][a-z0-9_]{0,59}")
# The graph's own edges. A relation's mirror edge is its type in capitals, and must not be taken for one of them.
_RESERVED = frozenset({"candidate", "subject", "object", "evidence", "score", "sense", "found_in", "matched", "version",
                       "decided", "names", "has_pattern"})  # fmt: skip


def inverse(relation_type: str) -> str:
    """The type as read from the other end. A type with no name for that is `inverse_<type>`."""
    if relation_type in SYMMETRIC:
        return relation_type
    if relation_type.startswith(_INVERSE_PREFIX):
        return relation_type.removeprefix(_INVERSE_PREFIX)
    return _STORED_AND_INVERSE.get(relation_type) or _STORED.get(relation_type) or _INVERSE_PREFIX + relation_type


def is_stored_direction(relation_type: str) -> bool:
    return relation_type not in _STORED and not relation_type.startswith(_INVERSE_PREFIX)


def check_type(relation_type: str) -> str:
    if not _TYPE_NAME.fullmatch(relation_type):
        raise BadInput(f"{relation_type!r} is not a relation type: use up to 60 small letters, digits and underscores")
    if relation_type in _RESERVED:
        raise BadInput(f"{relation_type!r} is a name that the graph uses itself: choose another relation type")
    return relation_type


class Claim(NamedTuple):
    """Two concept ids and the type that joins them."""

    subject: str
    type: str
    object: str

    @property
    def id(self) -> str:
        """Readable and reversible: no concept id holds a bar."""
        return "|".join(self)

    @classmethod
    def from_id(cls, relation_id: str) -> "Claim | None":
        parts = relation_id.split("|")
        return cls(*parts) if len(parts) == 3 else None

    @classmethod
    def parse(cls, relation_id: str) -> "Claim":
        """For an id from the graph. One from a user goes through `from_id`."""
        return cls(*relation_id.split("|"))

    def reversed(self) -> "Claim":
        return Claim(self.object, inverse(self.type), self.subject)

    def stored(self) -> "Claim":
        """The one direction in which this claim is kept."""
        backwards = self.object < self.subject if self.type in SYMMETRIC else not is_stored_direction(self.type)
        return self.reversed() if backwards else self
