"""What a method may use besides a document and its model. Each process has one, and loads its parts on first use."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from graph.lexicon.base import Base
from graph.lexicon.snapshot import read_snapshot
from graph.records.documents import Document
from learner.language.cache import AnalysisCache
from learner.language.encoder import Encoder
from learner.language.parser import Parser
from learner.language.sentences import Sentence, split_sentences


@dataclass(frozen=True, kw_only=True)
class ToolkitPaths:
    """All that another process needs to build the same toolkit."""

    language: str
    base_snapshot: Path
    spacy_model: Path
    encoder: Path
    analyses: Path  # The project's analysis cache.
    shared_cache: Path  # The machine's, for what derives from a vocabulary alone. Never for documents.


class Toolkit:
    def __init__(self, paths: ToolkitPaths) -> None:
        self.paths = paths
        self.cache = AnalysisCache(paths.analyses)

    @cached_property
    def base(self) -> Base:
        return read_snapshot(self.paths.base_snapshot)

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.paths.spacy_model, self.cache)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.paths.encoder, self.cache)

    def sentences(self, document: Document) -> list[Sentence]:
        return split_sentences(document, self.paths.language)


@lru_cache(maxsize=1)
def toolkit_at(paths: ToolkitPaths) -> Toolkit:
    return Toolkit(paths)
