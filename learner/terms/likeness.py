"""How likely two terms are to be of one kind. Only each term's nearest few are asked about."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from graph.lexicon.base import Base
from learner.usage.profiles import Profiles, Senses
from learner.usage.table import Numbers
from learner.usage.vectors import nearest, paired_products, sparse_rows, unit_sparse

_CANDIDATES = 60
_USUAL_DEPTH = 9
_PEOPLE = "noun.person"

# A logistic regression; benchmarks/term_weights.py fits it.
BIAS = -4.5
WEIGHTS = {
    "slots": 1.8,
    "conjuncts": 1.7,
    "syntax": 0.6,
    "documents": 2.3,
    "wording": 1.8,
    "gloss": 1.5,
    "meaning": 1.3,
    "relatives": 0.8,
    "field": 0.8,
    "people": 2.1,
    "depth": -0.8,  # General terms have more siblings than particular ones.
    "length_gap": -0.7,
}


@dataclass(frozen=True)
class Pairs:
    left: Numbers
    right: Numbers  # The greater number.
    likeness: NDArray[np.float32]


def _relatives(senses: Senses, base: Base) -> Counter[str]:
    """Synonyms, siblings, and a parent and its child, all have much of this in common."""
    found: Counter[str] = Counter()
    for sense, share in senses.items():
        parents = base.parents(sense)
        above = {grandparent: 0.3 for parent in parents for grandparent in base.parents(parent)}
        weights = above | dict.fromkeys(parents, 0.8) | {sense: 1.0}
        found.update({relative: weight * share**0.5 for relative, weight in weights.items()})
    return found


def _fields(senses: Senses, base: Base) -> Counter[str]:
    """WordNet's broad categories, or a thesaurus's top terms."""
    found: Counter[str] = Counter()
    for sense, share in senses.items():
        found.update({base.concepts[sense].category or [sense, *base.ancestors(sense)][-1]: share})
    return found


def candidate_pairs(profiles: Profiles) -> tuple[Numbers, Numbers]:
    others, _ = nearest(np.hstack([profiles.meaning, 0.6 * profiles.syntax]), _CANDIDATES)
    own = np.broadcast_to(np.arange(len(others))[:, None], others.shape)
    keys = np.unique(np.minimum(own, others) * len(others) + np.maximum(own, others))
    left, right = np.divmod(keys, len(others))
    return left.astype(np.int32), right.astype(np.int32)


def features(
    profiles: Profiles, base: Base, left: Numbers, right: Numbers
) -> Iterator[tuple[str, NDArray[np.floating]]]:
    fields = [_fields(senses, base) for senses in profiles.senses]
    rows: dict[str, csr_array] = {
        "slots": profiles.slots,
        "conjuncts": profiles.conjuncts,
        "syntax": profiles.syntax,
        "wording": profiles.wording,
        "gloss": profiles.gloss,
        "meaning": profiles.meaning,
        "relatives": unit_sparse(sparse_rows(_relatives(senses, base) for senses in profiles.senses)),
        "field": unit_sparse(sparse_rows(fields)),
        "people": np.array([[field[_PEOPLE]] for field in fields], dtype=np.float32),
    }
    for name, vectors in rows.items():
        yield name, paired_products(vectors, left, right)
    yield "documents", np.sqrt(paired_products(profiles.documents, left, right))
    depths = np.array([base.depth(next(iter(senses))) if senses else _USUAL_DEPTH for senses in profiles.senses]) / 10
    lengths = np.array([form.count(" ") for form in profiles.forms]) / 2
    yield "depth", depths[left] + depths[right]
    yield "length_gap", np.abs(lengths[left] - lengths[right])


def likely_pairs(profiles: Profiles, base: Base) -> Pairs:
    left, right = candidate_pairs(profiles)
    total = np.full(len(left), BIAS)
    for name, values in features(profiles, base, left, right):
        total += WEIGHTS[name] * values
    return Pairs(left, right, expit(total).astype(np.float32))
