import pytest

from graph.connection import Database
from graph.queries import queue
from graph.records.documents import Document
from tests.support import MODEL, PATTERNS

PAGE = """query($filter: CandidateFilter, $order: QueueOrder! = CONFIDENCE, $first: Int, $after: String) {
  candidates(filter: $filter, order: $order, first: $first, after: $after) {
    totalCount nodes { id confidence subject { label } } pageInfo { hasNextPage endCursor } } }"""


def walk(ask):
    page = ask(None)
    nodes = page["nodes"]
    while page["pageInfo"]["hasNextPage"]:
        page = ask(page["pageInfo"]["endCursor"])
        nodes += page["nodes"]
    assert page["totalCount"] == len(nodes)
    return nodes


def test_every_filter(curator, monkeypatch):
    monkeypatch.setattr(queue, "LARGE_SOURCE", 2)
    seems = PATTERNS["seems a"].id
    cases = [
        ({}, "Porto beagle Porto Lisbon beagle Braga cello tiger cat"),
        ({"type": "holo_part"}, "Porto"),
        ({"type": "hyponym"}, "beagle cello tiger cat"),
        ({"minConfidence": 0.8}, "Porto beagle Porto"),
        ({"minConfidence": 0.6, "maxConfidence": 0.7}, "Lisbon beagle"),
        ({"minConfidence": 0.9, "maxConfidence": 0.1}, ""),
        ({"pattern": seems}, "Porto Braga cello tiger cat"),
        ({"source": "encyclopedia"}, "Porto beagle Porto beagle"),
        ({"source": "nowhere"}, ""),
        ({"document": "more"}, "Lisbon cello cat"),
        ({"document": "notes", "source": "encyclopedia"}, "Porto"),
        ({"subject": "tiny-cat-n"}, "cat"),
        ({"object": "tiny-cat-n"}, "tiger"),
        ({"subtree": "tiny-carnivore-n"}, "beagle tiger cat"),
        ({"subtree": "tiny-dog-n"}, "beagle cat"),
        ({"instance": True}, "Porto Porto Lisbon Braga"),
        ({"instance": False}, "beagle beagle cello tiger cat"),
        ({"newConcept": True, "maxConfidence": 0.5}, "Braga cello tiger"),
        ({"missingLink": True}, "Lisbon cat"),
        ({"minSupport": 2}, "Porto"),
        ({"maxSupport": 1, "object": "tiny-city-n"}, "Braga"),
        ({"inferred": True}, ""),
        ({"supported": False}, ""),
        ({"status": "KNOWN"}, "dog"),
        ({"source": "notes", "pattern": seems, "instance": False, "subtree": "tiny-entity-n"}, "cello tiger cat"),
    ]
    for wanted, expected in cases:
        nodes = walk(lambda after, wanted=wanted: curator(PAGE, filter=wanted, first=4, after=after))
        assert [node["subject"]["label"] for node in nodes] == expected.split(), wanted
    assert curator.error(PAGE, filter={"minConfidence": 80})[0] == "BAD_INPUT"


def test_uncertainty_pages_outwards_from_one_half(filled, served):
    # Give the scores confidences on both sides of one half, some of them equally far from it.
    wanted = dict(zip(sorted(filled.relations()), [0.5, 0.4, 0.6, 0.6, 0.4, 0.5, 0.1, 0.9, 0.55, 0.3], strict=True))
    rows = [
        {"id": key, "value": value, "queue": queue.queue_key(1, "candidate", value, key)}
        for key, value in wanted.items()
    ]
    change = "MATCH (s:Score {relation: row.id}) SET s.queue = row.queue, s.confidence = row.value"
    filled.store.write(lambda tx: tx.each(rows, change))
    reader = served(filled.store).client("reader")
    whole = reader(PAGE, order="UNCERTAINTY")["nodes"]
    assert [node["confidence"] for node in whole] == [0.5, 0.5, 0.55, 0.4, 0.4, 0.6, 0.6, 0.3, 0.1, 0.9]
    for size in (1, 2, 3):
        assert walk(lambda after, size=size: reader(PAGE, order="UNCERTAINTY", first=size, after=after)) == whole


