"""The URIs of concepts whose vocabulary gives them none."""

from functools import cached_property
from urllib.parse import quote

from graph.records.names import NEW_PREFIX, digest
from graph.records.vocabulary import Concept, Vocabulary
from graph.vocabulary.triples import unpack

DEFAULT_NAMESPACE = "urn:x-wordgraft:"
TERM_PREFIX = "term:"  # Of the id of a table's term that has none of its own.
_OEWN = "https://en-word.net/id/"


class Uris:
    def __init__(self, vocabulary: Vocabulary, namespace: str | None = None) -> None:
        self._vocabulary = vocabulary
        own = (source.namespace for source in vocabulary.sources if source.namespace)
        self.namespace = namespace or next(own, DEFAULT_NAMESPACE)

    def of(self, concept: Concept) -> str:
        if concept.uri:
            return concept.uri
        if concept.source == "oewn":
            return _OEWN + concept.id
        if concept.origin == "base":
            return self.namespace + quote(concept.id.removeprefix(TERM_PREFIX), safe="")
        uri = self.namespace + quote(concept.id.removeprefix(NEW_PREFIX), safe="")
        return f"{uri}-{digest(concept.id)[:8]}" if uri in self._taken else uri

    @cached_property
    def _taken(self) -> set[str]:
        """A new concept must not be given the URI of something else, a retired concept included."""
        thesauri = {source.id for source in self._vocabulary.sources if source.kind == "thesaurus"}
        taken = {self.of(concept) for concept in self._vocabulary.concepts if concept.source in thesauri}
        return taken.union(*map(unpack, self._vocabulary.statements.values()))
