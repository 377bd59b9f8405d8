"""From the cues of a match to the probability that its claim is right.

The pattern and the sense models give a first estimate. A logistic model corrects it by the cues, and is fitted to
decisions: with none, its weights are those of the starter model.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_LIMIT = 0.995
_PRIOR_PRECISION = 2.0  # Of a weight, around the one before.


class Cues(NamedTuple):
    estimate: float
    values: dict[str, float]


def log_odds(probability: float) -> float:
    bounded = min(max(probability, 1 - _LIMIT), _LIMIT)
    return math.log(bounded / (1 - bounded))


def score(cues: Cues, weights: Mapping[str, float]) -> float:
    total = log_odds(cues.estimate) + sum(weights.get(name, 0.0) * value for name, value in cues.values.items())
    return min(0.5 + math.tanh(total / 2) / 2, _LIMIT)


def fit(decided: Sequence[tuple[Cues, bool]], prior: Mapping[str, float]) -> dict[str, float]:
    """The weights nearest to `prior` that explain the decisions."""
    if not decided:
        return dict(prior)
    from scipy.optimize import minimize
    from scipy.special import expit
    from sklearn.feature_extraction import DictVectorizer

    vectoriser = DictVectorizer()
    rows = vectoriser.fit_transform([cues.values for cues, _ in decided])
    right = np.array([accepted for _, accepted in decided], dtype=float)
    before = np.array([prior.get(name, 0.0) for name in vectoriser.feature_names_])
    offsets = np.array([log_odds(cues.estimate) for cues, _ in decided]) + rows @ before

    def loss(change: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        totals = offsets + rows @ change
        value = np.sum(np.logaddexp(0, totals) - right * totals) + _PRIOR_PRECISION * change @ change / 2
        return float(value), rows.T @ (expit(totals) - right) + _PRIOR_PRECISION * change

    after = before + minimize(loss, np.zeros_like(before), jac=True, method="L-BFGS-B").x
    weights = {**prior, **dict(zip(vectoriser.feature_names_, after.round(3).tolist(), strict=True))}
    return {name: weight for name, weight in weights.items() if weight}
