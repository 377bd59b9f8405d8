"""Reading the generation in force, within a time limit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from graph.connection import Database
from graph.lexicon.curated import Lexicon
from graph.records.project import ProjectState
from graph.transaction import Row, Transaction

T = TypeVar("T")


@dataclass(frozen=True)
class Reader:
    database: Database
    state: ProjectState
    lexicon: Lexicon
    timeout: float | None = None

    def rows(self, query: str, /, **parameters: Any) -> list[Row]:
        """`query` may use $generation and $model."""
        in_force = {"generation": self.state.generation, "model": self.state.model}
        return self.database.rows(query, timeout=self.timeout, **in_force, **parameters)

    def in_transaction(self, work: Callable[[Transaction], T]) -> T:
        return self.database.read(lambda raw: work(Transaction(raw, self.state, self.lexicon)), self.timeout)

    def value(self, query: str, /, **parameters: Any) -> Any:
        """The one column of the one row."""
        [row] = self.rows(query, **parameters)
        [value] = row.values()
        return value

    def by_key(self, keys: Sequence[Any], query: str, /, **parameters: Any) -> dict[Any, Any]:
        """`query` returns `key` and `value`, for each `key` that it finds."""
        # As one record: the driver spends more on a record than on what it holds.
        gathered = f"CALL () {{ UNWIND $keys AS key {query} }} RETURN collect([key, value])"
        return dict(self.value(gathered, keys=list(keys), **parameters))


class Listing(NamedTuple):
    """The nodes `n` that belong to the owner `key`."""

    match: str
    order: str | None
    value: str = "properties(n)"


def pages(reader: Reader, keys: Sequence[str], listing: Listing, skip: int, limit: int) -> dict[str, list[Row]]:
    order = f"ORDER BY {listing.order}" if listing.order else ""
    page = f"{listing.match} WITH n {order} SKIP $skip LIMIT $limit RETURN {listing.value}"
    return reader.by_key(keys, f"RETURN key, COLLECT {{ {page} }} AS value", skip=skip, limit=limit)


def counts(reader: Reader, keys: Sequence[str], listing: Listing) -> dict[str, int]:
    return reader.by_key(keys, f"CALL (key) {{ {listing.match} RETURN count(n) AS value }} RETURN key, value")
