"""Generalising patterns by edit distance (Ruiz-Casado, Alfonseca and Castells 2007, sections 3.3 to 3.5)."""

from learner.generalisation.alignment import align, generalise
from learner.generalisation.elements import WILDCARD, Element, Elements, render, slot, word
from learner.generalisation.merging import Merged, merge

__all__ = ["WILDCARD", "Element", "Elements", "Merged", "align", "generalise", "merge", "render", "slot", "word"]
