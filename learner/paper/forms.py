"""A pattern's elements as the plain JSON of `Pattern.form`, and back."""

from graph.records.models import Pattern
from learner.generalisation import Element, Elements


def form_of(elements: Elements) -> list[list[object]]:
    return [[element.kind, element.tag, sorted(element.words)] for element in elements]


def elements_of(pattern: Pattern) -> Elements:
    return tuple(Element(kind, tag, frozenset(words)) for kind, tag, words in pattern.form)
