"""The cabinet's case, its tabs, and the plate that tells of whatever is pointed at."""

from functools import partial

from pygame import FRect

from bjgame.gui.host import Host, Sheet
from bjgame.gui.screens.cabinet.medals import MedalPage
from bjgame.gui.screens.cabinet.page import Exhibit, Page
from bjgame.gui.screens.cabinet.shelves import BackPage, CupPage, RecordPage, TrophyPage
from bjgame.gui.screens.cabinet.woodwork import FRAME, draw_case
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Tabs
from bjgame.language import Words, lazy
from bjgame.storage import stored

_WIDEST, _TALLEST = 1500, 1900
_PAGES: dict[str, tuple[Words, type[Page]]] = {
    "trophies": (lazy("Trophies"), TrophyPage),
    "cups": (lazy("Cups"), CupPage),
    "medals": (lazy("Medals"), MedalPage),
    "records": (lazy("Records"), RecordPage),
    "backs": (lazy("Card backs"), BackPage),
}


class Cabinet(Sheet):
    """All that the player has won."""

    title = lazy("Your cabinet")

    def __init__(self, host: Host, at: str) -> None:
        super().__init__(host)
        self._tabs = Tabs("tabs", {key: page[0] for key, page in _PAGES.items()}, self._open_page)
        self._pressed = ""
        self._mouse_at_last_key: Point | None = None
        self._tabs.open(at)

    def _open_page(self) -> None:
        self.ui.focus = self._tabs.name if self.ui.focus == self._tabs.name else ""
        self._page = _PAGES[self._tabs.chosen][1](self)
        self._finishes = self.services.save.texts.get(stored.FINISHES.name)

    def fit(self, canvas: Canvas) -> None:
        # A cup leads to the Tour, from which the player may come back with another.
        if self._finishes != self.services.save.texts.get(stored.FINISHES.name):
            self._open_page()

    def handle(self, given: Input) -> None:
        if given.kind == "key":
            self._mouse_at_last_key = self.stage.mouse
        across = {"left": -1, "right": 1}.get(given.pressed)
        if across and not self.ui.focused:
            self._tabs.step(across)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas, lag: float) -> None:
        height = min(canvas.pixels[1] / canvas.scale, _TALLEST)
        size = min(canvas.width - 40, _WIDEST), height - 24
        head, case = rows(around((canvas.width / 2, canvas.height / 2), *size), 44, REST, gap=12)
        canvas.tint("green")
        draw_case(canvas, case)
        wide = canvas.measure(self.title, 32, "slab")
        title, tabs, back = columns(head, wide, REST, self.ui.width_of(BACK, 44) + 12, gap=32)
        canvas.text(self.title, title.midleft, 32, theme.GOLD, "slab")
        self._tabs.draw(self.ui, tabs)
        shelves, plate = rows(case.inflate(-2 * FRAME, -2 * FRAME), REST, 58, gap=6)
        exhibits = self._page.draw(canvas, shelves)
        self._draw_plate(canvas, plate, *self._offer(canvas, exhibits))
        self.ui.button(back, Button(BACK, self.stage.pop, "quiet"))

    def _offer(self, canvas: Canvas, exhibits: list[Exhibit]) -> tuple[Words, str]:
        """Make the exhibits answer, and give the words for the one that is pointed at.

        A press on one that leads nowhere keeps its words on the plate. So does a finger's first
        on any, since a finger cannot point without pressing.
        """
        hovered = focused = None
        for each in exhibits:
            rect, press = each.rect.inflate(-10, -10), partial(self._press, each)
            look = self.ui.area(Control(Command(each.id, each.name), rect, press), 6)
            if look.hovered:
                canvas.box(rect, "#ffe2a014", 8)
                hovered = each
            focused = each if look.focused else focused
        has_mouse_moved = self.stage.mouse != self._mouse_at_last_key
        pointed = (hovered or focused) if has_mouse_moved else (focused or hovered)
        return (pointed.name, pointed.about) if pointed else self._page.caption

    def _press(self, exhibit: Exhibit) -> None:
        is_unread = self.stage.is_touched and exhibit.id != self._pressed
        self._pressed = exhibit.id
        if exhibit.press and not is_unread:
            exhibit.press()
        else:
            self.ui.focus = exhibit.id

    def _draw_plate(self, canvas: Canvas, plate: FRect, heading: Words, words: str) -> None:
        canvas.box(plate, "#2c140b", 6, "#8a6424")
        wide = min(380, canvas.measure(heading, 24, "slab"))
        name, rule, rest = columns(plate.inflate(-44, -6), wide, 1.5, REST, gap=20)
        canvas.text(heading, name.midleft, 24, theme.GOLD, "slab", width=name.width + 1)
        canvas.box(rule.inflate(0, -18), "#8a6424", 0)
        canvas.label(words, rest, 18)
