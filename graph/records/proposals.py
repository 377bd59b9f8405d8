"""What a method finds in one document. It depends on that document, the base and the model, and on nothing else."""

from msgspec import Struct

PLACEMENT = "placement"  # The method of a match whose object was inferred and not stated.


class Argument(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One end of a match. The writer resolves it, and again whenever the titles change, to the first of:

    1. the concept of the entry titled `key`, through redirects;
    2. `concept`;
    3. a new concept named `label`, whose id derives from `key`.

    With none of these the match is kept, unresolved. An entry's own subject needs only `key`.
    """

    key: str | None = None
    concept: str | None = None
    label: str | None = None
    instance: bool = False  # Of the new concept named `label`.
    # Its words in the document. An inferred object has none, nor has an entry that the sentence does not mention.
    start: int | None = None
    end: int | None = None


class Match(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One sentence's support for one claim, in the stored direction.

    The writer chooses between `hypernym` and `instance_hypernym` by what the subject turns out to be.
    """

    subject: Argument
    type: str
    object: Argument
    start: int  # The sentence.
    end: int
    method: str
    score: float  # How likely the claim is to be right, on this sentence alone.
    pattern: str | None = None  # The id of one of the model's patterns.
    past: bool = False  # The sentence tells of a former state.
    same_level: bool = False  # Holds only between two instances or two classes.
    siblings: tuple[str, ...] = ()  # The similar concepts that led to an inferred parent.


class EntrySense(Struct, frozen=True, kw_only=True, gc=False):
    """What an entry is about."""

    concept: str | None  # A base concept, or None for a new one.
    confidence: float
    label: str  # For a new concept: its lemma, whether it is an instance, and its defining sentence.
    instance: bool = False
    definition: tuple[int, int] | None = None


class Extraction(Struct, frozen=True, gc=False):
    entry: EntrySense | None = None
    matches: tuple[Match, ...] = ()
