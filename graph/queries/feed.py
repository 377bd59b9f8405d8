"""The change feed."""

from collections.abc import Iterable

import msgspec

from graph.connection import Database
from graph.lexicon.curated import Lexicon
from graph.queries.reader import Reader
from graph.records.decisions import Decision
from graph.records.names import NAME_PREFIX
from graph.records.project import Change
from graph.records.relations import Claim

_BETWEEN = "MATCH (c:Change) WHERE $after < c.number <= $last"


def changes_after(reader: Reader, after: int, limit: int) -> list[Change]:
    """No further than the reader's own state, so that its lexicon has all that they tell of."""
    query = f"{_BETWEEN} RETURN properties(c) AS change ORDER BY c.number"
    rows = reader.rows(query, after=after, last=min(after + limit, reader.state.changes))
    return [msgspec.convert(row["change"], Change) for row in rows]


def removed_documents(database: Database, after: int, last: int) -> list[str]:
    query = f"{_BETWEEN} UNWIND c.documents_removed AS id RETURN DISTINCT id"
    return [row["id"] for row in database.rows(query, after=after, last=last)]


def changed_concepts(lexicon: Lexicon, decisions: Iterable[Decision]) -> list[str]:
    """The concepts that these decisions changed in the trusted vocabulary. A rejected candidate changes none."""
    found: set[str] = set()
    for effect in (effect for decision in decisions for effect in decision.effects if not effect.lasting):
        if effect.slot == "relation":
            claim = Claim.parse(effect.key)
            if "accepted" in (effect.before, effect.after) or lexicon.base.has(claim):
                found.update((claim.subject, claim.object))
        elif effect.slot == "merge":
            found.update(filter(None, (effect.key, effect.before, effect.after)))
        elif effect.slot in ("lemma", "definition"):
            found.add(effect.key.partition("|")[0])
        elif effect.slot == "concept" and (None in (effect.before, effect.after) or lexicon.is_trusted(effect.key)):
            found.add(effect.key)
    return sorted(concept_id for concept_id in found if not concept_id.startswith(NAME_PREFIX))
