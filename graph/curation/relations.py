"""Deciding, correcting, adding and suppressing relations."""

from collections.abc import Sequence
from typing import Literal

from graph.curation.concepts import checked_lemma, give_lemma, set_instance
from graph.curation.ledger import Ledger, Outcome
from graph.curation.soundness import describe, objection, redundancy
from graph.errors import BadInput, Conflict, LimitExceeded, NotFound, Unsound, WordgraftError
from graph.records.names import NAME_PREFIX, name_in_id, other_name_id
from graph.records.relations import INSTANCE_HYPERNYM, IS_A, OTHER_NAME, Claim, check_type, is_stored_direction
from graph.transaction import Row, Transaction

MAX_RELATIONS_PER_CALL = 20_000

Verdict = Literal["accepted", "rejected"]

_PROPOSED = """
MATCH (r:Relation {id: row})-[:SCORE]->(s {generation: $generation})
RETURN r.id AS id, s.confidence AS confidence,
  COLLECT { MATCH (d:Decision {target: row}) RETURN d {.author, .at} ORDER BY d.number DESC LIMIT 1 }[0] AS decided
"""


def _proposed(tx: Transaction, ids: Sequence[str]) -> dict[str, Row]:
    return {row["id"]: row for row in tx.each(list(ids), _PROPOSED, generation=tx.state.generation)}


def existing_claim(ledger: Ledger, relation_id: str, proposed: Row | None) -> Claim:
    """A learned relation or a trusted edge, in its stored direction."""
    claim = Claim.from_id(relation_id)
    if claim is not None and proposed is not None:
        return claim
    if claim is not None and (claim.type, claim.object) in ledger.lexicon.edges(claim.subject):
        return ledger.lexicon.canonical_claim(claim)
    raise NotFound(f"there is no relation {relation_id!r}; its evidence may have been retracted")


def _conflict(ledger: Ledger, claim: Claim, proposed: Row | None) -> Conflict:
    decided = proposed and proposed["decided"]
    by = f" by {decided['author']} at {decided['at']}" if decided else ""
    return Conflict(f"{describe(ledger.lexicon, claim)} is already {ledger.lexicon.status(claim)}{by}")


def rule(ledger: Ledger, claim: Claim, verdict: Verdict) -> None:
    ledger.pin_ends(claim)
    was_accepted = ledger.lexicon.status(claim) == "accepted"
    ledger.set("relation", claim.id, verdict)
    if claim.type == OTHER_NAME and verdict == "accepted":
        give_lemma(ledger, claim.subject, checked_lemma(name_in_id(claim.object)))
    elif claim.type == OTHER_NAME and was_accepted:
        ledger.set("lemma", f"{claim.subject}|{name_in_id(claim.object)}", None)


def _check_acceptable(ledger: Ledger, claim: Claim, *, allow_redundant: bool) -> None:
    ledger.pin_ends(claim)
    # Redundancy is judged by what was trusted before the call, so that the order of its ids does not matter.
    problem = objection(ledger.lexicon, claim) or (None if allow_redundant else redundancy(ledger.tx.lexicon, claim))
    if problem:
        raise Unsound(f"cannot accept {describe(ledger.lexicon, claim)}: {problem}")


def decide(
    tx: Transaction,
    ids: Sequence[str],
    verdict: Verdict,
    *,
    author: str,
    note: str | None = None,
    reverse: bool = False,
    allow_redundant: bool = False,
    skip_problems: bool = False,
) -> Outcome:
    """Accept or reject, all or none; with `skip_problems`, those that can be. Repeating one's own call does nothing."""
    ids = list(dict.fromkeys(ids))
    if len(ids) > MAX_RELATIONS_PER_CALL:
        raise LimitExceeded(f"{len(ids):,} relations in one call; the limit is {MAX_RELATIONS_PER_CALL:,}")
    ledger, proposed = Ledger(tx, author, note), _proposed(tx, ids)
    ledger.look_up(end for found in proposed for end in found.split("|")[::2])
    decided, skipped = [], {}
    for relation_id in ids:
        row = proposed.get(relation_id)
        try:
            claim = existing_claim(ledger, relation_id, row)
            status = ledger.lexicon.status(claim)
            if status == "known":
                raise BadInput(f"the base vocabulary already has or implies {describe(ledger.lexicon, claim)}")
            repeated = status == verdict and row and row["decided"] and row["decided"]["author"] == author
            if status != "candidate" and not (reverse or repeated):
                raise _conflict(ledger, claim, row)
            if status != verdict and verdict == "accepted":
                _check_acceptable(ledger, claim, allow_redundant=allow_redundant)
        except WordgraftError as problem:
            if not skip_problems:
                raise
            skipped[relation_id] = str(problem)
            continue
        if status != verdict:
            rule(ledger, claim, verdict)
            action: Literal["accept", "reject"] = "accept" if verdict == "accepted" else "reject"
            ledger.record(action, claim.id, confidence=row["confidence"] if row else None)
        decided.append(claim.id)
    return ledger.commit(relations=decided, skipped=skipped)


