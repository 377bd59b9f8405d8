"""Switching a pattern off and on."""

from graph.curation.ledger import Ledger, Outcome
from graph.errors import NotFound
from graph.transaction import Transaction


def set_pattern_enabled(
    tx: Transaction, pattern_id: str, *, enabled: bool, author: str, note: str | None = None
) -> Outcome:
    """A disabled pattern's matches support nothing, in this model and in any later one that learns it again."""
    ledger = Ledger(tx, author, note)
    disabled = pattern_id in ledger.lexicon.rulings("pattern")
    if not disabled and not tx.run("MATCH (p:Pattern {id: $id}) RETURN p.id LIMIT 1", id=pattern_id):
        raise NotFound(f"there is no pattern {pattern_id!r}")
    if disabled == enabled:
        ledger.set("pattern", pattern_id, None if enabled else "disabled")
        ledger.record("enable_pattern" if enabled else "disable_pattern", pattern_id)
    return ledger.commit()
