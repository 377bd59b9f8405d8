"""Finds the concepts of a SKOS thesaurus or an OWL ontology among its triples."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from msgspec.structs import replace

from graph.errors import BadInput
from graph.progress import say
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, Claim
from graph.records.vocabulary import Concept, Vocabulary, VocabularySource
from graph.vocabulary.terms import Terms, labels
from graph.vocabulary.triples import (
    BLANK,
    DCTERMS,
    OBO,
    OBO_IN_OWL,
    OWL,
    RDF,
    RDFS,
    RELATION_OF_PROPERTY,
    SKOS,
    SKOSXL,
    TYPE,
    Descriptions,
    Text,
    Value,
    pack,
)  # fmt: skip

PREFERRED = (SKOS + "prefLabel", SKOSXL + "prefLabel", RDFS + "label")
DEFINING = (SKOS + "definition", OBO + "IAO_0000115")
_DEFINITIONS = (*DEFINING, SKOS + "scopeNote", DCTERMS + "description", RDFS + "comment")
_ALTERNATIVE = (SKOS + "altLabel", SKOSXL + "altLabel", OBO_IN_OWL + "hasExactSynonym", OBO + "IAO_0000118")
NAMING = (*PREFERRED, *_ALTERNATIVE, SKOS + "hiddenLabel", SKOSXL + "hiddenLabel")
_ONLY_OF_CONCEPTS = {SKOS + "broader", SKOS + "narrower", SKOS + "related", SKOS + "topConceptOf"}
_CLASSES = {OWL + "Class", RDFS + "Class"}
_COLLECTIONS = {SKOS + "ConceptScheme", SKOS + "Collection", SKOS + "OrderedCollection", OWL + "Ontology"}
_PROPERTIES = {RDF + "Property", *(f"{OWL}{kind}Property" for kind in ("Object", "Datatype", "Annotation"))}
_BUILT_IN = ("http://www.w3.org/", OBO_IN_OWL)
_LOCAL_NAME = re.compile(r"[^/#:]*$")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


def concept_id(uri: str) -> str:
    return uri.replace("|", "%7C")


class Resources:
    """Look-ups over a file's triples."""

    def __init__(self, descriptions: Descriptions, language: str) -> None:
        self.descriptions = descriptions
        self._language = language.lower()

    def values(self, subject: str, *properties: str) -> list[Value]:
        said = self.descriptions.get(subject, ())
        return [value for wanted in properties for name, value in said if name == wanted]

    def resources(self, subject: str, *properties: str) -> list[str]:
        return [value for value in self.values(subject, *properties) if isinstance(value, str)]

    def literals(self, subject: str, name: str) -> Iterator[Text]:
        return (text for value in self.values(subject, name) for text in self._held(value))

    def _held(self, value: Value) -> list[Text]:
        """SKOS-XL labels, and some definitions, are resources that hold their text."""
        held = [value] if isinstance(value, Text) else self.values(value, SKOSXL + "literalForm", RDF + "value")
        return [text for text in held if isinstance(text, Text)]

    def texts_of(self, value: Value) -> tuple[str, ...]:
        """What one value says in the project's language."""
        return labels(text.value for text in self._held(value) if self.closeness(text) is not None)

    def closeness(self, text: Text) -> int | None:
        """0 for the language itself, 1 for a variety of it, 2 for no language; None for another."""
        tag = (text.language or "").lower()
        if tag == self._language:
            return 0
        return 1 if tag.partition("-")[0] == self._language.partition("-")[0] else None if tag else 2

    def texts(self, subject: str, *properties: str) -> tuple[str, ...]:
        """Triples have no order, so the texts of one property are sorted."""
        found = [
            (rank, closeness, text.value)
            for rank, name in enumerate(properties)
            for text in self.literals(subject, name)
            if (closeness := self.closeness(text)) is not None
        ]
        return labels(value for _, _, value in sorted(found))

    def claims(self, subject: str, name: str, value: Value) -> Iterator[Claim]:
        """What one triple says about how its subject is related, with URIs for ids."""
        if not isinstance(value, str):
            return
        if value.startswith(BLANK):
            if name in (RDFS + "subClassOf", OWL + "equivalentClass"):
                yield from self._implied(subject, value, {value})
        elif name == TYPE:
            yield Claim(subject, INSTANCE_HYPERNYM, value)
        elif name in RELATION_OF_PROPERTY and (value != subject or name != RDFS + "subClassOf"):
            yield Claim(subject, RELATION_OF_PROPERTY[name], value)

    def _implied(self, subject: str, expression: str, seen: set[str]) -> Iterator[Claim]:
        """The named classes of an intersection, and restrictions such as 'part of some hand'."""
        for name in self.resources(expression, OWL + "onProperty"):
            for target in self.resources(expression, OWL + "someValuesFrom", OWL + "hasValue"):
                if name in RELATION_OF_PROPERTY and not target.startswith(BLANK):
                    yield Claim(subject, RELATION_OF_PROPERTY[name], target)
        cells = self.resources(expression, OWL + "intersectionOf")
        while cells:
            if (cell := cells.pop()) in seen:
                continue
            seen.add(cell)
            cells += self.resources(cell, RDF + "rest")
            for member in self.resources(cell, RDF + "first"):
                if member.startswith(BLANK):
                    yield from self._implied(subject, member, seen)
                else:
                    yield Claim(subject, HYPERNYM, member)


