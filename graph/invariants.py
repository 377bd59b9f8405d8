"""Checking that all that is derived follows from the evidence, the namings and the decisions, and is sound."""

from collections.abc import Callable, Iterator

from graph.curation.soundness import objection
from graph.documents import document_from
from graph.records.relations import Claim
from graph.store import Store
from graph.transaction import Row, Transaction
from graph.writer.concepts import concept_node, own_key
from graph.writer.meanings import Names
from graph.writer.relations import Rescoring, mirror_types
from graph.writer.resolution import ROLES, keys_of, resolve

_DOCUMENTS = """
MATCH (d:Document) WHERE d.id > $after WITH d ORDER BY d.id LIMIT 200
RETURN d.id AS id, d.version AS version,
  [(d)-[:VERSION]->(v {hash: d.version}) | v {.text, .details}] AS contents,
  [(d)-[:NAMES]->(n) WHERE n.generation IN $live | [n.generation, n.key]] AS namings,
  [(d)<-[:FOUND_IN]-(e) WHERE e.generation IN $live | e {.*, linked: [(e)<-[:EVIDENCE]-(r) | r.id]}] AS evidence
"""
_RELATIONS = """
MATCH (r:Relation) WHERE r.id > $after WITH r ORDER BY r.id LIMIT 2000
RETURN r.id AS id, r.status AS status, r.type AS type,
  [(r)-[:SUBJECT]->(c) | c.id] + [(r)-[:OBJECT]->(c) | c.id] AS ends,
  [(r)-[:SUBJECT]->()-[m {relation: r.id}]->() | type(m)] AS mirrors,
  EXISTS { (r)-[:SCORE]->(s) WHERE s.generation IN $live } AS live
"""
_NEW_CONCEPTS = """
MATCH (c:Concept) WHERE c.id STARTS WITH 'new:' AND c.id > $after AND (c.pinned OR $live[0] IN c.generations)
RETURN c.id AS id ORDER BY id LIMIT 2000
"""
_STRAYS = {
    "pieces of evidence have no document": "(e:Evidence) WHERE NOT (e)-[:FOUND_IN]->()",
    "namings have no document": "(n:Naming) WHERE NOT (n)<-[:NAMES]-()",
    "versions have no document": "(v:Version) WHERE NOT (v)<-[:VERSION]-()",
    "scores have no relation": "(s:Score) WHERE NOT (s)<-[:SCORE]-()",
    "candidate edges have no relation": "()-[m:CANDIDATE]->() WHERE NOT EXISTS { (:Relation {id: m.relation}) }",
}

Check = Callable[[Transaction, list[Row]], Iterator[str]]


def _evidence_faults(tx: Transaction, evidence: Row, text: str, names: Names) -> Iterator[str]:
    spans = [("sentence", "start", "end"), *((f"{role}_text", f"{role}_start", f"{role}_end") for role in ROLES)]
    if any(
        words in evidence and text[evidence[start] : evidence[end]] != evidence[words] for words, start, end in spans
    ):
        yield "its offsets do not reproduce its words"
    expected = resolve(evidence, names, tx.lexicon).relation
    if evidence.get("relation") != expected or evidence["linked"] != ([expected] if expected else []):
        yield f"it should support {expected}, but supports {evidence['linked']}"


def _concept_faults(tx: Transaction, keys: set[str], names: dict[int, Names]) -> Iterator[str]:
    expected = {node["id"]: node for key in keys if (node := concept_node(tx, key, names))}
    rows = tx.each(sorted(expected), "MATCH (c:Concept {id: row}) RETURN properties(c) AS node")
    stored = {row["node"]["id"]: row["node"] for row in rows}
    for concept_id, node in expected.items():
        found = stored.get(concept_id, {})
        # Until the sweep, a node may still be as the previous model left it.
        if not found or (tx.state.swept and any(found.get(name) != value for name, value in node.items())):
            yield f"concept {concept_id}: it is not as its documents and decisions describe it"


