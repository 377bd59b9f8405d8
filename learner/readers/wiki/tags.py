"""Comments, and the tags whose content is not wikitext. They bind tighter than any other markup, so they go first."""

import re

from graph.records.documents import GAP

_DROPPED = (
    "ref references gallery imagemap timeline graph mapframe maplink templatedata includeonly indicator inputbox "
    "categorytree style script"
)
_UNRENDERED = "math chem ce score hiero pre source syntaxhighlight"
_SHOWN_AS = dict.fromkeys(_DROPPED.split(), "") | dict.fromkeys(_UNRENDERED.split(), GAP)
_NAMES = (*_SHOWN_AS, "nowiki")
_OPENING = re.compile(rf"<(?:!--|({'|'.join(_NAMES)})(?=[\s/>])[^<>]*>)", re.IGNORECASE)
_CLOSING = {name: re.compile(rf"</{name}\s*>", re.IGNORECASE) for name in _NAMES}
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_AS_ENTITIES = {ord(mark): f"&#{ord(mark)};" for mark in "[]{}|<>'=*#:;_!"}


def without_comments(wikitext: str) -> str:
    return _COMMENT.sub("", wikitext)


def resolve_tags(wikitext: str) -> str:
    pieces, position = [], 0
    never_closed = set()  # Searching again for each of a thousand unclosed tags would take quadratic time.
    while opening := _OPENING.search(wikitext, position):
        pieces.append(wikitext[position : opening.start()])
        position = opening.end()
        if not opening[1]:
            end = wikitext.find("-->", position)
            position = len(wikitext) if end < 0 else end + len("-->")
            if pieces[-1].endswith("\n") and wikitext.startswith("\n", position):
                position += 1  # A comment on a line of its own does not end the paragraph.
            continue
        name = opening[1].lower()
        if opening[0].endswith("/>"):
            continue
        if name in never_closed or not (closing := _CLOSING[name].search(wikitext, position)):
            never_closed.add(name)
            pieces.append(GAP)
            continue
        content, position = wikitext[position : closing.start()], closing.end()
        pieces.append(content.translate(_AS_ENTITIES) if name == "nowiki" else _SHOWN_AS[name])
    pieces.append(wikitext[position:])
    return "".join(pieces)
