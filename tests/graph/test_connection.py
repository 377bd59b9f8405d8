import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from neo4j.exceptions import CypherSyntaxError

from graph.connection import connect
from graph.errors import BadInput, LimitExceeded, Unavailable
from graph.server.process import free_port
from migrations.runner import migrate, shipped
from tests.servers import as_outside, write

pytestmark = pytest.mark.usefixtures("empty_store")

ENDLESS = "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN sum(a * b % 7)"


def test_rows_are_plain_values_and_warnings_stay_off_the_screen(database, capfd, caplog):
    write(database, "CREATE (:Note {bytes: $bytes})", bytes=b"\0\1")
    assert database.rows("MATCH (n:Note) RETURN [{node: n}] AS all, $query AS query", query="q") == [
        {"all": [{"node": {"bytes": b"\0\1"}}], "query": "q"}
    ]
    assert database.rows("MATCH (n:NoSuchLabel) RETURN n") == []
    assert capfd.readouterr().err == caplog.text == ""


def test_a_stream_is_longer_than_one_fetch(database):
    assert [record["n"] for record in database.stream("UNWIND range(1, $n) AS n RETURN n", n=2500)] == [*range(1, 2501)]


def test_a_query_is_stopped_at_its_time_limit(database):
    with pytest.raises(LimitExceeded, match="time limit"):
        database.rows(ENDLESS, timeout=0.1)
    with pytest.raises(LimitExceeded, match="time limit"):
        database.read(lambda tx: tx.run(ENDLESS).consume(), timeout=0.1)


def test_a_batch_that_outgrows_the_heap_is_not_retried(database):
    attempts = []

    def work(tx):
        attempts.append(tx)
        tx.run("UNWIND range(1, 10000) AS n CREATE (:Note {text: $text})", text="x" * 1_000_000).consume()

    with pytest.raises(LimitExceeded, match="WORDGRAFT_HEAP_MEGABYTES"):
        database.write(work)
    assert len(attempts) == 1


def test_values_that_neo4j_cannot_hold_are_named_and_a_wrong_query_is_not_disguised(database):
    with pytest.raises(BadInput, match="lone surrogate"):
        database.rows("RETURN $text", text="a\ud800")
    with pytest.raises(LimitExceeded, match="too long"):
        write(database, "CREATE (:Document {id: $id})", id="x" * 9000)
    with pytest.raises(CypherSyntaxError):
        database.rows("RETRUN 1")


def test_a_deadlock_is_retried(database):
    write(database, "CREATE (:Note {id: 0, count: 0}), (:Note {id: 1, count: 0})")
    holding = [threading.Event(), threading.Event()]

    def count(first):
        def work(tx):
            for note in (first, 1 - first):
                tx.run("MATCH (n:Note {id: $id}) SET n.count = n.count + 1", id=note).consume()
                holding[first].set()
                holding[1 - first].wait()

        database.write(work)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(count, (0, 1)))
    assert database.rows("MATCH (n:Note) RETURN n.count AS count") == [{"count": 2}] * 2


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"neo4j_uri": f"bolt://127.0.0.1:{free_port()}"}, r"Cannot reach .* bolt://127\.0\.0\.1:\d+"),
        ({"neo4j_password": "wrong"}, r"bolt://127\.0\.0\.1:\d+ was refused.*NEO4J_PASSWORD"),
        ({"neo4j_database": "other"}, "NEO4J_DATABASE"),
        ({"neo4j_uri": "bolt://neo4j:secret@127.0.0.1"}, "NEO4J_URI must be"),
        ({"neo4j_uri": "http://127.0.0.1:7474"}, "NEO4J_URI must be"),
    ],
    ids=["down", "password", "database", "address", "browser"],
)
def test_an_outside_server_that_cannot_be_used_is_explained(settings, tmp_path, changed, message):
    with (
        pytest.raises((Unavailable, BadInput), match=message) as failure,
        connect(as_outside(settings, tmp_path, **changed)),
    ):
        pass
    assert "secret" not in str(failure.value)


def test_another_applications_database_is_left_untouched(database, settings, tmp_path):
    write(database, "MATCH (s:Schema) DELETE s CREATE (:Customer)")
    try:
        with pytest.raises(Unavailable, match=r"another application's.*Customer"):
            connect(as_outside(settings, tmp_path)).__enter__()
        assert database.rows("MATCH (n) RETURN labels(n) AS labels") == [{"labels": ["Customer"]}]
    finally:
        write(database, "MATCH (n) DELETE n")
        migrate(database.driver, database.name, shipped())
