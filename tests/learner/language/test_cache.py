from learner.language.cache import UNSTORED, AnalysisCache


def fetch(cache, texts, analyser="upper"):
    computed = []

    def compute(missing):
        computed.extend(missing)
        return [text.upper().encode() for text in missing]

    assert cache.fetch(analyser, texts, compute) == [text.upper().encode() for _, text in texts]
    return computed


def test_each_text_is_computed_once_for_each_analyser(tmp_path):
    path = tmp_path / "new" / "cache.sqlite"
    assert fetch(AnalysisCache(path), [("a", "oak"), ("b", "oak"), ("b", "elm")]) == ["oak", "elm"]
    assert fetch(AnalysisCache(path), [("c", "elm"), ("c", "ash")]) == ["ash"]
    assert fetch(AnalysisCache(path), [("a", "oak")], analyser="another") == ["oak"]


def test_a_forgotten_document_leaves_no_trace_on_disk(tmp_path):
    cache = AnalysisCache(tmp_path / "cache.sqlite")
    fetch(cache, [("gone", "a private remark"), ("kept", "a public remark"), (UNSTORED, "a dry run")])
    cache.forget(["gone"])
    on_disk = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"PUBLIC" in on_disk
    assert b"PRIVATE" not in on_disk
    assert b"DRY RUN" not in on_disk


def test_deleting_the_file_changes_only_the_work(tmp_path):
    cache = AnalysisCache(tmp_path / "cache.sqlite")
    fetch(cache, [("a", "oak")])
    (tmp_path / "cache.sqlite").unlink()
    assert fetch(cache, [("a", "oak")]) == ["oak"]
