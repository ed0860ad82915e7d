"""Having too few chips to bet here, or anywhere, and how that came about."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.records import Run
from bjgame.gui import commands, routes
from bjgame.gui.felt.banner import LOST
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.phase import TablePhase
from bjgame.gui.plots import draw_plot
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import LARGE, Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Button
from bjgame.language import _, lazy, ngettext
from bjgame.play.rooms import main_floor
from bjgame.text.figures import amount, chips

_MAIN_FLOOR = Command("main floor", lazy("Main floor"), ("space",))
_TABLES = replace(commands.LEAVE, words=lazy("Tables"))
_REPORT = (860, 500)


class TooDear(TablePhase):
    """The way on is down to the main floor. A rebuy here would be chips for nothing."""

    has_banner = True

    def buttons(self) -> Placed:
        show = partial(self.host.open, routes.Tables(main_floor().tables[0]))
        return [(self.rail.safe, Button(_MAIN_FLOOR, show, "default"))]

    def draw_phase(self, canvas: Canvas) -> None:
        why = _("The smallest bet here is {here}. On the main floor it is {there}.").format(
            here=amount(self.game.rules.min_bet), there=amount(main_floor().rules.min_bet)
        )
        self.draw_banner(canvas, _("Too few chips for this room"), why)


class PracticeLost(TablePhase):
    """The practice bankroll is below the table's minimum."""

    has_banner = True

    def _start_again(self) -> None:
        sitting = self.services.sitting
        assert sitting.practice
        sitting.begin_practice(sitting.table, sitting.practice.start, sitting.others)
        self.host.sit(sitting.table)

    def _leave_practice(self) -> None:
        self.services.sitting.leave_practice()
        self.host.sit(self.services.sitting.table)

    def buttons(self) -> Placed:
        leave = Button(commands.LEAVE_PRACTICE, self._leave_practice)
        return [
            (self.rail.before.inflate(80, 0).move(20, 0), leave),
            (self.rail.after, Button(commands.PRACTISE_AGAIN, self._start_again, "best")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        why = _("Your own chips are untouched. Stats tells how much of it was luck.")
        self.draw_banner(canvas, _("The practice bankroll is gone"), why, LOST)


class OutOfChips(TablePhase):
    """The player is below the table's minimum. A rebuy is never taken by tapping on."""

    has_banner = True
    _run: Run | None = None

    def fit(self, canvas: Canvas) -> None:
        super().fit(canvas)
        statistics = self.services.statistics
        is_graded = not statistics.rounds_waiting
        if is_graded and not self._run:
            self._run = statistics.book.present_run()

    def _rebuy(self) -> None:
        self.services.sitting.rebuy()
        self.table.slip.reset()
        self.services.sounds.play("chips")
        fresh = _("You have a fresh bankroll of {chips}.")
        self.stage.say(fresh.format(chips=chips(self.game.available)))
        self.flow.open_round()

    def buttons(self) -> Placed:
        return [
            (self.rail.before, Button(_TABLES, partial(self.host.open, routes.Tables()))),
            (self.rail.after, Button(commands.REBUY, self._rebuy, "best")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        sitting, (x, y) = self.services.sitting, self.playback.layout.middle
        left = sitting.available
        news = _("Too few chips for this table") if left >= 1 else _("Your chips are gone")
        offer = _("Take a fresh bankroll of {chips}?").format(chips=amount(sitting.fresh_bankroll))
        is_broke = left < main_floor().rules.min_bet
        if is_broke and self._run and self._run.tally.rounds and not self.playback.is_busy:
            _draw_run(canvas, around((x, y + 4), *_REPORT), self._run, news, offer)
        else:
            why = _("The smallest bet here is {chips}.").format(chips=amount(sitting.rules.min_bet))
            self.draw_banner(canvas, news, f"{why} {offer}", LOST)


def _draw_run(canvas: Canvas, area: FRect, run: Run, headline: str, offer: str) -> None:
    """A panel on the felt, for a run of one round or more."""
    tally, inside = run.tally, area.inflate(-52, -36)
    canvas.box(area, theme.PANEL, 18, theme.LINE)
    title, lasted, summary, middle, foot = rows(inside, 40, 26, 30, REST, 30, gap=10)
    canvas.text(headline, title.midleft, 30, theme.CREAM, "slab", width=title.width)
    story = ngettext(
        "This bankroll lasted {rounds} round, and at its height was {peak}.",
        "This bankroll lasted {rounds} rounds, and at its height was {peak}.",
        tally.rounds,
    ).format(rounds=amount(tally.rounds), peak=amount(run.peak))
    canvas.text(story, lasted.midleft, 19, width=lasted.width)
    canvas.paragraph(reports.summary(tally), summary.inflate(0, 8), 19, theme.PALE_GOLD, "bold")
    plot, notes = columns(middle, 460, REST, gap=22)
    with canvas.text_up_to(LARGE):
        draw_plot(canvas, plot, tally.points())
    played = reports.accuracy(tally)
    if tally.costliest:
        played += " " + _("The costliest: {mistake}").format(mistake=tally.costliest[0].words)
    lucky = _("Too few rounds to say how unusual it was.")
    if reports.deviations(tally) is not None:
        lucky = reports.how_unusual(tally)
    parts = ((_("Your luck"), lucky), (_("Your play"), played))
    for (heading, words), place in zip(parts, rows(notes, REST, REST, gap=6), strict=True):
        head, text = rows(place, 28, REST, gap=2)
        canvas.text(heading, head.midleft, 19, theme.CREAM, "slab")
        canvas.paragraph(words, text, 17, theme.MUTED)
    canvas.text(offer, foot.midleft, 19, theme.CREAM, "bold", width=foot.width)
