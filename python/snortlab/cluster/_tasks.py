"""The tasks in flight for one job, and what a task is given on its worker."""

from __future__ import annotations

import queue
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from distributed import Client, Future, KilledWorker, Reschedule, get_worker
from distributed.core import Status

from .. import _core
from .._core import LimitReached
from .._limits import DEFAULT_LIMITS, Limits, Progress
from .._warnings import warn
from ._local import local_client

Label = TypeVar("Label", bound=Hashable)

_SECONDS_BETWEEN_LOOKS = 0.2
_SECONDS_BEFORE_WARNING = 2
_LEAVING = (Status.closing, Status.closed)


@dataclass(frozen=True)
class Lost:
    """In place of the result of a task that Dask has given up."""

    reason: str


class Tasks:
    """Each has a label. Dask places them, and runs them again if their worker dies."""

    def __init__(self, client: Client, limits: Limits) -> None:
        self._client = client
        self._limits = limits
        self._running: dict[Hashable, Future[Any]] = {}
        self._done: queue.SimpleQueue[tuple[Hashable, Future[Any]]] = queue.SimpleQueue()
        self._threads = (0, 0.0)
        # Since when there has been no worker, and after how many seconds to say so next.
        self._deserted: tuple[float, float] | None = None

    @property
    def running(self) -> list[Any]:
        return list(self._running)

    def slots(self) -> int:
        """The workers' threads, at least 1. Workers may join and leave during a job."""
        if time.monotonic() >= self._threads[1]:
            self._threads = sum(self._client.nthreads().values()), time.monotonic() + 1
            self._watch_for_workers()
        return max(1, self._threads[0])

    def _watch_for_workers(self) -> None:
        """A batch system may take hours to start one, so the job waits, and says so ever less."""
        if self._threads[0] > 0:
            self._deserted = None
            return
        now = time.monotonic()
        since, patience = self._deserted or (now, _SECONDS_BEFORE_WARNING)
        if now - since >= patience:
            warn(f"waiting for a worker: the Dask scheduler has had none for {now - since:.0f} s")
            patience *= 4
        self._deserted = since, patience

    def start(self, label: Hashable, task: Callable[..., Any], *arguments: object) -> None:
        future = self._client.submit(task, *arguments, pure=False)
        self._running[label] = future
        future.add_done_callback(lambda done: self._done.put((label, done)))

    def cancel(self, labels: Iterable[Hashable]) -> None:
        futures = [self._running.pop(label) for label in labels]
        if futures and self._client.status == "running":
            self._client.cancel(futures)

    def finished(self) -> tuple[Any, Any] | None:
        """A label and its result or Lost; None after a short wait. Raises what the task raised."""
        if 0 < self._limits.seconds < self._limits.spent():
            cause = " while waiting for a worker" if self._deserted else ""
            raise LimitReached(f"the time limit of {self._limits.seconds:g} s was reached{cause}")
        try:
            label, future = self._done.get(timeout=_SECONDS_BETWEEN_LOOKS)
        except queue.Empty:
            if self._client.status in ("closing", "closed"):
                raise ConnectionError("the Dask client was closed") from None
            return None
        if self._running.get(label) is not future:
            return None
        try:
            result = future.result()
        except KilledWorker as killed:
            deaths = killed.allowed_failures + 1
            result = Lost(
                f"the task was given up after the death of each worker that ran it ({deaths})"
            )
        del self._running[label]
        return label, result

    def map(
        self, task: Callable[..., Any], work: Iterable[tuple[Label, object]], limits: Limits
    ) -> Iterator[tuple[Label, Any]]:
        """In the order that they finish. Reads no further ahead than keeps the workers busy."""
        waiting = iter(work)
        while True:
            while len(self._running) < 2 * self.slots() and (item := next(waiting, None)):
                self.start(item[0], task, Parcel(item[1], limits))
            if not self._running:
                return
            if done := self.finished():
                yield done


class Parcel:
    """A task's input. As a plain object, it keeps Dask from looking inside for keys and tasks."""

    def __init__(self, content: Any, limits: Limits) -> None:
        self.content = content
        self._limits = limits

    def limits(self) -> Limits:
        """On the worker: one thread, its share of the memory, and a stop once it is cancelled."""
        worker = get_worker()
        key = worker.get_current_task()

        # Dask cannot stop a running function, and only marks its task. If the task is still wanted,
        # as when its worker retires, Reschedule sends it to another.
        def stop_if_unwanted(_: Progress) -> None:
            task = worker.state.tasks.get(key)
            if task is None or task.state == "cancelled" or worker.status in _LEAVING:
                raise Reschedule

        memory = worker.memory_manager.memory_limit or _core.usable_memory()
        return replace(
            self._limits,
            threads=self._limits.threads or 1,
            memory_bytes=self._limits.memory_bytes or memory // (2 * worker.state.nthreads),
            progress=stop_if_unwanted,
            began=None,
        )


@contextmanager
def tasks_on(client: Client | None, limits: Limits = DEFAULT_LIMITS) -> Iterator[Tasks]:
    """Keeps to the time limit. However the job ends, what still runs is cancelled."""
    with ExitStack() as stack:
        chosen = stack.enter_context(local_client()) if client is None else client
        tasks = Tasks(chosen, limits)
        try:
            yield tasks
        finally:
            tasks.cancel(tasks.running)
