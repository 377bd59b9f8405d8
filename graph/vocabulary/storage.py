"""Keeps the base vocabulary in Neo4j.

It is there twice. Its nodes and edges are what relations attach to and what Cypher traverses. Its packed copy, in
`Vocabulary` nodes, is what every process loads: that is exact, and many times faster than reading the graph back.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from graph.errors import Conflict, NotFound
from graph.progress import progress
from graph.records.names import digest
from graph.records.relations import check_type
from graph.records.vocabulary import Concept, Edge, Vocabulary, Word

if TYPE_CHECKING:
    from neo4j import ManagedTransaction

    from graph.connection import Database

BATCH = 5000
_PART_BYTES = 1 << 20

_CONCEPTS = "UNWIND $rows AS row CREATE (c:Concept) SET c = row"
_WORDS = """
UNWIND $rows AS row
CREATE (w:Word {id: row[0], lemma: row[1], pos: row[2], forms: row[3]})
WITH w, row UNWIND range(0, size(row[4]) - 1) AS rank
MATCH (c:Concept {id: row[4][rank]})
CREATE (w)-[:SENSE {rank: rank + 1, id: row[5][rank]}]->(c)
"""
_EDGES = """
UNWIND $rows AS row
MATCH (a:Concept {id: row[0]}), (b:Concept {id: row[1]})
CREATE (a)-[:`%s` {base: true, subject_sense: row[2], object_sense: row[3]}]->(b)
"""
_PARTS = "UNWIND $rows AS row CREATE (p:VocabularyPart) SET p = row"


class Step(NamedTuple):
    query: str
    rows: Sequence[Any]


def store_vocabulary(database: "Database", vocabulary: Vocabulary) -> None:
    """Fill a project that has no base yet. Run again, it goes on where it stopped, or starts over for another base."""
    packed = zlib.compress(msgspec.msgpack.encode(vocabulary), 1)
    name = digest(packed)
    steps = [
        *batches(_CONCEPTS, [concept_row(concept) for concept in vocabulary.concepts]),
        *word_steps(vocabulary.words),
        *edge_steps(_EDGES, vocabulary.edges),
        *part_steps(packed),
    ]
    if database.rows("MATCH (v:Vocabulary) RETURN v.digest AS digest") != [{"digest": name}]:
        _clear(database)
        begin = "MERGE (v:Vocabulary {digest: $name}) ON CREATE SET v.done = 0, v.steps = $steps, v += $about"
        database.write(lambda tx: tx.run(begin, name=name, steps=len(steps), about=summary(vocabulary)).consume())
    with progress("Storing the vocabulary", sum(len(step.rows) for step in steps)) as advance:
        for number, step in enumerate(steps):
            database.write(partial(_take_step, name=name, number=number, step=step))
            advance(len(step.rows))


def load_vocabulary(database: "Database") -> Vocabulary:
    query = (
        "MATCH (v:Vocabulary) WHERE v.done = v.steps MATCH (p:VocabularyPart {digest: v.digest}) "
        "RETURN p.bytes ORDER BY p.position"
    )
    packed = b"".join(database.read(lambda tx: tx.run(query).value()))
    if not packed:
        raise NotFound("This project has no vocabulary yet. Run `wordgraft init`.")
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Vocabulary)


def _take_step(tx: "ManagedTransaction", name: str, number: int, step: Step) -> None:
    """The count of finished steps commits with each one, so that none is ever taken twice."""
    state = tx.run("MATCH (v:Vocabulary {digest: $name}) SET v.locked = true REMOVE v.locked RETURN v.done", name=name)
    done = state.value()
    if len(done) != 1:
        raise Conflict("Another command is storing a vocabulary in this project. Try again when it has finished.")
    if done[0] == number:
        tx.run(step.query, rows=step.rows).consume()
        tx.run("MATCH (v:Vocabulary {digest: $name}) SET v.done = v.done + 1", name=name).consume()


def _clear(database: "Database") -> None:
    """The marker goes first, so that a half-cleared base is never taken for a half-stored one."""

    def delete_some(tx: "ManagedTransaction", pattern: str) -> int:
        return tx.run(f"MATCH {pattern} WITH n LIMIT {BATCH} DETACH DELETE n").consume().counters.nodes_deleted

    for pattern in ("(n:Vocabulary)", "(n:VocabularyPart)", "(n:Word)", "(n:Concept {origin: 'base'})"):
        while database.write(partial(delete_some, pattern=pattern)):
            pass


def summary(vocabulary: Vocabulary) -> dict[str, Any]:
    return {
        "sources": [f"{source.id}:{source.version}".rstrip(":") for source in vocabulary.sources],
        "concepts": len(vocabulary.concepts),
        "words": len(vocabulary.words),
        "relations": len(vocabulary.edges),
    }


def batches(query: str, rows: Sequence[Any]) -> Iterator[Step]:
    return (Step(query, rows[start : start + BATCH]) for start in range(0, len(rows), BATCH))


def concept_row(concept: Concept) -> dict[str, Any]:
    return {
        "id": concept.id,
        "lemmas": concept.lemmas,
        "label": concept.label,
        "pos": concept.pos,
        "definition": concept.definition,
        "instance": concept.instance,
        "origin": concept.origin,
        "ili": concept.ili,
        "category": concept.category,
        "examples": concept.examples or None,
        "uri": concept.uri,
    }


def word_steps(words: Sequence[Word]) -> Iterator[Step]:
    return batches(_WORDS, [(w.id, w.lemma, w.pos, w.forms or None, w.concepts, w.sense_ids) for w in words])


def edge_steps(template: str, edges: Sequence[Edge]) -> Iterator[Step]:
    """Cypher takes no parameter for an edge's type, so each type has its own query."""
    by_type: dict[str, list[tuple[str | None, ...]]] = {}
    for edge in edges:
        by_type.setdefault(edge.type, []).append((edge.subject, edge.object, edge.subject_sense, edge.object_sense))
    for kind, rows in by_type.items():
        yield from batches(template % check_type(kind).upper(), rows)


def part_steps(packed: bytes) -> Iterator[Step]:
    name = digest(packed)
    for start in range(0, len(packed), _PART_BYTES):
        yield Step(_PARTS, [{"digest": name, "position": start, "bytes": packed[start : start + _PART_BYTES]}])
