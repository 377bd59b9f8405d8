"""Scoring term clusters by their pairs, against MeSH or a thesaurus."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import ceil
from pathlib import Path
from typing import Any

from graph.errors import BadInput
from graph.lexicon.base import Base
from graph.records.names import lemma_key
from graph.tables import read_table
from graph.usage.records import Grouping
from learner.usage.background import plurals

_MESH_TERMS, _MESH_TREE = "mesh_terms", "mesh_tree_numbers"


@dataclass(frozen=True)
class Thesaurus:
    """A place is a concept, or one of a MeSH descriptor's positions in the tree."""

    places: Mapping[str, Collection[str]]  # By the term's lemma key.
    parents: Mapping[str, Collection[str]]

    def places_of(self, term: str) -> Collection[str]:
        keys = (lemma_key(form) for form in (term, *plurals(term)))
        return next((self.places[key] for key in keys if key in self.places), ())

    def related_pairs(self, terms: Collection[str]) -> set[tuple[str, str]]:
        """Synonyms, siblings, and parents with their children: the two have a place or a parent in common."""
        around = defaultdict(set)
        for term in terms:
            for place in self.places_of(term):
                for near in (place, *self.parents.get(place, ())):
                    around[near].add(term)
        return {pair for family in around.values() for pair in combinations(sorted(family), 2)}


def is_mesh(path: Path) -> bool:
    return path.is_dir() or path.name.startswith((_MESH_TERMS, _MESH_TREE))


def read_mesh(path: Path) -> Thesaurus:
    """From the folder of the two tables, or from either of them."""

    def rows(name: str, column: str) -> list[tuple[str, str]]:
        folder = path if path.is_dir() else path.parent
        file = min(folder.glob(f"{name}.*"), default=None)
        if file is None:
            raise BadInput(f"{folder} has no {name}.tsv")
        table = read_table(file, {"DescriptorUI": [], column: []}, required=["DescriptorUI", column])
        return [(row.cells["DescriptorUI"], row.cells[column]) for row in table]

    numbers: dict[str, set[str]] = defaultdict(set)
    places: dict[str, set[str]] = defaultdict(set)
    for descriptor, number in rows(_MESH_TREE, "tree_location"):
        numbers[descriptor].add(number)
    for descriptor, term in rows(_MESH_TERMS, "TermName"):
        places[lemma_key(term)].update(numbers.get(descriptor) or [descriptor])
    parents = {number: [number.rpartition(".")[0]] for found in numbers.values() for number in found if "." in number}
    return Thesaurus(dict(places), parents)


def thesaurus_of(base: Base, sources: Collection[str | None] | None = None) -> Thesaurus:
    """The nouns of some of the base's sources, or of all."""
    concepts = {key for key, one in base.concepts.items() if one.pos == "n" and (not sources or one.source in sources)}
    senses = {key: concepts.intersection(base.senses(key, "n")) for key in base.words}
    return Thesaurus(
        {key: found for key, found in senses.items() if found}, {one: base.parents(one) for one in concepts}
    )


def score_clusters(grouping: Grouping, gold: Thesaurus) -> dict[str, Any]:
    """Over the pairs of the terms that the thesaurus knows. A term that is left alone still counts."""
    everyone = [member.term for group in (*grouping.groups, *grouping.lone) for member in group.members]
    known = {term for term in everyone if gold.places_of(term)}
    related = gold.related_pairs(known)
    if not related:
        raise BadInput(f"the thesaurus knows {len(known):,} of the {len(everyone):,} terms, and relates no two of them")

    def pairs_in(clusters: Sequence[Sequence[str]]) -> set[tuple[str, str]]:
        return {pair for terms in clusters for pair in combinations(sorted(known.intersection(terms)), 2)}

    def precision(pairs: set[tuple[str, str]]) -> float | None:
        return round(len(pairs & related) / len(pairs), 3) if pairs else None

    clusters = [[member.term for member in group.members] for group in grouping.groups]
    pairs, first = pairs_in(clusters), pairs_in(clusters[: ceil(len(clusters) / 5)])
    return {
        "terms": len(everyone),
        "known_terms": len(known),
        "related_pairs": len(related),
        "clusters": len(clusters),
        "pairs": len(pairs),
        "precision": precision(pairs),
        "recall": round(len(pairs & related) / len(related), 3),
        "f1": round(2 * len(pairs & related) / (len(pairs) + len(related)), 3),
        "top_fifth_pairs": len(first),
        "top_fifth_precision": precision(first),
    }
