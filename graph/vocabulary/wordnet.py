"""Reads a wordnet, wherever it comes from."""

import tarfile
import tempfile
from pathlib import Path
from urllib.parse import quote

from msgspec.structs import replace

from graph.errors import BadInput, Unavailable
from graph.progress import progress, say
from graph.records.relations import IS_A
from graph.records.vocabulary import Vocabulary
from graph.settings import Settings
from graph.vocabulary.edges import find_cycles
from graph.vocabulary.lmf import read_lmf
from graph.vocabulary.wndb import find_wndb, read_wndb

_WHAT_IS_READ = "a WN-LMF file, a WNDB folder, or a `wn` specifier such as oewn:2024"


def read_wordnet(source: str, settings: Settings) -> Vocabulary:
    """`source` is a WN-LMF file (compressed or not), a WNDB folder, or a `wn` specifier."""
    path = Path(source).expanduser()
    if not path.exists():
        path = _download(source, settings)
    with progress(f"Reading {source}"):
        vocabulary, stated = _read(path, source)
    if not vocabulary.concepts:
        raise BadInput(f"{source} has no synsets")
    edges = vocabulary.edges
    between_senses = sum(1 for edge in edges if edge.subject_sense or edge.object_sense)
    say(
        f"Read {len(vocabulary.concepts):,} synsets, {len(vocabulary.words):,} words and "
        f"{sum(len(word.concepts) for word in vocabulary.words):,} senses. The {stated:,} relations stated are "
        f"{len(edges) - between_senses:,} between synsets, {between_senses:,} between senses, and "
        f"{stated - len(edges):,} that repeat one of those or its inverse."
    )
    if not any(edge.type in IS_A for edge in edges):
        say(f"{source} has no hypernyms of its own, so there is no taxonomy to learn from.")
    return _without_loops(vocabulary, source)


def fallback_wordnet(settings: Settings) -> Path:
    """Princeton WordNet 3.1 as a WNDB folder, for a demonstration on a machine that cannot reach `wn`'s site."""
    from graph.downloads import conda_package

    package = conda_package(settings, "nltk_data", "", keep="*/corpora/wordnet31*")
    return next(package.rglob("data.noun")).parent


def _read(path: Path, name: str) -> tuple[Vocabulary, int]:
    if path.is_dir() and (folder := find_wndb(path)):
        return read_wndb(folder)
    if path.is_file() and not _is_archive(path):
        return read_lmf(path, name)
    import wn.project

    try:
        packages = wn.project.iterpackages(path)
        found = [read_lmf(package.resource_file(), name) for package in packages if package.type == "wordnet"]
    except (wn.Error, tarfile.TarError, EOFError) as error:
        raise BadInput(f"{name} is not {_WHAT_IS_READ}: {error}") from error
    if len(found) != 1:
        raise BadInput(f"{name} holds {len(found)} wordnets. Name one of them.")
    return found[0]


def _is_archive(path: Path) -> bool:
    try:
        return tarfile.is_tarfile(path)
    except (OSError, EOFError):
        return False  # Reading it will say what is wrong.


def _without_loops(vocabulary: Vocabulary, source: str) -> Vocabulary:
    """Published wordnets have had loops, which their users cannot mend. The link that closes each is left out."""
    closing = set()
    for cycle in find_cycles(vocabulary.edges):
        say(f"{source}: the hypernyms {' -> '.join(cycle)} form a cycle. The last link is left out.")
        closing.add((cycle[-2], cycle[-1]))
    kept = [edge for edge in vocabulary.edges if edge.type not in IS_A or (edge.subject, edge.object) not in closing]
    return replace(vocabulary, edges=kept)


def _download(specifier: str, settings: Settings) -> Path:
    import httpx
    import wn
    from wn._config import config

    folder = settings.cache / "wordnets"
    folder.mkdir(parents=True, exist_ok=True)
    own_folder = config._data_directory  # Reading the public name would create a folder in the user's home.
    # `wn` would take a half-fetched file for a whole one, so it fetches into a scratch folder.
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        config.data_directory = scratch
        try:
            project = config.get_project_info(specifier)
            path = folder / quote(f"{project['id']}-{project['version']}", safe="")
            if not path.exists():
                with progress(f"Fetching {specifier}"):
                    wn.download(specifier, add=False, progress_handler=None).replace(path)
        except wn.ProjectError as error:
            raise BadInput(f"{specifier}: no such file or wordnet ({error}). Give {_WHAT_IS_READ}.") from error
        except (wn.Error, httpx.HTTPError) as error:
            raise Unavailable(
                f"{specifier} could not be fetched: {error.__cause__ or error}. Download "
                f"{project['resource_urls'][0]} some other way, and give that file to --wordnet."
            ) from error
        finally:
            config.data_directory = own_folder
    return path
