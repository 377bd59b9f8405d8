"""A base vocabulary, as every importer delivers it."""

from typing import Literal

from msgspec import Struct

# Where a concept comes from: the vocabulary, a document, a curator, or a proposed other name (which is no concept yet).
Origin = Literal["base", "text", "curator", "name"]


class Concept(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str  # Never holds a bar.
    lemmas: tuple[str, ...]
    pos: str = "n"
    definition: str | None = None
    instance: bool = False
    origin: Origin = "base"
    ili: str | None = None
    category: str | None = None  # WordNet's lexicographer file, such as noun.person.
    examples: tuple[str, ...] = ()
    source: str | None = None  # The id of the base vocabulary that has it.
    uri: str | None = None  # Only where its file gives or implies one.
    former_ids: tuple[str, ...] = ()  # Retired concepts that its file says it replaces.

    @property
    def label(self) -> str:
        return self.lemmas[0] if self.lemmas else self.id


class Word(Struct, frozen=True, array_like=True, gc=False):
    """A lexical entry. `concepts` and `sense_ids` are parallel, in sense order."""

    id: str
    lemma: str
    pos: str
    concepts: tuple[str, ...]
    sense_ids: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()  # Irregular inflections.


class Edge(Struct, frozen=True, array_like=True, gc=False):
    """A base relation in its stored direction. One between two senses names them as well as their concepts."""

    subject: str
    type: str
    object: str
    subject_sense: str | None = None
    object_sense: str | None = None


class VocabularySource(Struct, frozen=True, kw_only=True):
    """One wordnet or thesaurus in the base, with what an export has to say about it."""

    id: str
    kind: Literal["wordnet", "thesaurus"]
    version: str = ""
    label: str = ""
    language: str = "en"
    metadata: dict[str, str] = {}
    namespace: str | None = None  # Where new concepts get their URIs.


class Vocabulary(Struct, frozen=True, kw_only=True):
    sources: list[VocabularySource]
    concepts: list[Concept]
    words: list[Word]
    edges: list[Edge]
    # Every triple of each source that was read from RDF, packed by `graph.vocabulary.triples`.
    statements: dict[str, bytes] = {}
