"""Resolving a document's matches as the writer would, without writing."""

from collections import defaultdict

from msgspec import Struct

from graph.confidence import confidence
from graph.records.relations import Claim, Status
from graph.transaction import Row, Transaction
from graph.writer.documents import Reading
from graph.writer.meanings import Names
from graph.writer.resolution import keys_of, resolve


class Preview(Struct, frozen=True):
    claim: Claim
    status: Status
    confidence: float  # From this document alone.
    evidence: list[Row]  # The properties that its Evidence nodes would have.


def preview(tx: Transaction, reading: Reading) -> list[Preview]:
    """The most confident first."""
    names = Names(tx, tx.state.generation).load(key for evidence in reading.evidence for key in keys_of(evidence))
    names.suppose(reading.namings)
    found = defaultdict(list)
    for evidence in reading.evidence:
        if relation_id := resolve(evidence, names, tx.lexicon).relation:
            found[Claim.parse(relation_id)].append(evidence)
    calibration = tx.calibration(tx.state.model)
    previews = []
    for claim, rows in found.items():
        scores = [(row["sentence_hash"], row["score"]) for row in rows]
        previews.append(Preview(claim, tx.lexicon.status(claim), confidence(claim.type, scores, calibration), rows))
    return sorted(previews, key=lambda one: (-one.confidence, one.claim))
