"""Sharing work out among processes, any of which may die at any moment."""

import contextlib
import enum
import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

T = TypeVar("T")
_Pipe = Any  # its class differs from system to system

_WINDOWS_WAITS_FOR = 60
_SECONDS_BETWEEN_LOOKS = 0.2


class WorkerError(RuntimeError):
    """A worker process did not start, or ended before it had done its share."""


class _Word(enum.Enum):
    """What a worker sends before its results, and after them."""

    READY = enum.auto()
    DONE = enum.auto()


def in_workers(share: Callable[[int, int], Iterator[T]], jobs: int) -> Generator[T, None, None]:
    """All that `share(job, jobs)` yields, in a process for each job. Closing this stops them."""
    if sys.platform == "win32":
        jobs = min(jobs, _WINDOWS_WAITS_FOR)
    workers: dict[_Pipe, BaseProcess] = {}
    try:
        for job in range(jobs):
            with _ctrl_c_held_back():
                pipe, worker = _start(job, jobs)
                workers[pipe] = worker
        busy = list(workers)
        while busy:
            # On Windows, the pipe of a worker that dies as it starts is never closed.
            wait(busy, _SECONDS_BETWEEN_LOOKS)
            for pipe in busy.copy():
                news = _hear(pipe, workers[pipe], share)
                if news is _Word.DONE:
                    busy.remove(pipe)
                elif news not in (None, _Word.READY):
                    yield news
    finally:
        for worker in workers.values():
            worker.terminate()
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


def _start(job: int, jobs: int) -> tuple[_Pipe, BaseProcess]:
    # Spawned on every system: a fork would copy the threads' locks, and NumPy with them.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    # The work is sent when the worker asks. As an argument it would overfill a pipe, and `start`
    # would wait for ever on a worker that had died before reading it.
    worker = context.Process(target=_work, args=(job, jobs, theirs), daemon=True)
    try:
        with theirs:
            worker.start()
    except OSError as error:
        raise WorkerError(f"a worker process could not start: {error}") from error
    return ours, worker


def _hear(pipe: _Pipe, worker: BaseProcess, work: object) -> Any:
    """The worker's next message, or None if it has none yet. One that is ready gets the work."""
    was_alive = worker.is_alive()
    with contextlib.suppress(EOFError, OSError):
        if pipe.poll():
            news = pipe.recv()
            if news is _Word.READY:
                pipe.send(work)
            return news
        if was_alive:
            return None
    worker.join()
    raise WorkerError(f"a worker process ended early, with code {worker.exitcode}")


@contextlib.contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        from multiprocessing import resource_tracker

        # Starting the tracker, as the first worker otherwise would, lets the signal through again.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(job: int, jobs: int, pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A closed pipe means that the parent was killed, and nobody wants the rest.
    with contextlib.suppress(ConnectionError, EOFError):
        pipe.send(_Word.READY)
        share = pipe.recv()
        for result in share(job, jobs):
            pipe.send(result)
        pipe.send(_Word.DONE)
