"""Which concept of a newer vocabulary each concept of the older one has become."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from graph.lexicon.base import Base, same_pos
from graph.records.names import lemma_key
from graph.records.vocabulary import Concept
from graph.vocabulary.uris import Uris

_Index = dict[Hashable, list[Concept]]


def _wording(concept: Concept) -> str | None:
    return concept.definition and "".join(filter(str.isalnum, concept.definition.casefold()))


def _share_a_lemma(one: Concept, other: Concept) -> bool:
    return not set(map(lemma_key, one.lemmas)).isdisjoint(map(lemma_key, other.lemmas))


class Counterparts:
    def __init__(self, old: Base, new: Base) -> None:
        self._old, self._new = old, new
        self._old_uris, self._new_uris = Uris(old.vocabulary), Uris(new.vocabulary)
        self._thesauri = {
            source.id for base in (old, new) for source in base.vocabulary.sources if source.kind == "thesaurus"
        }

    def _index(self, keys: Callable[[Concept], Iterable[Hashable]]) -> _Index:
        index: _Index = {}
        for concept in self._new.concepts.values():
            for key in filter(None, keys(concept)):
                index.setdefault(key, []).append(concept)
        return index

    @cached_property
    def _by_ili(self) -> _Index:
        return self._index(lambda concept: [concept.ili])

    @cached_property
    def _by_uri(self) -> _Index:
        return self._index(lambda concept: [concept.source in self._thesauri and self._new_uris.of(concept)])

    @cached_property
    def _by_former_id(self) -> _Index:
        return self._index(lambda concept: concept.former_ids)

    @cached_property
    def _by_wording(self) -> _Index:
        return self._index(lambda concept: [_wording(concept)])

    def of_addition(self, added: Concept, parents: Iterable[str]) -> str | None:
        """The new vocabulary has taken a project's own concept in if it has its URI, or a new namesake in its place."""
        for new in self._by_uri.get(self._old_uris.of(added), []):
            if _share_a_lemma(added, new):
                return new.id
        above = self._all_of(parents)
        placed = {new for new in self._new.senses(added.label, added.pos) if above & set(self._new.parents(new))}
        found = placed - self._all_of(self._old.senses(added.label))
        return found.pop() if len(found) == 1 else None

    def _all_of(self, ids: Iterable[str]) -> set[str | None]:
        return {self.of(self._old.concepts[old]) for old in ids if old in self._old.concepts}

    def of(self, old: Concept) -> str | None:
        same_id = [self._new.concepts[old.id]] if old.id in self._new.concepts else []
        # Wordnets reuse their ids, and tables may number their rows anew, so an id alone proves nothing.
        plausible = [new for new in same_id if _share_a_lemma(old, new) or (_wording(old) or 0) == _wording(new)]
        tiers: list[Callable[[], list[Concept]]] = [
            lambda: self._by_ili.get(old.ili, []),
            lambda: self._by_uri.get(old.uri, []),
            lambda: [new for new in plausible if not (old.ili and new.ili) or old.ili == new.ili],
            lambda: self._by_former_id.get(old.id, []),
            lambda: [
                new
                for new in self._by_wording.get(_wording(old), [])
                if same_pos(old.pos, new.pos) and _share_a_lemma(old, new)
            ],
            lambda: self._twins(old),
            lambda: self._namesakes(old),
            # A table's term was renamed, if its id now has a name that was nobody's.
            lambda: [new for new in same_id if old.source in self._thesauri and not self._old.senses(new.label)],
        ]
        for tier in tiers:
            found = tier()
            if len(found) == 1:
                return found[0].id
            if any(new.id == old.id for new in found):
                return old.id
        return None

    def _twins(self, old: Concept) -> list[Concept]:
        """Where ILIs cannot tell: the one synset, in each wordnet, with these lemmas in this lexicographer file."""

        def alike(base: Base) -> list[Concept]:
            found = (base.concepts[concept_id] for concept_id in base.senses(old.label, old.pos))
            return [one for one in found if (one.category, set(one.lemmas)) == (old.category, set(old.lemmas))]

        if old.category is None or len(alike(self._old)) != 1:
            return []
        return [new for new in alike(self._new) if not (old.ili and new.ili)]

    def _namesakes(self, old: Concept) -> list[Concept]:
        """A table's term has nothing more lasting than its name, which the new one may keep as a synonym."""
        if old.source not in self._thesauri or old.uri:
            return []
        named = (self._new.concepts[found] for found in self._new.senses(old.label))
        return [new for new in named if new.source in self._thesauri and old.label in new.lemmas]
