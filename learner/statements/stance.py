"""Whether a sentence asserts what its words relate, and whether that still holds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from learner.statements.chunks import CONJUNCTS, Node
from learner.statements.tree import Tree
from learner.statements.wordings import Joint

_VERBAL = frozenset({"VERB", "AUX"})
# A clause under these labels is only as true as the word above it makes it.
_COMPLEMENTS = frozenset({"ccomp", "xcomp", "acl", "csubj", "pcomp", "oc", "oprd"})
_PREDICATES = frozenset({"acomp", "attr", "pd"})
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


def _casts_doubt(tree: Tree, token: int) -> bool:
    word = tree.lower[token]
    if word not in tree.words.negations and word not in tree.words.doubts:
        return False
    in_compound = tree.lower[token + 1 : token + 2] == ["-"]  # "A non-profit firm"
    in_name = token > 0 and tree.parse.pos[token] == "PROPN"  # "Theresa May"
    return not in_compound and not in_name


def _is_denied(tree: Tree, tokens: Sequence[int]) -> bool:
    return any(_casts_doubt(tree, token) for token in _around(tree, tokens))


def _is_excluded(tree: Tree, node: Node) -> bool:
    """As in "not a fish" and "unlike whales", wherever the parser hangs that word."""
    before = [token for token in range(max(0, node.left - 1), node.start) if token not in tree.node_at]
    return any(_casts_doubt(tree, token) and tree.parse.pos[token] not in _VERBAL for token in before)


def _is_reported(tree: Tree, top: int, *, clause: bool) -> bool:
    """Whether the words under `top` are what somebody thinks, or what a higher clause denies."""
    parse = tree.parse
    for token, above in pairwise(tree.lineage[top]):
        label, beside = parse.deps[token], tree.children[above]
        if clause and label in _RELATIVE:
            break
        if label in _COMPLEMENTS and parse.pos[token] in _VERBAL:
            governing = [above, *(child for child in beside if parse.deps[child] in _PREDICATES)]
            if any(tree.lemma(word) in tree.words.reports for word in governing):
                return True
            if clause and above < token and _is_denied(tree, [above]):
                return True
        shares_verb = clause and label in CONJUNCTS and tree.subject_of(token) is None
        if shares_verb and any(tree.lower[child] in tree.words.doubts for child in beside):
            return True
    return False


def _is_conditional(tree: Tree, verb: int) -> bool:
    """As in "If it has gills, a whale is a fish"."""
    deps = tree.parse.deps
    marks = (mark for child in tree.children[verb] if deps[child] == "advcl" for mark in tree.children[child])
    return any(deps[mark] == "mark" and tree.lower[mark] in tree.words.doubts for mark in marks)


def is_asserted(joint: Joint) -> bool:
    if not joint.between:
        return True
    tree, first, second, between = joint.tree, joint.first, joint.second, joint.between
    if len(between) == 1 and tree.lower[between[0]] in tree.words.sequence_words:
        return False
    # A word after the second noun, as in "an animal, not a fish", is about something else.
    ends = [first.top, first.anchor, second.top, second.anchor]
    nearby = [token for token in _around(tree, ends) if token < second.end]
    if _is_denied(tree, between) or any(_casts_doubt(tree, token) for token in nearby):
        return False
    verbs = [token for token in between if tree.parse.pos[token] in _VERBAL]
    if (
        _is_excluded(tree, first)
        or _is_excluded(tree, second)
        or any(tree.lemma(v) in tree.words.reports for v in verbs)
    ):
        return False
    # "Fruits such as apples" holds in a question or a denial too; a clause does not.
    top = min([first.anchor, second.anchor, *between], key=lambda token: len(tree.lineage[token]))
    clause = top in verbs or any(tree.parse.deps[verb] == "cop" for verb in verbs)
    if clause and (tree.sentence.text.rstrip("\"”') ").endswith("?") or _is_conditional(tree, top)):
        return False
    return not _is_reported(tree, top, clause=clause)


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
