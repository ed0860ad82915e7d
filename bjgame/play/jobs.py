"""Slow work on a thread, so that the table never waits for it."""

import queue
import sys
import threading
import weakref
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_M_ARENA_MAX = -8


def tune_for_workers() -> None:
    """Keep threads from costing the window frames or memory. Call it before any starts."""
    # A worker keeps the interpreter for this long each time that a frame wants it back.
    sys.setswitchinterval(0.0005)
    if sys.platform == "linux":
        import ctypes

        # glibc would give each thread a heap of its own, and keep each at its largest: 5 MB.
        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_ARENA_MAX, 1)


class Task(Generic[T]):
    """Work for one asker: `result` is None until it is done. A task that is dropped is skipped."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.work = work
        self.result: T | None = None


class Worker:
    """Does tasks in order, once it is started."""

    def __init__(self) -> None:
        self._queue: queue.Queue[weakref.ref[Task[Any]] | None] = queue.Queue()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._has_news = False
        self._error: Exception | None = None

    def ask(self, work: Callable[[], T]) -> Task[T]:
        """Queue some work."""
        task = Task(work)
        self._queue.put(weakref.ref(task))
        return task

    def start(self) -> None:
        """Begin on the queue."""
        self._thread.start()

    def stop(self) -> None:
        """Let the thread end."""
        self._queue.put(None)

    @property
    def is_busy(self) -> bool:
        """Whether any work is unfinished."""
        return self._queue.unfinished_tasks > 0

    def take_news(self) -> bool:
        """Whether a task has finished since the last call. A task's failure is raised here."""
        if self._error:
            raise self._error
        if not self._has_news:
            return False
        self._has_news = False
        return True

    def _run(self) -> None:
        while wanted := self._queue.get():
            if task := wanted():
                try:
                    task.result = task.work()
                except Exception as error:
                    self._error = error
                self._has_news = True
            del task
            self._queue.task_done()
