"""Reads a wordnet, wherever it comes from."""

from pathlib import Path

from graph.errors import BadInput
from graph.progress import progress, say
from graph.records.vocabulary import Vocabulary
from graph.settings import Settings
from graph.vocabulary.lmf import read_lmf


def read_wordnet(source: str, settings: Settings) -> Vocabulary:
    """`source` is a WN-LMF file, compressed or not."""
    path = Path(source).expanduser()
    if not path.exists():
        raise BadInput(f"{source}: no such file")
    with progress(f"Reading {source}"):
        vocabulary, stated = read_lmf(path, source)
    say(f"{len(vocabulary.concepts):,} synsets, {stated:,} relations stated, {len(vocabulary.edges):,} kept")
    return vocabulary
