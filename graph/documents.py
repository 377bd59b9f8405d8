"""Reading stored documents."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from graph.connection import Database
from graph.records.documents import Document
from graph.transaction import Row

_CONTENT = "MATCH (d)-[:VERSION]->(v {hash: d.version}) RETURN v.text AS text, v.details AS details ORDER BY d.id"
_PAGE = f"""
MATCH (d:Document) WHERE d.id > $after AND ($generation IS NULL OR coalesce(d.staged, 0) <> $generation)
WITH d ORDER BY d.id LIMIT $limit {_CONTENT}
"""
_LABELS = """
UNWIND $ids AS id MATCH (d:Document {id: id})
RETURN id, d.version AS version, d.fingerprint AS fingerprint, d.source AS source
"""
_DOCUMENTS_PER_PAGE = 200


def document_from(text: str, details: str) -> Document:
    """From a Version node's properties."""
    return replace(msgspec.json.decode(details, type=Document), text=text)


def stored_documents(database: Database, *, missing_from: int | None = None) -> Iterator[Document]:
    """By id: all, or those that a generation under construction lacks."""
    after = ""
    while rows := database.rows(_PAGE, after=after, generation=missing_from, limit=_DOCUMENTS_PER_PAGE):
        for row in rows:
            document = document_from(**row)
            after = document.id
            yield document


def count_documents(database: Database) -> int:
    return int(database.rows("MATCH (d:Document) RETURN count(d) AS count")[0]["count"])


def labels_of(database: Database, ids: Sequence[str]) -> dict[str, Row]:
    """The version, fingerprint and source of those that are stored."""
    return {row["id"]: row for row in database.rows(_LABELS, ids=list(ids))}


def ids_in_source(database: Database, source: str) -> Iterator[str]:
    for record in database.stream("MATCH (d:Document {source: $source}) RETURN d.id AS id", source=source):
        yield record["id"]
