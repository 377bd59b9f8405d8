"""The review queue: ranges of the index on `Score.queue`, filtered on the key itself wherever it can tell."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from graph.errors import BadInput
from graph.lexicon.paths import descendants
from graph.queries.concepts import RECORD
from graph.queries.reader import Reader
from graph.records.names import NAME_PREFIX, NEW_PREFIX
from graph.records.relations import SYMMETRIC, Claim, Status, is_stored_direction
from graph.records.vocabulary import Concept
from graph.transaction import Row
from graph.writer.relations import queue_key, queue_prefix

# A concept with more relations than this is never expanded: the index reaches a page of them sooner.
HUB_DEGREE = 2000
# Likewise, the relations of a source with fewer documents than this are reached sooner from those documents.
LARGE_SOURCE = 3000
_RANK_DIGITS = 5
_RANKS = 10_000

# A key is generation|status|rank|subject|type|object.
_SUBJECT, _TYPE, _OBJECT = (f"split(s.queue, '|')[{place}]" for place in (3, 4, 5))
_RANK = f"substring(s.queue, $id_start - {_RANK_DIGITS + 1}, {_RANK_DIGITS})"
_RANGE = "MATCH (s:Score) USING INDEX s:Score(queue) WHERE s.queue > $low AND s.queue < $high"
_FROM_DOCUMENTS = """
MATCH (:Document {%s})<-[:FOUND_IN]-({generation: $generation})<-[:EVIDENCE]-(r)
WITH DISTINCT r MATCH (r)-[:SCORE]->(s) WHERE s.queue > $low AND s.queue < $high
"""
_IN_SOURCE = """
EXISTS { (s)<-[:SCORE]-()-[:EVIDENCE]->({generation: $generation})-[:FOUND_IN]->({source: $source}) }
"""
_SOURCE_SIZE = "MATCH (d:Document {source: $source}) WITH d LIMIT $limit RETURN count(d)"
_WITH_ENDS = f"""
s {{.*, proposed: [(s)<-[:SCORE]-()-[:SUBJECT|OBJECT]->(c) WHERE c.origin = 'text' AND c.pinned IS NULL | {RECORD}]}}
"""
_CONDITIONS = {
    "type": f"s.queue CONTAINS $type_part AND {_TYPE} = $type",
    "subject": "substring(s.queue, $id_start) STARTS WITH $subject + '|'",
    "object": "s.queue ENDS WITH '|' + $object",
    "subtree": f"{_OBJECT} IN $subtree",
    "new_concept": f"(s.queue CONTAINS '|{NEW_PREFIX}') = $new_concept",
    "missing_link": f"(s.queue CONTAINS '|{NEW_PREFIX}' OR s.queue CONTAINS '|{NAME_PREFIX}') <> $missing_link",
    "pattern": "$pattern IN s.patterns",
    "inferred": "s.inferred = $inferred",
    "supported": "(s.support > 0) = $supported",
    "min_support": "s.support >= $min_support",
    "max_support": "s.support <= $max_support",
    "instance": """CASE WHEN s.queue CONTAINS '|instance_hypernym|' THEN true WHEN s.queue CONTAINS '|hypernym|'
        THEN false ELSE EXISTS { (s)<-[:SCORE]-()-[:SUBJECT]->({instance: true}) } END = $instance""",
}
_GROUPS = {
    "parent": f"WITH s, {_OBJECT} AS key",
    "pattern": "UNWIND s.patterns AS key",
}

Order = Literal["confidence", "uncertainty"]
Grouping = Literal["parent", "pattern"]


class Score(Struct, frozen=True, gc=False):
    queue: str
    relation: str
    support: int
    confidence: float | None = None
    patterns: tuple[str, ...] = ()
    inferred: bool = False
    past: bool = False
    proposed: tuple[Concept, ...] = ()  # In a page of the queue: those of its ends that no lexicon has.

    @property
    def place(self) -> str:
        """Its key without the generation and the status, so that a cursor outlasts a new model."""
        return self.queue.split("|", 2)[2]


class QueueFilter(Struct, frozen=True, kw_only=True):
    status: Status = "candidate"
    min_confidence: float | None = None
    max_confidence: float | None = None
    type: str | None = None
    subject: str | None = None
    object: str | None = None
    subtree: str | None = None
    new_concept: bool | None = None
    missing_link: bool | None = None
    pattern: str | None = None
    inferred: bool | None = None
    supported: bool | None = None
    min_support: int | None = None
    max_support: int | None = None
    instance: bool | None = None
    document: str | None = None
    source: str | None = None


def _scores(rows: Sequence[Row]) -> list[Score]:
    return msgspec.convert(rows, list[Score])


def _bounds(reader: Reader, status: Status, lowest: float | None, highest: float | None) -> dict[str, Any]:
    for value in (lowest, highest):
        if value is not None and not 0 <= value <= 1:
            raise BadInput(f"a confidence lies between 0 and 1, and {value} does not")
    # Confidences have four decimals, so a finer bound moves inwards to the next of them.
    nudge, generation = 0.49999 / _RANKS, reader.state.generation
    return {
        "low": queue_key(generation, status, 1 if highest is None else highest - nudge, ""),
        "high": queue_key(generation, status, (lowest or 0) + nudge, "")[:-1] + "}",  # The character after the bar.
        "id_start": len(queue_prefix(generation, status)) + _RANK_DIGITS + 1,
    }


def _start(reader: Reader, wanted: QueueFilter, *, paging: bool) -> str:
    if wanted.document is not None:
        return _FROM_DOCUMENTS % "id: $document" + ("" if wanted.source is None else f"AND {_IN_SOURCE}")
    if wanted.source is None:
        return _RANGE
    if paging and reader.value(_SOURCE_SIZE, source=wanted.source, limit=LARGE_SOURCE) == LARGE_SOURCE:
        return f"{_RANGE} AND {_IN_SOURCE}"
    return _FROM_DOCUMENTS % "source: $source"


def _selection(reader: Reader, wanted: QueueFilter, *, paging: bool = False) -> tuple[str, dict[str, Any]]:
    """The query that matches the scores `s`, and its parameters."""
    given = {name: value for name in _CONDITIONS if (value := getattr(wanted, name)) is not None}
    for end in given.keys() & {"subject", "object", "subtree"}:
        given[end] = reader.lexicon.canonical(given[end])
    if "subtree" in given:
        given["subtree"] = [given["subtree"], *descendants(reader.lexicon, given["subtree"])]
    query = " AND ".join([_start(reader, wanted, paging=paging), *(f"({_CONDITIONS[name]})" for name in given)])
    given |= {"document": wanted.document, "source": wanted.source}
    if wanted.type is not None:
        given["type"] = Claim("", wanted.type, "").stored().type
        given["type_part"] = f"|{given['type']}|"
    return query, given | _bounds(reader, wanted.status, wanted.min_confidence, wanted.max_confidence)


def _rank(place: str) -> int:
    if not place[:_RANK_DIGITS].isdecimal():
        raise BadInput("`after` is not a cursor of this list")
    return int(place[:_RANK_DIGITS])


def queue_page(reader: Reader, wanted: QueueFilter, order: Order, after: str | None, limit: int) -> list[Score]:
    """`after` is the `place` of the last one seen."""
    query, parameters = _selection(reader, wanted, paging=True)
    prefix = queue_prefix(reader.state.generation, wanted.status)

    def scan(direction: str, low: str = "", high: str = "~") -> list[Score]:
        within = {"low": max(parameters["low"], prefix + low), "high": min(parameters["high"], prefix + high)}
        page = f"{query} WITH s ORDER BY s.queue {direction} LIMIT $limit RETURN collect({_WITH_ENDS})"
        return _scores(reader.value(page, **(parameters | within), limit=limit))

    middle = _RANKS // 2
    rank = None if after is None else _rank(after)
    if order == "confidence":
        return scan("ASC", low=after or "")
    # Two scans, outwards from one half. At an equal distance the less confident comes first.
    if after is None or rank is None:
        low, high = f"{middle:05}", f"{middle:05}"
    elif rank >= middle:
        low, high = after, f"{min(_RANKS - rank + 1, middle):05}"
    else:
        low, high = f"{_RANKS - rank + 1:05}", after
    found = [*scan("ASC", low=low), *scan("DESC", high=high)]
    return sorted(found, key=lambda score: abs(_rank(score.place) - middle))[:limit]


def queue_size(reader: Reader, wanted: QueueFilter) -> int:
    query, parameters = _selection(reader, wanted)
    return int(reader.value(f"{query} RETURN count(s)", **parameters))


def queue_ids(reader: Reader, wanted: QueueFilter, limit: int) -> list[str]:
    query, parameters = _selection(reader, wanted)
    query += " WITH s ORDER BY s.queue LIMIT $limit RETURN collect(substring(s.queue, $id_start))"
    return list(reader.value(query, **parameters, limit=limit))


class Group(NamedTuple):
    key: str
    size: int
    mean_confidence: float


def queue_groups(reader: Reader, wanted: QueueFilter, by: Grouping, skip: int, limit: int) -> tuple[list[Group], int]:
    """A page of groups, the largest first, and how many there are."""
    query, parameters = _selection(reader, wanted)
    query += f"""
    {_GROUPS[by]}
    WITH key, count(*) AS size, avg(toInteger({_RANK})) AS rank
    ORDER BY size DESC, key
    WITH collect([key, size, round(1 - rank / {_RANKS}, 4)]) AS groups
    RETURN groups[$skip..$skip + $limit] AS page, size(groups) AS total
    """
    [row] = reader.rows(query, **parameters, skip=skip, limit=limit)
    return [Group(*group) for group in row["page"]], row["total"]


def scores_of(reader: Reader, relation_ids: Sequence[str]) -> dict[str, Score]:
    query = "MATCH (:Relation {id: key})-[:SCORE]->(s {generation: $generation}) RETURN key, properties(s) AS value"
    return {score.relation: score for score in _scores(list(reader.by_key(relation_ids, query).values()))}


def _around(reader: Reader, relation_type: str | None, lowest: float) -> tuple[str, str, str, dict[str, Any]]:
    """For the candidates `s` of each concept `c`: the test for a hub, a hub's match, another's, and the parameters."""
    ends = {
        "SUBJECT": "substring(s.queue, $id_start) STARTS WITH key + '|'",
        "OBJECT": "s.queue ENDS WITH '|' + key",
    }
    parameters, typed = _bounds(reader, "candidate", lowest, None), ""
    if relation_type is not None:
        parameters["type"], typed = Claim("", relation_type, "").stored().type, f"AND {_TYPE} = $type"
        if relation_type not in SYMMETRIC:
            del ends["OBJECT" if is_stored_direction(relation_type) else "SUBJECT"]
    edge = f"(c)<-[:{'|'.join(ends)}]-()"
    scanned = f"{_RANGE} AND ({' OR '.join(ends.values())}) {typed}"
    expanded = f"MATCH {edge}-[:SCORE]->(s) WHERE s.queue > $low AND s.queue < $high {typed}"
    return f"COUNT {{ {edge} }} > {HUB_DEGREE}", scanned, expanded, parameters


def candidates_around(
    reader: Reader, concept_ids: Sequence[str], relation_type: str | None, lowest: float, after: str, limit: int
) -> dict[str, list[Score]]:
    """For each concept, a page of the candidates that have it at either end, the most confident first."""
    is_hub, scanned, expanded, parameters = _around(reader, relation_type, lowest)
    parameters["low"] = max(parameters["low"], queue_prefix(reader.state.generation, "candidate") + after)
    page = "WITH s ORDER BY s.queue LIMIT $limit RETURN properties(s)"
    query = f"""
    MATCH (c:Concept {{id: key}})
    RETURN key, CASE WHEN {is_hub} THEN COLLECT {{ {scanned} {page} }} ELSE COLLECT {{ {expanded} {page} }} END AS value
    """
    return {key: _scores(rows) for key, rows in reader.by_key(concept_ids, query, **parameters, limit=limit).items()}


def count_around(
    reader: Reader, concept_ids: Sequence[str], relation_type: str | None, lowest: float
) -> dict[str, int]:
    _, _, expanded, parameters = _around(reader, relation_type, lowest)
    query = f"MATCH (c:Concept {{id: key}}) RETURN key, COUNT {{ {expanded} }} AS value"
    return reader.by_key(concept_ids, query, **parameters)
