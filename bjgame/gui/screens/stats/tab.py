"""What the tabs of Stats have in common, and the choice of which rounds the figures are for."""

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.tally import Tally
from bjgame.gui.host import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Choice, stepped
from bjgame.language import Words, _, lazy
from bjgame.play.statistics import Scope, scope_key
from bjgame.storage.tables import Table
from bjgame.text import figures


class Tab:
    """One page of the sheet."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.ui, self.services = sheet, sheet.ui, sheet.services

    def handle(self, given: Input) -> bool:
        """Use an input before the controls do, and say whether it was used."""
        return False

    def fit(self) -> None:
        """Before each frame: fetch what is about to be drawn."""

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Draw the page."""
        raise NotImplementedError


def draw_headline(canvas: Canvas, area: FRect, sentence: str) -> None:
    """One large line if it can be, and else two smaller ones: no figure is ever cut off."""
    if canvas.measure(sentence, 25, "slab") * 0.8 <= area.width:
        canvas.text(sentence, area.midleft, 25, face="slab", width=area.width)
    else:
        canvas.paragraph(sentence, area.inflate(0, 14).move(0, -2), 19, face="slab")


_TABLE, _WHEN = Command("table", lazy("Table")), Command("when", lazy("When"))


class Selection:
    """It begins as the player's own table, for all time, and is kept from tab to tab."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._statistics = sheet, sheet.services.statistics
        sitting = sheet.services.sitting
        key = scope_key(Table(sitting.table.key, sitting.rules), is_practice=bool(sitting.practice))
        self.scope = self._here = Scope(key, sitting.rules)
        self.is_sitting = False

    @property
    def tally(self) -> Tally:
        """The totals of the chosen rounds."""
        return self._statistics.tally(self.scope.key, sitting=self.is_sitting)

    def _next_scope(self, step: int) -> None:
        scopes = {scope.key: scope for scope in (self._here, *self._statistics.scopes())}
        self.scope = scopes[stepped(list(scopes), self.scope.key, step)]

    def _next_period(self, _step: int) -> None:
        self.is_sitting = not self.is_sitting

    def draw(self, area: FRect) -> FRect:
        """The two choices, across the top of an area. Returns what is left of it."""
        strip, rest = rows(area, 36, REST, gap=10)
        table, when = columns(strip, 560, REST, gap=30)
        self._sheet.ui.choice(table, Choice(_TABLE, self.scope.name, self._next_scope), room=390)
        period = _("This sitting") if self.is_sitting else _("All time")
        self._sheet.ui.choice(when, Choice(_WHEN, period, self._next_period), room=390)
        return rest

    def explain_empty(self, canvas: Canvas, area: FRect, text: Words) -> None:
        """Say that there are no rounds to show, and what the page will tell once there are."""
        is_grading = self._statistics.rounds_waiting
        heading = _("Grading your rounds…") if is_grading else _("No rounds here yet")
        self._sheet.explain(canvas, area, heading, text)

    def draw_note(self, canvas: Canvas, area: FRect, remark: str) -> None:
        """How many rounds the figures are for, and a remark; or that they are not all in yet."""
        statistics, colour = self._statistics, theme.MUTED
        if waiting := statistics.rounds_waiting:
            remark, colour = _("Still to be graded: {number}."), theme.GOLD
            remark = remark.format(number=figures.number(waiting))
        elif left_out := statistics.rounds_left_out:
            failed = _("Could not be graded: {number}.").format(number=figures.number(left_out))
            remark = f"{failed} {remark}"
        words = f"{reports.extent(self.tally, self.scope.rules)} {remark}"
        canvas.paragraph(words, area.inflate(0, 8).move(0, 6), 17, colour)
