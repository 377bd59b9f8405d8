"""The work that a pool's process does on a batch of documents."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from graph.files import replacing
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.proposals import Extraction
from graph.store import Store
from graph.writer.documents import Reading, prepare
from learner.methods import Extractor, method_named
from learner.pipelines.citations import with_citations
from learner.pool import Pool
from learner.toolkit import Toolkit

# Large enough to hide the cost of a round trip and of a transaction, small enough for a small heap and a short lock.
_CHARACTERS_PER_DOCUMENT = 600
BATCH_WEIGHT = 400_000


def weight(document: Document) -> int:
    return len(document.text) + _CHARACTERS_PER_DOCUMENT


def ready_model(store: Store, pool: Pool, model_id: str, unstored: Model | None = None) -> Path:
    """Get all in place for workers to use this model, and return the file that they read it from."""
    model = unstored or store.model(model_id)
    path = store.settings.home.resolve() / "cache" / f"model-{model_id}.json"
    if not path.exists():
        with replacing(path) as scratch:
            scratch.write_bytes(model.to_json())
    method_named(model.method).prepare(pool)
    return path


@lru_cache(maxsize=2)
def _extractor(toolkit: Toolkit, model_file: Path) -> Extractor:
    model = Model.from_json(model_file.read_bytes())
    own = method_named(model.method).extractor(toolkit, model)
    return partial(with_citations, toolkit, model, own) if model.companions else own


def extract(toolkit: Toolkit, documents: Sequence[Document], model_file: Path) -> list[Extraction]:
    return _extractor(toolkit, model_file)(documents) if documents else []


def read_stored(toolkit: Toolkit, documents: list[Document], model_file: Path) -> list[Reading]:
    extractions = extract(toolkit, documents, model_file)
    return [prepare(document, found) for document, found in zip(documents, extractions, strict=True)]
