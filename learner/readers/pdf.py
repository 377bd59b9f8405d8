"""PDF files: the lines of each page, with where they stand."""

import io
import re
import threading
from collections.abc import Iterator
from typing import Any

from graph.errors import BadInput, LimitExceeded
from graph.records.documents import MAX_TEXT_LENGTH, Document, DocumentKind
from learner.readers.page_layout import Line, join_pages
from learner.readers.prose import visible
from learner.readers.results import Item
from learner.readers.source import Origin, require_extra, whole_bytes

_PDFIUM = threading.Lock()  # PDFium is not safe in threads, even on different files.
# PDFium joins a line that ends in a hyphen to the next, and leaves one of these marks for the hyphen.
_LINE = re.compile("[^\\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
_LETTERS = str.maketrans({"\x02": "-", "\ufffe": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    require_extra("pypdfium2", "pdf")
    yield origin.whole(to_document, whole_bytes(stream))


def _lines(page: Any) -> list[Line]:
    from pypdfium2 import raw

    characters = page.get_textpage()
    text = characters.get_text_range()

    def box(position: int) -> tuple[float, float, float, float]:
        index = raw.FPDFText_GetCharIndexFromTextIndex(characters, position)
        found: tuple[float, float, float, float] = characters.get_charbox(min(max(index, 0), last_index), loose=True)
        return found

    last_index = characters.count_chars() - 1
    lines = []
    for found in _LINE.finditer(text):
        start, end = found.start(), found.start() + len(found[0].rstrip()) - 1
        # The middle one of three samples is not misled by a bullet, a footnote mark or a large initial.
        samples = [box(start), box(start + len(found[0][: (end - start) // 2 + 1].rstrip()) - 1), box(end)]
        _, bottom, _, top = sorted(samples, key=lambda sample: sample[3] - sample[1])[1]
        words = " ".join(visible(re.sub("\xad$", "-", found[0].rstrip()).translate(_LETTERS)).split())
        if words:
            lines.append(Line(words, left=samples[0][0], right=samples[2][2], bottom=bottom, height=top - bottom))
    return lines


def to_document(content: bytes, *, id: str, name: str | None, kind: DocumentKind | None) -> Document:
    import pypdfium2

    pages, length = [], 0
    with _PDFIUM:
        try:
            pdf = pypdfium2.PdfDocument(content)
        except pypdfium2.PdfiumError as error:
            cause = "has a password" if "password" in str(error).lower() else "is not a PDF, or is damaged or cut short"
            raise BadInput(f"it {cause}") from error
        with pdf:
            for page in pdf:
                pages.append(_lines(page))
                page.close()
                length += sum(len(line.text) for line in pages[-1])
                if length > MAX_TEXT_LENGTH:
                    raise LimitExceeded(f"it has more than {MAX_TEXT_LENGTH:,} characters. Split it.")
    text, page_starts = join_pages(pages)
    if not text:
        raise BadInput("it has no text, so it is probably a scan. Run OCR on it first, with OCRmyPDF for example.")
    blank = [number for number, lines in enumerate(pages, 1) if not lines]
    extra = {"pages_without_text": blank} if blank else {}
    return Document(id=id, text=text, title=name, kind=kind or "text", page_starts=page_starts, extra=extra)
