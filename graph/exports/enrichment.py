"""The vocabulary as curators have left it, and how that differs from the base. Every vocabulary format writes this."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from graph.exports.source import Learned, Source
from graph.lexicon.walks import reach
from graph.records.documents import GAP
from graph.records.names import name_in_id
from graph.records.relations import IS_A, OTHER_NAME, Claim
from graph.records.vocabulary import Concept, Edge
from graph.writer.meanings import ENTRY

_FROM_TEXT = """
UNWIND $ids AS id MATCH (c:Concept {id: id})
RETURN collect([id, c.label, c.instance, c.definition, COLLECT {
  MATCH (n:Naming {concept: id}) WHERE n.generation = $generation AND n.rank = $rank AND n.definition = c.definition
  RETURN n.document ORDER BY n.document LIMIT 1
}[0]])
"""
_PAGE = 2000
_TOP_CATEGORY = "noun.Tops"


class Enrichment:
    def __init__(self, source: Source) -> None:
        self.lexicon = lexicon = source.lexicon
        self.base = lexicon.base
        status = source.options.status or "accepted"
        self.statuses = ("accepted", "candidate") if status == "all" else (status,)
        self.relations: list[Learned] = []  # Each with its strongest evidence only.
        self.proposed_names: dict[str, list[Learned]] = {}  # An accepted name is a lemma already.
        for found in source.relations(*self.statuses):
            found = found._replace(evidence=[found.strongest] if found.strongest else [])
            if found.claim.type != OTHER_NAME:
                self.relations.append(found)
            elif found.status == "candidate":
                self.proposed_names.setdefault(found.claim.subject, []).append(found)
        self.new: dict[str, Concept] = {}
        self.copied_from: dict[str, str] = {}  # The document whose sentence is a new concept's definition.
        self._describe_new(source)
        self.merged = {
            alias: lexicon.canonical(alias) for alias in sorted(lexicon.rulings("merge")) if alias in self.base.concepts
        }
        edited = {key.partition("|")[0] for key in (*lexicon.rulings("lemma"), *lexicon.rulings("definition"))}
        edited.update(lexicon.rulings("merge"))
        self.changed: dict[str, Concept] = {
            concept.id: concept
            for concept in map(lexicon.concept, sorted(edited))
            if concept and concept.id in self.base.concepts and concept != self.base.concepts[concept.id]
        }
        rejected = (Claim.parse(key) for key, ruling in lexicon.rulings("relation").items() if ruling == "rejected")
        self.suppressed = sorted(filter(self.base.has, rejected))
        of_aliases = {Claim(alias, *edge).stored() for alias in self.merged for edge in self.base.edges(alias)}
        self.removed = of_aliases.union(self.suppressed)  # The base's edges that no longer stand as they were.

    def _describe_new(self, source: Source) -> None:
        ids = {end for found in self.relations for end in found.claim[::2]}.union(self.proposed_names)
        if "accepted" in self.statuses:
            ids.update(concept.id for concept in self.lexicon.additions())
        ids.update(map(self.lexicon.canonical, self.lexicon.rulings("merge")))
        ordered = sorted(ids - self.base.concepts.keys())
        for start in range(0, len(ordered), _PAGE):
            rows = {row[0]: row[1:] for row in source.value(_FROM_TEXT, ids=ordered[start : start + _PAGE], rank=ENTRY)}
            for concept_id in ordered[start : start + _PAGE]:
                label, instance, sentence, document = rows.get(concept_id, (name_in_id(concept_id), False, None, None))
                unpinned = Concept(id=concept_id, lemmas=(label,), instance=instance, origin="text")
                concept = self.lexicon.concept(concept_id) or unpinned
                if not concept.definition and sentence and document:
                    concept = replace(concept, definition=sentence.replace(GAP, "…"))
                    self.copied_from[concept_id] = document
                self.new[concept_id] = concept

    def concept(self, concept_id: str) -> Concept:
        return self.new.get(concept_id) or self.changed.get(concept_id) or self.base.concepts[concept_id]

    def base_concepts(self) -> Iterator[Concept]:
        """As curated, without those that were merged away."""
        return (self.concept(concept_id) for concept_id in self.base.concepts if concept_id not in self.merged)

    def is_proposal(self, concept_id: str) -> bool:
        return not self.lexicon.is_trusted(concept_id)

    def added_lemmas(self, concept: Concept) -> list[str]:
        before = self.base.concepts[concept.id].lemmas
        return [lemma for lemma in concept.lemmas if lemma not in before]

    def removed_lemmas(self, concept: Concept) -> list[str]:
        return [lemma for lemma in self.base.concepts[concept.id].lemmas if lemma not in concept.lemmas]

    def is_redefined(self, concept: Concept) -> bool:
        return concept.definition != self.base.concepts[concept.id].definition

    def base_edges(self) -> Iterator[Edge]:
        """Those that still stand."""
        return (
            edge for edge in self.base.vocabulary.edges if (edge.subject, edge.type, edge.object) not in self.removed
        )

    @cached_property
    def added(self) -> dict[Claim, Learned | None]:
        """The edges that the base lacks: learned ones, and (with None) those that a merge handed over."""
        between_synsets = (
            Claim(edge.subject, edge.type, edge.object)
            for edge in (self.base.vocabulary.edges if self.merged else ())
            if edge.subject_sense is None and (edge.subject in self.merged or edge.object in self.merged)
        )
        handed_over = (self.lexicon.canonical_claim(claim) for claim in between_synsets)
        found: dict[Claim, Learned | None] = {
            claim: None for claim in handed_over if (claim.type, claim.object) in self.lexicon.edges(claim.subject)
        }
        found.update((relation.claim, relation) for relation in self.relations)
        return {claim: found[claim] for claim in sorted(found) if not self.base.has(claim)}

    @cached_property
    def _added_by_subject(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for claim in sorted(self.added, key=lambda claim: -(getattr(self.added[claim], "confidence", None) or 1)):
            found.setdefault(claim.subject, []).append((claim.type, claim.object))
        return found

    def outgoing(self, concept_id: str, /) -> list[tuple[str, str]]:
        """The added edges, most confident first."""
        return self._added_by_subject.get(concept_id, [])

    edges = outgoing

    def category(self, concept: Concept) -> str | None:
        """A new concept's lexicographer file is its nearest ancestor's, or under a top concept that of its siblings."""
        if concept.category or concept.id not in self.new:
            return concept.category
        for ancestor in reach(self, concept.id, IS_A):
            if category := self.concept(ancestor).category:
                return self._categories_below_tops.get(ancestor, category)
        return None

    @cached_property
    def _categories_below_tops(self) -> dict[str, str]:
        found = {}
        for top in (concept.id for concept in self.base.concepts.values() if concept.category == _TOP_CATEGORY):
            below = Counter(filter(None, (self.base.concepts[child].category for child in self.base.children(top))))
            del below[_TOP_CATEGORY]
            found[top] = below.most_common(1)[0][0] if below else _TOP_CATEGORY
        return found
