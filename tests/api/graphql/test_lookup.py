DOG, CAT, CITY = "tiny-dog-n", "tiny-cat-n", "tiny-city-n"
BEAGLE = "new:Beagle|hypernym|tiny-dog-n"
ACCEPT = "mutation($ids: [ID!]!) { accept(ids: $ids) { status } }"


def ids(found):
    return [one["id"] for one in (found["nodes"] if isinstance(found, dict) else found)]


def test_lookup_by_lemma_inflection_ili_and_id(curator):
    lookup = "query($word: String!, $pos: String) { concepts(lemma: $word, pos: $pos) { id } }"
    assert ids(curator(lookup, word="Mouse")) == ["tiny-mouse-n", "tiny-mouse_device-n"]
    assert ids(curator(lookup, word="geese")) == ["tiny-goose-n"]
    assert ids(curator(lookup, word="dogs")) == [DOG]
    assert curator(lookup, word="dog", pos="v") == []
    dog = curator('{ concept(id: "tiny-dog-n") { ili otherSenses { id } pathToRoot { label } parents { label } } }')
    assert ids(curator("query($ili: String!) { conceptsByIli(ili: $ili) { id } }", ili=dog["ili"])) == [DOG]
    assert [one["label"] for one in dog["parents"]] == ["canine", "domestic animal"]
    assert (dog["pathToRoot"][0], dog["pathToRoot"][-1]) == ({"label": "canine"}, {"label": "entity"})
    assert curator('{ concept(id: "nothing") { id } }') is None
    assert ids(curator('{ concept(id: "tiny-mouse-n") { otherSenses { id } } }')["otherSenses"]) == [
        "tiny-mouse_device-n"
    ]


def test_candidates_are_seen_only_when_asked_for(curator):
    seen = """query($min: Float, $all: Boolean!) {
      concepts(lemma: "beagle", includeCandidates: $all) { id }
      suggest(prefix: "beag", includeCandidates: $all) { id }
      search(text: "beagle", includeCandidates: $all) { nodes { id } }
      concept(id: "tiny-dog-n") {
        relations(type: "hyponym", minConfidence: $min) { nodes { id subject { id } } }
        descendants { nodes { id } }
      }
    }"""

    def look(**variables):
        found = curator(seen, **variables)
        assert {one["subject"]["id"] for one in found["concept"]["relations"]["nodes"]} == {DOG}
        lists = [ids(found[name]) for name in ("concepts", "suggest", "search")]
        return lists, BEAGLE in ids(found["concept"]["relations"]), "new:Beagle" in ids(found["concept"]["descendants"])

    assert look(all=False) == ([[]] * 3, False, False)
    assert look(all=True, min=0.9) == ([["new:Beagle"]] * 3, True, False)
    assert look(all=False, min=0.90001)[1] is False
    curator(ACCEPT, ids=[BEAGLE])
    assert look(all=False) == look(all=True, min=0) == ([["new:Beagle"]] * 3, True, True)


def test_a_relation_reads_from_both_ends_with_one_id(curator):
    query = "query($id: ID!) { relation(id: $id) { id type subject { id } status confidence supported } }"
    assert curator(query, id="tiny-dog-n|hyponym|new:Beagle") == {
        "id": BEAGLE,
        "type": "hyponym",
        "subject": {"id": DOG},
        "status": "CANDIDATE",
        "confidence": 0.9,
        "supported": True,
    }
    base = curator(query, id="tiny-dog-n|hypernym|tiny-canine-n")
    assert (base["status"], base["confidence"], base["supported"]) == ("KNOWN", None, False)
    assert curator(query, id="tiny-dog-n|hypernym|tiny-animal-n")["supported"] is True
    assert [curator(query, id=wrong) for wrong in ("tiny-dog-n|hypernym|tiny-city-n", "dog", "||")] == [None] * 3


