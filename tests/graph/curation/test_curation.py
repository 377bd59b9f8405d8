from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from graph.curation.concepts import add_concept, add_lemma, choose_sense, define, remove_lemma
from graph.curation.identity import merge, split
from graph.curation.patterns import set_pattern_enabled
from graph.curation.relations import add_relation, correct, decide, suppress
from graph.curation.undo import undo
from graph.errors import BadInput, Conflict, Unsound, WordgraftError
from graph.invariants import violations
from graph.records.documents import Document
from graph.records.relations import Claim
from graph.store import Store
from graph.writer.documents import prepare
from tests.support import MODEL, PATTERNS, extract

PORTO = "new:Porto|instance_hypernym|tiny-city-n"
BEAGLE = "new:Beagle|hypernym|tiny-dog-n"


@pytest.fixture(autouse=True)
def leaves_the_graph_in_order(scribe):
    yield
    assert violations(scribe.store) == []


def revert(scribe, outcome):
    return scribe.do(undo, [decision.number for decision in outcome.decisions])


def senses(scribe, word):
    return [concept.id for concept in scribe.store.lexicon.lookup(word)]


def test_only_accepting_makes_a_concept_and_its_edge_trusted(scribe):
    scribe.entry("beagle", "It is a dog.")
    assert senses(scribe, "beagle") == []
    accepted = scribe.do(decide, [BEAGLE], "accepted", note="a breed")
    assert senses(scribe, "Beagles") == ["new:Beagle"]
    another_process = Store(scribe.store.database, scribe.store.settings)
    assert another_process.lexicon.ancestors("new:Beagle")[0] == "tiny-dog-n"
    assert [(one.author, one.note, one.confidence) for one in accepted.decisions] == [("first curator", "a breed", 0.9)]
    revert(scribe, accepted)
    assert senses(scribe, "beagle") == []
    assert another_process.refresh().ancestors("new:Beagle") == []
    assert scribe.statuses() == {BEAGLE: "candidate"}


def test_a_rejection_outlives_removal_another_source_and_another_model(scribe):
    relation = "tiny-dog-n|hypernym|tiny-plant-n"
    scribe.entry("dog", "It is a plant.")
    scribe.do(decide, [relation], "rejected")
    scribe.remove("dog")
    scribe.entry("dog", "It seems a plant.", id="another")
    scribe.switch(replace(MODEL, parameters={"all_new": True}))  # Unpinned, the entry would now be a new concept.
    assert scribe.relations() == {relation: ("rejected", 0.5, 1)}


def test_two_curators_get_a_conflict_and_a_reversal_must_be_asked_for(scribe):
    scribe.entry("Porto", "It is a city.")
    scribe.do(decide, [PORTO], "accepted")
    assert scribe.do(decide, [PORTO], "accepted").decisions == []
    for verdict in ("accepted", "rejected"):
        with pytest.raises(Conflict, match="already accepted by first curator"):
            scribe.do(decide, [PORTO], verdict, author="second curator")
    scribe.do(decide, [PORTO], "rejected", author="second curator", reverse=True)
    assert scribe.statuses() == {PORTO: "rejected"}
    with pytest.raises(Conflict, match="a later one"):
        scribe.do(undo, [1])


def test_a_cycle_refuses_the_whole_call_or_is_skipped(scribe):
    scribe.text("ring", "hound is a beagle. beagle is a hound.")
    ids = sorted(scribe.relations())
    with pytest.raises(Unsound, match="cycle: 'hound' > 'beagle' > 'hound'"):
        scribe.do(decide, ids, "accepted")
    assert set(scribe.statuses().values()) == {"candidate"}
    assert list(scribe.do(decide, ids, "accepted", skip_problems=True).skipped) == [ids[1]]


def test_concurrent_curators_cannot_close_a_ring(scribe):
    scribe.text("ring", " ".join(f"kind{n} is a kind{(n + 1) % 6}." for n in range(6)))

    def accept(relation_id):
        own = Store(scribe.store.database, scribe.store.settings)
        try:
            return bool(own.write(lambda tx: decide(tx, [relation_id], "accepted", author=relation_id)))
        except Unsound:
            return False

    with ThreadPoolExecutor(6) as threads:
        assert sum(threads.map(accept, scribe.relations())) == 5


def test_a_redundant_relation_is_explained(scribe):
    scribe.entry("beagle", "It is a dog. It is a animal.")
    scribe.do(decide, [BEAGLE], "accepted")
    with pytest.raises(Unsound, match=r"redundant.*'beagle' > 'dog' > .*'animal'"):
        scribe.do(decide, ["new:Beagle|hypernym|tiny-animal-n"], "accepted")
    assert scribe.do(decide, ["new:Beagle|hypernym|tiny-animal-n"], "accepted", allow_redundant=True).decisions


