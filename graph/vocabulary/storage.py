"""Keeps the base vocabulary in Neo4j.

It is there twice. Its nodes and edges are what relations attach to and what Cypher traverses. Its packed copy, in
`VocabularyPart` nodes, is what every process loads: that is exact, and many times faster than reading the graph back.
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
from graph.records.vocabulary import Concept, Edge, Vocabulary

if TYPE_CHECKING:
    from neo4j import ManagedTransaction

    from graph.connection import Database

_BATCH = 5000
_PART_BYTES = 1 << 20

_PART = "MERGE (p:VocabularyPart {digest: $digest, position: $position}) SET p.bytes = $bytes"
_LOAD = "MATCH (v:Vocabulary), (p:VocabularyPart {digest: v.digest}) RETURN p.bytes ORDER BY p.position"
_POINT = "MERGE (v:Vocabulary) WITH v WHERE coalesce(v.digest, '') <> $about.digest SET v = $about, v.done = 0"
_LOCK = "MATCH (v:Vocabulary) SET v.done = v.done RETURN v.digest, v.done"
_ADD_CONCEPTS = "UNWIND $rows AS row MERGE (c:Concept {id: row.id}) ON CREATE SET c = row"
_CONCEPTS = "UNWIND $rows AS row MERGE (c:Concept {id: row.id}) SET c += row, c.vocabulary = $digest"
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
_DROP_WORDS = f"MATCH (w:Word) WITH w LIMIT {_BATCH} DETACH DELETE w"
_DROP_EDGES = f"MATCH ()-[e {{base: true}}]->() WITH e LIMIT {4 * _BATCH} DELETE e"
_DROP_OTHER_PARTS = "MATCH (p:VocabularyPart) WHERE p.digest <> $digest DELETE p"
_DROP_OTHER_CONCEPTS = f"""
MATCH (c:Concept {{origin: 'base'}}) WHERE coalesce(c.vocabulary, '') <> $digest WITH c LIMIT {_BATCH} DETACH DELETE c
"""


class _Step(NamedTuple):
    """One without rows deletes, and is repeated until it finds nothing more."""

    query: str
    rows: Sequence[Any] = ()


class Packed:
    """A vocabulary on its way into the database. Each stage is safe to repeat, and to interrupt."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._encoded = msgspec.msgpack.encode(vocabulary)
        self.digest = digest(self._encoded)

    def upload(self, database: "Database", missing: Sequence[Concept] = ()) -> None:
        """Store the packed copy, and nodes for the `missing` concepts, without putting either in force."""
        packed = zlib.compress(self._encoded, 1)
        for start in range(0, len(packed), _PART_BYTES):
            database.write(partial(self._run, query=_PART, position=start, bytes=packed[start : start + _PART_BYTES]))
        for step in _batches(_ADD_CONCEPTS, [_concept_row(concept) for concept in missing]):
            database.write(partial(self._run, query=step.query, rows=step.rows))

    def put_in_force(self, tx: "ManagedTransaction") -> None:
        if not self._run(tx, "MATCH (p:VocabularyPart {digest: $digest, position: 0}) RETURN p.position"):
            raise _overtaken()
        vocabulary = self.vocabulary
        about = {
            "digest": self.digest,
            "sources": [f"{source.id}:{source.version}".rstrip(":") for source in vocabulary.sources],
            "concepts": len(vocabulary.concepts),
            "words": len(vocabulary.words),
            "relations": len(vocabulary.edges),
        }
        self._run(tx, _POINT, about=about)

    def spread(self, database: "Database") -> None:
        """Make the nodes and edges those of this vocabulary, which is in force."""
        vocabulary = self.vocabulary
        words = [(w.id, w.lemma, w.pos, w.forms or None, w.concepts, w.sense_ids) for w in vocabulary.words]
        steps = [
            _Step(_DROP_WORDS),
            _Step(_DROP_EDGES),
            *_batches(_CONCEPTS, [_concept_row(concept) for concept in vocabulary.concepts]),
            *_batches(_WORDS, words),
            *_edge_steps(vocabulary.edges),
        ]
        with progress("Storing the vocabulary", sum(len(step.rows) for step in steps)) as advance:
            for number, step in enumerate(steps):
                while database.write(partial(self._take, step=step, number=number)):
                    pass
                advance(len(step.rows))

    def drop_others(self, database: "Database") -> None:
        """Delete what is left of any other vocabulary."""
        for query in (_DROP_OTHER_CONCEPTS, _DROP_OTHER_PARTS):
            while database.write(partial(self._take, step=_Step(query), number=None)):
                pass

    def _run(self, tx: "ManagedTransaction", query: str, **parameters: Any) -> list[list[Any]]:
        return tx.run(query, digest=self.digest, **parameters).values()

    def _take(self, tx: "ManagedTransaction", step: _Step, number: int | None) -> bool:
        """Whether there is more to do. The count of steps commits with each, so that none is ever taken twice."""
        markers = self._run(tx, _LOCK)
        if [found for found, _ in markers] != [self.digest]:
            raise _overtaken()
        if number is not None and number != markers[0][1]:
            return False
        counters = tx.run(step.query, rows=step.rows, digest=self.digest).consume().counters
        if counters.nodes_deleted or counters.relationships_deleted:
            return True
        if number is not None:
            self._run(tx, "MATCH (v:Vocabulary) SET v.done = v.done + 1")
        return False


def store_vocabulary(database: "Database", vocabulary: Vocabulary) -> None:
    """Fill a new project. Run again after a kill, it goes on where it stopped, or starts over for another base."""
    packed = Packed(vocabulary)
    packed.upload(database)
    database.write(packed.put_in_force)
    packed.spread(database)
    packed.drop_others(database)


def load_vocabulary(database: "Database") -> Vocabulary:
    packed = b"".join(database.read(lambda tx: tx.run(_LOAD).value()))
    if not packed:
        raise NotFound("this project has no vocabulary yet: run `wordgraft init`")
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Vocabulary)


def _overtaken() -> Conflict:
    return Conflict("another command is storing a different vocabulary in this project; try again when it has finished")


def _batches(query: str, rows: Sequence[Any]) -> Iterator[_Step]:
    return (_Step(query, rows[start : start + _BATCH]) for start in range(0, len(rows), _BATCH))


def _concept_row(concept: Concept) -> dict[str, Any]:
    plain = ("id", "lemmas", "label", "pos", "definition", "instance", "origin", "ili", "category", "uri")
    return {**{name: getattr(concept, name) for name in plain}, "examples": concept.examples or None}


def _edge_steps(edges: Sequence[Edge]) -> Iterator[_Step]:
    """A query for each type, which is quicker than one with a dynamic type."""
    by_type: dict[str, list[tuple[str | None, ...]]] = {}
    for edge in edges:
        by_type.setdefault(edge.type, []).append((edge.subject, edge.object, edge.subject_sense, edge.object_sense))
    for kind, rows in by_type.items():
        yield from _batches(_EDGES % check_type(kind).upper(), rows)
