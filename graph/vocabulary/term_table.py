"""Reads a thesaurus kept as a table: a row for each term, with its parents, synonyms and definition."""

import re
from pathlib import Path

from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from graph.errors import BadInput
from graph.progress import say
from graph.records.names import lemma_key, new_concept_id
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM
from graph.records.vocabulary import Concept, Vocabulary, VocabularySource
from graph.tables import Row, read_table
from graph.vocabulary.terms import Terms, labels, listing
from graph.vocabulary.uris import TERM_PREFIX

_COLUMNS = {
    "term": ["preferred term", "preferred label", "pref label", "skos pref label", "label", "name", "descriptor",
             "concept", "terms", "child", "word", "lemma"],
    "id": ["uri", "iri", "identifier", "term id", "concept id", "class id", "code"],
    "parent": ["parent id", "parent ids", "parent uri", "parents", "parent term", "parent terms", "broader",
               "skos broader", "broader term", "broader terms", "bt", "hypernym", "hypernyms", "is a", "subclass of"],
    "narrower": ["narrower term", "narrower terms", "skos narrower", "nt", "children", "hyponyms"],
    "instance of": [],
    "part of": [],
    "related": ["related term", "related terms", "skos related", "rt"],
    "synonyms": ["synonym", "alt label", "alt labels", "skos alt label", "alternative label", "alternative labels",
                 "aliases", "alias", "entry terms", "used for", "use for", "uf"],
    "definition": ["definitions", "skos definition", "description", "gloss", "scope note", "sn"],
}  # fmt: skip
_RELATIONS = {
    "parent": HYPERNYM,
    "narrower": "hyponym",
    "instance of": INSTANCE_HYPERNYM,
    "part of": "holo_part",
    "related": "related",
}
_SEPARATOR = re.compile(r"[|;\n]")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")  # Not the one in 2,4-D.
_URI = re.compile(r"https?://\S+|urn:\S+")
_NUMBERED = re.compile(r"\s*\d+$")
_RULE = re.compile(r"[-=_*~`]{3,}")  # A row that only separates others.
_DIGIT = re.compile(r"\d")


def read_term_table(path: Path, source: VocabularySource) -> Vocabulary:
    rows = [_with_numbered_columns(row) for row in read_table(path, _COLUMNS, required=["term"])]
    rows = [row for row in rows if not _RULE.fullmatch("".join(row.cells.values()))]
    if unread := sorted({name for row in rows for name in row.others}):
        say(f"{path}: these columns are not read: {', '.join(unread)}.")
    table = _Table(path, rows)
    for row in rows:
        table.link(row)
    if table.implied:
        say(f"{path}: these dangling terms have no row of their own, and are added:{listing(table.implied)}")
    return table.terms.vocabulary(source)


def _with_numbered_columns(row: Row) -> Row:
    """'Synonym 1', 'Synonym 2' and so on are one column of several values."""
    cells, others = dict(row.cells), {}
    for name, cell in row.others.items():
        stem = lemma_key(_NUMBERED.sub("", name))
        column = next((key for key in ("parent", "synonyms") if stem in (key, *_COLUMNS[key])), None)
        if column and _NUMBERED.search(name):
            cells[column] = f"{cells[column]}|{cell}"
        else:
            others[name] = cell
    return replace(row, cells=cells, others=others)


def _id_of_term(term: str) -> str:
    """It does not depend on the file's name or the row's place, so that it lasts from one edition to the next."""
    return TERM_PREFIX + new_concept_id(term).partition(":")[2]


