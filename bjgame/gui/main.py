"""Running the window to its end, and reporting a failure."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from bjgame import __version__
from bjgame.gui.app import App
from bjgame.gui.ui import lettering
from bjgame.play.session import Session


def run(sit_down: Callable[[], Session], folder: Path) -> int:
    """Take up the session and play until the window is closed; return the exit code."""
    try:
        session = sit_down()
        for notice in session.save.notices:
            print(notice, file=sys.stderr)
        App(session, folder).run()
    except Exception:
        _report_failure(folder)
        return 1
    finally:
        lettering.font.cache_clear()
        pygame.quit()
    return 0


def _report_failure(folder: Path) -> None:
    import tempfile
    import time
    import traceback

    report = f"bjgame {__version__}, {time.ctime()}, {sys.platform}\n{traceback.format_exc()}\n"
    details = report
    for log in (folder / "bjgame.log", Path(tempfile.gettempdir()) / "bjgame.log"):
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(report)
            details = f"The details are in {log}"
            break
    message = f"Blackjack has failed and must close. Your save is intact.\n{details}"
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Blackjack", message, message_type="error")
