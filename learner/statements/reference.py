"""Which phrases of a parsed sentence mean the entry."""

from collections.abc import Sequence
from functools import cached_property

from learner.language.sentences import Sentence
from learner.statements.chunks import SUBJECTS, Node
from learner.statements.entry import WORD, Entry, Span
from learner.statements.tree import Tree
from learner.statements.wordings import Classes

PERSON = "noun.person"


class References:
    """Give it the sentences in order: what the definition calls the entry settles who "she" or "the city" is."""

    def __init__(self, entry: Entry, sentences: Sequence[Sentence], classes: Classes) -> None:
        self._entry, self._sentences, self._classes = entry, sentences, classes
        self._kinds: set[str] = set()

    @cached_property
    def _in_focus(self) -> set[int]:
        """The starts of the sentences that follow one about the entry."""
        found, focused = set(), False
        for sentence in self._sentences:
            if focused:
                found.add(sentence.start)
            mention = self._entry.mention(sentence)
            focused = sentence.role == "prose" and (
                sentence is self._entry.definition
                or (mention is not None and len(sentence.text[: mention[0]].split()) <= 1)
                or (focused and self._entry.opens_with_reference(sentence))
            )
        return found

    def _is_person(self) -> bool:
        return self._entry.proper and any(PERSON in self._classes(kind)[:1] for kind in self._kinds)

    def _named(self, tree: Tree, mention: Span, *, defining: bool) -> Node | None:
        for node in tree.nodes:
            start, end = node.span
            if (start, end) == mention:
                return node
            if defining and tree.parse.deps[node.anchor] in SUBJECTS and start <= mention[0] < mention[1] <= end:
                # "The Senary numeral system is a numeral system", but not "Splinter albums are".
                head = tree.lower[node.end - 1]
                longer = node.proper or head == self._entry.qualifier or tree.lower.count(head) > 1
                if (start == mention[0] and longer) or (end == mention[1] and node.proper):
                    return node
        return None

    def _refers(self, tree: Tree, node: Node) -> bool:
        words, word = tree.words, tree.lower[node.head]
        if node.left or node.end - node.start > 1 or tree.parse.deps[node.head] not in SUBJECTS:
            return False
        if self._entry.is_surname(word):
            return self._is_person()
        if tree.sentence.start not in self._in_focus or any(child > node.head for child in tree.children[node.head]):
            return False
        if node.pronoun:
            # "It is a mistake to say so" is about nothing.
            empty = any(tree.parse.deps[c] in ("xcomp", "ccomp") for c in tree.children[tree.parse.heads[node.head]])
            return not empty and (not words.personal_pronouns or (word in words.personal_pronouns) == self._is_person())
        return bool(node.determiner) and node.determiner != words.indefinite and word in self._kinds

    def mark(self, tree: Tree, mention: Span | None) -> None:
        defining = tree.sentence is self._entry.definition
        node = self._named(tree, mention, defining=defining) if mention else None
        if not defining and tree.nodes and self._refers(tree, tree.nodes[0]):
            node = tree.nodes[0]
        if node is None:
            return
        node.entry, node.proper = True, self._entry.proper
        if defining:
            verb = tree.parse.heads[node.anchor]
            said = (
                other
                for other in tree.nodes
                if other.head > node.head and verb in (other.anchor, tree.parse.heads[other.anchor])
            )
            self._kinds.update(tree.lower[other.head] for other in said)
            self._kinds.update(WORD.findall((self._entry.qualifier or "").lower())[-1:])
