"""Query expansion for search engines: the terms in a text, their likely senses, and weighted words to add."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from graph.errors import BadInput, LimitExceeded
from graph.lexicon.curated import Lexicon
from graph.lexicon.walks import KINDS_OF
from graph.records.names import lemma_key
from graph.records.relations import IS_A, Claim
from graph.records.vocabulary import Concept

MAX_TEXT_LENGTH = 5000
MAX_STEPS = 5
MAX_TERM_WORDS = 8

# These are judgements, not fitted values.
_PER_STEP = {"narrower": 0.6, "broader": 0.4}
_NOT_A_NOUN = 0.3  # Queries are mostly of nouns.
_PER_SHARED_WORD = 4.0
_RELATIVES_READ = 40

_WORD = re.compile(r"[^\W_]+(?:[-'’./&][^\W_]+)*[+#]*")
_POSSESSIVE = re.compile(r"['’]s$")

Kind = Literal["synonym", "narrower", "broader"]


class Expansion(NamedTuple):
    lemma: str
    weight: float
    kind: Kind
    concept: Concept
    path: tuple[Claim, ...]  # From the term's sense to `concept`.


class Term(NamedTuple):
    start: int
    end: int
    senses: list[tuple[Concept, float]]
    expansions: list[Expansion]


class _Mention(NamedTuple):
    start: int
    end: int
    senses: list[tuple[Concept, float]]  # With their weight out of context.


@lru_cache(maxsize=1)
def stop_words(language: str) -> frozenset[str]:
    from spacy.util import get_lang_class

    return frozenset(get_lang_class(language.partition("-")[0]).Defaults.stop_words)


def _senses(lexicon: Lexicon, phrase: str) -> list[tuple[Concept, float]]:
    """Each reading of the phrase, as it stands or uninflected, weighs its senses by their rank."""
    readings: list[tuple[str, str | None]] = [(phrase, None), *lexicon.base.uninflected(phrase)]
    before, _, last = phrase.rpartition(" ")
    if before:
        readings += [(f"{before} {stem}", pos) for stem, pos in lexicon.base.uninflected(last)]
    if any(source.kind == "thesaurus" for source in lexicon.base.vocabulary.sources):
        readings.append((f"{phrase}s", "n"))  # A thesaurus names things in the plural.
    found: dict[str, tuple[Concept, float]] = {}
    for lemma, pos in readings:
        ranks: Counter[bool] = Counter()
        for concept in lexicon.senses(lemma, pos):
            ranks[noun := concept.pos == "n"] += 1
            found.setdefault(concept.id, (concept, (1 if noun else _NOT_A_NOUN) / ranks[noun]))
    return list(found.values())


def _mentions(lexicon: Lexicon, text: str, stops: frozenset[str]) -> Iterator[_Mention]:
    """From left to right, the longest run of words that the vocabulary has."""
    words = list(_WORD.finditer(text))
    at = 0
    while at < len(words):
        for last in range(min(at + MAX_TERM_WORDS, len(words)) - 1, at - 1, -1):
            start, end = words[at].start(), words[last].end()
            phrase = " ".join(text[start:end].split())
            acronym = phrase.isupper() and len(phrase) > 1
            if not acronym and all(word[0].lower() in stops for word in words[at : last + 1]):
                continue
            variants = dict.fromkeys([phrase, _POSSESSIVE.sub("", phrase), phrase.replace("-", " ")])
            if senses := next(filter(None, (_senses(lexicon, variant) for variant in variants)), None):
                yield _Mention(start, end, senses)
                at = last
                break
        at += 1


def _stems(lexicon: Lexicon, text: str, stops: frozenset[str]) -> set[str]:
    """One form for each word, which its inflections share."""
    words = set(_WORD.findall(text.lower())) - stops
    base = lexicon.base
    return {
        min([word, *(stem for stem, pos in base.uninflected(word) if base.senses(stem, pos))], key=len)
        for word in words
    }


def _signature(lexicon: Lexicon, concept: Concept, stops: frozenset[str]) -> set[str]:
    """The words that describe a sense: its own, and the lemmas of its neighbours and ancestors."""
    near = [other for _, other in lexicon.edges(concept.id)[:_RELATIVES_READ]]
    relatives = filter(None, map(lexicon.concept, [*near, *lexicon.ancestors(concept.id)]))
    texts = [*concept.lemmas, concept.definition or "", *concept.examples]
    return _stems(lexicon, " ".join([*texts, *(lemma for other in relatives for lemma in other.lemmas)]), stops)


def _ranked(
    lexicon: Lexicon, context: set[str], mention: _Mention, stops: frozenset[str]
) -> list[tuple[Concept, float]]:
    """The weights sum to 1. A word of the context counts for less, the more of the senses it fits."""
    ambiguous = context and len(mention.senses) > 1
    shared = [context & _signature(lexicon, concept, stops) if ambiguous else set() for concept, _ in mention.senses]
    spread = Counter(word for words in shared for word in words)
    weights = [
        prior * (1 + _PER_SHARED_WORD * sum(spread[word] ** -0.5 for word in sorted(words))) ** 2
        for (_, prior), words in zip(mention.senses, shared, strict=True)
    ]
    total = sum(weights)
    weighed = [(concept, weight / total) for (concept, _), weight in zip(mention.senses, weights, strict=True)]
    return sorted(weighed, key=lambda pair: -pair[1])


def _relatives(lexicon: Lexicon, start: str, kind: Kind, steps: int, limit: int) -> Iterator[tuple[Claim, ...]]:
    """The paths to the nearest `limit` of them."""
    types = KINDS_OF if kind == "narrower" else IS_A
    paths: dict[str, tuple[Claim, ...]] = {start: ()}
    queue = [start]
    for here in queue:
        if len(paths[here]) == steps:
            return
        for name, there in lexicon.edges(here):
            if name in types and there not in paths:
                paths[there] = (*paths[here], Claim(here, name, there))
                queue.append(there)
                yield paths[there]
                if len(paths) > limit:
                    return


def _expansions(
    lexicon: Lexicon, words: str, senses: Sequence[tuple[Concept, float]], steps: dict[Kind, int], limit: int
) -> list[Expansion]:
    found = []
    for sense, weight in senses:
        found += [Expansion(lemma, weight, "synonym", sense, ()) for lemma in sense.lemmas]
        for kind, most in steps.items():
            for path in _relatives(lexicon, sense.id, kind, most, limit):
                if other := lexicon.concept(path[-1].object):
                    faded = weight * _PER_STEP[kind] ** len(path)
                    found += [Expansion(lemma, faded, kind, other, path) for lemma in other.lemmas]
    best: dict[str, Expansion] = {}
    for expansion in sorted(found, key=lambda one: -one.weight):
        best.setdefault(lemma_key(expansion.lemma), expansion)
    best.pop(lemma_key(words), None)
    return list(best.values())[:limit]


def expand(
    lexicon: Lexicon, text: str, *, language: str, senses: int, narrower: int, broader: int, limit: int
) -> list[Term]:
    """Each term with its likeliest `senses`, and its `limit` best expansions within so many steps down and up."""
    if len(text) > MAX_TEXT_LENGTH:
        raise LimitExceeded(f"the text has {len(text):,} characters; `expand` takes up to {MAX_TEXT_LENGTH:,}")
    if senses < 1 or not (0 <= narrower <= MAX_STEPS and 0 <= broader <= MAX_STEPS):
        raise BadInput(f"`senses` must be 1 or more, and `narrower` and `broader` from 0 to {MAX_STEPS}")
    stops, terms = stop_words(language), []
    context = _stems(lexicon, text, stops)
    for mention in _mentions(lexicon, text, stops):
        words = text[mention.start : mention.end]
        ranked = _ranked(lexicon, context - _stems(lexicon, words, stops), mention, stops)[:senses]
        expansions = _expansions(lexicon, words, ranked, {"narrower": narrower, "broader": broader}, limit)
        terms.append(Term(mention.start, mention.end, ranked, expansions))
    return terms
