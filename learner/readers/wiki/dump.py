"""MediaWiki's XML dumps and exports. Only articles are read, each in its newest revision."""

import io
import re
from collections.abc import Iterator

from graph.errors import BadInput
from learner.readers.results import Item, Problem, defer
from learner.readers.source import Origin
from learner.readers.wiki.links import Namespaces
from learner.readers.wiki.wikitext import to_document
from learner.readers.xml_stream import Element, elements

_WIKI_IN_FILE_NAME = re.compile(r"[a-z_]+wik[a-z]+(?=[-.])")


def _wiki_name(siteinfo: Element | None, origin: Origin) -> str:
    if siteinfo is not None and (name := siteinfo.findtext("{*}dbname") or siteinfo.findtext("{*}sitename")):
        return name.strip()
    found = _WIKI_IN_FILE_NAME.match(origin.file_name.name)
    return found[0] if found else origin.id or "wiki"


def _namespaces(siteinfo: Element) -> Namespaces:
    return Namespaces.of({node.get("key", ""): node.text or "" for node in siteinfo.iterfind(".//{*}namespace")})


def _wikitext(revision: Element) -> str | None:
    """None where an administrator has hidden it. A page that is no wikitext, such as a style sheet, counts as blank."""
    if revision.findtext("{*}model", "wikitext") != "wikitext":
        return ""
    text = revision.find("{*}text")
    if text is None or text.get("deleted"):
        return None
    if not text.text and text.get("id") and text.get("bytes") != "0":
        raise BadInput("this is a stub dump, which has no page text. Use the pages-articles dump.")
    return text.text or ""


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    wiki, namespaces = _wiki_name(None, origin), Namespaces.of({})
    newest: tuple[str, str | None] = ("", None)  # The timestamp and the text.
    title, articles = "", 0
    try:
        for element in elements(stream, "siteinfo", "revision", "page", "logitem"):
            match element.tag.rpartition("}")[2]:
                case "siteinfo":
                    wiki, namespaces = _wiki_name(element, origin), _namespaces(element)
                case "logitem":
                    raise BadInput("this is a dump of logs, which has no page text. Use the pages-articles dump.")
                case "revision":
                    if (timestamp := element.findtext("{*}timestamp", "")) >= newest[0]:
                        newest = timestamp, _wikitext(element)
                case "page":
                    title, text, newest = element.findtext("{*}title", "").strip(), newest[1], ("", None)
                    if not _is_article(element, title, namespaces):
                        continue
                    articles += 1
                    yield _page(element, title, text, wiki, namespaces, origin)
    except EOFError as error:
        where = f" after the page {title!r}" if title else ""
        raise BadInput(f"it is cut short{where}. Download or copy it again.") from error
    except BadInput as error:
        raise type(error)(f"{error} The last whole page is {title!r}." if articles else str(error)) from error
    if not articles:
        raise BadInput("this dump holds no articles, only pages of other namespaces or none at all")


def _is_article(page: Element, title: str, namespaces: Namespaces) -> bool:
    number = page.findtext("{*}ns")  # Old dumps have none.
    return (
        number.strip() == "0" if number else ":" not in title or title.partition(":")[0].lower() not in namespaces.all
    )


def _page(page: Element, title: str, text: str | None, wiki: str, namespaces: Namespaces, origin: Origin) -> Item:
    place = f"{origin.place}, page {title!r}"
    if text is None:
        return Problem(place, "the dump does not hold its text")
    redirect = page.find("{*}redirect")
    return defer(
        to_document,
        text,
        id=f"{wiki}/{page.findtext('{*}id', '').strip() or title}",
        place=place,
        title=title,
        kind=origin.kind,
        namespaces=namespaces,
        is_redirect=redirect is not None,
    )
