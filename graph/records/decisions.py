"""The decision log. All that curators have done is the result of applying its effects in order."""

from typing import Literal

from msgspec import Struct

# What an effect sets:  key                    value (None clears it)
#   relation            a relation's id        "accepted" or "rejected"; a rejected base edge is suppressed
#   correction          a relation's id        the relation that its evidence really supports
#   concept             a concept's id         its record as JSON: written by hand, or pinned by a decision
#   definition          a concept's id         the curator's text
#   lemma               "<concept id>|<lemma>" "added" or "removed"
#   name                a name key             the concept that it means, whatever the documents say
#   merge               a concept's id         the concept of which it is now an alias
#   pattern             a pattern's id         "disabled"
#   restriction         "<id>|<verb>|<role>"   "removed": that concept of the verb frames does not fill that slot
Slot = Literal["relation", "correction", "concept", "definition", "lemma", "name", "merge", "pattern", "restriction"]

Action = Literal[
    "accept", "reject", "correct", "add_relation", "suppress", "add_concept", "add_lemma", "remove_lemma", "define",
    "describe", "choose_sense", "merge", "split", "disable_pattern", "enable_pattern", "undo", "follow_vocabulary",
    "restrict",
]  # fmt: skip


class Effect(Struct, frozen=True, array_like=True, gc=False):
    slot: Slot
    key: str
    before: str | None
    after: str | None
    lasting: bool = False  # A pin, which an undo leaves in place.


class Decision(Struct, frozen=True, kw_only=True):
    number: int  # Its place in the log, from 1.
    batch: int  # The number of the first decision that was made in the same call.
    action: Action
    target: str  # The id of a relation, a concept or a pattern; for an undo, that of the decision undone.
    author: str
    at: str  # ISO 8601, UTC.
    note: str | None = None
    confidence: float | None = None  # The relation's, when it was decided.
    undoes: int | None = None
    effects: tuple[Effect, ...] = ()
