"""An entry as the sense models see it: its names, its opening words, and the concepts that are most like it."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from graph.records.documents import Document
from graph.records.names import split_title
from graph.records.relations import HYPERNYM, OTHER_NAME
from learner.language.encoder import Vectors
from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.senses.glosses import glosses_of
from learner.senses.taxonomy import Taxonomy
from learner.senses.words import stems, uses_inside_sentence, without_parentheses
from learner.statements.records import Reading, Statement
from learner.toolkit import Toolkit

_OPENING_LENGTH = 900
_QUERY_WORDS = 32
_SHORT_DEFINITION = 10  # Words. The text after so short a one is read too.
_NEIGHBOURS = 40
_TITLE_WEIGHT = 0.6
_SHARPNESS = 15  # A neighbour whose cosine is 0.1 lower counts a quarter as much.


@dataclass(frozen=True, kw_only=True)
class Entry:
    title: str
    name: str  # The title without its qualifier.
    qualifier: str | None
    other_names: list[str]
    sentence: Sentence | None  # The defining one, or failing that the first.
    opening: str  # From the defining sentence on.
    predicate: str  # What that sentence says of it.
    parse: Parse | None
    stated: list[Statement]  # What that sentence says it is.
    meaning: Vectors  # Of the predicate alone: a name says little about a person, and misleads about a film.
    vector: Vectors  # Of the title too.
    nearest: list[tuple[str, float]]

    @cached_property
    def stems(self) -> list[str]:
        return stems(self.opening)

    @cached_property
    def stem_counts(self) -> Counter[str]:
        return Counter(self.stems)

    @property
    def label(self) -> str:
        """The name as it is spelled inside a sentence: a title's first capital may not be its own."""
        small = self.name[:1].lower() + self.name[1:]
        return small if uses_inside_sentence(self.opening, small) else self.name


def root_of(parse: Parse) -> int:
    return next((token for token, head in enumerate(parse.heads) if head == token), 0)


def _texts(document: Document, reading: Reading) -> tuple[str, str, str]:
    """The opening, the predicate, and what to search the glosses for."""
    sentence, parse = reading.definition, reading.parse
    start = sentence.start if sentence else 0
    opening = document.text[start : start + _OPENING_LENGTH]
    verb = parse.offsets[root_of(parse)] if parse and parse.words else 0
    predicate = without_parentheses(sentence.text[verb:] if sentence else opening)
    said = predicate.split()
    if len(said) < _SHORT_DEFINITION and sentence:
        said += without_parentheses(opening[len(sentence.text) :]).split()[:_SHORT_DEFINITION]
    return opening, predicate, " ".join(said[:_QUERY_WORDS])


def describe(toolkit: Toolkit, documents: Sequence[Document], readings: Sequence[Reading]) -> list[Entry | None]:
    """For each document its description, or None if it is not an entry."""
    texts = {at: _texts(document, readings[at]) for at, document in enumerate(documents) if document.kind == "entry"}
    entries: list[Entry | None] = [None] * len(documents)
    if not texts:
        return entries
    queries = [(documents[at].id, text) for at in texts for text in (documents[at].title or "", texts[at][2])]
    encoded = toolkit.encoder.encode(queries)
    mixed = _TITLE_WEIGHT * encoded[::2] + encoded[1::2]
    glosses = glosses_of(toolkit)
    vectors = glosses.queries(mixed / np.linalg.norm(mixed, axis=1, keepdims=True))
    meanings, neighbours = glosses.queries(encoded[1::2]), glosses.nearest(vectors, _NEIGHBOURS)
    for at, vector, meaning, nearest in zip(texts, vectors, meanings, neighbours, strict=True):
        title = documents[at].title or ""
        name, qualifier = split_title(title)
        own = [statement for statement in readings[at].statements if statement.subject.entry]
        renamed = [statement.object.name for statement in own if statement.relation == OTHER_NAME]
        entries[at] = Entry(
            title=title,
            name=name,
            qualifier=qualifier,
            other_names=[term.lemma for term in renamed if term],
            sentence=readings[at].definition or next(iter(toolkit.sentences(documents[at])), None),
            opening=texts[at][0],
            predicate=texts[at][1],
            parse=readings[at].parse,
            stated=[statement for statement in own if statement.defining and statement.relation == HYPERNYM],
            meaning=meaning,
            vector=vector,
            nearest=nearest,
        )
    return entries


class Neighbourhood:
    """What an entry's nearest concepts suggest. Each share is of their total weight."""

    def __init__(self, taxonomy: Taxonomy, entry: Entry) -> None:
        base = taxonomy.base
        self.cosines = {concept: cosine for concept, cosine in entry.nearest if concept not in taxonomy.hidden}
        self.ranks = {concept: rank for rank, concept in enumerate(self.cosines)}
        self.best = next(iter(self.cosines.values()), 0.0)
        weights = {concept: math.exp(_SHARPNESS * (cosine - self.best)) for concept, cosine in self.cosines.items()}
        total = sum(weights.values())
        self.shares = {concept: weight / total for concept, weight in weights.items()}
        self.siblings: dict[str, list[str]] = defaultdict(list)  # By parent, nearest first.
        self.under: dict[str, float] = defaultdict(float)  # By ancestor, or the neighbour itself.
        self.categories: dict[str | None, float] = defaultdict(float)
        self.instance_share = 0.0
        for concept, share in self.shares.items():
            for parent in base.parents(concept):
                self.siblings[parent].append(concept)
            self.under[concept] += share
            for ancestor in base.ancestors(concept):
                self.under[ancestor] += share
            self.categories[base.concepts[concept].category] += share
            self.instance_share += share * base.concepts[concept].instance
