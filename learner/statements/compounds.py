"""Terms that state their own class, as "pulmonary embolism" does. A term is abbreviated or repeated."""

from collections.abc import Callable, Iterator

from learner.statements.acronyms import Acronym, acronyms
from learner.statements.chunks import Node
from learner.statements.terms import Phrases, name_start
from learner.statements.tree import Tree
from learner.statements.wordings import COMPOUND, NOUN, Joint

_LEAST_MENTIONS = 2
# A head with more, such as "activity" or "pattern", makes phrases and seldom terms.
_MAX_SENSES = 2


def long_form(tree: Tree, acronym: Acronym) -> Node | None:
    """The phrase that an acronym abbreviates, if it ends in a noun."""
    inside = [token for token, offset in enumerate(tree.parse.offsets) if acronym.long[0] <= offset < acronym.long[1]]
    last = tree.node_at.get(inside[-1]) if inside else None
    if last is None or last.pos != "n":
        return None
    first = next(tree.node_at[token] for token in inside if token in tree.node_at)
    head = (
        first.head
        if first.head in inside and tree.lower[first.end : first.end + 1] != [tree.lower[last.start]]
        else last.head
    )
    node = Node.over(tree, inside[0], inside[-1] + 1, head if head in inside else inside[-1])
    node.proper, node.plural, node.entry = (
        last.proper,
        tree.node_at.get(head, last).plural,
        last.entry and first is last,
    )
    node.fixed = True
    return node


def _terms(tree: Tree, mentions: Callable[[str], int]) -> Iterator[tuple[Node, str]]:
    abbreviated = [node for acronym in acronyms(tree.sentence.text) if (node := long_form(tree, acronym))]
    yield from ((node, "abbreviated") for node in abbreviated)
    for phrase in tree.nodes:
        if phrase.pos == "n" and not phrase.proper and not any(node.end == phrase.end for node in abbreviated):
            # The longest end of the phrase that comes again.
            for start in range(name_start(phrase), phrase.head):
                node = Node.over(tree, start, phrase.end, phrase.head)
                node.plural, node.fixed = phrase.plural, True
                if tree.starts_word(start) and mentions(tree.sentence.text[slice(*node.span)]) >= _LEAST_MENTIONS:
                    yield node, "repeated"
                    break


def compound_joints(tree: Tree, phrases: Phrases) -> Iterator[Joint]:
    """Each term with its longest end that the base has."""
    for term, cue in _terms(tree, phrases.mentions):
        if term.proper or term.entry or (tree.parse.words[term.head].istitle() and not tree.words.capitalises_nouns):
            continue
        for start in filter(tree.starts_word, range(term.start + 1, term.head + 1)):
            end = Node.over(tree, start, term.end, term.head)
            end.plural, end.fixed = term.plural, True
            if senses := phrases.senses(end):
                if len(senses) > _MAX_SENSES:
                    break
                cues = (cue, f"{tree.parse.pos[start - 1]} modifier", f"head {tree.lemma(term.head)}")
                yield Joint(
                    tree,
                    term,
                    end,
                    [(COMPOUND, NOUN, "ends in", NOUN)],
                    cues=cues + ("long end",) * (end.end - start > 1),
                )
                break
