"""The player's bests. Each opens the round that set it."""

from functools import partial

from pygame import FRect

from bjgame.coach.records import Best
from bjgame.coach.reports import rounds_words
from bjgame.gui.screens.stats.tab import Tab, draw_headline
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.language import _
from bjgame.text import figures

_A_MOMENTS_WORK = 40  # rounds


class RecordsTab(Tab):
    """Four records, over every table and all time."""

    def draw(self, canvas: Canvas, area: FRect) -> None:
        statistics = self.services.statistics
        records, behind = statistics.records, statistics.rounds_waiting
        if behind > _A_MOMENTS_WORK:
            to_go = _("Still to go: {rounds}. You can play meanwhile.").format(
                rounds=rounds_words(behind)
            )
            self.sheet.explain(canvas, area, _("Going through your history"), to_go)
            return
        if not records.through:
            words = _(
                "Your highest bankroll, your biggest win, your blackjacks and your longest run of "
                "right plays will be kept here."
            )
            self.sheet.explain(canvas, area, _("No records yet"), words)
            return
        headline, rest = rows(area, 44, REST, gap=12)
        words = _("Your best, from {rounds} at every table")
        draw_headline(canvas, headline, words.format(rounds=rounds_words(records.through)))
        bankroll, win, blackjacks, streak = grid(rest, 2, 2, 16)
        unset = _("Play for chips to set this one")
        self._draw_best(canvas, bankroll, _("Highest bankroll"), records.highest_bankroll, unset)
        self._draw_best(canvas, win, _("Biggest win"), records.biggest_win, unset)
        title, unset = _("Most right plays in a row"), _("The next one unaided could be the first")
        self._draw_best(canvas, streak, title, records.longest_streak, unset)
        canvas.box(blackjacks, theme.RAISED, 8)
        note = _("One comes about every 21 hands, at a table that has them")
        _draw_words(canvas, blackjacks, _("Blackjacks"), figures.number(records.blackjacks), note)

    def _draw_best(self, canvas: Canvas, place: FRect, title: str, best: Best, note: str) -> None:
        number, figure, press = best.round_number, _("None"), None
        if number:
            figure, press = figures.amount(best.amount), partial(self.review, number)
            note = _("In round {number}. Open it to see the cards").format(
                number=figures.number(number)
            )
        self.ui.tile(Control(Command(title, title), place, press))
        _draw_words(canvas, place, title, figure, note)


def _draw_words(canvas: Canvas, place: FRect, title: str, figure: str, note: str) -> None:
    top, middle, foot = rows(place.inflate(-48, -64), 32, REST, 28)
    canvas.text(title, top.center, 21, theme.CREAM, "bold", "center", top.width)
    canvas.text(figure, middle.center, 68, theme.PALE_GOLD, "slab", "center", middle.width)
    canvas.text(note, foot.center, 16, theme.MUTED, align="center", width=foot.width)
