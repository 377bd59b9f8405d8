"""Models, and switching from one model's reading of the documents to another's in one step."""

from typing import Any

import msgspec

from graph.errors import Conflict
from graph.records.models import Model
from graph.records.project import Change
from graph.records.relations import Claim
from graph.store import Store
from graph.transaction import Transaction, now
from graph.writer.documents import replace_findings
from graph.writer.settlement import Settlement

SAVE_MODEL = """
MERGE (m:Model {id: $model.id}) ON CREATE SET m += $model
WITH m UNWIND $patterns AS pattern
MERGE (p:Pattern {key: pattern.key}) ON CREATE SET p += pattern MERGE (p)<-[:HAS_PATTERN]-(m)
"""
_UNSTAGED = "MATCH (d:Document) WHERE coalesce(d.staged, 0) <> $generation RETURN d.id LIMIT 1"
_NEXT_DOCUMENTS = "MATCH (d:Document) WHERE d.id > $after RETURN d.id AS id ORDER BY id LIMIT $limit"
_OUTDATED_SCORES = """
MATCH (s:Score) WHERE s.queue > $after AND NOT s.generation IN $live
RETURN s.queue AS queue, s.relation AS relation ORDER BY queue LIMIT $limit
"""
_DROP_OTHER_MODELS = """
MATCH (m:Model) WHERE NOT m.id IN $kept CALL (m) { MATCH (m)-[:HAS_PATTERN]->(p) DETACH DELETE p } DETACH DELETE m
"""
_DOCUMENTS_PER_SWEEP = 250
_SCORES_PER_SWEEP = 5000


def model_parameters(model: Model) -> dict[str, Any]:
    """For `SAVE_MODEL`."""
    model_id = model.content_id()
    patterns = [
        {
            "key": f"{model_id}:{pattern.id}",
            "id": pattern.id,
            "model": model_id,
            **{name: getattr(pattern, name) for name in ("relation", "text", "kind", "support", "precision")},
            "merged_from": list(pattern.merged_from),
        }
        for pattern in model.patterns
    ]
    node = {"id": model_id, "method": model.method, "content": model.to_json().decode(), "created": now()}
    node["calibration"] = msgspec.json.encode(model.calibration).decode()
    return {"model": node, "patterns": patterns}


def begin_generation(tx: Transaction, model: Model) -> int:
    """Start building beside the active generation, or go on with an interrupted build of the same model."""
    parameters = model_parameters(model)
    model_id = parameters["model"]["id"]
    if tx.state.building is not None and tx.state.building_model == model_id:
        return tx.state.building
    tx.run(SAVE_MODEL, **parameters)
    generation = tx.state.last_generation + 1
    swept = tx.state.swept and tx.state.building is None
    tx.update_state(building=generation, building_model=model_id, last_generation=generation, swept=swept)
    # Decided relations are in every generation, with evidence or without.
    settlement = Settlement(tx)
    decided = (Claim.parse(relation_id) for relation_id in tx.lexicon.rulings("relation"))
    settlement.rescore(tx.lexicon.canonical_claim(claim).id for claim in decided)
    settlement.finish()
    return generation


def abandon_generation(tx: Transaction) -> None:
    if tx.state.building is not None:
        tx.update_state(building=None, building_model=None, swept=False)


def activate_generation(tx: Transaction, generation: int) -> bool:
    """Switch, unless a document has yet to be read by the new model."""
    state = tx.state
    if state.generation == generation:
        return True
    if state.building != generation:
        raise Conflict("another model is being built in place of this one")
    if tx.run(_UNSTAGED, generation=generation):
        return False
    previous = state.previous_model if state.building_model == state.model else state.model
    tx.update_state(
        generation=generation,
        model=state.building_model,
        previous_model=previous,
        building=None,
        building_model=None,
        swept=False,
    )
    tx.announce(Change(model=tx.state.model))
    return True


def _sweep_documents(tx: Transaction, after: str) -> str | None:
    ids = [row["id"] for row in tx.run(_NEXT_DOCUMENTS, after=after, limit=_DOCUMENTS_PER_SWEEP)]
    outdated = [number for number in range(1, tx.state.last_generation + 1) if number not in tx.state.live]
    replace_findings(tx, ids, outdated, [], tx.state.generation)
    return ids[-1] if ids else None


def _sweep_scores(tx: Transaction, after: str) -> str | None:
    rows = tx.run(_OUTDATED_SCORES, after=after, live=list(tx.state.live), limit=_SCORES_PER_SWEEP)
    settlement = Settlement(tx)
    settlement.rescore(row["relation"] for row in rows)
    settlement.finish()
    return rows[-1]["queue"] if rows else None


def sweep(store: Store) -> None:
    """Delete, in short transactions, what no query can see any more."""
    began = store.state()
    if began.swept:
        return
    for step in (_sweep_documents, _sweep_scores):
        after: str | None = ""
        while after is not None:
            after = store.write(lambda tx, step=step, after=after: step(tx, after))  # type: ignore[misc]

    def finish(tx: Transaction) -> None:
        if tx.state.live == began.live:  # Otherwise more has become outdated, and its maker will sweep.
            tx.run(_DROP_OTHER_MODELS, kept=[*tx.state.live.values(), tx.state.previous_model or ""])
            tx.update_state(swept=True)

    store.write(finish)
