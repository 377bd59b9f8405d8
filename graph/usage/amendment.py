"""Replacing a companion of the model in force, in one write, by reading again only the documents that it cites."""

from collections.abc import Sequence

from graph.connection import Database
from graph.documents import document_from
from graph.lexicon.curated import Lexicon
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.project import Change, ProjectState
from graph.transaction import Transaction
from graph.usage.records import kind_of
from graph.writer.documents import Outdated, Reading, replace_findings
from graph.writer.generations import SAVE_MODEL, model_parameters

_DOCUMENTS = """
UNWIND $ids AS id MATCH (d:Document {id: id})-[:VERSION]->(v {hash: d.version})
RETURN v.text AS text, v.details AS details ORDER BY id
"""
_VERSIONS = "MATCH (d:Document {id: row}) RETURN d.id AS id, d.version AS version"
# The patterns are the same, and the evidence that stays is linked to their nodes.
_HAND_OVER_PATTERNS = """
MATCH (:Model {id: $new})-[:HAS_PATTERN]->(stale) DETACH DELETE stale
WITH count(*) AS dropped
MATCH (:Model {id: $old})-[has:HAS_PATTERN]->(p), (new:Model {id: $new})
SET p.model = $new, p.key = $new + ':' + p.id CREATE (new)-[:HAS_PATTERN]->(p) DELETE has
"""
_DROP_AMENDED_MODELS = "MATCH (m:Model) WHERE NOT m.id IN $kept AND NOT (m)-[:HAS_PATTERN]->() DETACH DELETE m"


def documents_with_ids(database: Database, ids: Sequence[str]) -> list[Document]:
    return [document_from(**row) for row in database.rows(_DOCUMENTS, ids=list(ids))]


def rulings_on_groups(lexicon: Lexicon) -> set[tuple[str, str]]:
    rulings = (ruling for slot in ("concept", "relation", "restriction") for ruling in lexicon.rulings(slot).items())
    return {(key, value) for key, value in rulings if any(map(kind_of, key.split("|")))}


def amend_model(
    tx: Transaction,
    model: Model,
    cited: Sequence[str],
    readings: Sequence[Reading],
    read_under: ProjectState,
    decided: Lexicon,
) -> None:
    """`model` differs from the one in force only in what it finds in `cited`. Of those, `readings` has the stored."""
    state, parameters = tx.state, model_parameters(model)
    model_id = parameters["model"]["id"]
    if state.model == model_id:
        return
    versions = {row["id"]: row["version"] for row in tx.each(list(cited), _VERSIONS)}
    same = (state.base, state.live) == (read_under.base, read_under.live)
    # A decision may have been made on a group that the new model no longer has.
    same = same and rulings_on_groups(tx.lexicon) == rulings_on_groups(decided)
    if not same or versions != {reading.id: reading.version for reading in readings}:
        raise Outdated("the project changed while the documents were being read")
    tx.run(SAVE_MODEL, model=parameters["model"], patterns=[])
    tx.run(_HAND_OVER_PATTERNS, old=state.model, new=model_id)
    # The one just replaced stays for now, for a process that read the state a moment ago.
    tx.run(_DROP_AMENDED_MODELS, kept=[model_id, state.model, state.previous_model or ""])
    tx.update_state(model=model_id)
    replace_findings(tx, list(versions), [state.generation], readings, state.generation)
    tx.announce(Change(model=model_id))
