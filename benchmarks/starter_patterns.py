"""The patterns of the starter model. Nothing with a held-out title is read."""

import dataclasses
from itertools import chain
from pathlib import Path

from graph.records.models import Pattern
from learner.evaluation.gold import is_held_out, read_documents
from learner.methods import Training
from learner.statements.glosses import patterns_from_glosses
from learner.statements.learning import learn_patterns


def starter_patterns(training: Training, folder: Path) -> tuple[Pattern, ...]:
    """From the base's glosses, and then from the corpus and the sentences of `definitions`, without their marks."""
    unseen = (
        c
        for c in training.base.concepts.values()
        if not is_held_out(c.label) and not is_held_out(c.label[:1].upper() + c.label[1:])
    )
    sentences = [
        found for found in read_documents([folder / "definitions.jsonl.xz"]) if not is_held_out(found.title or "")
    ]
    wider = dataclasses.replace(
        training, documents=lambda description: chain(training.documents(description), [sentences])
    )
    return learn_patterns(wider, patterns_from_glosses(training.pool, unseen))
