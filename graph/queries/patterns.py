"""The patterns of the model in force."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from graph.lexicon.base import Base
from graph.queries.documents import EVIDENCE
from graph.queries.reader import Listing, Reader
from graph.records.relations import Claim
from graph.transaction import Row

_MATCHES = "MATCH (:Pattern {key: $model + ':' + key})<-[:MATCHED]-(n) WHERE n.generation = $generation"
# In no order: sorting would read every match of a pattern that has a million.
EXAMPLES = Listing(_MATCHES, None, EVIDENCE)

_MATCHING = """
MATCH (:Model {id: $model})-[:HAS_PATTERN]->(p)
WHERE ($types IS NULL OR p.relation IN $types) AND toLower(p.text) CONTAINS $words
  AND ($enabled IS NULL OR (p.id IN $disabled) <> $enabled)
"""
_ORDERS = {"support": "p.support DESC", "precision": "coalesce(p.precision, -1) DESC", "text": "p.text"}

PatternOrder = Literal["support", "precision", "text"]


def patterns_by_id(reader: Reader, ids: Sequence[str]) -> dict[str, Row]:
    return reader.by_key(ids, "MATCH (p:Pattern {key: $model + ':' + key}) RETURN key, properties(p) AS value")


def pattern_page(
    reader: Reader,
    relation_type: str | None,
    words: str | None,
    enabled: bool | None,
    order: PatternOrder,
    skip: int,
    limit: int,
) -> tuple[list[Row], int]:
    """A page, and how many there are. A type also selects the patterns that word its inverse."""
    query = f"""
    {_MATCHING} WITH p ORDER BY {_ORDERS[order]}, p.id WITH collect(p) AS found
    RETURN [p IN found[$skip..$skip + $limit] | properties(p)] AS page, size(found) AS total
    """
    [row] = reader.rows(
        query,
        types=None if relation_type is None else [relation_type, Claim("", relation_type, "").reversed().type],
        words=(words or "").lower(),
        enabled=enabled,
        disabled=list(reader.lexicon.rulings("pattern")),
        skip=skip,
        limit=limit,
    )
    return row["page"], row["total"]


def pattern_sources(reader: Reader, ids: Sequence[str]) -> dict[str, list[Row]]:
    query = f"""
    {_MATCHES} MATCH (n)-[:FOUND_IN]->(d)
    WITH key, d.source AS name, count(DISTINCT d) AS documents ORDER BY documents DESC, name
    RETURN key, collect({{name: name, documents: documents}}) AS value
    """
    return reader.by_key(ids, query)


@lru_cache(maxsize=1)
def _base_types(base: Base) -> frozenset[str]:
    return frozenset(edge.type for edge in base.vocabulary.edges)


def relation_types(reader: Reader, *, learned: bool) -> list[str]:
    """The stored types of the trusted edges, and with `learned` those that the model proposes."""
    accepted = (key for key, ruling in reader.lexicon.rulings("relation").items() if ruling == "accepted")
    found = {*_base_types(reader.lexicon.base), *(Claim.parse(key).type for key in accepted)}
    if learned:
        found.update(
            reader.value("MATCH (:Model {id: $model})-[:HAS_PATTERN]->(p) RETURN collect(DISTINCT p.relation)")
        )
    return sorted({Claim("", name, "").stored().type for name in found})
