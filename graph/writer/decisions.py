"""Appending to the decision log, and settling all that the decisions bear on."""

from collections.abc import Sequence

import msgspec

from graph.lexicon.curated import Lexicon
from graph.records.decisions import Decision, Effect
from graph.records.names import name_key
from graph.records.project import Change
from graph.records.relations import Claim
from graph.transaction import Transaction
from graph.writer.concepts import annotate_concepts, own_key
from graph.writer.settlement import Settlement

_APPEND = "CREATE (d:Decision) SET d = row"
_ATTACH = "MATCH (r:Relation {id: row}), (d:Decision {target: row}) MERGE (d)-[:DECIDED]->(r)"
_RELATIONS_OF_CONCEPT = "MATCH (:Concept {id: row})<-[:SUBJECT|OBJECT]-(r) RETURN DISTINCT r.id AS id"
_EVIDENCE_OF_CONCEPT = "MATCH (:Concept {id: row})<-[:SUBJECT|OBJECT]-()-[:EVIDENCE]->(e)"
_EVIDENCE_OF_RELATION = "MATCH (:Relation {id: row})-[:EVIDENCE]->(e)"
_EVIDENCE_OF_PATTERN = "MATCH (:Pattern {id: row})<-[:MATCHED]-(e)"
_ALIASED_EVIDENCE = "MATCH (e:Evidence {aliased: row})"


def _name_keys(effects: Sequence[Effect], lexicon: Lexicon) -> set[str]:
    """The names whose meaning, or whose concept's node, these effects may change."""
    keys = {effect.key for effect in effects if effect.slot == "name"}
    keys.update(name_key(effect.key.partition("|")[2]) for effect in effects if effect.slot == "lemma")
    keys.update(key for effect in effects if effect.slot == "concept" and (key := own_key(effect.key)))
    if edited := {effect.key for effect in effects if effect.slot == "concept" and effect.before}:
        keys.update(key for key, concept_id in lexicon.rulings("name").items() if concept_id in edited)
        for lemma_of in lexicon.rulings("lemma"):
            concept_id, _, lemma = lemma_of.partition("|")
            if concept_id in edited:
                keys.add(name_key(lemma))
    return keys


def _spellings(relation_ids: Sequence[str], lexicons: Sequence[Lexicon]) -> list[str]:
    claims = [Claim.parse(relation_id) for relation_id in relation_ids]
    return sorted({*relation_ids, *(lexicon.canonical_claim(claim).id for claim in claims for lexicon in lexicons)})


def write_decisions(tx: Transaction, decisions: Sequence[Decision], after: Lexicon) -> Change:
    """`after` is the lexicon with these decisions applied."""
    before = tx.lexicon
    effects = [effect for decision in decisions for effect in decision.effects]

    def keys_in(*slots: str) -> list[str]:
        return sorted({effect.key for effect in effects if effect.slot in slots})

    settlement = Settlement(tx, _name_keys(effects, after))
    tx.lexicon = after
    rows = [{**msgspec.to_builtins(one), "effects": msgspec.json.encode(one.effects).decode()} for one in decisions]
    tx.each(rows, _APPEND)
    tx.update_state(decisions=decisions[-1].number)

    ruled = keys_in("relation")
    if merged := keys_in("merge"):
        roots = [(lexicon, lexicon.canonical(end)) for end in merged for lexicon in (before, after)]
        group = {member for lexicon, root in roots for member in lexicon.members(root)}
        ruled += [found for found in after.rulings("relation") if not group.isdisjoint(found.split("|"))]
        settlement.rescore(row["id"] for row in tx.each(sorted(group), _RELATIONS_OF_CONCEPT))
        settlement.resolve_again(merged, _EVIDENCE_OF_CONCEPT)
    ruled = _spellings(ruled, (before, after))
    settlement.rescore(ruled)
    settlement.resolve_again(_spellings(keys_in("correction"), (before, after)), _EVIDENCE_OF_RELATION)
    settlement.resolve_again(keys_in("pattern"), _EVIDENCE_OF_PATTERN)
    if keys_in("merge", "correction") or any(effect.slot == "concept" and effect.before for effect in effects):
        settlement.resolve_again([True], _ALIASED_EVIDENCE)
    outcome = settlement.finish()

    tx.each(ruled, _ATTACH)
    annotate_concepts(tx, {key.partition("|")[0] for key in keys_in("lemma", "definition", "merge")})
    numbers = [decision.number for decision in decisions]
    return tx.announce(Change(decisions=numbers, added=outcome.added, retracted=outcome.retracted))
