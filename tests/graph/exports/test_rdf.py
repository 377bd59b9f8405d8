import pytest
import rdflib
from rdflib import DCTERMS, OWL, PROV, RDF, RDFS, SKOS, Graph, Literal, Namespace
from rdflib.compare import isomorphic

from graph.curation.concepts import add_concept, define, remove_lemma
from graph.curation.identity import merge
from graph.curation.relations import decide, suppress
from graph.errors import BadInput
from graph.vocabulary.thesaurus import read_thesaurus
from tests.support import TINY_WORDNET, Scribe

OWN = Namespace("https://example.org/instruments/")
OURS = Namespace("https://example.org/ours/")
WG = Namespace("urn:x-wordgraft:terms:")
SYNTAXES = {"turtle": "turtle", "ntriples": "nt", "rdfxml": "xml", "jsonld": "json-ld"}

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")


@pytest.fixture
def graph(exported):
    def reading(name, syntax="turtle", **options):
        return Graph().parse(data=exported(name, syntax=syntax, **options), format=SYNTAXES[syntax])

    return reading


@pytest.fixture
def original(monkeypatch):
    monkeypatch.setattr(rdflib, "NORMALIZE_LITERALS", False)
    return Graph().parse(TINY_WORDNET.with_name("instruments.ttl"))


def en(text):
    return Literal(text, lang="en")


def test_skos_in_and_out_loses_no_triple(instruments, graph, original):
    for syntax in SYNTAXES:
        assert isomorphic(graph("skos", syntax), original), syntax


def test_additions_alone_with_their_provenance(instruments, graph, original):
    instruments.entry("cello", "cello is a stringed instrument.")
    instruments.do(decide, [f"new:Cello|hypernym|{OWN.c2}"], "accepted")
    added, whole = graph("skos", whole=False), graph("skos")
    assert isomorphic(added + original, whole) and not added & original
    assert set(added.triples((None, SKOS.broader, None))) == {(OWN.Cello, SKOS.broader, OWN.c2)}
    assert (added.value(OWN.Cello, SKOS.prefLabel), added.value(OWN.Cello, SKOS.inScheme)) == (en("cello"), OWN.scheme)
    statement = added.value(None, RDF.subject, OWN.Cello)
    quote = added.value(statement, PROV.wasDerivedFrom)
    assert added.value(quote, PROV.value) == en("cello is a stringed instrument.")
    assert added.value(quote, PROV.wasQuotedFrom / DCTERMS.identifier) == Literal("cello")
    assert added.value(statement, PROV.wasAttributedTo / RDF.type) == PROV.SoftwareAgent
    assert added.value(statement, WG.decidedBy / RDFS.label) == Literal("first curator")


def test_only_what_curators_overruled_leaves_the_file(instruments, graph, original):
    instruments.do(suppress, f"{OWN.c2}|hypernym|{OWN.c1}")
    instruments.do(remove_lemma, str(OWN.c3), "violin")
    instruments.do(define, str(OWN.c3), "Held under the chin.")
    instruments.do(merge, str(OWN.c5), str(OWN.c2))
    found = graph("skos")
    assert {triple for triple in original - found if not any(isinstance(term, rdflib.BNode) for term in triple)} == {
        (OWN.c2, SKOS.broader, OWN.c1),
        (OWN.c1, SKOS.narrower, OWN.c2),
        (OWN.c3, SKOS.prefLabel, en("violin")),
        (OWN.c3, SKOS.altLabel, Literal("fiddle", lang="en-GB")),
        (OWN.c3, SKOS.definition, en("A small stringed instrument played with a bow.")),
        (OWN.c1, SKOS.narrower, OWN.c5),
        (OWN.c6, SKOS.broader, OWN.c5),
    }
    assert {
        (OWN.c3, SKOS.prefLabel, en("fiddle")),
        (OWN.c3, SKOS.definition, en("Held under the chin.")),
        (OWN.c5, DCTERMS.isReplacedBy, OWN.c2),
        (OWN.c2, SKOS.altLabel, en("drum")),
        (OWN.c6, SKOS.broader, OWN.c2),
    } <= set(found)


def test_a_new_concept_never_takes_a_uri_that_is_in_use(empty_store, graph, tmp_path):
    (tmp_path / "t.ttl").write_text(f'<{OWN.Bass}> a <{SKOS.Concept}> ; <{SKOS.prefLabel}> "sea bass" .')
    Scribe.found(empty_store, read_thesaurus(tmp_path / "t.ttl", language="en")).do(add_concept, ["bass"])
    found = graph("skos")
    assert list(found.objects(OWN.Bass, SKOS.prefLabel)) == [Literal("sea bass")]
    assert found.value(None, SKOS.prefLabel, en("bass")).startswith(OWN.Bass + "-")


def test_candidates_come_only_when_asked_for_and_are_marked(curated, graph):
    assert (None, SKOS.prefLabel, en("tiger")) not in graph("skos")
    found = graph("skos", status="all", namespace=str(OURS))
    statement = found.value(None, RDF.subject, OURS.Tiger)
    assert found.value(statement, WG.status) == found.value(OURS.Tiger, WG.status) == Literal("candidate")
    assert float(found.value(statement, WG.confidence)) == 0.5
    assert (OURS["tiny-rose-n"], SKOS.broader, OURS["tiny-fish-n"]) not in found
    with pytest.raises(BadInput, match="does not take the status 'rejected'"):
        graph("skos", status="rejected")


def test_owl_has_classes_individuals_and_annotated_axioms(curated, graph):
    found = graph("owl", namespace=str(OURS))
    assert {OWL.NamedIndividual, OURS["tiny-city-n"]} == set(found.objects(OURS.Porto, RDF.type))
    axiom = found.value(None, OWL.annotatedSource, OURS.Beagle)
    assert found.value(axiom, OWL.annotatedTarget) == found.value(OURS.Beagle, RDFS.subClassOf) == OURS["tiny-dog-n"]
    assert found.value(axiom, PROV.wasDerivedFrom / PROV.value) == en("beagle is a dog.")
    assert found.value(OURS["tiny-wing-n"], RDFS.subClassOf / OWL.someValuesFrom) == OURS["tiny-bird-n"]


@pytest.mark.parametrize("name", ["skos", "owl"])
def test_the_export_is_a_thesaurus_with_the_trusted_taxonomy(curated, exported, tmp_path, name):
    lexicon, kinds = curated.store.lexicon, ("hypernym", "instance_hypernym", "holo_part", "holo_member")
    concepts = [*filter(None, map(lexicon.concept, lexicon.base.concepts)), *lexicon.additions()]
    expected = {
        (concept.label, kind, lexicon.concept(other).label)
        for concept in concepts
        for kind, other in lexicon.outgoing(concept.id)
        if kind in kinds
    }
    for syntax, ending in (("turtle", "ttl"), ("rdfxml", "rdf"), ("jsonld", "jsonld")):
        (tmp_path / f"out.{ending}").write_text(exported(name, syntax=syntax), encoding="utf-8")
        again = read_thesaurus(tmp_path / f"out.{ending}", language="en")
        labels = {concept.id: concept.label for concept in again.concepts}
        assert {(labels[e.subject], e.type, labels[e.object]) for e in again.edges if e.type in kinds} == expected
        assert {frozenset(concept.lemmas) for concept in again.concepts} == {frozenset(c.lemmas) for c in concepts}
