"""Learning part-whole patterns from the base's own definitions. They state it far more often than any corpus."""

from collections.abc import Iterable

from graph.records.documents import Document
from graph.records.models import Pattern
from graph.records.relations import PART_WHOLE
from graph.records.vocabulary import Concept
from learner.language.words import word_lists
from learner.methods import Training
from learner.pool import Pool, batches
from learner.statements.learning import learn_patterns
from learner.statements.wordings import defines

_MAX_GLOSSES = 30_000
_LEAST_SUPPORT = 10
_BATCH_SIZE = 2000


def patterns_from_glosses(pool: Pool, concepts: Iterable[Concept]) -> tuple[Pattern, ...]:
    """Each gloss is read as an entry: "<lemma> is <gloss>". The result is a prior for `learn_patterns`."""
    copula = word_lists(pool.toolkit.paths.language).copulas[:1]
    nouns = sorted((c for c in concepts if c.pos == "n" and c.definition and c.lemmas), key=lambda concept: concept.id)
    entries = [
        Document(
            id=concept.id,
            title=concept.label,
            text=" ".join([concept.label, *copula, f"{concept.definition}."]),
            kind="entry",
        )
        for concept in nouns[:: len(nouns) // _MAX_GLOSSES + 1]
    ]
    learned = learn_patterns(Training(pool=pool, documents=lambda _: batches(entries, lambda _: 1, _BATCH_SIZE)))
    # Their other wordings are a dictionary's habits: "resembling" suggests is-a there, because siblings are compared.
    return tuple(
        pattern
        for pattern in learned
        if pattern.relation in PART_WHOLE and defines([pattern.text]) and pattern.support >= _LEAST_SUPPORT
    )
