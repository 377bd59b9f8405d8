"""Which reader a file needs. Readers are imported on first use, so that the command line starts quickly."""

import io
import re
from collections.abc import Callable, Iterator
from importlib import import_module

from graph.errors import BadInput
from graph.text_files import open_text
from learner.readers.results import Item
from learner.readers.source import HEAD_BYTES, Origin, buffered

Reader = Callable[[io.BufferedReader, Origin], Iterator[Item]]

_HTML, _JSON_LINES, _TEXT = "web_page.read", "json_lines.read_lines", "plain_text.read"
_BY_SUFFIX = {
    suffix: reader
    for reader, suffixes in {
        _HTML: (".html", ".htm", ".xhtml"),
        "markdown.read": (".md", ".markdown"),
        "wiki.files.read": (".wiki", ".wikitext", ".mediawiki"),
        "table.read": (".csv", ".tsv", ".tab", ".xlsx", ".xls"),
        "pdf.read": (".pdf",),
        "word.read": (".docx",),
        "archives.read_zip": (".zip",),
    }.items()
    for suffix in suffixes
}
_BY_XML_ROOT = {
    "mediawiki": "wiki.dump.read",
    "pubmedarticleset": "pubmed.read_xml",
    "medlinecitationset": "pubmed.read_xml",
    "pubmedarticle": "pubmed.read_xml",
    "html": _HTML,
}
_TEXT_SUFFIXES = re.compile(r"|\.(?:te?xt|rst|\d+|.* .*)")  # In 'Dr. Who', what follows the dot is no suffix.
_XML_ROOT = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE(?!\s+html)[^>\[]*(?:\[.*?\])?\s*>)*+<(?:!DOCTYPE\s+)?([\w:.-]+)[\s>/]",
    re.S | re.I,
)
_JSON_OBJECT = re.compile(r'\{[ \t]*"')
_JSON_VALUE = re.compile(r'\[\s*\{\s*"|\{\s*\n\s*"')
_KNOWN = "JSON Lines, text, Markdown, HTML, PDF, DOCX, CSV, xlsx, MediaWiki, PubMed XML, MEDLINE, zip and tar"


def _by_content(head: bytes, suffix: str) -> str:
    if head.startswith(b"%PDF-"):
        return "pdf.read"
    if head.startswith(b"PK\x03\x04"):
        return "archives.read_zip"
    if head[257:262] == b"ustar":
        return "archives.read_tar"
    decoder = open_text(buffered(head))
    decoder.reconfigure(errors="replace")  # The head may end in the middle of a character.
    text = decoder.read().lstrip()
    if _JSON_OBJECT.match(text):
        return _JSON_LINES
    if _JSON_VALUE.match(text) or suffix == ".json":
        return "json_lines.read_whole"
    if suffix in (".jsonl", ".ndjson"):
        return _JSON_LINES
    if re.match(r"PMID- *\d", text):
        return "pubmed.read_medline"
    if found := _XML_ROOT.match(text):
        root = found[1].lower()
        if root in _BY_XML_ROOT:
            return _BY_XML_ROOT[root]
        if root == "feed" and "<abstract" in text:
            raise BadInput("this is a dump of abstracts, which has no page text. Use the pages-articles dump.")
        if suffix == ".xml" or text.startswith("<?xml"):
            raise BadInput(f"this XML has the root <{found[1]}>; only MediaWiki dumps and PubMed XML are read")
    if text.startswith("-- MySQL dump") or text.startswith("-- MariaDB dump"):
        raise BadInput("this is a dump of database tables. Use the pages-articles dump, which is XML.")
    if text.count("\0") > len(text) // 100 + 1 or text.startswith("{\\rtf") or not _TEXT_SUFFIXES.fullmatch(suffix):
        raise BadInput(f"its format is not one of {_KNOWN}. If it is plain text, name it .txt.")
    return _TEXT


def reader_for(stream: io.BufferedReader, origin: Origin) -> Reader:
    head, suffix = stream.peek(HEAD_BYTES)[:HEAD_BYTES], origin.file_name.suffix.lower()
    if not head:
        raise BadInput("it is empty")
    module, _, function = (_BY_SUFFIX.get(suffix) or _by_content(head, suffix)).rpartition(".")
    reader: Reader = getattr(import_module(f"learner.readers.{module}"), function)
    return reader
