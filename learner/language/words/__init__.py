"""The closed word classes of a language, from `<code>.toml` in this folder. No pattern is listed here."""

from functools import cache, cached_property
from importlib.resources import files

import msgspec
from msgspec import Struct

Words = frozenset[str]


class WordLists(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """All in small letters. A language without a file has empty lists, and relies on its parser alone."""

    capitalises_nouns: bool = False
    adjectives_follow: bool = True  # They may stand after their noun, inside a term.
    copulas: tuple[str, ...] = ()  # The forms of "to be". The first stands for all.
    defining_verbs: Words = frozenset()  # With the copulas, they mark where a definition's subject ends.
    relative_pronouns: Words = frozenset()
    name_introducers: Words = frozenset()  # They may stand between two names of one thing.
    fillers: Words = frozenset()  # They often stand between a verb and the article after it.
    postmodifiers: Words = frozenset()  # Before a preposition they are no nouns: "a town west of".
    mention_nouns: tuple[str, ...] = ()  # "The term X", "a word for". The first stands for all.
    determiners: dict[str, Words] = {}  # By the one that stands for their class: "an" under "a".
    indefinite: str = ""  # The classes of the two articles.
    definite: str = ""
    telling_determiners: Words = frozenset()  # The other classes that belong to a wording: "and other".
    entry_pronouns: Words = frozenset()
    personal_pronouns: Words = frozenset()
    infinitive_markers: Words = frozenset()
    of: Words = frozenset()
    name_links: Words = frozenset()  # Small words inside a name: "Rio de Janeiro".
    transparent_nouns: Words = frozenset()  # "A kind of dog" is a dog.
    quantifiers: Words = frozenset()  # So is "one of the dogs".
    collective_nouns: Words = frozenset()  # "A set of rules" says more of the rules than of the set.
    vague_nouns: Words = frozenset()  # They name no class and no thing.
    invariant_endings: tuple[str, ...] = ()  # Of nouns that only look plural.
    passing_modifiers: Words = frozenset()  # They describe a thing, and are no part of its name.
    negations: Words = frozenset()
    doubts: Words = frozenset()  # Modal verbs, conditions and hedges, which count where they modify a statement.
    reports: Words = frozenset()  # Lemmas under which a clause is an opinion, a wish or an error.
    sequence_words: Words = frozenset()  # Alone between two phrases they state no relation: "pain after surgery".
    former: Words = frozenset()
    past_tags: Words = frozenset()  # The treebank's tags for the past tense,
    past_verbs: Words = frozenset()  # or the forms, where the tags do not tell.
    ambiguity_notices: tuple[str, ...] = ()  # They open a page that lists the meanings of a title.
    back_matter: Words = frozenset()  # Headings under which nothing is stated.
    abbreviations: Words = frozenset()  # Their full stop ends no sentence, unless a capital follows.

    @cached_property
    def determiner_classes(self) -> dict[str, str]:
        return {word: name for name, members in self.determiners.items() for word in members}

    def standing_for(self, word: str, pos: str = "DET") -> str:
        """The word that stands for this one in a wording."""
        if word in self.copulas:
            return self.copulas[0]
        if pos == "NOUN" and word in self.mention_nouns:
            return self.mention_nouns[0]
        return self.determiner_classes.get(word, word) if pos == "DET" else word


@cache
def word_lists(language: str) -> WordLists:
    source = files(__name__) / f"{language.split('-')[0].lower()}.toml"
    return msgspec.toml.decode(source.read_bytes(), type=WordLists) if source.is_file() else WordLists()
