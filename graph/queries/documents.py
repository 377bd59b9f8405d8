"""Documents, their versions, and the evidence found in them."""

from collections.abc import Sequence

from graph.documents import document_from
from graph.queries.reader import Listing, Reader
from graph.records.documents import Document
from graph.transaction import Row

EVIDENCE = "n {.*, found_in: [(n)-[:FOUND_IN]->(d) | properties(d)][0]}"
EVIDENCE_OF_RELATION = Listing(
    "MATCH (:Relation {id: key})-[:EVIDENCE]->(n) WHERE n.generation = $generation",
    "n.score DESC, n.document, n.position",
    EVIDENCE,
)
EVIDENCE_IN_DOCUMENT = Listing(
    "MATCH (:Document {id: key})<-[:FOUND_IN]-(n) WHERE n.generation = $generation AND n.relation IS NOT NULL",
    "n.start, n.position",
    EVIDENCE,
)
RELATIONS_IN_DOCUMENT = Listing(
    """
    MATCH (:Document {id: key})<-[:FOUND_IN]-({generation: $generation})<-[:EVIDENCE]-(r)
    WITH DISTINCT r MATCH (r)-[:SCORE]->(n) WHERE n.generation = $generation
    """,
    "n.confidence DESC, n.relation",
)
VERSIONS = Listing(
    "MATCH (d:Document {id: key})-[:VERSION]->(n)",
    "n.hash = d.version DESC, n.added DESC, n.hash",
    "n {.hash, .added}",
)

_MATCHING = "MATCH (d:Document) WHERE d.id > $after"
_IN_SOURCE = " AND d.source = $source"
_CONTAINING = " AND (toLower(d.title) CONTAINS $words OR toLower(d.id) CONTAINS $words)"


def documents_by_id(reader: Reader, ids: Sequence[str]) -> dict[str, Row]:
    return reader.by_key(ids, "MATCH (d:Document {id: key}) RETURN key, properties(d) AS value")


def contents(reader: Reader, versions: Sequence[tuple[str, str]]) -> dict[tuple[str, str], Document]:
    """By (document id, version)."""
    query = """
    UNWIND $keys AS key MATCH (:Document {id: key[0]})-[:VERSION]->(v {hash: key[1]})
    RETURN key, v.text AS text, v.details AS details
    """
    rows = reader.rows(query, keys=[list(key) for key in versions])
    return {(row["key"][0], row["key"][1]): document_from(row["text"], row["details"]) for row in rows}


def _matching(source: str | None, words: str | None) -> tuple[str, Row]:
    query = _MATCHING + (_IN_SOURCE if source is not None else "") + (_CONTAINING if words else "")
    return query, {"source": source, "words": (words or "").lower()}


def document_page(reader: Reader, source: str | None, words: str | None, after: str, limit: int) -> list[Row]:
    query, parameters = _matching(source, words)
    query += " WITH d ORDER BY d.id LIMIT $limit RETURN properties(d) AS document"
    return [row["document"] for row in reader.rows(query, **parameters, after=after, limit=limit)]


def document_count(reader: Reader, source: str | None, words: str | None) -> int:
    query, parameters = _matching(source, words)
    return int(reader.value(f"{query} RETURN count(d)", **parameters, after=""))


def sources(reader: Reader) -> list[Row]:
    query = "MATCH (d:Document) WHERE d.source >= '' RETURN d.source AS name, count(*) AS documents ORDER BY name"
    return reader.rows(query)
