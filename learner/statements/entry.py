"""Where an entry's text speaks of the entry itself. All of it is decided without a parser."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import islice, takewhile

from rapidfuzz.distance import Levenshtein

from graph.records.documents import GAP, Document
from graph.records.names import split_title
from learner.language.sentences import Sentence
from learner.language.words import WordLists

Span = tuple[int, int]

WORD = re.compile(r"\w+")
# A note about other meanings may come before the definition.
_DEFINITION_WITHIN = 3
_RESPELLING_SIMILARITY = 0.8
_LONGEST_SUBJECT = 25  # In words, with its asides.
_WORD_END = re.compile(r"(?:e?s)?(?![\w-])")
_NAME_PIECE = re.compile(r"""\s*["“]?([^\s,;:()"“”]+)["”]?""")


def _bare_words(text: str) -> set[str]:
    """Without case and accents, in which a title and its text often differ."""
    return set(WORD.findall(unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()))


def _folded(text: str) -> str:
    """In small letters and with spaces for dashes, character for character."""
    return text.replace("İ", "I").lower().replace("-", " ").replace("–", " ")


def is_respelling(one: str, other: str) -> bool:
    return Levenshtein.normalized_similarity(_folded(one), _folded(other)) >= _RESPELLING_SIMILARITY


class Entry:
    def __init__(self, document: Document, sentences: Sequence[Sentence], words: WordLists) -> None:
        self._words, self._text = words, document.text
        self.name, self.qualifier = split_title(document.title or "")
        # "Springfield, Ohio" is called Springfield in its text.
        self._forms = [_folded(form) for form in dict.fromkeys([self.name, self.name.partition(", ")[0]]) if form]
        opening = [sentence for sentence in sentences[: _DEFINITION_WITHIN + 1] if sentence.role == "prose"]
        # Further into a paragraph, a title is seldom being defined.
        firsts = {sentence.block: sentence for sentence in reversed(opening)}.values()
        named = (first for first in reversed(firsts) if self._title_in(first.text) or self._long_form(first.text))
        self.definition = next(named, opening[0] if opening else None)

    def _title_in(self, text: str) -> Span | None:
        folded = _folded(text)
        for form in self._forms:
            start = folded.find(form)
            while start >= 0:
                ending = _WORD_END.match(text, start + len(form))
                if ending and not (start and (text[start - 1].isalnum() or text[start - 1] == "-")):
                    return start, ending.end()
                start = folded.find(form, start + 1)
        return None

    @cached_property
    def proper(self) -> bool:
        """Whether it is one thing with a name, and not a kind."""
        first = self._title_in(self._text)
        if self._words.capitalises_nouns and first is None:
            return False
        start, end = first or (0, 0)
        before = self._text[max(0, start - 8) : start].lower().split()[-1:]
        article = self._words.determiner_classes.get(before[0]) if before else None
        if article == self._words.indefinite or (article and self._words.capitalises_nouns):
            return False
        written = self._text[start:end] if first else self.name
        in_small_letters = " " not in self.name and self.name.lower() in self._text and not self.name.isdigit()
        return not written.split()[-1].islower() and not in_small_letters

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
        found = self._title_in(sentence.text)
        long = self._long_form(sentence.text) if sentence is self.definition else None
        if long and (found is None or long[0] <= found[0] < found[1] <= long[1]):
            return long
        return self._loose_form(sentence.text) if found is None and sentence is self.definition else found

    def _loose_form(self, text: str) -> Span | None:
        """What opens a definition, if it is the title respelled or shortened. Empty if the title was lost."""
        pieces = list(islice(_NAME_PIECE.finditer(text), _LONGEST_SUBJECT))
        if pieces and (pieces[0][1].lower() in self._words.determiner_classes or pieces[0][1] == GAP):
            del pieces[0]
        subject = list(takewhile(lambda piece: piece[1] not in self._words.copulas, pieces))
        if not subject:
            return (pieces[0].start(1), pieces[0].start(1)) if pieces else None
        start = subject[0].start(1)
        written = re.split(r"\s*[,(]", text[start : subject[-1].end(1)])[0]
        # "Tata" is the title "Tata District", but "Kentucky" is not "Agriculture in Kentucky".
        has_preposition = any(len(word) <= 4 and word.islower() for word in self.name.split())
        own = _bare_words(written)
        shortened = own and own <= _bare_words(self.name) and written[:1].isupper() and not has_preposition
        return (
            (start, start + len(written))
            if len(subject) < len(pieces) and (shortened or is_respelling(written, self.name))
            else None
        )

    def opens_with_reference(self, sentence: Sentence) -> bool:
        """Whether its first words could be a pronoun, a surname or "the city" that means the entry."""
        first, second, *_ = [*WORD.findall(sentence.text[:60].lower()), "", ""]
        if first in self._words.entry_pronouns or self.is_surname(first):
            return True
        defined = self.definition.text.lower() if self.definition else ""
        return first in self._words.determiner_classes and len(second) > 2 and second in defined

    def is_surname(self, word: str) -> bool:
        return self.proper and " " in self.name and word.lower() == self.name.rpartition(" ")[2].lower()
