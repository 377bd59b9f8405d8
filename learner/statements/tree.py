"""The phrases of a parsed sentence, and where each of them hangs in its tree."""

from dataclasses import dataclass, field
from itertools import pairwise

from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.language.words import WordLists

# Dependency labels of the schemes that spaCy's models use: ClearNLP, Universal Dependencies and TIGER.
SUBJECTS = frozenset({"nsubj", "nsubjpass", "nsubj:pass", "csubj", "sb", "expl"})
CONJUNCTS = frozenset({"conj", "cj"})
APPOSITIONS = frozenset({"appos", "app"})
MODIFIERS = frozenset({"compound", "amod", "nmod", "nummod", "npadvmod", "poss", "flat", "pnc"})
_COORDINATOR = "cd"  # In TIGER the conjunction stands between its conjuncts.
_NOMINAL_ROLES = frozenset({"attr", "pobj", "dobj", "nsubj", "appos", "conj"})
_NOUNS = frozenset({"NOUN", "PROPN"})
_INSIDE_PHRASE = frozenset({"NOUN", "PROPN", "ADJ", "VERB", "NUM", "X"})
_HYPHENS = frozenset("-–/")


@dataclass(eq=False, slots=True)
class Node:
    """A phrase that can be an argument. `start` and `end` count tokens, and leave out the determiner."""

    head: int
    start: int
    end: int
    anchor: int  # The token whose place in the tree it takes: the first conjunct, or "kind" in "a kind of dog".
    left: int  # Where it begins for a reader: at its determiner, or at "a kind of".
    determiner: str = ""
    pos: str = "n"
    proper: bool = False
    plural: bool = False
    pronoun: bool = False
    entry: bool = False
    alias: bool = False  # Another name of the entry, in its definition.
    through: str = ""  # The transparent noun that leads to it.
    group: list["Node"] = field(default_factory=list)  # It and its conjuncts, in order.


