from graph.invariants import violations
from tests.support import PATTERNS

PORTO = "new:Porto|instance_hypernym|tiny-city-n"
BRAGA = "new:Braga|instance_hypernym|tiny-city-n"
BEAGLE = "new:Beagle|hypernym|tiny-dog-n"
CAT = "tiny-cat-n|hypernym|tiny-dog-n"
OUTCOME = (
    "{ decisions { number } relations { id status } concept { id lemmas } retracted { id } skipped { id reason } }"
)


def act(client, call):
    return client(f"mutation {{ {call} {OUTCOME} }}")


def undo(client, outcome):
    return act(client, f"undo(decisions: {[one['number'] for one in outcome['decisions']]})")


def status(client, relation_id):
    found = client("query($id: ID!) { relation(id: $id) { status } }", id=relation_id)
    return found and found["status"]


def test_a_decision_is_visible_at_once_and_has_its_author(curator):
    accepted = curator(f'mutation {{ accept(ids: ["{PORTO}"], note: "plain") {{ status subject {{ trusted }} }} }}')
    assert accepted == [{"status": "ACCEPTED", "subject": {"trusted": True}}]
    [porto] = curator("""{ concepts(lemma: "porto") { definition ancestors { label }
      history { nodes { action author note confidence relation { id } } } } }""")
    assert (porto["definition"], porto["ancestors"][0]) == ("Porto is a city.", {"label": "city"})
    assert porto["history"]["nodes"] == [
        {"action": "accept", "author": "first curator", "note": "plain", "confidence": 0.925, "relation": {"id": PORTO}}
    ]


def test_two_curators_conflict_unless_a_reversal_is_asked_for(service, curator):
    other = service.client("curator", "second curator")
    curator(f'mutation {{ accept(ids: ["{PORTO}"]) {{ id }} }}')
    code, message = other.error(f'mutation {{ reject(ids: ["{BRAGA}", "{PORTO}"]) {{ id }} }}')
    assert (code, "first curator" in message, status(other, BRAGA)) == ("CONFLICT", True, "CANDIDATE")
    assert other(f'mutation {{ reject(ids: ["{PORTO}"], reverse: true) {{ status }} }}') == [{"status": "REJECTED"}]
    assert other.error('mutation { accept(ids: ["no|such|relation"]) { id } }')[0] == "NOT_FOUND"


def test_a_mistaken_rejection_can_be_found_and_undone(curator):
    curator(f'mutation {{ reject(ids: ["{PORTO}"]) {{ id }} }}')
    [found] = curator("{ candidates(filter: {status: REJECTED}) { nodes { history { nodes { number } } } } }")["nodes"]
    undo(curator, {"decisions": found["history"]["nodes"]})
    assert status(curator, PORTO) == "CANDIDATE"
    page = """query($after: String) { decisions(first: 1, after: $after) {
      totalCount edges { cursor node { action undoneBy } } } }"""
    newest = curator(page)
    assert (newest["totalCount"], newest["edges"][0]["node"]) == (2, {"action": "undo", "undoneBy": None})
    assert curator(page, after=newest["edges"][0]["cursor"])["edges"][0]["node"] == {"action": "reject", "undoneBy": 2}


def test_objections_foretell_refusals(filled, curator):
    filled.text("later", "dog seems a cat. beagle is a animal.")
    curator(f'mutation {{ accept(ids: ["{CAT}", "{BEAGLE}"]) {{ id }} }}')
    cycle, implied = "tiny-dog-n|hypernym|tiny-cat-n", "new:Beagle|hypernym|tiny-animal-n"
    for relation_id, kind in ((cycle, "UNSOUND"), (implied, "REDUNDANT")):
        [objection] = curator(f'{{ relation(id: "{relation_id}") {{ objections {{ kind message }} }} }}')["objections"]
        code, message = curator.error(f'mutation {{ accept(ids: ["{relation_id}"]) {{ id }} }}')
        assert (objection["kind"], code, objection["message"] in message) == (kind, "UNSOUND", True)
    call = f'decide(ids: ["{cycle}", "{implied}"], verdict: ACCEPTED, allowRedundant: true, skipProblems: true)'
    outcome = act(curator, call)
    assert ([one["id"] for one in outcome["relations"]], outcome["skipped"][0]["id"]) == ([implied], cycle)


def test_deciding_by_filter_and_precision_by_confidence(curator):
    call = 'decideMatching(filter: {object: "tiny-city-n"}, verdict: ACCEPTED, expectedCount: %d)'
    assert curator.error(f"mutation {{ {call % 3} {OUTCOME} }}")[0] == "CONFLICT"
    assert [one["id"] for one in act(curator, call % 2)["relations"]] == [PORTO, BRAGA]
    rejected = act(curator, "decideMatching(filter: {maxConfidence: 0.5}, verdict: REJECTED)")

    def measured():
        found = curator("{ statistics { candidates accepted rejected precision { minConfidence precision } } }")
        return {band["minConfidence"]: band["precision"] for band in found.pop("precision") if band["precision"]}, found

    assert measured() == ({0.5: 0.25, 0.9: 1}, {"candidates": 4, "accepted": 2, "rejected": 3})
    undo(curator, rejected)
    assert measured() == ({0.5: 1, 0.9: 1}, {"candidates": 7, "accepted": 2, "rejected": 0})


def test_every_edit_by_hand_shows_and_can_be_undone(filled, curator):
    view = """{
      dog: concept(id: "tiny-dog-n") { lemmas definition relations(minConfidence: 0) { nodes { id status } } }
      beagle: concept(id: "new:Beagle") { id instance }
      entry: document(id: "Porto") { concept { id entries { nodes { id } } } }
      patterns(enabled: false) { nodes { enabled } }
      candidates { nodes { id } }
    }"""
    before = curator(view)
    calls = [
        f'correct(id: "{BEAGLE}", object: "tiny-wolf-n")',
        'addRelation(subject: "tiny-dog-n", type: "chases", object: "tiny-cat-n")',
        'suppress(id: "tiny-dog-n|holo_member|tiny-pack-n")',
        'addConcept(lemmas: ["collie"], parent: "tiny-dog-n", definition: "a sheepdog")',
        'addLemma(concept: "tiny-dog-n", lemma: "pooch")',
        f'removeLemma(concept: "tiny-dog-n", lemma: "{before["dog"]["lemmas"][-1]}")',
        'define(concept: "tiny-dog-n", definition: "a barker")',
        'setInstance(concept: "new:Beagle", instance: true)',
        'chooseSense(title: "Porto", concept: "tiny-madrid-n")',
        'merge(concept: "new:Beagle", into: "tiny-dog-n")',
        f'split(concept: "tiny-dog-n", lemmas: ["hound"], relations: ["{BEAGLE}"])',
        f'setPatternEnabled(id: "{PATTERNS["seems a"].id}", enabled: false)',
    ]
    for call in calls:
        outcome = act(curator, call)
        assert curator(view) != before, call
        undo(curator, outcome)
        assert curator(view) == before, call
    assert BRAGA in [one["id"] for one in outcome["retracted"]]
    assert violations(filled.store) == []
