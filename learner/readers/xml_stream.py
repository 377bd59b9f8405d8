"""Large XML files, one record at a time."""

import io
from collections.abc import Iterator

from lxml import etree

from graph.errors import BadInput

Element = etree._Element


def elements(stream: io.BufferedReader, *names: str) -> Iterator[Element]:
    """Each element of these names as it ends, in any namespace. It is discarded when the next one is asked for.

    Everything before a fault is delivered. No entity, DTD or address that the file names is ever fetched.
    """
    parser = etree.XMLPullParser(tag=[f"{{*}}{name}" for name in names], resolve_entities=False, no_network=True)
    chunk = stream.read1().lstrip(b" \t\r\n") or b" "
    while True:
        fault = None
        try:
            parser.feed(chunk) if chunk else parser.close()
        except etree.XMLSyntaxError as error:
            fault = error
        for _, element in parser.read_events():
            assert isinstance(element, Element)
            yield element
            element.clear()
            if (parent := element.getparent()) is not None:
                parent.remove(element)
        if fault and not chunk:
            raise BadInput(f"it is cut short at line {fault.lineno}. Download or copy it again.")
        if fault:
            raise BadInput(f"line {fault.lineno}: this is not well-formed XML ({fault.msg}).")
        if not chunk:
            return
        chunk = stream.read1()
