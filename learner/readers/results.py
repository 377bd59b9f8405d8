"""What a reader yields besides documents."""

from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from msgspec import Struct

from graph.errors import BadInput
from graph.records.documents import Document, validate
from graph.records.names import digest

_CONVERTING_LIBRARIES = ("lxml", "markdown-it-py", "pypdfium2", "mammoth", "w3lib")


class Problem(Struct, frozen=True):
    """Input that was not read. If `fatal`, that is the rest of a file; otherwise it is one line, row or page."""

    place: str
    message: str
    fatal: bool = False

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class Pending(Struct, frozen=True):
    """A document whose costly conversion is still to do, here or in another process.

    Equal fingerprints give equal documents, so input that has not changed need not be converted again.
    """

    id: str
    place: str
    size: int
    fingerprint: str
    conversion: Callable[[], Document]

    def convert(self) -> Document | Problem:
        return checked(self.place, self.conversion)


Item = Document | Problem | Pending


def checked(place: str, make: Callable[[], Document]) -> Document | Problem:
    try:
        return validate(make())
    except BadInput as error:
        return Problem(place, str(error))
    except Exception as error:
        # Libraries fail on damaged files in ways of their own, and none of those may cost the rest of a batch.
        return Problem(place, f"it could not be converted ({type(error).__name__}: {error})")


def defer(convert: Callable[..., Document], raw: str | bytes, *, id: str, place: str, **context: object) -> Pending:
    """Put off `convert(raw, id=id, **context)`. The context's `repr` is fingerprinted, so it must be stable."""
    content = raw.encode() if isinstance(raw, str) else raw
    fingerprint = digest(f"{_converters_version()} {convert.__module__} {id!r} {context!r} {digest(content)}")
    return Pending(id, place, len(content), fingerprint, partial(convert, raw, id=id, **context))


@cache
def _converters_version() -> str:
    """Derived from the code, since a number that has to be raised by hand will be forgotten."""
    parts = [digest(module.read_bytes()) for module in sorted(Path(__file__).parent.rglob("*.py"))]
    for library in _CONVERTING_LIBRARIES:
        try:
            parts.append(version(library))
        except PackageNotFoundError:
            parts.append("absent")
    return digest(" ".join(parts))
