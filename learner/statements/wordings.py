"""How each two phrases of a sentence are joined: by a path in its tree, and by the words between them."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from graph.records.documents import GAP
from learner.statements.chunks import APPOSITIONS, CONJUNCTS, POSSESSIVES, Node
from learner.statements.tree import Tree

# Its kind, and then its words and its two slots in the order of the text. Slots and classes of nouns are in <>.
Wording = tuple[str, ...]
ENTRY, NAME, NOUN, VERB = SLOTS = ("<entry>", "<name>", "<noun>", "<verb>")
ANY_WORDS = "<words>"
DEPENDENCY, SURFACE, LIST, COMPOUND = "dependency", "surface", "list", "compound"

Classes = Callable[[str], Sequence[str]]  # The broad classes of a noun, such as noun.location.

_MAX_WORDS = 5
_SATELLITES = frozenset({"case", "cop", "fixed", "mark", "prt"})


@dataclass(frozen=True, slots=True)
class Joint:
    """One way in which two phrases are joined."""

    tree: Tree  # Of the sentence that is the evidence.
    first: Node
    second: Node
    wordings: Sequence[Wording]  # The most particular first. For each relation, only one of them is matched.
    between: Sequence[int] = ()  # The tokens of the wording.
    cues: tuple[str, ...] = ()  # Those that belong to neither phrase.

    @property
    def kind(self) -> str:
        return self.wordings[0][0]

    @property
    def shape(self) -> str:
        return " ".join(self.tree.parse.pos[token] for token in self.between)


def slot_of(node: Node) -> str:
    return VERB if node.pos == "v" else NAME if node.proper else NOUN


def defines(wording: Iterable[str]) -> bool:
    return any(element.startswith(ENTRY) for element in wording)


def has_class(wording: Wording) -> bool:
    return any(element.startswith("<") and not element.startswith(SLOTS) for element in wording)


def _path(tree: Tree, first: int, second: int) -> list[int] | None:
    """The tokens between two others. A conjunct stands for those that lead to it."""
    up, down, deps = tree.lineage[first], tree.lineage[second], tree.parse.deps
    if up[-1] != down[-1] or first == second or deps[second] in CONJUNCTS:
        return None
    top = next(token for token in up if token in down)
    descent = down[down.index(top) :: -1]
    kept = [token for token, below in pairwise(descent) if deps[below] not in CONJUNCTS]
    inner = [token for token in (*up[1 : up.index(top)], *kept) if token != first]
    if len(inner) > _MAX_WORDS:
        return None
    for token in inner:
        subject = tree.subject_of(token)
        if subject not in (None, first, second, *inner):
            assert subject is not None
            # The verb is about something else, unless a relative pronoun leads back.
            if tree.parse.pos[subject] != "PRON" or deps[token] in CONJUNCTS or subject < first:
                return None
    return inner


def _satellites(tree: Tree, first: Node, second: Node, inner: Sequence[int]) -> list[int]:
    """The small words beside a path that belong to its wording: "which", or "such" in "such as"."""
    parse, found = tree.parse, []
    for token in (second.anchor, *inner):
        for child in tree.children[token]:
            label = parse.deps[child]
            subject = token in inner and child == tree.subject_of(token)
            if label in _SATELLITES or subject or (parse.pos[token] == "ADP" and label == "amod"):
                found.append(child)
    if not inner and parse.deps[second.anchor] in APPOSITIONS:
        token = second.group[0].left - 1
        while token > first.head and parse.pos[token] in ("PUNCT", "ADV", "CCONJ"):
            found.append(token)
            token -= 1
    ends = (first.anchor, second.anchor)
    return [
        token for token in found if token > first.head and token not in ends and tree.lower[token] not in POSSESSIVES
    ]


def _opening(node: Node, *, articles: bool) -> list[str]:
    """The determiner, where it belongs to the wording: "and other", "is a". A conjunct shares the first one's."""
    words = node.tokens.words
    if node.determiner in words.telling_determiners:
        return [node.determiner]
    determiner = node.determiner or node.group[0].determiner
    article = articles and not node.proper and determiner and determiner in (words.indefinite, words.definite)
    return [determiner] if article else []


