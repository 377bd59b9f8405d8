"""The nodes of the concepts that the base lacks. Each follows from the namings and the decisions alone."""

from collections.abc import Iterable, Mapping

from graph.records.names import NEW_PREFIX, name_in_id, new_concept_id
from graph.transaction import Row, Transaction
from graph.writer.meanings import ENTRY, REDIRECT, Names

# `generations` are those in which a document names the concept. It is visible in those, or always if it is pinned.
_WRITE = "MERGE (c:Concept {id: row.id}) SET c += row"
_HIDE = "MATCH (c:Concept {id: row}) SET c.generations = [], c.pinned = null, c.definition = null"
_COLLECT = """
MATCH (c:Concept {id: row}) WHERE c.generations = [] AND c.pinned IS NULL AND NOT (c)<-[:SUBJECT|OBJECT]-()
DETACH DELETE c
"""
_ANNOTATE = "MATCH (c:Concept {id: row.id}) SET c += row"


def concept_node(tx: Transaction, key: str, names: Mapping[int, Names]) -> Row | None:
    """The properties of the new concept with this key, if there is to be one."""
    concept_id = new_concept_id(key)
    namings = {}
    for generation, known in names.items():
        meaning, naming = known.meaning(key, tx.lexicon), known.naming(key)
        if meaning and meaning.concept == concept_id and naming and naming["rank"] != REDIRECT:
            namings[generation] = naming
    best = next(iter(namings.values()), {})
    node: Row = {"id": concept_id, "generations": list(namings)}
    node["definition"] = best.get("definition") if best.get("rank") == ENTRY else None
    if pinned := tx.lexicon.record(concept_id):
        described = {"lemmas": list(pinned.lemmas), "pos": pinned.pos, "instance": pinned.instance}
        return {**node, **described, "label": pinned.label, "origin": pinned.origin, "pinned": True}
    if not best:
        return None
    described = {"lemmas": [best["label"]], "pos": "n", "instance": best["instance"]}
    return {**node, **described, "label": best["label"], "origin": "text", "pinned": None}


def settle_concepts(tx: Transaction, keys: Iterable[str], names: Mapping[int, Names]) -> list[str]:
    """Write the concept of each key. Returns the ids of those that are no longer named, for `collect_concepts`."""
    nodes = {new_concept_id(key): concept_node(tx, key, names) for key in sorted(keys)}
    nodes = {concept_id: node for concept_id, node in nodes.items() if concept_id not in tx.lexicon.base.concepts}
    unnamed = [concept_id for concept_id, node in nodes.items() if node is None]
    tx.each([node for node in nodes.values() if node is not None], _WRITE)
    tx.each(unnamed, _HIDE)
    return unnamed


def collect_concepts(tx: Transaction, concept_ids: Iterable[str]) -> None:
    """Delete those that nothing names, pins or relates."""
    tx.each(sorted({found for found in concept_ids if found not in tx.lexicon.base.concepts}), _COLLECT)


def annotate_concepts(tx: Transaction, concept_ids: Iterable[str]) -> None:
    """Copy curators' lemmas, definitions and merges to the nodes, for search and for those who write Cypher."""
    rows = []
    for concept_id in sorted(concept_ids):
        rows.append(
            {
                "id": concept_id,
                "curated_lemmas": sorted(tx.lexicon.added_lemmas(concept_id)) or None,
                "curated_definition": tx.lexicon.rulings("definition").get(concept_id),
                "merged_into": tx.lexicon.rulings("merge").get(concept_id),
            }
        )
    tx.each(rows, _ANNOTATE)


def own_key(concept_id: str) -> str | None:
    """The name key from which a new concept's id derives."""
    return name_in_id(concept_id) if concept_id.startswith(NEW_PREFIX) else None
