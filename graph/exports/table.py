"""Relations as a table for a spreadsheet, and that table taken back with its decisions filled in."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from graph.curation.relations import Verdict, decide
from graph.curation.soundness import describe, redundancy
from graph.errors import BadInput
from graph.exports.source import Source
from graph.records.relations import Claim
from graph.tables import read_table
from graph.transaction import Transaction
from graph.vocabulary.terms import listing

_COLUMNS = ("subject", "relation", "object", "decision", "note", "status", "confidence", "sentence", "document",
            "page", "method", "evidence_count", "subject_definition", "object_definition", "subject_id",
            "object_id", "id")  # fmt: skip
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel takes the file for a legacy encoding.
# A spreadsheet that is set to split at semicolons or tabs would start a cell after one, quoted or not.
_FORMULA_START = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[=+\-@＝＋－＠])""")
_GUARD = re.compile(r"""(?:^|(?<=;))'(?=[\s"]*[=+\-@＝＋－＠])""")
_MOST_IN_CELL = 32_000
_VERDICTS: dict[str, Verdict] = {
    **dict.fromkeys(("accept", "accepted", "a", "yes", "y", "true", "1"), "accepted"),
    **dict.fromkeys(("reject", "rejected", "r", "no", "n", "false", "0"), "rejected"),
}


def _cell(value: object) -> str:
    return "" if value is None else _FORMULA_START.sub("'", " ".join(str(value).split())[:_MOST_IN_CELL])


def csv_row(cells: Sequence[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(map(_cell, cells))
    return text.getvalue()


def table(source: Source) -> Iterator[str]:
    yield _BYTE_ORDER_MARK + csv_row(_COLUMNS)
    for found in source.chosen_relations():
        claim, best = found.claim, found.strongest
        cited = (best.sentence, best.document, best.page, best.method) if best else (None,) * 4
        concepts = [source.lexicon.concept(end) for end in (claim.subject, claim.object)]
        stated = (found.subject_label, claim.type, found.object_label, None, None, found.status, found.confidence)
        definitions = (concept.definition if concept else None for concept in concepts)
        yield csv_row((*stated, *cited, len(found.evidence), *definitions, claim.subject, claim.object, claim.id))


class Filled(NamedTuple):
    line: int
    verdict: Verdict
    note: str


class Imported(NamedTuple):
    accepted: int
    rejected: int
    unchanged: int


def read_decisions(path: Path) -> dict[str, Filled]:
    """The rows whose decision is filled in, by relation id."""
    filled: dict[str, Filled] = {}
    problems = []
    columns = {"id": ["relation id"], "decision": ["verdict"], "note": ["notes", "comment"]}
    for row in read_table(path, columns, required=["id", "decision"]):
        relation_id, written = _GUARD.sub("", row.cells["id"]), row.cells["decision"]
        if not written:
            continue
        if (verdict := _VERDICTS.get(written.lower())) is None:
            problems.append(f"line {row.line}: the decision {written!r} is neither accept nor reject")
        elif (first := filled.setdefault(relation_id, Filled(row.line, verdict, row.cells["note"]))).verdict != verdict:
            problems.append(
                f"line {row.line}: this relation is {verdict} here, and {first.verdict} on line {first.line}"
            )
    _refuse(str(path), problems)
    return filled


def _refuse(name: str, problems: list[str]) -> None:
    if problems:
        raise BadInput(f"{name}: nothing was imported, because of these rows:{listing(problems)}")


def import_decisions(
    tx: Transaction,
    filled: dict[str, Filled],
    name: str,
    *,
    author: str,
    reverse: bool = False,
    allow_redundant: bool = False,
) -> Imported:
    """All or none. A row that only repeats what stands changes nothing, so a file can be imported again."""
    groups: dict[tuple[Verdict, str], list[str]] = {}
    problems: dict[str, str] = {}
    for relation_id, (_, verdict, note) in filled.items():
        claim = Claim.from_id(relation_id)
        status = claim and tx.lexicon.status(claim)
        if status == verdict:
            continue
        # Judged here, by what was trusted before the file, so that the order of its rows does not matter.
        matters = verdict == "accepted" and status != "known" and not allow_redundant
        if claim and matters and (reason := redundancy(tx.lexicon, claim)):
            problems[relation_id] = f"cannot accept {describe(tx.lexicon, claim)}: {reason}"
        else:
            groups.setdefault((verdict, note), []).append(relation_id)
    counts = {"accepted": 0, "rejected": 0}
    # Rejections go first, since one may clear the way for an acceptance.
    for (verdict, note), ids in sorted(groups.items(), key=lambda group: group[0][0] == "accepted"):
        outcome = decide(
            tx, ids, verdict, author=author, note=note, reverse=reverse, allow_redundant=True, skip_problems=True
        )
        problems.update(outcome.skipped)
        counts[verdict] += len(outcome.decisions)
    _refuse(name, [f"line {row.line}: {problems[found]}" for found, row in filled.items() if found in problems])
    return Imported(**counts, unchanged=len(filled) - sum(counts.values()))
