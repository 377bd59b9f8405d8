"""Fitting scores and confidences to decided claims."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graph.confidence import combine
from graph.records.models import Calibration
from graph.records.relations import IS_A, PART_WHOLE
from learner.default import scoring
from learner.default.scoring import Cues, log_odds

_FOLDS = 5
_DAMPINGS = (0.0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)
_DAMPING_INERTIA = 20  # The log loss that it costs to move the damping by 1.
_FEWEST_FOR_A_CURVE = 200
_LEAST_SLOPE = 0.3  # A curve must rise, or it would undo the order of the queue.
_CURVE_POINTS = (0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98, 0.995)


class Judged(NamedTuple):
    relation: str
    evidence: Sequence[tuple[str, Cues]]  # With the hash of each sentence.
    accepted: bool


def refit(judged: Sequence[Judged], prior: Mapping[str, float]) -> dict[str, float]:
    """Each claim teaches through its strongest evidence."""

    def strongest(claim: Judged) -> Cues:
        return max((cues for _, cues in claim.evidence), key=lambda cues: scoring.score(cues, prior))

    return scoring.fit([(strongest(claim), claim.accepted) for claim in judged], prior)


def _curve(outcomes: Sequence[tuple[float, bool]]) -> list[tuple[float, float]]:
    """Platt's scaling, drawn towards no change."""

    def cues(confidence: float) -> Cues:
        return Cues(confidence, {"shift": 1.0, "slope": log_odds(confidence)})

    weights = scoring.fit([(cues(confidence), accepted) for confidence, accepted in outcomes], {})
    weights["slope"] = max(weights.get("slope", 0.0), _LEAST_SLOPE - 1)
    return [*((point, round(scoring.score(cues(point), weights), 4)) for point in _CURVE_POINTS), (1, 1)]


def calibrate(judged: Sequence[Judged], weights: Mapping[str, float], prior: Calibration) -> Calibration:
    """From the scores that each claim gets when it has had no part in the fitting."""
    folds = [refit([c for at, c in enumerate(judged) if at % _FOLDS != fold], weights) for fold in range(_FOLDS)]
    scored = [
        (claim, [(sentence, scoring.score(cues, folds[at % _FOLDS])) for sentence, cues in claim.evidence])
        for at, claim in enumerate(judged)
    ]

    def loss(damping: float) -> float:
        confidences = ((combine(scores, damping), claim.accepted) for claim, scores in scored)
        surprise = -sum(math.log(max(found if accepted else 1 - found, 1e-4)) for found, accepted in confidences)
        return surprise + _DAMPING_INERTIA * abs(damping - prior.damping)

    damping, curves = min((prior.damping, *_DAMPINGS), key=loss), dict(prior.curves)
    others = sorted({claim.relation for claim in judged} - IS_A - PART_WHOLE)
    for family in (IS_A, PART_WHOLE, *({relation} for relation in others)):
        outcomes = [(combine(scores, damping), claim.accepted) for claim, scores in scored if claim.relation in family]
        if len(outcomes) >= _FEWEST_FOR_A_CURVE:
            curves |= dict.fromkeys(family, _curve(outcomes))
    return Calibration(damping=damping, curves=curves)