def test_paths_proofs_and_similarity(curator):
    found = curator("""{
      path(from: "tiny-wolf-n", to: "tiny-lion-n") { type object { label } }
      none: path(from: "tiny-dog-n", to: "tiny-run-v") { id }
      parts: path(from: "tiny-europe-n", to: "tiny-lisbon-n", types: ["holo_part"]) { type }
      isA(concept: "tiny-lisbon-n", ancestor: "tiny-city-n") { holds chain { type object { label } } }
      unproven: isA(concept: "new:Porto", ancestor: "tiny-city-n") { holds }
      lowestCommonHypernyms(a: "tiny-dog-n", b: "tiny-cat-n") { label }
      near: similarity(a: "tiny-wolf-n", b: "tiny-fox-n", measure: PATH)
      similarity(a: "tiny-wolf-n", b: "tiny-fox-n")
    }""")
    assert [(step["type"], step["object"]["label"]) for step in found["path"]] == [
        ("hypernym", "canine"),
        ("hypernym", "carnivore"),
        ("hyponym", "feline"),
        ("hyponym", "lion"),
    ]
    assert (found["none"], found["parts"]) == (None, [{"type": "mero_part"}] * 2)
    assert [step["type"] for step in found["isA"]["chain"]] == ["instance_hypernym", "hypernym"]
    assert (found["isA"]["holds"], found["unproven"]["holds"]) == (True, False)
    assert found["lowestCommonHypernyms"] == [{"label": "carnivore"}]
    assert (found["near"], found["similarity"]) == (1 / 3, 20 / 22)  # A canine is ten concepts deep.
    assert curator.error('{ isA(concept: "dgo", ancestor: "tiny-cat-n") { holds } }')[0] == "NOT_FOUND"


def test_search_takes_any_text_as_text(curator):
    add = "mutation($lemma: String!) { addConcept(lemmas: [$lemma]) { concept { id } } }"
    made = {lemma: curator(add, lemma=lemma)["concept"]["id"] for lemma in ("AC/DC", "C++", "x-ray", "São Paulo")}
    query = "query($text: String!) { search(text: $text) { nodes { id } } suggest(prefix: $text) { id } }"
    for lemma, concept_id in made.items():
        found = curator(query, text=lemma)
        assert ids(found["search"])[0] == ids(found["suggest"])[0] == concept_id
    assert ids(curator(query, text="sao p")["suggest"]) == [made["São Paulo"]]
    assert ids(curator(query, text="largest CITY portugal")["search"]) == ["tiny-lisbon-n"]
    for syntax in (
        '"',
        "",
        "*",
        "dog OR cat",
        "lemmas:dog",
        "d?g~2",
        "(\\",
        "/d.g/",
        "' RETURN 1 //",
        "\x00",
        "é" * 9000,
    ):
        assert ids(curator(query, text=syntax)["search"]) == []
    assert curator.error(query, text="dog " * 51)[0] == "LIMIT_EXCEEDED"


def test_near_duplicates(filled, served):
    filled.text("a", "Lisbonn is a city. motor-vehicle is a machine. Coimbra is a city. Coimbre is a city.")
    filled.entry("Lisbon (Ohio)", "It is a city.")
    reader = served(filled.store).client("reader")
    query = "query($id: ID!) { concept(id: $id) { nearDuplicates { id } otherSenses { id } } }"
    assert ids(reader(query, id="new:Lisbonn")["nearDuplicates"]) == ["tiny-lisbon-n", "new:Lisbon_(Ohio)"]
    assert ids(reader(query, id="new:Motor-vehicle")["nearDuplicates"]) == ["tiny-motor_vehicle-n"]
    assert ids(reader(query, id="new:Coimbra")["nearDuplicates"]) == ["new:Coimbre"]
    assert ids(reader(query, id="new:Lisbon_(Ohio)")["otherSenses"]) == ["tiny-lisbon-n"]
    assert reader(query, id="new:Porto") == {"nearDuplicates": [], "otherSenses": []}


def test_expand_gives_terms_senses_and_paths(curator):
    [term] = curator("""{ expand(text: "the Motor Vehicles", broader: 1) {
      text start end senses { concept { id } weight } expansions { lemma kind weight path { type } } } }""")
    assert (term["text"], term["start"], term["end"]) == ("Motor Vehicles", 4, 18)
    assert term["senses"] == [{"concept": {"id": "tiny-motor_vehicle-n"}, "weight": 1}]
    by_lemma = {one.pop("lemma"): one for one in term["expansions"]}
    assert by_lemma["truck"] == {"kind": "NARROWER", "weight": 0.6, "path": [{"type": "hyponym"}]}
    assert by_lemma["vehicle"] == {"kind": "BROADER", "weight": 0.4, "path": [{"type": "hypernym"}]}
