"""Making a project in an empty database."""

import msgspec
from neo4j import ManagedTransaction

from graph.lexicon.snapshot import write_snapshot
from graph.records.models import Model
from graph.records.names import digest
from graph.records.project import ProjectState
from graph.records.vocabulary import Vocabulary
from graph.store import Store
from graph.vocabulary.storage import store_vocabulary
from graph.writer.generations import SAVE_MODEL, model_parameters


def base_hash(vocabulary: Vocabulary) -> str:
    return digest(msgspec.msgpack.encode(vocabulary))


def found_project(store: Store, vocabulary: Vocabulary, model: Model, *, language: str, spacy_model: str) -> None:
    """The project exists only once the last, small transaction commits, so an interrupted call can be repeated."""
    state = ProjectState(
        language=language,
        spacy_model=spacy_model,
        base=base_hash(vocabulary),
        generation=1,
        last_generation=1,
        model=model.content_id(),
    )
    store_vocabulary(store.database, vocabulary)
    write_snapshot(vocabulary, store.snapshot_path(state.base))

    def finish(tx: ManagedTransaction) -> None:
        tx.run(SAVE_MODEL, model_parameters(model)).consume()
        tx.run(
            "MERGE (p:Project {id: 'project'}) ON CREATE SET p += $state", state=msgspec.to_builtins(state)
        ).consume()

    store.database.write(finish)