class _Table:
    def __init__(self, path: Path, rows: list[Row]) -> None:
        self.terms = Terms(str(path))
        self.implied: list[str] = []
        self._path = path
        self._has_ids = any(row.cells["id"] for row in rows)
        # A comma separates synonyms only in a table that shows no other way, and has none inside a term.
        self._commas_separate = not any(
            _SEPARATOR.search(row.cells["synonyms"]) or _COMMA.search(row.cells["term"]) for row in rows
        )
        if self._commas_separate and any(_COMMA.search(row.cells["synonyms"]) for row in rows):
            say(f"{path}: commas separate the synonyms. To keep commas inside them, separate them with | or ;.")
        for row in rows:
            self._add(row)
        # A reference is tried as a term as written, as a term in any case, and as a synonym.
        self._indexes: tuple[dict[str, list[str]], ...] = ({}, {}, {})
        for concept in self.terms.concepts.values():
            self._index(concept)
        self._own_terms = sorted(self._indexes[1])

    def _id(self, row: Row) -> str:
        return row.cells["id"] or _id_of_term(row.cells["term"])

    def _add(self, row: Row) -> None:
        cells, concept_id = row.cells, self._id(row)
        if not cells["term"]:
            raise BadInput(f"{self._path}, line {row.line}: the row has no term")
        synonyms = (_COMMA if self._commas_separate else _SEPARATOR).split(cells["synonyms"])
        lemmas = labels([cells["term"], *synonyms])
        first = self.terms.concepts.get(concept_id)
        if first and lemma_key(first.label) != lemma_key(lemmas[0]):
            raise BadInput(
                f"{self._path}, line {row.line}: {lemmas[0]!r} has the id {concept_id}, and so has {first.label!r}"
            )
        definition = " ".join(cells["definition"].split()) or None
        uri = concept_id if _URI.fullmatch(concept_id) else None
        self.terms.add(Concept(id=concept_id, lemmas=lemmas, definition=definition, uri=uri), f"line {row.line}")

    def _index(self, concept: Concept) -> None:
        written, folded, synonyms = self._indexes
        written.setdefault(concept.label, []).append(concept.id)
        folded.setdefault(lemma_key(concept.label), []).append(concept.id)
        for key in {lemma_key(synonym) for synonym in concept.lemmas[1:]}:
            synonyms.setdefault(key, []).append(concept.id)

    def _find(self, name: str) -> list[str]:
        if name in self.terms.concepts:
            return [name]
        written, folded, synonyms = self._indexes
        return written.get(name) or folded.get(lemma_key(name)) or synonyms.get(lemma_key(name), [])

    def _names(self, cell: str) -> list[str]:
        if self._find(cell):
            return [cell]
        names: list[str] = []
        for name in labels(_SEPARATOR.split(cell)):
            parts = labels(name.split(","))
            names += parts if not self._find(name) and all(map(self._find, parts)) else [name]
        return names

    def link(self, row: Row) -> None:
        for column, kind in _RELATIONS.items():
            for name in self._names(row.cells[column]) if row.cells[column] else ():
                found = self._find(name) or [self._unlisted(name, column, row)]
                if len(found) > 1:
                    raise BadInput(
                        f"{self._path}, line {row.line}: the {column} {name!r} could be any of {', '.join(found)}. "
                        "Give its id."
                    )
                self.terms.link(self._id(row), kind, found[0], f"line {row.line}")

    def _unlisted(self, name: str, column: str, row: Row) -> str:
        """Top terms often have no row. An id without one names nothing, and a near miss is probably a slip."""
        if (self._has_ids and (_DIGIT.search(name) or _URI.fullmatch(name))) or not any(map(str.isalpha, name)):
            return name
        what, key = f"line {row.line}: the {column} {name!r} of {row.cells['term']!r}", lemma_key(name)
        near = process.extractOne(key, self._own_terms, scorer=OSA.distance, score_cutoff=1) if len(key) > 4 else None
        if near and near[0] != lemma_key(row.cells["term"]):
            raise BadInput(
                f"{self._path}, {what} is dangling: it has no row. Did you mean "
                f"{self.terms.concepts[self._find(near[0])[0]].label!r}? If not, give it a row of its own."
            )
        concept = Concept(id=_id_of_term(name), lemmas=(name,))
        self.terms.add(concept, f"line {row.line}")
        self._index(concept)
        self.implied.append(what)
        return concept.id
