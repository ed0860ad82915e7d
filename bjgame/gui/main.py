"""Running the window to its end, and reporting a failure."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from bjgame.gui.app import App
from bjgame.gui.ui import lettering
from bjgame.play.session import Session
from bjgame.storage.log import log_failure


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
    import traceback

    log = log_failure(folder, "the window failed")
    details = f"The details are in {log}" if log else traceback.format_exc()
    message = f"Blackjack has failed and must close. Your save is intact.\n{details}"
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Blackjack", message, message_type="error")
