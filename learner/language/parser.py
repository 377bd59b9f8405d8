"""Tags, lemmas and dependencies from spaCy, one sentence at a time, as plain records."""

import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from graph.records.names import digest
from learner.language.cache import AnalysisCache
from learner.language.sentences import Sentence

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_BATCH_SIZE = 48
# spaCy remembers every word that it has seen. Loading it afresh now and then keeps memory flat.
_MAX_STRINGS = 600_000


class Parse(Struct, frozen=True, array_like=True, gc=False):
    """Parallel lists, one item for each token."""

    words: list[str]
    offsets: list[int]  # From the start of the sentence.
    lemmas: list[str]
    pos: list[str]  # Universal parts of speech.
    tags: list[str]  # The treebank's own.
    heads: list[int]  # A root is its own head.
    deps: list[str]


def _record(doc: "Doc") -> Parse:
    columns = [(t.text, t.idx, t.lemma_, t.pos_, t.tag_, t.head.i, t.dep_) for t in doc]
    return Parse(*([list(column) for column in zip(*columns, strict=True)] or [[] for _ in range(7)]))


class Parser:
    def __init__(self, model_folder: Path, cache: AnalysisCache) -> None:
        self._folder = model_folder
        self._cache = cache
        self._name = "parse " + digest((model_folder / "meta.json").read_bytes())
        self._decoder = msgspec.msgpack.Decoder(Parse)
        self._lock = threading.Lock()

    @cached_property
    def nlp(self) -> "Language":
        import spacy

        return spacy.load(self._folder, exclude=["ner", "senter"])

    def _analyse(self, texts: list[str]) -> list[bytes]:
        with self._lock:
            if len(self.nlp.vocab.strings) > _MAX_STRINGS:
                del self.nlp
            return [msgspec.msgpack.encode(_record(doc)) for doc in self.nlp.pipe(texts, batch_size=_BATCH_SIZE)]

    def parse(self, sentences: Sequence[Sentence]) -> list[Parse]:
        """Give it many sentences in one call: each call has a fixed cost."""
        texts = [(sentence.document, sentence.text) for sentence in sentences]
        return [self._decoder.decode(stored) for stored in self._cache.fetch(self._name, texts, self._analyse)]
