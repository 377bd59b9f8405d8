"""Scoring the frames' inductions: how often other documents bear them out, and how many are plausible."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from graph.errors import BadInput
from graph.exports.table import csv_row
from graph.records.names import digest
from graph.tables import read_table
from graph.usage.records import Grouping
from learner.usage.contexts import Terms
from learner.usage.table import Usage

_LIKE_FREQUENCY = 25  # Places on either side, in the list of nouns by frequency.
_VERDICTS = {"plausible": True, "implausible": False}


class Triple(NamedTuple):
    verb: str
    role: str
    noun: str  # In small letters.


def is_kept_out(document_id: str) -> bool:
    """A fifth of the documents."""
    return hashlib.sha256(document_id.encode()).digest()[0] % 5 == 0


def triples_in(usage: Usage, nouns: Terms) -> set[Triple]:
    counts = usage.slot_counts(nouns.exact, len(nouns.names)).tocoo()
    cells = zip(counts.row.tolist(), counts.col.tolist(), strict=True)
    return {Triple._make((*usage.slots[slot], nouns.names[noun].casefold())) for noun, slot in cells}


def inductions(grouping: Grouping, seen: Collection[Triple], *, highest_level: int | None = None) -> list[Triple]:
    nouns: dict[str, set[str]] = defaultdict(set)
    allowed: set[Triple] = set()
    for group in grouping.groups:
        if highest_level is None or group.level <= highest_level:
            for member in group.members:
                nouns[group.id] |= nouns[member.part] if member.part else {member.term.casefold()}
            allowed.update(Triple(*slot, noun) for slot in group.slots for noun in nouns[group.id])
    return sorted(triple for triple in allowed if triple not in seen)


def attestation(
    induced: Sequence[Triple], by_frequency: Sequence[str], seen: Collection[Triple], later: Collection[Triple]
) -> dict[str, Any]:
    """Chance is the mean over all the nouns of like frequency, so no draw is needed.

    `ratio` lets chance take any such noun, even one that the learning documents have in the slot. `ratio_unseen`
    allows it only those that they lack, as an induction is.
    """
    places = {noun.casefold(): at for at, noun in enumerate(by_frequency)}
    chance, chance_unseen = [], []
    for triple in induced:
        at = places[triple.noun]
        near = [*by_frequency[max(0, at - _LIKE_FREQUENCY) : at], *by_frequency[at + 1 : at + 1 + _LIKE_FREQUENCY]]
        others = [triple._replace(noun=noun.casefold()) for noun in near]
        chance.append(fmean([other in later for other in others] or [0]))
        chance_unseen.append(fmean([other in later for other in others if other not in seen] or [0]))
    attested, by_chance, unseen = (
        fmean(some or [0]) for some in ([one in later for one in induced], chance, chance_unseen)
    )
    return {
        "inductions": len(induced),
        "attested": round(attested, 4),
        "by_chance": round(by_chance, 4),
        "ratio": round(attested / by_chance, 2) if by_chance else None,
        "ratio_unseen": round(attested / unseen, 2) if unseen else None,
    }


def draw(induced: Sequence[Triple], size: int, seed: int) -> list[Triple]:
    """By a hash of each, so that a few more inductions leave most of the sample, and its labels, as they were."""
    return sorted(induced, key=lambda triple: digest("|".join((str(seed), *triple))))[:size]


def sample_table(sample: Sequence[Triple]) -> Iterator[str]:
    yield csv_row([*Triple._fields, "label"])
    yield from (csv_row([*triple, ""]) for triple in sample)


def read_labels(path: Path) -> dict[Triple, bool]:
    columns = [*Triple._fields, "label"]
    labels = {}
    for row in read_table(path, {column: [] for column in columns}, required=columns):
        verdict = row.cells["label"].lower()
        if verdict not in _VERDICTS:
            raise BadInput(f"{path}: line {row.line}: the label is {verdict!r}; write {' or '.join(_VERDICTS)}")
        labels[Triple(*(row.cells[column] for column in Triple._fields))] = _VERDICTS[verdict]
    return labels


def plausibility(sample: Sequence[Triple], labels: Mapping[Triple, bool]) -> dict[str, Any]:
    """Labels for another sample, such as one from other documents, are refused."""
    if unlabelled := [triple for triple in sample if triple not in labels]:
        raise BadInput(f"{len(unlabelled):,} of the sample's {len(sample):,} inductions have no label, such as "
                       f"{' '.join(unlabelled[0])!r}; draw it again with --sample")  # fmt: skip
    return {"labelled": len(sample), "plausible": round(fmean([labels[triple] for triple in sample] or [0]), 3)}
