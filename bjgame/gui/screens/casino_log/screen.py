"""The casino log: the result against what was expected, and the visits."""

import itertools
from datetime import date
from functools import partial

import platformdirs
from pygame import FRect

from bjgame.casino_log import cells, csv_files, totals
from bjgame.gui import names, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.plots import draw_visits
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import _, lazy
from bjgame.rules.ruleset import title_of
from bjgame.storage import damage, visits
from bjgame.text import figures

_ADD = Command("add", lazy("Log a visit"), ("n",))
_CHANGE = Command("change", lazy("Change"), ("c",))
_REMOVE = Command("remove", lazy("Remove"), ("delete",))
_ATTACH = Command("attach", lazy("Attach a plan"), ("a",))
_IMPORT = Command("import", lazy("Import"), ("i",))
_EXPORT = Command("export", lazy("Export"), ("x",))
_BETWEEN_LOOKS = 1.0  # seconds, for what a command has logged meanwhile
_MOST_SHOWN = 40  # characters of a table's name or a note


class CasinoLog(Sheet):
    """The newest visit is first. `at` is the id of the one to choose."""

    title = lazy("Casino log")

    def __init__(self, host: Host, news: str, at: str) -> None:
        super().__init__(host)
        self._news, self._last_look = news, self.stage.time
        if not self.services.save.path:
            self._news = _("This game is not being saved, so no visit can be logged in it.")
        visits.take_in(self.services.save)
        self._read(at)

    def _read(self, at: str) -> None:
        self._logged = logged = visits.logged(self.services.save)
        self._names = list(reversed(logged))
        self._totals = totals.running_totals(logged.values())
        self._headline = totals.headline(logged.values())
        self._verdict = totals.verdict(logged.values())
        self._lacks_plans = len(self._totals) <= len(logged)
        self._list = ScrollingList("visit", len(logged), 6)
        self._list.choose(self._names.index(at) if at in logged else 0)

    @property
    def _chosen(self) -> str:
        return self._names[self._list.chosen] if self._names else ""

    def update(self, step: float) -> None:
        if self.stage.time > self._last_look + _BETWEEN_LOOKS:
            self._last_look = self.stage.time
            if visits.take_in(self.services.save):
                self._read(self._chosen)
                self.stage.redraw()

    def handle(self, given: Input) -> None:
        if self._list.handle(given):
            self.ui.focus = ""
        else:
            super().handle(given)

    def _export(self) -> None:
        """Among the documents, over no file, and with the mark that tells Excel it is UTF-8."""
        place = platformdirs.user_documents_path() / "bjgame"
        endings = itertools.chain([""], (f" ({number})" for number in itertools.count(2)))
        paths = (place / f"{date.today()} casino log{ending}.csv" for ending in endings)
        try:
            place.mkdir(parents=True, exist_ok=True)
            path = next(each for each in paths if not each.exists())
            with path.open("x", encoding="utf-8-sig", newline="") as file:
                csv_files.write_visits(file, self._logged.values())
        except OSError as error:
            self._news = " ".join([_("The log was not exported."), damage.cause(error)])
        else:
            self._news = _("The log is exported to {path}").format(path=path)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        main, news, foot = rows(body, REST, 26, BUTTON_HEIGHT, gap=8)
        if self._logged:
            self._draw_log(canvas, main)
        else:
            about = _(
                "Log your real visits to a casino, and see how they compare with what your plan"
                " expected. The log is apart from your play chips, and never leaves this computer."
            )
            self.explain(canvas, main, _("No visits yet"), about)
        canvas.text(names.shown(self._news), news.midleft, 16, theme.GOLD, width=news.width)
        self.ui.row(foot, self._buttons())

    def _buttons(self) -> list[Button]:
        def way(command: Command, route: routes.Route, is_lit: object = True) -> Button:
            press = partial(self.host.open, route) if is_lit and self.services.save.path else None
            return Button(command, press, "default" if command is _ADD else "quiet")

        return [
            way(_ADD, routes.LogVisit()),
            way(_CHANGE, routes.LogVisit(self._chosen), self._logged),
            way(_REMOVE, routes.RemoveVisit(self._chosen), self._logged),
            way(_ATTACH, routes.AttachPlan(), self._lacks_plans),
            way(_IMPORT, routes.ImportVisits()),
            Button(_EXPORT, self._export if self._logged else None, "quiet"),
        ]

    def _draw_log(self, canvas: Canvas, area: FRect) -> None:
        headline, verdict, rest = rows(area, 34, 54, REST, gap=6)
        canvas.text(self._headline, headline.midleft, 24, face="slab", width=headline.width)
        canvas.paragraph(self._verdict, verdict, 18, theme.MUTED)
        plot, listed = columns(rest, REST, 500, gap=GAP)
        draw_visits(canvas, plot, self._totals)
        for row, rect in self._list.show(self.ui, listed, gap=6):
            self._draw_visit(canvas, row, rect)

    def _draw_visit(self, canvas: Canvas, row: int, rect: FRect) -> None:
        visit = self._logged[self._names[row]]
        command = Command(f"visit {row}", cells.date_words(visit.day, short=True))
        control = Control(command, rect, partial(self._list.choose, row), takes_focus=False)
        self.ui.tile(control, chosen=row == self._list.chosen)
        top, bottom = rows(rect.inflate(-24, -10), REST, REST)
        day, table, result = columns(top, 118, REST, 110, gap=8)
        hours, note, expected = columns(bottom, 118, REST, 132, gap=8)
        canvas.text(command.words, day.midleft, 17, face="bold", width=day.width)
        _draw_start(canvas, title_of(visit.table), table, 17, theme.CREAM)
        won, ink = figures.signed(visit.result), theme.sign_colour(float(visit.result))
        canvas.text(won, result.midright, 18, ink, "bold", "right", result.width)
        length = totals.hours_words(visit.hours)
        canvas.text(length, hours.midleft, 15, theme.MUTED, width=hours.width)
        _draw_start(canvas, visit.note, note, 15, theme.MUTED)
        words = _("No plan")
        if visit.expected is not None:
            words = _("Expected {net}").format(net=figures.signed(round(visit.expected)))
        canvas.text(words, expected.midright, 15, theme.MUTED, align="right", width=expected.width)


def _draw_start(canvas: Canvas, text: str, place: FRect, size: int, ink: theme.Colour) -> None:
    """As much of the player's own words as fits at its full size."""
    whole = names.shown(text)
    starts = (f"{whole[:length].rstrip()}…" for length in range(_MOST_SHOWN, -1, -2))
    fitting = (each for each in (whole, *starts) if canvas.measure(each, size) <= place.width)
    canvas.text(next(fitting, ""), place.midleft, size, ink, width=place.width)
