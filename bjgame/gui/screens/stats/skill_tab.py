"""Each kind of error with its cost, and accuracy and speed by day."""

import math
from datetime import date

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.tally import Errors, Tally
from bjgame.coach.yardstick import Skill
from bjgame.gui.plots import draw_days
from bjgame.gui.screens.stats.tab import Selection, Tab, draw_headline
from bjgame.gui.sheet import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, lazy
from bjgame.text import figures

_EMPTY = lazy(
    "Play a few rounds. This page then shows, day by day, how often your first choice "
    "was the right one, and how long you took over it."
)
_COUNTED_ONCE = lazy(
    "Each figure is what the errors cost on average. Plays and indices are the mistakes in "
    "Results; bets and counts are what more counting could have given."
)


class SkillTab(Tab):
    """Whether practice is helping, and for a counter where the chips go."""

    def __init__(self, sheet: Sheet, selection: Selection) -> None:
        super().__init__(sheet)
        self._selection = selection

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area, tally = self._selection.draw(area), self._selection.tally
        errors = reports.errors_by_skill(tally)
        if not (tally.rounds or errors):
            self._selection.explain_empty(canvas, area, _EMPTY)
            return
        headline, note, _gap, rest = rows(area, 36, 28, 2, REST, gap=3)
        draw_headline(canvas, headline, reports.trend(tally, date.today()))
        self._selection.draw_note(canvas, note, reports.accuracy(tally))
        if errors:
            rest, tiles, foot = rows(rest, REST, 92, 40, gap=10)
            places = columns(tiles, *[REST] * len(errors), gap=12)
            for place, (kind, made) in zip(places, errors.items(), strict=True):
                _draw_errors(canvas, place, kind, made)
            canvas.paragraph(_COUNTED_ONCE, foot, 15, theme.MUTED)
        _draw_plots(canvas, rest, tally)


def _draw_errors(canvas: Canvas, area: FRect, kind: Skill, errors: Errors) -> None:
    canvas.box(area, "#0e3123", 10)
    top, words = rows(area.inflate(-36, -20), REST, REST)
    name, cost = columns(top, REST, REST)
    canvas.text(kind.label, name.midleft, 18, theme.GOLD, "slab", width=name.width)
    if errors.asked:
        figure, ink = figures.signed(-errors.cost, 2), theme.sign_colour(-round(errors.cost, 2))
        canvas.text(figure, cost.midright, 22, ink, "bold", "right", cost.width)
    canvas.text(reports.errors_words(errors), words.midleft, width=words.width)


def _draw_plots(canvas: Canvas, area: FRect, tally: Tally) -> None:
    days, (left, right) = reports.by_day(tally), columns(area, REST, REST, gap=12)
    accuracy = {when: day.accuracy for when, day in days.items()}
    lowest = min(90, min(accuracy.values(), default=0) // 10 * 10)
    draw_days(canvas, left, _("Right at the first try"), accuracy, (lowest, 100), _("{number}%"))
    pace = {when: day.pace for when, day in days.items() if day.pace is not None}
    slowest = max(2, math.ceil(max(pace.values(), default=0) / 2) * 2)
    draw_days(canvas, right, _("Seconds for a decision"), pace, (0, slowest), _("{number} s"))
