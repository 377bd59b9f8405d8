import json

import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier

from learner.senses.trees import MOST_LEAVES, Question, Trees, grow


def questions(rule, seed):
    rows = np.random.default_rng(seed).integers(0, 8, (60, 20, 4)).astype(np.float32)
    return [Question(str(number), some, rule(some)) for number, some in enumerate(rows)]


def test_a_row_reaches_the_leaf_that_the_splits_lead_to():
    trees = Trees([0.5, [0, 1.5, [1, 0.5, -1.5, -0.5], 2.0]])
    found = trees.probabilities([[1, 0], [1.5, 1], [2, 0], [float("nan"), 1]])
    assert found == pytest.approx(1 / (1 + np.exp([1, 0, -2.5, 0])))


def test_stored_trees_predict_as_scikit_learn_does(monkeypatch):
    fitted, fit = [], HistGradientBoostingClassifier.fit
    monkeypatch.setattr(HistGradientBoostingClassifier, "fit", lambda *given: fitted.append(given[0]) or fit(*given))
    asked = questions(lambda rows: rows.sum(axis=1) % 3 == 0, 0)
    stored = json.dumps(grow(asked, rounds=20, leaves=MOST_LEAVES).trees)
    rows = np.vstack([one.rows for one in asked])
    assert Trees(json.loads(stored)).probabilities(rows) == pytest.approx(fitted[0].predict_proba(rows)[:, 1], abs=1e-3)


def test_further_trees_correct_the_first():
    first = grow(questions(lambda rows: rows[:, 0] > 3, 0), rounds=20, leaves=4)

    def changed(rows):
        return (rows[:, 0] > 3) & (rows[:, 1] > 1)

    further, unseen = grow(questions(changed, 1), rounds=20, leaves=4, start=first), questions(changed, 2)
    assert further.losses(unseen).sum() < 0.7 * first.losses(unseen).sum()
