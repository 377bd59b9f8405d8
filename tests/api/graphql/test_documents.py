import sqlite3
from contextlib import closing

from graph.documents import stored_documents
from graph.records.documents import Document, Entity
from graph.writer.documents import remove_documents
from learner.pipelines.edits import upsert
from tests.serving import eventually

UPSERT = """mutation($input: DocumentInput!) { upsertDocument(input: $input) {
  changed document { kind source } added { id } retracted { id supported subject { label instance } } } }"""
PORTO = "new:Porto|instance_hypernym|tiny-city-n"


def test_an_edit_is_reported_stored_and_explained(store, served):
    curator = served(store).client()
    porto = {"id": "p", "title": "Porto", "text": "🙂 Hello.\n\nPorto is a city in Portugal."}
    dry = curator(
        'query($text: String!) { extract(text: $text, title: "Porto") { relation { id } sentences { sentence } } }',
        text=porto["text"],
    )
    assert curator("{ documents { totalCount } }") == {"totalCount": 0}
    change = curator(UPSERT, input=porto)
    assert {"id": PORTO} in change["added"]
    assert {one["relation"]["id"] for one in dry} == {one["id"] for one in change["added"]}
    assert change["document"] == {"kind": "ENTRY", "source": "api"}
    assert curator(UPSERT, input=porto)["changed"] is False

    [evidence] = curator(
        f"""{{ relation(id: "{PORTO}") {{ evidence(first: 1) {{ nodes {{
          sentence start end objectSpan {{ text start end }} pattern {{ text }} document {{ text }} }} }} }} }}"""
    )["evidence"]["nodes"]
    text, span = evidence["document"]["text"], evidence["objectSpan"]
    assert text[evidence["start"] : evidence["end"]] == evidence["sentence"] == "Porto is a city in Portugal."
    assert text[span["start"] : span["end"]] == span["text"] == "city"

    change = curator(UPSERT, input=porto | {"text": "🙂 Hello.\n\nPorto is a river."})
    assert PORTO in [one["id"] for one in change["retracted"]]
    found = curator("""{
      document(id: "p") { versions { nodes { current text } } relations { nodes { id } } }
      documentDiff(id: "p") { added { relation { id } } retracted { relation { id } } addedSentences removedSentences }
    }""")
    assert [(one["current"], one["text"][-9:]) for one in found["document"]["versions"]["nodes"]] == [
        (True, " a river."),
        (False, "Portugal."),
    ]
    diff = found["documentDiff"]
    assert (diff["addedSentences"], diff["removedSentences"]) == (["Porto is a river."], [evidence["sentence"]])
    for side in ("added", "retracted"):
        assert {one["relation"]["id"] for one in diff[side]} == {one["id"] for one in change[side]}


def test_retracted_relations_show_their_vanished_concepts(curator):
    curator('mutation { accept(ids: ["new:Porto|holo_part|tiny-portugal-n"]) { id } }')
    remove = """mutation($id: ID!) { removeDocument(id: $id) {
      document { id } retracted { status supported evidence { totalCount } subject { label } object { label } } } }"""
    change = curator(remove, id="Beagle")
    assert change["document"] is None
    assert [(one["subject"]["label"], one["object"]["label"], one["supported"]) for one in change["retracted"]] == [
        ("beagle", "dog", False),
        ("beagle", "snoopyhound", False),
    ]
    assert curator('{ concept(id: "new:Beagle") { id } }') is None
    [kept] = curator(remove, id="Porto")["retracted"]  # That it is a city still has a second source.
    assert (kept["status"], kept["supported"], kept["evidence"]) == ("ACCEPTED", False, {"totalCount": 0})
    assert curator.error(remove, id="Porto")[0] == "NOT_FOUND"


def test_listing_documents(curator):
    query = """query($source: String, $contains: String, $after: String) {
      documents(source: $source, contains: $contains, first: 3, after: $after) {
        totalCount nodes { id } pageInfo { endCursor hasNextPage } } }"""
    first = curator(query)
    assert (first["totalCount"], first["pageInfo"]["hasNextPage"]) == (4, True)
    assert curator(query, after=first["pageInfo"]["endCursor"])["nodes"] == [{"id": "notes"}]
    assert curator(query, source="encyclopedia", contains="ORT")["nodes"] == [{"id": "Porto"}]
    assert curator("{ sources { name documents } }")[1] == {"name": "notes", "documents": 2}


def test_a_bad_document_is_refused(curator):
    for wrong in (
        {"id": " ", "text": "x"},
        {"id": "a", "text": "x", "kind": "ENTRY"},
        {"id": "a", "text": "x", "links": [{"target": "B", "start": 0, "end": 9}]},
        {"id": "a", "text": "x", "source": ""},
        {"id": "a"},
    ):
        assert curator.error(UPSERT, input=wrong)[0] == "BAD_INPUT"
    assert curator("{ documents { totalCount } }") == {"totalCount": 4}


def test_a_removal_elsewhere_purges_this_servers_cache(store, served):
    served(store).client()(UPSERT, input={"id": "gone", "title": "Evora", "text": "Evora is a walled city."})

    def cached():
        with closing(sqlite3.connect(store.settings.home / "cache" / "analyses.sqlite")) as connection:
            return connection.execute("SELECT count(*) FROM analysis WHERE document = 'gone'").fetchone()[0]

    assert cached()
    store.write(lambda tx: remove_documents(tx, ["gone"]))
    eventually(lambda: not cached())


def test_editing_the_text_keeps_all_else(store, served):
    kept = {"id": "p", "title": "Porto", "kind": "entry", "extra": {"licence": "CC0"}}
    upsert(store, Document(text="Porto is a city.", entities=(Entity(0, 5, "LOC"),), **kept), source="atlas")
    curator = served(store).client()
    edit = 'mutation($id: ID!) { editDocument(id: $id, text: "Old Porto is a city.") { document { source } } }'
    assert curator(edit, id="p") == {"document": {"source": "atlas"}}
    edited = Document(text="Old Porto is a city.", entities=(Entity(4, 9, "LOC"),), **kept)
    assert list(stored_documents(store.database)) == [edited]
    assert curator.error(edit, id="nothing")[0] == "NOT_FOUND"
