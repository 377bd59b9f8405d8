"""Word files, as they read with all tracked changes accepted."""

import io
import zipfile
from collections.abc import Iterator

from graph.errors import BadInput
from graph.records.documents import Document, DocumentKind
from graph.tables import require_modest_office_file
from learner.readers.html_blocks import Element, parse, to_blocks, words_of
from learner.readers.prose import assemble
from learner.readers.results import Item
from learner.readers.source import Origin, require_extra, whole_bytes

MAX_MARKUP_BYTES = 100 << 20  # All of it is held in memory as a tree.
_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
p[style-name^='toc '] => !
"""


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    require_extra("mammoth", "docx")
    yield origin.whole(to_document, whole_bytes(stream))


def _is_note_mark(element: Element) -> bool:
    return element.get("href", "").startswith(("#footnote-", "#endnote-"))


def to_document(content: bytes, *, id: str, name: str | None, kind: DocumentKind | None) -> Document:
    import mammoth

    try:
        require_modest_office_file(content, MAX_MARKUP_BYTES)
    except zipfile.BadZipFile as error:
        raise BadInput("it is not a DOCX file, or is cut short, or has a password") from error
    converted = mammoth.convert_to_html(
        io.BytesIO(content), style_map=_STYLES, convert_image=lambda image: [], include_embedded_style_map=False
    )
    root = parse(converted.value)
    text, links = assemble(to_blocks(root, _is_note_mark))
    if not text:
        raise BadInput("it holds no text")
    title = next(map(words_of, root.iterfind(".//h1[@class='title']")), None) or name
    return Document(id=id, text=text, title=title, kind=kind or "text", links=links)