class Joints:
    """With `vocabulary`, which saves time, only those whose every word but a noun is in it."""

    def __init__(self, tree: Tree, classes: Classes, vocabulary: Container[str] | None, *, defining: bool) -> None:
        self._tree, self._classes, self._defining = tree, classes, defining
        self._spelled = list(map(tree.words.standing_for, tree.lower, tree.parse.pos))
        self._foreign = {
            token
            for token, (word, pos) in enumerate(zip(self._spelled, tree.parse.pos, strict=True))
            if pos in ("PROPN", "NUM") or (vocabulary is not None and pos != "NOUN" and word not in vocabulary)
        }

    def _spellings(self, between: Sequence[int]) -> Iterator[list[str]]:
        """The words themselves, and then with a class for each noun."""
        tree = self._tree
        exact = [self._spelled[token] for token in between]
        yield exact
        options = {
            place: self._classes(tree.lemma(t)) for place, t in enumerate(between) if tree.parse.pos[t] == "NOUN"
        }
        if options and all(options.values()):
            for rank in range(max(map(len, options.values()))):
                classes = {place: f"<{found[: rank + 1][-1]}>" for place, found in options.items()}
                yield [classes.get(place, word) for place, word in enumerate(exact)]

    def _wordings(
        self, kind: str, first: Node, second: Node, between: Sequence[int], roles: tuple[str, str] = ("", "")
    ) -> list[Wording]:
        # Where "is" or a comma is all that joins them, the article is half of the wording.
        bare = all(self._tree.parse.pos[token] in ("AUX", "PUNCT", "ADV") for token in between)
        after = sum(token < second.head for token in between)
        slots = [slot_of(first)]
        if first.entry and self._defining:
            # A title's capital says little, so what holds for any noun holds for it.
            slots = list(dict.fromkeys([ENTRY, *slots, *[NOUN] * first.proper]))
        opening, ending = (
            _opening(first, articles=False),
            [*_opening(second, articles=bare), slot_of(second) + roles[1]],
        )
        spellings = [(words[:after], words[after:]) for words in self._spellings(between)]
        if kind == DEPENDENCY and second.proper and second.through and 2 < after == len(between):
            # Before "the family Rosaceae", it hardly matters whether it is "a plant of" or "a genus of trees in".
            spellings.append(([self._spelled[between[0]], ANY_WORDS, second.through], []))
        return [
            (kind, *opening, slot + roles[0], *before, *ending, *behind)
            for slot in slots
            for before, behind in spellings
        ]

    def _role(self, node: Node, other: Node) -> str:
        tree = self._tree
        governs = node.anchor in tree.lineage[other.anchor]
        return "/head" if governs else "/" + tree.parse.deps[node.anchor].removesuffix("pass")

    def _dependency(self, first: Node, second: Node) -> Joint | None:
        tree = self._tree
        inner = _path(tree, first.anchor, second.anchor) if first.anchor < second.anchor else None
        if inner is None or not self._foreign.isdisjoint(inner) or min(inner, default=first.anchor) < first.anchor:
            return None
        between = sorted({*inner, *_satellites(tree, first, second, inner)})
        if not between:
            return None
        # "Porto, which is a city" is worded as "Porto is a city".
        relative = tree.lower[between[0]] in tree.words.relative_pronouns and tree.lower[between[0] - 1] == ","
        relative = relative and bool(inner) and tree.subject_of(inner[0]) == between[0]
        if relative:
            del between[0]
        low, high = first.group[-1].end, second.group[0].left
        apart = any(low <= node.head < high and node.top not in between for node in tree.nodes)
        roles = "/nsubj" if relative else self._role(first, second), self._role(second, first)
        wordings = self._wordings(DEPENDENCY, first, second, between, roles)
        return Joint(tree, first, second, wordings, between, ("apart",) if apart else ())

    def _surface(self, first: Node, second: Node) -> Iterator[Joint]:
        """For two neighbours, and for the conjuncts that lead up to the first and follow the second."""
        tree = self._tree
        between = range(first.end, second.left)
        if not between or len(between) > _MAX_WORDS or not self._foreign.isdisjoint(between):
            return
        together = first.group is second.group
        inner = () if together else _path(tree, first.anchor, second.anchor)
        cues = () if inner is not None and all(token in between for token in inner) else ("unparsed",)
        yield Joint(tree, first, second, self._wordings(SURFACE, first, second, between), between, cues)
        for one in first.group[: first.group.index(first) + 1]:
            for other in [second] if together else second.group[second.group.index(second) :]:
                if (one, other) != (first, second) and not (one.entry and self._defining):
                    yield Joint(
                        tree, one, other, self._wordings(SURFACE, one, other, between), between, (*cues, "further")
                    )

    def _descriptions(self) -> Iterator[Joint]:
        """As in "the poet Ovid"."""
        for noun, name in pairwise(self._tree.nodes):
            # Not "the sixth century BCE" or "middle-class Londoners".
            plain = self._tree.starts_word(noun.head) and not self._tree.parse.words[name.head].isupper()
            plain = plain and name.through not in self._tree.words.mention_nouns
            if name.proper and name.through and noun.end == name.start and plain and not name.plural:
                for member in name.group[name.group.index(name) :] if noun.plural else [name]:
                    yield Joint(self._tree, noun, member, [(SURFACE, NOUN, NAME)])

    def _all(self) -> Iterator[Joint]:
        nodes = [node for node in self._tree.nodes if node.entry or not (node.pronoun or node.modifies)]
        for first, second in combinations(nodes, 2):
            if first.pos == second.pos and (joint := self._dependency(first, second)):
                yield joint
        for pos in "nv":
            for first, second in pairwise(node for node in nodes if node.pos == pos):
                yield from self._surface(first, second)
        yield from self._descriptions()

    def __iter__(self) -> Iterator[Joint]:
        gaps = [token for token, word in enumerate(self._tree.parse.words) if GAP in word]
        return (joint for joint in self._all() if not any(joint.first.start <= gap < joint.second.end for gap in gaps))
