"""Reads the OBO flat file format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from graph.errors import BadInput
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM
from graph.records.vocabulary import Concept, Vocabulary, VocabularySource
from graph.vocabulary.files import read_text
from graph.vocabulary.terms import Terms, labels
from graph.vocabulary.triples import OBO

_RELATIONSHIPS = {
    "part_of": "holo_part", "BFO:0000050": "holo_part", "has_part": "mero_part", "BFO:0000051": "mero_part",
    "member_of": "holo_member", "RO:0002350": "holo_member", "has_member": "mero_member", "RO:0002351": "mero_member",
}  # fmt: skip
_PARENTS = {"is_a": HYPERNYM, "instance_of": INSTANCE_HYPERNYM}
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_COMMENT_OR_QUALIFIERS = re.compile(r"\s+(?:!|\{[\w:]+\s*=).*")
_ESCAPE = re.compile(r"\\(.)")
_CLAUSE = re.compile(r"([\w-]+)\s*:\s*(.*)")


class _Clause(NamedTuple):
    tag: str
    value: str
    line: int

    @property
    def text(self) -> str:
        return _unescaped(_COMMENT_OR_QUALIFIERS.sub("", self.value))


def read_obo(path: Path, source: VocabularySource) -> Vocabulary:
    terms = Terms(str(path))
    former: dict[str, list[str]] = {}
    header: dict[str, str] = {}
    for kind, line, clauses in _stanzas(path):
        first = {clause.tag: clause.text for clause in reversed(clauses)}
        if not kind:
            header = first
        if kind not in ("term", "instance"):
            continue
        if not first.get("id"):
            raise BadInput(f"{path}, line {line}: this {kind} has no id")
        if first.get("is_obsolete", "").lower() != "true":
            _add(terms, first, clauses, line)
        elif sum(clause.tag == "replaced_by" for clause in clauses) == 1:
            former.setdefault(first["replaced_by"], []).append(first["id"])
    for concept_id, retired in former.items():
        if concept := terms.concepts.get(concept_id):
            terms.concepts[concept_id] = replace(concept, former_ids=(*concept.former_ids, *retired))
    return terms.vocabulary(
        replace(source, version=header.get("data-version", ""), label=header.get("ontology", source.label))
    )


def _stanzas(path: Path) -> Iterator[tuple[str, int, list[_Clause]]]:
    """Each stanza's kind, first line and clauses. The header comes first, and has no kind."""
    stanza: tuple[str, int, list[_Clause]] = ("", 1, [])
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        if line.startswith("[") and "]" in line:
            yield stanza
            stanza = (line[1 : line.index("]")].lower(), number, [])
        elif clause := _CLAUSE.fullmatch(line):
            stanza[2].append(_Clause(clause[1].lower(), clause[2], number))
        elif line and not line.startswith("!"):
            raise BadInput(f"{path}, line {number}: {line[:60]!r} is neither `[Term]` nor `tag: value`")
    yield stanza


def _add(terms: Terms, first: dict[str, str], clauses: list[_Clause], line: int) -> None:
    concept_id, names, definition = first["id"], [first.get("name", "")], None
    for clause in clauses:
        place = f"line {clause.line}"
        if clause.tag in ("def", "synonym", "exact_synonym"):
            quoted = _QUOTED.match(clause.value)
            if not quoted:
                raise BadInput(f"{terms.file}, {place}: the text of `{clause.tag}` must stand in double quotes")
            if clause.tag == "def":
                definition = " ".join(_unescaped(quoted[1]).split())
            elif quoted[2].upper() not in ("BROAD", "NARROW", "RELATED"):  # Those name something else.
                names.append(_unescaped(quoted[1]))
        elif clause.tag in _PARENTS:
            terms.link(concept_id, _PARENTS[clause.tag], clause.text, place)
        elif clause.tag in ("relationship", "intersection_of"):
            match clause.text.split():
                case [genus] if clause.tag == "intersection_of":
                    terms.link(concept_id, HYPERNYM, genus, place)
                case [relation, target] if relation in _RELATIONSHIPS:
                    terms.link(concept_id, _RELATIONSHIPS[relation], target, place)
    concept = Concept(
        id=concept_id,
        lemmas=labels(names),
        definition=definition or None,
        uri=concept_id if "://" in concept_id else OBO + concept_id.replace(":", "_", 1),
        former_ids=tuple(clause.text for clause in clauses if clause.tag == "alt_id"),
    )
    terms.add(concept, f"line {line}")


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: " " if found[1] in "ntW" else found[1], text)
