"""The terms that a phrase may stand for."""

from functools import cached_property

from graph.lexicon.base import Base
from graph.records.documents import GAP, Document
from graph.records.names import lemma_key, split_title
from learner.statements.acronyms import acronyms
from learner.statements.chunks import POSSESSIVES, Node, Tokens
from learner.statements.entry import Entry
from learner.statements.records import Phrase, Term

MAX_NAME_WORDS = 6
_GRADED_TAGS = frozenset({"JJR", "JJS"})
# Counting a term's mentions reads this much of a document, from its start.
_SEARCHED_CHARACTERS = 200_000


def name_start(node: Node) -> int:
    """After the last modifier that describes and does not classify: "rock band" in "famous rock band"."""
    tokens, start = node.tokens, node.start
    if not node.proper and not node.fixed:
        passing = tokens.words.passing_modifiers
        for token in range(node.start, node.head):
            graded = tokens.parse.tags[token] in _GRADED_TAGS
            listed = _spelling(tokens, token) in passing or tokens.parse.lemmas[token] in passing
            if (graded or listed) and tokens.starts_word(token + 1):
                start = token + 1
    return start


def _spelling(tokens: Tokens, token: int) -> str:
    """The capital that opens a sentence is not the word's own."""
    word, pos = tokens.parse.words[token], tokens.parse.pos[token]
    if token or not word.istitle() or pos == "PROPN" or (tokens.words.capitalises_nouns and pos == "NOUN"):
        return word
    return word.lower()


def _is_vague(node: Node) -> bool:
    """ "A form of" is, but "a market form" is not."""
    tokens, lemma = node.tokens, node.tokens.lemma(node.head)
    completed = any(
        child >= node.end and tokens.parse.pos[child] != "PUNCT" and tokens.parse.deps[child] != "relcl"
        for child in tokens.children[node.top]
    )
    compound = node.start < node.head and tokens.parse.pos[node.head - 1] == "NOUN"
    return lemma in tokens.words.vague_nouns and (completed or not compound)


