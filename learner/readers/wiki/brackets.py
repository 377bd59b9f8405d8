"""Templates and links, which nest. One pass with a stack renders them from the inside out.

It never backtracks, so its time is bounded by the page's length times `MAX_DEPTH`, whatever the markup.
"""

import re

from graph.errors import LimitExceeded
from graph.records.documents import GAP
from learner.readers.wiki.links import Namespaces, render_link
from learner.readers.wiki.templates import render_template

MAX_DEPTH = 50

_TRAIL = "[a-zß-öø-ÿа-яё]*"
# A link or a template with nothing nested in it is one token, which spares most of the work.
_TOKEN = re.compile(
    rf"(\[\[[^\[\]{{}}]*+\]\]{_TRAIL}|\{{\{{[^\[\]{{}}]*+\}}\}}|\[\[(?!\[)|\{{\{{|\}}\}}|\]\](?!\](?!\])){_TRAIL})"
)
_BAR = "\x04"  # Stands for a bar that separates arguments, as against one that an inner template has produced.


def _as_text(opening: str, pieces: list[str]) -> str:
    """Unclosed markup. A template's arguments are no prose, so it is taken to end with its paragraph."""
    content = "".join(pieces).replace(_BAR, "|")
    if opening == "{{":
        _, paragraph_end, rest = content.partition("\n\n")
        return GAP + paragraph_end + rest
    return GAP + content


def resolve_brackets(wikitext: str, namespaces: Namespaces) -> str:
    outer: list[tuple[str, list[str]]] = []
    opening, pieces = "", list[str]()

    def close(shown: str) -> None:
        nonlocal opening, pieces
        opening, pieces = outer.pop()
        pieces.append(shown)

    tokens = iter(_TOKEN.split(wikitext))
    pieces.append(next(tokens))
    for token, text in zip(tokens, tokens, strict=True):
        if token in ("[[", "{{"):
            outer.append((opening, pieces))
            opening, pieces = token, []
            if len(outer) > MAX_DEPTH:
                raise LimitExceeded(f"skipped: more than {MAX_DEPTH} templates or links are nested or left open")
        elif token[0] == "[":
            content, _, trail = token[2:].partition("]]")
            pieces.append(render_link(content.split("|"), trail, namespaces))
        elif token[0] == "{":
            pieces.append(render_template(token[2:-2].split("|")))
        elif token == "}}":
            while opening == "[[" and any(mark == "{{" for mark, _ in outer):
                close(_as_text(opening, pieces))
            if opening == "{{":
                close(render_template("".join(pieces).split(_BAR)))
        elif opening == "[[":
            close(render_link("".join(pieces).split(_BAR), token[2:], namespaces))
        else:
            pieces.append(token[2:])
        pieces.append(text.replace("|", _BAR) if outer else text)
    while outer:
        close(_as_text(opening, pieces))
    return "".join(pieces)
