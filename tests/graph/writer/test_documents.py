from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from msgspec.structs import replace

from graph.curation.relations import decide
from graph.errors import Conflict, NotFound
from graph.invariants import violations
from graph.records.documents import Document
from graph.writer.documents import Outdated, write_documents
from graph.writer.generations import activate_generation
from tests.support import MODEL

PORTO_IS_A_CITY = "new:Porto|instance_hypernym|tiny-city-n"
WITHOUT_IS_A = replace(MODEL, patterns=MODEL.patterns[1:])


def test_a_relation_outlives_the_first_of_its_two_sources(scribe):
    assert scribe.entry("Porto", "It is a city.").added == [PORTO_IS_A_CITY]
    assert scribe.text("report", "Porto seems a city.").added == []
    assert scribe.relations() == {PORTO_IS_A_CITY: ("candidate", 0.925, 2)}
    assert scribe.remove("Porto").retracted == []
    assert scribe.relations() == {PORTO_IS_A_CITY: ("candidate", 0.5, 1)}
    assert scribe.remove("report").retracted == [PORTO_IS_A_CITY]
    assert scribe.store.database.rows("MATCH (c:Concept) WHERE c.origin <> 'base' RETURN c") == []


def test_identical_sentences_count_once(scribe):
    scribe.text("a", "Porto is a city.")
    scribe.text("b", "Porto is a city.")
    assert scribe.relations() == {PORTO_IS_A_CITY: ("candidate", 0.9, 1)}


def test_a_link_waits_for_its_target_and_follows_a_redirect(scribe):
    assert scribe.entry("Ribeira", "It is part of [Oporto].").added == []
    assert scribe.redirect("Oporto", "Porto").added == []
    assert scribe.entry("Porto", "Nothing more.").added == ["new:Ribeira|holo_part|new:Porto"]
    assert scribe.remove("Oporto").retracted == ["new:Ribeira|holo_part|new:Porto"]


def test_redirects_in_a_ring_mean_nothing(scribe):
    scribe.redirect("A", "B")
    scribe.redirect("B", "A")
    assert scribe.entry("Ribeira", "It is part of [A].").added == []


def test_what_the_base_implies_is_known_and_what_it_denies_is_not_proposed(scribe):
    scribe.text("facts", "dog is a animal. animal is a dog. Porto is a Lisbon. dog is a dog.")
    assert scribe.statuses() == {"tiny-dog-n|hypernym|tiny-animal-n": "known"}


def test_an_unchanged_document_writes_nothing(scribe):
    scribe.entry("Porto", "It is a city.")
    before = scribe.store.state()
    scribe.entry("Porto", "It is a city.")
    assert scribe.store.state() == before


def test_a_name_of_9000_characters_is_stored(scribe):
    assert len(scribe.entry("Ω" * 9000, "It is a city.", id="long").added) == 1
    assert violations(scribe.store) == []


def test_removing_an_unknown_document_removes_none(scribe):
    scribe.entry("Porto", "It is a city.")
    with pytest.raises(NotFound, match="'Braga'"):
        scribe.remove("Porto", "Braga")
    assert PORTO_IS_A_CITY in scribe.relations()


def test_a_removed_text_is_gone_in_every_version_though_its_relation_was_accepted(scribe):
    scribe.entry("Porto", "Zanzibarish things aside, Porto is a town. It is a city.")
    scribe.entry("Porto", "It is a city. Zanzibarish wine is part of [Porto].")
    scribe.entry("Porto", "Zanzibarish or not. It is a city.")
    scribe.do(decide, [PORTO_IS_A_CITY], "accepted")

    def holders():
        nodes = scribe.store.database.rows("MATCH (n) WHERE NOT n:Change RETURN labels(n)[0] AS label, n")
        return {row["label"] for row in nodes if "Zanzibarish" in str(row["n"])}

    assert holders() >= {"Version", "Concept"}
    scribe.remove("Porto")
    assert holders() == set()
    assert scribe.relations() == {PORTO_IS_A_CITY: ("accepted", None, 0)}


def test_parallel_writers_on_shared_concepts(scribe):
    with ThreadPoolExecutor(8) as threads:
        list(
            threads.map(
                lambda n: scribe.entry("Porto", f"It is a city. T{n} is part of [Porto].", id=f"d{n}"), range(16)
            )
        )
    assert len(scribe.relations()) == 17
    assert violations(scribe.store) == []


def test_a_new_model_shows_nothing_until_it_shows_all(scribe):
    scribe.entry("Porto", "It is a city. It is part of Portugal.")
    before = scribe.relations()
    generation = scribe.stage(WITHOUT_IS_A)
    assert scribe.relations() == before
    scribe.entry("Braga", "It is part of Portugal.")
    assert not scribe.store.write(partial(activate_generation, generation=generation))
    scribe.switch(WITHOUT_IS_A)
    assert set(scribe.relations()) == {f"new:{town}|holo_part|tiny-portugal-n" for town in ("Porto", "Braga")}
    assert scribe.store.state().previous_model == MODEL.content_id()


def test_a_later_build_replaces_an_earlier_one(scribe):
    first = scribe.stage(WITHOUT_IS_A)
    scribe.stage(replace(MODEL, patterns=()))
    with pytest.raises(Conflict):
        scribe.store.write(partial(activate_generation, generation=first))


def test_a_reading_by_an_outdated_model_is_refused(scribe):
    state, readings = scribe.store.state(), scribe.read([Document(id="a", text="Porto is a city.")], MODEL)
    scribe.switch(WITHOUT_IS_A)
    with pytest.raises(Outdated):
        scribe.store.write(partial(write_documents, readings=readings, source="test", read_under=state))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("MATCH (s:Score) SET s.confidence = 0.1", "does not follow from its evidence"),
        ("MATCH (e:Evidence) SET e.start = 1", "offsets"),
        ("MATCH (n:Naming) SET n.concept = 'tiny-lisbon-n'", "should support"),
        ("MATCH ()-[m:CANDIDATE]->() DELETE m", "edges do not match"),
        ("MATCH (v:Version) SET v.text = 'Other.'", "not that of its version"),
        ("MATCH (d:Document) DETACH DELETE d", "no document"),
        ("MATCH (c:Concept {id: 'new:Porto'}) SET c.instance = false", "not as its documents"),
    ],
)
def test_check_finds_damage(scribe, damage, complaint):
    scribe.entry("Porto", "It is a city.")
    scribe.store.database.write(lambda tx: tx.run(damage).consume())
    assert any(complaint in fault for fault in violations(scribe.store))
