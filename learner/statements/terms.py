"""The terms that a phrase may stand for."""

from collections.abc import Sequence

from graph.lexicon.base import Base
from graph.records.documents import GAP, Link
from graph.records.names import lemma_key, split_title
from learner.statements.entry import Entry
from learner.statements.records import Phrase, Term
from learner.statements.tree import Node, Tree

MAX_NAME_WORDS = 6
_GRADED_TAGS = frozenset({"JJR", "JJS"})


def entry_phrase(
    entry: Entry, start: int | None = None, end: int | None = None, head: int | None = None, pos: str = "n"
) -> Phrase:
    name = Term(entry.name, start or 0, end or 0)
    return Phrase(start=start, end=end, head=head, terms=(name,), name=name, pos=pos, proper=entry.proper, entry=True)


class Phrases:
    """Makes the phrases of one document."""

    def __init__(self, base: Base, links: Sequence[Link], entry: Entry | None) -> None:
        self._base, self._entry = base, entry
        # The base's "alien" is not the entry "Alien (film)".
        self.entry_is_homonym = entry is not None and entry.qualifier is not None
        self._made: dict[tuple[Node, bool], Phrase | None] = {}
        self._anchored = {link.end: link for link in links if link.end is not None}
        self._targets = {lemma_key(split_title(link.target)[0]): link.target for link in links if link.end is None}

    def _known(self, lemma: str) -> bool:
        return lemma_key(lemma) in self._base.words

    def _singular(self, tree: Tree, node: Node, token: int) -> str:
        word, lemma = self._spelling(tree, token), tree.parse.lemmas[token]
        if node.pos == "n" and (not node.plural or word.endswith(tree.words.invariant_endings)):
            return word
        if self._known(lemma) and lemma.lower() != word.lower():
            return lemma
        guesses = (guess for guess, _ in self._base.uninflected(word, node.pos) if guess != word and self._known(guess))
        return next(guesses, word if self._known(word) else lemma)

    @staticmethod
    def _spelling(tree: Tree, token: int) -> str:
        """The capital that opens a sentence is not the word's own."""
        word = tree.parse.words[token]
        if token or not word.istitle() or tree.parse.pos[token] == "PROPN":
            return word
        return word if tree.words.capitalises_nouns and tree.parse.pos[token] == "NOUN" else word.lower()

    def _term(self, tree: Tree, node: Node, start: int, end: int, *, inflected: bool = False) -> Term:
        offsets, pieces = tree.parse.offsets, []
        for token in range(start, end):
            if token > start and offsets[token] > tree.end_of(token - 1):
                pieces.append(" ")
            if node.proper:
                pieces.append(tree.parse.words[token])
            else:
                uninflect = token == node.head and not inflected
                pieces.append(self._singular(tree, node, token) if uninflect else self._spelling(tree, token))
        return Term("".join(pieces), tree.sentence.start + offsets[start], tree.sentence.start + tree.end_of(end - 1))

    @staticmethod
    def _complement_end(tree: Tree, node: Node) -> int | None:
        """Where "of speech" ends, after "figure"."""
        if node.proper or node.end >= len(tree.lower) or tree.lower[node.end] not in tree.words.of:
            return None
        return next((other.end for other in tree.nodes if other.start > node.end and other.left <= node.end + 1), None)

    @staticmethod
    def _name_start(tree: Tree, node: Node, starts: Sequence[int]) -> int:
        """After the last modifier that describes and does not classify."""
        parse = tree.parse
        passing = [
            token
            for token in range(node.start, node.head)
            if tree.lower[token] in tree.words.passing_modifiers
            or parse.lemmas[token] in tree.words.passing_modifiers
            or parse.tags[token] in _GRADED_TAGS
            or (parse.pos[token] == "NUM" and token == node.start)
        ]
        alone = [token for token in passing if token + 1 in starts]
        return max(alone) + 1 if alone else node.start

    def phrase(self, tree: Tree, node: Node, *, exact: bool) -> Phrase | None:
        """With `exact`, it is not cut shorter than its name: what holds for viral hepatitis need not for hepatitis."""
        if (node, exact) not in self._made:
            self._made[node, exact] = self._phrase(tree, node, exact)
        return self._made[node, exact]

    def _phrase(self, tree: Tree, node: Node, exact: bool) -> Phrase | None:
        offsets, origin = tree.parse.offsets, tree.sentence.start
        if node.entry and self._entry:
            span = origin + offsets[node.start], origin + tree.end_of(node.end - 1)
            return entry_phrase(self._entry, *span, node.head, node.pos)
        if node.pronoun or any(GAP in word for word in tree.parse.words[node.start : node.end]):
            return None
        starts = [node.start]
        if not node.proper:
            starts += [t for t in range(node.start + 1, node.head + 1) if offsets[t] > tree.end_of(t - 1)]
        name_start = node.start if node.proper else self._name_start(tree, node, starts)
        complement = self._complement_end(tree, node)
        name = self._term(tree, node, name_start, complement if exact and complement else node.end)
        terms = []
        for end in filter(None, (complement, None if exact and complement else node.end)):
            for start in starts:
                if exact and start > name_start:
                    break
                term = self._term(tree, node, start, end)
                # Thesauri list many of their terms in the plural.
                if node.plural and not self._known(term.lemma):
                    written = self._term(tree, node, start, end, inflected=True)
                    term = written if self._known(written.lemma) else term
                if end == node.end or term == name or self._known(term.lemma):
                    terms.append(term)
        vague = not node.proper and tree.parse.lemmas[node.head].lower() in tree.words.vague_nouns
        if vague:
            terms = [term for term in terms if " " in term.lemma and self._known(term.lemma)]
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
            proper=node.proper,
            plural=node.plural,
            link=self._link(terms, name, exact),
        )

    def _link(self, terms: Sequence[Term], name: Term, exact: bool) -> str | None:
        for term in terms:
            link = self._anchored.get(term.end)
            if link and link.start is not None and (link.start <= name.start or not exact):
                return link.target
            if target := self._targets.get(lemma_key(term.lemma)):
                return target
        return None
