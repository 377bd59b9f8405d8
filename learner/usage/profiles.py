"""What each term is like, by its use, by the encoder and by the base vocabulary."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack

from learner.language.encoder import Vectors
from learner.senses.gloss_cache import SCALE
from learner.senses.glosses import glosses_of
from learner.toolkit import Toolkit
from learner.usage.background import Background
from learner.usage.contexts import Contexts, Terms
from learner.usage.table import Usage
from learner.usage.vectors import associations, centred, nearest, reduced, unit, unit_sparse

_WIDTH = 100
_NEIGHBOURS = 15
_SHARPNESS = 15  # Turns the cosines of a term's senses into odds.
_ORDER_WEIGHT = 0.7  # How much an earlier sense is preferred.
_LEAST_SHARE = 0.03

Senses = dict[str, float]  # Base concepts, the likeliest first, with their shares.


@dataclass(frozen=True, kw_only=True)
class Profiles:
    """A row or an item for each term. Vectors have unit length, or none."""

    forms: list[str]  # With abbreviations written out.
    slots: csr_array
    conjuncts: csr_array
    documents: csr_array
    syntax: Vectors
    wording: Vectors
    gloss: Vectors
    meaning: Vectors  # The last two, and the wording of the terms that are used like it.
    senses: list[Senses]
    known: list[bool]  # Whether the senses are the term's own, and not those of its last words.


def _weighed_senses(toolkit: Toolkit, senses: list[str], hint: Vectors) -> tuple[Senses, Vectors]:
    glosses = glosses_of(toolkit).vectors(senses)[:, : len(hint)].astype(np.float32) / SCALE
    scores = _SHARPNESS * glosses @ hint - _ORDER_WEIGHT * np.log1p(np.arange(len(senses)))
    odds = np.exp(scores - scores.max())
    shares = odds / odds.sum()
    likely = [at for at in np.argsort(-shares, kind="stable") if shares[at] >= min(_LEAST_SHARE, shares.max())]
    return {senses[at]: float(shares[at]) for at in likely}, shares @ glosses


def _company(by_use: Vectors, wording: Vectors) -> Vectors:
    others, likeness = nearest(by_use, _NEIGHBOURS)
    total = np.zeros_like(wording)
    for column in range(others.shape[1]):
        total += np.maximum(likeness[:, column, None], 0) * wording[others[:, column]]
    return unit(total)


def profile(toolkit: Toolkit, background: Background, usage: Usage, terms: Terms) -> Profiles:
    contexts = Contexts(usage, terms)
    counts = contexts.conjuncts(), contexts.slots(), *contexts.prepositional(), *contexts.compounds()
    conjuncts, *dependencies = (unit_sparse(associations(rows)) for rows in counts)
    syntax = reduced(unit_sparse(hstack(dependencies, format="csr")), _WIDTH)
    documents = unit_sparse(contexts.documents())
    topic = reduced(documents, _WIDTH)

    forms = contexts.long_forms()
    encoded = toolkit.encoder.encode(list(zip(contexts.first_documents(), forms, strict=True)))
    wording = centred(encoded)
    company = _company(np.hstack([syntax, 0.7 * topic, 0.7 * reduced(conjuncts, _WIDTH)]), wording)

    senses: list[Senses] = []
    known = [bool(background.senses(form)) for form in forms]
    gloss = encoded.copy()
    for term, form in enumerate(forms):
        senses.append({})
        if possible := background.senses_of_ending(form):
            senses[term], vector = _weighed_senses(toolkit, possible, company[term] + encoded[term] / 2)
            gloss[term] = vector if known[term] else (vector + encoded[term]) / 2
    gloss = centred(unit(gloss))
    return Profiles(
        forms=forms,
        slots=dependencies[0],
        conjuncts=conjuncts,
        documents=documents,
        syntax=syntax,
        wording=wording,
        gloss=gloss,
        meaning=unit(wording + gloss + company),
        senses=senses,
        known=known,
    )
