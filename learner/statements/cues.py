"""What makes one match of a pattern more or less reliable than another. How much each cue counts is learned."""

from collections.abc import Iterator
from itertools import pairwise

from learner.statements.chunks import Node
from learner.statements.stance import is_in_past_tense
from learner.statements.wordings import DEPENDENCY, SURFACE, Joint

_ATTACHMENTS = frozenset({"prep", "relcl", "acl", "nmod", "mnr", "ag", "rc"})
# The comma and the "and" that may stand between two conjuncts.
_LIST_GAP = 2


def is_far_conjunct(node: Node) -> bool:
    """Whether a clause or another phrase lies between it and an earlier conjunct. Parsers often err there."""
    leading = node.group[: node.group.index(node) + 1]
    return any(later.left - earlier.end > _LIST_GAP for earlier, later in pairwise(leading))


def _of_phrase(joint: Joint, node: Node) -> Iterator[str]:
    tree, parse = joint.tree, joint.tree.parse
    yield f"determiner {node.determiner or 'none'}"
    if node.plural:
        yield "plural"
    if node.entry:
        yield "pronoun" if node.pronoun else "entry"
    if node.through:
        yield "described" if node.proper else "kind of"
    for child in tree.children[node.top]:
        if child >= node.end and child not in joint.between and parse.deps[child] in _ATTACHMENTS:
            if tree.lower[child] in tree.words.of:
                yield from ("of", f"{tree.lemma(node.head)} of")
            else:
                yield "qualified"
    # In "diseases of the heart such as", the parser may have taken the wrong noun.
    preposition = parse.heads[node.anchor]
    if parse.pos[preposition] == "ADP" and preposition not in joint.between:
        yield "embedded" if parse.heads[preposition] in tree.node_at else "oblique"
    if len(node.group) > 1:
        yield "far" if is_far_conjunct(node) else "listed"
    if node.left == 0:
        yield "opens"
    if node.end < len(parse.words) and node is joint.second and parse.pos[node.end] in ("VERB", "AUX"):
        yield "before a verb"


def cues_of(joint: Joint, *, defining: bool) -> set[str]:
    found = {*joint.cues}
    if joint.kind in (DEPENDENCY, SURFACE):
        found.update(f"first {cue}" for cue in _of_phrase(joint, joint.first))
        found.update(f"second {cue}" for cue in _of_phrase(joint, joint.second))
        if joint.first.plural != joint.second.plural:
            found.add("numbers differ")
        if joint.second is not joint.second.group[0] and not joint.first.plural:
            found.add("one against a list")
        if not defining and is_in_past_tense(joint.tree, joint.between):
            found.add("past")
    return found
