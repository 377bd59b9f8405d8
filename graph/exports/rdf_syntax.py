"""Writes RDF one subject at a time. rdflib's serialisers would first need the whole graph in memory."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from graph.errors import BadInput
from graph.exports.markup import DECLARATION, attributes, element, escaped
from graph.vocabulary.triples import BLANK, PREFIXES, TYPE, Description, Text, Value

Statements = Iterable[tuple[str, Description]]

_NOT_IN_URI = re.compile(r'[\x00-\x20<>"{}|^`\\]')
_LOCAL_PART = re.compile(r"[^\W\d][\w.-]*$")
_PREFIX_OF = {namespace: prefix for prefix, namespace in PREFIXES.items()}


def _full(resource: str) -> str:
    if resource.startswith(BLANK):
        return resource
    return "<" + _NOT_IN_URI.sub(lambda found: f"\\u{ord(found[0]):04X}", resource) + ">"


@cache
def _short(resource: str) -> str:
    """For properties, classes and datatypes, which are few."""
    for namespace, prefix in _PREFIX_OF.items():
        if resource.startswith(namespace) and (local := resource.removeprefix(namespace)).isidentifier():
            return f"{prefix}:{local}"
    return _full(resource)


def _term(value: Value, datatype: Callable[[str], str]) -> str:
    if not isinstance(value, Text):
        return _full(value)
    quoted = json.dumps(value.value, ensure_ascii=False)  # Turtle has all of JSON's escapes.
    if value.language:
        return f"{quoted}@{value.language}"
    return f"{quoted}^^{datatype(value.datatype)}" if value.datatype else quoted


def _turtle(statements: Statements) -> Iterator[str]:
    yield "".join(f"@prefix {prefix}: <{namespace}> .\n" for prefix, namespace in PREFIXES.items())
    for subject, said in statements:
        lines = (
            f"a {_short(value)}"
            if name == TYPE and isinstance(value, str)
            else f"{_short(name)} {_term(value, _short)}"
            for name, value in said
        )
        yield f"\n{_full(subject)}\n    " + " ;\n    ".join(lines) + " .\n"


def _ntriples(statements: Statements) -> Iterator[str]:
    for subject, said in statements:
        yield "".join(f"{_full(subject)} {_full(name)} {_term(value, _full)} .\n" for name, value in said)


@cache
def _qualified(name: str) -> tuple[str, dict[str, object]]:
    local = _LOCAL_PART.search(name)
    if local is None:
        raise BadInput(f"RDF/XML has no way to write the property <{name}>; use Turtle")
    namespace = name[: local.start()]
    prefix = _PREFIX_OF.get(namespace)
    return (f"{prefix}:{local[0]}", {}) if prefix else (f"p:{local[0]}", {"xmlns:p": namespace})


def _node(resource: str, attribute: str) -> dict[str, object]:
    return {"rdf:nodeID": resource.removeprefix(BLANK)} if resource.startswith(BLANK) else {attribute: resource}


def _xml_property(name: str, value: Value) -> str:
    tag, declared = _qualified(name)
    if isinstance(value, Text):
        return element(
            tag, {**declared, "xml:lang": value.language, "rdf:datatype": value.datatype}, escaped(value.value)
        )
    return element(tag, {**declared, **_node(value, "rdf:resource")})


def _rdfxml(statements: Statements) -> Iterator[str]:
    yield f"{DECLARATION}<rdf:RDF{attributes({f'xmlns:{prefix}': uri for prefix, uri in PREFIXES.items()})}>\n"
    for subject, said in statements:
        content = "".join(f"\n  {_xml_property(name, value)}" for name, value in said)
        yield element("rdf:Description", _node(subject, "rdf:about"), content + "\n") + "\n"
    yield "</rdf:RDF>\n"


def _json_value(value: Value) -> dict[str, str]:
    if not isinstance(value, Text):
        return {"@id": value}
    qualifiers = {"@language": value.language, "@type": value.datatype}
    return {"@value": value.value, **{key: found for key, found in qualifiers.items() if found}}


def _jsonld(statements: Statements) -> Iterator[str]:
    yield "["
    for number, (subject, said) in enumerate(statements):
        properties: dict[str, list[dict[str, str]]] = {}
        for name, value in said:
            properties.setdefault(name, []).append(_json_value(value))
        yield (",\n" if number else "\n") + json.dumps({"@id": subject, **properties}, ensure_ascii=False)
    yield "\n]\n"


_WRITERS = {"turtle": _turtle, "ntriples": _ntriples, "rdfxml": _rdfxml, "jsonld": _jsonld}


def serialised(statements: Statements, syntax: str | None) -> Iterator[str]:
    if syntax is not None and syntax not in _WRITERS:
        raise BadInput(f"there is no RDF syntax {syntax!r}; choose one of {', '.join(_WRITERS)}")
    return _WRITERS[syntax or "turtle"]((subject, said) for subject, said in statements if said)
