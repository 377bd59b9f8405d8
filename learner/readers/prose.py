"""The one way in which marked-up formats become a document's text and links.

A converter returns blocks of text in which links are marked by control characters. Marks survive any tidying of the
text, and become offsets only at the very end, so the offsets cannot drift.
"""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from urllib.parse import unquote

from graph.records.documents import GAP, Link
from graph.records.names import tidy

HEADING, ITEM = "## ", "- "
Block = tuple[str, str]  # `HEADING`, `ITEM` or an empty prefix, and the marked text.
LINK_START, LINK_MIDDLE, LINK_END = "\x01", "\x02", "\x03"

# Control characters (with a terminal's colour codes), soft hyphens, and marks of direction or of where lines may break.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff](?:(?<=\x1b)\[[\d;]*m)?"
)
_LINK = re.compile("\x01([^\x01-\x03]*)\x02([^\x01-\x03]*)\x03")
_LINK_MARKS = re.compile("\x01[^\x01-\x03]*\x02|[\x01-\x03]")
_WORD = re.compile(r"[^\W_]")
_GAPS = re.compile(f"{GAP}(?: ?{GAP})+")
_BRACKETS = re.compile(r" ?\(((?:[^()]++|\([^()]*+\))*+)\)")
_DOUBLED_SEPARATOR = re.compile(r"(?: ?[,;])+ ?(?=[,;])| (?=[,;.](?: |$))")
_LOOSE_SEPARATOR = re.compile(r" [,;.]|[,;][,;]")
_LEAD_INS = frozenset({"", "or", "also", "sometimes", "occasionally", "pronounced", "pronunciation", "listen"})
# Headings under which an encyclopedia lists other pages and books. Their items state nothing about the entry.
_END_MATTER = re.compile(
    r"see also|related pages|external links?|other websites|further reading|bibliography"
    r"|(?:(?:foot)?notes|references|citations)(?: and \w+)?",
    re.IGNORECASE,
)
_NOT_IN_TITLES = re.compile(rf"[<>\[\]{{}}{GAP}]")
_URL = re.compile(r"(?:[a-zA-Z][\w+.-]*:)?(//[^/?#]*)?([^?#]*)")


def visible(text: str) -> str:
    """All outside text passes through here before any link is marked in it."""
    return _INVISIBLE.sub("", text).replace("\xa0", " ")


def unlinked(marked: str) -> str:
    return _LINK_MARKS.sub("", marked)


def link(target: str | None, anchor: str) -> str:
    words = unlinked(anchor).strip() if target else ""
    if not target or not _WORD.search(words) or not (title := tidy(visible(unlinked(target)))):
        return anchor
    before, after = " " * anchor[0].isspace(), " " * anchor[-1].isspace()
    return f"{before}{LINK_START}{title}{LINK_MIDDLE}{words}{LINK_END}{after}"


def page_title(target: str) -> str | None:
    """A wiki link's target without its section, if that can be a title."""
    title = unquote(target.partition("#")[0]).strip()
    return title if title and not _NOT_IN_TITLES.search(title) else None


def title_in_url(url: str, anchor: str) -> str | None:
    """The title that an address stands for. Most addresses name no title, and their links are plain words."""
    parts = _URL.match(url)
    assert parts is not None  # Every part is optional.
    host, path = parts[1], unquote(parts[2])
    if "/wiki/" in path:
        return path.partition("/wiki/")[2]
    page = PurePosixPath(path)
    if page.suffix == ".md" and not host:
        return page.stem
    slug = tidy(page.stem.replace("-", " "))
    return slug if len(slug) > 2 and tidy(anchor.replace("-", " ")).lower().startswith(slug.lower()) else None


def _without_empty_parts(found: re.Match[str]) -> str:
    """'( ; French: ; born 1950)' is what dropped pronunciations leave."""
    if found[0] == "()":  # As in 'main()'.
        return found[0]
    parts = [part.strip(" ,") for part in found[1].split(";")]
    kept = [part for part in parts if (bare := part.strip(f" ,{GAP}")) not in _LEAD_INS and not bare.endswith(":")]
    if kept == [part.strip() for part in found[1].split(";")]:
        return found[0].replace("( ", "(").replace(" )", ")")
    return f"{found[0][: found[0].index('(')]}({'; '.join(kept)})" if kept else ""


def _without_debris(marked: str) -> str:
    marked = " ".join(marked.split())
    if "(" in marked:
        marked = _BRACKETS.sub(_without_empty_parts, marked)
    return _DOUBLED_SEPARATOR.sub("", marked) if _LOOSE_SEPARATOR.search(marked) else marked


def entry_prose(blocks: Iterable[Block]) -> list[Block]:
    """An encyclopedia's blocks without its end matter, and with tidy punctuation where something was dropped."""
    kept = []
    in_end_matter = False
    for prefix, marked in blocks:
        if prefix == HEADING:
            in_end_matter = bool(_END_MATTER.fullmatch(marked.strip()))
        is_rest_of_citation = prefix == ITEM and marked.lstrip().startswith((",", ";", ". "))
        if not (in_end_matter and prefix) and not is_rest_of_citation:
            kept.append((prefix, _without_debris(marked)))
    return kept


def assemble(blocks: Iterable[Block]) -> tuple[str, tuple[Link, ...]]:
    """A document's text and links. Blocks without a word are dropped."""
    pieces: list[str] = []
    links: list[Link] = []
    length, previous = 0, None
    for prefix, marked in blocks:
        if not _WORD.search(marked):
            continue
        marked = " ".join(marked.split())
        if GAP in marked:
            marked = _GAPS.sub(GAP, marked)
        separator = "" if previous is None else "\n" if prefix == previous == ITEM else "\n\n"
        previous = prefix
        parts = _LINK.split(separator + prefix + marked)  # Text, then target, anchor and text for each link.
        for index in range(0, len(parts), 3):
            if index:
                target, anchor = parts[index - 2], parts[index - 1]
                if words := anchor.strip():  # Tidying may have left a space at either end, or nothing.
                    start = length + anchor.index(words)
                    links.append(Link(target, start, start + len(words)))
                pieces.append(anchor)
                length += len(anchor)
            pieces.append(unlinked(parts[index]))
            length += len(pieces[-1])
    return "".join(pieces), tuple(links)
