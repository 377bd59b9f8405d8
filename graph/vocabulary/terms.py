"""Turns the terms and links of any thesaurus format into a checked vocabulary."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from graph.errors import BadInput, LimitExceeded, Unsound
from graph.progress import say
from graph.records.names import NAME_PREFIX, NEW_PREFIX, digest, lemma_key, split_title
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, IS_A, Claim
from graph.records.vocabulary import Concept, Edge, Vocabulary, VocabularySource, Word
from graph.vocabulary.edges import find_cycles

MAX_NAME_LENGTH = 1000
_MOST_LISTED = 20


class Link(NamedTuple):
    claim: Claim
    place: str


def listing(lines: Sequence[str]) -> str:
    rest = [f"and {len(lines) - _MOST_LISTED:,} more"] if len(lines) > _MOST_LISTED else []
    return "".join(f"\n  {line}" for line in [*lines[:_MOST_LISTED], *rest])


def labels(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (" ".join(text.split()) for text in texts))))


class Terms:
    def __init__(self, file: str) -> None:
        self.file = file
        self.concepts: dict[str, Concept] = {}
        self._links: dict[Claim, Link] = {}

    def add(self, concept: Concept, place: str) -> None:
        """A second description of a concept adds to the first."""
        for name in (concept.id, *concept.lemmas):
            if len(name) > MAX_NAME_LENGTH:
                raise LimitExceeded(
                    f"{self.file}, {place}: {name[:40]!r}... has {len(name):,} characters; "
                    f"the limit for a term or an id is {MAX_NAME_LENGTH:,}"
                )
        if "|" in concept.id or concept.id.startswith((NEW_PREFIX, NAME_PREFIX)):
            raise BadInput(
                f"{self.file}, {place}: the id {concept.id!r} may not hold a bar, "
                f"or begin with {NEW_PREFIX!r} or {NAME_PREFIX!r}"
            )
        if first := self.concepts.get(concept.id):
            concept = replace(
                first,
                lemmas=labels(first.lemmas + concept.lemmas),
                definition="; ".join(labels([first.definition or "", concept.definition or ""])) or None,
            )
        self.concepts[concept.id] = concept

    def link(self, subject: str, kind: str, target: str, place: str) -> None:
        claim = Claim(subject, kind, target)
        self._links.setdefault(claim.stored(), Link(claim, place))

    def vocabulary(self, source: VocabularySource, statements: bytes | None = None) -> Vocabulary:
        if not self.concepts:
            raise BadInput(f"{self.file} holds no terms")
        edges = self._edges()
        self._refuse_cycles(edges)
        instances = {edge.subject for edge in edges if edge.type == INSTANCE_HYPERNYM}
        concepts = [
            replace(concept, instance=concept.id in instances, source=source.id)
            for _, concept in sorted(self.concepts.items())
        ]
        words = _words(concepts, source.id)
        say(f"Read {len(concepts):,} concepts, {len(words):,} terms and {len(edges):,} relations from {self.file}.")
        packed = {source.id: statements} if statements else {}
        return Vocabulary(sources=[source], concepts=concepts, words=words, edges=edges, statements=packed)

    def _name(self, concept: str) -> str:
        return repr(self.concepts[concept].label) if concept in self.concepts else concept

    def _edges(self) -> list[Edge]:
        whole, dangling, loops = set(), [], []
        for stored, (claim, place) in self._links.items():
            if claim.subject == claim.object:  # Unlike a longer cycle, it can be mended in only one way.
                loops.append(f"{place}: {self._name(claim.subject)}")
            elif claim.subject in self.concepts and claim.object in self.concepts:
                whole.add(stored)
            elif claim.subject in self.concepts:
                role = "parent" if claim.type in IS_A else claim.type
                dangling.append(f"{place}: the {role} {claim.object} of {self._name(claim.subject)}")
        if loops:
            say(f"{self.file}: these terms link to themselves, and each such cycle is left out:{listing(loops)}")
        if dangling:
            say(f"{self.file}: these dangling links lead to no term in use, and are left out:{listing(dangling)}")
        return [
            Edge(*claim)
            for claim in sorted(whole)
            if claim.type != HYPERNYM or claim._replace(type=INSTANCE_HYPERNYM) not in whole
        ]

    def _refuse_cycles(self, edges: list[Edge]) -> None:
        def step(child: str, parent: str) -> str:
            links = (self._links.get(Claim(child, kind, parent)) for kind in sorted(IS_A))
            return f"{self._name(child)} ({next(link.place for link in links if link)})"

        cycles = [" -> ".join([*map(step, cycle, cycle[1:]), self._name(cycle[0])]) for cycle in find_cycles(edges)]
        if cycles:
            raise Unsound(
                f"{self.file}: these terms form a cycle, in which each is its own ancestor. "
                f"Remove one parent from each line:{listing(cycles)}"
            )


def _words(concepts: list[Concept], source: str) -> list[Word]:
    """A term means first the concept that prefers it. 'Mercury (planet)' is also found as 'Mercury'."""
    senses = []
    for concept in concepts:
        for number, lemma in enumerate(concept.lemmas):
            senses.append((lemma_key(lemma), min(number, 1), concept.id, lemma))
            if lemma.endswith(")") and (bare := split_title(lemma))[1]:
                senses.append((lemma_key(bare[0]), 2, concept.id, bare[0]))
    by_lemma: dict[str, dict[str, None]] = {}
    for _, _, concept_id, lemma in sorted(senses):
        by_lemma.setdefault(lemma, {})[concept_id] = None
    return [Word(f"{source}-{digest(lemma)}", lemma, "n", tuple(ids)) for lemma, ids in by_lemma.items()]
