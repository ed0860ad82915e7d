"""The process's ends: Ctrl-C, and standard streams that are missing, redirected or closed."""

import errno
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn


def prepare() -> None:
    """Make all three safe to use, and what goes to a file or a pipe UTF-8."""
    # The windowed app has none of them.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # the program that calls us has begun to read it
            sys.stdin.reconfigure(errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether this says only that the reader has had enough, as `head` does."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def complain(error: Exception | str) -> None:
    """Name a fault in one line, if anyone is listening."""
    with suppress(OSError):
        print(f"bjgame: {error}", file=sys.stderr)


def finish() -> None:
    """Drop what cannot be written, or Python would try again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with open(os.devnull, "wb") as nowhere, suppress(io.UnsupportedOperation):
                os.dup2(nowhere.fileno(), stream.fileno())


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
