"""What a `[[link]]` shows in prose."""

import html
import re
from collections.abc import Mapping

from msgspec import Struct

from graph.records.names import split_title
from learner.readers.prose import link, page_title

# The English names work on every wiki, beside its own.
_UNSEEN = ("file", "image", "category")
_OTHER = "media|special|talk|user|user talk|project|wikipedia|wp|mediawiki|template|help|portal|draft|module"
_FILE_AND_CATEGORY_KEYS = ("6", "14")
_SISTER_SITE = re.compile(r"[bcdmnqsvw]|wikt|wiktionary|wiki[a-z]+|commons|meta|mw|species|voy|doi|arxiv|iarchive")
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[a-z]+){0,2}|simple")
# A dump does not list the older names of its file namespace, such as the German 'Bild'.
_MEDIA_FILE = re.compile(r"\.(?:jpe?g|png|gif|svg|tiff?|webp|og[agv]|webm|mp3|wav|mid|pdf|djvu)$", re.IGNORECASE)


class Namespaces(Struct, frozen=True):
    """A wiki's namespace names, in lower case."""

    unseen: tuple[str, ...]  # A link into these places a picture or files the page, and shows no words.
    all: tuple[str, ...]

    @classmethod
    def of(cls, names_by_key: Mapping[str, str]) -> "Namespaces":
        local = {key: name.lower() for key, name in names_by_key.items() if name}
        unseen = {*_UNSEEN, *(local[key] for key in _FILE_AND_CATEGORY_KEYS if key in local)}
        return cls(tuple(sorted(unseen)), tuple(sorted({*unseen, *_OTHER.split("|"), *local.values()})))

    def is_outside(self, target: str) -> bool:
        """Whether a target is anything but an article of this wiki."""
        prefix, colon, _ = target.partition(":")
        name = prefix.replace("_", " ").strip().lower()
        return bool(colon and (name in self.all or _SISTER_SITE.fullmatch(name) or _LANGUAGE.fullmatch(prefix)))


def render_link(parts: list[str], trail: str, namespaces: Namespaces) -> str:
    """`parts` is what stood between the bars, and `trail` the letters that follow, as in `[[dog]]s`."""
    written = parts[0].strip()
    target = written.removeprefix(":")
    anchor = "|".join(parts[1:]) if len(parts) > 1 else target
    if not anchor:
        anchor = split_title(target)[0]
    if ":" in target:
        prefix = target.partition(":")[0].strip()
        is_translation = len(parts) == 1 and _LANGUAGE.fullmatch(prefix) and not _SISTER_SITE.fullmatch(prefix)
        is_picture = _MEDIA_FILE.search(target) and prefix.lower() != "media"
        if written == target and (prefix.lower() in namespaces.unseen or is_translation or is_picture):
            return trail
        if namespaces.is_outside(target):
            return (anchor if len(parts) > 1 else target.partition(":")[2]) + trail
    return link(page_title(html.unescape(target) if ";" in target else target), anchor.replace("\n", " ") + trail)
