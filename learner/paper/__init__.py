"""The method of Ruiz-Casado, Alfonseca and Castells (2007), as published. See docs/paper-method.md."""

from learner.paper.extraction import extractor
from learner.paper.learning import learn
from learner.pool import Pool

__all__ = ["extractor", "learn", "prepare"]


def prepare(pool: Pool) -> None:
    """The workers share nothing that has to be built first."""
