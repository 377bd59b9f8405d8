import itertools

import pytest

from graph.errors import NotFound
from graph.vocabulary import storage
from graph.vocabulary.storage import load_vocabulary, store_vocabulary
from graph.vocabulary.thesaurus import read_thesaurus
from tests.support import TINY_WORDNET


class Killed(BaseException):
    pass


class Unreliable:
    """The real database, over a connection that commits every write twice, and dies after some."""

    def __init__(self, database, writes):
        self._database, self._left = database, itertools.count(writes, -1)

    def write(self, work):
        if next(self._left) <= 0:
            raise Killed
        self._database.write(work)
        return self._database.write(work)


def assert_stored(database, vocabulary):
    assert load_vocabulary(database) == vocabulary
    [found] = database.rows(
        """RETURN COLLECT { MATCH (c:Concept) RETURN c.id } AS concepts,
        COLLECT { MATCH (w:Word)-[s:SENSE]->(c) RETURN [w.id, s.rank, c.id] } AS senses,
        COLLECT { MATCH (a)-[e {base: true}]->(b) RETURN [a.id, toLower(type(e)), b.id] } AS edges,
        COUNT { (:VocabularyPart) } AS parts"""
    )
    senses = [[word.id, *sense] for word in vocabulary.words for sense in enumerate(word.concepts, 1)]
    assert sorted(found["concepts"]) == sorted(concept.id for concept in vocabulary.concepts)
    assert sorted(found["senses"]) == sorted(senses)
    assert sorted(found["edges"]) == sorted([edge.subject, edge.type, edge.object] for edge in vocabulary.edges)
    assert found["parts"] == 1


def test_it_reads_naturally_in_cypher(empty_store, database, tiny_wordnet):
    with pytest.raises(NotFound):
        load_vocabulary(database)
    store_vocabulary(database, tiny_wordnet)
    assert database.rows(
        "MATCH (:Word {lemma: 'Lisboa'})-[:SENSE]->(c)-[:INSTANCE_HYPERNYM]->(p) "
        "RETURN c.label AS label, c.instance AS instance, p.lemmas AS parent"
    ) == [{"label": "Lisbon", "instance": True, "parent": ["capital", "capital city"]}]


@pytest.mark.parametrize("writes", [1, 2, 5, 9, 15])
@pytest.mark.parametrize("then", ["the same", "another"])
def test_an_interrupted_store_leaves_nothing_doubled_or_behind(
    empty_store, database, tiny_wordnet, monkeypatch, writes, then
):
    monkeypatch.setattr(storage, "_BATCH", 80)
    with pytest.raises(Killed):
        store_vocabulary(Unreliable(database, writes), tiny_wordnet)
    other = read_thesaurus(TINY_WORDNET.with_name("instruments.ttl"), language="en")
    final = tiny_wordnet if then == "the same" else other
    store_vocabulary(database, final)
    assert_stored(database, final)
