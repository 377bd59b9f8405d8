"""All that `learn` produces, as plain JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from graph.records.names import digest
from graph.records.proposals import Match


class Pattern(Struct, frozen=True, kw_only=True, omit_defaults=True):
    relation: str  # As read from the first argument to the second, so it may be an inverse such as `hyponym`.
    text: str  # For people to read. With `relation` it identifies the pattern across models.
    kind: str = "surface"
    support: int = 0
    precision: float | None = None
    # Only wordings that several documents share: a pattern must not preserve the text of a removed document.
    merged_from: tuple[str, ...] = ()
    form: Any = None  # What its method needs to match it.

    @property
    def id(self) -> str:
        return digest(f"{self.relation}\n{self.text}")


class Calibration(Struct, frozen=True, kw_only=True):
    """How the scores of a relation's evidence become its confidence; see `graph.confidence`."""

    damping: float = 0.5  # Each further sentence counts this much of the one before: they are not independent.
    curves: dict[str, list[tuple[float, float]]] = {}  # By relation type: rising (combined score, confidence) points.


class Citation(Struct, frozen=True, array_like=True, gc=False):
    """A match that holds while its document has a certain sentence. It refers to the sentence, and does not copy it."""

    sentence: str  # The digest of its text.
    match: Match  # With offsets from the start of the sentence.


class Companion(Struct, frozen=True, kw_only=True):
    """What a command of its own has learned from the whole corpus. It stays when the rest of the model is replaced."""

    parameters: dict[str, Any] = {}
    citations: dict[str, list[Citation]] = {}  # By document id.


class Model(Struct, frozen=True, kw_only=True):
    method: str
    patterns: tuple[Pattern, ...] = ()
    calibration: Calibration = Calibration()
    parameters: dict[str, Any] = {}  # The method's own weights and statistics.
    companions: dict[str, Companion] = {}

    def to_json(self) -> bytes:
        return msgspec.json.encode(self, order="sorted")

    @classmethod
    def from_json(cls, content: bytes | str) -> "Model":
        return msgspec.json.decode(content, type=cls)

    def content_id(self) -> str:
        return digest(self.to_json())
