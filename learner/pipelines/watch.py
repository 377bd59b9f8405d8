"""How long work tells of its progress, and learns that it should stop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from graph.errors import WordgraftError
from graph.progress import progress


class Cancelled(WordgraftError):
    code = "CANCELLED"


class Watch:
    """Another thread may read the progress, and set `stop`."""

    def __init__(self) -> None:
        self.stage: str | None = None
        self.done = 0
        self.total: int | None = None
        self.stop = False

    @contextmanager
    def counting(self, stage: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
        """Yields a function to call after each batch, which raises if the work has been cancelled."""
        self.stage, self.done, self.total = stage, 0, total
        with progress(stage, total) as advance_bar:

            def advance(steps: int) -> None:
                self.done += steps
                advance_bar(steps)
                if self.stop:
                    raise Cancelled("cancelled; what was stored so far stays")

            advance(0)
            yield advance
