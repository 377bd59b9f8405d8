"""Entry sense disambiguation (section 3.1): the sense whose words have the highest dot product with the entry's."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from graph.lexicon.base import Base
from graph.records.names import name_key, split_title
from graph.records.proposals import EntrySense
from learner.language.sentences import Sentence

_WORD = re.compile(r"[^\W\d_]{2,}")
_REMEMBERED_WORDS = 200_000
_DEFINING_SENTENCES = 5  # A long article goes on to mention its title's other senses.

Vector = dict[str, float]


def name_and_qualifier(title: str) -> tuple[str, str | None]:
    """Both 'Perth (Scotland)' and 'Perth, Scotland' name Perth."""
    name, qualifier = split_title(title)
    if qualifier is None and name.count(", ") == 1:
        name, qualifier = name.split(", ")
    return name, qualifier


class Senses:
    def __init__(self, base: Base) -> None:
        self.base = base
        self.lemmas = lru_cache(_REMEMBERED_WORDS)(self._lemmas)
        self._stem = lru_cache(_REMEMBERED_WORDS)(self._find_stem)

    def _lemmas(self, name: str) -> tuple[str, ...]:
        """The base's nouns of which this is a form, the name as it stands first."""
        head, space, last = name.rpartition(" ")
        singulars = [head + space + lemma for lemma, _ in self.base.uninflected(last, "n")]
        return tuple(dict.fromkeys(lemma for lemma in (name, *singulars) if self.base.senses(lemma, "n")))

    def _find_stem(self, word: str) -> str:
        known = [lemma for lemma, pos in self.base.uninflected(word) if self.base.senses(lemma, pos)]
        return min(known, key=len, default=word)

    def _stems(self, text: str) -> list[str]:
        return [self._stem(word) for word in _WORD.findall(text.lower())]

    def _own_words(self, concept_id: str) -> str:
        concept = self.base.concepts[concept_id]
        return " ".join((*concept.lemmas, concept.definition or ""))

    def _description(self, concept_id: str) -> list[str]:
        return self._stems(" ".join(map(self._own_words, (concept_id, *self.base.parents(concept_id)))))

    @cached_property
    def _concepts_using(self) -> Counter[str]:
        return Counter(stem for found in self.base.concepts for stem in set(self._stems(self._own_words(found))))

    def _vector(self, stems: Sequence[str]) -> Vector:
        total = len(self.base.concepts) + 1
        return {
            stem: (1 + math.log(count)) * math.log(total / (1 + self._concepts_using[stem]))
            for stem, count in Counter(stems).items()
        }

    def of_title(self, title: str) -> list[str]:
        """The concepts that a title may mean, in sense order. A qualifier must be borne out by the concept."""
        name, qualifier = name_and_qualifier(title)
        lemmas = self.lemmas(name)
        if not lemmas:
            return []
        senses = self.base.senses(lemmas[0], "n")
        # A title's first letter says nothing, but the others tell AIDS from aids.
        spelled = [s for s in senses if name_key(name) in map(name_key, self.base.concepts[s].lemmas)]
        if qualifier is None:
            return spelled or senses
        wanted = set(self._stems(qualifier))
        return [sense for sense in senses if not wanted.isdisjoint(self._qualifiers(sense))]

    def _qualifiers(self, concept_id: str) -> list[str]:
        above = (lemma for parent in self.base.ancestors(concept_id) for lemma in self.base.concepts[parent].lemmas)
        return self._stems(" ".join((self._own_words(concept_id), *above)))

    def entry_sense(self, title: str, sentences: Sequence[Sentence]) -> EntrySense:
        name, _ = name_and_qualifier(title)
        prose = [sentence for sentence in sentences if sentence.role == "prose"][:_DEFINING_SENTENCES]
        text = " ".join(sentence.text for sentence in prose)
        senses = self.of_title(title)
        if not senses:
            definition = (prose[0].start, prose[0].end) if prose else None
            label, instance = split_title(title)[0], _is_proper_name(name, text)
            return EntrySense(concept=None, confidence=1.0, label=label, instance=instance, definition=definition)
        scores = self._similarities(senses, title, text) if len(senses) > 1 else [1.0]
        best = max(scores)
        confidence = best / sum(scores) if best else 1 / len(senses)
        concept = self.base.concepts[senses[scores.index(best)]]
        return EntrySense(concept=concept.id, confidence=round(confidence, 4), label=name, instance=concept.instance)

    def _similarities(self, senses: Sequence[str], title: str, text: str) -> list[float]:
        shared = set(self._stems(name_and_qualifier(title)[0]))  # Every sense has the name itself.
        entry = self._vector([stem for stem in self._stems(f"{title} {text}") if stem not in shared])
        vectors = [self._vector(self._description(sense)) for sense in senses]
        return [sum(weight * entry.get(stem, 0.0) for stem, weight in vector.items()) for vector in vectors]


def _is_proper_name(name: str, text: str) -> bool:
    """A class's name is written with a small letter, or opens the entry after an indefinite article."""
    small = name[:1].lower() + name[1:]
    if (small != name and small in text) or text.startswith((f"A {name}", f"An {name}")):
        return False
    return " " not in name or name[1:] != name[1:].lower()


@lru_cache(maxsize=1)
def senses_in(base: Base) -> Senses:
    return Senses(base)
