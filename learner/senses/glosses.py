"""Two vectors for each noun concept of the base, and the search for the nearest ones.

The encoder's own vector says what a gloss is about, which puts a bee near a beekeeper. The second is its projection
on the directions that tell the base's sets of siblings apart (Fisher's discriminants), which puts a bee near a wasp.
"""

import hashlib
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from graph.files import replacing
from graph.records.vocabulary import Concept
from learner.language.encoder import Vectors
from learner.pool import Pool
from learner.senses.gloss_cache import SCALE, encode, gloss_vectors, quantised
from learner.toolkit import Toolkit

_KIND_WIDTH = 160
_SHRINKAGE = 0.3
_FEWEST_SIBLINGS = 2000  # With fewer, the discriminants would fit noise, and the encoder's own directions are kept.
_PROJECTION_SCALE = 1 << 12
_ROWS_AT_ONCE = 4096  # Of the index, so that they stay in the processor's cache.
_QUERIES_AT_ONCE = 256


def gloss_text(concept: Concept) -> str:
    names = ", ".join(concept.lemmas)
    return f"{names}: {concept.definition}" if concept.definition else names


def _discriminants(vectors: NDArray[np.int8], parents: Sequence[str]) -> NDArray[np.float64]:
    """A projection in whole numbers. Its last row is the projected mean, which is to be subtracted."""
    from scipy.linalg import eigh
    from threadpoolctl import threadpool_limits

    _, group, sizes = np.unique(parents, return_inverse=True, return_counts=True)
    width = vectors.shape[1]
    if len(group) - len(sizes) < _FEWEST_SIBLINGS:
        return np.eye(width + 1, width)
    rows = vectors.astype(np.float64)
    sums, mean = np.zeros((len(sizes), width)), rows.mean(axis=0)
    np.add.at(sums, group, rows)
    with threadpool_limits(1):  # The last bits would otherwise depend on the number of threads.
        of_groups = sums.T @ (sums / sizes[:, None]) / len(rows)
        within, between = rows.T @ rows / len(rows) - of_groups, of_groups - np.outer(mean, mean)
        strengths, directions = eigh(between, within + _SHRINKAGE * np.trace(within) / width * np.eye(width))
        projection = (directions * strengths.clip(min=0) ** 0.25)[:, -_KIND_WIDTH:]
        projection = np.rint(projection * _PROJECTION_SCALE / np.abs(projection).max())
        return np.vstack([projection, np.rint(mean @ projection)])


def _with_kind(vectors: NDArray[np.int8] | Vectors, projection: NDArray[np.float64]) -> Vectors:
    kinds = vectors @ projection[:-1] - projection[-1]
    return np.hstack([vectors, quantised(kinds / np.linalg.norm(kinds, axis=1, keepdims=True))], dtype=np.float32)


class Glosses:
    """Its vectors have both parts, end to end."""

    def __init__(self, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self.ids = sorted(concept.id for concept in toolkit.base.concepts.values() if concept.pos == "n")
        self._rows = {concept_id: row for row, concept_id in enumerate(self.ids)}
        self._others: dict[str, NDArray[np.int8]] = {}
        self._folder = toolkit.paths.shared_cache / "glosses" / toolkit.encoder.name

    @cached_property
    def _index(self) -> Path:
        with self._toolkit.paths.base_snapshot.open("rb") as snapshot:
            return self._folder / "indexes" / hashlib.file_digest(snapshot, "sha256").hexdigest()[:24]

    def build(self, pool: Pool) -> None:
        """Quick if it was done before."""
        files = [self._index.with_suffix(suffix) for suffix in (".vectors.npy", ".projection.npy")]
        if all(path.exists() for path in files):
            return
        self._index.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._index.with_suffix(".lock")):
            base = self._toolkit.base
            vectors = gloss_vectors(pool, self._folder, [gloss_text(base.concepts[found]) for found in self.ids])
            projection = _discriminants(vectors, [min(base.parents(found), default=found) for found in self.ids])
            arrays: list[NDArray[Any]] = [_with_kind(vectors, projection).astype(np.int8), projection]
            for path, array in zip(files, arrays, strict=True):
                with replacing(path) as scratch:
                    np.save(scratch, array)

    def _load(self, suffix: str) -> NDArray[Any]:
        self.build(Pool(self._toolkit.paths, workers=0))  # In case the cache was deleted after `prepare`.
        return np.asarray(np.load(self._index.with_suffix(suffix), mmap_mode="r"))

    @cached_property
    def _matrix(self) -> NDArray[np.int8]:
        return self._load(".vectors.npy")

    @cached_property
    def _projection(self) -> NDArray[np.float64]:
        return self._load(".projection.npy")

    @cached_property
    def _split(self) -> int:
        return len(self._projection) - 1

    def queries(self, encoded: Vectors) -> list[Vectors]:
        """For each vector from the encoder, a matrix whose product with a concept's vector gives the two cosines."""
        if not len(encoded):
            return []
        both = _with_kind(quantised(encoded), self._projection)
        is_first = np.arange(both.shape[1]) < self._split
        return list(np.stack([both * is_first, both * ~is_first], axis=2))

    def _vector(self, concept_id: str) -> NDArray[np.int8]:
        if (row := self._rows.get(concept_id)) is not None:
            return np.asarray(self._matrix[row])
        if concept_id not in self._others:  # Verbs and adjectives are seldom asked for.
            encoded = encode(self._toolkit, [gloss_text(self._toolkit.base.concepts[concept_id])])
            self._others[concept_id] = _with_kind(encoded, self._projection)[0].astype(np.int8)
        return self._others[concept_id]

    def vectors(self, concept_ids: Sequence[str]) -> NDArray[np.int8]:
        return np.array([self._vector(concept_id) for concept_id in concept_ids])

    def centre(self, concept_ids: Sequence[str]) -> NDArray[np.int8]:
        """The mean direction of their vectors."""
        parts = np.split(self.vectors(concept_ids).sum(axis=0), [self._split])
        return np.hstack([quantised(part / np.linalg.norm(part)) for part in parts]).astype(np.int8)

    def nearest(self, queries: Sequence[Vectors], count: int) -> list[list[tuple[str, float]]]:
        """For each query, the noun concepts that are most like it in kind, with their cosines. Ties go by id."""
        count = min(count, len(self.ids))
        if not count:
            return [[] for _ in queries]
        found = []
        for start in range(0, len(queries), _QUERIES_AT_ONCE):
            some = np.array([query[self._split :, 1] for query in queries[start : start + _QUERIES_AT_ONCE]])
            products = np.empty((len(some), len(self.ids)), dtype=np.float32)
            for first in range(0, len(self.ids), _ROWS_AT_ONCE):
                rows = slice(first, first + _ROWS_AT_ONCE)
                np.matmul(some, self._matrix[rows, self._split :].astype(np.float32).T, out=products[:, rows])
            for scores in products:
                near = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
                near = near[np.argsort(-scores[near], kind="stable")[:count]]
                cosines = (scores[near] / np.float32(SCALE**2)).tolist()
                found.append([(self.ids[row], cosine) for row, cosine in zip(near.tolist(), cosines, strict=True)])
        return found


def cosines(vectors: NDArray[np.int8] | Sequence[NDArray[np.int8]], query: Vectors) -> Vectors:
    """Along the last axis: that by topic, and that by kind."""
    return np.asarray(np.asarray(vectors, dtype=np.float32) @ query / np.float32(SCALE**2))


@lru_cache(maxsize=1)
def glosses_of(toolkit: Toolkit) -> Glosses:
    return Glosses(toolkit)
