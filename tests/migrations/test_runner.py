from concurrent.futures import ThreadPoolExecutor

import pytest
from neo4j.exceptions import ClientError

from graph.connection import Database, connect
from graph.errors import Unavailable
from migrations.runner import migrate, shipped
from tests.servers import write

INDEX = "CREATE INDEX trial IF NOT EXISTS FOR (n:Trial) ON (n.id)"


@pytest.fixture(autouse=True)
def back_to_the_shipped_schema(empty_store, database):
    yield
    write(database, "DROP INDEX trial IF EXISTS")
    write(database, "MATCH (s:Schema) SET s.version = $version", version=len(shipped()))


def versions(database):
    return [row["version"] for row in database.rows("MATCH (s:Schema) RETURN s.version AS version")]


def test_concurrent_commands_claim_an_empty_database_and_migrate_it_once(database, settings, monkeypatch):
    write(database, "MATCH (s:Schema) DELETE s")
    write(database, "DROP CONSTRAINT schema")
    monkeypatch.setattr("graph.connection.shipped", lambda: [[INDEX], ["CREATE (:Trial {id: 1})"]])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: Database(settings).close(), range(4)))
    assert versions(database) == [2]
    assert database.rows("MATCH (t:Trial) RETURN t.id AS id") == [{"id": 1}]
    assert database.rows("SHOW INDEXES YIELD name, state WHERE name = 'trial'")[0]["state"] == "ONLINE"


def test_a_migration_that_failed_in_its_middle_runs_again(database):
    with pytest.raises(ClientError):
        migrate(database.driver, database.name, [*shipped(), [INDEX, "RETURN 1 / 0"]])
    assert versions(database) == [len(shipped())]
    migrate(database.driver, database.name, [*shipped(), [INDEX, "MERGE (:Trial)"]])
    assert versions(database) == [len(shipped()) + 1]


def test_the_shipped_migrations_are_safe_to_rerun(database):
    before = database.rows("SHOW INDEXES YIELD id, name")
    write(database, "MATCH (s:Schema) SET s.version = 0")
    migrate(database.driver, database.name, shipped())
    assert database.rows("SHOW INDEXES YIELD id, name") == before
    assert versions(database) == [len(shipped())]


def test_a_database_from_a_newer_release_is_refused(database, settings):
    migrate(database.driver, database.name, [*shipped(), []])
    with pytest.raises(Unavailable, match="newer release"), connect(settings):
        pass


def test_a_neo4j_that_is_too_old_is_refused(settings, monkeypatch):
    monkeypatch.setattr("migrations.runner.OLDEST_NEO4J", (3000, 1))
    with pytest.raises(Unavailable, match=r"is on Neo4j/\d.*needs Neo4j 3000\.1"), connect(settings):
        pass
