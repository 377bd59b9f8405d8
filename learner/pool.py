"""Running a function over batches, in this process or in several, with the same result."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from graph.errors import Unavailable
from learner.toolkit import Toolkit, ToolkitPaths, toolkit_at

Item = TypeVar("Item")
Batch = TypeVar("Batch")
Result = TypeVar("Result")
Extra = ParamSpec("Extra")

# Starting the workers costs more than this many batches.
_FEW_BATCHES = 2


def batches(items: Iterable[Item], size: Callable[[Item], int], limit: int) -> Iterator[list[Item]]:
    """Consecutive lists whose sizes add up to about `limit`."""
    batch: list[Item] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= limit:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def exit_with_parent() -> None:
    """Otherwise a child outlives a parent that was killed."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        if parent is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _start_worker() -> None:
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # For the libraries that load later.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C.
    exit_with_parent()


def _run(paths: ToolkitPaths, work: Callable[..., Result], batch: Any, args: Any, kwargs: Any) -> Result:
    return work(toolkit_at(paths), batch, *args, **kwargs)


class Pool:
    """With `workers=0`, all work is done in the calling thread."""

    def __init__(self, paths: ToolkitPaths, workers: int) -> None:
        self.toolkit = toolkit_at(paths)
        self._workers = workers
        self._executor: Executor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)

    def map(
        self,
        work: Callable[Concatenate[Toolkit, Batch, Extra], Result],
        source: Iterable[Batch],
        *args: Extra.args,
        **kwargs: Extra.kwargs,
    ) -> Iterator[Result]:
        """Results in order, reading only a little ahead. `work` must be a module's own function."""
        remaining = iter(source)
        first = list(itertools.islice(remaining, _FEW_BATCHES + 1))
        if not self._workers or (self._executor is None and len(first) <= _FEW_BATCHES):
            for batch in itertools.chain(first, remaining):
                yield work(self.toolkit, batch, *args, **kwargs)
            return
        if self._executor is None:
            # Forking would hand the children this process's threads and locks.
            self._executor = ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"), _start_worker)
        running: deque[Future[Result]] = deque()
        try:
            for batch in itertools.chain(first, remaining):
                running.append(self._executor.submit(_run, self.toolkit.paths, work, batch, args, kwargs))
                if len(running) > 3 * self._workers:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenProcessPool as error:
            raise Unavailable("a worker process died, perhaps for want of memory; run the command again") from error
