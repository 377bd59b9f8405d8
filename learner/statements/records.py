"""What a sentence says about two phrases, before any of them has a sense."""

from msgspec import Struct

from learner.language.parser import Parse
from learner.language.sentences import Sentence


class Term(Struct, frozen=True, gc=False):
    """One way to cut a phrase. Offsets are the document's."""

    lemma: str  # In the singular; in small letters, except for proper names and acronyms.
    start: int
    end: int


class Phrase(Struct, frozen=True, kw_only=True, gc=False):
    # Its words in the document, without a determiner. None for an entry that the sentence does not mention.
    start: int | None = None
    end: int | None = None
    head: int | None = None  # A token of the statement's parse. None for a title or a heading.
    # Longest first: "American rock band", "rock band", "band". A proper name is not cut. The entry has its title's.
    terms: tuple[Term, ...] = ()
    name: Term | None = None  # The cut that names the thing, should it be a new concept. None if it should not be one.
    pos: str = "n"
    proper: bool = False
    plural: bool = False
    link: str | None = None  # The title that it links to.
    entry: bool = False  # It refers to the entry: by a form of the title, a pronoun, or "the city".


class Statement(Struct, frozen=True, kw_only=True, gc=False):
    sentence: Sentence
    parse: Parse
    subject: Phrase
    relation: str  # In its stored direction. Is-a is always `hypernym`; part-whole is the pattern's likeliest kind.
    object: Phrase
    pattern: str  # The id of one of the model's patterns.
    probability: float  # That the sentence states this relation between these phrases.
    past: bool = False
    defining: bool = False  # It comes from the entry's defining sentence, and the entry is its subject.
    position: int = 0  # Of the object among those that are coordinated: "a poet (0), critic (1) and editor (2)".


class Reading(Struct, frozen=True, gc=False):
    """One document's statements. An entry also has a defining sentence, even if no pattern matches in it."""

    statements: list[Statement]
    definition: Sentence | None = None
    parse: Parse | None = None  # Of `definition`.
