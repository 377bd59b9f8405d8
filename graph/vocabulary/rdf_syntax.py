"""Parses RDF in its usual syntaxes, without ever fetching anything."""

import json
import logging
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.sax import SAXParseException

import rdflib
from rdflib.plugins.parsers.notation3 import BadSyntax
from rdflib.store import Store

from graph.errors import BadInput, WordgraftError
from graph.records.names import digest
from graph.vocabulary.files import open_file, plain_name, read_text
from graph.vocabulary.triples import BLANK, Descriptions, Text, Value

_BY_ENDING = {".ttl": "turtle", ".nt": "turtle", ".n3": "n3", ".trig": "trig", ".nq": "nquads"}
_BASE = "file:///"  # Of relative URIs. Not the file's own address, or moving it would change its ids.
_XML_START = re.compile(rb"<[?!]|<[\w:.-]+\s")
_NOT_RDF = re.compile(rb"<Ontology\s|^(?:Prefix|Ontology)\s*[(:]", re.MULTILINE)
_XML_PLACE = re.compile(r"^.*?:(\d+):\d+: ")


class _Collector(Store):
    """Takes the parser's triples in order. Blank nodes are numbered as met, so a file always gives the same labels."""

    context_aware = formula_aware = graph_aware = True

    def __init__(self, blank_prefix: str) -> None:
        super().__init__()
        self.found: dict[str, dict[tuple[str, Value], None]] = {}
        self._blanks: dict[str, str] = {}
        self._blank_prefix = blank_prefix

    def add(self, triple: Any, context: Any, quoted: bool = False) -> None:
        subject, predicate, value = triple
        said = self.found.setdefault(self._resource(subject), {})
        if isinstance(value, rdflib.Literal):
            datatype = sys.intern(str(value.datatype)) if value.datatype else None
            said[self._resource(predicate), Text(str(value), value.language, datatype)] = None
        else:
            said[self._resource(predicate), self._resource(value)] = None

    def _resource(self, node: Any) -> str:
        if isinstance(node, rdflib.BNode):
            return self._blanks.setdefault(node, f"{self._blank_prefix}{len(self._blanks)}")
        return sys.intern(str(node))

    def add_graph(self, graph: rdflib.Graph) -> None:
        """Named graphs are read as one."""

    def remove_graph(self, graph: rdflib.Graph) -> None:
        """The parser only asks this to drop an empty default graph."""


def parse_rdf(path: Path, source_id: str) -> Descriptions:
    collector = _Collector(f"{BLANK}b{digest(source_id)[:4]}n")
    graph = rdflib.Graph(collector, bind_namespaces="none")
    syntax = _syntax(path)
    try:
        with _as_written():
            if syntax == "xml":
                with open_file(path) as stream:
                    graph.parse(data=stream.read(), format=syntax, publicID=_BASE)
            else:
                text = read_text(path)
                if syntax == "json-ld":
                    json.loads(text, object_hook=_refuse_remote_context)
                graph.parse(data=text, format=syntax, publicID=_BASE)
    except WordgraftError:
        raise
    except Exception as error:  # rdflib's parsers raise anything from AssertionError to IndexError on a broken file.
        raise BadInput(f"{path}{_explained(error, syntax)}") from error
    return {subject: list(said) for subject, said in collector.found.items()}


def _syntax(path: Path) -> str:
    if syntax := _BY_ENDING.get(plain_name(path).suffix.lower()):
        return syntax
    with open_file(path) as stream:  # `.owl` and `.rdf` are used for every syntax.
        start = stream.read(4096).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not start:
        raise BadInput(f"{path} is empty")
    if _NOT_RDF.search(start) and b"RDF" not in start:
        raise BadInput(f"{path} is OWL, but not in an RDF syntax. Save it as RDF/XML or Turtle.")
    if b"<LexicalResource" in start:
        raise BadInput(f"{path} is a wordnet. Use --wordnet.")
    return "xml" if _XML_START.match(start) else "json-ld" if start.startswith((b"{", b"[")) else "turtle"


def _refuse_remote_context(node: dict[str, Any]) -> dict[str, Any]:
    pending = [node.get("@context"), node.get("@import")]
    while pending:
        context = pending.pop()
        if isinstance(context, list):
            pending += context
        elif isinstance(context, str):
            raise ValueError(f"its context {context} is not in the file, and nothing is fetched. Copy it in.")
    return node


@contextmanager
def _as_written() -> Iterator[None]:
    """Keeps rdflib from rewriting literals, and from logging a traceback for each ill-formed date."""
    logger = logging.getLogger("rdflib")
    before = rdflib.NORMALIZE_LITERALS, logger.level
    rdflib.NORMALIZE_LITERALS = False
    logger.setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        rdflib.NORMALIZE_LITERALS = before[0]
        logger.setLevel(before[1])


def _explained(error: Exception, syntax: str) -> str:
    if isinstance(error, BadSyntax):
        return f", line {error.lines + 1}: this is not valid Turtle: {error._why}"
    if isinstance(error, SAXParseException):
        return f", line {error.getLineNumber()}: this is not well-formed XML: {error.getMessage()}"
    if isinstance(error, json.JSONDecodeError):
        return f", line {error.lineno}: this is not valid JSON: {error.msg}"
    if isinstance(error, IndexError | AssertionError) and syntax in ("turtle", "n3", "trig"):
        return ": a statement or a quoted text is not closed. Is the file cut short?"
    if syntax == "xml" and _XML_PLACE.match(str(error)):
        return _XML_PLACE.sub(r", line \1: this is not valid RDF/XML: ", str(error))
    return f": {error}"
