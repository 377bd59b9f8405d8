"""Where an entry's text speaks of the entry itself. All of it is decided without a parser."""

import re
import unicodedata
from collections.abc import Sequence

from graph.records.documents import Document
from graph.records.names import split_title
from learner.language.sentences import Sentence
from learner.language.words import WordLists

Span = tuple[int, int]

WORD = re.compile(r"\w+")
# A note about other meanings may come before the definition.
_DEFINITION_WITHIN = 3
_NAME_PIECE = re.compile(r"""\s*["“]?([^\s,;:()"“”]+)["”]?""")


def _bare_words(text: str) -> set[str]:
    """Without case and accents, in which a title and its text often differ."""
    return set(WORD.findall(unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()))


class Entry:
    def __init__(self, document: Document, sentences: Sequence[Sentence], words: WordLists) -> None:
        self._words = words
        self.name, self.qualifier = split_title(document.title or "")
        # "Springfield, Ohio" is called Springfield in its text.
        forms = dict.fromkeys([self.name, self.name.partition(", ")[0]])
        spelled = "|".join(r"[\s\-–]+".join(map(re.escape, re.split(r"[ \-–]+", form))) for form in forms)
        self._title = re.compile(rf"(?<![\w-])(?:{spelled})(?:e?s)?(?![\w-])", re.IGNORECASE)
        opening = [sentence for sentence in sentences[: _DEFINITION_WITHIN + 1] if sentence.role == "prose"]
        self.lists_meanings = any(
            notice in sentence.text.lower() for sentence in opening[:1] for notice in words.ambiguity_notices
        )
        # Further into a paragraph, a title is seldom being defined.
        firsts = {sentence.block: sentence for sentence in reversed(opening)}.values()
        named = (first for first in reversed(firsts) if self._long_form(first.text) or self._title.search(first.text))
        self.definition = next(named, opening[0] if opening else None)
        defined = self.definition.text if self.definition else ""
        self._defining_words = set(WORD.findall(f"{defined} {self.name} {self.qualifier or ''}".lower()))
        self.proper = self._is_proper(document.text)

    def _is_proper(self, text: str) -> bool:
        if self._words.capitalises_nouns:
            return False
        first = self._title.search(text)
        if first is None:
            return self.name.split()[-1][0].isupper()
        before = text[max(0, first.start() - 8) : first.start()].lower().split()[-1:]
        if before and self._words.determiner_classes.get(before[0]) == self._words.indefinite:
            return False
        return not first[0].split()[-1].islower() and (" " in self.name or self.name.lower() not in text)

    def _long_form(self, text: str) -> Span | None:
        """The name that opens a sentence, if it is a fuller form of the title: "Adrien Louis Demont"."""
        pieces: list[re.Match[str]] = []
        while (piece := _NAME_PIECE.match(text, pieces[-1].end() if pieces else 0)) and (
            not piece[1][0].islower() or piece[1] in self._words.name_links or piece[1] in self._words.of
        ):
            pieces.append(piece)
        while pieces and pieces[-1][1].islower():
            pieces.pop()
        if pieces and pieces[0][1].lower() in self._words.determiner_classes:
            del pieces[0]
        if len(pieces) < 2 or any(piece[1].endswith(("'s", "’s")) for piece in pieces[-1:]):
            return None
        start, end = pieces[0].start(1), pieces[-1].end(1)
        title = _bare_words(self.name.partition(", ")[0])
        written = _bare_words(text[start:end])
        if written & self._words.of - title and not _bare_words(pieces[0][1]) & title:
            return None  # "The Treaty of Wedmore" is not Wedmore.
        opens_clause = text[end : end + 1] == "," and not _bare_words(pieces[0][1]) & title and len(pieces) < 3
        return (start, end) if title and 2 * len(title & written) >= len(title) and not opens_clause else None

    def mention(self, sentence: Sentence) -> Span | None:
        """The first place where the sentence has the title, or in the definition a variant of it."""
        found = self._title.search(sentence.text)
        if sentence is self.definition and (long := self._long_form(sentence.text)):
            if found is None or found.start() >= long[0] and found.end() <= long[1]:
                return long
        return found.span() if found else None

    def opens_with_reference(self, sentence: Sentence) -> bool:
        """Whether its first words could be a pronoun, a surname or "the city" that means the entry."""
        first, second, *_ = [*WORD.findall(sentence.text[:60].lower()), "", ""]
        if first in self._words.entry_pronouns or self.is_surname(first):
            return True
        return first in self._words.determiner_classes and len(second) > 2 and second in self._defining_words

    def is_surname(self, word: str) -> bool:
        return self.proper and " " in self.name and word.lower() == self.name.rpartition(" ")[2].lower()