class Phrases:
    """Makes the phrases of one document."""

    def __init__(self, base: Base, document: Document, entry: Entry | None) -> None:
        self._base, self._document, self.entry = base, document, entry
        self._made: dict[tuple[Node, bool], Phrase | None] = {}

    @cached_property
    def _anchors(self) -> dict[int | None, tuple[int, str]]:
        return {link.end: (link.start, link.target) for link in self._document.links if link.start is not None}

    @cached_property
    def _targets(self) -> dict[str, str]:
        targets = sorted((link.target for link in self._document.links if link.start is None), reverse=True)
        return {lemma_key(split_title(target)[0]): target for target in targets}

    @cached_property
    def _long_forms(self) -> dict[str, str]:
        text = self._document.text
        return {text[slice(*short)]: text[slice(*long)] for short, long in reversed(list(acronyms(text)))}

    @cached_property
    def _searched(self) -> str:
        return " ".join(self._document.text[:_SEARCHED_CHARACTERS].lower().split())

    def mentions(self, words: str) -> int:
        return self._searched.count(words.lower().removesuffix("s"))

    def _has(self, lemma: str) -> bool:
        return lemma_key(lemma) in self._base.words

    def senses(self, node: Node) -> list[str]:
        return self._base.senses(self._term(node, node.start, node.end).lemma, node.pos)

    def _singular(self, node: Node) -> str:
        word, lemma = _spelling(node.tokens, node.head), node.tokens.parse.lemmas[node.head]
        if node.pos == "n" and (not node.plural or word.endswith(node.tokens.words.invariant_endings)):
            return word
        if self._has(lemma) and lemma.lower() != word.lower():
            return lemma
        guesses = (guess for guess, _ in self._base.uninflected(word, node.pos) if guess != word and self._has(guess))
        return next(guesses, word if self._has(word) else lemma)

    def _term(self, node: Node, start: int, end: int) -> Term:
        tokens = node.tokens
        spell = tokens.parse.words.__getitem__ if node.proper else lambda token: _spelling(tokens, token)
        pieces = [" " * (token > start and tokens.starts_word(token)) + spell(token) for token in range(start, end)]
        lemma = written = "".join(pieces)
        if not node.proper and (node.plural or node.pos == "v"):
            pieces[node.head - start] = pieces[node.head - start].replace(spell(node.head), self._singular(node))
            lemma = "".join(pieces)
            if not self._has(lemma) and self._has(written):  # Thesauri list many of their terms in the plural.
                lemma = written
        origin = tokens.sentence.start
        return Term(lemma, origin + tokens.parse.offsets[start], origin + tokens.end_of(end - 1))

    @staticmethod
    def _complement_end(node: Node) -> int | None:
        """Where "of speech" ends, after "figure"."""
        tokens = node.tokens
        if node.proper or node.fixed or node.end >= len(tokens.lower) or tokens.lower[node.end] not in tokens.words.of:
            return None
        return next((child + 1 for child in tokens.children[node.end] if child > node.end), None)

    def phrase(self, node: Node, *, exact: bool) -> Phrase | None:
        """With `exact`, it is not cut shorter than its name: what holds for viral hepatitis need not for hepatitis."""
        if (node, exact) not in self._made:
            self._made[node, exact] = (
                self._of_entry(node, self.entry) if node.entry and self.entry else self._phrase(node, exact)
            )
        return self._made[node, exact]

    @staticmethod
    def _of_entry(node: Node, entry: Entry) -> Phrase:
        mentioned = node.start < node.end and node.span[0] < node.span[1]
        start, end = (node.tokens.sentence.start + offset for offset in node.span) if mentioned else (None, None)
        name = Term(entry.name, start or 0, end or 0)
        head = node.head if mentioned else None
        return Phrase(
            start=start, end=end, head=head, terms=(name,), name=name, pos=node.pos, proper=entry.proper, entry=True
        )

    def _cuts(self, node: Node, exact: bool) -> tuple[list[Term], Term]:
        """Its terms, longest first, and its name."""
        tokens, named_from, complement = node.tokens, name_start(node), self._complement_end(node)
        last = node.start if node.proper or node.fixed else named_from if exact else node.head
        starts = [node.start, *filter(tokens.starts_word, range(node.start + 1, last + 1))]
        name = self._term(node, named_from, complement if exact and complement else node.end)
        terms = []
        if complement:
            longer = (self._term(node, start, complement) for start in starts)
            terms += [term for term in longer if term == name or self._has(term.lemma)]
        if not (exact and complement):
            terms += [self._term(node, start, node.end) for start in starts]
        if not exact and not POSSESSIVES.isdisjoint(tokens.lower[node.start : node.end]) and not self._has(name.lemma):
            owner = max(token for token in range(node.start, node.end) if tokens.lower[token] in POSSESSIVES)
            name = self._term(node, min(max(owner + 1, named_from), node.head), node.end)
        return terms, name

    def _phrase(self, node: Node, exact: bool) -> Phrase | None:
        tokens = node.tokens
        if node.pronoun or any(GAP in word for word in tokens.parse.words[node.start : node.end]):
            return None
        if exact and any(
            tokens.parse.deps[child] == "poss" and child < node.start for child in tokens.children[node.top]
        ):
            return None  # What holds for "Hogarth's house" need not for houses.
        terms, name = self._cuts(node, exact)
        proper = node.proper
        if not node.fixed and name.lemma[-1:].isupper() and (long := self._long_forms.get(name.lemma)):
            name = Term(long, name.start, name.end)
            terms, proper = [name], not long.split()[-1].islower()
        vague = not proper and _is_vague(node)
        if vague:
            terms = [term for term in terms if " " in term.lemma and self._has(term.lemma)]
        if not terms:
            return None
        nameable = not vague and name.lemma.count(" ") < MAX_NAME_WORDS and len(name.lemma) > 1
        return Phrase(
            start=terms[0].start,
            end=terms[0].end,
            head=node.head,
            terms=tuple(terms),
            name=name if nameable else None,
            pos=node.pos,
            proper=proper,
            plural=node.plural,
            link=self._link(terms, name, exact) if self._document.links else None,
        )

    def _link(self, terms: list[Term], name: Term, exact: bool) -> str | None:
        for term in terms:
            anchor_start, target = self._anchors.get(term.end, (0, ""))
            if target and (anchor_start <= name.start or not exact):
                return target
            if lemma_key(term.lemma) in self._targets:
                return self._targets[lemma_key(term.lemma)]
        return None
