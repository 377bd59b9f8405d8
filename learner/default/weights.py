"""What the default method keeps in a model besides its patterns."""

from functools import cached_property

import msgspec
from msgspec import Struct

from graph.records.models import Model
from learner.senses.judges import Judges
from learner.senses.taxonomy import taxonomy_of
from learner.senses.trees import Trees
from learner.toolkit import Toolkit


class Weights(Struct, frozen=True, kw_only=True, dict=True):
    trees: dict[str, str] = {}  # By the question that they answer, in LightGBM's text format.
    scoring: dict[str, float] = {}  # By cue; see `learner.default.scoring`.
    preferences: dict[str, float] = {}  # By `sense_key`: the factor by which decisions favour a sense.
    pinned: dict[str, str] = {}  # By name key: the concept that curators have settled.

    @classmethod
    def of(cls, model: Model) -> "Weights":
        return msgspec.convert(model.parameters, cls)

    def within(self, model: Model) -> Model:
        return msgspec.structs.replace(model, parameters=msgspec.to_builtins(self))

    @cached_property
    def _loaded(self) -> dict[str, Trees]:
        return {name: Trees(text) for name, text in self.trees.items()}

    def judges(self, toolkit: Toolkit, hidden: frozenset[str] = frozenset()) -> Judges:
        return Judges(taxonomy_of(toolkit, hidden), self._loaded, self.preferences)
