"""Term clusters and verb frames, from text to decisions, with the real parser and encoder."""

import csv
import io

import pytest
from msgspec.structs import replace

from graph.curation.relations import decide
from graph.curation.undo import undo
from graph.errors import BadInput, Conflict, LimitExceeded, NotFound
from graph.invariants import violations
from graph.jobs import create_job
from graph.records.documents import Document
from graph.usage.curation import accept_group, edit_group, reject_group, split_group
from learner.pipelines import usage as pipeline
from learner.pipelines.edits import remove
from learner.pipelines.jobs import RestoreRequest, run_job
from learner.pipelines.learning import LearnRequest, activate
from learner.pipelines.learning import learn as learn_model
from learner.pipelines.usage_evaluation import evaluate_frames, evaluate_terms
from tests.usage_corpus import ANIMALS, INSTRUMENTS, VEHICLES, add, corpus, exported, groups, having, hunting, learn


@pytest.fixture
def project(store):
    add(store, corpus())
    return store


def do(store, act, found, *arguments, **options):
    return store.write(lambda tx: act(tx, store, found.group.id, *arguments, author="curator", **options))


def clusters(store, status=None):
    return {frozenset(row["terms"]): row for row in exported(store, "term-clusters", status)}


def slot(store, verb, role, status=None):
    [frame] = [row for row in exported(store, "frames", status) if row["verb"] == verb]
    return next(one for one in frame["slots"] if one["role"] == role)


def test_clusters_are_named_linked_and_proposed_with_their_sentences(project):
    assert learn(project, "terms").changed
    found = clusters(project)
    assert {frozenset(ANIMALS), frozenset(VEHICLES), frozenset(INSTRUMENTS)} <= found.keys()
    terms = [term for row in found.values() for term in row["terms"]]
    assert len(terms) == len(set(terms)) and "dogs" not in terms
    instruments = found[frozenset(INSTRUMENTS)]
    assert (instruments["name"], instruments["status"]) == ("musical instrument", "candidate")
    assert instruments["links"] == [{"terms": ["sound"], "preposition": "of"}]

    texts = {document.id: document.text for document in corpus()}
    proposed = [row for row in exported(project, "relations") if row["object"]["id"] == instruments["id"]]
    assert {row["subject"]["id"] for row in proposed} == {"tiny-violin-n", "tiny-guitar-n", "tiny-drum-n", "new:Cello"}
    for row in proposed:
        for cited in row["evidence"]:
            assert texts[cited["document"]][cited["start"] : cited["end"]] == cited["sentence"]
            assert cited["subject_text"].startswith(row["subject"]["label"])
    assert not list(violations(project))
    assert not learn(project, "terms").changed
    assert "bought a" not in project.model(project.state().model).to_json().decode()

    # Reading only the cited documents gives what reading them all does, and so does removing and restoring one.
    amended = exported(project, "relations")
    activate(project, project.model(project.state().model), force=True)
    assert exported(project, "relations") == amended
    remove(project, ["cello"])
    assert "cello" not in {cited["document"] for row in exported(project, "relations") for cited in row["evidence"]}
    add(project, corpus())
    assert exported(project, "relations") == amended


def test_decisions_survive_a_run_in_which_clusters_gain_and_lose_members(project):
    remove(project, ["goat", "tractor"])
    learn(project, "terms")
    animals, vehicles, instruments = (having(project, term) for term in ("dog", "car", "drum"))
    assert exported(project, "lexons").splitlines()[1:] == []
    do(project, accept_group, animals, name="=pet", without=["horse"], parent="tiny-animal-n")
    do(project, reject_group, vehicles)
    [drum] = [one.claim.id for one in instruments.memberships if one.member.term == "drum"]
    project.write(lambda tx: decide(tx, [drum], "rejected", author="curator"))
    assert {animals.group.id, "tiny-animal-n"} <= set(project.lexicon.ancestors("new:Rabbit"))
    lexons = list(csv.reader(io.StringIO(exported(project, "lexons"))))
    assert ["'=pet", "tail", "of", "has", "dog", animals.group.id] in lexons
    assert {row[4] for row in lexons[1:]} == {"dog", "cat", "rabbit"}

    add(project, corpus())
    remove(project, ["cat", "dog"])  # With them goes every use of "cat".
    learn(project, "terms")
    after = groups(project, "terms").by_id
    statuses = {one.member.term: one.status for one in after[animals.group.id].memberships}
    assert statuses == {**dict.fromkeys(["dog", "cat", "rabbit"], "accepted"), "horse": "rejected", "goat": "candidate"}
    assert (after[animals.group.id].name, after[vehicles.group.id].status) == ("=pet", "rejected")
    waiting = {row["subject"]["label"] for row in exported(project, "relations", "candidate")}
    assert {"goat", "cello"} <= waiting and waiting.isdisjoint([*VEHICLES, "drum", "horse"])
    assert {frozenset([term]) for term in (*VEHICLES, "drum", "horse")} <= clusters(project).keys()
    learn(project, "frames")
    learn(project, "terms", top=12)
    amended = exported(project, "relations")
    activate(project, project.model(project.state().model), force=True)
    assert exported(project, "relations") == amended
    assert not list(violations(project))


