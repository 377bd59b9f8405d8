"""Changes to a few documents at a time, made in the calling thread."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from msgspec.structs import replace

from graph.documents import labels_of
from graph.errors import BadInput
from graph.records.documents import Document, validate
from graph.records.project import Change, ProjectState
from graph.store import Store
from graph.writer.documents import Outdated, Reading, remove_documents, write_documents
from graph.writer.preview import Preview, preview
from learner.language.cache import UNSTORED
from learner.pipelines.extraction import read_stored, ready_model
from learner.pipelines.project import analysis_cache, open_pool
from learner.pipelines.uploads import discard_uploads_holding
from learner.toolkit import Toolkit

API_SOURCE = "api"
MAX_SOURCE_LENGTH = 1000


def checked_source(source: str) -> str:
    if not 0 < len(source) <= MAX_SOURCE_LENGTH:
        raise BadInput(f"a source needs a name of 1 to {MAX_SOURCE_LENGTH:,} characters")
    return source


@lru_cache(maxsize=1)
def _equipment(store: Store, state: ProjectState) -> tuple[Toolkit, Path]:
    with open_pool(store, state) as pool:
        return pool.toolkit, ready_model(store, pool, state.model)


def read_here(store: Store, state: ProjectState, documents: list[Document]) -> list[Reading]:
    # The counters move with every write, and have no bearing on how a document is read.
    steady = replace(state, decisions=0, changes=0)
    toolkit, model_file = _equipment(store, steady)
    if not (model_file.exists() and toolkit.paths.base_snapshot.exists()):  # The cache may be deleted at any time.
        _equipment.cache_clear()
        toolkit, model_file = _equipment(store, steady)
    return read_stored(toolkit, documents, model_file)


def upsert(store: Store, document: Document, *, source: str | None = None) -> Change:
    """Without a source, an edited document stays in its own."""
    stored = labels_of(store.database, [validate(document).id]).get(document.id)
    source = source or (stored["source"] if stored else API_SOURCE)
    if stored and (stored["version"], stored["source"]) == (document.version, source):
        return Change()
    while True:
        state = store.state()
        readings = read_here(store, state, [document])
        try:
            return store.write(partial(write_documents, readings=readings, source=source, read_under=state))
        except Outdated:
            continue


def remove(store: Store, ids: Sequence[str], *, missing_ok: bool = False) -> Change:
    # The copies go first: after a kill, the same command then finds the document and finishes the job.
    analysis_cache(store).forget(ids)
    discard_uploads_holding(store, ids)
    return store.write(partial(remove_documents, ids=ids, missing_ok=missing_ok))


def try_out(store: Store, document: Document) -> list[Preview]:
    """What adding the document would propose. Nothing is stored, in the database or in the cache."""
    unstored = replace(validate(document), id=UNSTORED)
    [reading] = read_here(store, store.state(), [unstored])
    return store.read(partial(preview, reading=reading))
