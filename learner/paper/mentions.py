"""An entry's sentences, and the other terms that they mention."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from graph.records.documents import GAP, Document
from graph.records.names import lemma_key, name_key
from learner.paper.entries import name_and_qualifier, senses_in
from learner.paper.tokens import ENTRY, NOUN, Tokens, split_words, tokenise
from learner.toolkit import Toolkit

_LONGEST_NAME = 6  # In tokens.
POSSESSIVES = ("'s", "’s")


class Mention(NamedTuple):
    start: int  # In tokens.
    end: int
    key: str  # The title that its entry would have.
    senses: Sequence[str]  # In the base.
    linked: bool = False  # The document links to it, here or elsewhere.


def is_head(tokens: Tokens, classes: Sequence[str], end: int) -> bool:
    """Whether the noun that ends here closes its phrase."""
    return end == len(classes) or (classes[end] != NOUN and tokens.words[end] not in POSSESSIVES)


class Entry:
    def __init__(self, toolkit: Toolkit, document: Document) -> None:
        self.document = document
        self.title = document.title or ""
        self.key = name_key(self.title)
        self._senses = senses_in(toolkit.base)
        self._sentences = toolkit.sentences(document)
        self.sense = self._senses.entry_sense(self.title, self._sentences)

    def forms(self, name: str) -> set[str]:
        """The last word of a name in small letters, singular and plural."""
        last = "".join(split_words(name)[-1:]).lower()
        irregular = [
            form.lower() for word in self._senses.base.words.get(last, ()) for form in word.forms if word.pos == "n"
        ]
        regular = [f"{last}s", f"{last}es", *([f"{last[:-1]}ies"] if last.endswith("y") else [])]
        return {last, *irregular, *regular, *self._senses.lemmas(last)}

    def tokenised(self) -> Iterator[Tokens]:
        name, _ = name_and_qualifier(self.title)
        leading, endings = [word.lower() for word in split_words(name)[:-1]], self.forms(name)
        return (tokenise(sentence, leading, endings) for sentence in self._sentences if sentence.role != "heading")

    @cached_property
    def anchors(self) -> dict[int, tuple[int, str]]:
        """Each link's start and target, by its end."""
        return {
            link.end: (link.start, link.target)
            for link in self.document.links
            if link.start is not None and link.end is not None
        }

    @cached_property
    def _linked(self) -> dict[str, str]:
        # Of two targets with one name, the unqualified one sorts first and is the one that stays.
        targets = sorted({link.target for link in self.document.links}, reverse=True)
        return {lemma_key(name_and_qualifier(target)[0]): target for target in targets}

    def _link(self, start: int, end: int, target: str) -> Mention:
        return Mention(start, end, name_key(target), self._senses.of_title(target), linked=True)

    def mention(self, tokens: Tokens, end: int, classes: Sequence[str]) -> Mention | None:
        """The term whose last token is just before `end`: a link's anchor, or else the longest name."""
        found = self._anchored(tokens, end) or self._named(tokens, end, classes)
        if found is None or found.key == self.key or tokens.words[found.start : end] == [ENTRY]:
            return None
        return None if GAP in tokens.words[found.start : end] else found

    def _anchored(self, tokens: Tokens, end: int) -> Mention | None:
        anchor = self.anchors.get(tokens.place(end - 1, end)[1])
        if anchor is None:
            return None
        start = next(i for i in range(end) if tokens.place(i, i + 1)[1] > anchor[0])
        return self._link(start, end, anchor[1])

    def _named(self, tokens: Tokens, end: int, classes: Sequence[str]) -> Mention | None:
        if classes[end - 1] != NOUN:
            return None
        # A proper name is taken whole: Springfield Township is not the concept of a township.
        shortest = end - 1
        while shortest and all(classes[i] == NOUN and tokens.words[i].istitle() for i in (shortest - 1, shortest)):
            shortest -= 1
        for start in range(min(shortest, max(0, end - _LONGEST_NAME)), shortest + 1):
            name = tokens.text(start, end)
            lemmas = self._senses.lemmas(name)
            for form in (name, *lemmas):
                if target := self._linked.get(lemma_key(form)):
                    return self._link(start, end, target)
            # In running text, "the city" and "a bit" are an article and a noun, whatever the base lists.
            if lemmas and (classes[start] != "DET" or name[0].isupper()):
                senses = {lemma: self._senses.base.senses(lemma, "n") for lemma in lemmas}
                # The lemma with more senses is the commoner one: "parts" is a plural, and "species" is not.
                ranked = sorted(lemmas, key=lambda lemma: -len(senses[lemma])) if name.islower() else lemmas
                return Mention(start, end, name_key(ranked[0]), [sense for lemma in ranked for sense in senses[lemma]])
        return Mention(shortest, end, name_key(tokens.text(shortest, end)), ())
