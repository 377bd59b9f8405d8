"""Large XML files, one record at a time."""

import io
from collections.abc import Iterator

from lxml import etree

from graph.errors import BadInput

Element = etree._Element


def elements(stream: io.BufferedReader, *names: str) -> Iterator[Element]:
    """Each element of these names as it ends, in any namespace. It is discarded when the next one is asked for.

    Every whole element before a fault is delivered. No DTD, file or address that the XML names is ever fetched.
    """
    tags = [f"{{*}}{name}" for name in names]
    parser = etree.XMLPullParser(tag=tags, resolve_entities="internal", no_network=True)  # type: ignore[arg-type]
    chunk = stream.read1().lstrip(b" \t\r\n")
    while chunk:
        try:
            parser.feed(chunk)
        except etree.XMLSyntaxError as error:
            yield from _ended(parser)
            raise BadInput(f"line {error.lineno}: this is not well-formed XML ({error.msg}).") from error
        yield from _ended(parser)
        chunk = stream.read1()
    try:
        parser.close()
    except etree.XMLSyntaxError as error:
        # The parser now reports the open elements as ended, too. Half a page must not replace a whole one.
        raise BadInput(f"it is cut short or damaged at line {error.lineno}. Download or copy it again.") from error
    yield from _ended(parser)


def _ended(parser: etree.XMLPullParser) -> Iterator[Element]:
    for _, element in parser.read_events():
        assert isinstance(element, Element)
        yield element
        element.clear()
        if (parent := element.getparent()) is not None:
            parent.remove(element)
