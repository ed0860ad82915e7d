"""Having too few chips to bet here, or anywhere, and how that came about."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.records import Run
from bjgame.gui import commands, routes
from bjgame.gui.felt.banner import LOST, draw_banner
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.phase import Step, TablePhase
from bjgame.gui.plots import draw_plot
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Button
from bjgame.play.rooms import main_floor
from bjgame.text import figures

SIZE = (860, 500)


def draw_run(canvas: Canvas, area: FRect, run: Run, headline: str, offer: str) -> None:
    """A panel on the felt, for a run of one round or more."""
    tally = run.tally
    canvas.box(area, theme.PANEL, 18, theme.LINE)
    title, lasted, summary, middle, foot = rows(
        area.inflate(-52, -36), 40, 26, 30, REST, 30, gap=10
    )
    canvas.text(headline, title.midleft, 30, theme.CREAM, "slab", width=title.width)
    rounds, peak = figures.counted(tally.rounds, "round"), figures.amount(run.peak)
    story = f"This bankroll lasted {rounds}, and at its height was {peak}."
    canvas.text(story, lasted.midleft, 19, width=lasted.width)
    canvas.paragraph(
        f"{reports.summary(tally)}.", summary.inflate(0, 8), 19, theme.PALE_GOLD, "bold"
    )
    plot, notes = columns(middle, 460, REST, gap=22)
    draw_plot(canvas, plot, tally.points())
    played = reports.accuracy(tally)
    if tally.costliest:
        played += f" The costliest: y{tally.costliest[0].words[1:]}"
    is_too_short = reports.deviations(tally) is None
    lucky = (
        "Too few rounds to say how unusual it was." if is_too_short else reports.how_unusual(tally)
    )
    parts = (("Your luck", lucky), ("Your play", played))
    for (heading, words), place in zip(parts, rows(notes, REST, REST, gap=6), strict=True):
        head, text = rows(place, 28, REST, gap=2)
        canvas.text(heading, head.midleft, 19, theme.CREAM, "slab")
        canvas.paragraph(words, text, 17, theme.MUTED)
    canvas.text(offer, foot.midleft, 19, theme.CREAM, "bold", width=foot.width)


_MAIN_FLOOR = Command("main floor", "Main floor", ("space",))


class TooDear(TablePhase):
    """The way on is down to the main floor. A rebuy here would be chips for nothing."""

    has_banner = True

    def buttons(self) -> Placed:
        show = partial(self.host.open, routes.Tables(main_floor().tables[0]))
        return [(self.rail.safe, Button(_MAIN_FLOOR, show, "default"))]

    def draw_phase(self, canvas: Canvas) -> None:
        here, there = self.session.rules.min_bet, main_floor().rules.min_bet
        why = f"The smallest bet here is {here:,}. On the main floor it is {there:,}."
        draw_banner(canvas, self.playback.layout, "Too few chips for this room", why)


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
        tables = replace(commands.LEAVE, words="Tables")
        return [
            (self.rail.before, Button(tables, partial(self.host.open, routes.Tables()))),
            (self.rail.after, Button(commands.REBUY, self._rebuy, "best")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        session, layout = self.session, self.playback.layout
        news = "Too few chips for this table" if session.available >= 1 else "Your chips are gone"
        way_on = f"Take a fresh bankroll of {session.fresh_bankroll:,}?"
        offer = f"The smallest bet here is {session.rules.min_bet:,}. {way_on}"
        is_broke = session.available < main_floor().rules.min_bet
        if is_broke and self._run and self._run.tally.rounds and not self.playback.is_busy:
            area = around((layout.middle[0], layout.middle[1] + 4), *SIZE)
            draw_run(canvas, area, self._run, news, way_on)
        else:
            draw_banner(canvas, layout, news, offer, LOST)
