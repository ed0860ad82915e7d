"""Having too few chips to bet."""

from dataclasses import replace
from functools import partial

from bjgame.gui import commands
from bjgame.gui.host import Screen
from bjgame.gui.phases.table_phase import Step, TablePhase
from bjgame.gui.table.banner import LOST, draw_banner
from bjgame.gui.table.rail import Placed
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.widgets import Button
from bjgame.text import figures


class OutOfChips(TablePhase):
    """The player is below the table's minimum. A rebuy is never taken by tapping on."""

    has_banner = True

    def _rebuy(self) -> None:
        self.session.rebuy()
        self.table.slip.reset()
        self.services.sounds.play("chips")
        self.stage.say(
            f"You have a fresh bankroll of {figures.amount(self.session.available)} chips."
        )
        self.go(Step.BET)

    def buttons(self) -> Placed:
        tables = replace(commands.LEAVE, label="Tables")
        return [
            (self.rail.before, Button(tables, partial(self.host.open, Screen.TABLES))),
            (self.rail.after, Button(commands.REBUY, self._rebuy, "best")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        session = self.session
        news = "Too few chips for this table" if session.available >= 1 else "Your chips are gone"
        least, fresh = session.rules.min_bet, session.fresh_bankroll
        offer = f"The smallest bet here is {least:,}. Take a fresh bankroll of {fresh:,}?"
        draw_banner(canvas, self.playback.layout, news, offer, LOST)
