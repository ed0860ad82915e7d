"""Running the window to its end, and reporting a failure."""

import signal
import sys
from contextlib import suppress
from pathlib import Path

import pygame

from bjgame.gui.app import App
from bjgame.gui.ui import fonts
from bjgame.language import _
from bjgame.play.arrival import Arrival
from bjgame.storage.folder import log_failure
from bjgame.storage.players import Player
from bjgame.storage.save import Save


def run(
    arrival: Arrival, save: Save, folder: Path, player: Player | None, unknown_name: str = ""
) -> int:
    """Play on a save until the window is closed; return the exit code.

    With an `unknown_name` the window first asks who is playing.
    """
    try:
        sitting = arrival.sit_down(save, folder)
        for notice in sitting.save.notices:
            print(notice, file=sys.stderr)
        app = App(sitting, folder, player)
        _quit_on_signals(app)
        app.take_seat()
        if unknown_name:
            app.ask_who(unknown_name, arrival)
        app.run()
    except Exception:
        _report_failure(folder)
        return 1
    finally:
        fonts.forget()
        pygame.quit()
    return 0


def _quit_on_signals(app: App) -> None:
    """Logging out, or closing the terminal that began the game, ends the loop between frames."""
    for number in signal.Signals:
        # `nohup` asks for a hang-up to be ignored, and Windows has none.
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda number, frame: app.stage.quit())


def _report_failure(folder: Path) -> None:
    import traceback

    log = log_failure(folder, "the window failed")
    failed = _("Blackjack has failed and must close. Your save is intact.")
    details = _("The details are in {log}").format(log=log) if log else traceback.format_exc()
    message = f"{failed}\n{details}"
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Blackjack", message, message_type="error")
