"""Reads a thesaurus in any of its formats, and sets vocabularies side by side."""

import re
from collections import Counter
from pathlib import Path

from graph.errors import BadInput
from graph.progress import progress
from graph.records.vocabulary import Vocabulary, VocabularySource
from graph.vocabulary.files import open_file, plain_name
from graph.vocabulary.obo import read_obo
from graph.vocabulary.rdf import read_rdf
from graph.vocabulary.term_table import read_term_table

_READERS = {
    ".obo": read_obo,
    **dict.fromkeys((".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls"), read_term_table),
    **dict.fromkeys(
        (".ttl", ".nt", ".n3", ".nq", ".trig", ".rdf", ".rdfs", ".owl", ".owx", ".ofn", ".omn", ".skos", ".xml",
         ".jsonld", ".json"),
        read_rdf,
    ),
}  # fmt: skip
_NAMESPACE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[^\s<>\"{}|\\^`]*")


def read_thesaurus(path: Path, *, language: str, namespace: str | None = None) -> Vocabulary:
    """SKOS, OWL, OBO or a table of terms. New concepts get their URIs in `namespace`, by default the file's own."""
    name = plain_name(path)
    if not path.is_file():
        raise BadInput(f"{path}: {'this is a folder, not a file' if path.is_dir() else 'no such file'}")
    reader = _READERS.get(name.suffix.lower())
    if reader is None:
        raise BadInput(
            f"{path}: its ending does not say what it is. A thesaurus is SKOS or OWL (.ttl, .rdf, .owl, .nt, "
            ".jsonld), OBO (.obo), or a table (.csv, .tsv, .xlsx)."
        )
    source = VocabularySource(
        id=re.sub(r"\W+", "-", name.stem.lower()),
        kind="thesaurus",
        label=name.stem,
        language=language,
        namespace=namespace and checked_namespace(namespace),
    )
    with progress(f"Reading {path}"):
        return reader(path, source)


def is_thesaurus(path: Path) -> bool:
    """As opposed to a wordnet, which may end in `.xml` too."""
    ending = plain_name(path).suffix.lower()
    if ending != ".xml" or not path.is_file():
        return ending in _READERS
    with open_file(path) as stream:
        return b"LexicalResource" not in stream.read(1 << 16).replace(b"\0", b"")


def checked_namespace(namespace: str) -> str:
    if not _NAMESPACE.fullmatch(namespace):
        raise BadInput(f"the namespace {namespace!r} is not a URI such as https://example.org/terms/")
    return namespace + "/" if namespace[-1].isalnum() else namespace


def combine(*vocabularies: Vocabulary) -> Vocabulary:
    """Where several have a word, the senses of the one given first come first."""
    sources = [source for vocabulary in vocabularies for source in vocabulary.sources]
    concepts = [concept for vocabulary in vocabularies for concept in vocabulary.concepts]
    for name, count in Counter(source.id for source in sources).items():
        if count > 1:
            raise BadInput(f"two vocabularies are called {name!r}. Rename one of the files.")
    owners: dict[str, str | None] = {}
    for concept in concepts:
        if (owner := owners.setdefault(concept.id, concept.source)) != concept.source:
            raise BadInput(f"{owner} and {concept.source} both have the concept {concept.id}. Keep it in one of them.")
    return Vocabulary(
        sources=sources,
        concepts=concepts,
        words=[word for vocabulary in vocabularies for word in vocabulary.words],
        edges=[edge for vocabulary in vocabularies for edge in vocabulary.edges],
        statements={name: packed for vocabulary in vocabularies for name, packed in vocabulary.statements.items()},
    )
