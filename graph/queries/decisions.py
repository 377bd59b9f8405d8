"""The decision log, and what it tells about the model."""

from collections.abc import Sequence
from typing import NamedTuple

from graph.queries.reader import Listing, Reader
from graph.records.decisions import Decision
from graph.records.relations import Claim
from graph.store import decision_from
from graph.transaction import Row

BANDS = 10

ABOUT_RELATION = Listing("MATCH (n:Decision {target: key})", "n.number DESC")
ABOUT_CONCEPT = Listing(
    "MATCH (n:Decision) WHERE n.target >= '' AND '|' + n.target + '|' CONTAINS '|' + key + '|'", "n.number DESC"
)

_MATCHING = """
MATCH (d:Decision) WHERE d.number < $before AND ($author IS NULL OR d.author = $author)
  AND ($action IS NULL OR d.action = $action) AND ($batch IS NULL OR d.batch = $batch)
"""
# Each relation counts once, with its present status and the confidence that its curator last saw.
_PRECISION = f"""
MATCH (d:Decision) WHERE d.confidence IS NOT NULL
WITH d.target AS id, max([d.number, d.confidence])[1] AS confidence
MATCH (r:Relation {{id: id}}) WHERE r.status IN ['accepted', 'rejected'] AND ($type IS NULL OR r.type = $type)
RETURN toInteger(floor(confidence * {BANDS} + 1e-9)) AS band, r.status AS status, count(*) AS count
"""


def decisions_by_number(reader: Reader, numbers: Sequence[int]) -> dict[int, Decision]:
    found = reader.by_key(numbers, "MATCH (d:Decision {number: key}) RETURN key, properties(d) AS value")
    return {number: decision_from(node) for number, node in found.items()}


def undone_by(reader: Reader, numbers: Sequence[int]) -> dict[int, int]:
    return reader.by_key(numbers, "MATCH (d:Decision {undoes: key}) RETURN key, d.number AS value")


def decision_page(reader: Reader, wanted: Row, before: int | None, limit: int) -> list[Decision]:
    """The newest first. `wanted` has an author, an action and a batch, each of which may be None."""
    query = f"{_MATCHING} WITH d ORDER BY d.number DESC LIMIT $limit RETURN properties(d) AS decision"
    rows = reader.rows(query, **wanted, before=reader.state.decisions + 1 if before is None else before, limit=limit)
    return [decision_from(row["decision"]) for row in rows]


def decision_count(reader: Reader, wanted: Row) -> int:
    return int(reader.value(f"{_MATCHING} RETURN count(d)", **wanted, before=reader.state.decisions + 1))


class Band(NamedTuple):
    low: float
    high: float
    accepted: int
    rejected: int


def precision_by_confidence(reader: Reader, relation_type: str | None) -> list[Band]:
    stored = relation_type and Claim("", relation_type, "").stored().type
    tally = {status: [0] * BANDS for status in ("accepted", "rejected")}
    for row in reader.rows(_PRECISION, type=stored):
        tally[row["status"]][min(row["band"], BANDS - 1)] += row["count"]
    return [Band(at / BANDS, (at + 1) / BANDS, tally["accepted"][at], tally["rejected"][at]) for at in range(BANDS)]
