"""Saved web pages: the main text, with its headings, lists and links. A wiki's page is an entry."""

import io
import re
from collections.abc import Iterator

from w3lib.encoding import html_to_unicode

from graph.errors import BadInput
from graph.records.documents import Document, DocumentKind
from graph.text_files import NOT_UNICODE
from learner.readers.html_blocks import Element, parse, to_blocks, words_of
from learner.readers.prose import HEADING, assemble, entry_prose, page_title, title_in_url
from learner.readers.results import Item
from learner.readers.source import Origin, whole_bytes
from learner.readers.wiki.links import Namespaces

_FURNITURE_TAGS = frozenset(("nav", "aside", "footer", "dialog", "menu"))
_FURNITURE_ROLES = frozenset(("navigation", "banner", "contentinfo", "complementary", "search", "dialog", "note"))
_FURNITURE_NAME = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navigation|menu|sidebar|footer|masthead|breadcrumbs?|cookies?|consent|share|sharing|social"
    r"|comments?|related|ads?|advert|advertisement|promo|newsletter|pagination|toc|skip|headerlink|sr-only)(?:$|[\s_-])"
    r"|^(?:site-?)?header\b",
    re.IGNORECASE,
)
_HIDING_STYLE = re.compile(r"display:\s*none")
_WIKI_FURNITURE_TAGS = frozenset(("table", "figure", "audio"))
_WIKI_FURNITURE_CLASSES = re.compile(
    r"(?:^|\s)(?:reference|references|reflist|refbegin|mw-ref|mw-references-wrap|mw-editsection|editsection|mw-empty-elt"
    r"|noprint|metadata|navbox|sidebar|side-box|sistersitebox|hatnote|dablink|rellink|seealso|mainarticle|shortdescription"
    r"|toc|thumb|gallery|printfooter|catlinks|rt-commentedText|ext-phonos|haudio|citation|error)(?:$|\s)"
)
_PRONUNCIATION_HELP = re.compile(r"/(?:Help|Wikipedia):(?:IPA|Pronunciation)")
_NAMESPACES = Namespaces.of({})


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    yield origin.whole(to_document, whole_bytes(stream))


def to_document(content: bytes, *, id: str, name: str | None, kind: DocumentKind | None) -> Document:
    _, html = html_to_unicode(None, content)
    if "\ufffd" in html and "\ufffd".encode() not in content:
        raise BadInput(NOT_UNICODE)
    root = parse(html)
    if (body := _wiki_body(root)) is not None:
        title = _first_words(root, '//*[@id="firstHeading" or @class="firstHeading"]', "//title") or name
        text, links = assemble(entry_prose(to_blocks(body, _is_wiki_furniture, _wiki_link_title)))
        is_disambiguation = _all(
            root, '//*[@id="disambigbox" or @id="disambig" or @property="mw:PageProp/disambiguation"]'
        )
        kind = "disambiguation" if is_disambiguation else kind or "entry"
    else:
        title = _first_words(root, "//main//h1|//article//h1", "//h1[count(//h1)=1]", "//title") or name
        body = _main_part(root)
        half = len(words_of(body)) / 2
        text, links = assemble(to_blocks(body, lambda element: _is_furniture(element, half)))
    if not text:
        raise BadInput("the page has no text. If a script fills it in, save it from a browser as a complete page.")
    return Document(id=id, text=text, title=title, kind=kind or "text", links=links)


def _all(root: Element, path: str) -> list[Element]:
    found = root.xpath(path)
    return [node for node in found if isinstance(node, Element)] if isinstance(found, list) else []


def _first_words(root: Element, *paths: str) -> str | None:
    texts = (assemble(to_blocks(element))[0] for path in paths for element in _all(root, path))
    return next((" ".join(text.removeprefix(HEADING).split()) for text in texts if text), None)


def _wiki_body(root: Element) -> Element | None:
    """Over the years, MediaWiki has marked its content in each of these ways."""
    for path in (
        '//*[@id="mw-content-text"]',
        '//*[contains(@class, "mw-parser-output")]',
        '//body[contains(@class, "mediawiki")]//*[@id="bodyContent"]',
    ):
        if found := _all(root, path):
            return found[0]
    return None


def _is_hidden(element: Element) -> bool:
    return element.get("hidden") is not None or bool(_HIDING_STYLE.search(element.get("style", "")))


def _is_pronunciation(element: Element) -> bool:
    """A transcription that links to the key to its signs. Others are what their sentence is about."""
    if element.tag != "a" and "IPA" not in element.get("class", ""):
        return False
    label = element.getprevious()  # As in 'Italian pronunciation:'.
    holders = [element, label] if element.tag != "a" and label is not None and label.tag == "small" else [element]
    return any(_PRONUNCIATION_HELP.search(anchor.get("href", "")) for holder in holders for anchor in holder.iter("a"))


def _is_wiki_furniture(element: Element) -> bool:
    return (
        element.tag in _WIKI_FURNITURE_TAGS
        or element.get("id") in ("toc", "coordinates", "siteSub", "contentSub", "jump-to-nav", "disambigbox")
        or element.get("role") in _FURNITURE_ROLES
        or bool(_WIKI_FURNITURE_CLASSES.search(element.get("class", "")))
        or (element.tag == "sup" and words_of(element).startswith("["))
        or _is_pronunciation(element)
        or _is_hidden(element)
    )


def _wiki_link_title(anchor: Element, words: str) -> str | None:
    address, classes = anchor.get("href", ""), anchor.get("class", "").split()
    if "external" in classes or "extiw" in classes:
        return None
    if "new" in classes:  # A page that nobody has written yet.
        title = page_title(address.partition("title=")[2].partition("&")[0])
    else:
        title = page_title(address[2:]) if address.startswith("./") else title_in_url(address, words)
    return None if title is None or _NAMESPACES.is_outside(title) else title


def _main_part(root: Element) -> Element:
    """What the page says is its main part, if it says so of one part only."""
    for path in (
        '//main|//*[@role="main"][not(ancestor::main)]',
        "//article[not(ancestor::article or ancestor::aside)]",
    ):
        if len(found := _all(root, path)) == 1 and words_of(found[0]):
            is_teaser = found[0].tag == "article" and 4 * len(words_of(found[0])) < sum(
                len(words_of(p)) for p in root.iter("p")
            )
            if not is_teaser:
                return found[0]
    return next(root.iter("body"), root)


def _is_furniture(element: Element, half_the_text: float) -> bool:
    if element.tag in _FURNITURE_TAGS or element.get("role") in _FURNITURE_ROLES or _is_hidden(element):
        return True
    if element.tag == "header":
        return not _all(element, "ancestor::article|ancestor::main|ancestor::section")
    # A section's id is mostly made from its heading, as in 'social-insects'.
    is_named_by_heading = element.tag in ("section", "h1", "h2", "h3", "h4", "span")
    names = (element.get("class", ""), "" if is_named_by_heading else element.get("id", ""))
    # A wrapper around everything may be called 'with-sidebar'.
    return any(map(_FURNITURE_NAME.search, names)) and len(words_of(element)) < half_the_text
