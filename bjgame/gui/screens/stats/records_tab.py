"""The player's bests. Each opens the round that set it."""

from functools import partial

from pygame import FRect

from bjgame.coach.records import Best
from bjgame.gui.screens.stats.tab import Tab, draw_headline
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.text import figures

_EMPTY = (
    "Your highest bankroll, your biggest win, your blackjacks and your longest run of right "
    "plays will be kept here."
)
_FOR_CHIPS = "Play for chips to set this one"


class RecordsTab(Tab):
    """Four records, over every table and all time."""

    def draw(self, canvas: Canvas, area: FRect) -> None:
        statistics = self.services.statistics
        records = statistics.records
        if behind := statistics.rounds_unrecorded:
            to_go = f"{figures.counted(behind, 'round')} to go. You can play meanwhile."
            self.sheet.explain(canvas, area, "Going through your history", to_go)
            return
        if not records.through:
            self.sheet.explain(canvas, area, "No records yet", _EMPTY)
            return
        headline, rest = rows(area, 44, REST, gap=12)
        played = figures.counted(records.through, "round")
        draw_headline(canvas, headline, f"Your best, from {played} at every table")
        bankroll, win, blackjacks, streak = grid(rest, 2, 2, 16)
        self._draw_best(canvas, bankroll, "Highest bankroll", records.highest_bankroll, _FOR_CHIPS)
        self._draw_best(canvas, win, "Biggest win", records.biggest_win, _FOR_CHIPS)
        title = "Most right plays in a row"
        self._draw_best(
            canvas, streak, title, records.longest_streak, "The next could be the first"
        )
        canvas.box(blackjacks, theme.RAISED, 8)
        note = "One comes about every 21 hands, at a table that has them"
        _draw_words(canvas, blackjacks, "Blackjacks", f"{records.blackjacks:,}", note)

    def _draw_best(self, canvas: Canvas, place: FRect, title: str, best: Best, unset: str) -> None:
        number = best.round_number
        press = partial(self.review, number) if number else None
        self.ui.tile(Control(Command(title, title), place, press))
        note = f"In round {number:,}. Open it to see the cards" if number else unset
        _draw_words(canvas, place, title, figures.amount(best.amount) if number else "None", note)


def _draw_words(canvas: Canvas, place: FRect, title: str, figure: str, note: str) -> None:
    top, middle, foot = rows(place.inflate(-48, -64), 32, REST, 28)
    canvas.text(title, top.center, 21, theme.CREAM, "bold", "center", top.width)
    canvas.text(figure, middle.center, 68, theme.PALE_GOLD, "slab", "center", middle.width)
    canvas.text(note, foot.center, 16, theme.MUTED, align="center", width=foot.width)
