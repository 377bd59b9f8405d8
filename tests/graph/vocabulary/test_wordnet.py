import gzip
import lzma
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import wn

from graph.errors import BadInput, Unavailable
from graph.records.vocabulary import Edge
from graph.settings import Settings
from graph.vocabulary.wordnet import read_wordnet
from tests.support import TINY_WORDNET

TEXT = TINY_WORDNET.read_text()


@pytest.fixture
def read(tmp_path):
    def reading(content, name="lexicon.xml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_wordnet(str(tmp_path / name), Settings(cache=tmp_path))

    return reading


def test_everything_that_wn_finds_is_kept(tiny_wordnet):
    [lexicon] = wn.lmf.load(TINY_WORDNET, progress_handler=None)["lexicons"]
    assert [concept.id for concept in tiny_wordnet.concepts] == [synset["id"] for synset in lexicon["synsets"]]
    assert {word.id: list(word.concepts) for word in tiny_wordnet.words} == {
        entry["id"]: [sense["synset"] for sense in entry["senses"]] for entry in lexicon["entries"]
    }
    hypernyms = {
        (synset["id"], "hypernym", relation["target"])
        for synset in lexicon["synsets"]
        for relation in synset.get("relations", [])
        if relation["relType"] == "hypernym"
    }
    assert {(e.subject, e.type, e.object) for e in tiny_wordnet.edges if e.type.startswith("hyp")} == hypernyms


def test_lemma_order_forms_instances_and_sense_relations(tiny_wordnet):
    concepts = {concept.id: concept for concept in tiny_wordnet.concepts}
    assert concepts["tiny-car-n"].lemmas == ("car", "automobile", "motorcar")
    assert concepts["tiny-lisbon-n"].instance and not concepts["tiny-city-n"].instance
    assert next(word.forms for word in tiny_wordnet.words if word.lemma == "mouse") == ("mice",)
    assert [edge for edge in tiny_wordnet.edges if edge.type == "antonym"] == [
        Edge("tiny-large-a", "antonym", "tiny-small-a", "tiny-s-large-large", "tiny-s-small-small")
    ]


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(TEXT.encode()),
        lzma.compress(TEXT.encode()),
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("UTF-8", "UTF-16").encode("utf-16"),
    ],
    ids=["gzip", "xz", "windows", "utf-16"],
)
def test_the_way_that_it_was_saved_does_not_matter(read, tiny_wordnet, content):
    assert read(content) == tiny_wordnet


def test_a_package_in_an_archive(tmp_path, settings, tiny_wordnet):
    with tarfile.open(tmp_path / "tiny.tar.gz", "w:gz") as archive:
        archive.add(TINY_WORDNET, "tiny/tiny.xml")
    assert read_wordnet(str(tmp_path / "tiny.tar.gz"), settings) == tiny_wordnet


def test_a_cycle_is_reported_and_broken(read, capsys):
    definition = "<Definition>anything that exists</Definition>"
    found = read(TEXT.replace(definition, definition + '<SynsetRelation relType="hypernym" target="tiny-group-n"/>'))
    assert "form a cycle" in capsys.readouterr().err
    loop = {"tiny-entity-n", "tiny-group-n", "tiny-abstraction-n"}
    assert sum(edge.subject in loop and edge.object in loop for edge in found.edges) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TEXT[: len(TEXT) // 2], r"lexicon.xml is not well-formed WN-LMF.*line \d+"),
        (gzip.compress(TEXT.encode())[:2000], "lexicon.xml cannot be read"),
        (TEXT.replace('target="tiny-pack-n"', 'target="gone"', 1), r"line \d+: .*'gone', which is not in the file"),
        (TEXT.replace('Synset id="tiny-cat-n"', 'Synset id="tiny-dog-n"'), r"line \d+: a second synset"),
        (TEXT.replace(' synset="tiny-dog-n"', "", 1), r"line \d+: this LexicalEntry lacks 'synset'"),
        ("<html/>", "holds no WN-LMF lexicon"),
    ],
    ids=["cut", "cut gzip", "dangling", "twice", "attribute", "other xml"],
)
def test_a_broken_file_is_named_with_its_place(read, content, message):
    with pytest.raises(BadInput, match=message):
        read(content)


def test_a_specifier_is_fetched_once_and_a_failure_is_said(tmp_path, tiny_wordnet, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=TINY_WORDNET.parent))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setattr(wn.config, "_projects", {})
    wn.config.add_project("tiny")
    for version in "12":
        wn.config.add_project_version("tiny", version, url=f"http://127.0.0.1:{server.server_port}/{TINY_WORDNET.name}")
    settings = Settings(cache=tmp_path)
    try:
        assert read_wordnet("tiny:1", settings) == tiny_wordnet
    finally:
        server.shutdown()
        server.server_close()
    assert read_wordnet("tiny:1", settings) == tiny_wordnet
    with pytest.raises(Unavailable, match="tiny:2 could not be fetched"):
        read_wordnet("tiny:2", settings)
    with pytest.raises(BadInput, match=r"missing\.xml: no such file"):
        read_wordnet("missing.xml", settings)


WNDB = {
    "data.noun": """  1 WordNet 9.9 is made up.
00000001 03 n 01 entity 0 003 ~ 00000002 n 0000 ~ 00000003 n 0000 ~i 00000004 n 0000 | anything at all
00000002 05 n 02 goose 0 wild_goose 0 001 @ 00000001 n 0000 | a water bird; "a goose honked"; "two geese"
00000003 18 n 02 fool 0 goose 1 002 @ 00000001 n 0000 + 00000001 a 0101 | a silly person
00000004 15 n 01 Goose 0 001 @i 00000001 n 0000 | a river
""",
    "index.noun": """entity n 1 1 ~ 1 0 00000001
fool n 1 1 @ 1 0 00000003
goose n 3 1 @ 3 0 00000003 00000004 00000002
wild_goose n 1 1 @ 1 0 00000002
""",
    "noun.exc": "geese goose\n",
    "data.adj": "00000001 00 s 01 foolish(p) 0 001 + 00000003 n 0101 | like a fool\n",
    "index.adj": "foolish a 1 1 + 1 0 00000001\n",
}


def read_folder(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text)
    return read_wordnet(str(folder), Settings(cache=folder))


def test_a_wndb_folder(tmp_path):
    found = read_folder(tmp_path, WNDB)
    bird, river, foolish = (found.concepts[index] for index in (1, 3, 4))
    assert (bird.id, bird.lemmas, bird.category) == ("wn99-00000002-n", ("goose", "wild goose"), "noun.animal")
    assert (bird.definition, bird.examples) == ("a water bird", ("a goose honked", "two geese"))
    assert river.instance and foolish.lemmas == ("foolish",)
    goose = next(word for word in found.words if word.lemma == "goose")
    assert (goose.concepts, goose.forms) == (("wn99-00000003-n", "wn99-00000002-n"), ("geese",))
    assert sorted(edge.type for edge in found.edges) == ["derivation", "hypernym", "hypernym", "instance_hypernym"]


def test_a_wndb_folder_that_lacks_a_part_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"data\.noun, line 4: the pointer .* leads nowhere"):
        read_folder(tmp_path, {name: text for name, text in WNDB.items() if "adj" not in name})