class Tree:
    def __init__(self, sentence: Sentence, parse: Parse, words: WordLists) -> None:
        self.sentence, self.parse, self.words = sentence, parse, words
        self.lower = [word.lower() for word in parse.words]
        self.children: list[list[int]] = [[] for _ in parse.words]
        self.lineage: list[list[int]] = []  # Each token, its head, and so on up to the root.
        for token, head in enumerate(parse.heads):
            if head != token:
                self.children[head].append(token)
            line = [token]
            while parse.heads[line[-1]] != line[-1]:
                line.append(parse.heads[line[-1]])
            self.lineage.append(line)
        self.nodes = self._chunks()
        self.node_at = {token: node for node in self.nodes for token in range(node.start, node.end)}
        self._attach()

    def end_of(self, token: int) -> int:
        return self.parse.offsets[token] + len(self.parse.words[token])

    def subject_of(self, token: int) -> int | None:
        return next((child for child in self.children[token] if self.parse.deps[child] in SUBJECTS), None)

    def _capitalised(self, token: int) -> bool:
        word, is_name = self.parse.words[token], self.parse.pos[token] == "PROPN"
        if token == 0 or self.words.capitalises_nouns or " " in word:
            return is_name and not word.islower()
        return word[0].isupper()

    def _is_noun(self, token: int) -> bool:
        parse = self.parse
        if parse.pos[token] in _NOUNS:
            return any(map(str.isalpha, parse.words[token])) or parse.pos[token] == "PROPN"
        # Taggers take "a solid" and "a relative" for adjectives.
        return (
            parse.pos[token] in ("ADJ", "VERB", "X")
            and parse.deps[token] in _NOMINAL_ROLES
            and any(
                self.words.determiner_classes.get(self.lower[c]) == self.words.indefinite for c in self.children[token]
            )
        )

    def _chunks(self) -> list[Node]:
        parse, nodes = self.parse, list[Node]()
        token = len(parse.words) - 1
        while token >= 0:
            node = None
            if self._is_noun(token):
                node = self._noun_phrase(token, nodes)
            elif self.lower[token] in self.words.entry_pronouns and parse.deps[token] in SUBJECTS:
                node = Node(token, token, token + 1, token, token, pronoun=True)
            elif parse.pos[token] == "VERB" and token and self.lower[token - 1] in self.words.infinitive_markers:
                node = Node(token, token, token + 1, token, token, pos="v")
            if node:
                nodes.append(node)
            token = (node.start if node else token) - 1
        return nodes[::-1]

    def _joins_name(self, token: int) -> bool:
        """Whether a small word stands inside a name, between two capitalised ones."""
        linking = self.lower[token] in _HYPHENS or self.lower[token] in self.words.name_links
        return linking and token > 0 and self.parse.words[token - 1][0].isupper()

    def _modifies(self, token: int, head: int) -> bool:
        parse = self.parse
        if head not in self.lineage[token] or self.lower[token] in self.words.determiner_classes:
            return False
        if self.lower[token] in _HYPHENS:
            return token > 0 and self.end_of(token - 1) == parse.offsets[token]
        if self.lower[token] in ("'s", "’s"):  # "Crohn's disease", but not "the city's mayor".
            return token > 0 and parse.pos[token - 1] == "PROPN"
        return parse.pos[token] in _INSIDE_PHRASE or self.lower[token + 1] in _HYPHENS

    def _noun_phrase(self, last: int, following: list[Node]) -> Node:
        parse, words = self.parse, self.words
        # A letter or a number is no name by itself: "hepatitis B".
        labelled = last > 0 and len(parse.words[last]) <= 2 and parse.pos[last - 1] in _NOUNS
        proper = self._capitalised(last - 1 if labelled else last)
        start, end = last, last + 1
        while (
            start
            and proper
            and (self._capitalised(start - 1) or self._joins_name(start - 1) or self.lower[start] in _HYPHENS)
        ):
            if (
                self.lower[start - 1] in words.determiner_classes
                or parse.pos[start - 1] in ("ADP", "PRON")
                and start == 1
            ):
                break
            start -= 1
        head = min(range(start, end), key=lambda token: (len(self.lineage[token]), -token))
        if labelled and not proper:
            start = last - 1
            head = min((start, last), key=lambda token: len(self.lineage[token]))
        # In Universal Dependencies and in many languages, modifiers also follow their noun.
        while end < len(parse.words) and parse.heads[end] == head and (not following or end < following[-1].start):
            if not (parse.deps[end] in ("amod", "flat") or parse.pos[end] == "NUM" and parse.deps[end] == "nummod"):
                break
            end += 1
        determiner, left = self._determiner(head, start)
        proper = proper and not (determiner and determiner == words.indefinite)  # "A Member of Parliament"
        while start and not proper and self._modifies(start - 1, head):
            start -= 1
        if proper and following and self._continues_name(end, following[-1]):
            end = following.pop().end
        plural = parse.tags[last] in ("NNS", "NNPS") or not proper and parse.lemmas[last].lower() != self.lower[last]
        return Node(head, start, end, head, min(left, start), determiner, proper=proper, plural=plural)

    def _continues_name(self, end: int, following: Node) -> bool:
        """As in "the Bay of Bengal"."""
        return following.proper and following.start == end + 1 and self.lower[end] in self.words.of

    def _determiner(self, head: int, start: int) -> tuple[str, int]:
        """The class of the last determiner, and where the first word that depends on the noun stands."""
        before = [child for child in self.children[head] if child < start and self.parse.pos[child] != "PUNCT"]
        classes = self.words.determiner_classes
        found = [child for child in before if self.lower[child] in classes]
        if not found:
            return "", start
        telling = [child for child in found if classes[self.lower[child]] in self.words.telling_determiners]
        return classes[self.lower[(telling or found)[-1]]], found[0]

    def _conjunct_before(self, node: Node) -> Node | None:
        parse = self.parse
        governor = parse.heads[node.head]
        if parse.deps[governor] == _COORDINATOR:
            governor = parse.heads[governor]
        other = self.node_at.get(governor)
        if other is None or other.head >= node.head or other.pos != node.pos:
            return None
        if parse.deps[node.head] in CONJUNCTS:
            return other
        # Parsers take the second item of a list, and the country after a town, for an apposition.
        listed = node.proper and other.proper or any(parse.deps[c] in CONJUNCTS for c in self.children[node.head])
        alike = not node.determiner and node.proper == other.proper and self.lower[node.left - 1] == ","
        return other if parse.deps[node.head] in APPOSITIONS and listed and alike else None

    def _attach(self) -> None:
        parse, words = self.parse, self.words
        transparent = set()
        for node in self.nodes:
            node.group = [node]
            if before := self._conjunct_before(node):
                node.anchor, node.group, node.through = before.anchor, before.group, before.through
                node.group.append(node)
                continue
            preposition = parse.heads[node.head]
            noun = parse.heads[preposition]
            through = (
                parse.lemmas[noun].lower() if self.lower[noun] not in words.transparent_nouns else self.lower[noun]
            )
            if self.lower[preposition] in words.of and preposition == noun + 1 and through in words.transparent_nouns:
                outer = self.node_at.get(noun)
                if outer is None:
                    node.anchor, node.left, node.through, node.determiner = noun, noun, through, words.indefinite
                elif not outer.proper and outer not in transparent:
                    node.anchor, node.left, node.through = outer.anchor, outer.left, through
                    node.determiner, node.group = outer.determiner, outer.group
                    node.group[node.group.index(outer)] = node
                    transparent.add(outer)
        self.nodes = [node for node in self.nodes if node not in transparent]
        # In "the family Rosaceae" the name stands where the noun does, whichever the parser takes for the head.
        for noun_node, name in pairwise(self.nodes):
            if name.proper and not noun_node.proper and noun_node.end == name.start:
                if parse.heads[name.head] == noun_node.head and parse.deps[name.head] in APPOSITIONS:
                    for member in name.group:
                        member.anchor = noun_node.anchor
                    name.determiner = noun_node.determiner
                name.left, name.through = name.start, parse.lemmas[noun_node.head].lower()
