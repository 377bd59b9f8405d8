"""Pattern extraction (section 3.2): the sentences in which an entry mentions a term that the base relates to it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.relations import IS_A, PART_WHOLE, inverse
from learner.generalisation import Elements, slot, word
from learner.paper.mentions import Entry, Mention, is_head
from learner.paper.tokens import NOUN, Tokens
from learner.toolkit import Toolkit

TARGET = slot("TARGET")
_WINDOW = 3  # The tokens that are kept on either side of ENTRY and TARGET.
_UPWARD = IS_A | PART_WHOLE
_RELATIONS = _UPWARD | {inverse(name) for name in _UPWARD}


class Example(NamedTuple):
    document: str
    relation: str  # From the entry to the target.
    key: str  # The target's.
    concept: str
    pattern: Elements


def _related(base: Base, concept: str) -> dict[str, str]:
    return {other: name.removeprefix("instance_") for name, other in base.edges(concept) if name in _RELATIONS}


def _pattern(tokens: Tokens, classes: Sequence[str], target: Mention) -> Elements:
    context = tokens.unbroken(target.start, target.end)
    start, end = context.start, context.stop
    if (entry := tokens.nearest_entry(target.start, target.end)) is not None:
        start = max(start, min(entry, target.start) - _WINDOW)
        end = min(end, max(entry + 1, target.end) + _WINDOW)
    words = list(map(word, tokens.words, classes))
    return (*words[start : target.start], TARGET, *words[target.end : end])


def _places(entry: Entry, base: Base, related: Mapping[str, str]) -> Iterator[tuple[Tokens, int]]:
    """Where related terms end, judged without tags: at each link's anchor, or else at the term's first mention."""
    endings = {form for other in related for lemma in base.concepts[other].lemmas for form in entry.forms(lemma)}
    seen = set()
    for tokens in entry.tokenised():
        for end, (text, (_, offset)) in enumerate(zip(tokens.words, tokens.spans, strict=True), 1):
            anchored = tokens.sentence.start + offset in entry.anchors
            if not anchored and text.lower() not in endings:
                continue
            mention = entry.mention(tokens, end, [NOUN if i == end - 1 else "" for i in range(end)])
            if mention is None or related.keys().isdisjoint(mention.senses):
                continue
            if anchored or (mention.key not in seen and (mention.linked or not entry.document.links)):
                seen.add(mention.key)
                yield tokens, end


def find_examples(
    toolkit: Toolkit, documents: Sequence[Document], pinned: Mapping[str, str]
) -> tuple[dict[str, str | None], list[Example]]:
    """The concept of each entry's title, and the examples."""
    titles: dict[str, str | None] = {}
    places = []
    for entry in (Entry(toolkit, document) for document in documents if document.kind == "entry"):
        concept = pinned.get(entry.key, entry.sense.concept)
        titles.setdefault(entry.key, concept)
        if concept and (related := _related(toolkit.base, concept)):
            places += [(entry, related, *place) for place in _places(entry, toolkit.base, related)]
    examples = []
    parses = toolkit.parser.parse([tokens.sentence for _, _, tokens, _ in places])
    for (entry, related, tokens, end), parse in zip(places, parses, strict=True):
        classes = tokens.classes(parse)
        target = entry.mention(tokens, end, classes)
        if target is None or not (target.linked or is_head(tokens, classes, end)):
            continue
        pattern = _pattern(tokens, classes, target)
        examples += [
            Example(entry.document.id, related[sense], target.key, sense, pattern)
            for sense in target.senses
            if sense in related
        ]
    return titles, examples
