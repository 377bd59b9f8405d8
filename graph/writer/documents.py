"""Adding, editing and removing documents, with exactly what rests on them."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graph.errors import Conflict, NotFound
from graph.records.documents import Document
from graph.records.project import Change, ProjectState
from graph.records.proposals import Extraction
from graph.transaction import Queries, Row, Transaction, now
from graph.writer.relations import Rescoring
from graph.writer.rows import evidence_rows, naming_rows
from graph.writer.settlement import Settlement

_VERSIONS = "MATCH (d:Document {id: row}) RETURN d.id AS id, d.version AS version, d.staged AS staged"
_OLD_KEYS = """
MATCH (:Document {id: row})-[:NAMES]->(n) WHERE n.generation IN $generations OR $generations IS NULL
RETURN DISTINCT n.key AS key
"""
_DROP_NAMINGS = """
MATCH (:Document {id: row})-[:NAMES]->(n) WHERE n.generation IN $generations OR $generations IS NULL DETACH DELETE n
"""
_DROP_EVIDENCE = """
MATCH (:Document {id: row})<-[:FOUND_IN]-(e) WHERE e.generation IN $generations OR $generations IS NULL
WITH e, e.relation AS relation DETACH DELETE e RETURN DISTINCT relation
"""
CREATE_NAMING = """
MATCH (d:Document {id: row.document}) CREATE (d)-[:NAMES]->(n:Naming) SET n = row, n.generation = $generation
"""
# Going back to an earlier text reuses its version.
_WRITE = """
MERGE (d:Document {id: row.id}) SET d += row.document, d.source = $source, d.staged = null, d.updated = $now
MERGE (d)-[:VERSION]->(v:Version {hash: row.document.version})
ON CREATE SET v.text = row.text, v.details = row.details
SET v.added = $now
"""
_RELABEL = "MATCH (d:Document {id: row.id}) SET d.source = $source, d.fingerprint = row.fingerprint"
_DELETE = "MATCH (d:Document {id: row}) CALL (d) { MATCH (d)-[:VERSION]->(v) DETACH DELETE v } DETACH DELETE d"
_MARK_STAGED = "MATCH (d:Document {id: row}) SET d.staged = $generation"


class Outdated(Conflict):
    """The model or the base changed while the documents were being read. Read them again."""


class Reading(Struct, frozen=True):
    """A document and what one model found in it, ready to be written."""

    id: str
    version: str
    properties: Row
    text: str
    details: str
    evidence: list[Row]
    namings: list[Row]


def prepare(document: Document, extraction: Extraction, *, fingerprint: str | None = None) -> Reading:
    """All the work that needs no lock. `fingerprint` is the hash of the raw form that the document was made from."""
    version = document.version
    properties = {"title": document.title, "kind": document.kind, "fingerprint": fingerprint}
    details = msgspec.json.encode(replace(document, text="")).decode()
    evidence, namings = evidence_rows(document, version, extraction), naming_rows(document, extraction)
    return Reading(document.id, version, {**properties, "version": version}, document.text, details, evidence, namings)


def replace_findings(
    tx: Transaction, old_ids: list[str], dropped: list[int] | None, readings: Sequence[Reading], generation: int
) -> Rescoring:
    """Drop what some generations (None: all) found in `old_ids`, and store `readings` in `generation`."""
    namings = [naming for reading in readings for naming in reading.namings]
    old_keys = tx.each(old_ids, _OLD_KEYS, generations=dropped)
    settlement = Settlement(tx, (row["key"] for row in (*old_keys, *namings)))
    settlement.rescore(row["relation"] for row in tx.each(old_ids, _DROP_EVIDENCE, generations=dropped))
    tx.each(old_ids, _DROP_NAMINGS, generations=dropped)
    tx.each(namings, CREATE_NAMING, generation=generation)
    settlement.add_evidence((row for reading in readings for row in reading.evidence), generation)
    return settlement.finish()


def _stored(tx: Transaction, ids: Sequence[str]) -> dict[str, Row]:
    return {row["id"]: row for row in tx.each(list(ids), _VERSIONS)}


def write_documents(tx: Transaction, readings: Sequence[Reading], source: str, read_under: ProjectState) -> Change:
    """Of two with one id, the later counts. An unchanged document only takes its new source."""
    if (read_under.base, read_under.model) != (tx.state.base, tx.state.model):
        raise Outdated("the model changed while the documents were being read")
    latest = {reading.id: reading for reading in readings}
    stored = {document_id: row["version"] for document_id, row in _stored(tx, list(latest)).items()}
    changed = [reading for reading in latest.values() if stored.get(reading.id) != reading.version]
    unchanged = (reading for reading in latest.values() if stored.get(reading.id) == reading.version)
    relabel(tx, {reading.id: reading.properties["fingerprint"] for reading in unchanged}, source)
    if not changed:
        return Change()
    rows = [{"id": new.id, "document": new.properties, "text": new.text, "details": new.details} for new in changed]
    tx.each(rows, _WRITE, source=source, now=now())
    updated = [reading.id for reading in changed if reading.id in stored]
    outcome = replace_findings(tx, updated, None, changed, tx.state.generation)
    added = [reading.id for reading in changed if reading.id not in stored]
    return tx.announce(
        Change(documents_added=added, documents_updated=updated, added=outcome.added, retracted=outcome.retracted)
    )


def relabel(tx: Queries, fingerprints: Mapping[str, str | None], source: str) -> None:
    """Give unchanged documents, by id, another source and fingerprint."""
    tx.each([{"id": key, "fingerprint": value} for key, value in fingerprints.items()], _RELABEL, source=source)


def remove_documents(tx: Transaction, ids: Sequence[str], *, missing_ok: bool = False) -> Change:
    present = sorted(_stored(tx, ids))
    missing = sorted(set(ids).difference(present))
    if missing and not missing_ok:
        raise NotFound(f"there is no document {', '.join(map(repr, missing[:5]))}; nothing was removed")
    if not present:
        return Change()
    outcome = replace_findings(tx, present, None, [], tx.state.generation)
    tx.each(present, _DELETE)
    return tx.announce(Change(documents_removed=present, added=outcome.added, retracted=outcome.retracted))


def stage_documents(tx: Transaction, readings: Sequence[Reading], generation: int) -> None:
    """Store what the next model found. A document that was edited meanwhile is left for the next pass."""
    if tx.state.building != generation:
        raise Conflict("another model is being built in place of this one")
    stored = _stored(tx, [reading.id for reading in readings])
    current = [
        reading
        for reading in readings
        if (row := stored.get(reading.id)) and row["version"] == reading.version and row["staged"] != generation
    ]
    replace_findings(tx, [], None, current, generation)
    tx.each([reading.id for reading in current], _MARK_STAGED, generation=generation)
