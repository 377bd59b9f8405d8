import random
from itertools import pairwise

from graph.lexicon.base import Base
from graph.lexicon.curated import Lexicon
from graph.lexicon.paths import TAXONOMY, lowest_common_hypernyms, path_to_root, shortest_path, wu_palmer_similarity
from graph.lexicon.walks import reach
from graph.records.vocabulary import Concept, Edge, Vocabulary


def test_the_two_ended_search_is_as_short_as_a_plain_one(tiny_wordnet):
    lexicon, choose = Lexicon(Base(tiny_wordnet)), random.Random(5)
    types, found = TAXONOMY | {"holo_part", "mero_part"}, 0
    for _ in range(300):
        start, goal = choose.sample(sorted(lexicon.base.concepts), 2)
        path, reached = shortest_path(lexicon, start, goal, types), reach(lexicon, start, types, upward=False)
        assert (path is None) == (goal not in reached)
        if path:
            here, length = goal, 0
            while here != start:
                here, length = reached[here], length + 1
            assert (path[0].subject, path[-1].object, len(path)) == (start, goal, length)
            assert all(one.object == other.subject for one, other in pairwise(path))
            assert all((step.type, step.object) in lexicon.edges(step.subject) for step in path)
            found += 1
    assert found > 100


def test_a_cycle_in_the_base_ends_no_walk():
    concepts = [Concept(id=name, lemmas=(name,)) for name in "abc"]
    edges = [Edge(below, "hypernym", above) for below, above in ("ab", "ba", "ca")]
    lexicon = Lexicon(Base(Vocabulary(sources=[], concepts=concepts, words=[], edges=edges)))
    assert path_to_root(lexicon, "c") == ["a", "b"]
    assert lowest_common_hypernyms(lexicon, "c", "b") == ["a"]
    assert 0 < wu_palmer_similarity(lexicon, "c", "b") < 1
