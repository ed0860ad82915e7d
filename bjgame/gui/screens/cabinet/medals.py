"""The page of medals: a calendar of the daily tournament, and the games played together."""

import calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from bjgame.gui.cups import draw_medal
from bjgame.gui.host import Sheet
from bjgame.gui.screens.cabinet.page import Exhibit, Page, draw_name, is_tall
from bjgame.gui.screens.cabinet.woodwork import PLUM, draw_shelf
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Button
from bjgame.language import _, lazy, ngettext
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, Finish
from bjgame.text import figures

_GAMES_SHOWN = 6
_EARLIER = Command("earlier", lazy("‹ Earlier"), ("page up",))
_LATER = Command("later", lazy("Later ›"), ("page down",))
_WEEKDAYS = (
    lazy("Mon"),
    lazy("Tue"),
    lazy("Wed"),
    lazy("Thu"),
    lazy("Fri"),
    lazy("Sat"),
    lazy("Sun"),
)
_MONTHS = (
    lazy("January {year}"),
    lazy("February {year}"),
    lazy("March {year}"),
    lazy("April {year}"),
    lazy("May {year}"),
    lazy("June {year}"),
    lazy("July {year}"),
    lazy("August {year}"),
    lazy("September {year}"),
    lazy("October {year}"),
    lazy("November {year}"),
    lazy("December {year}"),
)


def _ended(place: int | None, chips: str) -> str:
    if not place:
        return _("You left before the end.")
    return _("You came {place}, with {chips}.").format(place=figures.ordinal(place), chips=chips)


class MedalPage(Page):
    """It opens at this month, and goes back as far as the first tournament."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        days = self.save.get(stored.TOURNAMENT_RECORD).days
        self._results = {date.fromisoformat(result.day): result for result in days}
        self._together = [each for each in self.save.get(stored.FINISHES) if not each.stop]
        self._today = date.today()
        self._month = self._today.replace(day=1)

    @property
    def caption(self) -> tuple[str, str]:
        medals = sum(bool(result.medal) for result in self._results.values())
        heading = ngettext("{number} medal", "{number} medals", medals)
        about = _("The first three in a day’s tournament take a medal. Your first try counts.")
        return heading.format(number=figures.number(medals)), about

    def draw(self, canvas: Canvas, area: FRect) -> list[Exhibit]:
        if is_tall(area):
            month, together = rows(area, REST, 520, gap=6)
        else:
            month, together = columns(area, REST, 380, gap=6)
        exhibits = self._draw_month(canvas, month)
        self._draw_together(canvas, together)
        return exhibits

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)

    def _draw_month(self, canvas: Canvas, area: FRect) -> list[Exhibit]:
        space, front = draw_shelf(canvas, area, 0)
        draw_name(canvas, _("The daily tournament"), front)
        head, weekdays, days = rows(space.inflate(-28, -26).move(0, -3), 40, 26, REST, gap=2)
        self._draw_heading(canvas, head)
        for name, place in zip(_WEEKDAYS, columns(weekdays, *[REST] * 7, gap=5), strict=True):
            canvas.text(name, place.center, 15, theme.GOLD, "bold", "center", place.width)
        weeks = calendar.Calendar().monthdatescalendar(self._month.year, self._month.month)
        cells = zip((d for week in weeks for d in week), grid(days, 7, len(weeks), 5), strict=True)
        exhibits = []
        for day, cell in cells:
            if day.month != self._month.month:
                continue
            self._draw_day(canvas, day, self._results.get(day), cell)
            if result := self._results.get(day):
                about = _ended(result.place, figures.chips(result.chips))
                exhibits.append(Exhibit(f"day {day}", cell, figures.day(day), about))
        return exhibits

    def _draw_heading(self, canvas: Canvas, head: FRect) -> None:
        back, title, on = columns(head, 150, REST, 150)
        words = _MONTHS[self._month.month - 1].format(year=self._month.year)
        canvas.text(words, title.center, 24, theme.CREAM, "slab", "center", title.width)
        known = (self._today, *self._results)
        before, after = self._month - timedelta(1), (self._month + timedelta(31)).replace(day=1)
        if min(known) <= before:
            self.sheet.ui.link(back, Button(_EARLIER, partial(self._turn_to, before)))
        if max(known) >= after:
            self.sheet.ui.link(on, Button(_LATER, partial(self._turn_to, after)))

    def _draw_day(self, canvas: Canvas, day: date, result: DayResult | None, cell: FRect) -> None:
        edge = theme.GOLD if day == self._today else None
        canvas.box(cell, "#00000020" if day > self._today else "#00000050", 8, edge, 2)
        canvas.text(figures.number(day.day), (cell.left + 8, cell.top + 15), 15)
        if not result:
            return
        middle = (cell.centerx + 12, cell.centery)
        if result.medal:
            draw_medal(canvas, result.medal, middle, min(cell.height - 4, cell.width * 0.75))
        else:
            words = figures.ordinal(result.place) if result.place else "–"
            canvas.text(words, middle, 20, theme.PALE_GOLD, "slab", "center", cell.width - 48)

    def _draw_together(self, canvas: Canvas, area: FRect) -> None:
        space, front = draw_shelf(canvas, area, 0, PLUM)
        draw_name(canvas, _("Played together"), front)
        head, rest = rows(space.inflate(-28, -26).move(0, -3), 40, REST, gap=8)
        games = self._together
        if not games:
            draw_medal(canvas, 0, (rest.centerx, rest.centery - 110), 120)
            words = _("Play together from the lobby, and your results will hang here.")
            below = rows(rest.inflate(-30, 0), rest.height / 2 - 20, REST)[1]
            canvas.paragraph(words, below, 18, align="center")
            return
        won = figures.number(sum(game.place == 1 for game in games))
        words = _("Won {won} of {played}").format(won=won, played=figures.number(len(games)))
        canvas.text(words, head.center, 24, theme.CREAM, "slab", "center", head.width)
        lines = rows(rest, *[REST] * _GAMES_SHOWN, gap=5)
        for game, line in zip(reversed(games), lines, strict=False):
            self._draw_game(canvas, game, line)

    def _draw_game(self, canvas: Canvas, game: Finish, line: FRect) -> None:
        canvas.box(line, "#00000050", 8)
        medal, place, day = columns(line.inflate(-20, 0), 48, REST, 120, gap=8)
        # Whoever comes last takes no medal, however few were playing.
        draw_medal(canvas, game.place if game.place < game.among else 0, medal.center, 48)
        words = _("{place} of {players}").format(
            place=figures.ordinal(game.place), players=figures.number(game.among)
        )
        canvas.text(words, place.midleft, 19, theme.PALE_GOLD, "bold", width=place.width)
        when = figures.day(date.fromisoformat(game.day), short=True)
        canvas.text(when, day.midright, 16, align="right", width=day.width)
