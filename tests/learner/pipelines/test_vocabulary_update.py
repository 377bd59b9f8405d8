import itertools
import re

import pytest

from graph.curation.concepts import add_lemma, define
from graph.curation.relations import decide, suppress
from graph.errors import BadInput
from graph.exports import export
from graph.invariants import violations
from graph.store import Store
from graph.vocabulary.thesaurus import combine, read_thesaurus
from learner.pipelines import vocabulary_update
from learner.pipelines.vocabulary_update import read_newer, update_vocabulary
from tests.support import TINY_WORDNET, Scribe, wipe

TEXT = "beagle is a dog. rose is a fish. tiger is a feline. pony is a horse. bee is a bird. novel is a book."


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def scripted_reading(monkeypatch):
    """Documents are read again as `Scribe` read them first."""
    monkeypatch.setattr(vocabulary_update, "activate", lambda store, model, force: Scribe(store).switch(model))


@pytest.fixture
def read(tmp_path, empty_store):
    def reading(name, text):
        (tmp_path / name).write_text(text)
        return read_newer(empty_store, str(tmp_path / name))

    return reading


@pytest.fixture
def next_edition(scribe, read):
    """Every id is new, `horse` is gone, `dog` has another gloss, and birds have become bees."""
    text = TINY_WORDNET.read_text()
    text = re.sub(r'(?s)<Synset id="tiny-horse-n".*?</Synset>', "", text)
    text = re.sub(r'.*"tiny-horse-n".*', "", text).replace("a canine kept as a pet", "a canine that barks")
    text = text.replace("a work of moving pictures", "a story in pictures")
    gloss = "<Definition>a vertebrate with feathers that lays eggs</Definition>"
    text = text.replace(gloss, gloss + '<SynsetRelation relType="hypernym" target="tiny-bee-n"/>')
    return read("next.xml", text.replace("tiny", "next"))


def curate(scribe):
    scribe.text("a", TEXT)
    scribe.entry("Lisbon", "It is a city.")
    accepted = ["new:Beagle|hypernym|tiny-dog-n", "new:Pony|hypernym|tiny-horse-n", "new:Novel|hypernym|tiny-book-n"]
    scribe.do(decide, [*accepted, "tiny-bee-n|hypernym|tiny-bird-n"], "accepted")
    scribe.do(decide, ["tiny-rose-n|hypernym|tiny-fish-n"], "rejected")
    scribe.do(suppress, "tiny-cat-n|hypernym|tiny-domestic_animal-n")
    scribe.do(add_lemma, "tiny-lisbon-n", "Olisipo")
    scribe.do(define, "tiny-fox-n", "a red canine")
    scribe.do(add_lemma, "tiny-film-n", "flick")


def everything(store):
    [graph] = store.database.rows(
        "RETURN COLLECT { MATCH (c:Concept) RETURN c.id ORDER BY c.id } AS concepts, "
        "COUNT { ()-[{base: true}]->() } AS edges"
    )
    return graph, [b"".join(export(store, name)) for name in ("relations", "entries", "skos")]


def test_decisions_follow_their_concepts_or_are_listed(scribe, next_edition):
    curate(scribe)
    store, before = scribe.store, everything(scribe.store)
    planned = update_vocabulary(store, next_edition, author="me", dry_run=True)
    assert everything(store) == before
    report = update_vocabulary(store, next_edition, author="me")
    assert report == planned and (report.concepts_dropped, report.concepts_added) == (1, 0)
    assert [(lost.what, lost.why) for lost in report.lost] == [
        ("accepted 'pony' hypernym 'horse'", "'horse' (tiny-horse-n) is not in the new vocabulary"),
        ("accepted 'bee' hypernym 'bird'", "it would make a cycle: 'bee' > 'bird' > 'bee'"),
    ]
    assert scribe.statuses() == {
        "new:Beagle|hypernym|next-dog-n": "accepted",
        "new:Novel|hypernym|next-book-n": "accepted",  # It has no ILI, and follows by its gloss.
        "new:Pony|hypernym|new:Horse": "candidate",
        "new:Tiger|hypernym|next-feline-n": "candidate",
        "next-cat-n|hypernym|next-domestic_animal-n": "rejected",
        "next-lisbon-n|instance_hypernym|next-city-n": "known",
        "next-rose-n|hypernym|next-fish-n": "rejected",
    }
    for lexicon in (store.lexicon, Store(store.database, store.settings).lexicon):
        assert [concept.id for concept in lexicon.senses("Olisipo")] == ["next-lisbon-n"]
        assert "flick" in lexicon.concept("next-film-n").lemmas  # No ILI and another gloss, but the same lemmas.
        assert lexicon.concept("next-fox-n").definition == "a red canine"
        assert "next-domestic_animal-n" not in lexicon.ancestors("next-cat-n")
    graph, _ = everything(store)
    assert graph["edges"] == len(next_edition.edges) and not any("tiny" in found for found in graph["concepts"])
    assert violations(store) == []
    again = update_vocabulary(store, next_edition, author="me")
    assert not again.changed and "'pony' hypernym 'horse'" in again.lost_earlier[0]


