"""Scoring the stated hypernyms of single sentences, against definitions whose hypernyms are marked."""

import re
from collections.abc import Sequence

from msgspec import Struct

from graph.records.documents import Document
from graph.records.names import name_key
from graph.records.proposals import PLACEMENT, Extraction
from graph.records.relations import IS_A
from learner.methods import Extractor

_WORD = re.compile(r"\w+")
_BATCH_SIZE = 500


class MarkedSentence(Struct, frozen=True):
    """A line of the data. A sentence that defines nothing has no hypernyms."""

    id: str
    title: str
    text: str
    definition: bool
    hypernyms: list[str]


def stated_heads(sentence: MarkedSentence, extraction: Extraction) -> set[str]:
    """The head word of each hypernym that is stated for the title: "figure" in "old figure of speech"."""
    key = name_key(sentence.title)
    phrases = (
        sentence.text[match.object.start : match.object.end]
        for match in extraction.matches
        if match.type in IS_A and match.method != PLACEMENT and match.subject.key == key
    )
    return {head for phrase in phrases for head in _WORD.findall(phrase.lower().split(" of ")[0])[-1:]}


def evaluate_definitions(extract: Extractor, sentences: Sequence[MarkedSentence]) -> dict[str, float]:
    """Precision is over all proposals, those for non-definitions too. Recall is over the definitions."""
    proposed = right = recalled = 0
    for start in range(0, len(sentences), _BATCH_SIZE):
        batch = sentences[start : start + _BATCH_SIZE]
        documents = [Document(id=one.id, title=one.title, text=one.text, kind="entry") for one in batch]
        for sentence, extraction in zip(batch, extract(documents), strict=True):
            heads = stated_heads(sentence, extraction)
            hits = heads.intersection(_WORD.findall(" ".join(sentence.hypernyms).lower()))
            proposed += len(heads)
            right += len(hits)
            recalled += bool(hits)
    definitions = sum(sentence.definition for sentence in sentences)
    return {
        "sentences": len(sentences),
        "definitions": definitions,
        "proposals": proposed,
        "precision": round(right / max(proposed, 1), 4),
        "recall": round(recalled / max(definitions, 1), 4),
    }