def test_a_cursor_outlasts_decisions_and_a_new_model(filled, curator):
    everything, first = curator(PAGE)["nodes"], curator(PAGE, first=2)
    curator("mutation($ids: [ID!]!) { reject(ids: $ids) { id } }", ids=[node["id"] for node in everything[:3]])
    filled.switch(type(MODEL)(method="default", patterns=MODEL.patterns, parameters={"another": True}))
    curator("{ jobs { totalCount } }")  # This looks at the database, and so saves waiting for the next poll.
    assert curator(PAGE, after=first["pageInfo"]["endCursor"])["nodes"] == everything[3:]
    for wrong in ("nonsense", "MQ==", "IngiCg=="):
        assert curator.error(PAGE, after=wrong) == ("BAD_INPUT", "`after` is not a cursor of this list")


@pytest.mark.parametrize("hub_degree", [0, 2000])
def test_a_concepts_candidates_follow_its_trusted_edges(curator, monkeypatch, hub_degree):
    monkeypatch.setattr(queue, "HUB_DEGREE", hub_degree)
    query = """query($id: ID!, $type: String, $after: String) { concept(id: $id) {
      relations(type: $type, minConfidence: 0, first: 1, after: $after) {
        totalCount nodes { type status object { label } } pageInfo { hasNextPage endCursor } } } }"""

    def around(concept_id, relation_type=None):
        nodes = walk(lambda after: curator(query, id=concept_id, type=relation_type, after=after)["relations"])
        return [f"{node['status'][0]} {node['type']} {node['object']['label']}" for node in nodes]

    assert around("tiny-cat-n") == [
        "K hypernym feline",
        "K hypernym domestic animal",
        "C hyponym tiger",
        "C hypernym dog",
    ]
    assert around("tiny-cat-n", "hyponym") == ["C hyponym tiger"]
    assert around("tiny-city-n", "instance_hyponym") == ["C instance_hyponym Porto", "C instance_hyponym Braga"]
    assert around("new:Porto", "holo_part") == ["C holo_part Portugal"]


def test_groups(curator):
    query = """query($by: GroupBy!) { candidateGroups(by: $by, first: 2, filter: {maxConfidence: 0.9}) {
      totalCount nodes { count meanConfidence parent { label } pattern { text } } } }"""
    by_parent, by_pattern = curator(query, by="PARENT"), curator(query, by="PATTERN")
    assert by_parent["totalCount"] == 6
    assert by_parent["nodes"][0] == {"count": 2, "meanConfidence": 0.7, "parent": {"label": "dog"}, "pattern": None}
    assert (by_pattern["nodes"][0]["count"], by_pattern["nodes"][0]["pattern"]) == (4, {"text": "X seems a Y"})


def test_patterns_with_examples_and_sources(curator):
    found = curator("""{ patterns(type: "hyponym", order: PRECISION) { totalCount nodes {
      text precision sources { name documents } examples(first: 1) { totalCount nodes { sentence } } } } }""")
    assert [(one["text"], one["examples"]["totalCount"]) for one in found["nodes"]] == [
        ("X is a Y", 3),
        ("X seems a Y", 5),
    ]
    assert found["nodes"][0]["sources"] == [{"name": "encyclopedia", "documents": 2}, {"name": "notes", "documents": 1}]
    assert " seems a " in found["nodes"][1]["examples"]["nodes"][0]["sentence"]
    assert curator('{ patterns(contains: "CAPITAL") { totalCount } }') == {"totalCount": 1}


def test_the_number_of_database_queries_does_not_grow_with_the_results(filled, served, monkeypatch):
    entries = [Document(id=f"t{n}", title=f"Town{n}", kind="entry", text="It is a city.") for n in range(60)]
    filled.write(*entries)
    curator = served(filled.store).client()
    query = """query($first: Int) { candidates(first: $first, filter: {object: "tiny-city-n"}) { totalCount nodes {
      confidence patterns { text } history { totalCount } objections { message }
      subject { definition nearDuplicates { id } otherSenses { id } entries { nodes { id } }
        relations(minConfidence: 0) { totalCount nodes { supported object { label } } } }
      evidence { totalCount nodes { pattern { text } document { title text versions { nodes { version } } } } } } } }"""
    made, rows = [], Database.rows

    def counting(self, text, /, **parameters):
        made.extend([text] * ("generation" in parameters))  # The server's own polling names no generation.
        return rows(self, text, **parameters)

    monkeypatch.setattr(Database, "rows", counting)
    counts = []
    for first in (3, 60):
        made.clear()
        assert len(curator(query, first=first)["nodes"]) == first
        counts.append(len(made))
    assert 0 < counts[1] <= counts[0] <= 20
    made.clear()
    curator(
        '{ concepts(lemma: "dog") { definition ancestors { id } relations { nodes { status object { lemmas } } } } }'
    )
    assert made == []
