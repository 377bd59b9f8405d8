"""How each two phrases of a sentence are joined: by a path in its tree, and by the words between them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from graph.records.documents import GAP
from learner.statements.tree import APPOSITIONS, CONJUNCTS, MODIFIERS, Node, Tree

# Its kind, and then its words and its two slots in the order of the text. Slots and word classes are in <>.
Wording = tuple[str, ...]
ENTRY, NAME, NOUN, VERB = SLOTS = ("<entry>", "<name>", "<noun>", "<verb>")

_MAX_PATH_WORDS = 5
_MAX_SURFACE_WORDS = 5
_SATELLITES = frozenset({"case", "cop", "fixed", "mark", "prt"})
_ATTACHMENTS = frozenset({"prep", "relcl", "acl", "nmod", "mnr", "ag", "rc"})


@dataclass(frozen=True, slots=True)
class Joint:
    """One way in which two phrases are joined."""

    first: Node
    second: Node
    between: Sequence[int]
    wordings: Sequence[Wording]  # The most particular first. Of these only one pattern matches.
    shape: str  # The parts of speech of its words.
    doubts: tuple[str, ...] = ()  # Cues that belong to this joint, and not to either phrase.


def slot_of(node: Node) -> str:
    return VERB if node.pos == "v" else NAME if node.proper else NOUN


def _path(tree: Tree, first: int, second: int) -> list[int] | None:
    """The tokens between two others. A conjunct stands for those that lead to it."""
    up, down = tree.lineage[first], tree.lineage[second]
    top = next((token for token in up if token in down), None)
    if top is None or first == second:
        return None
    deps = tree.parse.deps
    descent = down[: down.index(top) + 1][::-1]
    kept = [token for token, below in pairwise(descent) if deps[below] not in CONJUNCTS or token == first]
    if deps[second] in CONJUNCTS:
        return None
    inner = [token for token in (*up[1 : up.index(top)], *kept) if token != first]
    ends = {first, second, *inner}
    for token in inner:
        subject = tree.subject_of(token)
        if subject is not None and subject not in ends and tree.parse.pos[subject] != "PRON":
            return None  # The verb is about something else.
    return inner


def _satellites(tree: Tree, first: Node, second: Node, inner: Sequence[int]) -> list[int]:
    """The small words beside a path that belong to its wording: "which", or "such" in "such as"."""
    parse, found = tree.parse, []
    for token in (first.anchor, second.anchor, *inner):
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
    return [token for token in found if token not in (first.anchor, second.anchor) and parse.words[token] != "'s"]


def _opening(tree: Tree, node: Node, *, articles: bool) -> list[str]:
    words = tree.words
    article = articles and node.determiner in (words.indefinite, words.definite) and not node.proper
    return [node.determiner] if node.determiner and (article or node.determiner in words.telling_determiners) else []


class Wordings:
    """Finds the joints of a sentence. `classes` gives the broad classes of a noun, such as noun.location."""

    def __init__(self, tree: Tree, classes: Callable[[str], Sequence[str]], *, defining: bool) -> None:
        self._tree, self._classes, self._defining = tree, classes, defining

    def _spelled(
        self, kind: str, first: Node, second: Node, between: Sequence[int], roles: tuple[str, str]
    ) -> list[Wording]:
        tree = self._tree
        exact, broad = [], []
        nouns = [token for token in between if tree.parse.pos[token] == "NOUN"]
        for token in between:
            exact.append(
                tree.words.determiner_classes.get(tree.lower[token], tree.lower[token])
                if tree.parse.pos[token] == "DET"
                else tree.lower[token]
            )
        if nouns:
            options = [self._classes(tree.parse.lemmas[token]) for token in nouns]
            for rank in range(max(map(len, options)) if all(options) else 0):
                named = {
                    token: f"<{found[min(rank, len(found) - 1)]}>" for token, found in zip(nouns, options, strict=True)
                }
                broad.append([named.get(token, word) for token, word in zip(between, exact, strict=True)])
        before = sum(token < min(first.head, first.anchor) for token in between)
        after = sum(token < second.head for token in between)
        slots = [ENTRY, slot_of(first)] if first.entry and self._defining else [slot_of(first)]
        left, right = _opening(tree, first, articles=False), _opening(tree, second, articles=True)
        return [
            (
                kind,
                *words[:before],
                *left,
                slot + roles[0],
                *words[before:after],
                *right,
                slot_of(second) + roles[1],
                *words[after:],
            )
            for slot in slots
            for words in (exact, *broad)
        ]

    def _joint(
        self, kind: str, first: Node, second: Node, between: Sequence[int], roles: tuple[str, str], *doubts: str
    ) -> Joint:
        shape = " ".join(self._tree.parse.pos[token] for token in between)
        return Joint(first, second, between, self._spelled(kind, first, second, between, roles), shape, doubts)

    def _role(self, node: Node, other: Node) -> str:
        tree = self._tree
        if node.anchor in tree.lineage[other.anchor]:
            return "/head"
        return "/" + tree.parse.deps[node.anchor].removesuffix("pass")

    def _dependency(self, first: Node, second: Node) -> Joint | None:
        tree = self._tree
        if tree.parse.deps[first.anchor] in MODIFIERS - {"nmod"} or tree.parse.deps[second.anchor] in MODIFIERS - {
            "nmod"
        }:
            return None
        inner = _path(tree, first.anchor, second.anchor)
        if inner is None or len(inner) > _MAX_PATH_WORDS:
            return None
        if any(tree.parse.pos[token] in ("PROPN", "NUM") or token < min(first.head, first.anchor) for token in inner):
            return None
        between = sorted({*inner, *_satellites(tree, first, second, inner)})
        if not between or first.anchor > second.anchor:
            return None
        low, high = first.group[-1].end, second.group[0].left
        apart = any(low <= node.head < high and node.head not in between for node in tree.nodes)
        roles = self._role(first, second), self._role(second, first)
        return self._joint("dependency", first, second, between, roles, *(["apart"] if apart else []))

    def _surface(self, first: Node, second: Node) -> Iterator[Joint]:
        """For two neighbours, and for the conjuncts that lead up to the first and follow the second."""
        tree = self._tree
        between = range(first.end, second.left)
        if len(between) > _MAX_SURFACE_WORDS or any(tree.parse.pos[token] == "NUM" for token in between):
            return
        if not between and (first.proper or not second.proper):
            return
        together = first.group is second.group
        ones = first.group[: first.group.index(first) + 1]
        others = [second] if together else second.group[second.group.index(second) :]
        inner = None if together else _path(tree, first.anchor, second.anchor)
        parsed = together or not between or (inner is not None and all(token in between for token in inner))
        # A word that only describes the second phrase is no part of the wording.
        words = [
            token
            for token in between
            if tree.parse.heads[token] != second.head or tree.parse.pos[token] not in ("ADJ", "NOUN")
        ]
        joint = self._joint("surface", first, second, words, ("", ""), *([] if parsed else ["unparsed"]))
        for one in ones:
            for other in others:
                if one is first and other is second:
                    yield joint
                elif between and not (one.entry and self._defining) and slot_of(other) == slot_of(second):
                    yield Joint(one, other, words, joint.wordings[-1:], joint.shape, (*joint.doubts, "further"))

    def joints(self) -> Iterator[Joint]:
        tree = self._tree
        gaps = [token for token, word in enumerate(tree.parse.words) if GAP in word]
        nodes = [node for node in tree.nodes if node.entry or not node.pronoun]

        def joinable(first: Node, second: Node) -> bool:
            return first.pos == second.pos and not any(first.start <= gap < second.end for gap in gaps)

        for first, second in combinations(nodes, 2):
            if joinable(first, second) and (joint := self._dependency(first, second)):
                yield joint
        for pos in "nv":
            for first, second in pairwise(node for node in nodes if node.pos == pos):
                yield from (joint for joint in self._surface(first, second) if joinable(joint.first, joint.second))


def cues_of(tree: Tree, node: Node, between: Sequence[int]) -> Iterator[str]:
    """What about a phrase makes a pattern more or less reliable. How much is learned."""
    parse = tree.parse
    yield f"determiner {node.determiner or 'none'}"
    if node.plural:
        yield "plural"
    if node.entry:
        yield "pronoun" if node.pronoun else "entry"
    if node.through:
        yield "described" if node.proper else "kind of"
    for child in tree.children[node.head]:
        if child >= node.end and child not in between and parse.deps[child] in _ATTACHMENTS:
            yield "of" if tree.lower[child] in tree.words.of else "qualified"
    # In "diseases of the heart such as", the parser may have taken the wrong noun.
    preposition = parse.heads[node.anchor]
    if parse.pos[preposition] == "ADP" and preposition not in between and parse.heads[preposition] in tree.node_at:
        yield "embedded"
    if len(node.group) > 1:
        yield "listed"
    if node.left == 0:
        yield "opens"
