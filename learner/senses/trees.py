"""Boosted trees that judge candidates. scikit-learn grows them, and they are kept and applied as plain lists."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float32]
# A leaf's log odds, or [feature, threshold, the tree for values up to it, the tree for those above].
Tree = Any

MOST_LEAVES = 32  # A tree's leaves are the bits of one word.
_MISSING = -9.0  # Below every value that a feature takes.
_LEAST_CURVATURE = 0.05  # Bounds the step where the trees so far are sure and wrong.
_ROWS_AT_ONCE = 128


class Question(NamedTuple):
    """The candidates for one choice, and which of them are right."""

    topic: str  # Questions on one topic are never split between training and checking.
    rows: Rows
    right: NDArray[np.bool_]
    weight: float = 1.0

    @property
    def is_artificial(self) -> bool:
        """One that was made up to train on counts for less, and is no measure of success."""
        return self.weight < 1


class _Tables(NamedTuple):
    thresholds: Rows  # For each feature, ascending.
    reachable: NDArray[np.uint32]  # By feature, the number of its thresholds that a value exceeds, and tree.
    leaves: NDArray[np.float64]  # By tree and leaf.


def _splits(tree: Tree, leaves: list[float]) -> Iterator[tuple[int, float, int]]:
    """Each feature and threshold, with the bits of the leaves that a higher value rules out."""
    if not isinstance(tree, list):
        leaves.append(tree)
        return
    feature, threshold, low, high = tree
    first = len(leaves)
    yield from _splits(low, leaves)
    yield feature, threshold, (1 << len(leaves)) - (1 << first)
    yield from _splits(high, leaves)


def _filled(features: Sequence[Sequence[float]] | Rows) -> Rows:
    rows = np.asarray(features, dtype=np.float32)
    return np.where(np.isnan(rows), np.float32(_MISSING), rows)


class Trees:
    """Applied as in Lucchese and others' QuickScorer: a row reaches the first leaf that no feature rules out."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self.trees = list(trees)

    @cached_property
    def _tables(self) -> _Tables:
        leaves, splits = np.zeros((len(self.trees), MOST_LEAVES)), []
        for number, tree in enumerate(self.trees):
            values: list[float] = []
            splits += [(number, *split) for split in _splits(tree, values)]
            leaves[number, : len(values)] = values
        cuts: list[set[float]] = [set() for _ in range(1 + max((split[1] for split in splits), default=0))]
        for _, feature, threshold, _ in splits:
            cuts[feature].add(threshold)
        places = [{threshold: place for place, threshold in enumerate(sorted(found))} for found in cuts]
        thresholds = np.full((len(cuts), max(map(len, cuts))), np.inf, dtype=np.float32)
        ruled_out = np.zeros((len(cuts), thresholds.shape[1] + 1, len(self.trees)), dtype=np.uint32)
        for number, feature, threshold, bits in splits:
            thresholds[feature, places[feature][threshold]] = threshold
            ruled_out[feature, places[feature][threshold] + 1, number] |= bits
        return _Tables(thresholds, ~np.bitwise_or.accumulate(ruled_out, axis=1), leaves)

    def _log_odds(self, rows: Rows) -> NDArray[np.float64]:
        thresholds, reachable, leaves = self._tables
        exceeded = (rows[:, : len(thresholds), None] > thresholds).sum(axis=2, dtype=np.uint16)
        left = np.bitwise_and.reduce(reachable[np.arange(len(thresholds)), exceeded], axis=1)
        return np.asarray(leaves[np.arange(len(leaves)), np.bitwise_count(~left & (left - 1))].sum(axis=1))

    def probabilities(self, features: Sequence[Sequence[float]] | Rows) -> list[float]:
        rows, found = _filled(features), []
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            found += (1 / (1 + np.exp(-self._log_odds(rows[start : start + _ROWS_AT_ONCE])))).tolist()
        return found

    def losses(self, questions: Sequence[Question]) -> NDArray[np.float64]:
        """The log loss of each question."""
        rows, right, weights = _stacked(questions)
        predicted = np.clip(self.probabilities(rows), 1e-6, 1 - 1e-6)
        starts = np.cumsum([0, *(len(asked.right) for asked in questions[:-1])])
        return np.add.reduceat(-weights * np.log(np.where(right, predicted, 1 - predicted)), starts)


def _stacked(questions: Sequence[Question]) -> tuple[Rows, NDArray[np.bool_], NDArray[np.float64]]:
    weights = np.repeat([asked.weight for asked in questions], [len(asked.right) for asked in questions])
    rows = _filled(np.vstack([asked.rows for asked in questions]))
    return rows, np.hstack([asked.right for asked in questions]), weights


def _as_list(nodes: NDArray[np.void], at: int = 0) -> Tree:
    node = nodes[at]
    if node["is_leaf"]:
        return round(float(node["value"]), 4)
    threshold = float(f"{node['num_threshold']:.4g}")
    return [int(node["feature_idx"]), threshold, _as_list(nodes, node["left"]), _as_list(nodes, node["right"])]


def grow(questions: Sequence[Question], *, rounds: int, leaves: int, start: Trees | None = None) -> Trees:
    """New trees, or more of them on top of `start`."""
    from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
    from threadpoolctl import threadpool_limits

    rows, right, weights = _stacked(questions)
    options = {
        "max_iter": rounds, "max_leaf_nodes": leaves, "learning_rate": 0.06, "max_features": 0.5, "max_bins": 63,
        "l2_regularization": 10, "min_samples_leaf": 15, "early_stopping": False, "random_state": 0,
    }  # fmt: skip
    with threadpool_limits(1):
        if start is None:
            fitted = HistGradientBoostingClassifier(**options).fit(rows, right, weights)
        else:
            # One Newton step from the present log odds, which is a weighted regression.
            before = np.array(start.probabilities(rows))
            curvature = np.maximum(before * (1 - before), _LEAST_CURVATURE)
            fitted = HistGradientBoostingRegressor(**options).fit(
                rows, (right - before) / curvature, weights * curvature
            )
    # scikit-learn has no public way to export these trees. A test checks that they still predict as it does.
    grown = [_as_list(predictor.nodes) for (predictor,) in fitted._predictors]
    return Trees([*(start.trees if start else ()), round(fitted._baseline_prediction.item(), 4), *grown])
