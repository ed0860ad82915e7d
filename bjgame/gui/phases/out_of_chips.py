"""Having too few chips to bet, and how that came about."""

from dataclasses import replace
from functools import partial

from bjgame.coach.records import Run
from bjgame.gui import commands
from bjgame.gui.felt.banner import LOST, draw_banner
from bjgame.gui.felt.rail import Placed
from bjgame.gui.host import Screen
from bjgame.gui.parts import run_report
from bjgame.gui.phases.table_phase import Step, TablePhase
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.widgets import Button
from bjgame.play.rooms import main_floor
from bjgame.text import figures


class OutOfChips(TablePhase):
    """The player is below the table's minimum. A rebuy is never taken by tapping on."""

    has_banner = True
    _run: Run | None = None

    def fit(self, canvas: Canvas) -> None:
        super().fit(canvas)
        statistics = self.services.statistics
        is_graded = not (statistics.rounds_waiting or statistics.rounds_unrecorded)
        if is_graded and not self._run:
            self._run = statistics.book.present_run()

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
        session, layout = self.session, self.playback.layout
        news = "Too few chips for this table" if session.available >= 1 else "Your chips are gone"
        way_on = f"Take a fresh bankroll of {session.fresh_bankroll:,}?"
        offer = f"The smallest bet here is {session.rules.min_bet:,}. {way_on}"
        is_broke = session.available < main_floor().rules.min_bet
        if is_broke and self._run and self._run.tally.rounds and not self.playback.is_busy:
            area = around((layout.middle[0], layout.middle[1] + 4), *run_report.SIZE)
            run_report.draw_run(canvas, area, self._run, news, way_on)
        else:
            draw_banner(canvas, layout, news, offer, LOST)