def test_splitting_and_editing_last_and_can_be_undone(project):
    learn(project, "terms")
    animals, vehicles = having(project, "dog"), having(project, "car")
    for terms in (ANIMALS, ["whale"]):
        with pytest.raises(BadInput):
            do(project, split_group, animals, terms, "all")
    with pytest.raises(Conflict, match="before you add"):
        do(project, edit_group, vehicles, add=["horse"])
    before = exported(project, "term-clusters")
    outcome = do(project, split_group, animals, ["dog", "cat"], "pet")
    assert clusters(project, "accepted")[frozenset(["dog", "cat"])]["name"] == "pet"
    assert all(row["evidence"] for row in exported(project, "relations", "accepted"))
    project.write(lambda tx: undo(tx, [one.number for one in outcome.decisions], author="curator"))
    assert exported(project, "term-clusters") == before

    do(project, split_group, animals, ["dog", "cat"], "pet")
    do(project, accept_group, vehicles)
    with pytest.raises(BadInput, match="several senses"):
        do(project, edit_group, vehicles, add=["bank"])
    do(project, edit_group, vehicles, name="transport", add=["horse", "tiny-ship-n"], remove=["tractor"])
    expected = {frozenset(["dog", "cat"]), frozenset(["car", "truck", "bicycle", "horse", "ship"])}
    assert clusters(project, "accepted").keys() == expected
    learn(project, "terms", method="paper")
    assert clusters(project, "accepted").keys() == expected
    with pytest.raises(Conflict, match="already accepted"):
        do(project, reject_group, vehicles)
    assert not list(violations(project))


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_level_of_frames_is_built_only_on_what_was_accepted(project, method):
    learn(project, "frames", method=method)
    assert {one.group.level for one in groups(project, "frames").by_id.values()} == {1}
    washed = slot(project, "wash", "object")
    assert (sorted(washed["nouns"]), washed["induced"]) == (["cat", "dog", "goat", "horse"], ["rabbit"])
    assert slot(project, "wash", "object", "accepted")["induced"] == []

    found = groups(project, "frames").by_id[washed["concept"]]
    do(project, accept_group, found)
    assert slot(project, "wash", "object", "accepted")["induced"] == ["rabbit"]
    do(project, edit_group, found, remove_slots=[("wash", "object")])
    add(project, [hunting()])
    learn(project, "frames", method=method)
    assert slot(project, "wash", "object", "accepted")["induced"] == []
    higher = [one for one in groups(project, "frames").by_id.values() if one.group.level > 1]
    assert higher and all({member.part for member in one.group.members} <= {found.group.id, None} for one in higher)
    assert all(("wash", "object") not in one.slots for one in higher)
    assert not list(violations(project))


def test_unattended_frames_are_candidates_at_every_level(project):
    add(project, [hunting()])
    learn(project, "frames", method="paper", unattended=True)
    assert {one.status for one in groups(project, "frames").by_id.values()} == {"candidate"}
    upper = having(project, "dog", "frames", level=2)
    with pytest.raises(Conflict, match="accept that first"):
        do(project, accept_group, upper)
    for part in filter(None, (member.part for member in upper.group.members)):
        do(project, accept_group, groups(project, "frames").by_id[part])
    do(project, accept_group, upper)
    assert upper.group.id in project.lexicon.ancestors("tiny-dog-n")


def test_companions_outlast_a_change_of_model_and_do_not_displace_the_previous_one(project, monkeypatch):
    first = project.state().model
    activate(project, replace(project.model(first), patterns=project.model(first).patterns[1:]))
    run_job(project, create_job(project.database, "terms", {}, author="curator", served=False).id)
    assert project.state().previous_model == first
    before = exported(project, "term-clusters")
    run_job(project, create_job(project.database, "restore_model", RestoreRequest(first), author="a", served=False).id)
    assert exported(project, "term-clusters") == before
    monkeypatch.setattr(pipeline, "_MOST_IN_ONE_WRITE", 0)
    generation = project.state().generation
    learn(project, "frames")
    assert project.state().generation > generation
    assert exported(project, "term-clusters") == before and exported(project, "frames")


def test_learn_keeps_the_clusters_and_does_not_train_on_their_decisions(project, monkeypatch):
    starter, given = project.model(project.state().model), []
    monkeypatch.setattr("learner.default.learn", lambda training: given.append(training.decided) or starter)
    learn(project, "terms")
    do(project, accept_group, having(project, "dog"))
    assert not learn_model(project, LearnRequest()).changed
    assert given == [{}]


def test_evaluations_learn_afresh_and_store_nothing(project, tmp_path):
    (tmp_path / "mesh_terms.tsv").write_text("DescriptorUI\tTermName\nD1\tdogs\nD2\tcat\nD3\thorse\nD4\tcar\n")
    (tmp_path / "mesh_tree_numbers.tsv").write_text("DescriptorUI\ttree_location\nD1\tB.1\nD2\tB.2\nD3\tC.1\nD4\tC.2\n")
    state = project.state()
    scores = evaluate_terms(project, tmp_path)["default"]
    assert [scores[name] for name in ("known_terms", "precision", "recall")] == [4, 0.333, 0.5]
    assert evaluate_terms(project, None)["default"]["recall"] > 0.5
    report, _ = evaluate_frames(project)
    assert report["documents"]["kept_out"] + report["documents"]["learned_from"] == len(corpus())
    assert project.state() == state


def test_too_little_text_and_wrong_requests(store):
    with pytest.raises(NotFound, match="wordgraft terms learn"):
        exported(store, "term-clusters")
    with pytest.raises(BadInput, match="no documents"):
        learn(store, "terms")
    for request, error in (({"method": "other"}, BadInput), ({"top": 1}, BadInput), ({"top": 10**9}, LimitExceeded)):
        with pytest.raises(error):
            learn(store, "frames", **request)
    add(store, [Document(id="a", text="Hello!")])
    with pytest.raises(BadInput, match="add more text"):
        learn(store, "terms")
    add(store, [Document(id="a", text="A big dog. The dog.")])
    for kind in ("terms", "frames"):
        for method in ("default", "paper"):
            learn(store, kind, method=method)
    assert [row["terms"] for row in exported(store, "term-clusters")] == [["dog"]]
    assert exported(store, "frames") == []
