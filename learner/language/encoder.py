"""Sentence vectors from a small transformer, through ONNX Runtime."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graph.records.names import digest
from learner.language.cache import AnalysisCache

TOKENIZER_FILE = "tokenizer.json"
WEIGHTS_FILE = "onnx/model_quantized.onnx"
MAX_TOKENS = 96

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, folder: Path, cache: AnalysisCache) -> None:
        self._folder = folder
        self._cache = cache

    @cached_property
    def name(self) -> str:
        """Changes whenever the vectors would."""
        return digest((self._folder / WEIGHTS_FILE).read_bytes() + bytes([MAX_TOKENS]))

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(self._folder / TOKENIZER_FILE)
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        return tokenizer.compile()

    @cached_property
    def _session(self) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The pool has a process for each core.
        return onnxruntime.InferenceSession(self._folder / WEIGHTS_FILE, options, providers=["CPUExecutionProvider"])

    def encode_one(self, text: str) -> NDArray[np.float16]:
        """A unit vector, not cached. Texts go alone, since a quantised model gives another vector in another batch."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float16)

    def encode(self, texts: Sequence[tuple[str, str]]) -> Vectors:
        """A row for each (document id, text)."""
        stored = self._cache.fetch(self.name, texts, lambda missing: [self.encode_one(t).tobytes() for t in missing])
        return np.array([np.frombuffer(vector, dtype=np.float16) for vector in stored], dtype=np.float32)