def read_rdf(path: Path, source: VocabularySource) -> Vocabulary:
    from graph.vocabulary.rdf_syntax import parse_rdf  # Exports use this module, and need no parser.

    descriptions = parse_rdf(path, source.id)
    found = Resources(descriptions, source.language)
    named = [uri for uri in descriptions if not uri.startswith((BLANK, *_BUILT_IN))]
    # The classes in a SKOS file are its schema, not its subject.
    skos = _skos_concepts(found, named)
    classes = _classes(found, named)
    uris = skos or _classes_and_individuals(found, named, classes)
    if not uris:
        raise BadInput(
            f"{path} holds {sum(map(len, descriptions.values())):,} triples, but no SKOS concept or OWL class"
        )
    retired = {uri for uri in uris if _is_retired(found, uri)}
    in_use = [uri for uri in uris if uri not in retired]
    terms = Terms(str(path))
    _add_concepts(terms, found, in_use, _successors(found, retired), source.language)
    known = set(in_use)
    for uri in in_use:
        for name, value in descriptions[uri]:
            if name == TYPE and uri in classes:  # A class that has a metaclass is still no instance.
                continue
            for _, kind, target in found.claims(uri, name, value):
                # Other links may well lead outside the file; the hierarchy should not.
                is_hierarchy = kind in (HYPERNYM, "hyponym") and not target.startswith(_BUILT_IN)
                if target in known or is_hierarchy:
                    terms.link(concept_id(uri), kind, concept_id(target), f"<{uri}>")
    return terms.vocabulary(_described(source, found, named, in_use, bool(skos)), pack(descriptions))


def _skos_concepts(found: Resources, named: list[str]) -> list[str]:
    hints = {uri for uri in named if any(name in _ONLY_OF_CONCEPTS for name, _ in found.descriptions[uri])}
    for uri in named:
        hints.update(found.resources(uri, *_ONLY_OF_CONCEPTS, SKOS + "hasTopConcept"))
    concepts, typed = [], False
    for uri in named:
        types = set(found.resources(uri, TYPE))
        is_typed = SKOS + "Concept" in types
        typed |= is_typed
        if is_typed or (uri in hints and not types & _COLLECTIONS):
            concepts.append(uri)
    # An ontology may borrow a few SKOS properties, or keep a small code list beside its classes.
    classes = sum(1 for uri in named if found.values(uri, RDFS + "subClassOf"))
    return concepts if len(concepts) >= classes and (typed or len(concepts) > classes) else []


def _classes(found: Resources, named: list[str]) -> set[str]:
    classes = {uri for uri in named if _CLASSES.intersection(found.resources(uri, TYPE))}
    for uri in named:
        if parents := found.resources(uri, RDFS + "subClassOf"):
            classes.update([uri, *parents])
    return classes


def _classes_and_individuals(found: Resources, named: list[str], classes: set[str]) -> list[str]:
    kinds = {*classes, OWL + "NamedIndividual", SKOS + "Concept"}

    def is_individual(uri: str) -> bool:
        types = found.resources(uri, TYPE)
        return not kinds.isdisjoint(types) and _COLLECTIONS.isdisjoint(types) and _PROPERTIES.isdisjoint(types)

    return [uri for uri in named if uri in classes or is_individual(uri)]


def _is_retired(found: Resources, uri: str) -> bool:
    return any(text.value.lower() in ("true", "1") for text in found.literals(uri, OWL + "deprecated"))


def _successors(found: Resources, retired: set[str]) -> dict[str, list[str]]:
    former: dict[str, list[str]] = {}
    for uri in sorted(retired):
        match found.resources(uri, DCTERMS + "isReplacedBy", OBO + "IAO_0100001"):
            case [successor]:
                former.setdefault(successor, []).append(concept_id(uri))
    return former


def _add_concepts(terms: Terms, found: Resources, uris: list[str], former: dict[str, list[str]], language: str) -> None:
    other_languages: Counter[str] = Counter()
    foreign = 0
    for uri in uris:
        lemmas = found.texts(uri, *NAMING)
        if not lemmas:
            tags = {text.language for name in PREFERRED for text in found.literals(uri, name) if text.language}
            other_languages.update(tags)
            foreign += bool(tags)
            if not tags:  # Many ontologies have no labels, and say it all in their URIs.
                lemmas = labels([_CAMEL_HUMP.sub(" ", unquote(uri[len(_namespace(uri)) :]))])
        concept = Concept(
            id=concept_id(uri),
            lemmas=lemmas,
            definition=next(iter(found.texts(uri, *_DEFINITIONS)), None),
            examples=found.texts(uri, SKOS + "example"),
            uri=uri,
            former_ids=tuple(former.get(uri, ())),
        )
        terms.add(concept, f"<{uri[:200]}>")
    if foreign:
        message = (
            f"{terms.file}: {foreign:,} of {len(uris):,} concepts have no label in {language!r}, "
            f"only in {', '.join(sorted(other_languages))}."
        )
        if foreign == len(uris):
            raise BadInput(f"{message} Choose one of those with --language.")
        say(f"{message} They keep their place, but cannot be found in text.")


def _namespace(uri: str) -> str:
    return _LOCAL_NAME.sub("", uri)


def _described(
    source: VocabularySource, found: Resources, named: list[str], uris: list[str], is_skos: bool
) -> VocabularySource:
    kind = SKOS + "ConceptScheme" if is_skos else OWL + "Ontology"
    heads = sorted(uri for uri in named if kind in found.resources(uri, TYPE))
    head = heads[0] if len(heads) == 1 else ""
    # An OBO library's addresses are not its users' to give out.
    spaces = Counter(space for uri in sorted(uris) if (space := _namespace(uri)) != OBO)
    return replace(
        source,
        label=next(iter(found.texts(head, DCTERMS + "title", *PREFERRED)), source.label),
        version=next(iter(found.texts(head, OWL + "versionInfo")), ""),
        namespace=source.namespace or next((space for space, _ in spaces.most_common(1)), None),
        metadata={"model": "skos" if is_skos else "owl", **({"uri": head} if head else {})},
    )
