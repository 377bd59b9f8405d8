import bz2
import gzip
import io
import lzma
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from graph.records.documents import Document
from learner.readers import Problem, read

LINES = "".join(f'{{"id": "d{number}", "text": "Text {number * 7919}."}}\n' for number in range(5000))


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def tarred(members):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        for name, member in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(member)
            archive.addfile(entry, io.BytesIO(member))
    return content.getvalue()


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress, bytes])
@pytest.mark.parametrize("name", ["corpus.jsonl.gz", "corpus"])
def test_compression_is_told_by_content(read_as, compress, name):
    assert [document.id for document in read_as(name, compress(LINES.encode()))] == [f"d{n}" for n in range(5000)]


def test_a_truncated_file_gives_what_came_before_the_cut(read_as):
    packed = gzip.compress(LINES.encode())
    *documents, problem = read_as("corpus.jsonl.gz", packed[: len(packed) // 2])
    assert len(documents) > 2000 and all(isinstance(document, Document) for document in documents)
    assert problem.fatal and f"corpus.jsonl.gz: it is cut short after record {len(documents):,}" in str(problem)


def test_a_files_id_does_not_depend_on_how_its_path_is_spelled(tmp_path, monkeypatch):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/owl.txt").write_text("An owl is a bird.")
    (tmp_path / "shortcut").symlink_to("notes")
    monkeypatch.chdir(tmp_path / "notes")
    spellings = ["owl.txt", ".", "../notes/owl.txt", "../shortcut", tmp_path]
    assert [d.id for path in spellings for d in read(Path(path))] == [str(tmp_path.resolve() / "notes/owl.txt")] * 5


def test_an_upload_is_known_by_its_name(document_in):
    document = document_in("upload-1", "# Owl\n\nA *bird*.", name="owl.md")
    assert (document.id, document.text) == ("owl.md", "## Owl\n\nA bird.")


def test_a_folder_is_read_in_order_and_a_bad_file_stops_nothing(tmp_path):
    files = {"b/z.txt": "Z.", "a.pdf": "No PDF.", "c.txt": "C.", ".git/x.txt": "X.", "~$c.docx": "", "b/logo.png": ""}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    (tmp_path / "b/up").symlink_to(tmp_path)
    problem, *documents = read(tmp_path)
    assert problem.place.endswith("a.pdf")
    assert [document.text for document in documents] == ["Z.", "C."]


def test_what_a_browser_saves_beside_a_page_is_passed_over(tmp_path):
    (tmp_path / "Owl_files").mkdir()
    (tmp_path / "Owl_files/frame.html").write_text("<p>Buy now")
    (tmp_path / "Owl.html").write_text("<p>An owl.")
    assert [document.text for document in read(tmp_path)] == ["An owl."]


def test_a_missing_file_and_an_empty_folder_are_named(tmp_path):
    assert list(read(tmp_path)) == [Problem(str(tmp_path), "the folder holds no documents", fatal=True)]
    (problem,) = read(tmp_path / "absent.txt")
    assert str(problem).endswith("absent.txt: it cannot be read: no such file or directory")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "it is empty"),
        ("a.txt", b" \n\n", "no text"),
        ("a.jsonl", b"\n", "no documents"),
        ("a.doc", b"\xd0\xcf\x11\xe0\0\0", "its format is not one of"),
        ("program", b"\x7fELF\0\0\0\0", "its format is not one of"),
        ("a.xml", b"<?xml version='1.0'?><rss><channel/></rss>", "the root <rss>"),
        ("a.pptx", zipped({"[Content_Types].xml": ""}), "slides"),
        ("a.zip", zipped({"a.txt": "A."})[:-30], "cut short"),
        ("a.txt", "One.\nCafé.".encode("cp1252"), "line 2: the text is not UTF-8"),
    ],
    ids=range(9),
)
def test_an_unreadable_file_is_explained(problem_in, name, content, cause):
    assert cause in problem_in(name, content)


@pytest.mark.parametrize(
    "content",
    [b'{"text": "An owl."}\n', b"An owl.\n", gzip.compress(b"An owl."), zipped({"a": "An owl."})],
    ids=range(4),
)
def test_standard_input_is_told_by_content(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert [document.text for document in read(Path("-"))] == ["An owl."]


@pytest.mark.parametrize("pack", [zipped, tarred, lambda members: gzip.compress(tarred(members))])
def test_archive_members_are_files(read_as, pack):
    members = {"./a/owl.txt": b"An owl.", "__MACOSX/a/x.txt": b"x", "b.jsonl": b"{\n", "c.zip": zipped({"d.md": "D."})}
    owl, problem, nested = read_as("upload", pack(members), name="all")
    assert (owl.id, owl.text, problem.place, nested.id) == (
        "all/a/owl.txt",
        "An owl.",
        "all/b.jsonl, line 1",
        "all/c.zip/d.md",
    )


@pytest.mark.parametrize("length", [1024, 1100, 1700])
def test_a_truncated_tar_is_reported_wherever_the_cut_is(read_as, length):
    first, *problems = read_as("all.tar", tarred({"a.txt": b"A.", "b.txt": b"B. " * 500})[:length])
    assert first.text == "A."
    assert all(isinstance(problem, Problem) for problem in problems) and "cut short" in problems[-1].message


def test_archives_do_not_nest_without_end(read_as):
    content = zipped({"a.txt": "A."})
    for _ in range(3):
        content = zipped({"inner.zip": content})
    assert "3 deep" in read_as("outer.zip", content)[0].message


@pytest.mark.parametrize("pack", [zipped, lambda members: gzip.compress(tarred(members))])
def test_the_unpacking_limit_covers_all_members_and_counts_each_once(read_as, pack):
    content = pack({f"{number}.txt": b"word " * 20_000 for number in range(10)})
    assert len(read_as("all", content, max_unpacked_bytes=1_100_000)) == 10
    *documents, problem = read_as("all", content, max_unpacked_bytes=350_000)
    assert len(documents) <= 3 and problem.fatal and "350,000 bytes" in problem.message
