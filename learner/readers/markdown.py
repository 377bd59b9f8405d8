"""Markdown, with the front matter and the `[[wiki links]]` that note-taking programs add."""

import io
import re
from collections.abc import Iterator
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from graph.errors import BadInput
from graph.records.documents import Document, DocumentKind
from learner.readers.html_blocks import parse, to_blocks, words_of
from learner.readers.prose import assemble
from learner.readers.results import Item
from learner.readers.source import Origin, whole_text

_FRONT_MATTER = re.compile(r"---[ \t]*\n(\w[\w -]*:.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_TITLE_FIELD = re.compile(r"^title:(.*)", re.MULTILINE | re.IGNORECASE)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]++)(?:\|([^\[\]\n]++))?\]\](?!\()([a-z]*)")


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    is_embedded_file, target, anchor, trail = found.groups()
    if not silent and not is_embedded_file:
        state.push("link_open", "a", 1).attrSet("href", "/wiki/" + quote(target.partition("#")[0]))
        state.push("text", "", 0).content = (anchor or target) + trail
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
_MARKDOWN.inline.ruler.before("link", "wiki_link", _wiki_link)


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    yield origin.whole(to_document, whole_text(stream))


def to_document(content: str, *, id: str, name: str | None, kind: DocumentKind | None) -> Document:
    title = None
    if front := _FRONT_MATTER.match(content := content.lstrip("\n")):
        content = content[front.end() :]
        title = field[1].strip(" \"'") if (field := _TITLE_FIELD.search(front[1])) else None
    root = parse(_MARKDOWN.render(content))
    text, links = assemble(to_blocks(root, lambda element: element.tag == "s"))
    if not text:
        raise BadInput("it holds no text")
    title = title or next(map(words_of, root.iter("h1")), None) or name
    return Document(id=id, text=text, title=title, kind=kind or "text", links=links)
