"""One transaction, with the state of the project that it works on."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec.structs import replace
from neo4j import ManagedTransaction

from graph.lexicon.curated import Lexicon
from graph.records.models import Calibration
from graph.records.project import Change, ProjectState

Row = dict[str, Any]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


@dataclass
class Queries:
    raw: ManagedTransaction

    def run(self, query: str, /, **parameters: Any) -> list[Row]:
        result = self.raw.run(query, parameters)
        keys = result.keys()
        return [dict(zip(keys, record, strict=True)) for record in result]

    def each(self, rows: list[Any], query: str, /, **parameters: Any) -> list[Row]:
        """Run `query` once for each `row`, in one round trip, or in none if there is no row."""
        return self.run(f"UNWIND $rows AS row {query}", rows=rows, **parameters) if rows else []


@dataclass
class Transaction(Queries):
    state: ProjectState
    lexicon: Lexicon
    _calibrations: dict[str, Calibration] = field(default_factory=dict)

    def calibration(self, model_id: str) -> Calibration:
        if model_id not in self._calibrations:
            [row] = self.run("MATCH (m:Model {id: $id}) RETURN m.calibration AS stored", id=model_id)
            self._calibrations[model_id] = msgspec.json.decode(row["stored"], type=Calibration)
        return self._calibrations[model_id]

    def update_state(self, **changed: Any) -> None:
        self.state = replace(self.state, **changed)
        self.run("MATCH (p:Project {id: 'project'}) SET p += $changed", changed=changed)

    def announce(self, change: Change) -> Change:
        """Append to the feed."""
        self.update_state(changes=self.state.changes + 1)
        change = replace(change, number=self.state.changes, at=now())
        self.run("CREATE (c:Change) SET c = $change", change=msgspec.to_builtins(change))
        return change
