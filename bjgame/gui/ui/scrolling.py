"""The one scrolling list, and a page of text that scrolls by it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command, key_cap
from bjgame.gui.ui.controls import Control, Scroller
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Widgets
from bjgame.language import Words, lazy

_SCROLLS = {"up": lazy("Scroll up"), "down": lazy("Scroll down")}
_BAR = 26


class ScrollingList:
    """Which of `count` rows are in view, `fits` at a time, and which is `chosen`."""

    def __init__(self, name: str, count: int, fits: int) -> None:
        self.name, self.count, self.fits = name, count, fits
        self.first = self.chosen = 0

    def choose(self, row: int) -> None:
        """Choose a row, and bring it into view."""
        self.chosen = max(0, min(row, self.count - 1))
        self.first = max(self.chosen + 1 - self.fits, min(self.first, self.chosen))

    def scroll(self, by: int) -> None:
        """Move the view, and leave the choice where it is."""
        self.first = max(0, min(self.first + by, self.count - self.fits))

    def stride(self, key: str) -> int:
        """How many rows a key moves by; 0 if it is not one of the list's."""
        strides = {"down": 1, "page down": self.fits, "end": self.count}
        opposites = {"up": -1, "page up": -self.fits, "home": -self.count}
        return (strides | opposites).get(key, 0)

    def handle(self, given: Input) -> bool:
        """Keys move the choice and the wheel the view. Says whether the input was either."""
        if stride := self.stride(given.pressed):
            self.choose(self.chosen + stride)
        self.scroll(-given.turn)
        return bool(stride or given.turn)

    def show(self, ui: Widgets, area: FRect, gap: float = 0) -> list[tuple[int, FRect]]:
        """Draw the scroll bar if one is needed. Returns each row in view, with its place."""
        if self.count > self.fits:
            area, bar = columns(area, REST, _BAR, gap=10)
            self._draw_bar(ui, bar)
            more = self.first > 0, self.first + self.fits < self.count
            ui.scrollers.append(Scroller(self.name, area, bar, self.fits, self.scroll, *more))
        places = rows(area, *[REST] * self.fits, gap=gap)
        return list(zip(range(self.first, self.count), places, strict=False))

    def _draw_bar(self, ui: Widgets, bar: FRect) -> None:
        up, track, down = rows(bar, _BAR + 6, REST, _BAR + 6, gap=4)
        length = max(_BAR, track.height * self.fits / self.count)
        above = (track.height - length) * self.first / (self.count - self.fits)
        before, thumb, after = rows(track, above, length, REST)
        ui.canvas.box(track.inflate(-14, 0), theme.RAISED, 6)
        ui.canvas.box(thumb.inflate(-14, 0), theme.SAGE, 6)
        for way, rect, by in (
            ("up", up, -1),
            ("page up", before, -self.fits),
            ("page down", after, self.fits),
            ("down", down, 1),
        ):
            command = Command(f"{self.name} {way}", key_cap(way), spoken=_SCROLLS.get(way, ""))
            control = Control(command, rect, partial(self.scroll, by), takes_focus=False)
            if rect in (up, down):
                ui.tile(control)
                _draw_arrow(ui.canvas, rect, by)
            else:
                ui.add(control)


def _draw_arrow(canvas: Canvas, rect: FRect, way: int) -> None:
    side = canvas.px(16)
    arrow = (
        f'<path transform="scale({side / 16}) translate(8 8) scale(1 {way})" d="M-5-2 0 3 5-2"'
        f' fill="none" stroke="{theme.CREAM}" stroke-width="2" stroke-linecap="round"/>'
    )
    canvas.image(canvas.cached(arrow, lambda: shapes.from_svg(side, side, arrow)), rect.center)


class Paragraph(NamedTuple):
    """Some of a page's text."""

    text: Words
    is_heading: bool = False
    colour: theme.Colour = theme.CREAM


class TextPage:
    """Paragraphs that keep the size of their type, and scroll where there is not room.

    Beside something else that wants the arrow keys, a page that scrolls `takes_focus`.
    """

    def __init__(self, name: str, size: float = 18, *, takes_focus: bool = False) -> None:
        self._takes_focus = takes_focus
        self._list, self._size = ScrollingList(name, 0, 1), size
        self._lines: list[tuple[Paragraph, bool]] = []
        self._area = FRect()
        self._paragraphs: Sequence[Paragraph] = ()

    def fit(self, canvas: Canvas, area: FRect, paragraphs: Sequence[Paragraph]) -> None:
        """Break the text into lines for an area."""
        width = area.width - _BAR - 10
        lines = [
            (paragraph._replace(text=line), number == 0)
            for paragraph in paragraphs
            for number, line in enumerate(canvas.wrap(paragraph.text, self._size, width))
        ]
        fits = max(1, int(area.height / (canvas.leading(self._size) + 5)))
        if (lines, fits) != (self._lines, self._list.fits):
            self._list = ScrollingList(self._list.name, len(lines), fits)
        self._lines, self._area, self._paragraphs = lines, area, paragraphs

    def _whole_text(self) -> str:
        return "\n".join(str(paragraph.text) for paragraph in self._paragraphs)

    def is_aimed_at(self, ui: Widgets, given: Input) -> bool:
        """Whether an input is the wheel over the page, or a key while it has the focus."""
        if given.turn:
            return bool(ui.mouse and self._area.collidepoint(ui.mouse))
        return bool(ui.focused and ui.focus == self._list.name and self._list.stride(given.pressed))

    def handle(self, given: Input) -> bool:
        """Scroll by keys or the wheel. Says whether the input was for the page."""
        by = self._list.stride(given.pressed) or -given.turn
        self._list.scroll(by)
        return bool(by) and self._list.count > self._list.fits

    def draw(self, ui: Widgets) -> None:
        """The lines in view. A paragraph's first line sits lower, which parts it from the last."""
        if self._takes_focus and self._list.count > self._list.fits:
            command = Command(self._list.name, self._list.name, spoken=lazy("Scroll the text"))
            ui.area(Control(command, self._area.inflate(8, 0), lambda: None, value=""), 6)
        for number, rect in self._list.show(ui, self._area):
            (text, is_heading, colour), is_first = self._lines[number]
            at = rect.move(0, 2 if is_first else -2).midleft
            if is_heading:
                ui.canvas.text(text, at, self._size + 2, theme.GOLD, "slab", width=rect.width)
            else:
                ui.canvas.text(text, at, self._size, colour, width=rect.width)
        ui.canvas.describe(self._area, self._whole_text, "page")
