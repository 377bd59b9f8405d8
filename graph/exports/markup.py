"""Users' text in XML."""

import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SPECIAL = re.compile('[&<>"\t\n\r]')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: _ENTITIES[found[0]], _NOT_IN_XML.sub("\ufffd", text))


def attributes(values: dict[str, object]) -> str:
    return "".join(f' {name}="{escaped(str(value))}"' for name, value in values.items() if value is not None)


def element(name: str, values: dict[str, object], content: str = "") -> str:
    """`content` is XML already."""
    return f"<{name}{attributes(values)}>{content}</{name}>" if content else f"<{name}{attributes(values)}/>"
