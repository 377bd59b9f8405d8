"""What the base vocabulary knows of a term."""

from collections.abc import Collection

from graph.lexicon.base import Base


class Background:
    """An evaluation hides the sources that it scores against."""

    def __init__(self, base: Base, hidden: Collection[str] = ()) -> None:
        self.base = base
        self._hidden = hidden

    def senses(self, term: str) -> list[str]:
        concepts = self.base.concepts
        # Thesauri list many of their terms in the plural. A wordnet's plurals are other words: "works", "glasses".
        found = self.base.senses(term, "n") or [
            sense for form in plurals(term) for sense in self.base.senses(form, "n") if not concepts[sense].category
        ]
        shown = (sense for sense in found if concepts[sense].source not in self._hidden)
        # The abbreviation "MAP" is no map.
        return [sense for sense in shown if not term.isupper() or not _has_only_as_word(concepts[sense].lemmas, term)]

    def senses_of_ending(self, term: str) -> list[str]:
        """Those of the term, or else of the longest ending that has any: "gastric cancer" is at least a cancer."""
        while term and not self.senses(term):
            term = term.partition(" ")[2]
        return self.senses(term) if term else []


def _has_only_as_word(lemmas: Collection[str], abbreviation: str) -> bool:
    return abbreviation not in lemmas and any(lemma.upper() == abbreviation for lemma in lemmas)


def plurals(term: str) -> list[str]:
    """The regular English ones."""
    return [term + "s", term + "es", *([term[:-1] + "ies"] if term.endswith("y") else [])]
