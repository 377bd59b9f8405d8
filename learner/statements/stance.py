"""Whether a sentence asserts what its words relate, and whether that still holds."""

from collections.abc import Iterator, Sequence

from learner.statements.chunks import CONJUNCTS, Node
from learner.statements.tree import Tree
from learner.statements.wordings import Joint

_VERBAL = frozenset({"VERB", "AUX"})
# A clause under these labels is only as true as the word above it makes it.
_COMPLEMENTS = frozenset({"ccomp", "xcomp", "acl", "csubj", "pcomp", "oc", "oprd"})
_RELATIVE = frozenset({"relcl", "acl:relcl", "rc"})


def _around(tree: Tree, tokens: Sequence[int]) -> Iterator[int]:
    """The tokens and their small dependants, with theirs: "no" in "is no longer"."""
    for token in tokens:
        yield token
        for child in tree.children[token]:
            if tree.parse.deps[child] not in CONJUNCTS and (child not in tree.node_at or child < token):
                yield child
                if tree.parse.pos[child] == "ADV":
                    yield from tree.children[child]


def _is_denied(tree: Tree, tokens: Sequence[int]) -> bool:
    words, lower = tree.words, tree.lower
    for token in _around(tree, tokens):
        word = lower[token]
        if word in words.negations or word in words.doubts:
            in_compound = lower[token + 1 : token + 2] == ["-"]  # "non-profit"
            if not in_compound and not (
                token and tree.parse.words[token][0].isupper() and tree.parse.pos[token] == "PROPN"
            ):
                return True
    return False


def is_asserted(joint: Joint) -> bool:
    if not joint.between:
        return True
    tree, first, second, between = joint.tree, joint.first, joint.second, joint.between
    parse, words = tree.parse, tree.words
    verbs = [token for token in between if parse.pos[token] in _VERBAL]
    if _is_denied(tree, [*between, *{first.top, first.anchor, second.top, second.anchor}]):
        return False
    if any(
        tree.lower[token] in words.negations or tree.lower[token] in words.doubts
        for node in (first, second)
        for token in range(max(0, node.left - 2), node.left)
        if token not in tree.node_at and parse.pos[token] not in _VERBAL
    ):
        return False
    if any(parse.lemmas[token].lower() in words.reports for token in verbs):
        return False
    # "Fruits such as apples" holds in a question or a denial too; a clause does not.
    top = min([first.anchor, second.anchor, *between], key=lambda token: len(tree.lineage[token]))
    clause = bool(verbs) and (top in verbs or any(parse.deps[verb] == "cop" for verb in verbs))
    if clause and tree.sentence.text.rstrip("\"”') ").endswith("?"):
        return False
    for token, above in zip(tree.lineage[top], tree.lineage[top][1:], strict=False):
        label = parse.deps[token]
        if clause and label in _RELATIVE:
            break
        if label in _COMPLEMENTS and parse.pos[token] in _VERBAL:
            governing = [
                above,
                *(child for child in tree.children[above] if parse.deps[child] in ("acomp", "attr", "pd")),
            ]
            if any(parse.lemmas[word].lower() in words.reports for word in governing):
                return False
            if clause and above < token and _is_denied(tree, [above]):
                return False
        if clause and label in CONJUNCTS and tree.subject_of(token) is None:
            if any(tree.lower[child] in words.doubts for child in tree.children[above]):
                return False
    # "If whales had gills, a whale is a fish."
    conditions = (child for child in tree.children[top] if clause and parse.deps[child] == "advcl")
    return not any(
        tree.lower[mark] in words.doubts and parse.deps[mark] == "mark" for c in conditions for mark in tree.children[c]
    )


def is_called_former(tree: Tree, second: Node, between: Sequence[int]) -> bool:
    nearby = _around(tree, [*between, second.head, second.anchor])
    return any(
        tree.lower[token] in tree.words.former or tree.parse.lemmas[token] in tree.words.former for token in nearby
    )


def is_in_past_tense(tree: Tree, between: Sequence[int]) -> bool:
    parse, words = tree.parse, tree.words
    verbs = [token for token in between if parse.pos[token] in _VERBAL][:1]
    verbs += [child for verb in verbs for child in tree.children[verb] if parse.deps[child].startswith("aux")]
    return any(parse.tags[verb].lower() in words.past_tags or tree.lower[verb] in words.past_verbs for verb in verbs)
