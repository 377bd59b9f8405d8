"""The default method: learned patterns find statements, and trained judges give them senses, places and scores."""

from importlib.resources import files
from typing import TYPE_CHECKING

import msgspec

from graph.records.models import Model

if TYPE_CHECKING:
    from learner.methods import Extractor, Training
    from learner.pool import Pool
    from learner.toolkit import Toolkit

STARTER_FILE = files(__name__) / "starter.json"


def starter_model() -> Model:
    """What a project proposes with until it has learned a model of its own, and what `learn` starts from."""
    return Model.from_json(STARTER_FILE.read_bytes())


def prepare(pool: "Pool") -> None:
    from learner.senses.glosses import glosses_of

    glosses_of(pool.toolkit).build(pool)


def learn(training: "Training") -> Model:
    from graph.errors import BadInput
    from learner.default.decisions import learn_from_decisions
    from learner.default.training import train_further
    from learner.default.weights import Weights
    from learner.statements.learning import learn_patterns

    if training.threshold is not None:
        raise BadInput("--threshold is the paper's limit on merging patterns: give it with --method paper")
    starter = starter_model()
    model = msgspec.structs.replace(starter, patterns=learn_patterns(training, starter.patterns))
    model = msgspec.structs.replace(Weights.of(model), pinned=dict(training.pinned)).within(model)
    return learn_from_decisions(training, train_further(training, model))


def extractor(toolkit: "Toolkit", model: Model) -> "Extractor":
    from learner.default.extraction import Reader

    return Reader(toolkit, model)
