"""Slow work on a thread, so that the table never waits for it."""

import threading
import weakref
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Reporter = Callable[[float], None]


class CancelledError(Exception):
    """Raised by a task's reporter, to end work that is no longer wanted."""


class Task(Generic[T]):
    """Work for one asker. A task that the asker drops is skipped.

    `result` is None until the work is done, and stays so if it `failed` or was cancelled.
    `progress` runs from 0 to 1.
    """

    def __init__(self, work: Callable[[Reporter], T]) -> None:
        self.work = work
        self.result: T | None = None
        self.progress = 0.0
        self.failed = self.is_cancelled = self.is_finished = False

    def cancel(self) -> None:
        """Skip the work, or end it when it next reports."""
        self.is_cancelled = True


class Worker:
    """Does tasks in order, once it is started.

    `on_failure` is called on the worker's thread, while a task's exception is being handled.
    """

    def __init__(self, on_failure: Callable[[], object]) -> None:
        self._on_failure = on_failure
        self._waiting: deque[weakref.ref[Task[Any]]] = deque()
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._unfinished = 0
        self._has_news = self._is_stopped = False

    def ask(self, work: Callable[[], T], *, first: bool = False) -> Task[T]:
        """Queue some work, behind the rest or `first`."""
        return self.ask_with_progress(lambda _: work(), first=first)

    def ask_with_progress(self, work: Callable[[Reporter], T], *, first: bool = False) -> Task[T]:
        """Queue work that is given a reporter, to call now and then with the share that is done."""
        task = Task(work)
        with self._changed:
            self._waiting.insert(0 if first else len(self._waiting), weakref.ref(task))
            self._unfinished += 1
            self._changed.notify()
        return task

    def start(self) -> None:
        """Begin on the queue."""
        self._thread.start()

    def stop(self) -> None:
        """Let the thread end, as if every task had been cancelled."""
        with self._changed:
            self._is_stopped = True
            self._unfinished -= len(self._waiting)
            self._waiting.clear()
            self._changed.notify()

    @property
    def is_busy(self) -> bool:
        """Whether any work is unfinished."""
        return self._unfinished > 0

    def take_news(self) -> bool:
        """Whether a task has finished, failed or made progress since the last call."""
        if not self._has_news:
            return False
        self._has_news = False
        return True

    def _run(self) -> None:
        while wanted := self._next():
            self._do(wanted())
            with self._changed:
                self._unfinished -= 1

    def _next(self) -> weakref.ref[Task[Any]] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._is_stopped)
            return None if self._is_stopped else self._waiting.popleft()

    def _do(self, task: Task[Any] | None) -> None:
        if task is None:
            return

        def report(share: float) -> None:
            if task.is_cancelled or self._is_stopped:
                raise CancelledError
            if share != task.progress:
                task.progress, self._has_news = share, True

        try:
            report(0)
            result = task.work(report)
            report(1)
            task.result = result
        except CancelledError:
            pass
        except Exception:
            self._on_failure()
            task.failed = True
        task.is_finished = self._has_news = True
