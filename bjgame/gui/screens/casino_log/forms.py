"""Adding, changing and removing a visit."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from pygame import FRect

from bjgame.casino_log import cells, totals
from bjgame.casino_log.cells import AmbiguousDateError
from bjgame.casino_log.visits import LogError, Visit
from bjgame.gui import names
from bjgame.gui.host import Host, Sheet
from bjgame.gui.screens.casino_log.changing import Changing, Outcome, change_log
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import TextField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button, Choice, stepped
from bjgame.language import _, lazy
from bjgame.play import casino_log
from bjgame.rules.ruleset import title_of
from bjgame.storage import stored
from bjgame.text import figures

_DATE, _TABLE = Command("date", lazy("Date")), Command("table", lazy("Table"))
_HOURS, _RESULT = Command("hours", lazy("Hours")), Command("result", lazy("Result"))
_NOTE = Command("note", lazy("Note"))
_SAVE = Command("save", lazy("Save"), ("enter",))
_REMOVE = Command("remove", lazy("Remove"), ("y",))
_KEEP = Command("keep", lazy("Keep it"), ("space",))
_LINE, _LONGEST_FIGURE = 47, 40


class VisitForm(Changing):
    """A new visit; or, given its id, one that is in the log."""

    size = (860, 452)

    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host)
        self._name, self._before = name, self.logged.get(name)
        self.title = lazy("Change a visit") if self._before else lazy("Log a visit")
        self._table = self.plans.tables[0].rules.name
        day, hours, result, note = str(date.today()), "", "", ""
        if visit := self._before:
            day, self._table, note = str(visit.day), visit.table, visit.note
            hours, result = cells.plain(visit.hours), cells.plain(visit.result)
        known = (table.rules.name for table in self.plans.tables)
        self._tables = list(dict.fromkeys([self._table, *known]))
        self._fields = {
            _DATE: TextField(day, _LONGEST_FIGURE),
            _HOURS: TextField(hours, _LONGEST_FIGURE),
            _RESULT: TextField(result, _LONGEST_FIGURE),
            _NOTE: TextField(note, cells.LONGEST_TEXT, is_selected=False),
        }
        self.ui.focus = _HOURS.id

    def _type(self, field: TextField, given: Input) -> None:
        self.fault = None
        field.take(given)

    def _step_table(self, step: int) -> None:
        self._table = stepped(self._tables, self._table, step)

    def _typed(self) -> Visit:
        """The visit as it stands, with its own plan unless its table has changed; or `LogError`."""
        day, hours, result, note = (field.text for field in self._fields.values())
        if not (hours.strip() and result.strip()):
            raise LogError(_("A visit needs its hours and its result."))
        visit = Visit(
            cells.read_date(day),
            self._table,
            cells.read_hours(hours),
            cells.read_result(result),
            cells.read_text(note),
        )
        if not (before := self._before):
            return visit
        plan = before.expectation if before.table == visit.table else None
        return visit._replace(expectation=plan, imported_as=before.imported_as)

    def _saved(self) -> Outcome:
        visit = self.plans.with_plan(self._typed())
        words = totals.visit_words(visit)
        if self._before:
            return {self._name: visit}, _("Changed to: {visit}.").format(visit=words)
        return casino_log.added(self.logged, [visit]), _("Logged: {visit}.").format(visit=words)

    def _save_on(self, day: date) -> None:
        self._fields[_DATE].set(str(day))
        self.begin(self._saved)

    def _understood(self) -> str:
        with suppress(LogError):
            return totals.visit_words(self._typed())
        return _("Write hours as 3.5 or 3:30, a win as 250, and a loss as -250.")

    def _about_the_plan(self) -> str:
        before = self._before
        if before and before.expectation and before.table == self._table:
            win = figures.signed(before.expectation.win_per_hour, 2)
            words = _("Its plan expected {win} an hour: {plan}")
            return words.format(win=win, plan=before.expectation.plan)
        if self.plans.has_plan(self.plans.named(self._table)):
            return _("It will be held against the plan that you keep for this table today.")
        return _(
            "You keep no plan for this table, so nothing is expected of the visit. Keep one under"
            " Strategy, and you can attach it later."
        )

    def fill(self, canvas: Canvas, body: FRect) -> None:
        places = rows(body, _LINE, _LINE, _LINE, 34, REST, BUTTON_HEIGHT, gap=GAP)
        when_and_where, amounts, note, said, plan, foot = places
        day, table = columns(when_and_where, REST, REST, gap=GAP)
        self._draw_field(_DATE, day)
        shown = names.shown(title_of(self._table)) or _("No table")
        self.ui.choice(table, Choice(_TABLE, shown, self._step_table), room=220)
        hours, result = columns(amounts, REST, REST, gap=GAP)
        for command, place in ((_HOURS, hours), (_RESULT, result), (_NOTE, note)):
            self._draw_field(command, place)
        words = _("Working it out…") if self.is_working else str(self.fault or self._understood())
        canvas.label(names.shown(words), said, 18, theme.LOSS if self.fault else theme.CREAM)
        canvas.paragraph(names.shown(self._about_the_plan()), plan, 16, theme.MUTED)
        if isinstance(self.fault, AmbiguousDateError):
            self.ui.row(foot.inflate(-200, 0), date_buttons(self.fault, self._save_on))
        else:
            button = Button(_SAVE, partial(self.begin, self._saved), "default")
            self.ui.button(around(foot.center, 260, foot.height), button)

    def _draw_field(self, command: Command, place: FRect) -> None:
        field = self._fields[command]
        self.ui.text_field(place, command, field, partial(self._type, field))


def date_buttons(doubt: AmbiguousDateError, choose: Callable[[date], object]) -> list[Button]:
    """A button for each thing that a date could mean."""
    return [
        Button(Command(order, cells.date_words(day)), partial(choose, day))
        for order, day in doubt.readings.items()
    ]


class VisitRemoval(Sheet):
    """Asks first, since a visit cannot be brought back."""

    title = lazy("Remove this visit?")
    size = (760, 280)

    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host)
        visit = self.services.save.get(stored.VISITS[name])
        self._name, self._words = name, totals.visit_words(visit) if visit else ""

    def _remove(self) -> None:
        change_log(self.host, {self._name: None}, _("Removed: {visit}.").format(visit=self._words))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body, REST, BUTTON_HEIGHT, gap=GAP)
        canvas.label(names.shown(self._words), text, 21, align="center")
        buttons = [Button(_REMOVE, self._remove), Button(_KEEP, self.stage.pop, "default")]
        self.ui.row(foot.inflate(-200, 0), buttons)