def _stated(ledger: Ledger, claim: Claim) -> Claim:
    """A claim as a curator gave it, checked and made canonical."""
    claim = ledger.lexicon.canonical_claim(claim._replace(type=check_type(claim.type)))
    if not is_stored_direction(check_type(claim.type)):
        raise BadInput(f"the inverse of {claim.type} has a name of its own: use that")
    if (claim.type == OTHER_NAME) != claim.object.startswith(NAME_PREFIX):
        raise BadInput(f"{OTHER_NAME} joins a concept to a bare name: add a lemma, or merge the two concepts")
    if claim.type == OTHER_NAME:
        claim = claim._replace(object=other_name_id(name_in_id(claim.object)))
    ledger.pin_ends(claim)
    return claim


def add_relation(
    tx: Transaction, claim: Claim, *, author: str, note: str | None = None, allow_redundant: bool = False
) -> Outcome:
    ledger = Ledger(tx, author, note)
    claim = _stated(ledger, claim)
    if ledger.lexicon.status(claim) in ("accepted", "rejected"):
        raise _conflict(ledger, claim, _proposed(tx, [claim.id]).get(claim.id))
    if (claim.type, claim.object) in ledger.lexicon.outgoing(claim.subject):
        raise BadInput(f"the base vocabulary already has {describe(ledger.lexicon, claim)}")
    _check_acceptable(ledger, claim, allow_redundant=allow_redundant)
    rule(ledger, claim, "accepted")
    ledger.record("add_relation", claim.id)
    return ledger.commit(relations=[claim.id])


def move_evidence(ledger: Ledger, old: Claim, new: Claim) -> None:
    """From now on, what would support `old` supports `new`."""
    lexicon = ledger.lexicon
    for source, target in list(lexicon.rulings("correction").items()):
        if lexicon.canonical_claim(Claim.parse(target)) == old:
            ledger.set("correction", source, None if source == new.id else new.id)
    ledger.set("correction", old.id, new.id)


def correct(
    tx: Transaction,
    relation_id: str,
    *,
    subject: str | None = None,
    relation_type: str | None = None,
    target: str | None = None,
    author: str,
    note: str | None = None,
    reverse: bool = False,
    allow_redundant: bool = False,
) -> Outcome:
    """Reject a relation, and accept in its place one that differs in type or sense and that takes over its evidence."""
    ledger, row = Ledger(tx, author, note), _proposed(tx, [relation_id]).get(relation_id)
    old = existing_claim(ledger, relation_id, row)
    if ledger.lexicon.status(old) in ("accepted", "rejected") and not reverse:
        raise _conflict(ledger, old, row)
    ledger.pin_ends(old)
    new = _stated(ledger, Claim(subject or old.subject, relation_type or old.type, target or old.object))
    if new == old:
        raise BadInput("the correction changes neither the type nor a sense")
    if new.type in IS_A:
        kind = ledger.pin(new.subject)
        fitting = new._replace(type=INSTANCE_HYPERNYM if kind.instance else "hypernym")
        if relation_type is None:
            new = fitting
        elif new != fitting and kind.origin != "base":
            set_instance(ledger, kind, instance=not kind.instance)
            if old.type in IS_A and old.subject == new.subject:
                old = old._replace(type=new.type)
    if new != old:
        rule(ledger, old, "rejected")
        move_evidence(ledger, old, new)
    status = ledger.lexicon.status(new)
    if status == "rejected" and not reverse:
        raise _conflict(ledger, new, _proposed(tx, [new.id]).get(new.id))
    if status in ("candidate", "rejected"):
        _check_acceptable(ledger, new, allow_redundant=allow_redundant)
        rule(ledger, new, "accepted")
    ledger.record("correct", relation_id, confidence=row["confidence"] if row else None)
    return ledger.commit(relations=[new.id])


def suppress(tx: Transaction, relation_id: str, *, author: str, note: str | None = None) -> Outcome:
    """Hide a wrong edge of the base from applications and exports."""
    ledger = Ledger(tx, author, note)
    claim = existing_claim(ledger, relation_id, None)
    if ledger.lexicon.status(claim) != "known":
        raise BadInput(f"{describe(ledger.lexicon, claim)} is not an edge of the base: undo or reject it")
    rule(ledger, claim, "rejected")
    ledger.record("suppress", claim.id)
    return ledger.commit(relations=[claim.id])
