import gzip
import json

from graph.exports import EXPORTS
from graph.jobs import cancel_job, create_job
from learner.pipelines.jobs import AddRequest, Input
from learner.sample import SAMPLE_PATH


def test_upload_learn_and_restore(store, served):
    curator = served(store, workers=1).client()
    assert curator.error("mutation { learn { id } }")[0] == "BAD_INPUT"
    assert curator.error("mutation { restoreModel { id } }")[0] == "NOT_FOUND"
    starter = curator("{ statistics { model } }")["model"]
    body = gzip.compress("".join(SAMPLE_PATH.read_text(encoding="utf-8").splitlines(keepends=True)[:80]).encode())
    response = curator.http.post("/upload?name=../../pages.wiki.gz&source=pages", content=iter([body[:99], body[99:]]))
    assert response.status_code == 202
    job = curator.finished(response.json()["job"])
    assert (job["state"], job["sources"], job["report"]["problems"]) == ("DONE", ["pages"], [])
    assert curator("{ documents { totalCount } }")["totalCount"] == job["report"]["added"] > 10
    assert curator("{ candidates { totalCount } }")["totalCount"] > 0

    learning = curator('mutation { learn(method: "paper", threshold: 2) { id } }')["id"]
    assert curator.finished(learning)["learned"]["changed"]
    assert curator("{ statistics { method previousModel } }") == {"method": "paper", "previousModel": starter}
    assert curator.finished(curator("mutation { restoreModel { id } }")["id"])["state"] == "DONE"
    assert curator("{ statistics { model } }")["model"] == starter
    assert [job["kind"] for job in curator("{ jobs { nodes { kind } } }")["nodes"]] == ["RESTORE_MODEL", "LEARN", "ADD"]
    assert list((store.settings.home / "uploads").iterdir()) == []


def test_uploads_beyond_the_limits(filled, served):
    curator = served(filled.store, max_upload_bytes=10_000, max_unpacked_bytes=100_000, workers=1).client()
    post = curator.http.post
    assert post("/upload?name=a.txt", content=iter([b"x" * 6000] * 2)).status_code == 413
    assert post("/upload?name=a.txt", files={"file": b"x"}).status_code == 400
    assert [post(f"/upload{options}", content=b"x").status_code for options in ("", "?name=a&kind=odd")] == [400, 400]
    assert post("/upload?name=a.txt").status_code == 400
    assert curator("{ jobs { totalCount } }") == {"totalCount": 0}
    assert list((filled.store.settings.home / "uploads").iterdir()) == []

    bomb = gzip.compress(json.dumps({"text": " " * 5_000_000}).encode())
    job = curator.finished(post("/upload?name=bomb.jsonl.gz&source=notes&sync=true", content=bomb).json()["job"])
    [problem] = job["report"]["problems"]
    assert problem.startswith("bomb.jsonl.gz") and str(filled.store.settings.home) not in problem
    assert (job["report"]["added"], job["report"]["removed"]) == (0, 0)


def test_no_mutation_reads_a_path_of_the_server(filled, curator, tmp_path):
    (path := tmp_path / "private.txt").write_text("Faro is a city.")
    request = AddRequest(inputs=[Input(path=str(path), source="private")])
    job = create_job(filled.store.database, "add", request, author="command line", served=False)
    assert curator("mutation($id: ID!) { cancelJob(id: $id) { state } }", id=job.id) == {"state": "CANCELLED"}
    assert curator.error("mutation($id: ID!) { resumeJob(id: $id) { state } }", id=job.id)[0] == "BAD_INPUT"
    assert curator('{ job(id: "none") { id } }') is None

    other = create_job(filled.store.database, "restore_model", {"model": "none"}, author="command line", served=False)
    cancel_job(filled.store.database, other.id)
    assert curator("mutation($id: ID!) { resumeJob(id: $id) { state } }", id=other.id) == {"state": "QUEUED"}
    assert curator.finished(other.id)["error"] == "there is no model none"


def test_exports_are_downloaded(service):
    reader = service.client("reader")
    assert [one["path"] for one in reader("{ exports { path } }")] == [f"/export/{name}" for name in EXPORTS]
    response = reader.http.get("/export/relations?status=candidate&minConfidence=0.8")
    assert response.headers["content-disposition"] == 'attachment; filename="relations.jsonl"'
    assert sorted(json.loads(line)["confidence"] for line in response.iter_lines()) == [0.8, 0.9, 0.925]
    for wrong in ("nothing", "relations?status=odd", "relations?minConfidence=much", "relations?colour=red"):
        assert reader.http.get(f"/export/{wrong}").json()["errors"][0]["extensions"]["code"] == "BAD_INPUT"
