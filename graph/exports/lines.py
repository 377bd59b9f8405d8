"""The exports in JSON Lines. Only the log depends on when, or in what order, the work was done."""

from collections.abc import Iterator
from functools import partial

import msgspec

from graph.exports.source import Evidence, Source
from graph.store import decision_from
from graph.transaction import Row, Transaction
from graph.writer.meanings import ENTRY, Names

_ENTRIES = """
MATCH (d:Document) WHERE d.id > $after WITH d ORDER BY d.id LIMIT 2000
RETURN d.id AS document, d.title AS title,
  [(d)-[:NAMES]->(n {generation: $generation, rank: $rank}) | n {.key, .concept, .confidence}][0] AS naming
"""
_DECISIONS = "MATCH (d:Decision) WHERE 0 < d.number <= $last RETURN properties(d) AS decision ORDER BY d.number"


def line(row: object) -> str:
    return msgspec.json.encode(row).decode() + "\n"


def relations(source: Source) -> Iterator[str]:
    wordings = {pattern.id: pattern.text for pattern in source.store.model(source.state.model).patterns}

    def cited(evidence: Evidence) -> Row:
        row = {**evidence._asdict(), "past": bool(evidence.past), "pattern_text": wordings.get(evidence.pattern or "")}
        del row["position"]
        if evidence.page is None:
            del row["page"]
        return row

    for found in source.chosen_relations():
        yield line(
            {
                "id": found.claim.id,
                "subject": {"id": found.claim.subject, "label": found.subject_label},
                "relation": found.claim.type,
                "object": {"id": found.claim.object, "label": found.object_label},
                "status": found.status,
                "confidence": found.confidence,
                "supported": bool(found.evidence),
                "inferred": found.inferred,
                "past": found.past,
                "evidence": [cited(evidence) for evidence in found.evidence],
            }
        )


def entries(source: Source) -> Iterator[str]:
    after: str | None = ""
    while after is not None:
        after, rows = source.store.read(partial(_entries_after, after=after))
        yield from map(line, rows)


def _entries_after(tx: Transaction, after: str) -> tuple[str | None, list[Row]]:
    """A title means one concept, whatever each of the documents that share it suggested."""
    documents = tx.run(_ENTRIES, after=after, generation=tx.state.generation, rank=ENTRY)
    entries = [row for row in documents if row["naming"]]
    names = Names(tx, tx.state.generation).load(row["naming"]["key"] for row in entries)
    rows = []
    for row in entries:
        own = row.pop("naming")
        meaning, best = names.meaning(own["key"], tx.lexicon), names.naming(own["key"])
        if meaning is None or best is None:  # Removed since the page was read.
            continue
        # Where no document suggested the concept, a curator chose it.
        confidence = next((one["confidence"] for one in (own, best) if one.get("concept") == meaning.concept), 1.0)
        concept = tx.lexicon.canonical(meaning.concept)
        is_new = concept not in tx.lexicon.base.concepts
        rows.append({**row, "concept": concept, "new": is_new, "confidence": round(confidence, 4)})
    return documents[-1]["document"] if documents else None, rows


def patterns(source: Source) -> Iterator[str]:
    model = source.store.model(source.state.model)
    for pattern in sorted(model.patterns, key=lambda pattern: (pattern.relation, -pattern.support, pattern.id)):
        described = {
            name: getattr(pattern, name) for name in ("id", "relation", "text", "support", "precision", "kind")
        }
        disabled = pattern.id in source.lexicon.rulings("pattern")
        yield line({**described, "disabled": disabled, "merged_from": pattern.merged_from})


def decisions(source: Source) -> Iterator[str]:
    for record in source.store.database.stream(_DECISIONS, last=source.state.decisions):
        decision = decision_from(record["decision"])
        effects = [msgspec.structs.asdict(effect) for effect in decision.effects]
        yield line({**msgspec.structs.asdict(decision), "effects": effects})
