import json

import pytest

from graph.exports import Options, export


@pytest.fixture
def exported(empty_store):
    return lambda name, **options: b"".join(export(empty_store, name, Options(**options))).decode()


@pytest.fixture
def rows(exported):
    return lambda name, **options: [json.loads(line) for line in exported(name, **options).split("\n")[:-1]]
