"""What exports read: the project as it was when they began, and its learned relations a page at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from neo4j import ManagedTransaction

from graph.exports import Options
from graph.records.names import name_in_id
from graph.records.relations import STATUSES, Claim, Status
from graph.store import Store
from graph.writer.relations import queue_prefix

_PAGE = 1000
_IDS = """
MATCH (s:Score) WHERE s.queue STARTS WITH $prefix AND ($least IS NULL OR s.confidence >= $least)
RETURN collect(s.relation)
"""
# Lists, and one record a page: the driver's cost is by the record and by the map.
_RELATIONS = """
UNWIND $ids AS id
MATCH (r:Relation {id: id})-[:SCORE]->(s {generation: $generation})
RETURN collect([
  id, r.status, s.confidence, s.past, s.inferred,
  [(r)-[:SUBJECT]->(c) | c.label][0], [(r)-[:OBJECT]->(c) | c.label][0],
  [(r)-[:EVIDENCE]->(e {generation: $generation}) | [e.document, e.position, e.version, e.sentence, e.start, e.end,
    e.subject_text, e.object_text, e.method, e.pattern, e.score, e.page, e.past]],
  CASE WHEN r.status IN ['accepted', 'rejected']
    THEN COLLECT { MATCH (d:Decision {target: id}) RETURN d.author ORDER BY d.number DESC LIMIT 1 }[0] END
])
"""


class Evidence(NamedTuple):
    document: str
    position: int
    version: str
    sentence: str
    start: int
    end: int
    subject_text: str | None
    object_text: str | None
    method: str
    pattern: str | None
    score: float
    page: int | None
    past: bool | None


class Learned(NamedTuple):
    claim: Claim
    status: Status
    confidence: float | None
    past: bool
    inferred: bool
    subject_label: str
    object_label: str
    evidence: list[Evidence]  # By document, then by place.
    decided_by: str | None

    @property
    def strongest(self) -> Evidence | None:
        return max(self.evidence, key=lambda evidence: evidence.score, default=None)


class Source:
    def __init__(self, store: Store, options: Options) -> None:
        self.store = store
        self.options = options
        self.state = store.state()
        self.lexicon = store.refresh(self.state)

    def value(self, query: str, **parameters: Any) -> Any:
        """Of a query that returns one, and may use `$generation`."""

        def work(tx: ManagedTransaction) -> Any:
            return tx.run(query, generation=self.state.generation, **parameters).value()[0]

        return self.store.database.read(work)

    def relations(self, *statuses: str) -> Iterator[Learned]:
        """In the order of their ids."""
        ids: set[str] = set()
        for status in statuses:
            least = self.options.min_confidence if status == "candidate" else None
            ids.update(self.value(_IDS, prefix=queue_prefix(self.state.generation, status), least=least))
        ordered = sorted(ids)
        for start in range(0, len(ordered), _PAGE):
            for row in sorted(self.value(_RELATIONS, ids=ordered[start : start + _PAGE])):
                relation_id, status, confidence, past, inferred, subject, target, evidence, author = row
                if status in statuses:  # It may have been decided meanwhile.
                    claim = Claim.parse(relation_id)
                    labels = self._label(claim.subject, subject), self._label(claim.object, target)
                    pieces = [Evidence(*piece) for piece in sorted(evidence, key=lambda piece: piece[:2])]
                    yield Learned(claim, status, confidence, past, inferred, *labels, pieces, author)

    def _label(self, concept_id: str, stored: str | None) -> str:
        concept = self.lexicon.concept(concept_id)
        return concept.label if concept else stored or name_in_id(concept_id)

    def chosen_relations(self) -> Iterator[Learned]:
        status = self.options.status or "all"
        return self.relations(*(STATUSES if status == "all" else [status]))
