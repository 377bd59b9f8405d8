from collections import Counter

from graph.records.documents import GAP
from learner.readers import read
from learner.sample import SAMPLE_NAME, SAMPLE_PATH


def test_the_sample_reads_cleanly_as_linked_entries():
    documents = list(read(SAMPLE_PATH, name=SAMPLE_NAME))
    kinds = Counter(document.kind for document in documents)
    assert kinds["entry"] > 250 and kinds["redirect"] and kinds["disambiguation"]
    assert len({document.id for document in documents}) == len(documents)
    for entry in (document for document in documents if document.kind == "entry"):
        assert entry.links and not set(entry.text) & set(f"[]|<={GAP}")
