"""Identification of new relations (section 3.6)."""

from collections.abc import Sequence
from typing import NamedTuple

from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.models import Model, Pattern
from graph.records.proposals import Argument, Extraction, Match
from graph.records.relations import PART_WHOLE, Claim, inverse, is_stored_direction
from learner.methods import Extractor
from learner.paper.forms import elements_of
from learner.paper.matching import Matcher
from learner.paper.mentions import Entry, Mention
from learner.paper.tokens import Tokens
from learner.toolkit import Toolkit

METHOD = "paper"


class Hit(NamedTuple):
    pattern: int  # Its index.
    match: Match
    known: bool | None  # Whether the base implies it. None if the base lacks the entry or the target.


def _arguments(entry: Entry, tokens: Tokens, target: Mention, known: str | None) -> tuple[Argument, Argument]:
    index = tokens.nearest_entry(target.start, target.end)
    start, end = (None, None) if index is None else tokens.place(index, index + 1)
    itself = Argument(key=entry.key, start=start, end=end)
    start, end = tokens.place(target.start, target.end)
    # Without a link, a sense that the base already relates to the entry is a better guess than an entry of that name.
    key = None if known and not target.linked else target.key
    return itself, Argument(key=key, concept=known or next(iter(target.senses), None), start=start, end=end)


def _known_sense(base: Base, entry: Entry, relation: str, target: Mention) -> str | None:
    concept = entry.sense.concept
    return next((s for s in target.senses if concept and base.implies(Claim(concept, relation, s).stored())), None)


class Finder:
    def __init__(self, toolkit: Toolkit, patterns: Sequence[Pattern]) -> None:
        self._toolkit = toolkit
        self._patterns = patterns
        self._ids = [pattern.id for pattern in patterns]
        self._matcher = Matcher([elements_of(pattern) for pattern in patterns])

    def _hit(self, entry: Entry, tokens: Tokens, index: int, target: Mention) -> Hit:
        pattern = self._patterns[index]
        known = _known_sense(self._toolkit.base, entry, pattern.relation, target)
        subject, other = _arguments(entry, tokens, target, known)
        relation = pattern.relation
        if not is_stored_direction(relation):
            subject, relation, other = other, inverse(relation), subject
        match = Match(
            subject=subject,
            type=relation,
            object=other,
            start=tokens.sentence.start,
            end=tokens.sentence.end,
            method=METHOD,
            score=pattern.precision or 0.0,
            pattern=self._ids[index],
            same_level=relation in PART_WHOLE,
        )
        return Hit(index, match, known is not None if entry.sense.concept and target.senses else None)

    def hits(self, entries: Sequence[Entry]) -> list[list[Hit]]:
        """For each entry, every match of every pattern. Only the sentences that could match are tagged."""
        hopeful = [
            (number, tokens)
            for number, entry in enumerate(entries)
            for tokens in entry.tokenised()
            if self._matcher.may_match(tokens)
        ]
        parses = self._toolkit.parser.parse([tokens.sentence for _, tokens in hopeful])
        found: list[list[Hit]] = [[] for _ in entries]
        for (number, tokens), parse in zip(hopeful, parses, strict=True):
            matches = self._matcher.matches(entries[number], tokens, tokens.classes(parse))
            found[number] += [self._hit(entries[number], tokens, *match) for match in matches]
        return found


def _strongest(hits: Sequence[Hit]) -> tuple[Match, ...]:
    """Where several patterns make one claim from one sentence, the most precise one stands for them."""
    best: dict[object, Match] = {}
    for hit in sorted(hits, key=lambda hit: (hit.match.start, -hit.match.score, hit.pattern)):
        match = hit.match
        ends = [argument.key or argument.concept for argument in (match.subject, match.object)]
        best.setdefault((match.start, match.type in PART_WHOLE, *ends), match)
    return tuple(best.values())


def extractor(toolkit: Toolkit, model: Model) -> Extractor:
    finder = Finder(toolkit, model.patterns)

    def extract(documents: Sequence[Document]) -> list[Extraction]:
        entries = [Entry(toolkit, document) for document in documents if document.kind == "entry"]
        found = map(Extraction, (entry.sense for entry in entries), map(_strongest, finder.hits(entries)))
        return [next(found) if document.kind == "entry" else Extraction() for document in documents]

    return extract
