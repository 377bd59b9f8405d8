import pickle

import msgspec
import pytest

from graph.records.documents import Document, Link


@pytest.mark.parametrize("kind", ["text", "entry"])
def test_a_version_is_the_same_in_a_worker_and_after_storage(kind):
    extra = {"z": [1.5, 1e100, 2**70, None], "a": {"y": (), "b": float("nan")}}
    document = Document(id="a", title="A", text="Some text.", kind=kind, links=(Link("B"),), extra=extra)
    assert pickle.loads(pickle.dumps(document)).version == document.version
    assert msgspec.json.decode(msgspec.json.encode(document), type=Document).version == document.version
    assert msgspec.structs.replace(document, text="Other text.").version != document.version
