from contextlib import ExitStack

import pytest

from graph.records.documents import Document
from tests.serving import serving


@pytest.fixture
def served(empty_store):
    """Call it with a store, and any settings, for a running `tests.serving.Service`."""
    with ExitStack() as servers:
        yield lambda store, **settings: servers.enter_context(serving(store, **settings))


@pytest.fixture
def filled(scribe):
    """Nine candidates of every kind, and one known relation, from two sources."""
    scribe.write(
        Document(id="Porto", title="Porto", kind="entry", text="Porto is a city. It is part of Portugal."),
        Document(id="Beagle", title="beagle", kind="entry", text="It is a dog. It is called snoopyhound."),
        source="encyclopedia",
    )
    scribe.write(
        Document(id="notes", text="Porto seems a city. tiger seems a cat. Braga seems a city. dog is a animal."),
        Document(id="more", text="cat seems a dog. cello seems a instrument. Lisbon is the capital of Portugal."),
        source="notes",
    )
    return scribe


@pytest.fixture
def service(filled, served):
    return served(filled.store)


@pytest.fixture
def curator(service):
    return service.client("curator", "first curator")
