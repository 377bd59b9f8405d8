"""Each pattern's odds of being right, and what each cue adds to them, from a base that lacks many true relations.

A true statement is found in the base with the probability `coverage`, and a false one by chance. So a match is a hit
with the probability chance + (coverage - chance) * sigmoid(log-odds), and the log-odds are fitted to that.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learner.statements.matching import Form

_CHANCE = 0.01
# Inverse variances of the weights around their earlier values.
_BIAS_FIRMNESS, _SHARED_FIRMNESS, _OWN_FIRMNESS = 0.5, 2.0, 4.0
# An earlier model's trials count up to this number, so that another domain and its curators can outweigh them.
_MAX_EARLIER_TRIALS = 200
_NEGLIGIBLE = 0.05
_LEAST_CUES = 6


class Trial(NamedTuple):
    pattern: int
    cues: Sequence[str]
    hit: bool
    coverage: float


def fit(forms: Sequence[Form], kinds: Sequence[str], trials: Sequence[Trial]) -> list[Form]:
    """The forms, moved by the trials. Patterns of one kind share a weight for each cue, and each departs from it."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_array
    from scipy.special import expit

    if not trials:
        return list(forms)
    earlier = [min(form.trials, _MAX_EARLIER_TRIALS) for form in forms]
    firmness = [_BIAS_FIRMNESS + count / 10 for count in earlier]
    of_kind = {kind: [number for number, own in enumerate(kinds) if own == kind] for kind in set(kinds)}
    columns: dict[tuple[int | str, str], int] = {}
    cells = []
    # A rare cue would be noise, and one that holds a word must not preserve the text of a single document.
    frequent = {
        cue for cue, count in Counter(cue for trial in trials for cue in trial.cues).items() if count >= _LEAST_CUES
    }
    for row, trial in enumerate(trials):
        cells.append((row, trial.pattern))
        for cue in filter(frequent.__contains__, trial.cues):
            for owner in (kinds[trial.pattern], trial.pattern):
                if (owner, cue) not in columns:
                    columns[owner, cue] = len(firmness)
                    members = of_kind[owner] if isinstance(owner, str) else [owner]
                    settled = sum(earlier[member] for member in members if cue in forms[member].cues)
                    shared = isinstance(owner, str)
                    firmness.append(_SHARED_FIRMNESS + settled / 200 if shared else _OWN_FIRMNESS + settled / 40)
                cells.append((row, columns[owner, cue]))
    design = csr_array((np.ones(len(cells)), tuple(zip(*cells, strict=True))), shape=(len(trials), len(firmness)))
    offsets = np.array([forms[trial.pattern].log_odds(trial.cues) for trial in trials])
    hits, spans = np.array([t.hit for t in trials]), np.array([t.coverage - 2 * _CHANCE for t in trials])
    penalties = np.array(firmness)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        true = expit(offsets + design @ weights)
        expected = _CHANCE + spans * true
        likelihood = np.where(hits, expected, 1 - expected)
        slopes = np.where(hits, -1, 1) * spans * true * (1 - true) / likelihood
        return (penalties * weights**2).sum() / 2 - np.log(likelihood).sum(), design.T @ slopes + penalties * weights

    weights = minimize(loss, np.zeros(len(firmness)), jac=True, method="L-BFGS-B").x
    counts = np.bincount([trial.pattern for trial in trials], minlength=len(forms))
    fitted = []
    for number, form in enumerate(forms):
        cues = dict(form.cues)
        for (owner, cue), column in columns.items():
            if owner in (number, kinds[number]):
                cues[cue] = cues.get(cue, 0.0) + float(weights[column])
        kept = {cue: round(weight, 2) for cue, weight in sorted(cues.items()) if abs(weight) >= _NEGLIGIBLE}
        bias = round(form.bias + float(weights[number]), 2)
        fitted.append(Form(elements=form.elements, trials=form.trials + int(counts[number]), bias=bias, cues=kept))
    return fitted
