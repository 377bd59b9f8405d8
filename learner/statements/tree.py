"""Where each phrase of a sentence hangs in its tree, once lists and "a kind of" are seen through."""

from itertools import pairwise

from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.language.words import WordLists
from learner.statements.chunks import APPOSITIONS, CONJUNCTS, Node, Tokens, chunks

_COORDINATOR = "cd"  # In TIGER the conjunction stands between its conjuncts.


class Tree(Tokens):
    def __init__(self, sentence: Sentence, parse: Parse, words: WordLists) -> None:
        super().__init__(sentence, parse, words)
        self.nodes = chunks(self)
        self.node_at = {token: node for node in self.nodes for token in range(node.start, node.end)}
        seen_through = set()
        for node in self.nodes:
            if before := self._conjunct_before(node):
                self._join(before, node)
            else:
                seen_through.add(self._see_through(node))
        self.nodes = [node for node in self.nodes if node not in seen_through]
        for noun, name in pairwise(self.nodes):
            if name.proper and not noun.proper and noun.end == name.start:
                self._describe(name, noun)

    def _conjunct_before(self, node: Node) -> Node | None:
        parse = self.parse
        governor = parse.heads[node.top]
        if parse.deps[governor] == _COORDINATOR:
            governor = parse.heads[governor]
        other = self.node_at.get(governor)
        if other is None and self.lower[governor] in self.words.postmodifiers and governor == node.end:
            node.anchor = governor  # The parser took "west" for the head of "a town west of".
            node.left = min(node.left, *self.children[governor])
            node.determiner = self.words.determiner_classes.get(self.lower[node.left], "")
        if other is None and parse.deps[node.top] in CONJUNCTS:
            # In "a wild or tame animal", the noun may hang on the adjective that took its place.
            first = next(token for token in self.lineage[node.top] if parse.deps[token] not in CONJUNCTS)
            if parse.pos[first] == "ADJ" and parse.deps[first] == "attr":
                node.anchor, node.left = first, min(first, *self.children[first])
                node.determiner = node.determiner or self.words.determiner_classes.get(self.lower[node.left], "")
        if other is None or other.head >= node.head or other.pos != node.pos:
            return None
        if parse.deps[node.top] in CONJUNCTS:
            return other
        # Parsers take the second item of a list, and the country after a town, for an apposition.
        listed = node.proper or any(parse.deps[child] in CONJUNCTS for child in self.children[node.top])
        alike = not node.determiner and node.proper == other.proper and node.plural == other.plural
        follows = node.left == other.end + 1 and self.lower[other.end] == "," and governor <= other.head
        return other if parse.deps[node.top] in APPOSITIONS and listed and alike and follows else None

    @staticmethod
    def _join(before: Node, node: Node) -> None:
        node.anchor, node.group = before.anchor, before.group
        node.group.append(node)

    def _see_through(self, node: Node) -> Node | None:
        """Put "dog" in the place of "a kind of dog", and return the phrase that it replaces."""
        parse, words = self.parse, self.words
        preposition = parse.heads[node.top]
        noun = parse.heads[preposition]
        if self.lower[preposition] not in words.of or preposition != noun + 1:
            return None
        outer = self.node_at.get(noun)
        if self.lower[noun] in words.quantifiers or parse.pos[noun] == "NUM" or parse.tags[noun] == "JJS":
            through = {self.lower[noun]}
        elif node.proper or node.determiner == words.definite:
            return None  # "A species of the genus" and "a branch of the Nile" are parts.
        elif not (through := {self.lower[noun], self.lemma(noun)} & words.transparent_nouns):
            return None
        if outer is None:  # "One of the"
            node.anchor, node.left, node.determiner, node.through = noun, noun, words.indefinite, min(through)
        elif not outer.proper and outer in outer.group:
            node.anchor, node.left, node.determiner = outer.anchor, outer.left, outer.determiner
            node.through, node.group = min(through), outer.group
            node.group[node.group.index(outer)] = node
            return outer
        return None

    def _describe(self, name: Node, noun: Node) -> None:
        """In "the family Rosaceae" the name stands where the noun does, whichever the parser takes for the head."""
        if self.node_at.get(self.parse.heads[name.top]) is noun:
            for member in name.group:
                member.anchor = noun.anchor
        elif self.node_at.get(self.parse.heads[noun.top]) is not name:
            return
        name.left, name.through = name.start, self.lemma(noun.head)
