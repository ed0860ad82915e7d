"""Every past round, newest first, to open on the felt."""

from datetime import datetime
from functools import partial

from pygame import FRect

from bjgame.coach.reports import rounds_words
from bjgame.gui.host import Sheet
from bjgame.gui.screens.stats.tab import Tab, draw_headline
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.fields import NumberField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Button, Choice
from bjgame.jobs import Task
from bjgame.language import _, lazy
from bjgame.play.background_grading import Batch, grade_each
from bjgame.storage import stored
from bjgame.storage.history import Entry
from bjgame.text import figures

_IN_VIEW, _LEAPS = 12, 20
_GO_TO, _OPEN = Command("go to", lazy("Go to round")), Command("open", lazy("Open"), ("enter",))
_HEADINGS = (
    *(lazy("Round"), lazy("When"), lazy("Table"), lazy("Your cards"), lazy("Dealer")),
    *(lazy("Bet"), lazy("Result"), lazy("Mistakes")),
)
_WIDTHS = (72, 136, 190, REST, 150, 76, 84, 96)
_FIGURES = 3  # the last columns, which are set to the right
_SPACE_FOR_SUIT = str.maketrans("SHDC", "    ")
_EMPTY = lazy("Every round that you play is listed here, to open on the felt and step through.")

Cell = tuple[str, theme.Colour]


class RoundsTab(Tab):
    """Only the rounds in view are read and graded, so a long history is as quick as a short one."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._last = self.services.save.get(stored.ROUNDS_PLAYED)
        self._list = ScrollingList("rounds", self._last, _IN_VIEW)
        self._typed = NumberField()
        self._read_from: int | None = None
        self._entries: dict[int, Entry] = {}
        self._grading: Task[Batch] | None = None
        self._costs: dict[int, float] = {}

    @property
    def _chosen(self) -> int:
        return self._last - self._list.chosen

    def handle(self, given: Input) -> bool:
        if self._typed.wants(given):
            self._type(given)
            return True
        if is_used := self._list.handle(given):
            self._typed = NumberField()
        return is_used

    def _type(self, given: Input) -> None:
        self._typed.take(given)
        if self._typed.whole:
            self._list.choose(self._last - self._typed.whole)

    def _leap(self, step: int) -> None:
        self._typed = NumberField()
        self._list.choose(self._list.chosen - step * max(_IN_VIEW, self._last // _LEAPS))

    def _open(self, number: int) -> None:
        self._typed = NumberField()
        self._list.choose(self._last - number)
        self.sheet.review(number)

    def fit(self) -> None:
        if self._grading and self._grading.result:
            for graded in self._grading.result.graded:
                self._costs[graded.played.number] = sum(each.cost for each in graded.grades)
            self._grading = None
        if self._read_from != self._list.first:
            self._read_from = self._list.first
            self._read(max(0, self._last - self._list.first - _IN_VIEW))

    def _read(self, after: int) -> None:
        services = self.services
        found = services.save.entries_after(after, _IN_VIEW)
        self._entries = {entry.played.number: entry for entry in found}
        if rounds := [each.played for each in found if each.played.number not in self._costs]:
            yardsticks = services.statistics.yardsticks(rounds)
            work = partial(grade_each, rounds, services.folder, yardsticks)
            self._grading = services.quick.ask(work)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if not self._last:
            self.sheet.explain(canvas, area, _("No rounds yet"), _EMPTY)
            return
        top, head, listed = rows(area, 42, 24, REST, gap=6)
        sentence, go_to, button = columns(top, REST, 310, canvas.roomy(130, 170), gap=12)
        words = _("{rounds}: open one to step through it").format(rounds=rounds_words(self._last))
        draw_headline(canvas, sentence, words)
        shown = self._typed.text or figures.number(self._chosen)
        self.ui.choice(go_to, Choice(_GO_TO, shown, self._leap, self._type), room=100)
        self.ui.button(button, Button(_OPEN, lambda: self._open(self._chosen), "default"))
        places = self._list.show(self.ui, listed, gap=4)
        head.width = places[0][1].width
        _draw_cells(canvas, head, [(str(heading), theme.MUTED) for heading in _HEADINGS], 15)
        for row, place in places:
            self._draw_round(canvas, place, self._last - row)

    def _draw_round(self, canvas: Canvas, place: FRect, number: int) -> None:
        command = Command(f"round {number}", _("Round {number}").format(number=number))
        control = Control(command, place, partial(self._open, number), takes_focus=False)
        self.ui.tile(control, chosen=number == self._chosen)
        cells = [(figures.number(number), theme.CREAM)]
        if entry := self._entries.get(number):
            cells += _cells(entry, self._costs.get(number))
        else:
            cells.append((_("Not in this save"), theme.MUTED))
        _draw_cells(canvas, place, cells, 16)


def _cells(entry: Entry, cost: float | None) -> list[Cell]:
    record, net = entry.played.record, entry.played.net
    time = datetime.fromisoformat(entry.time).astimezone()
    cells = [
        (f"{figures.day(time, short=True)} {time:%H:%M}", theme.MUTED),
        (_("Practice") if record.notes.is_practice else record.rules.title, theme.MUTED),
        (_ranks(entry.player) or _("Sat out"), theme.CREAM),
        (_ranks(entry.dealer), theme.CREAM),
    ]
    if record.was_sat_out:
        return cells
    cells.append((figures.amount(record.bet), theme.CREAM))
    cells.append((figures.signed(net), theme.sign_colour(float(net))))
    if cost:
        return [*cells, (figures.signed(-max(cost, 0.01), 2), theme.LOSS)]
    return [*cells, ("" if cost is None else _("none"), theme.MUTED)]


def _ranks(cards: str) -> str:
    return cards.translate(_SPACE_FOR_SUIT).replace(" ;", ";").strip()


def _draw_cells(canvas: Canvas, area: FRect, cells: list[Cell], size: int) -> None:
    places = columns(area.inflate(-24, 0), *_WIDTHS, gap=12)
    for column, ((text, ink), place) in enumerate(zip(cells, places, strict=False)):
        if column < len(places) - _FIGURES:
            canvas.text(text, place.midleft, size, ink, width=place.width)
        else:
            canvas.text(text, place.midright, size, ink, align="right", width=place.width)
