"""What a name means, given the titles, redirects and mentions in the current documents, and the decisions."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from graph.lexicon.curated import Lexicon
from graph.records.names import new_concept_id
from graph.transaction import Row, Transaction

MAX_REDIRECTS = 3

# A naming is one document's say on one name. The lowest rank wins, then the most confident.
ENTRY, REDIRECT, MENTION = range(3)

_BEST_NAMING = """
CALL (row) {
  MATCH (n:Naming {key: row}) WHERE n.generation = $generation
  RETURN n ORDER BY n.rank, n.confidence DESC, n.document LIMIT 1
}
RETURN properties(n) AS naming
"""
_REDIRECTS_TO = "MATCH (n:Naming {redirect: row}) RETURN DISTINCT n.key AS key"


class Basis(IntEnum):
    MENTION = 0  # Only for an argument that would itself make a new concept.
    LEMMA = 1  # Yields to a sense that the method chose in context.
    TITLE = 2


class Meaning(NamedTuple):
    concept: str
    instance: bool
    basis: Basis


class Names:
    """One generation's namings, read on demand. Make a new one after they change."""

    def __init__(self, tx: Transaction, generation: int) -> None:
        self._tx = tx
        self._generation = generation
        self._best: dict[str, Row | None] = {}

    def load(self, keys: Iterable[str]) -> "Names":
        while missing := sorted(set(keys) - self._best.keys()):
            self._best.update(dict.fromkeys(missing))
            for row in self._tx.each(missing, _BEST_NAMING, generation=self._generation):
                self._best[row["naming"]["key"]] = row["naming"]
            keys = [naming["redirect"] for key in missing if (naming := self._best[key]) and "redirect" in naming]
        return self

    def suppose(self, namings: Iterable[Row]) -> None:
        """Answer as if these were stored too."""
        for naming in namings:
            self.load(filter(None, (naming["key"], naming.get("redirect"))))
            rivals = filter(None, (naming, self._best[naming["key"]]))
            self._best[naming["key"]] = min(rivals, key=lambda one: (one["rank"], -one["confidence"]))

    def naming(self, key: str) -> Row | None:
        return self._best[key]

    def meaning(self, key: str, lexicon: Lexicon) -> Meaning | None:
        """Of a loaded key. No merge is followed."""
        titled = self._titled(key, lexicon)
        if titled is not None:
            return titled
        own = new_concept_id(key)
        given = lexicon.given_name(key) or (own if lexicon.record(own) else None)
        if given is not None:
            return _meaning(given, False, Basis.LEMMA, lexicon)
        naming = self._best[key]
        # A name that redirects to nothing known is no concept of its own: it waits for its target.
        return Meaning(own, naming["instance"], Basis.MENTION) if naming and naming["rank"] == MENTION else None

    def _titled(self, key: str, lexicon: Lexicon) -> Meaning | None:
        for hops in range(MAX_REDIRECTS + 1):
            if pinned := lexicon.rulings("name").get(key):
                return _meaning(pinned, False, Basis.TITLE, lexicon)
            naming = self._best[key]
            if naming is not None and naming["rank"] == ENTRY:
                return _meaning(naming["concept"], naming["instance"], Basis.TITLE, lexicon)
            if naming is None or naming["rank"] == MENTION:
                senses = lexicon.base.senses(key, "n") if hops else []
                return _meaning(senses[0], False, Basis.LEMMA, lexicon) if len(senses) == 1 else None
            key = naming["redirect"]
        return None


def _meaning(concept_id: str, instance: bool, basis: Basis, lexicon: Lexicon) -> Meaning:
    record = lexicon.record(concept_id)
    return Meaning(concept_id, record.instance if record else instance, basis)


def with_redirects_to(tx: Transaction, keys: Iterable[str]) -> set[str]:
    """These keys, and all whose meaning may follow from theirs."""
    found = set(keys)
    newest = found
    for _ in range(MAX_REDIRECTS):
        newest = {row["key"] for row in tx.each(sorted(newest), _REDIRECTS_TO)} - found
        found |= newest
    return found
