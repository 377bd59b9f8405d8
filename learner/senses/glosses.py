"""A vector for each noun concept of the base, and the search for the nearest ones.

Vectors are small whole numbers. Their products and sums are exact in floating point, so a similarity is the same
whatever the batch, the processor or the order of the additions.
"""

import hashlib
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from graph.files import replacing
from graph.progress import progress
from graph.records.names import digest
from graph.records.vocabulary import Concept
from learner.language.encoder import Vectors
from learner.pool import Pool, batches
from learner.toolkit import Toolkit

_SCALE = 360  # No component of a unit vector of this size comes near 127 / 360.
_ROWS_AT_ONCE = 4096  # Of the index, so that they stay in the processor's cache.
_QUERIES_AT_ONCE = 256
_TEXTS_IN_A_BATCH = 1000


def gloss_text(concept: Concept) -> str:
    names = ", ".join(concept.lemmas)
    return f"{names}: {concept.definition}" if concept.definition else names


def quantised(vectors: NDArray[np.floating]) -> Vectors:
    return np.clip(np.rint(vectors.astype(np.float32) * _SCALE), -127, 127)


def similarities(vectors: Vectors, query: Vectors) -> Vectors:
    """The cosines of quantised vectors."""
    return np.asarray(vectors @ query / np.float32(_SCALE**2))


def _encode(toolkit: Toolkit, texts: list[str]) -> NDArray[np.int8]:
    return quantised(np.array([toolkit.encoder.encode_one(text) for text in texts])).astype(np.int8)


class Glosses:
    def __init__(self, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        nouns = [concept for concept in toolkit.base.concepts.values() if concept.pos == "n"]
        self.ids = sorted(concept.id for concept in nouns)
        self.row = {concept_id: row for row, concept_id in enumerate(self.ids)}
        self._others: dict[str, NDArray[np.int8]] = {}
        self._folder = toolkit.paths.shared_cache / "glosses" / toolkit.encoder.name
        self._keys = b"".join(hashlib.blake2b(text.encode(), digest_size=12).digest() for text in self._texts())
        self._path = self._folder / f"{digest(self._keys)}.npy"

    def _texts(self) -> list[str]:
        return [gloss_text(self._toolkit.base.concepts[concept_id]) for concept_id in self.ids]

    def build(self, pool: Pool) -> None:
        """Encode only the glosses that no base on this machine has had."""
        if self._path.exists() or not self.ids:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._path.with_suffix(".lock")):
            if self._path.exists():
                return
            keys = np.frombuffer(self._keys, dtype="S12")
            width = len(self._toolkit.encoder.encode_one(""))
            table = np.zeros(len(keys), dtype=[("key", "S12"), ("vector", np.int8, width)])
            table["key"] = keys
            missing = np.arange(len(keys))
            for other in sorted(self._folder.glob("[!.]*.npy"), key=lambda path: -path.stat().st_size):
                if len(missing):
                    missing = _copy_known(other, table, missing)
            if len(missing):
                texts = self._texts()
                pending = list(batches(map(int, missing), lambda _: 1, _TEXTS_IN_A_BATCH))
                encoded = pool.map(_encode, ([texts[row] for row in rows] for rows in pending))
                with progress("Encoding the vocabulary's definitions (once on this machine)", len(missing)) as advance:
                    for rows, vectors in zip(pending, encoded, strict=True):
                        table["vector"][rows] = vectors
                        advance(len(rows))
            with replacing(self._path) as scratch:
                np.save(scratch, table)

    @cached_property
    def _matrix(self) -> NDArray[np.int8]:
        self.build(Pool(self._toolkit.paths, workers=0))  # Only if the cache was deleted after `prepare`.
        return np.asarray(np.load(self._path, mmap_mode="r")["vector"])

    def _vector(self, concept_id: str) -> NDArray[np.int8]:
        if (row := self.row.get(concept_id)) is not None:
            return np.asarray(self._matrix[row])
        if concept_id not in self._others:  # Verbs and adjectives are seldom asked for.
            text = gloss_text(self._toolkit.base.concepts[concept_id])
            self._others[concept_id] = _encode(self._toolkit, [text])[0]
        return self._others[concept_id]

    def vectors(self, concept_ids: Sequence[str]) -> Vectors:
        return np.array([self._vector(concept_id) for concept_id in concept_ids], dtype=np.float32)

    def nearest(self, queries: Vectors, count: int) -> list[list[tuple[str, float]]]:
        """For each quantised query, the most similar noun concepts with their cosines. Ties go by id."""
        count = min(count, len(self.ids))
        if not count:
            return [[] for _ in queries]
        found = []
        for start in range(0, len(queries), _QUERIES_AT_ONCE):
            some = queries[start : start + _QUERIES_AT_ONCE]
            products = np.empty((len(some), len(self.ids)), dtype=np.float32)
            for first in range(0, len(self.ids), _ROWS_AT_ONCE):
                rows = slice(first, first + _ROWS_AT_ONCE)
                np.matmul(some, self._matrix[rows].astype(np.float32).T, out=products[:, rows])
            for scores in products:
                near = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
                near = near[np.argsort(-scores[near], kind="stable")[:count]]
                cosines = (scores[near] / np.float32(_SCALE**2)).tolist()
                found.append([(self.ids[row], cosine) for row, cosine in zip(near.tolist(), cosines, strict=True)])
        return found


def _copy_known(path: Path, table: NDArray[np.void], missing: NDArray[np.int_]) -> NDArray[np.int_]:
    """Fill rows of `table` from another base's file, and return those that are still missing."""
    other = np.load(path, mmap_mode="r")
    order = np.argsort(other["key"])
    rows = order[np.searchsorted(other["key"], table["key"][missing], sorter=order).clip(max=len(order) - 1)]
    known = other["key"][rows] == table["key"][missing]
    table["vector"][missing[known]] = other["vector"][rows[known]]
    return np.asarray(missing[~known])


@lru_cache(maxsize=1)
def glosses_of(toolkit: Toolkit) -> Glosses:
    return Glosses(toolkit)
