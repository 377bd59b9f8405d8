"""One real Neo4j for the whole run, wiped between tests."""

import os

import pytest

from graph.connection import connect
from graph.settings import Settings
from graph.store import Store
from graph.vocabulary.wordnet import read_wordnet
from learner.pipelines.project import initialise
from tests.support import TINY_WORDNET, Scribe, wipe

# The tests wipe their database, so they must never find a user's.
for name in [name for name in os.environ if name.startswith("NEO4J_") or name == "WORDGRAFT_HOME"]:
    del os.environ[name]


@pytest.fixture(scope="session")
def settings(tmp_path_factory):
    return Settings(home=tmp_path_factory.mktemp("project") / "home", heap_megabytes=512, page_cache_megabytes=64)


@pytest.fixture(scope="session")
def database(settings):
    with connect(settings) as opened:
        yield opened


@pytest.fixture(scope="session")
def tiny_wordnet(settings):
    return read_wordnet(str(TINY_WORDNET), settings)


@pytest.fixture
def empty_store(database, settings):
    """A migrated database with no project. A command given `--home settings.home` shares it."""
    wipe(database)
    return Store(database, settings)


@pytest.fixture
def store(empty_store, tiny_wordnet):
    """A project on the tiny wordnet, with the starter model."""
    initialise(empty_store, tiny_wordnet)
    return empty_store


@pytest.fixture
def scribe(empty_store, tiny_wordnet):
    """A project on the tiny wordnet, in which the test says exactly what each document states."""
    return Scribe.found(empty_store, tiny_wordnet)
