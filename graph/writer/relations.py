"""Relation nodes, their scores and their mirror edges, recomputed from the current evidence and decisions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from graph.confidence import confidence
from graph.records.models import Calibration
from graph.records.names import NAME_PREFIX, name_in_id
from graph.records.proposals import PLACEMENT
from graph.records.relations import Claim, Status
from graph.transaction import Row, Transaction

_READ = """
MATCH (r:Relation {id: row})
RETURN r.id AS id, r.status AS status,
  [(r)-[:SCORE]->(s) | properties(s)] AS scores,
  [(r)-[:EVIDENCE]->(e) | e {.generation, .sentence_hash, .score, .pattern, .method, .past}] AS evidence
"""
_CREATE_NAME = """
MERGE (c:Concept {id: row.id}) SET c.label = row.label, c.origin = 'name', c.generations = []
"""
_ENDS = "MATCH (s:Concept {id: row.node.subject}), (o:Concept {id: row.node.object})"
_MIRROR = """
FOREACH (edge IN row.mirror | CREATE (s)-[:$(edge) {relation: row.node.id, type: row.node.type}]->(o))
"""
_CREATE = f"""
{_ENDS} CREATE (s)<-[:SUBJECT]-(r:Relation)-[:OBJECT]->(o) SET r = row.node {_MIRROR}
FOREACH (score IN row.scores | CREATE (r)-[:SCORE]->(made:Score) SET made = score)
RETURN count(r) AS created
"""
_SET_STATUS = f"{_ENDS} MATCH (r:Relation {{id: row.node.id}}) SET r.status = row.node.status {_MIRROR}"
# A concept has few edges going out, however many come in.
_DROP_MIRROR = "MATCH (:Concept {id: row.subject})-[m {relation: row.id}]->() DELETE m"
_DROP_SCORE = "MATCH (s:Score {queue: row}) DETACH DELETE s"
_UPDATE_SCORE = "MATCH (s:Score {queue: row.queue}) SET s = row.score"
_CREATE_SCORE = "MATCH (r:Relation {id: row.relation}) CREATE (r)-[:SCORE]->(s:Score) SET s = row"
_DELETE = "MATCH (r:Relation {id: row}) DETACH DELETE r"
_DECIDED = ("accepted", "rejected")


def queue_prefix(generation: int, status: str | None = None) -> str:
    return f"{generation:06}|" + (f"{status}|" if status else "")


def queue_key(generation: int, status: str, relation_confidence: float | None, relation_id: str) -> str:
    """Sorts a generation's relations by status, then most confident first. It is also the queue's cursor."""
    return f"{queue_prefix(generation, status)}{10_000 - round((relation_confidence or 0) * 10_000):05}|{relation_id}"


def mirror_types(status: str, relation_type: str) -> list[str]:
    """The direct edge, if any, that shows a relation to those who read the graph with Cypher."""
    return {"candidate": ["CANDIDATE"], "accepted": [relation_type.upper()]}.get(status, [])


def _score(claim: Claim, status: Status, generation: int, evidence: Sequence[Row], calibration: Calibration) -> Row:
    scored = [(found["sentence_hash"], found["score"]) for found in evidence]
    value = confidence(claim.type, scored, calibration) if scored else None
    score = {
        "queue": queue_key(generation, status, value, claim.id),
        "generation": generation,
        "relation": claim.id,
        "support": len({sentence for sentence, _ in scored}),
        "confidence": value,
        "patterns": sorted({found["pattern"] for found in evidence if found.get("pattern")}) or None,
        "inferred": bool(evidence) and all(found["method"] == PLACEMENT for found in evidence),
        "past": bool(evidence) and all(found.get("past") for found in evidence),
    }
    return {name: value for name, value in score.items() if value is not None}


@dataclass
class Rescoring:
    """Works out the writes that a set of relations needs, then makes them in few round trips."""

    tx: Transaction
    added: list[str] = field(default_factory=list)  # In the active generation.
    retracted: list[str] = field(default_factory=list)
    deleted: list[Claim] = field(default_factory=list)
    _writes: dict[str, list[object]] = field(default_factory=lambda: defaultdict(list))

    def run(self, arriving: Mapping[str, Sequence[Row]]) -> None:
        """`arriving` has every relation to look at, with the evidence that is about to be linked to it."""
        stored = {row["id"]: row for row in self.tx.each(sorted(arriving), _READ)}
        for relation_id in sorted(arriving):
            self._plan(Claim.parse(relation_id), stored.get(relation_id), arriving[relation_id])
        for query in (_DROP_MIRROR, _DROP_SCORE, _DELETE, _CREATE_NAME):
            self.tx.each(self._writes[query], query)
        created = self.tx.each(self._writes[_CREATE], _CREATE)
        if created and created[0]["created"] != len(self._writes[_CREATE]):
            raise RuntimeError("a method proposed a relation to a concept that does not exist")
        for query in (_SET_STATUS, _UPDATE_SCORE, _CREATE_SCORE):
            self.tx.each(self._writes[query], query)

    def outdated(self, relation_ids: list[str]) -> list[str]:
        """Those for which `run` would write something, the scores of past generations aside."""
        stored = {row["id"]: row for row in self.tx.each(relation_ids, _READ)}
        found = []
        for relation_id in relation_ids:
            row = stored.get(relation_id)
            if row is not None and not self.tx.state.swept:
                row["scores"] = [score for score in row["scores"] if score["generation"] in self.tx.state.live]
            self._writes.clear()
            self._plan(Claim.parse(relation_id), row, ())
            if any(self._writes.values()):
                found.append(relation_id)
        return found

    def _plan(self, claim: Claim, stored: Row | None, arriving: Sequence[Row]) -> None:
        status = self.tx.lexicon.status(claim)
        node = {**claim._asdict(), "id": claim.id, "status": status}
        scores = self._scores(claim, status, [*stored["evidence"], *arriving] if stored else arriving)
        old_scores = {score["generation"]: score for score in stored["scores"]} if stored else {}
        supported, was_supported = (
            found.get(self.tx.state.generation, {}).get("support") for found in (scores, old_scores)
        )
        if bool(supported) != bool(was_supported):
            (self.added if supported else self.retracted).append(claim.id)
        written = {"node": node, "mirror": mirror_types(status, claim.type)}
        if stored is None:
            if scores:
                self._writes[_CREATE].append({**written, "scores": list(scores.values())})
                if claim.object.startswith(NAME_PREFIX):
                    self._writes[_CREATE_NAME].append({"id": claim.object, "label": name_in_id(claim.object)})
            return
        self._plan_scores(old_scores, scores)
        if not scores or stored["status"] != status:
            self._writes[_DROP_MIRROR].append(node)
        if not scores:
            self._writes[_DELETE].append(claim.id)
            self.deleted.append(claim)
        elif stored["status"] != status:
            self._writes[_SET_STATUS].append(written)

    def _scores(self, claim: Claim, status: Status, evidence: Sequence[Row]) -> dict[int, Row]:
        """For each generation that has the relation."""
        # A merged concept's decisions show on the concept that it was merged into, but for those between the two.
        decided = status in _DECIDED and self.tx.lexicon.canonical_claim(claim) == claim
        decided = decided and claim.subject != claim.object
        decided = decided and self._exists(claim.subject) and self._exists(claim.object)
        scores = {}
        for generation, model_id in self.tx.state.live.items():
            own = [found for found in evidence if found["generation"] == generation]
            if own or decided:
                scores[generation] = _score(claim, status, generation, own, self.tx.calibration(model_id))
        return scores

    def _plan_scores(self, old: Mapping[int, Row], new: Mapping[int, Row]) -> None:
        self._writes[_DROP_SCORE].extend(score["queue"] for generation, score in old.items() if generation not in new)
        for generation, score in new.items():
            if generation not in old:
                self._writes[_CREATE_SCORE].append(score)
            elif old[generation] != score:
                self._writes[_UPDATE_SCORE].append({"queue": old[generation]["queue"], "score": score})

    def _exists(self, concept_id: str) -> bool:
        """False for a concept that a newer base has dropped, whose decisions stay in the log alone."""
        return concept_id.startswith(NAME_PREFIX) or self.tx.lexicon.record(concept_id) is not None
