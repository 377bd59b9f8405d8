"""Arithmetic on rows of counts and of vectors, in memory that grows only in step with the rows."""

from collections.abc import Hashable, Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array, issparse

from learner.language.encoder import Vectors
from learner.usage.table import Numbers, numbering

_CELLS_AT_ONCE = 1 << 23
_PAIRS_AT_ONCE = 1 << 13
_TINY = 1e-9


def sparse_rows(rows: Iterable[Mapping[Hashable, float] | Mapping[str, float]]) -> csr_array:
    """A column for each key."""
    columns: dict[Hashable, int] = numbering()
    indices: list[int] = []
    values: list[float] = []
    starts = [0]
    for row in rows:
        indices.extend(columns[key] for key in row)
        values.extend(row.values())
        starts.append(len(indices))
    shape = len(starts) - 1, max(len(columns), 1)
    return csr_array((np.array(values, dtype=np.float32), np.array(indices, dtype=np.int32), starts), shape=shape)


def unit(rows: Vectors) -> Vectors:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), _TINY), dtype=np.float32)


def centred(rows: Vectors) -> Vectors:
    """Without what all the rows share, which in one field of study is much."""
    return unit(rows - rows.mean(axis=0))


def unit_sparse(rows: csr_array) -> csr_array:
    lengths = np.sqrt(rows.multiply(rows).sum(axis=1))
    return csr_array(rows.multiply(1 / np.maximum(lengths, _TINY)[:, None]), dtype=np.float32)


def associations(counts: csr_array) -> csr_array:
    """Positive pointwise mutual information, with rare columns and single sightings trusted less."""
    cells = counts.tocoo()
    of_row, of_column = counts.sum(axis=1), counts.sum(axis=0) ** 0.75
    information = np.log(cells.data * of_column.sum() / of_row[cells.row] / of_column[cells.col])
    weights = np.maximum(information, 0) * cells.data / (cells.data + 1)
    result = coo_array((weights, (cells.row, cells.col)), shape=counts.shape, dtype=np.float32).tocsr()
    result.eliminate_zeros()
    return result


def reduced(rows: csr_array, width: int) -> Vectors:
    """The rows' main directions, which also join rows that have no column in common."""
    from sklearn.utils.extmath import randomized_svd

    rows = rows[:, np.flatnonzero(np.bincount(rows.indices, minlength=rows.shape[1]) > 1)]
    if not rows.nnz:
        return np.zeros((rows.shape[0], 1), dtype=np.float32)
    left, strengths, _ = randomized_svd(rows, min(width, *rows.shape), n_iter=3, random_state=0)
    result = centred(left * np.sqrt(strengths))
    result[np.diff(rows.indptr) == 0] = 0
    return result


def nearest(rows: Vectors, count: int) -> tuple[Numbers, Vectors]:
    """For each row, the others with the greatest products, and those products."""
    count = min(count, len(rows) - 1)
    others = np.empty((len(rows), count), dtype=np.int32)
    products = np.empty((len(rows), count), dtype=np.float32)
    step = max(1, _CELLS_AT_ONCE // len(rows))
    for first in range(0, len(rows) if count else 0, step):
        some = slice(first, first + step)
        block = rows[some] @ rows.T
        np.fill_diagonal(block[:, first:], -np.inf)
        others[some] = np.argpartition(block, -count, axis=1)[:, -count:]
        products[some] = np.take_along_axis(block, others[some], axis=1)
    return others, products


def paired_products(rows: Vectors | csr_array, left: Numbers, right: Numbers) -> NDArray[np.float32]:
    result = np.empty(len(left), dtype=np.float32)
    for first in range(0, len(left), _PAIRS_AT_ONCE):
        some = slice(first, first + _PAIRS_AT_ONCE)
        ones, others = rows[left[some]], rows[right[some]]
        result[some] = (ones * others).sum(axis=1) if issparse(rows) else np.einsum("ij,ij->i", ones, others)
    return result
