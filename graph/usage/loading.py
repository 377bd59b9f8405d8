"""Getting at the groups in force."""

from functools import lru_cache

from graph.errors import NotFound
from graph.lexicon.curated import Lexicon
from graph.queries.reader import Reader
from graph.records.project import ProjectState
from graph.store import Store
from graph.transaction import Transaction
from graph.usage.groups import Groups, grouping_in
from graph.usage.records import Grouping, Kind

_NOTHING = Grouping(method="")


@lru_cache(maxsize=4)
def _grouping(store: Store, model_id: str, kind: Kind) -> Grouping:
    return grouping_in(store.model(model_id), kind) or _NOTHING


def groups_in(tx: Transaction, store: Store, kind: Kind) -> Groups:
    """There are none before the first `terms learn` or `frames learn`."""
    return Groups(tx, _grouping(store, tx.state.model, kind))


@lru_cache(maxsize=4)
def groups_at(store: Store, state: ProjectState, lexicon: Lexicon, kind: Kind) -> Groups:
    """From memory, until the next write."""
    return Reader(store.database, state, lexicon).in_transaction(lambda tx: groups_in(tx, store, kind))


def learned_groups(store: Store, state: ProjectState, kind: Kind) -> Groups:
    if kind not in store.model(state.model).companions:
        raise NotFound(f"no {kind} have been learned yet: run `wordgraft {kind} learn`")
    return groups_at(store, state, store.refresh(state), kind)
