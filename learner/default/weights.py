"""What the default method keeps in a model besides its patterns."""

from functools import cached_property

import msgspec
from msgspec import Struct

from graph.records.models import Model
from learner.senses.judges import Judges, Preferences
from learner.senses.taxonomy import taxonomy_of
from learner.senses.trees import Tree, Trees
from learner.toolkit import Toolkit


class Weights(Struct, frozen=True, kw_only=True, dict=True):
    trees: dict[str, list[Tree]] = {}  # By the question that they answer.
    scoring: dict[str, float] = {}  # By cue; see `learner.default.scoring`.
    preferences: Preferences = {}
    pinned: dict[str, str] = {}  # By name key: the concept that curators have settled.

    @classmethod
    def of(cls, model: Model) -> "Weights":
        return msgspec.convert(model.parameters, cls)

    def within(self, model: Model) -> Model:
        return msgspec.structs.replace(model, parameters=msgspec.to_builtins(self))

    @cached_property
    def _loaded(self) -> dict[str, Trees]:
        return {name: Trees(trees) for name, trees in self.trees.items()}

    def judges(self, toolkit: Toolkit, hidden: frozenset[str] = frozenset()) -> Judges:
        return Judges(taxonomy_of(toolkit, hidden), self._loaded, self.preferences)