def _documents(tx: Transaction, rows: list[Row]) -> Iterator[str]:
    named = {key for row in rows for _, key in row["namings"]}
    keys = named | {key for row in rows for evidence in row["evidence"] for key in keys_of(evidence)}
    names = {generation: Names(tx, generation).load(keys) for generation in tx.state.live}
    yield from _concept_faults(tx, named, names)
    for row in rows:
        documents = [document_from(**content) for content in row["contents"]]
        if [document.version for document in documents] != [row["version"]]:
            yield f"document {row['id']}: its stored text is not that of its version"
            continue
        if len({(found["generation"], found["position"]) for found in row["evidence"]}) < len(row["evidence"]):
            yield f"document {row['id']}: some of its evidence is stored twice"
        for evidence in row["evidence"]:
            for fault in _evidence_faults(tx, evidence, documents[0].text, names[evidence["generation"]]):
                yield f"document {row['id']}, evidence {evidence['position']}: {fault}"


def _relations(tx: Transaction, rows: list[Row]) -> Iterator[str]:
    rows = [row for row in rows if row["live"] or tx.state.swept]
    for relation_id in Rescoring(tx).outdated([row["id"] for row in rows]):
        yield f"relation {relation_id}: its status or score does not follow from its evidence and decisions"
    for row in rows:
        mirrors = mirror_types(row["status"], row["type"])
        if row["ends"] != row["id"].split("|")[::2] or row["mirrors"] != mirrors:
            yield f"relation {row['id']}: its edges do not match it"


def _new_concepts(tx: Transaction, rows: list[Row]) -> Iterator[str]:
    keys = {row["id"]: key for row in rows if row["id"] not in tx.lexicon.base.concepts and (key := own_key(row["id"]))}
    names = {tx.state.generation: Names(tx, tx.state.generation).load(keys.values())}
    for concept_id, key in keys.items():
        if concept_node(tx, key, names) is None:
            yield f"concept {concept_id}: no document names it and no decision pins it"


def _decisions(tx: Transaction) -> list[str]:
    lexicon, faults = tx.lexicon, []
    logged = tx.run("MATCH (d:Decision) RETURN count(d) AS count, coalesce(max(d.number), 0) AS last")[0]
    if not logged["count"] == logged["last"] == tx.state.decisions:
        faults.append(f"the decision log has {logged['count']} entries, and should have {tx.state.decisions}")
    decided = sorted({lexicon.canonical_claim(Claim.parse(relation_id)) for relation_id in lexicon.rulings("relation")})
    for relation_id in Rescoring(tx).outdated([claim.id for claim in decided]):
        faults.append(f"relation {relation_id}: it does not show what was decided")
    for claim in decided:
        trusted = (claim.type, claim.object) in lexicon.outgoing(claim.subject)
        if trusted and (problem := objection(lexicon, claim)):
            faults.append(f"relation {claim.id}: it is trusted, but {problem}")
    return faults


def _strays(tx: Transaction) -> list[str]:
    counts = {
        what: tx.run(f"MATCH {pattern} RETURN count(*) AS count")[0]["count"] for what, pattern in _STRAYS.items()
    }
    return [f"{count:,} {what}" for what, count in counts.items() if count]


def _paged(store: Store, query: str, check: Check) -> Iterator[str]:
    after: str | None = ""

    def page(tx: Transaction) -> tuple[str | None, list[str]]:
        rows = tx.run(query, after=after, live=list(tx.state.live))
        return rows[-1]["id"] if rows else None, list(check(tx, rows))

    while after is not None:
        after, faults = store.write(page)
        yield from faults


def violations(store: Store) -> list[str]:
    """Each page is checked under the writer's lock, so this can run beside other work. It changes nothing."""
    return [
        *_paged(store, _DOCUMENTS, _documents),
        *_paged(store, _RELATIONS, _relations),
        *_paged(store, _NEW_CONCEPTS, _new_concepts),
        *store.write(_decisions),
        *store.write(_strays),
    ]
