"""What a method is, and the list of them."""

import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, cast

from graph.errors import BadInput
from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.proposals import Extraction
from graph.records.relations import Claim
from learner.pool import Pool
from learner.toolkit import Toolkit

# Each module has the functions of `Method`, and is imported when it is first used.
METHODS = {"default": "learner.default", "paper": "learner.paper"}

Extractor = Callable[[Sequence[Document]], list[Extraction]]


@dataclass(frozen=True, kw_only=True)
class Training:
    """All that `learn` may depend on."""

    pool: Pool
    # Each call starts one more pass over the documents, in batches and in the order of their ids. A pass reports
    # its progress under the description that it is given, and is where a cancelled job stops.
    documents: Callable[[str], Iterable[list[Document]]]
    decided: Mapping[Claim, bool] = field(default_factory=dict)  # Accepted, or rejected.
    pinned: Mapping[str, str] = field(default_factory=dict)  # The name keys whose concept curators have settled.
    examples: Sequence[Claim] = ()  # Pairs that the user gave for a relation, as names and not as ids.
    threshold: int | None = None

    @property
    def base(self) -> Base:
        return self.pool.toolkit.base


class Method(Protocol):
    def prepare(self, pool: Pool) -> None:
        """Build whatever all the workers will need and is not cached yet. Quick when there is nothing to do."""

    def learn(self, training: Training) -> Model: ...

    def extractor(self, toolkit: Toolkit, model: Model) -> Extractor:
        """Its result for a document never depends on the others in the batch."""


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise BadInput(f"there is no method {name!r}; choose {' or '.join(METHODS)}")
    return cast(Method, importlib.import_module(METHODS[name]))
