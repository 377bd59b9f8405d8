"""Making a project, and getting at its toolkit."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from graph.errors import Conflict, Unavailable
from graph.progress import progress
from graph.queries.feed import removed_documents
from graph.records.models import Model
from graph.records.project import ProjectState
from graph.records.vocabulary import Vocabulary
from graph.store import Store
from graph.writer.founding import found_project
from learner.language.cache import AnalysisCache
from learner.language.models import default_spacy_model, encoder_folder, spacy_model_folder
from learner.pool import Pool, available_cores
from learner.toolkit import ToolkitPaths


def refuse_if_initialised(store: Store) -> None:
    if store.is_initialised():
        place = store.settings.neo4j_uri or store.settings.home
        raise Conflict(f"there is already a project in {place}; `wordgraft vocabulary update` changes its vocabulary")


def initialise(
    store: Store,
    vocabulary: Vocabulary,
    *,
    language: str | None = None,
    spacy_model: str | None = None,
    model: Model | None = None,
) -> None:
    """Store the base, and put `model` in force: by default, the starter model."""
    refuse_if_initialised(store)
    language = language or vocabulary.sources[0].language
    spacy_model = spacy_model or default_spacy_model(language)
    if Path(spacy_model).is_dir():
        spacy_model = str(Path(spacy_model).resolve())
    # A wrong name should fail now, and not at the first `add`.
    spacy_model_folder(store.settings, spacy_model)
    if model is None:
        from learner.default import starter_model

        model = starter_model()
    with progress("Making the project"):
        found_project(store, vocabulary, model, language=language, spacy_model=spacy_model)


def _analyses(store: Store) -> Path:
    return store.settings.home.resolve() / "cache" / "analyses.sqlite"


def analysis_cache(store: Store) -> AnalysisCache:
    return AnalysisCache(_analyses(store))


@contextmanager
def forgetting_removals(store: Store) -> Iterator[None]:
    """Around long work, which may analyse and cache a document that was removed after it had been fetched."""
    began = store.state().changes
    try:
        yield
    finally:
        with suppress(Unavailable):  # The work itself tells of an outage.
            analysis_cache(store).forget(removed_documents(store.database, began, store.state().changes))


def open_pool(store: Store, state: ProjectState, *, workers: int | None = None) -> Pool:
    settings = store.settings
    paths = ToolkitPaths(
        language=state.language,
        base_snapshot=store.snapshot(state.base),
        spacy_model=spacy_model_folder(settings, state.spacy_model),
        encoder=encoder_folder(settings),
        analyses=_analyses(store),
        shared_cache=settings.cache,
    )
    return Pool(paths, (settings.workers or available_cores()) if workers is None else workers)
