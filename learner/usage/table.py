"""The table of uses. It is put together from each document's cached uses, so it always follows the documents."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array

from graph.records.documents import Document
from learner.pool import Pool
from learner.usage.uses import NOTHING, SentenceUses, read_uses

Numbers = NDArray[np.int32]
Key = TypeVar("Key", bound=Hashable)


def numbering() -> defaultdict[Key, int]:
    """Gives each new key the next number."""
    return defaultdict(count().__next__)


def tally(rows: Numbers, columns: Numbers, shape: tuple[int, int]) -> csr_array:
    """How often each (row, column) occurs. Pairs with `NOTHING` on either side are left out."""
    kept = (rows != NOTHING) & (columns != NOTHING)
    return coo_array((np.ones(kept.sum(), dtype=np.float32), (rows[kept], columns[kept])), shape=shape).tocsr()


@dataclass(frozen=True, kw_only=True)
class Usage:
    phrases: list[str]
    slots: list[tuple[str, str]]  # (verb, role or preposition)
    prepositions: list[str]
    documents: list[str]
    # For each distinct sentence:
    digests: list[str]
    document: Numbers
    length: Numbers
    # For each use of a phrase; see `Use`. `governor`, `first_conjunct` and `short_for` number other uses.
    phrase: Numbers
    sentence: Numbers
    start: Numbers
    end: Numbers
    governor: Numbers
    preposition: Numbers
    first_conjunct: Numbers
    short_for: Numbers
    # For each time that a use fills a slot:
    filler: Numbers
    slot: Numbers

    def slot_counts(self, term_of_use: Numbers, terms: int) -> csr_array:
        """The (verb, role or preposition, term) counts, with a row for each term and a column for each slot."""
        return tally(term_of_use[self.filler], self.slot, (terms, len(self.slots)))


def build_usage(packed: Iterable[tuple[str, bytes]]) -> Usage:
    """A sentence that is repeated, as in a copied document or a standard notice, counts once."""
    decoder = msgspec.msgpack.Decoder(list[SentenceUses])
    phrases: dict[str, int] = numbering()
    slots: dict[tuple[str, str], int] = numbering()
    prepositions: dict[str, int] = numbering()
    documents: list[str] = []
    digests: dict[str, None] = {}
    sentences, uses, fillings = array("i"), array("i"), array("i")
    total = 0
    for document_id, content in packed:
        for sentence in decoder.decode(content):
            if not sentence.uses or sentence.digest in digests:
                continue
            first, number = total, len(digests)
            digests[sentence.digest] = None
            sentences.extend((len(documents), sentence.length))
            for use in sentence.uses:
                uses.extend((phrases[use.phrase], number, use.start, use.end, prepositions[use.preposition]))
                uses.extend((first, use.governor, use.first_conjunct, use.short_for))
                for slot in use.slots:
                    fillings.extend((total, slots[slot]))
                total += 1
        documents.append(document_id)

    def columns(flat: "array[int]", width: int) -> Numbers:
        return np.frombuffer(flat, dtype=np.int32).reshape(-1, width).T

    phrase, in_sentence, start, end, preposition, firsts, *places = columns(uses, 9)
    governor, first_conjunct, short_for = (np.where(place == NOTHING, NOTHING, firsts + place) for place in places)
    (document, length), (filler, filled) = columns(sentences, 2), columns(fillings, 2)
    return Usage(
        phrases=list(phrases),
        slots=list(slots),
        prepositions=list(prepositions),
        documents=documents,
        digests=list(digests),
        document=document,
        length=length,
        phrase=phrase,
        sentence=in_sentence,
        start=start,
        end=end,
        governor=governor,
        preposition=preposition,
        first_conjunct=first_conjunct,
        short_for=short_for,
        filler=filler,
        slot=filled,
    )


def read_usage(pool: Pool, batches: Iterable[list[Document]]) -> Usage:
    return build_usage(packed for batch in pool.map(read_uses, batches) for packed in batch)
