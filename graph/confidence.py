"""A relation's confidence, from all its current evidence."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from graph.records.models import Calibration


def combine(evidence: Iterable[tuple[str, float]], damping: float) -> float:
    """A noisy-or over (sentence hash, score) pairs, strongest first. Identical sentences count once."""
    best: dict[str, float] = {}
    for sentence, score in evidence:
        best[sentence] = max(score, best.get(sentence, 0.0))
    doubt, weight = 1.0, 1.0
    for score in sorted(best.values(), reverse=True):
        doubt *= 1 - weight * score
        weight *= damping
    return 1 - doubt


def _interpolate(curve: Sequence[tuple[float, float]], score: float) -> float:
    above = bisect_right(curve, score, key=lambda point: point[0])
    if above in (0, len(curve)):
        return curve[min(above, len(curve) - 1)][1]
    (x0, y0), (x1, y1) = curve[above - 1], curve[above]
    return y0 + (y1 - y0) * (score - x0) / (x1 - x0)


def confidence(relation_type: str, evidence: Iterable[tuple[str, float]], calibration: Calibration) -> float:
    score = combine(evidence, calibration.damping)
    curve = calibration.curves.get(relation_type)
    return round(_interpolate(curve, score) if curve else score, 4)
