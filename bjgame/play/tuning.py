"""Settings of the whole process, so that its threads cost the window no frames or memory."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# The size from which freed memory goes straight back to the system.
_THRIFTY, _ROOMY = 128 * 1024, 16 * 1024 * 1024

_tuned_glibc: Any = None
_has_left_garbage = False


def tune_for_workers() -> None:
    """Call this before any thread starts."""
    global _tuned_glibc
    # A worker keeps the interpreter for this long each time that a frame wants it back.
    sys.setswitchinterval(0.0005)
    if sys.platform == "linux" and not _tuned_glibc:
        import ctypes

        if hasattr(library := ctypes.CDLL(None), "malloc_trim"):
            _tuned_glibc = library
            # glibc would give each thread a heap of its own, and keep each at its largest: 5 MB.
            library.mallopt(_M_ARENA_MAX, 1)
            # Left to itself it also keeps the holes that large images and arrays leave: 2 MB.
            _give_back_from(_THRIFTY)


@contextmanager
def long_work() -> Iterator[None]:
    """Spend memory on speed for a while, and then give it back. For one thread at a time.

    Fresh pages for every array would slow NumPy by a fifth. And a full collection of garbage takes
    two frames, so the objects that there are already are left out of it meanwhile. That also wipes
    the tally by which Python knows when one is due, so call `sweep` at a quiet moment afterwards.
    """
    global _has_left_garbage
    _has_left_garbage = False
    gc.freeze()
    _give_back_from(_ROOMY)
    try:
        yield
    finally:
        _give_back_from(_THRIFTY)
        gc.unfreeze()
        _has_left_garbage = True


def needs_sweeping() -> bool:
    """Whether long work has ended since the last sweep, and no more has begun."""
    return _has_left_garbage


def sweep() -> None:
    """Free all the garbage that long work has kept from being collected."""
    global _has_left_garbage
    _has_left_garbage = False
    gc.collect()


def _give_back_from(size: int) -> None:
    if _tuned_glibc:
        _tuned_glibc.mallopt(_M_MMAP_THRESHOLD, size)
        _tuned_glibc.mallopt(_M_TRIM_THRESHOLD, size)
        _tuned_glibc.malloc_trim(size)
