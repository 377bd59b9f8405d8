"""Learning a model from the stored documents, and putting a model in force."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from graph.documents import count_documents, stored_documents
from graph.errors import BadInput, Conflict, NotFound
from graph.progress import progress
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.names import tidy
from graph.records.relations import Claim, check_type
from graph.store import Store
from graph.tables import read_table
from graph.usage.records import is_about_a_group
from graph.writer.documents import stage_documents
from graph.writer.generations import abandon_generation, activate_generation, begin_generation, sweep
from learner.methods import Training, method_named
from learner.pipelines.extraction import BATCH_WEIGHT, read_stored, ready_model, weight
from learner.pipelines.project import open_pool
from learner.pipelines.watch import Watch
from learner.pool import Pool, batches


class LearnRequest(Struct, frozen=True, kw_only=True):
    method: str = "default"
    threshold: int | None = None
    examples: Sequence[Claim] = ()  # Pairs of names.


class Learned(Struct, frozen=True):
    model: str
    patterns: int
    changed: bool  # False if that model was in force already.


def example(subject: str, relation_type: str, target: str) -> Claim:
    """A pair of names that shows a relation. `capital of` and `Capital_Of` are both `capital_of`."""
    if not tidy(subject) or not tidy(target):
        raise BadInput("an example needs a subject and an object")
    return Claim(tidy(subject), check_type(tidy(relation_type).lower().replace(" ", "_")), tidy(target)).stored()


def read_examples(path: Path) -> list[Claim]:
    examples = []
    columns = {"subject": ["source"], "relation": ["type", "predicate"], "object": ["target"]}
    for row in read_table(path, columns, required=list(columns)):
        try:
            examples.append(example(*(row.cells[column] for column in columns)))
        except BadInput as error:
            raise BadInput(f"{path}: line {row.line}: {error}") from error
    return examples


def passes(store: Store, watch: Watch, description: str) -> Iterator[list[Document]]:
    with watch.counting(description, count_documents(store.database)) as advance:
        for batch in batches(stored_documents(store.database), weight, BATCH_WEIGHT):
            yield batch
            advance(len(batch))


def learn(store: Store, request: LearnRequest, watch: Watch | None = None) -> Learned:
    watch, method, state = watch or Watch(), method_named(request.method), store.state()
    if not count_documents(store.database):
        raise BadInput("there are no documents to learn from: run `wordgraft add` first")
    lexicon = store.refresh(state)
    # A verdict on a cluster's member says nothing of how relations are worded, or of how entries are placed.
    rulings = sorted(ruling for ruling in lexicon.rulings("relation").items() if not is_about_a_group(ruling[0]))
    with open_pool(store, state) as pool:
        method.prepare(pool)
        training = Training(
            pool=pool,
            documents=partial(passes, store, watch),
            decided={Claim.parse(relation_id): ruling == "accepted" for relation_id, ruling in rulings},
            pinned=dict(sorted(lexicon.rulings("name").items())),
            examples=request.examples,
            threshold=request.threshold,
        )
        return _put_in_force(store, pool, with_companions_in_force(store, method.learn(training)), watch)


def with_companions_in_force(store: Store, model: Model) -> Model:
    return replace(model, companions=store.model(store.state().model).companions)


def activate(store: Store, model: Model, watch: Watch | None = None, *, force: bool = False) -> Learned:
    """With `force`, the documents are read again even if the model is in force already."""
    with open_pool(store, store.state()) as pool:
        return _put_in_force(store, pool, model, watch or Watch(), force=force)


def previous_model(store: Store) -> str:
    previous = store.state().previous_model
    if previous is None:
        raise NotFound("there is no previous model to go back to")
    return previous


def _put_in_force(store: Store, pool: Pool, model: Model, watch: Watch, *, force: bool = False) -> Learned:
    """Read every document with `model` beside the active generation, then switch. Safe to repeat after a kill."""
    model_id = model.content_id()
    state = store.state()
    changed = force or model_id != state.model or model_id == state.building_model
    if changed:
        generation = store.write(partial(begin_generation, model=model))
        if store.snapshot_path(store.state().base) != pool.toolkit.paths.base_snapshot:
            raise Conflict("the vocabulary was updated meanwhile; run the command again")
        model_file = ready_model(store, pool, model_id)
        with watch.counting("Applying the model", count_documents(store.database)) as advance:
            # Documents that arrive or change during a pass are left for the next.
            while not store.write(partial(activate_generation, generation=generation)):
                unread = batches(stored_documents(store.database, missing_from=generation), weight, BATCH_WEIGHT)
                for readings in pool.map(read_stored, unread, model_file):
                    store.write(partial(stage_documents, readings=readings, generation=generation))
                    advance(len(readings))
    elif state.building is not None:
        store.write(abandon_generation)
    if not store.state().swept:
        watch.stage = "Clearing away the previous model's findings"
        with progress(watch.stage):
            sweep(store)
    return Learned(model_id, len(model.patterns), changed)
