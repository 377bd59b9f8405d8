"""Bringing all that is derived up to date, after evidence, namings or decisions have changed."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from graph.transaction import Row, Transaction
from graph.writer.concepts import collect_concepts, settle_concepts
from graph.writer.meanings import Names, with_redirects_to
from graph.writer.relations import Rescoring
from graph.writer.resolution import keys_of, resolve

# The end of every query that selects evidence `e` to be resolved again.
SELECTED = """
WITH DISTINCT e WHERE e.generation IN $generations
RETURN elementId(e) AS node, e {.generation, .type, .same_level, .pattern, .method, .score, .past, .sentence_hash,
  .subject_key, .subject_concept, .subject_new, .object_key, .object_concept, .object_new, .relation, .aliased}
  AS evidence
"""
_BY_KEY = """
CALL (row) { MATCH (e:Evidence {subject_key: row}) RETURN e UNION MATCH (e:Evidence {object_key: row}) RETURN e }
"""
_UNLINK = """
MATCH (e) WHERE elementId(e) = row.node SET e.relation = row.relation, e.aliased = row.aliased
WITH e MATCH (e)<-[link:EVIDENCE]-() DELETE link
"""
_LINK = "MATCH (e) WHERE elementId(e) = row.node MATCH (r:Relation {id: row.relation}) CREATE (r)-[:EVIDENCE]->(e)"
_CREATE_EVIDENCE = """
MATCH (d:Document {id: row.document}) CREATE (e:Evidence)-[:FOUND_IN]->(d) SET e = row
WITH e, row
CALL (e, row) { MATCH (r:Relation {id: row.relation}) CREATE (r)-[:EVIDENCE]->(e) }
CALL (e, row) { MATCH (p:Pattern {key: $model + ':' + row.pattern}) CREATE (e)-[:MATCHED]->(p) }
"""


class Settlement:
    """Name the keys that may change meaning, make the change, say what else it touched, and `finish`."""

    def __init__(self, tx: Transaction, keys: Iterable[str] = ()) -> None:
        self._tx = tx
        self._keys = with_redirects_to(tx, keys)
        self._before = {
            (generation, key): names.meaning(key, tx.lexicon)
            for generation, names in self._names().items()
            for key in self._keys
        }
        self._selected: dict[str, Row] = {}
        self._new_evidence: list[Row] = []
        self._relations: dict[str, list[Row]] = {}

    def _names(self) -> dict[int, Names]:
        return {generation: Names(self._tx, generation).load(self._keys) for generation in self._tx.state.live}

    def rescore(self, relation_ids: Iterable[str | None]) -> None:
        for relation_id in relation_ids:
            if relation_id is not None:
                self._relations.setdefault(relation_id, [])

    def resolve_again(self, rows: list[Any], selection: str) -> None:
        """`selection` matches evidence `e` for each `row`."""
        for found in self._tx.each(rows, selection + SELECTED, generations=list(self._tx.state.live)):
            self._selected[found["node"]] = found["evidence"]

    def add_evidence(self, rows: Iterable[Row], generation: int) -> None:
        self._new_evidence.extend({**row, "generation": generation} for row in rows)

    def finish(self) -> Rescoring:
        tx, names = self._tx, self._names()
        changed = {key for (at, key), before in self._before.items() if names[at].meaning(key, tx.lexicon) != before}
        self.resolve_again(sorted(changed), _BY_KEY)
        wanted = defaultdict(set)
        for evidence in (*self._selected.values(), *self._new_evidence):
            wanted[evidence["generation"]].update(keys_of(evidence))
        for generation, keys in wanted.items():
            names[generation].load(keys)

        moved = [
            {"node": node, "relation": evidence["relation"], "aliased": evidence["aliased"]}
            for node, evidence in self._selected.items()
            if self._move(evidence, names[evidence["generation"]])
        ]
        for evidence in self._new_evidence:
            self._move(evidence, names[evidence["generation"]])

        tx.each(moved, _UNLINK)
        unnamed = settle_concepts(tx, self._keys, names)
        rescoring = Rescoring(tx)
        rescoring.run(self._relations)
        tx.each([row for row in moved if row["relation"]], _LINK)
        for generation, model_id in tx.state.live.items():
            own = [row for row in self._new_evidence if row["generation"] == generation]
            tx.each(own, _CREATE_EVIDENCE, model=model_id)
        collect_concepts(tx, [*unnamed, *(end for claim in rescoring.deleted for end in (claim.subject, claim.object))])
        return rescoring

    def _move(self, evidence: Row, names: Names) -> bool:
        """Point the evidence at the relation that it supports now. Returns whether that is a change."""
        resolved = resolve(evidence, names, self._tx.lexicon)
        if resolved == (evidence.get("relation"), bool(evidence.get("aliased"))):
            return False
        self.rescore([evidence.get("relation"), resolved.relation])
        evidence.update(relation=resolved.relation, aliased=resolved.aliased or None)
        if resolved.relation is not None:
            self._relations[resolved.relation].append(evidence)
        return True
