"""New relations: a seeded sample to label blind, and from the labels their precision, yield and calibration."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from graph.errors import BadInput
from graph.exports.table import csv_row
from graph.lexicon.base import Base
from graph.records.names import digest
from graph.records.relations import HYPERNYM, IS_A, PART_WHOLE, Claim
from graph.tables import read_table
from learner.evaluation.exported import EntryLine, Relation
from learner.evaluation.gold import share

CONFIDENT = 0.8
_EDGES = (0.0, 0.2, 0.4, 0.6, CONFIDENT)  # Where the strata of the sample begin.
_BANDS = (*_EDGES, 0.9)  # And the bands of the calibration error.
_SMALL_STRATUM = 8  # All strata but the confident is-a and part-whole are sampled this many times more thinly.
_SENTENCES_SHOWN = 2
_VERDICTS = {"right": True, "wrong": False}


class Stratum(NamedTuple):
    kind: str
    least: float  # Confidence.
    size: int
    sample: list[Relation]


class _Judged(NamedTuple):
    relation: Relation
    confidence: float
    right: bool
    stands_for: float  # This many relations.


def _kind(relation: str) -> str:
    return "is-a" if relation in IS_A else "part-whole" if relation in PART_WHOLE else "other"


def _band(edges: Sequence[float], confidence: float | None) -> float:
    return edges[bisect_right(edges, confidence or 0) - 1]


def _label_key(claim: Claim) -> Claim:
    """A label is on the is-a, whether its subject is taken for an instance or a class."""
    return claim._replace(type=HYPERNYM) if claim.type in IS_A else claim


def _order(seed: int, relation: Relation) -> str:
    return digest(f"{seed} {_label_key(Claim.parse(relation.id)).id}")


def draw(
    relations: Iterable[Relation], *, size: int, seed: int, documents: Container[str] | None = None
) -> list[Stratum]:
    """A random sample from each kind and band of the relations that the base does not imply.

    With `documents`, only relations whose first evidence is in one of them are drawn. They stand for all.
    """
    groups = defaultdict(list)
    for relation in relations:
        if relation.status != "known" and relation.evidence:
            groups[_kind(relation.relation), _band(_EDGES, relation.confidence)].append(relation)
    strata = []
    for (kind, least), group in sorted(groups.items()):
        wanted = size if least == CONFIDENT and kind != "other" else -(-size // _SMALL_STRATUM)
        eligible = [found for found in group if documents is None or found.evidence[0].document in documents]
        if eligible:
            strata.append(Stratum(kind, least, len(group), sorted(eligible, key=partial(_order, seed))[:wanted]))
    return strata


def blind_table(base: Base, strata: Sequence[Stratum], seed: int) -> Iterator[str]:
    """CSV in a random order, with neither method nor confidence, and an empty column for `right` or `wrong`."""

    def meaning(concept_id: str) -> str:
        return (base.concepts[concept_id].definition or "") if concept_id in base.concepts else ""

    yield csv_row(["id", "label", "subject", "subject_meaning", "relation", "object", "object_meaning", "sentences"])
    for found in sorted((found for stratum in strata for found in stratum.sample), key=lambda r: _order(seed + 1, r)):
        cited = " ".join(f"[{one.document}] {one.sentence}" for one in found.evidence[:_SENTENCES_SHOWN])
        subject, target = found.subject, found.object
        yield csv_row(
            [found.id, "", subject.label, meaning(subject.id), found.relation, target.label, meaning(target.id), cited]
        )


def read_labels(path: Path) -> dict[Claim, bool]:
    """Rows without a label are left out."""
    labels = {}
    for row in read_table(path, {"id": [], "label": []}, required=["id", "label"]):
        if label := row.cells["label"].lower():
            if label not in _VERDICTS or row.cells["id"].count("|") != 2:
                raise BadInput(
                    f"{path}: line {row.line}: a row needs a relation's id, and `right`, `wrong` or no label"
                )
            labels[_label_key(Claim.parse(row.cells["id"]))] = _VERDICTS[label]
    return labels


def _judged(stratum: Stratum, labels: Mapping[Claim, bool]) -> list[_Judged]:
    return [
        _Judged(
            found, found.confidence or 0, labels[_label_key(Claim.parse(found.id))], stratum.size / len(stratum.sample)
        )
        for found in stratum.sample
    ]


def _estimate(judged: Sequence[_Judged]) -> dict[str, Any]:
    """For all the relations that these stand for."""
    count = sum(one.stands_for for one in judged)
    right = sum(one.stands_for for one in judged if one.right)
    return {
        "labelled": len(judged),
        "relations": round(count),
        "right": round(right),
        "precision": round(right / count, 4) if judged else None,
        "confidence": round(sum(one.stands_for * one.confidence for one in judged) / count, 4) if judged else None,
    }


def _of_kind(judged: Sequence[_Judged]) -> dict[str, Any]:
    confident = [one for one in judged if one.confidence >= CONFIDENT]
    return {
        "confident": _estimate(confident),
        "confident_stated": _estimate([one for one in confident if not one.relation.inferred]),
        "confident_inferred": _estimate([one for one in confident if one.relation.inferred]),
        "at_least": {str(least): _estimate([one for one in judged if one.confidence >= least]) for least in _BANDS},
    }


def entries_with_is_a(entries: Iterable[EntryLine], relations: Iterable[Relation]) -> dict[str, float | None]:
    """The share of entries that have a confident is-a, by what their documents' ids have before a slash."""
    placed = {
        found.subject.id for found in relations if found.relation in IS_A and (found.confidence or 0) >= CONFIDENT
    }
    groups = defaultdict(list)
    for entry in entries:
        prefix, slash, _ = entry.document.partition("/")
        groups[prefix if slash and prefix else "entries"].append(entry.concept in placed)
    return {name: share(found) for name, found in sorted(groups.items())}


def evaluate_relations(strata: Sequence[Stratum], labels: Mapping[Claim, bool]) -> dict[str, Any]:
    sampled = [found for stratum in strata for found in stratum.sample]
    if missing := [found.id for found in sampled if _label_key(Claim.parse(found.id)) not in labels]:
        raise BadInput(
            f"{len(missing):,} of the {len(sampled):,} sampled relations have no label, such as {missing[0]}. "
            "Label them all, and give the --seed and --size that the sample was drawn with."
        )
    judged = [one for stratum in strata for one in _judged(stratum, labels)]
    bands = {
        f"{low}-{high}": _estimate(within)
        for low, high in pairwise((*_BANDS, 1.0))
        if (within := [one for one in judged if _band(_BANDS, one.confidence) == low])
    }
    gaps = [(abs(band["precision"] - band["confidence"]), band["relations"]) for band in bands.values()]
    return {
        **{
            kind: _of_kind([one for one in judged if _kind(one.relation.relation) == kind])
            for kind in sorted({stratum.kind for stratum in strata})
        },
        "bands": bands,
        "calibration_error": round(sum(gap * count for gap, count in gaps) / max(1, sum(n for _, n in gaps)), 4),
        "calibration_error_with_bands_equal": share(gap for gap, _ in gaps),
        "errors": [
            {"relation": found.id, "confidence": found.confidence, "sentence": found.evidence[0].sentence}
            for found, _, right, _ in sorted(judged, key=lambda one: -one.confidence)
            if not right
        ],
    }