@pytest.mark.parametrize(
    ("claim", "complaint"),
    [
        (Claim("tiny-dog-n", "hypernym", "tiny-lisbon-n"), "is an instance"),
        (Claim("tiny-lisbon-n", "hypernym", "tiny-dog-n"), "must be instance_hypernym"),
        (Claim("tiny-dog-n", "hypernym", "tiny-run-v"), "parts of speech"),
        (Claim("tiny-dog-n", "likes", "tiny-dog-n"), "itself"),
        (Claim("tiny-dog-n", "hyponym", "tiny-animal-n"), "cycle"),
        (Claim("tiny-portugal-n", "holo_part", "tiny-lisbon-n"), "cycle"),
        (Claim("tiny-dog-n", "x]->() DELETE", "tiny-city-n"), "not a relation type"),
        (Claim("tiny-animal-n", "inverse_hyponym", "tiny-dog-n"), "name of its own"),
        (Claim("tiny-dog-n", "likes", "nothing"), "no concept"),
    ],
)
def test_a_relation_by_hand_is_checked(scribe, claim, complaint):
    with pytest.raises(WordgraftError, match=complaint):
        scribe.do(add_relation, claim)


def test_a_correction_takes_the_evidence_along_now_and_later(scribe):
    scribe.entry("Douro", "It is a city.")
    wrong, right = (f"new:Douro|instance_hypernym|tiny-{parent}-n" for parent in ("city", "river"))
    corrected = scribe.do(correct, wrong, target="tiny-river-n")
    scribe.text("report", "Douro seems a city.")
    assert scribe.relations() == {wrong: ("rejected", None, 0), right: ("accepted", 0.925, 2)}
    revert(scribe, corrected)
    assert scribe.relations() == {wrong: ("candidate", 0.925, 2)}


def test_making_an_instance_a_class_keeps_its_rejections(scribe):
    scribe.entry("Beagle", "It is a dog. It is a plant.")
    scribe.do(decide, ["new:Beagle|instance_hypernym|tiny-plant-n"], "rejected")
    scribe.do(correct, "new:Beagle|instance_hypernym|tiny-dog-n", relation_type="hypernym")
    assert scribe.statuses() == {BEAGLE: "accepted", "new:Beagle|hypernym|tiny-plant-n": "rejected"}


def test_an_undo_cannot_bring_back_a_later_rejection_under_the_other_type(scribe):
    scribe.entry("Beagle", "It is a dog. It is a plant.")
    corrected = scribe.do(correct, "new:Beagle|instance_hypernym|tiny-dog-n", relation_type="hypernym")
    rejected = scribe.do(decide, ["new:Beagle|hypernym|tiny-plant-n"], "rejected")
    with pytest.raises(Conflict, match="parents"):
        revert(scribe, corrected)
    revert(scribe, rejected)
    revert(scribe, corrected)
    assert scribe.statuses()["new:Beagle|instance_hypernym|tiny-dog-n"] == "candidate"


def test_a_merge_pools_evidence_lemmas_and_decisions_until_it_is_undone(scribe):
    scribe.entry("Porto", "It is a city.")
    scribe.entry("Oporto", "It seems a city. It is a river.")
    scribe.do(decide, ["new:Oporto|instance_hypernym|tiny-river-n"], "rejected")
    apart = scribe.relations()
    merged = scribe.do(merge, "new:Oporto", "new:Porto")
    river = "new:Porto|instance_hypernym|tiny-river-n"
    assert scribe.relations() == {PORTO: ("candidate", 0.925, 2), river: ("rejected", 0.9, 1)}
    assert scribe.store.lexicon.concept("new:Oporto").lemmas == ("Porto", "Oporto")
    revert(scribe, merged)
    assert scribe.relations() == apart


def test_a_merge_may_not_make_a_cycle_or_mix_levels(scribe):
    with pytest.raises(Unsound, match="cycle"):
        scribe.do(merge, "tiny-dog-n", "tiny-entity-n")
    with pytest.raises(Unsound, match="is an instance"):
        scribe.do(merge, "tiny-lisbon-n", "tiny-city-n")


def test_a_split_moves_an_entry_with_its_candidates(scribe):
    scribe.entry("Lisbon", "It is a river.")
    before = scribe.relations()
    lemmas = scribe.store.lexicon.concept("tiny-lisbon-n").lemmas
    parted = scribe.do(split, "tiny-lisbon-n", lemmas, titles=["Lisbon"], definition="a river")
    assert list(scribe.relations()) == ["new:Lisbon|instance_hypernym|tiny-river-n"]
    assert senses(scribe, "Lisbon") == ["tiny-lisbon-n", "new:Lisbon"]
    revert(scribe, parted)
    assert (scribe.relations(), senses(scribe, "Lisbon")) == (before, ["tiny-lisbon-n"])


