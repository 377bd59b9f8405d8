"""Boosted trees that judge candidates, kept as LightGBM's own text."""

import re
from collections.abc import Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from graph.errors import Unavailable

Rows = NDArray[np.float32]
Features = Sequence[Sequence[float]]

# Prediction needs none of these lines, and they are two thirds of the text.
_STATISTICS = re.compile(r"^(?:tree_sizes|split_gain|leaf_weight|leaf_count|internal_\w+|is_linear)=.*\n", re.MULTILINE)
_LONG_NUMBER = re.compile(r"\d+\.\d{6,}(?:e[-+]\d+)?")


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


def _lightgbm() -> ModuleType:
    try:
        import lightgbm
    except OSError as error:
        raise Unavailable(
            f"LightGBM could not be loaded ({error}). It needs OpenMP: `apt install libgomp1` or `brew install libomp`."
        ) from error
    return lightgbm


class Trees:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _booster(self) -> Any:
        return _lightgbm().Booster(model_str=self.text)

    def probabilities(self, features: Features | Rows) -> list[float]:
        if not len(features):
            return []
        return list(self._booster.predict(np.asarray(features, dtype=np.float32), num_threads=1).tolist())

    def losses(self, questions: Sequence[Question]) -> NDArray[np.float64]:
        """The log loss of each question."""
        rows, right, weights = _stacked(questions)
        predicted = np.clip(self.probabilities(rows), 1e-6, 1 - 1e-6)
        starts = np.cumsum([0, *(len(asked.right) for asked in questions[:-1])])
        return np.add.reduceat(-weights * np.log(np.where(right, predicted, 1 - predicted)), starts)


def _stacked(questions: Sequence[Question]) -> tuple[Rows, NDArray[np.bool_], NDArray[np.float64]]:
    weights = np.repeat([asked.weight for asked in questions], [len(asked.right) for asked in questions])
    return np.vstack([asked.rows for asked in questions]), np.hstack([asked.right for asked in questions]), weights


def grow(
    questions: Sequence[Question], names: Sequence[str], *, rounds: int, leaves: int, start: Trees | None = None
) -> Trees:
    """New trees, or more of them on top of `start`."""
    lightgbm = _lightgbm()
    rows, right, weights = _stacked(questions)
    options = {
        "objective": "binary", "num_leaves": leaves, "learning_rate": 0.05, "feature_fraction": 0.5, "lambda_l2": 10,
        "min_data_in_leaf": 15, "max_bin": 63, "seed": 0, "deterministic": True, "force_col_wise": True,
        "num_threads": 1, "verbosity": -1,
    }  # fmt: skip
    data = lightgbm.Dataset(rows, right.astype(np.float32), weight=weights, feature_name=list(names))
    booster = lightgbm.train(options, data, rounds, init_model=start._booster if start else None)
    text = _STATISTICS.sub("", booster.model_to_string().partition("end of trees")[0]) + "end of trees\n"
    return Trees(_LONG_NUMBER.sub(lambda number: f"{float(number[0]):.4g}", text))
