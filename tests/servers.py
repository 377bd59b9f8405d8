"""Ways to get at a test's own managed server."""

from graph.server.process import RECORD, read_launch
from graph.server.startup import read_password
from graph.settings import Settings


def launch_of(settings):
    return read_launch(settings.home / "neo4j" / RECORD)


def as_outside(settings, home, **changed):
    """Settings that reach the running managed server of `settings` through NEO4J_URI."""
    access = {"neo4j_uri": launch_of(settings).uri, "neo4j_password": read_password(settings.home / "neo4j")}
    return Settings(home=home, **access | changed)


def write(database, query, **parameters):
    return database.write(lambda tx: tx.run(query, parameters).data())
