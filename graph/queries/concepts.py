"""The concepts that only documents vouch for, and full-text search."""

import re
from collections.abc import Sequence

from graph.errors import LimitExceeded
from graph.queries.reader import Reader
from graph.records.names import NEW_PREFIX, name_key, new_concept_id, tidy
from graph.records.vocabulary import Concept
from graph.transaction import Row
from graph.writer.meanings import ENTRY, Names

MAX_SEARCH_WORDS = 50
MAX_SEARCH_HITS = 1000

_VISIBLE = "(c.pinned OR $generation IN c.generations)"
RECORD = "c {.id, .lemmas, .pos, .instance, .origin, .definition}"
_WORD = re.compile(r"[^\W_]+(?:['’.][^\W_]+)*")
_OWN_FIELDS = {"lemmas": 5, "curated_lemmas": 5, "curated_definition": 1}
_SEARCH = """
CALL db.index.fulltext.queryNodes('concept_text', $terms) YIELD node AS c, score
WHERE CASE WHEN c.origin = 'base' THEN $base WHEN $proposed THEN c.pinned OR $generation IN c.generations
  ELSE $others AND c.pinned END
WITH c, score ORDER BY score DESC, c.id LIMIT $limit RETURN c.id AS id
"""


def _concept(node: Row) -> Concept:
    return Concept(**{**node, "lemmas": tuple(node["lemmas"])})


def proposed_concepts(reader: Reader, ids: Sequence[str]) -> dict[str, Concept]:
    """As the documents describe them."""
    query = f"MATCH (c:Concept {{id: key}}) WHERE {_VISIBLE} RETURN key, {RECORD} AS value"
    return {key: _concept(node) for key, node in reader.by_key(ids, query).items()}


def proposed_in(reader: Reader, document_id: str) -> dict[str, Concept]:
    """The new concepts that a document names or relates."""
    query = f"""
    MATCH (:Document {{id: $id}})<-[:FOUND_IN]-({{generation: $generation}})<-[:EVIDENCE]-()-[:SUBJECT|OBJECT]->(c)
    WHERE c.id STARTS WITH '{NEW_PREFIX}' AND {_VISIBLE} WITH DISTINCT c RETURN {RECORD} AS node
    """
    return {row["node"]["id"]: _concept(row["node"]) for row in reader.rows(query, id=document_id)}


def proposed_by_prefix(reader: Reader, prefixes: Sequence[str], limit: int) -> dict[str, list[Concept]]:
    """Those whose name begins so, as typed or with each word capitalised."""
    starts = {text: sorted({new_concept_id(text), new_concept_id(text.title())}) for text in prefixes if tidy(text)}
    query = f"""
    UNWIND $starts[key] AS start
    CALL (start) {{ MATCH (c:Concept) WHERE c.id STARTS WITH start AND {_VISIBLE} RETURN c ORDER BY c.id LIMIT $limit }}
    RETURN key, collect({RECORD}) AS value
    """
    found = reader.by_key(list(starts), query, starts=starts, limit=limit)
    return {prefix: list(map(_concept, nodes)) for prefix, nodes in found.items()}


def proposed_named(reader: Reader, lemmas: Sequence[str]) -> dict[str, list[Concept]]:
    """Those with this name, with a qualifier or without."""
    starts = {lemma: sorted({new_concept_id(lemma), new_concept_id(lemma.title())}) for lemma in lemmas}
    query = f"""
    UNWIND $starts[key] AS start
    CALL (start) {{
      MATCH (c:Concept {{id: start}}) RETURN c UNION MATCH (c:Concept) WHERE c.id STARTS WITH start + '_(' RETURN c
    }}
    WITH key, c WHERE {_VISIBLE} WITH key, c ORDER BY c.id RETURN key, collect({RECORD}) AS value
    """
    return {lemma: list(map(_concept, nodes)) for lemma, nodes in reader.by_key(lemmas, query, starts=starts).items()}


def search(reader: Reader, text: str, *, candidates: bool, document_text: bool) -> list[str]:
    """The ids of the concepts with all these words, best first. Only letters and digits reach Lucene, in quotes."""
    words = _WORD.findall(tidy(text))
    if len(words) > MAX_SEARCH_WORDS:
        raise LimitExceeded(f"the search has {len(words):,} words; the limit is {MAX_SEARCH_WORDS}")
    if not words:
        return []

    def hits(fields: dict[str, int], *, base: bool, others: bool) -> list[str]:
        each = (" OR ".join(f'{field}:"{word[:255]}"^{boost}' for field, boost in fields.items()) for word in words)
        terms = " AND ".join(f"({options})" for options in each)
        rows = reader.rows(_SEARCH, terms=terms, base=base, others=others, proposed=candidates, limit=MAX_SEARCH_HITS)
        return [row["id"] for row in rows]

    lexicon = reader.lexicon
    found = hits({**_OWN_FIELDS, "definition": 1}, base=True, others=document_text)
    if not document_text:  # Matching a definition that was taken from a document would betray its words.
        found += hits(_OWN_FIELDS, base=False, others=True)
    exact = [concept.id for concept in lexicon.lookup(text)]
    ids = dict.fromkeys([*exact, *map(lexicon.canonical, found)])
    return [concept_id for concept_id in ids if candidates or lexicon.is_trusted(concept_id)]


def titled_concepts(reader: Reader, titles: Sequence[str]) -> dict[str, str]:
    """The concept that each title means."""
    keys = {title: name_key(title) for title in titles}
    names = reader.in_transaction(lambda tx: Names(tx, tx.state.generation).load(keys.values()))
    meanings = {title: names.meaning(key, reader.lexicon) for title, key in keys.items()}
    return {title: meaning.concept for title, meaning in meanings.items() if meaning}


def entries_about(reader: Reader, concept_ids: Sequence[str]) -> dict[str, list[Row]]:
    """The documents that are entries about each concept, by id."""
    lexicon = reader.lexicon
    members = {concept_id: lexicon.members(concept_id) for concept_id in concept_ids}
    pinned: dict[str, list[str]] = {concept_id: [] for concept_id in concept_ids}
    for key, meant in lexicon.rulings("name").items():
        if (owner := lexicon.canonical(meant)) in pinned:
            pinned[owner].append(key)
    query = f"""
    CALL (key) {{
      UNWIND $members[key] AS member MATCH (n:Naming {{concept: member}}) RETURN n
      UNION UNWIND $pinned[key] AS title MATCH (n:Naming {{key: title}}) RETURN n
    }}
    MATCH (d)-[:NAMES]->(n) WHERE n.generation = $generation AND n.rank = {ENTRY}
    WITH key, d ORDER BY d.id RETURN key, collect(properties(d)) AS value
    """
    found = reader.by_key(concept_ids, query, members=members, pinned=pinned)
    meant_by = titled_concepts(reader, [document["title"] for documents in found.values() for document in documents])
    return {
        concept_id: [one for one in documents if lexicon.canonical(meant_by.get(one["title"], "")) == concept_id]
        for concept_id, documents in found.items()
    }
