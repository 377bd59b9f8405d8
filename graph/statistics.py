"""How much of everything a project holds."""

from msgspec import Struct

from graph.records.relations import STATUSES
from graph.store import Store
from graph.writer.relations import queue_prefix

_COUNTS = """
RETURN COUNT { (:Document) } AS documents,
  COLLECT { MATCH (v:Vocabulary) RETURN v.concepts }[0] AS base_concepts,
  COUNT { (c:Concept WHERE c.id STARTS WITH 'new:' AND (c.pinned OR $generation IN c.generations)) } AS new_concepts,
  COUNT { (:Model {id: $model})-[:HAS_PATTERN]->() } AS patterns,
  COLLECT { MATCH (m:Model {id: $model}) RETURN m.method }[0] AS method,
  [prefix IN $prefixes | COUNT { (s:Score WHERE s.queue STARTS WITH prefix) }] AS relations
"""


class Statistics(Struct, frozen=True, kw_only=True):
    language: str
    base_concepts: int
    new_concepts: int
    documents: int
    model: str
    method: str
    patterns: int
    relations: dict[str, int]  # The learned ones, by status.
    decisions: int


def statistics(store: Store) -> Statistics:
    state = store.state()
    prefixes = [queue_prefix(state.generation, status) for status in STATUSES]
    counts = store.database.rows(_COUNTS, generation=state.generation, model=state.model, prefixes=prefixes)[0]
    counts["relations"] = dict(zip(STATUSES, counts["relations"], strict=True))
    return Statistics(language=state.language, model=state.model, decisions=state.decisions, **counts)
