"""Ordered sets by key, which are cheap to copy even when one of them is huge."""

from collections.abc import Collection, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value", bound=Hashable)


class Multimap(Generic[Value]):
    def __init__(self) -> None:
        self._sets: dict[str, dict[Value, None]] = {}
        self._owned: set[str] = set()  # The other sets are shared with the original until they change.

    def copy(self) -> "Multimap[Value]":
        twin: Multimap[Value] = Multimap()
        twin._sets = dict(self._sets)
        return twin

    def __contains__(self, key: str) -> bool:
        return bool(self._sets.get(key))

    def get(self, key: str) -> Collection[Value]:
        return self._sets.get(key, ())

    def set(self, key: str, value: Value, present: bool) -> None:
        if (value in self.get(key)) == present:
            return
        if key not in self._owned:
            self._sets[key] = dict.fromkeys(self.get(key))
            self._owned.add(key)
        if present:
            self._sets[key][value] = None
        else:
            del self._sets[key][value]
