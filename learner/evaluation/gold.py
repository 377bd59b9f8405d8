"""The encyclopedia benchmark: its entries, the right senses of their titles, and which titles are held out."""

import hashlib
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from xopen import xopen

from graph.errors import BadInput
from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.vocabulary import Vocabulary
from learner.readers import Problem, read

CORPUS_FILES = ("leads.jsonl.xz", "articles.jsonl.xz", "simple_leads.jsonl.xz")

Record = TypeVar("Record")


class GoldSense(Struct, frozen=True):
    title: str
    synsets: tuple[str, ...]
    senses_of_title: int = 1


class GoldPlace(Struct, frozen=True):
    title: str
    synset: str


def is_held_out(title: str) -> bool:
    """A third of all titles. The starter model is neither trained nor tuned on them."""
    return int(hashlib.sha256(title.encode()).hexdigest(), 16) % 3 == 0


def read_records(path: Path, kind: type[Record]) -> list[Record]:
    records, number = [], 0
    try:
        with xopen(path, "rt", encoding="utf-8-sig", threads=0) as lines:
            for number, line in enumerate(lines, 1):  # noqa: B007
                records += [msgspec.json.decode(line, type=kind)] if line.strip() else []
    except msgspec.DecodeError as error:
        raise BadInput(f"{path}: line {number}: {error}") from error
    except (OSError, EOFError, UnicodeError) as error:
        raise BadInput(f"{path} cannot be read: {error}") from error
    return records


def read_documents(paths: Collection[Path]) -> Iterator[Document]:
    """A figure from part of the input would mislead, so any problem stops it."""
    for path in paths:
        for item in read(path):
            if isinstance(item, Problem):
                raise BadInput(f"{item.place}: {item.message}")
            yield item


def without(vocabulary: Vocabulary, removed: Collection[str]) -> Vocabulary:
    """The vocabulary less these concepts, their senses and all their relations."""
    words = []
    for word in vocabulary.words:
        kept = [at for at, concept in enumerate(word.concepts) if concept not in removed]
        if len(kept) < len(word.concepts):
            sense_ids = tuple(word.sense_ids[at] for at in kept) if word.sense_ids else ()
            word = msgspec.structs.replace(word, concepts=tuple(word.concepts[at] for at in kept), sense_ids=sense_ids)
        words += [word] if kept else []
    return Vocabulary(
        sources=vocabulary.sources,
        concepts=[concept for concept in vocabulary.concepts if concept.id not in removed],
        words=words,
        edges=[edge for edge in vocabulary.edges if edge.subject not in removed and edge.object not in removed],
    )


def require_known(base: Base, synsets: Iterable[str]) -> None:
    if unknown := sorted({synset for synset in synsets if synset not in base.concepts}):
        raise BadInput(f"the project's vocabulary lacks {len(unknown):,} of the listed synsets, such as {unknown[0]}")


def described(base: Base, concept_id: str | None) -> str | None:
    concept = base.concepts.get(concept_id or "")
    return f"{concept.label} ({concept.definition or concept.id})" if concept else None


def share(values: Iterable[float]) -> float | None:
    """Their mean, or None if there are none."""
    listed = list(values)
    return round(sum(listed) / len(listed), 4) if listed else None
