"""Keys and ids that derive from content alone, so that they never depend on the order of arrival."""

import hashlib
import re
import unicodedata
from urllib.parse import quote, unquote

NEW_PREFIX = "new:"
NAME_PREFIX = "name:"
# Far below the size at which Neo4j refuses to index a value, even with two ids in a relation's id.
MAX_KEY_LENGTH = 200

_QUALIFIER = re.compile(r"\s+\(([^()]+)\)$")
_UNSAFE_IN_ID = re.compile(r"[%|\x00-\x1f]")


def digest(content: str | bytes) -> str:
    return hashlib.blake2b(content.encode() if isinstance(content, str) else content, digest_size=12).hexdigest()


def _bounded(key: str) -> str:
    return key if len(key) <= MAX_KEY_LENGTH else f"{key[: MAX_KEY_LENGTH - 25]}~{digest(key)}"


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).replace("_", " ").split())


def name_key(name: str) -> str:
    """The key of a title, a link target or a name in text. As in a wiki, only the first letter's case is ignored."""
    name = tidy(name)
    return _bounded(unicodedata.normalize("NFC", name[:1].upper() + name[1:]))


def lemma_key(lemma: str) -> str:
    """The key under which a vocabulary's words are looked up."""
    return tidy(lemma).casefold().replace("’", "'")


def split_title(title: str) -> tuple[str, str | None]:
    """'Alien (film)' -> ('Alien', 'film')."""
    title = tidy(title)
    found = _QUALIFIER.search(title)
    return (title[: found.start()], found[1]) if found else (title, None)


def _escaped(name: str) -> str:
    return _UNSAFE_IN_ID.sub(lambda found: quote(found[0]), name).replace(" ", "_")


def new_concept_id(name: str) -> str:
    return NEW_PREFIX + _escaped(name_key(name))


def other_name_id(name: str) -> str:
    """The id of a bare name: the object of an `other_name` relation."""
    return NAME_PREFIX + _escaped(_bounded(tidy(name)))


def name_in_id(concept_id: str) -> str:
    """The name that `new_concept_id` or `other_name_id` was given."""
    return unquote(concept_id.partition(":")[2].replace("_", " "))
