"""What a pattern is made of: sets of words, slots and wildcards."""

from collections.abc import Hashable
from typing import Literal, NamedTuple


class Element(NamedTuple):
    kind: Literal["word", "slot", "wildcard"]
    tag: str = ""  # A word's class, such as its part of speech, if it has one. A slot's name.
    words: frozenset[str] = frozenset()

    @property
    def symbol(self) -> Hashable:
        """What the edit distance compares: a word's class, or the words themselves where there is none."""
        return self.kind, self.tag or self.words


Elements = tuple[Element, ...]

WILDCARD = Element("wildcard")  # Any run of words, the empty one too.


def word(text: str, tag: str = "") -> Element:
    return Element("word", tag, frozenset({text}))


def slot(name: str) -> Element:
    """The place of an argument. Generalising never loses one."""
    return Element("slot", name)


def render(pattern: Elements) -> str:
    """In the paper's notation: `a|the/DT * TARGET`."""
    return " ".join(map(_rendered, pattern))


def _rendered(element: Element) -> str:
    if element.kind != "word":
        return element.tag or "*"
    return "|".join(sorted(element.words)) + (f"/{element.tag}" if element.tag else "")