def test_after_a_kill_the_project_is_sound_and_the_same_call_finishes(scribe, next_edition, tiny_wordnet, monkeypatch):
    curate(scribe)
    database, settings, real = scribe.store.database, scribe.store.settings, scribe.store.database.write
    update_vocabulary(scribe.store, next_edition, author="me")
    expected = everything(scribe.store)
    for writes in (2, 3, 9, 25):
        wipe(database)
        curate(Scribe.found(Store(database, settings), tiny_wordnet))
        left = itertools.count(writes, -1)

        def dying(work, left=left):
            result = real(work)
            if next(left) == 1:
                raise Killed
            return result

        with monkeypatch.context() as patch, pytest.raises(Killed):
            patch.setattr(database, "write", dying)
            update_vocabulary(Store(database, settings), next_edition, author="me")
        store = Store(database, settings)
        assert violations(store) == [], writes
        update_vocabulary(store, next_edition, author="me")
        assert everything(store) == expected, writes


def test_a_thesaurus_that_took_in_the_additions_keeps_their_decisions(empty_store, tiny_wordnet, read, tmp_path):
    own = "https://example.org/instruments/"
    thesaurus = read_thesaurus(TINY_WORDNET.with_name("instruments.ttl"), language="en")
    scribe = Scribe.found(empty_store, combine(thesaurus, tiny_wordnet))
    scribe.text("a", "cello is a chordophone. cello is a tabor. beagle is a dog.")
    scribe.do(decide, [f"new:Cello|hypernym|{own}c2", "new:Beagle|hypernym|tiny-dog-n"], "accepted")
    scribe.do(decide, [f"new:Cello|hypernym|{own}c6"], "rejected")
    text = TINY_WORDNET.with_name("instruments.ttl").read_text().replace(":c6 a", ":c7 a")
    text += ':Cello skos:prefLabel "cello"@en ; skos:broader :c2 .'
    text += ":c6 a skos:Concept ; owl:deprecated true ; dcterms:isReplacedBy :c7 ."
    assert update_vocabulary(empty_store, read("second.ttl", text), author="me").lost == []
    assert scribe.statuses() == {
        f"{own}Cello|hypernym|{own}c2": "accepted",
        f"{own}Cello|hypernym|{own}c7": "rejected",
        "new:Beagle|hypernym|tiny-dog-n": "accepted",
    }
    assert violations(empty_store) == []


def test_a_table_may_rename_a_term_or_renumber_its_rows(scribe, read):
    store = scribe.store
    update_vocabulary(store, read("t.csv", "id,term\n1,reed\n2,brass\n3,keys\n"), author="me")
    scribe.text("a", "oboe is a reed. tuba is a brass. piano is a keys.")
    scribe.do(decide, list(scribe.statuses()), "accepted")
    update_vocabulary(store, read("t.csv", "id,term\n1,brass\n2,reed\n3,keyboard\n"), author="me")
    accepted = [found for found, status in scribe.statuses().items() if status == "accepted"]
    assert sorted(accepted) == ["new:Oboe|hypernym|2", "new:Piano|hypernym|3", "new:Tuba|hypernym|1"]
    with pytest.raises(BadInput, match=r"only 0 of the thesaurus's 3 concepts .* 3 decisions could not follow"):
        update_vocabulary(store, read("wrong.csv", "term\napple\n"), author="me")


def test_an_addition_becomes_the_bases_only_if_it_is_in_the_same_place(scribe, read):
    update_vocabulary(scribe.store, read("t.csv", "id,term\n1,reed\n2,brass\n"), author="me")
    scribe.text("a", "oboe is a reed. cornet is a brass.")
    scribe.do(decide, list(scribe.statuses()), "accepted")
    newer = read("t.csv", "id,term,parent\n1,reed,\n2,brass,\n3,oboe,reed\n4,cornet,cone\n")
    update_vocabulary(scribe.store, newer, author="me")
    accepted = [found for found, status in scribe.statuses().items() if status == "accepted"]
    assert sorted(accepted) == ["3|hypernym|1", "new:Cornet|hypernym|2"]
