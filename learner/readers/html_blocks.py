"""An HTML tree as blocks of prose. Markdown and Word files come this way too."""

import re
from collections.abc import Callable

from lxml import etree

from graph.errors import LimitExceeded
from graph.records.documents import GAP
from learner.readers.prose import HEADING, ITEM, Block, link, title_in_url, visible

Element = etree._Element

_PREFIXES = {"li": ITEM, **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), HEADING)}
_EXPONENT = re.compile(r"[-−\d]")
_BLOCKS = (
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form "
    "header hr main ol p section summary table td th tr ul"
)
_UNSEEN = "head script style noscript template button select textarea iframe svg video audio rt rp del"
_BLOCK_TAGS, _UNSEEN_TAGS = frozenset((*_BLOCKS.split(), *_PREFIXES)), frozenset(_UNSEEN.split())


def parse(html: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(html.encode(), parser)
    for error in parser.error_log:
        if error.type_name == "ERR_RESOURCE_LIMIT":  # The parser has given up, and says so only here.
            raise LimitExceeded(f"its markup is nested too deeply at line {error.line}")
    return etree.Element("html") if root is None else root


def words_of(element: Element) -> str:
    return " ".join(visible(etree.tostring(element, method="text", encoding="unicode", with_tail=False)).split())


def _address_title(anchor: Element, words: str) -> str | None:
    return title_in_url(anchor.get("href", ""), words)


class _Writer:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.pieces: list[str] = []
        self.prefixes = [""]

    def write(self, text: str | None) -> None:
        if text:
            self.pieces.append(visible(text))

    def end_block(self) -> None:
        if (text := "".join(self.pieces)).strip():
            self.blocks.append((self.prefixes[-1], text))
        self.pieces = []


def to_blocks(
    root: Element,
    is_unwanted: Callable[[Element], bool] = lambda element: False,
    title_of: Callable[[Element, str], str | None] = _address_title,
) -> list[Block]:
    """`title_of` gives the title that an `<a>` with these words links to, if any."""
    writer = _Writer()
    anchors: list[tuple[list[str], int]] = []  # Where each open link began.
    skipped = None
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag = element.tag
        if event == "start":
            is_formula = tag in ("math", "pre") or "mwe-math-element" in element.get("class", "")
            if is_formula or tag in _UNSEEN_TAGS or (element is not root and is_unwanted(element)):
                skipped = element
                walk.skip_subtree()
                writer.write(GAP if is_formula and tag != "pre" else "")
                if tag in _BLOCK_TAGS or tag == "pre":
                    writer.end_block()
                continue
            if tag in _BLOCK_TAGS:
                writer.end_block()
                writer.prefixes.append(_PREFIXES.get(tag, writer.prefixes[-1]))
            elif tag == "a":
                anchors.append((writer.pieces, len(writer.pieces)))
            elif tag == "br":
                # Two in a row are how many pages end a paragraph.
                before = element.getprevious()
                doubled = before is not None and before.tag == "br" and not (before.tail or "").strip()
                writer.end_block() if doubled else writer.write(" ")
            elif tag == "sup" and writer.pieces and writer.pieces[-1][-1:].isdigit():
                writer.write("^" if _EXPONENT.match(element.text or "") else "")  # Ten to the ninth is not 109.
            writer.write(element.text)
            continue
        if element is skipped:
            pass
        elif tag in _BLOCK_TAGS:
            writer.end_block()
            writer.prefixes.pop()
        elif tag == "a":
            pieces, start = anchors.pop()
            if pieces is writer.pieces:  # Otherwise the link holds whole blocks, and is no mention.
                words = "".join(pieces[start:])
                pieces[start:] = [link(title_of(element, words), words)]
        if element is not root:
            writer.write(element.tail)
    writer.end_block()
    return writer.blocks
