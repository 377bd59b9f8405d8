"""The encoder's vectors for glosses, kept for the whole machine so that each gloss is encoded once."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from graph.files import replacing
from graph.progress import progress
from graph.records.names import digest
from learner.language.encoder import Vectors
from learner.pool import Pool, batches
from learner.toolkit import Toolkit

SCALE = 360  # Hardly any component of a unit vector of the encoder's size exceeds 127 / 360.
_TEXTS_IN_A_BATCH = 1000


def quantised(vectors: NDArray[np.floating]) -> Vectors:
    """Unit vectors as small whole numbers.

    Their products and sums are exact in floating point, so a similarity is the same whatever the batch, the processor
    or the order of the additions.
    """
    return np.clip(np.rint(vectors.astype(np.float32) * SCALE), -127, 127)


def encode(toolkit: Toolkit, texts: list[str]) -> NDArray[np.int8]:
    return quantised(np.array([toolkit.encoder.encode_one(text) for text in texts])).astype(np.int8)


def _copy_known(path: Path, table: NDArray[np.void], missing: NDArray[np.int_]) -> NDArray[np.int_]:
    """Fill rows of `table` from another vocabulary's file, and return those that are still missing."""
    other = np.load(path, mmap_mode="r")
    order = np.argsort(other["key"])
    rows = order[np.searchsorted(other["key"], table["key"][missing], sorter=order).clip(max=len(order) - 1)]
    known = other["key"][rows] == table["key"][missing]
    table["vector"][missing[known]] = other["vector"][rows[known]]
    return np.asarray(missing[~known])


def gloss_vectors(pool: Pool, folder: Path, texts: Sequence[str]) -> NDArray[np.int8]:
    """A row for each text. Only those that no file in `folder` has are encoded, and they become one more file."""
    width = len(pool.toolkit.encoder.encode_one(""))
    table = np.zeros(len(texts), dtype=[("key", "S12"), ("vector", np.int8, width)])
    table["key"] = [hashlib.blake2b(text.encode(), digest_size=12).digest() for text in texts]
    missing = np.arange(len(texts))
    for other in sorted(folder.glob("[!.]*.npy"), key=lambda path: -path.stat().st_size):
        if len(missing):
            missing = _copy_known(other, table, missing)
    if len(missing):
        pending = list(batches(map(int, missing), lambda _: 1, _TEXTS_IN_A_BATCH))
        encoded = pool.map(encode, ([texts[row] for row in rows] for rows in pending))
        with progress("Encoding the vocabulary's definitions (once on this machine)", len(missing)) as advance:
            for rows, vectors in zip(pending, encoded, strict=True):
                table["vector"][rows] = vectors
                advance(len(rows))
        with replacing(folder / f"{digest(table['key'][missing].tobytes())}.npy") as scratch:
            np.save(scratch, table[missing])
    return table["vector"]
