"""The real path, from files to committed candidates, with the starter model."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import chain

import pytest
from msgspec.structs import replace

from graph.documents import stored_documents
from graph.errors import BadInput, Conflict
from graph.invariants import violations
from graph.jobs import cancel_job, claim_job, create_job, get_job
from graph.records.documents import Document
from graph.store import Store
from learner.default import starter_model
from learner.pipelines import edits, ingestion, learning
from learner.pipelines.ingestion import Ingestion
from learner.pipelines.jobs import AddRequest, Input, RestoreRequest, resume_job, run_job
from learner.pipelines.learning import LearnRequest, activate, learn, previous_model
from learner.pipelines.uploads import upload_folder
from learner.pipelines.watch import Cancelled, Watch
from learner.readers import read, read_lazily
from learner.sample import SAMPLE_PATH
from tests.support import Scribe

PORTO = {"title": "Porto", "text": "Porto is a city in Portugal."}
BEAGLE = {"title": "Beagle", "text": "The beagle is a dog with long ears."}
PORTO_IS_A_CITY = "new:Porto|instance_hypernym|tiny-city-n"


def add_job(store, path, lines, **options):
    path.write_text("".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines))
    request = AddRequest(inputs=[Input(path=str(path), source=path.name)], **options)
    return create_job(store.database, "add", request, author="test", served=False)


def add(store, path, lines, **options):
    return run_job(store, add_job(store, path, lines, **options).id).result


def document_ids(store):
    return [row["id"] for row in store.database.rows("MATCH (d:Document) RETURN d.id AS id ORDER BY id")]


def findings(store):
    evidence = "MATCH (e:Evidence) RETURN e {.*, generation: 0} AS e ORDER BY e.document, e.position"
    return Scribe(store).relations(), store.database.rows(evidence)


def add_sample(store, watch=None, count=60, backwards=False):
    documents = list(read(SAMPLE_PATH))[:count]
    with Ingestion(store, watch) as run:
        run.add(documents[::-1] if backwards else documents, "sample")
        return run.close()


def test_sync_removes_only_what_its_own_source_lost(store, tmp_path):
    add(store, tmp_path / "other.jsonl", [{"id": "kept", "text": "Nothing here."}])
    first = add(store, tmp_path / "a.jsonl", [PORTO, BEAGLE])
    assert first["added"] == 2
    assert PORTO_IS_A_CITY in Scribe(store).relations()
    second = add(store, tmp_path / "a.jsonl", [BEAGLE], sync=True)
    assert (second["unchanged"], second["removed"], second["relations_added"]) == (1, 1, 0)
    assert second["relations_retracted"] >= 1
    assert document_ids(store) == ["Beagle", "kept"]


def test_a_broken_line_is_named_and_stops_sync_from_removing(store, tmp_path):
    add(store, tmp_path / "a.jsonl", [PORTO])
    report = add(store, tmp_path / "a.jsonl", ['{"title": "Por', BEAGLE], sync=True)
    assert "a.jsonl" in report["problems"][0] and "line 1" in report["problems"][0]
    assert document_ids(store) == ["Beagle", "Porto"]


def test_two_texts_under_one_id_are_reported(store, tmp_path):
    report = add(store, tmp_path / "a.jsonl", [PORTO, PORTO, {**PORTO, "text": "Porto is a wine."}])
    assert (report["added"], report["problem_count"]) == (1, 1)


def test_a_page_that_two_dumps_hold_ends_as_the_later_has_it(store, tmp_path):
    for name, kind in (("1.wiki", "river"), ("2.wiki", "city")):
        (tmp_path / name).write_text(f"= Porto =\nPorto is a {kind}.\n")
    for _ in range(2):
        with Ingestion(store) as run:
            run.add(chain(*(read_lazily(path, name="pages.wiki") for path in sorted(tmp_path.iterdir()))), "dumps")
            assert run.close().problem_count == 0
        assert [document.text for document in stored_documents(store.database)] == ["Porto is a city."]


def test_neither_workers_nor_batches_nor_order_nor_the_cache_change_the_result(store, monkeypatch):
    add_sample(store)
    expected = findings(store)
    assert len(expected[0]) > 20
    edits.remove(store, document_ids(store))
    shutil.rmtree(store.settings.home / "cache")
    monkeypatch.setattr(ingestion, "BATCH_WEIGHT", 5000)
    two_workers = Store(store.database, store.settings.model_copy(update={"workers": 2}))
    add_sample(two_workers, backwards=True)
    assert findings(store) == expected


def test_removal_empties_the_cache_and_a_dry_run_never_fills_it(store):
    cache = store.settings.home / "cache"
    document = Document(id="Z", title="Zorblax", kind="entry", text="Zorblax is a city of quixotry.")

    def traces():
        return sum(b"quixotry" in path.read_bytes() for path in cache.iterdir())

    assert "new:Zorblax|instance_hypernym|tiny-city-n" in [found.claim.id for found in edits.try_out(store, document)]
    assert (traces(), document_ids(store)) == (0, [])
    edits.upsert(store, document)
    edits.upsert(store, replace(document, text="Zorblax is a city."))
    assert traces() > 0
    edits.remove(store, ["Z"])
    assert traces() == 0
    with closing(sqlite3.connect(cache / "analyses.sqlite")) as connection:
        assert connection.execute("SELECT count(*) FROM analysis WHERE document = 'Z'").fetchone() == (0,)


def test_learning_and_going_back_covers_documents_that_came_between(store, tmp_path):
    add_sample(store)
    add(store, tmp_path / "a.jsonl", [PORTO])
    with_starter = findings(store)
    edits.remove(store, ["Porto"])
    assert learn(store, LearnRequest(method="paper")).changed
    assert not learn(store, LearnRequest(method="paper")).changed
    add(store, tmp_path / "a.jsonl", [PORTO])
    assert findings(store) != with_starter
    activate(store, store.model(previous_model(store)))
    assert findings(store) == with_starter
    assert violations(store) == []


class Impatient(Watch):
    """Asks to stop as soon as one batch is through."""

    stop = property(lambda self: self.done > 0, lambda self, value: None)


def test_a_cancelled_switch_changes_nothing_and_can_be_finished(store, monkeypatch):
    add_sample(store)
    before, fewer = Scribe(store).relations(), replace(starter_model(), patterns=starter_model().patterns[:1])
    monkeypatch.setattr(learning, "BATCH_WEIGHT", 25_000)
    with pytest.raises(Cancelled):
        activate(store, fewer, Impatient())
    assert Scribe(store).relations() == before
    activate(store, fewer)
    assert store.state().model == fewer.content_id()
    assert violations(store) == []


def test_a_model_that_is_switched_in_during_an_add_reads_the_rest(store):
    silent = replace(starter_model(), patterns=())
    with Ingestion(store) as run:
        activate(store, silent)
        run.add([Document(id="Porto", kind="entry", **PORTO)], "test")
    assert document_ids(store) == ["Porto"]
    assert store.database.rows("MATCH (e:Evidence) WHERE e.pattern IS NOT NULL RETURN e") == []


def test_a_job_is_cancelled_and_resumed_and_has_one_runner(store, tmp_path):
    job = add_job(store, tmp_path / "a.jsonl", [PORTO])
    assert cancel_job(store.database, job.id).state == "cancelled"
    with pytest.raises(Conflict, match="cancelled"):
        run_job(store, job.id)
    with pytest.raises(BadInput, match="started by a command"):
        resume_job(store, job.id, served=True)
    resume_job(store, job.id, served=False)
    assert claim_job(store.database, job.id, "a runner that dies")
    assert claim_job(store.database, job.id, "a rival") is None
    store.database.write(lambda tx: tx.run("MATCH (j:Job) SET j.heartbeat = 0").consume())
    assert get_job(store.database, job.id).state == "interrupted"
    assert run_job(store, job.id).state == "done"
    assert document_ids(store) == ["Porto"]


def test_a_stopped_jobs_upload_goes_with_a_document_from_it(store, tmp_path):
    add(store, tmp_path / "a.jsonl", [PORTO])
    folders = {}
    for name in ("a.jsonl", "b.jsonl"):
        job = cancel_job(store.database, add_job(store, tmp_path / name, [PORTO]).id)
        folders[name] = upload_folder(store.settings, job.id)
        folders[name].mkdir(parents=True)
    edits.remove(store, ["Porto"])
    assert [name for name, folder in folders.items() if folder.exists()] == ["b.jsonl"]


def test_a_document_that_is_removed_under_a_job_does_not_return_to_the_cache(store, monkeypatch):
    edits.upsert(store, Document(id="Z", title="Zorblax", kind="entry", text="Zorblax is a city of quixotry."))
    activate(store, replace(starter_model(), patterns=()))

    def fetched_and_then_removed(database, **options):
        documents = list(stored_documents(database, **options))
        edits.remove(store, ["Z"])
        return documents

    monkeypatch.setattr(learning, "stored_documents", fetched_and_then_removed)
    request = RestoreRequest(previous_model(store))
    run_job(store, create_job(store.database, "restore_model", request, author="test", served=False).id)
    assert document_ids(store) == []
    assert [path for path in (store.settings.home / "cache").iterdir() if b"quixotry" in path.read_bytes()] == []
