"""Bullet lists: each item is joined to the heading or the sentence that introduces it, and to the entry."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from learner.language.sentences import Sentence
from learner.statements.chunks import SUBJECTS, Node
from learner.statements.tree import Tree
from learner.statements.wordings import ENTRY, LIST, Joint, slot_of

# An item names one thing, and may go on to explain it.
_ITEM_NAME = re.compile(r"(?:[^\s(:,;–—]+ ?){1,5}?(?=\s*(?:[(:,;–—]|- |\.?$))")
_MAX_HEADING_WORDS = 5


class Bullets(NamedTuple):
    lead: Sentence  # The heading, or the sentence that ends in a colon.
    items: list[Sentence]


def item_name_end(item: Sentence) -> int:
    found = _ITEM_NAME.match(item.text)
    return found.end() if found else 0


def bullet_lists(sentences: Sequence[Sentence]) -> list[Bullets]:
    found: list[Bullets] = []
    previous, current = None, None
    for sentence in sentences:
        if sentence.role != "item":
            short_heading = sentence.role == "heading" and sentence.text.count(" ") < _MAX_HEADING_WORDS
            current = Bullets(sentence, []) if short_heading or sentence.text.endswith(":") else None
        elif current and previous and previous.block != sentence.block and item_name_end(sentence):
            if not current.items:
                found.append(current)
            current.items.append(sentence)
        previous = sentence
    return found


def _the_entry(tree: Tree, *, proper: bool) -> Node:
    node = Node.over(tree, 0, 0, 0)
    node.entry, node.proper = True, proper
    return node


def _leaders(lead: Tree, entry_is_proper: bool | None) -> Iterator[tuple[Node, tuple[str, ...], tuple[str, ...]]]:
    """The phrases that a list may be about, each with the start of its wording and its cues."""
    nodes = [node for node in lead.nodes if node.pos == "n" and not node.modifies]
    if not nodes or not lead.words.negations.isdisjoint(lead.lower):
        return
    if lead.sentence.role == "heading":
        heading = nodes[0]
        if entry_is_proper is not None:
            entry = _the_entry(lead, proper=entry_is_proper)
            if lead.lemma(heading.head) in lead.words.transparent_nouns:  # "Breeds", in the entry on dogs.
                yield entry, ("##", slot_of(entry)), ("plural", "kind of")
                return
            yield entry, (ENTRY, "##", lead.lower[heading.head]), ()
        if len(nodes) == 1:
            cues = ("plural",) * heading.plural + ("kind of",) * bool(heading.through)
            yield heading, ("##", slot_of(heading)), cues
        return
    colon = len(lead.lower) - 1
    verb = next((token for token in range(colon - 1, nodes[-1].end - 1, -1) if lead.parse.pos[token] != "ADV"), None)
    subjects = [node for node in nodes if lead.parse.deps[node.anchor] in SUBJECTS]
    node = subjects[-1] if verb is not None and subjects else nodes[-1]
    cues = ("plural",) * node.plural + ("kind of",) * bool(node.through)
    if verb is not None:
        cues += (f"ends in {lead.lemma(verb)}",)
    yield node, (slot_of(node), ":"), cues


def list_joints(bullets: Bullets, trees: Mapping[int, Tree], entry_is_proper: bool | None) -> Iterator[Joint]:
    """`trees` are by the start of their sentence. `entry_is_proper` is None where there is no entry."""
    named = []
    for tree in (trees[item.start] for item in bullets.items if item.start in trees):
        whole = [node for node in tree.nodes if node.left == 0 and node.span[1] >= item_name_end(tree.sentence) - 1]
        named += [(tree, node) for node in whole[:1]]
    group = [node for _, node in named]
    for node in group:
        node.group = group
    if bullets.lead.start in trees:
        for leader, wording, cues in _leaders(trees[bullets.lead.start], entry_is_proper):
            for tree, node in named:
                yield Joint(tree, leader, node, [(LIST, *wording, "-", slot_of(node))], cues=cues)
