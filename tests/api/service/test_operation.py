import logging
import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from api.service.logs import JsonLines
from graph.invariants import violations
from learner.pipelines import edits
from tests.servers import launch_of
from tests.serving import eventually

UPSERT = """mutation($input: DocumentInput!) {
  upsertDocument(input: $input) { added { id } retracted { subject { label } } } }"""
QUEUE = "{ candidates(first: 8) { nodes { id subject { label } evidence { nodes { sentence document { id } } } } } }"


def test_sixteen_clients_leave_the_graph_exact(store, served):
    service = served(store)
    names, kinds = ["Faro", "Evora", "Braga", "Tavira"], ["city", "river", "company", "film"]

    def work(client, choose):
        outcomes = Counter()

        def attempt(name, query, **variables):
            answer = client.ask(query, **variables)
            outcomes.update([error["extensions"]["code"] for error in answer.get("errors", ())] or [name])
            return answer["data"]

        for _ in range(4):
            name = choose.choice(names)
            text = f"{name} is a {choose.choice(kinds)} in {choose.choice(['Portugal', 'Spain'])}."
            attempt("upsert", UPSERT, input={"id": f"{name}{choose.randrange(2)}", "title": name, "text": text})
            if nodes := attempt("read", QUEUE)["candidates"]["nodes"]:
                verb = choose.choice(["accept", "reject"])
                attempt(
                    verb, f"mutation($id: ID!) {{ {verb}(ids: [$id]) {{ status }} }}", id=choose.choice(nodes)["id"]
                )
            if choose.random() < 0.3:
                attempt("remove", "mutation($id: ID!) { removeDocument(id: $id) { changed } }", id=f"{name}0")
        return outcomes

    with ThreadPoolExecutor(16) as threads:
        clients = [service.client() for _ in range(16)]
        outcomes = sum(threads.map(work, clients, map(random.Random, range(16))), Counter())
    assert set(outcomes) <= {"upsert", "read", "accept", "reject", "remove", "CONFLICT", "NOT_FOUND", "UNSOUND"}
    assert (outcomes["upsert"], outcomes["read"]) == (64, 64)
    assert outcomes["accept"] and outcomes["reject"]
    assert violations(store) == []


def test_reads_go_on_while_mutations_wait_for_the_lock(filled, service, curator):
    held, release = threading.Event(), threading.Event()
    waiting = [service.client() for _ in range(12)]
    with ThreadPoolExecutor(13) as threads:
        threads.submit(filled.store.write, lambda _: (held.set(), release.wait(60)))
        assert held.wait(60)
        add = "mutation($lemma: String!) { addConcept(lemmas: [$lemma]) { concept { id } } }"
        writes = [threads.submit(client, add, lemma=f"word {n}") for n, client in enumerate(waiting)]
        try:
            for _ in range(5):
                assert curator(QUEUE)["nodes"] and curator('{ concepts(lemma: "dog") { id } }')
            assert not any(write.done() for write in writes)
        finally:
            release.set()
        assert all(write.result() for write in writes)


def test_the_service_survives_a_restart_of_neo4j(filled, curator):
    before = curator(QUEUE)
    launch_of(filled.store.settings).process().kill()
    assert curator('{ concepts(lemma: "dog") { id } }') == [{"id": "tiny-dog-n"}]
    eventually(lambda: curator.http.get("/readyz").status_code == 200, 120)
    assert curator(QUEUE) == before
    assert curator(f'mutation {{ reject(ids: ["{before["nodes"][0]["id"]}"]) {{ status }} }}') == [
        {"status": "REJECTED"}
    ]


def test_logs_and_errors_hold_no_token_and_no_text(curator, caplog, monkeypatch):
    def failing(_, document, **options):
        raise KeyError(document.text)

    monkeypatch.setattr(edits, "upsert", failing)
    caplog.set_level(logging.INFO, "api")
    answer = curator.ask(UPSERT, input={"id": "a", "text": "Zanzibarian secrets"})
    curator.http.get("/graphql", params={"query": '{ search(text: "Zanzibarian") { totalCount } }'})
    assert [error["extensions"]["code"] for error in answer["errors"]] == ["INTERNAL"]
    eventually(lambda: len(caplog.records) >= 3)
    log = "\n".join(map(JsonLines().format, caplog.records))
    assert not any(private in f"{log} {answer}" for private in ("Zanzibarian", curator.secret))
    assert "KeyError" in log and "KeyError" not in str(answer)
    assert '"caller":"first curator","operation":["upsertDocument"],"errors":["INTERNAL"]' in log

    metrics = curator.http.get("/metrics").text.splitlines()
    for line in (
        'wordgraft_errors_total{code="INTERNAL"} 1.0',
        'wordgraft_request_seconds_count{route="/graphql",status="200"} 2.0',
        'wordgraft_relations{status="candidate"} 9.0',
        "wordgraft_database_up 1.0",
    ):
        assert line in metrics
