"""Bring a database up to this release's schema.

A schema change and a data write cannot share a transaction. So each statement runs in a transaction of its own and
must be safe to rerun, while a second connection holds the lock and records the version.
"""

import importlib
import pkgutil
import re
from collections.abc import Sequence

from neo4j import Driver, Session
from neo4j.exceptions import ClientError

import migrations

SCHEMA = "(schema:Schema {application: 'wordgraft'})"
OLDEST_NEO4J = (5, 26)
INDEX_SECONDS = 3600


class Refused(Exception):
    """This release must not touch the database. The message continues "The database ..."."""


def shipped() -> list[list[str]]:
    """Each migration's statements. A database's version is the number of these that it has had."""
    names = sorted(module.name for module in pkgutil.iter_modules(migrations.__path__))
    return [importlib.import_module(f"migrations.{name}").STATEMENTS for name in names if re.match(r"m\d{4}_", name)]


def migrate(driver: Driver, database: str, steps: Sequence[Sequence[str]]) -> None:
    """Safe to call again, as after the deadlock that two first callers can meet."""
    _require_supported(driver)
    with driver.session(database=database) as session, driver.session(database=database) as locker:
        version = _version(session)
        if version is None:
            version = _claim(session)
        while version < len(steps):
            with locker.begin_transaction() as lock:
                # Writing to the node takes its lock, so the version is read after any other migrator has finished.
                locked = f"MATCH {SCHEMA} SET schema.lock = true REMOVE schema.lock RETURN schema.version"
                version = lock.run(locked).single(strict=True).value()
                if version < len(steps):
                    for statement in steps[version]:
                        session.run(statement).consume()
                    session.run("CALL db.awaitIndexes($seconds)", seconds=INDEX_SECONDS).consume()
                    version += 1
                    lock.run(f"MATCH {SCHEMA} SET schema.version = $version", version=version)
    if version > len(steps):
        raise Refused(
            f"has schema version {version}, from a newer release of Wordgraft; this release knows versions up to "
            f"{len(steps)}. Upgrade Wordgraft"
        )


def _require_supported(driver: Driver) -> None:
    agent = driver.get_server_info().agent
    if tuple(map(int, re.findall(r"\d+", agent.partition("/")[2])[:2])) < OLDEST_NEO4J:
        raise Refused("is on {}; Wordgraft needs Neo4j {}.{} or later".format(agent, *OLDEST_NEO4J))


def _version(session: Session) -> int | None:
    versions: list[int] = session.run(f"MATCH {SCHEMA} RETURN schema.version").value()
    return versions[0] if versions else None


def _claim(session: Session) -> int:
    stranger = session.run("MATCH (node) RETURN labels(node) LIMIT 1").value()
    if stranger and _version(session) is None:  # Read again: another command may have claimed it meanwhile.
        raise Refused(
            f"holds another application's nodes, such as (:{':'.join(stranger[0])}), and was left untouched. "
            "Wordgraft needs a database of its own"
        )
    try:
        # Without the constraint, two MERGEs would make two nodes, and so two locks.
        session.run("CREATE CONSTRAINT schema IF NOT EXISTS FOR (s:Schema) REQUIRE s.application IS UNIQUE").consume()
    except ClientError as error:
        if not str(error.code).endswith("AlreadyExists"):  # IF NOT EXISTS does not cover a concurrent creation.
            raise
    claimed = session.run(f"MERGE {SCHEMA} ON CREATE SET schema.version = 0 RETURN schema.version")
    return int(claimed.single(strict=True).value())
