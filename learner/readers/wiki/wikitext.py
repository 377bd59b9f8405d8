"""One page of wikitext as a document."""

import html
import re
from collections.abc import Iterator

from graph.errors import BadInput, LimitExceeded
from graph.records.documents import GAP, MAX_TEXT_LENGTH, Document, DocumentKind
from graph.records.names import split_title, tidy
from learner.readers.prose import HEADING, ITEM, Block, assemble, entry_prose, page_title, visible
from learner.readers.wiki.brackets import resolve_brackets
from learner.readers.wiki.links import Namespaces
from learner.readers.wiki.tags import resolve_tags
from learner.readers.wiki.templates import DISAMBIGUATION

_REDIRECT = re.compile(r"\s*+#(\w+)\s*+:?\s*+\[\[:?([^\[\]|]+)")
_SWITCH = re.compile(r"__[A-ZА-Я]{3,30}(?:_[A-ZА-Я]{2,30})?__")
_EXTERNAL_LINK = re.compile(r"\[(?:https?:|ftp:|mailto:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\]")
_EXPONENT = re.compile(r"<sup>(?<=\d<sup>)(?=[-−\d])")  # Ten to the ninth is not 109.
_EMPHASIS = re.compile(r"''+")
# A box that ends on the line where the entry's bold title begins.
_GAP_BEFORE_TITLE = re.compile(rf"{GAP}(?=''')")
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)(?:[\s/][^<>]*+)?>")
_INLINE_TAGS = (
    "a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark noinclude onlyinclude q rb rp rt ruby s samp "
    "section small span strike strong sub sup templatestyles time tt u var wbr"
)
_BLOCK_TAGS = "blockquote caption center dd div dl dt h1 h2 h3 h4 h5 h6 hr ol p poem td th tr ul"
_TAG_SHOWN_AS = {
    **dict.fromkeys(_INLINE_TAGS.split(), ("", "")),
    **dict.fromkeys(_BLOCK_TAGS.split(), ("\n\n", "\n\n")),
    **{"br": (" ", " "), "li": ("\n*", "\n"), "table": ("\n{|\n", "\n|}\n")},
}
_ENTITY = re.compile(r"&#?\w{1,10};")
_NOTE_AFTER_PUNCTUATION = re.compile(rf"{GAP}(?<=[.!?,;]{GAP}){GAP}*+(?= |$)")


def to_document(
    wikitext: str,
    *,
    id: str,
    title: str | None,
    kind: DocumentKind | None,
    namespaces: Namespaces,
    is_redirect: bool = False,
) -> Document:
    """`is_redirect` is the dump's word for it, which is needed where `#REDIRECT` is written in another language."""
    if len(wikitext) > MAX_TEXT_LENGTH:
        raise LimitExceeded(f"skipped: it has more than {MAX_TEXT_LENGTH:,} characters")
    wikitext = resolve_tags(visible(wikitext))
    found = _REDIRECT.match(wikitext)
    if found and (is_redirect or found[1].lower() == "redirect"):
        target = tidy(page_title(html.unescape(found[2])) or "")
        return Document(id=id, text="", title=title, kind="redirect", redirect=target or title)
    if is_redirect:
        raise BadInput("it is marked as a redirect, but names no target")
    marked = resolve_brackets(wikitext, namespaces)
    if DISAMBIGUATION in marked or split_title(title or "")[1] == "disambiguation":
        kind = "disambiguation"
    text, links = assemble(entry_prose((prefix, _finished(block)) for prefix, block in _blocks(_inline(marked))))
    return Document(id=id, text=text, title=title, kind=kind or "entry", links=links)


def _shown_tag(found: re.Match[str]) -> str:
    shown = _TAG_SHOWN_AS.get(found[2].lower())
    return shown[bool(found[1])] if shown else found[0]  # MediaWiki, too, shows an unknown tag as it is.


def _without_emphasis(found: re.Match[str]) -> str:
    return "'" if len(found[0]) == 4 else ""  # Of four marks, one is an apostrophe.


def _inline(marked: str) -> str:
    marked = _EXTERNAL_LINK.sub(r"\1", _EXPONENT.sub("^", _SWITCH.sub("", marked)))
    return _TAG.sub(_shown_tag, _EMPHASIS.sub(_without_emphasis, _GAP_BEFORE_TITLE.sub("", marked)))


def _finished(block: str) -> str:
    """Entities come last, since they are how authors write a sign that must not count as markup."""
    if "&" in block:
        block = _ENTITY.sub(lambda found: visible(html.unescape(found[0])), block)
    return _NOTE_AFTER_PUNCTUATION.sub("", block) if GAP in block else block


def _outside_tables(marked: str) -> Iterator[str]:
    depth = 0
    for line in map(str.strip, marked.split("\n")):
        if line.lstrip(f": {GAP}").startswith("{|"):
            depth += 1
        elif line.startswith("|}"):
            depth = max(depth - 1, 0)
        elif line.startswith("==") and not line.startswith("==="):
            depth = 0  # A template may have closed the table, unseen.
        # Likewise, a template may have opened the table that these rows belong to.
        yield "" if depth or line.startswith(("|", "!")) else line


def _blocks(marked: str) -> Iterator[Block]:
    paragraph: list[str] = []
    for line in _outside_tables(marked):
        is_heading = line.startswith("=") and line.rstrip(f" {GAP}").endswith("=")
        # A gap on a line of its own is a box between paragraphs, unless a sentence is under way.
        is_box = not line.strip(f" {GAP}") and not (line and paragraph and paragraph[-1][-1].isalnum())
        if not (is_heading or is_box or line.startswith(("*", "#", ":", ";", "----"))):
            paragraph.append(line)
            continue
        if paragraph:
            yield "", " ".join(paragraph)
            paragraph = []
        if is_heading:
            yield HEADING, line.strip(f"= {GAP}")
        elif not is_box:
            content = line.lstrip("*#:;") if line[0] != "-" else line.lstrip("-")
            yield ITEM if {"*", "#"} & set(line[: len(line) - len(content)]) else "", content
    yield "", " ".join(paragraph)
