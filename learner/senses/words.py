"""Comparing texts by their words, in any language."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_PARENTHESIS = re.compile(r"\s*\([^()]*\)")
_YEAR = re.compile(r"\b\d{3,4}\b")
_STEM_LENGTH = 6


def unaccented(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return _WORD.findall(unaccented(text).casefold())


@lru_cache(maxsize=1 << 17)
def _stem(word: str) -> str:
    return (word.removesuffix("s") if len(word) > 3 else word)[:_STEM_LENGTH]


def stems(text: str) -> list[str]:
    """Crude, but the same for "physics" and "physicist", and for any language with endings."""
    return list(map(_stem, words(text)))


@lru_cache(maxsize=1 << 16)
def name_stems(lemmas: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return tuple(name for lemma in lemmas if (name := tuple(stems(lemma))))


@lru_cache(maxsize=1 << 16)
def plain(name: str) -> str:
    return " ".join(words(name))


def capitalised_stems(text: str) -> set[str]:
    return {_stem(word.casefold()) for word in _WORD.findall(unaccented(text)) if word[0].isupper()}


def years(text: str) -> set[str]:
    return set(_YEAR.findall(text))


def without_parentheses(text: str) -> str:
    return _PARENTHESIS.sub("", _PARENTHESIS.sub("", text))


def uses_inside_sentence(text: str, spelling: str) -> int:
    """How often it follows a word or a comma, where a capital would be its own."""
    return sum(before[-1:].isalnum() or before.endswith(",") for before in text.split(f" {spelling}")[:-1])