def test_choosing_an_entrys_sense_moves_its_candidates(scribe):
    scribe.entry("Porto", "It is a river.")
    scribe.do(choose_sense, "Porto", "tiny-lisbon-n")
    assert list(scribe.relations()) == ["tiny-lisbon-n|instance_hypernym|tiny-river-n"]


def test_a_suppressed_edge_is_hidden_and_cannot_return_into_a_cycle(scribe):
    parent = scribe.store.lexicon.ancestors("tiny-river-n")[0]
    suppressed = scribe.do(suppress, f"{parent}|hyponym|tiny-river-n")
    assert scribe.store.lexicon.ancestors("tiny-river-n") == []
    inverted = scribe.do(add_relation, Claim(parent, "hypernym", "tiny-river-n"))
    with pytest.raises(Unsound, match="cycle"):
        revert(scribe, suppressed)
    revert(scribe, inverted)
    revert(scribe, suppressed)
    assert scribe.store.lexicon.ancestors("tiny-river-n")[0] == parent


def test_disabling_a_pattern_retracts_what_only_it_supported(scribe):
    scribe.entry("Porto", "It is a city. It seems a city. It seems a river.")
    before = scribe.relations()
    disabled = scribe.do(set_pattern_enabled, PATTERNS["seems a"].id, enabled=False)
    assert disabled.retracted == ["new:Porto|instance_hypernym|tiny-river-n"]
    assert scribe.relations() == {PORTO: ("candidate", 0.9, 1)}
    scribe.do(set_pattern_enabled, PATTERNS["seems a"].id, enabled=True)
    assert scribe.relations() == before


def test_an_accepted_name_makes_two_mentions_one_concept(scribe):
    scribe.entry("Porto", "It is called Invicta.")
    scribe.text("report", "Invicta is a city.")
    scribe.do(decide, ["new:Porto|other_name|name:Invicta"], "accepted")
    assert senses(scribe, "Invicta") == ["new:Porto"]
    assert scribe.statuses() == {PORTO: "candidate", "new:Porto|other_name|name:Invicta": "accepted"}


def test_a_concept_by_hand_with_its_lemmas_and_definition(scribe):
    made = scribe.do(add_concept, ["beagle", "English beagle"], parent="tiny-dog-n", definition="a small hound")
    later = [scribe.do(add_lemma, made.concept, "harrier"), scribe.do(define, made.concept, "a scent hound")]
    later.append(scribe.do(remove_lemma, made.concept, "English beagle"))
    concept = scribe.store.lexicon.concept("new:Beagle")
    assert (concept.lemmas, concept.definition) == (("beagle", "harrier"), "a scent hound")
    assert scribe.do(add_concept, ["beagle"]).concept == "new:Beagle_(2)"
    with pytest.raises(BadInput, match="only lemma"):
        scribe.do(remove_lemma, "new:Beagle_(2)", "beagle")
    with pytest.raises(Conflict):
        revert(scribe, made)
    for outcome in (*reversed(later), made):
        revert(scribe, outcome)
    assert senses(scribe, "beagle") == ["new:Beagle_(2)"]
    assert scribe.relations() == {}


@pytest.mark.parametrize("verdict", ["accepted", "rejected"])
def test_merging_the_ends_of_a_decided_relation_leaves_no_self_loop(scribe, verdict):
    scribe.entry("beagle", "It is a dog.")
    scribe.do(decide, [BEAGLE], verdict)
    merged = scribe.do(merge, "new:Beagle", "tiny-dog-n")
    assert scribe.relations() == {}
    revert(scribe, merged)
    assert scribe.statuses() == {BEAGLE: verdict}


def test_a_merge_may_not_make_a_part_of_itself(scribe):
    scribe.entry("Alfama", "It is part of Lisbon.")
    scribe.do(decide, ["new:Alfama|holo_part|tiny-lisbon-n"], "accepted")
    with pytest.raises(Unsound, match="cycle"):
        scribe.do(merge, "new:Alfama", "tiny-portugal-n")


def test_a_rejection_just_after_a_switch_pins_what_the_new_model_says(scribe):
    document = Document(id="Beagle", title="Beagle", kind="entry", text="It is a dog.")
    scribe.write(document)
    found = extract(document, scribe.store.lexicon.base)
    as_a_class = prepare(document, replace(found, entry=replace(found.entry, instance=False)))
    scribe.read = lambda *_: [as_a_class]
    scribe.switch(replace(MODEL, parameters={"another": True}), swept=False)
    scribe.do(decide, [BEAGLE], "rejected")
    assert scribe.relations() == {BEAGLE: ("rejected", 0.9, 1)}


def test_a_name_by_hand_may_hold_a_bar(scribe):
    scribe.do(add_relation, Claim("tiny-dog-n", "other_name", "name:good | boy"))
    assert senses(scribe, "good | boy") == ["tiny-dog-n"]
