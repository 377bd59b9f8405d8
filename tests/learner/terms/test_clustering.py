import random
from collections import Counter

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from learner.evaluation.terms import Thesaurus
from learner.terms import paper
from learner.terms.likeness import Pairs
from learner.terms.linkage import _agglomerate, link, neighbours_of


def neighbours(size, likeness):
    left, right = (np.array(side) for side in zip(*likeness, strict=True))
    return neighbours_of(Pairs(left, right, np.array(list(likeness.values()))), size)


def test_sparse_linkage_is_average_linkage():
    for seed in range(20):
        chance = random.Random(seed)
        pairs = [(one, other) for one in range(25) for other in range(one + 1, 25)]
        likeness = {pair: chance.random() for pair in pairs if chance.random() < 0.3}
        tree = linkage([1 - likeness.get(pair, 0) for pair in pairs], "average")
        ours, theirs = _agglomerate(neighbours(25, likeness), 0.2), fcluster(tree, 0.8, "distance")
        assert all((ours[one] == ours[other]) == (theirs[one] == theirs[other]) for one, other in pairs)


def test_what_only_goes_with_a_close_cluster_is_left_alone():
    likeness = {(0, 1): 0.9, (0, 2): 0.9, (1, 2): 0.9, (0, 3): 0.2, (1, 3): 0.2, (2, 3): 0.2}
    assert sorted(link(neighbours(5, likeness), 0.1)) == [[0, 1, 2], [3], [4]]


def test_the_papers_passes_join_terms_and_then_sets():
    verbs = [[1, 2, 3], [1, 2, 3], [2, 3, 4], [2, 3, 4], [7, 8], [1]]
    assert paper.cluster_by_verbs([Counter(dict.fromkeys(some, 0.1)) for some in verbs]) == [[0, 1, 2, 3], [4], [5]]


def test_structures_extend_and_merge_clusters_until_none_can():
    dose, use = (8, "of"), (9, "of")
    # Term 2 joins by the first structure. Only then does the second resemble its cluster, and the next one too.
    structures = {dose: dict.fromkeys([0, 1, 2], 2), use: dict.fromkeys([1, 2, 3, 4], 2)}
    extended = paper.extend([[0, 1], [2], [3, 4], [5], [8], [9]], structures)
    assert [(terms, sorted(linked)) for terms, linked in extended if linked] == [([0, 1, 2, 3, 4], [dose, use])]
    assert sorted(term for terms, _ in extended for term in terms) == [0, 1, 2, 3, 4, 5, 8, 9]


def test_related_terms_are_synonyms_siblings_or_parent_and_child():
    places = {"beast": ["A"], "animals": ["A"], "dog": ["A.1"], "cat": ["A.2"], "poodle": ["A.1.1"], "car": ["B"]}
    gold = Thesaurus(places, {"A.1": ["A"], "A.2": ["A"], "A.1.1": ["A.1"]})
    assert gold.related_pairs(["animal", "beast", "cat", "poodle", "car"]) == {
        ("animal", "beast"),
        ("animal", "cat"),
        ("beast", "cat"),
    }
