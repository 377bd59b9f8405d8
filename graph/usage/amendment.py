"""Replacing a companion of the model in force, in one write, by reading again only the documents that it cites."""

from collections.abc import Sequence

import msgspec

from graph.connection import Database
from graph.documents import document_from
from graph.lexicon.curated import Lexicon
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.names import new_concept_id
from graph.records.project import Change, ProjectState
from graph.transaction import Row, Transaction
from graph.usage.records import is_about_a_group, kind_of
from graph.writer.documents import CREATE_NAMING, Outdated, Reading
from graph.writer.generations import SAVE_MODEL, model_parameters
from graph.writer.settlement import Settlement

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
_STORED_NAMINGS = """
MATCH (:Document {id: row})-[:NAMES]->(n) WHERE n.generation = $generation
RETURN elementId(n) AS node, properties(n) AS stored
"""
_STORED_EVIDENCE = """
MATCH (:Document {id: row.id})<-[:FOUND_IN]-(e) WHERE e.generation = $generation AND e.position >= row.own
RETURN elementId(e) AS node, properties(e) AS stored
"""
_DROP = "MATCH (n) WHERE elementId(n) = row DETACH DELETE n"
_SET_BY_THE_WRITER = ("generation", "relation", "aliased")


def documents_with_ids(database: Database, ids: Sequence[str]) -> list[Document]:
    return [document_from(**row) for row in database.rows(_DOCUMENTS, ids=list(ids))]


def rulings_on_groups(lexicon: Lexicon) -> set[tuple[str, str]]:
    rulings = (ruling for slot in ("concept", "relation", "restriction") for ruling in lexicon.rulings(slot).items())
    return {(key, value) for key, value in rulings if is_about_a_group(key)}


def _differences(stored: Sequence[Row], wanted: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """The stored nodes to drop, and the rows to add."""

    def content(row: Row) -> bytes:
        own = {name: value for name, value in row.items() if value is not None and name not in _SET_BY_THE_WRITER}
        return msgspec.json.encode(own, order="sorted")

    old, new = {content(found["stored"]): found for found in stored}, {content(row): row for row in wanted}
    return [old[key] for key in old if key not in new], [new[key] for key in new if key not in old]


def _write_differences(tx: Transaction, readings: Sequence[Reading]) -> None:
    """Most of what these documents give is the same as before, and writing it again would take minutes."""
    generation = tx.state.generation
    # The citations follow the method's own matches, which cannot have changed.
    cited = {
        reading.id: [row for row in reading.evidence if kind_of(new_concept_id(row.get("object_key", "")))]
        for reading in readings
    }
    tails = [{"id": reading.id, "own": len(reading.evidence) - len(cited[reading.id])} for reading in readings]
    old_evidence, evidence = _differences(
        tx.each(tails, _STORED_EVIDENCE, generation=generation), [row for rows in cited.values() for row in rows]
    )
    old_namings, namings = _differences(
        tx.each(list(cited), _STORED_NAMINGS, generation=generation), [row for one in readings for row in one.namings]
    )
    settlement = Settlement(tx, (row["key"] for row in (*(old["stored"] for old in old_namings), *namings)))
    settlement.rescore(old["stored"].get("relation") for old in old_evidence)
    tx.each([old["node"] for old in (*old_evidence, *old_namings)], _DROP)
    tx.each(namings, CREATE_NAMING, generation=generation)
    settlement.add_evidence(evidence, generation)
    settlement.finish()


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
    _write_differences(tx, readings)
    tx.announce(Change(model=model_id))
