import gzip

import openpyxl
import pytest
import rdflib

from graph.errors import BadInput, Unsound
from graph.vocabulary.thesaurus import combine, read_thesaurus
from tests.support import TINY_WORDNET

INSTRUMENTS = TINY_WORDNET.with_name("instruments.ttl")
PREFIXES = """@prefix : <https://example.org/t#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix obo: <http://purl.obolibrary.org/obo/> . @prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
"""
TABLE = """term,parent,synonyms,definition
animal,,,
pet,animal,,
dog,pet|animal,hound|café dog,"A canine, kept at home."
"""


@pytest.fixture
def read(tmp_path):
    def reading(name, content, language="en"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_thesaurus(tmp_path / name, language=language)

    return reading


def links(vocabulary):
    labels = {concept.id: concept.label for concept in vocabulary.concepts}
    return sorted(f"{labels[edge.subject]} {edge.type} {labels[edge.object]}" for edge in vocabulary.edges)


def named(vocabulary, label):
    return next(concept for concept in vocabulary.concepts if concept.label == label)


def test_skos():
    found = read_thesaurus(INSTRUMENTS, language="en")
    assert links(found) == [
        "drum hypernym musical instrument",
        "stringed instrument hypernym musical instrument",
        "tabor hypernym drum",
        "violin hypernym stringed instrument",
        "violin related bow (music)",
    ]
    violin = named(found, "violin")
    assert violin.lemmas == ("violin", "fiddle", "violon")
    assert violin.definition == "A small stringed instrument played with a bow."
    assert violin.former_ids == ("https://example.org/instruments/old",)
    assert {"bow", "bow (music)"} <= {word.lemma for word in found.words}
    assert "kit" not in {word.lemma for word in found.words}
    assert (found.sources[0].label, found.sources[0].namespace) == (
        "Musical instruments",
        "https://example.org/instruments/",
    )
    assert read_thesaurus(INSTRUMENTS, language="en") == found


@pytest.mark.parametrize(
    ("name", "syntax"),
    [
        ("rdf", "xml"),
        ("owl", "xml"),
        ("owl", "turtle"),
        ("nt", "nt"),
        ("jsonld", "json-ld"),
        ("trig", "trig"),
        ("n3", "n3"),
    ],
)
def test_every_syntax_gives_the_same(read, name, syntax):
    text = rdflib.Graph().parse(INSTRUMENTS).serialize(format=syntax)
    expected = read_thesaurus(INSTRUMENTS, language="en")
    for found in (
        read(f"instruments.{name}", "\ufeff" + text),
        read(f"instruments.{name}.gz", gzip.compress(text.encode())),
    ):
        assert (found.concepts, found.words, found.edges) == (expected.concepts, expected.words, expected.edges)


def test_labels_are_those_of_the_language(read, capsys):
    assert named(read_thesaurus(INSTRUMENTS, language="de"), "Geige").lemmas == ("Geige",)
    assert "4 of 6 concepts have no label in 'de'" in capsys.readouterr().err
    with pytest.raises(BadInput, match="only in de, en"):
        read_thesaurus(INSTRUMENTS, language="fr")
    xl = PREFIXES + ':a a skos:Concept ; xl:prefLabel :l . :l a xl:Label ; xl:literalForm "maize"@en .'
    assert [concept.lemmas for concept in read("xl.ttl", xl).concepts] == [("maize",)]


def test_owl(read):
    ontology = """
    :BodyPart a owl:Class ; rdfs:subClassOf owl:Thing, :BodyPart .
    :Hand a owl:Class, :BodyPart ; rdfs:subClassOf :BodyPart .
    :f a owl:Class ; rdfs:label "finger" ;
       rdfs:subClassOf :BodyPart, [ owl:onProperty obo:BFO_0000050 ; owl:someValuesFrom :Hand ] .
    :Thumb a owl:Class ;
       owl:equivalentClass [ owl:intersectionOf ( :f [ owl:onProperty :is ; owl:hasValue :first ] ) ] .
    :Exhibit a owl:NamedIndividual, :Hand . :is a owl:ObjectProperty, :Hand .
    """
    found = read("body.owl", PREFIXES + ontology)
    assert links(found) == [
        "Exhibit instance_hypernym Hand",
        "Hand hypernym Body Part",
        "Thumb hypernym finger",
        "finger holo_part Hand",
        "finger hypernym Body Part",
    ]
    assert named(found, "Exhibit").instance


OBO = r"""format-version: 1.4
data-version: 2024-01

[Term]
id: B:1
name: limb

[Term]
id: B:2
name: arm
alt_id: B:20
def: "The \"upper\" limb! It bends." [X:1]
synonym: "upper limb" EXACT []
synonym: "member" BROAD []
is_a: B:1 {source="X"} ! limb

[Term]
id: B:3
name: elbow
relationship: part_of B:2 ! arm
is_a: B:9

[Term]
id: B:4
name: obsolete forelimb
is_obsolete: true
replaced_by: B:2

[Typedef]
id: part_of
"""


def test_obo(read, capsys):
    found = read("body.obo", OBO)
    assert links(found) == ["arm hypernym limb", "elbow holo_part arm"]
    arm = named(found, "arm")
    assert (arm.lemmas, arm.definition) == (("arm", "upper limb"), 'The "upper" limb! It bends.')
    assert (arm.uri, arm.former_ids) == ("http://purl.obolibrary.org/obo/B_2", ("B:20", "B:4"))
    assert "line 21: the parent B:9 of 'elbow'" in capsys.readouterr().err


@pytest.mark.parametrize(
    "saved",
    [
        TABLE,
        "\ufeffOur terms\r\n\r\nPreferred Label;Broader;Alt Labels;Description\r\n"
        "animal;;;\r\n;;;\r\n---\r\npet;Animal;;\r\n"
        'dog;"pet; animal";"hound; café dog";A canine, kept at home.\r\n',
        "term,parent,synonyms,definition\npet,animal,,\n"
        'dog,"pet, animal","hound, café dog","A canine, kept at home."\n',
        "term\tparent\tsynonym 1\tsynonym 2\tdefinition\nanimal\npet\tanimal\n"
        "dog\tpet\thound\tcafé dog\ndog\tanimal\t\t\tA canine, kept at home.\n",
    ],
    ids=["clean", "spreadsheet", "commas and no top row", "a row for each parent"],
)
def test_a_table_as_people_keep_it(read, saved):
    found = read("terms.csv", saved)
    assert links(found) == ["dog hypernym animal", "dog hypernym pet", "pet hypernym animal"]
    dog = named(found, "dog")
    assert (dog.id, dog.lemmas, dog.definition) == ("term:Dog", ("dog", "hound", "café dog"), "A canine, kept at home.")


def test_a_workbook_with_ids_and_commas_inside_terms(tmp_path):
    book = openpyxl.Workbook()
    for row in (["ID", "Name", "Parent", "Synonyms"], [1, "Anemia"], [2, "Anemia, Aplastic", 1, "Anaemia, Aplastic"]):
        book.active.append(row)
    book.save(tmp_path / "terms.xlsx")
    found = read_thesaurus(tmp_path / "terms.xlsx", language="en")
    assert links(found) == ["Anemia, Aplastic hypernym Anemia"]
    assert (found.concepts[1].id, found.concepts[1].lemmas[1]) == ("2", "Anaemia, Aplastic")


def test_dangling_parents_are_reported_with_their_place(read, capsys):
    assert links(read("t.csv", "term,parent\ndog,animal\n")) == ["dog hypernym animal"]
    assert links(read("t.csv", "id,term,parent\nA1,dog,A7\n")) == []
    assert links(read("t.ttl", PREFIXES + ':a skos:prefLabel "dog" ; skos:broader :gone .')) == []
    assert links(read("t.csv", "term,parent\nthing,thing\n")) == []
    said = capsys.readouterr().err
    assert "each such cycle is left out:\n  line 2: 'thing'" in said
    assert "line 2: the parent 'animal' of 'dog'" in said
    assert "line 2: the parent A7 of 'dog'" in said
    assert "<https://example.org/t#a>: the parent https://example.org/t#gone of 'dog'" in said


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "term,parent\na,b\nb,c\nc,a\n", r"'a' \(line 2\) -> 'b' \(line 3\) -> 'c' \(line 4\) -> 'a'"),
        ("t.obo", "[Term]\nid: a\nis_a: b\n[Term]\nid: b\nis_a: a\n", r"'a' \(line 3\) -> 'b' \(line 6\) -> 'a'"),
        ("t.ttl", PREFIXES + ":a skos:broader :b ; skos:narrower :b . :b a skos:Concept .", r"t#a>\) -> 'b'"),
    ],
    ids=["table", "obo", "skos"],
)
def test_a_cycle_is_refused_with_its_place(read, name, content, message):
    with pytest.raises(Unsound, match=message):
        read(name, content)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("slip.csv", "term,parent\nmammal,\ndog,mamal\n", "line 3: the parent 'mamal' .* Did you mean 'mammal'"),
        ("which.csv", "id,term,parent\n1,bank,\n2,bank,\n3,levee,bank\n", "line 4: .* could be any of 1, 2"),
        ("twice.csv", "id,term\n1,dog\n1,cat\n", "line 3: 'cat' has the id 1, and so has 'dog'"),
        ("blank.csv", "term,parent\n,animal\n", "line 2: the row has no term"),
        ("long.csv", "term\n" + "x" * 9000, "line 2: .* the limit"),
        ("empty.csv", "term,parent\n", "holds no terms"),
        ("legacy.obo", b"[Term]\nid: X:1\nname: caf\xe9\n", "line 3: the text is not UTF-8"),
        ("broken.ttl", PREFIXES + ":a skos:broader nope:b .", "broken.ttl, line 4: this is not valid Turtle"),
        ("cut.ttl", PREFIXES + ':a skos:prefLabel "do', "cut.ttl.*(cut short|not valid Turtle)"),
        ("cut.rdf", '<?xml version="1.0"?>\n<a>\n<b', "cut.rdf, line 3: this is not well-formed XML"),
        ("remote.jsonld", '{"@context": [{}, "http://127.0.0.1:9/c"]}', "nothing is fetched"),
        ("functional.owl", "Prefix(:=<urn:x:>)\nOntology()", "not in an RDF syntax"),
        ("other.ttl", PREFIXES + ":a :b :c .", "no SKOS concept or OWL class"),
        ("terms.pdf", "", "its ending does not say"),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value[:12] and " " not in value else "",
)
def test_bad_input_is_named(read, name, content, message):
    with pytest.raises(BadInput, match=message):
        read(name, content)


def test_xml_does_not_pull_in_other_files(read, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    text = f"""<?xml version="1.0"?><!DOCTYPE rdf:RDF [<!ENTITY other SYSTEM "{(tmp_path / "private.txt").as_uri()}">]>
    <rdf:RDF xmlns:rdf="{rdflib.RDF}" xmlns:s="{rdflib.SKOS}">
    <s:Concept rdf:about="urn:x:a"><s:prefLabel>dog&other;</s:prefLabel></s:Concept></rdf:RDF>"""
    assert read("t.rdf", text).concepts[0].lemmas == ("dog",)


def test_a_thesaurus_beside_a_wordnet(read, tiny_wordnet):
    table = read("terms.csv", TABLE)
    both = combine(table, tiny_wordnet)
    assert [word.concepts for word in both.words if word.lemma == "dog"] == [("term:Dog",), ("tiny-dog-n",)]
    with pytest.raises(BadInput, match="terms and more both have the concept term:Animal"):
        combine(table, read("more.csv", TABLE))
