"""Ctrl-C, wherever it lands."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


@contextmanager
def plain_interrupts() -> Iterator[None]:
    """Have Ctrl-C come out as `KeyboardInterrupt`, and never as a traceback.

    A library that is interrupted as it loads may raise something else, as NumPy does `ImportError`.
    In a finaliser, Python prints the interruption and carries on.
    """
    is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_ours or threading.current_thread() is not threading.main_thread():
        yield
        return
    was_pressed = False
    report = sys.unraisablehook

    def interrupt(*_: object) -> NoReturn:
        nonlocal was_pressed
        was_pressed = True
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = lambda lost: None if lost.exc_type is KeyboardInterrupt else report(lost)
    try:
        yield
    except Exception:
        if was_pressed:
            raise KeyboardInterrupt from None
        raise
    finally:
        sys.unraisablehook = report
        signal.signal(signal.SIGINT, signal.default_int_handler)
