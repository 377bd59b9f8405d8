"""From a piece of evidence to the claim that it supports."""

from typing import NamedTuple

from graph.lexicon.curated import Lexicon
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, IS_A, Claim
from graph.transaction import Row
from graph.writer.meanings import Basis, Names

ROLES = ("subject", "object")


class End(NamedTuple):
    concept: str
    instance: bool


class Resolved(NamedTuple):
    relation: str | None = None
    aliased: bool = False  # A merge or a correction had a part in it, so undoing one must look at it again.


def keys_of(evidence: Row) -> list[str]:
    return [key for role in ROLES if (key := evidence.get(f"{role}_key"))]


def _known_end(concept_id: str, lexicon: Lexicon) -> End:
    record = lexicon.record(concept_id)
    return End(concept_id, record is not None and record.instance)


def _end(evidence: Row, role: str, names: Names, lexicon: Lexicon) -> End | None:
    key, sense = evidence.get(f"{role}_key"), evidence.get(f"{role}_concept")
    meaning = names.meaning(key, lexicon) if key else None
    if sense is not None and (meaning is None or meaning.basis < Basis.TITLE):
        return _known_end(sense, lexicon)
    if meaning is None or (meaning.basis == Basis.MENTION and not evidence.get(f"{role}_new")):
        return None
    return End(meaning.concept, meaning.instance)


def _claim(evidence: Row, subject: End, target: End, lexicon: Lexicon) -> Claim | None:
    """None for what no curator could accept."""
    relation_type = evidence["type"]
    if subject.concept == target.concept or (evidence.get("same_level") and subject.instance != target.instance):
        return None
    if relation_type in IS_A:
        if target.instance or subject.concept in lexicon.base.ancestors(target.concept):
            return None
        relation_type = INSTANCE_HYPERNYM if subject.instance else HYPERNYM
    return Claim(subject.concept, relation_type, target.concept).stored()


def resolve(evidence: Row, names: Names, lexicon: Lexicon) -> Resolved:
    if evidence.get("pattern") in lexicon.rulings("pattern"):
        return Resolved()
    subject, target = (_end(evidence, role, names, lexicon) for role in ROLES)
    if subject is None or target is None or (stated := _claim(evidence, subject, target, lexicon)) is None:
        return Resolved()
    claim: Claim | None = stated
    merges = lexicon.rulings("merge")
    if subject.concept in merges or target.concept in merges:
        subject, target = (
            _known_end(lexicon.canonical(end.concept), lexicon) if end.concept in merges else end
            for end in (subject, target)
        )
        claim = _claim(evidence, subject, target, lexicon)
    corrections = lexicon.rulings("correction")
    corrected = corrections.get(stated.id) or (corrections.get(claim.id) if claim else None)
    if corrected is not None:
        claim = lexicon.canonical_claim(Claim.parse(corrected))
    return Resolved(claim.id if claim and claim.subject != claim.object else None, claim != stated)
