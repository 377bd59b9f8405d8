"""Entry senses: the share of titles whose concept is one of the listed synsets."""

from collections.abc import Iterable, Sequence
from typing import Any

from graph.errors import BadInput
from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.proposals import EntrySense
from learner.evaluation.gold import GoldSense, described, require_known, share
from learner.methods import Extractor
from learner.pipelines.extraction import BATCH_WEIGHT, weight
from learner.pool import batches


def evaluate_senses(
    base: Base, extract: Extractor, gold: Sequence[GoldSense], documents: Iterable[Document]
) -> dict[str, Any]:
    """Where documents share a title, the most confident one decides, as in the writer. No document is no answer."""
    require_known(base, (synset for title in gold for synset in title.synsets))
    titles = {title.title for title in gold}
    found: dict[str | None, EntrySense] = {}
    for batch in batches((document for document in documents if document.title in titles), weight, BATCH_WEIGHT):
        for document, extraction in zip(batch, extract(batch), strict=True):
            entry, rival = extraction.entry, found.get(document.title)
            if entry and (rival is None or entry.confidence > rival.confidence):
                found[document.title] = entry
    if not found:
        raise BadInput("none of the documents is an entry with one of the listed titles")
    answers = {title: entry.concept for title, entry in found.items()}
    right = {title: answers.get(title.title) in title.synsets for title in gold}
    polysemous = [is_right for title, is_right in right.items() if title.senses_of_title > 1]
    return {
        "titles": len(gold),
        "without_document": len(titles - found.keys()),
        "accuracy": share(right.values()),
        "polysemous_titles": len(polysemous),
        "polysemous_accuracy": share(polysemous),
        "errors": [
            {
                "title": title.title,
                "expected": [described(base, synset) for synset in title.synsets],
                "found": described(base, answers.get(title.title)),
            }
            for title in gold
            if not right[title]
        ],
    }
