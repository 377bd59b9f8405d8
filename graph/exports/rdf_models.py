"""How SKOS and OWL each say that something is a concept, what it is called, and how it is related."""

from typing import NamedTuple

from graph.records.names import digest
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, IS_A, PART_WHOLE
from graph.vocabulary.triples import BLANK, ISOTHES, OBO, OWL, RDF, RDFS, SKOS, TYPE, WN, WORDGRAFT, Description

_WORDNET_TYPES = {*PART_WHOLE, "also", "antonym", "attribute", "causes", "domain_region", "domain_topic", "entails",
                  "exemplifies", "similar"}  # fmt: skip
_OBO_PROPERTIES = {"holo_part": OBO + "BFO_0000050", "holo_member": OBO + "RO_0002350"}


class End(NamedTuple):
    uri: str
    instance: bool


class Assertion(NamedTuple):
    """A relation as triples. The first of `said` is the one that provenance refers to."""

    said: Description
    restrictions: list[tuple[str, Description]]
    declares: tuple[str, str] | None = None  # A property and its class, which OWL wants stated.


def _property(relation_type: str) -> str:
    if relation_type == "related":
        return SKOS + "related"
    return WN + relation_type if relation_type in _WORDNET_TYPES else f"{WORDGRAFT}relation:{relation_type}"


class Skos:
    name = "skos"
    head = SKOS + "ConceptScheme"
    label = SKOS + "prefLabel"
    statement = (RDF + "Statement", RDF + "subject", RDF + "predicate", RDF + "object")

    def kind(self, concept: End) -> str:
        return SKOS + "Concept"

    def assertion(self, subject: End, relation_type: str, target: End) -> Assertion:
        if relation_type not in IS_A:
            return Assertion([(_property(relation_type), target.uri)], [])
        names = [SKOS + "broader", *([ISOTHES + "broaderInstantial"] if relation_type == INSTANCE_HYPERNYM else [])]
        return Assertion([(name, target.uri) for name in names], [])


class Owl:
    name = "owl"
    head = OWL + "Ontology"
    label = RDFS + "label"
    statement = (OWL + "Axiom", OWL + "annotatedSource", OWL + "annotatedProperty", OWL + "annotatedTarget")

    def kind(self, concept: End) -> str:
        return OWL + ("NamedIndividual" if concept.instance else "Class")

    def assertion(self, subject: End, relation_type: str, target: End) -> Assertion:
        if relation_type in IS_A:
            return Assertion([(RDFS + "subClassOf" if relation_type == HYPERNYM else TYPE, target.uri)], [])
        name = _property(relation_type)
        if relation_type not in PART_WHOLE:  # Nothing says that it holds of every member of a class.
            return Assertion([(name, target.uri)], [], (name, OWL + "AnnotationProperty"))
        if subject.uri.startswith(OBO) or target.uri.startswith(OBO):
            name = _OBO_PROPERTIES.get(relation_type, name)
        declares = (name, OWL + "ObjectProperty")
        if subject.instance and target.instance:
            return Assertion([(name, target.uri)], [], declares)
        node = f"{BLANK}r{digest(f'{subject.uri} {name} {target.uri}')}"
        filler = OWL + ("hasValue" if target.instance else "someValuesFrom")
        restriction: Description = [(TYPE, OWL + "Restriction"), (OWL + "onProperty", name), (filler, target.uri)]
        return Assertion([(TYPE if subject.instance else RDFS + "subClassOf", node)], [(node, restriction)], declares)
