"""The command line. Each part is imported when it is needed, so that the window opens quickly."""

import gc
from collections.abc import Sequence

__all__ = ["main"]

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `bjgame` with these arguments, or the process's own; return the exit code."""
    # Starting up makes next to no garbage. Collecting resumes with a command or a first frame.
    gc.disable()
    # The imports are most of a short command's time, so Ctrl-C often lands in them.
    try:
        from bjgame.cli.streams import plain_interrupts

        with plain_interrupts():
            from bjgame.cli.commands import run

            return run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        gc.enable()
