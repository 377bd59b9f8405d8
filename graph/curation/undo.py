"""Undoing decisions, by one more decision each."""

from collections.abc import Sequence

from graph.curation.ledger import Ledger, Outcome
from graph.curation.relations import MAX_RELATIONS_PER_CALL
from graph.errors import BadInput, Conflict, LimitExceeded, NotFound
from graph.lexicon.curated import Lexicon
from graph.records.decisions import Decision, Effect
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, Claim
from graph.store import decision_from
from graph.transaction import Transaction

_DECISION = """
MATCH (d:Decision {number: row})
RETURN properties(d) AS decision, COLLECT { MATCH (u:Decision {undoes: row}) RETURN u.author }[0] AS undone_by
"""


def _is_used(lexicon: Lexicon, concept_id: str) -> bool:
    slots = (
        lexicon.rulings(slot).items() for slot in ("relation", "correction", "lemma", "definition", "name", "merge")
    )
    return any(concept_id in f"{key}|{value}".split("|") for items in slots for key, value in items)


def _has_stale_type(lexicon: Lexicon, concept_id: str) -> bool:
    """A ruling under the other is-a type would stop applying, and its claim would return to the queue."""
    record = lexicon.record(concept_id)
    stale = f"{concept_id}|{HYPERNYM if record and record.instance else INSTANCE_HYPERNYM}|"
    return any(relation_id.startswith(stale) for relation_id in lexicon.rulings("relation"))


def _revert(ledger: Ledger, decision: Decision) -> None:
    lexicon = ledger.lexicon
    effects: list[Effect] = [effect for effect in reversed(decision.effects) if not effect.lasting]
    for effect in effects:
        if lexicon.rulings(effect.slot).get(effect.key) != effect.after:
            raise Conflict(f"decision {decision.number} cannot be undone: a later one changed {effect.key!r}")
        if effect.slot == "merge" and effect.before is not None:
            alias, kept = lexicon.concept(effect.key), lexicon.concept(effect.before)
            if alias is None or kept is None or alias.id == kept.id or alias.instance != kept.instance:
                raise Conflict(f"decision {decision.number} cannot be undone: its concepts have changed since")
        ledger.set(effect.slot, effect.key, effect.before)
    for effect in effects:
        if effect.slot == "concept" and effect.before is None and _is_used(lexicon, effect.key):
            raise Conflict(
                f"decision {decision.number} cannot be undone: later ones rest on the concept {effect.key!r}"
            )
        if effect.slot == "concept" and effect.before is not None and _has_stale_type(lexicon, effect.key):
            raise Conflict(f"decision {decision.number} cannot be undone: later ones concern its concept's parents")
        if effect.slot == "lemma" and (concept := lexicon.concept(effect.key.partition("|")[0])) and not concept.lemmas:
            raise Conflict(f"decision {decision.number} cannot be undone: {concept.id!r} would be left with no lemma")
        if effect.slot == "relation" and effect.before is not None:
            ledger.pin_ends(Claim.parse(effect.key))


def undo(tx: Transaction, numbers: Sequence[int], *, author: str, note: str | None = None) -> Outcome:
    """All or none, the latest first. Undoing an undo does the thing again."""
    if len(numbers) > MAX_RELATIONS_PER_CALL:
        raise LimitExceeded(f"{len(numbers):,} decisions in one call; the limit is {MAX_RELATIONS_PER_CALL:,}")
    ledger = Ledger(tx, author, note)
    stored = {row["decision"]["number"]: row for row in tx.each(list(numbers), _DECISION)}
    for number in sorted(set(numbers), reverse=True):
        if number not in stored:
            raise NotFound(f"there is no decision {number}")
        if undone_by := stored[number]["undone_by"]:
            raise Conflict(f"decision {number} was already undone by {undone_by}")
        decision = decision_from(stored[number]["decision"])
        if decision.action == "follow_vocabulary":
            raise BadInput(f"decision {number} moved others to a new vocabulary; update the vocabulary to go back")
        _revert(ledger, decision)
        ledger.record("undo", decision.target, undoes=number)
    return ledger.commit()
