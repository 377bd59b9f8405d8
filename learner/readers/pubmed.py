"""PubMed's XML and its MEDLINE text format. A citation has the same id in both."""

import io
import re
from collections.abc import Iterator
from functools import partial

from graph.errors import BadInput
from graph.records.documents import GAP, Document, DocumentKind
from graph.text_files import NOT_UNICODE, is_decoded, open_text
from learner.readers.prose import HEADING, Block, assemble, visible
from learner.readers.results import Item, checked
from learner.readers.source import Origin
from learner.readers.xml_stream import Element, elements

_FIELD = re.compile(r"([A-Z]{2,4}) *[-–—] ?(.*)")
_SECTION_LABEL = re.compile(r"(?:^|(?<=[.?)] ))([A-Z]{3}[A-Z ,/&]{3,60}): ")


def _citation(pmid: str, title: str, abstract: list[Block], mesh: list[str], kind: DocumentKind | None) -> Document:
    if not pmid:
        raise BadInput("the citation has no PMID")
    title = " ".join(title.split())
    text, _ = assemble([("", title), *abstract])
    extra = {"mesh": mesh} if mesh else {}
    return Document(id=f"pubmed/{pmid}", text=text, title=title or None, kind=kind or "text", extra=extra)


def _words(element: Element | None) -> str:
    if element is None:
        return ""
    for formula in element.findall(".//{*}math"):
        del formula[:]
        formula.text = GAP
    return visible("".join(map(str, element.itertext())))


def _from_xml(citation: Element, kind: DocumentKind | None) -> Document:
    abstract = []
    for section in citation.iterfind(".//Abstract/AbstractText"):
        abstract += [(HEADING, section.get("Label", "").replace("UNLABELLED", "")), ("", _words(section))]
    title = _words(citation.find(".//ArticleTitle")) or _words(citation.find(".//BookTitle"))
    mesh = [_words(name) for name in citation.iterfind(".//MeshHeading/DescriptorName")]
    return _citation(citation.findtext("PMID", "").strip(), title, abstract, mesh, kind)


def read_xml(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    # The wrappers are asked for only so that they are discarded.
    for element in elements(stream, "MedlineCitation", "BookDocument", "PubmedArticle", "PubmedBookArticle"):
        if element.tag in ("MedlineCitation", "BookDocument"):
            yield checked(f"{origin.place}, line {element.sourceline}", partial(_from_xml, element, origin.kind))


def _from_medline(lines: list[str], kind: DocumentKind | None) -> Document:
    if not all(map(is_decoded, lines)):
        raise BadInput(NOT_UNICODE)
    fields: dict[str, list[str]] = {}
    values = [""]
    for line in map(visible, lines):
        if found := _FIELD.match(line):
            values = fields.setdefault(found[1], [])
            values.append(found[2].strip())
        elif line.startswith((" ", "\t")):
            values[-1] += f" {line.strip()}"
        elif line.strip():
            raise BadInput(f"this is neither a MEDLINE field nor an indented rest of one: {line.strip()[:60]!r}")
    parts = _SECTION_LABEL.split(" ".join(fields.get("AB", ())))
    abstract = [(HEADING if index % 2 else "", part) for index, part in enumerate(parts)]
    mesh = [heading.partition("/")[0].lstrip("*") for heading in fields.get("MH", ())]
    title = " ".join(fields.get("TI") or fields.get("BTI", ()))
    return _citation(fields.get("PMID", [""])[0], title, abstract, mesh, kind)


def read_medline(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    first_line, lines = 0, list[str]()
    for number, line in enumerate(open_text(stream), 1):
        if line.startswith("PMID-"):
            if first_line:
                yield checked(f"{origin.place}, line {first_line}", partial(_from_medline, lines, origin.kind))
            first_line, lines = number, []
        lines.append(line)
    yield checked(f"{origin.place}, line {first_line}", partial(_from_medline, lines, origin.kind))
