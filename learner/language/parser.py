"""Tags, lemmas and dependencies from spaCy, one sentence at a time, as plain records."""

import threading
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from graph.records.names import digest
from learner.language.cache import AnalysisCache
from learner.language.sentences import Sentence

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_BATCH_SIZE = 48
# These read one token at a time, and cost a third of a parse, so each kind of token goes through them once.
# That loses only the rules for two words, which give the lemmas of "gonna" and the like, and tag "there is" as a verb.
_LOOKUPS = ("attribute_ruler", "lemmatizer")
_TOKEN_KIND: list[int | str] = ["ORTH", "TAG", "DEP", "POS", "MORPH", "LEMMA"]
_MAX_TOKEN_KINDS = 300_000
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


class Parser:
    def __init__(self, model_folder: Path, cache: AnalysisCache) -> None:
        self._folder = model_folder
        self._cache = cache
        self._name = "parse " + digest((model_folder / "meta.json").read_bytes())
        self._decoder = msgspec.msgpack.Decoder(Parse)
        self._lock = threading.Lock()
        self._looked_up: dict[tuple[int, ...], tuple[str, str, str, str, str]] = {}

    @cached_property
    def nlp(self) -> "Language":
        import spacy

        return spacy.load(self._folder, exclude=["ner", "senter"])

    def _look_up(self, kinds: list[tuple[int, ...]], components: list[str]) -> None:
        import numpy as np
        from spacy.tokens import Doc

        strings = self.nlp.vocab.strings
        # With a full stop after each, so that no rule for two words joins unrelated tokens.
        rows = [row for kind in kinds for row in (kind, (strings.add("."), *kind[1:]))]
        doc = Doc(self.nlp.vocab, words=[strings[row[0]] for row in rows])
        values: Any = np.array([row[1:] for row in rows], dtype=np.uint64)
        doc.from_array(_TOKEN_KIND[1:], values)
        for name in components:
            doc = self.nlp.get_pipe(name)(doc)
        for kind, token in zip(kinds, list(doc)[::2], strict=True):
            self._looked_up[kind] = token.text, token.lemma_, token.pos_, token.tag_, token.dep_

    def _record(self, doc: "Doc", kinds: list[tuple[int, ...]]) -> Parse:
        columns = [list(column) for column in zip(*map(self._looked_up.__getitem__, kinds), strict=True)]
        words, lemmas, pos, tags, deps = columns or ([], [], [], [], [])
        return Parse(words, [token.idx for token in doc], lemmas, pos, tags, [token.head.i for token in doc], deps)

    def _analyse(self, texts: list[str]) -> list[bytes]:
        records: list[bytes] = []
        with self._lock:
            if len(self.nlp.vocab.strings) > _MAX_STRINGS or len(self._looked_up) > _MAX_TOKEN_KINDS:
                del self.nlp
                self._looked_up.clear()
            # A lemmatizer that is a network, or that precedes another component, needs the whole sentence.
            last = takewhile(lambda name: self.nlp.get_pipe_meta(name).factory in _LOOKUPS, self.nlp.pipe_names[::-1])
            lookups = list(last)[::-1]
            docs = self.nlp.pipe(texts, batch_size=_BATCH_SIZE, disable=lookups)
            while batch := list(islice(docs, _BATCH_SIZE)):
                kinds = [list(map(tuple, doc.to_array(_TOKEN_KIND).tolist())) for doc in batch]
                if unseen := [kind for kind in dict.fromkeys(chain(*kinds)) if kind not in self._looked_up]:
                    self._look_up(unseen, lookups)
                records += map(msgspec.msgpack.encode, map(self._record, batch, kinds))
        return records

    def parse(self, sentences: Sequence[Sentence]) -> list[Parse]:
        """Give it many sentences in one call: each call has a fixed cost."""
        texts = [(sentence.document, sentence.text) for sentence in sentences]
        return [self._decoder.decode(stored) for stored in self._cache.fetch(self._name, texts, self._analyse)]
