"""Sharing work out among processes, any of which may die at any moment."""

import contextlib
import enum
import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

T = TypeVar("T")
Item = TypeVar("Item")
_Pipe = Any  # its class differs from system to system

_SECONDS_BETWEEN_LOOKS = 0.1


class WorkerError(RuntimeError):
    """A worker process did not start, or ended before it had done its share."""


class _Word(enum.Enum):
    """What a worker sends before its results, and after them."""

    READY = enum.auto()
    DONE = enum.auto()


def in_workers(
    share: Callable[[int, int], Iterator[T]],
    jobs: int,
    while_waiting: Callable[[], object] | None = None,
) -> Generator[T, None, None]:
    """What `share(job, jobs)` yields in a process for each job, taken from each in turn.

    Closing this stops them, and so does `while_waiting`, which is called often, if it raises.
    """
    with _started(jobs) as workers:
        for pipe, worker in workers.items():
            _hear(pipe, worker, while_waiting)
            with contextlib.suppress(OSError):  # a worker that has died is missed at its turn
                pipe.send(share)
        busy = deque(workers)
        while busy:
            pipe = busy.popleft()
            if (news := _hear(pipe, workers[pipe], while_waiting)) is not _Word.DONE:
                busy.append(pipe)
                yield news


def as_finished(
    work: Callable[[Item], T],
    items: Sequence[Item],
    jobs: int,
    while_waiting: Callable[[], object] | None = None,
) -> Generator[tuple[Item, T], None, None]:
    """Each item with what `work` returns for it. A process that is free takes the next.

    They are stopped as those of `in_workers` are.
    """
    waiting, busy = deque(items), dict[_Pipe, Item]()

    def give_next(pipe: _Pipe) -> None:
        if waiting:
            busy[pipe] = waiting.popleft()
            with contextlib.suppress(OSError):  # a worker that has died is missed below
                pipe.send(partial(_one_result, work, busy[pipe]))

    with _started(min(jobs, len(items))) as workers:
        for pipe, worker in workers.items():
            _hear(pipe, worker, while_waiting)
            give_next(pipe)
        while busy:
            ready = wait(list(busy), _SECONDS_BETWEEN_LOOKS)
            if while_waiting:
                while_waiting()
            for pipe in [each for each in busy if each in ready or not workers[each].is_alive()]:
                item, result = busy.pop(pipe), _hear(pipe, workers[pipe], while_waiting)
                _hear(pipe, workers[pipe], while_waiting)  # that it is done
                give_next(pipe)
                yield item, result


def _one_result(work: Callable[[Item], T], item: Item, _job: int, _jobs: int) -> Iterator[T]:
    yield work(item)


@contextlib.contextmanager
def _started(jobs: int) -> Iterator[dict[_Pipe, BaseProcess]]:
    workers: dict[_Pipe, BaseProcess] = {}
    try:
        for job in range(jobs):
            with _ctrl_c_held_back():
                pipe, worker = _start(job, jobs)
                workers[pipe] = worker
        yield workers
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


def _hear(pipe: _Pipe, worker: BaseProcess, while_waiting: Callable[[], object] | None) -> Any:
    """Wait for the worker's next message."""
    with contextlib.suppress(EOFError, OSError):
        # On Windows, the pipe of a worker that dies as it starts is never closed.
        while worker.is_alive() and not pipe.poll(_SECONDS_BETWEEN_LOOKS):
            if while_waiting:
                while_waiting()
        if pipe.poll():
            return pipe.recv()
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
        while share := pipe.recv():
            for result in share(job, jobs):
                pipe.send(result)
            pipe.send(_Word.DONE)
