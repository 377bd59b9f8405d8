"""Fits the weights in learner/terms/likeness.py, and scores them on terms that the fit did not see.

Usage: python benchmarks/term_weights.py MESH_FOLDER, with WORDGRAFT_HOME naming a project that holds abstracts.
"""

import sys
import zlib
from pathlib import Path

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from graph.settings import Settings
from graph.store import open_store
from graph.usage.records import Group, Grouping, Member
from learner.evaluation.terms import Thesaurus, read_mesh, score_clusters
from learner.language.words import word_lists
from learner.pipelines.project import open_pool
from learner.pipelines.usage import DEFAULT_TOP, stored_usage
from learner.pipelines.watch import Watch
from learner.terms.clustering import LEAST_LIKENESS
from learner.terms.likeness import Pairs, candidate_pairs, features
from learner.terms.linkage import link, neighbours_of
from learner.usage.background import Background
from learner.usage.choice import choose_terms
from learner.usage.profiles import profile


def main(mesh: Thesaurus) -> None:
    with open_store(Settings()) as store, open_pool(store, store.state()) as pool:
        usage, background = stored_usage(store, pool, Watch()), Background(pool.toolkit.base)
        terms = choose_terms(usage, DEFAULT_TOP["terms"], background, word_lists("en"))
        profiles = profile(pool.toolkit, background, usage, terms)
    names, (left, right) = terms.names, candidate_pairs(profiles)
    columns = dict(features(profiles, background.base, left, right))
    rows, related = np.column_stack(list(columns.values())), mesh.related_pairs(names)
    truth = np.array([tuple(sorted((names[a], names[b]))) in related for a, b in zip(left, right, strict=True)])
    known = np.array([bool(mesh.places_of(name)) for name in names])

    def fit(seen: np.typing.NDArray[np.bool_]) -> LogisticRegression:
        pairs = seen[left] & seen[right]
        return LogisticRegression(max_iter=500).fit(rows[pairs], truth[pairs])

    whole = fit(known)
    print(f"bias {whole.intercept_[0]:.1f}", *(f"{n} {w:.1f}" for n, w in zip(columns, whole.coef_[0], strict=True)))
    half = np.array([zlib.crc32(name.encode()) % 2 == 0 for name in names])
    for seen in (half, ~half):
        likeness = expit(fit(known & seen).decision_function(rows))
        clusters = link(neighbours_of(Pairs(left, right, likeness), len(names)), LEAST_LIKENESS)
        unseen = (tuple(Member(names[term]) for term in cluster if not seen[term]) for cluster in clusters)
        scores = score_clusters(
            Grouping(method="", groups=tuple(Group(id="", name="", members=m) for m in unseen)), mesh
        )
        print("on the other half of the terms:", {name: scores[name] for name in ("pairs", "precision", "recall")})


if __name__ == "__main__":
    main(read_mesh(Path(sys.argv[1])))
