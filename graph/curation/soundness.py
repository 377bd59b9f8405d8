"""What is wrong with a claim, in words that a curator can act on."""

from graph.lexicon.base import same_pos
from graph.lexicon.curated import Lexicon
from graph.lexicon.walks import chain
from graph.records.names import name_in_id
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, IS_A, OTHER_NAME, PART_WHOLE, Claim


def label_of(lexicon: Lexicon, concept_id: str) -> str:
    concept = lexicon.concept(concept_id)
    return repr(concept.label if concept else name_in_id(concept_id) or concept_id)


def describe(lexicon: Lexicon, claim: Claim) -> str:
    return f"{label_of(lexicon, claim.subject)} {claim.type} {label_of(lexicon, claim.object)}"


def _spelled(lexicon: Lexicon, path: list[str]) -> str:
    return " > ".join(label_of(lexicon, step) for step in path)


def _family(relation_type: str) -> frozenset[str]:
    """The types along which this one is transitive."""
    return next((family for family in (IS_A, PART_WHOLE) if relation_type in family), frozenset())


def cycle_through(lexicon: Lexicon, concept_id: str) -> str | None:
    path = chain(lexicon, concept_id, concept_id) or chain(lexicon, concept_id, concept_id, PART_WHOLE)
    return f"it would make a cycle: {_spelled(lexicon, path)}" if path else None


def objection(lexicon: Lexicon, claim: Claim) -> str | None:
    """Why a canonical claim may not be trusted, whether or not `lexicon` already has it. Its concepts are pinned."""
    if claim.subject == claim.object:
        return "a concept cannot be related to itself"
    subject, target = lexicon.concept(claim.subject), lexicon.concept(claim.object)
    if claim.type in IS_A and subject and target:
        # A concept from text is stored as a noun whatever its word was, so its part of speech proves nothing.
        if "text" not in (subject.origin, target.origin) and not same_pos(subject.pos, target.pos):
            return f"{subject.label!r} and {target.label!r} are different parts of speech"
        if target.instance:
            return f"{target.label!r} is an instance, so nothing can be a kind or an instance of it"
        if subject.instance != (claim.type == INSTANCE_HYPERNYM):
            is_what, fitting = ("an instance", INSTANCE_HYPERNYM) if subject.instance else ("a class", HYPERNYM)
            return f"{subject.label!r} is {is_what}, so the type must be {fitting}"
    if path := chain(lexicon, claim.object, claim.subject, _family(claim.type)):
        return f"it would make a cycle: {_spelled(lexicon, [claim.subject, *path])}"
    return None


def redundancy(lexicon: Lexicon, claim: Claim) -> str | None:
    """How the trusted edges already say this."""
    if claim.type != OTHER_NAME and (path := chain(lexicon, claim.subject, claim.object, _family(claim.type))):
        return f"it is redundant, since it follows from {_spelled(lexicon, path)}"
    return None
