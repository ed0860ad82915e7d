"""A titled sheet over another scene."""

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK
from bjgame.gui.ui.stage import Scene, Stage
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.language import Words

_MOST_GROWTH = 100


class Panel(Scene):
    """Pauses what is under it. Esc goes back."""

    size: tuple[float, float] = (1200, 664)

    def __init__(self, stage: Stage) -> None:
        super().__init__(Widgets(stage.canvas))
        self.stage = stage
        # Around a large sheet only scraps of the words underneath would show.
        self.covers_all = self.size[0] > 1000

    @property
    def _sheet(self) -> FRect:
        canvas = self.stage.canvas
        width, height = self.size
        if self.size == Panel.size:  # a taller page gives its rows room for a finger
            height += min(_MOST_GROWTH, 1.25 * (canvas.height - 720))
        return around((canvas.width / 2, canvas.height / 2), width, height)

    @property
    def _head_and_body(self) -> list[FRect]:
        return rows(self._sheet.inflate(-56, -40), 40, REST, gap=16)

    @property
    def _title_and_back(self) -> list[FRect]:
        head = self._head_and_body[0]
        return columns(head, REST, max(124, self.ui.width_of(BACK, head.height)), gap=16)

    @property
    def body(self) -> FRect:
        """All that is under the title."""
        return self._head_and_body[1]

    @property
    def toolbar(self) -> FRect:
        """The strip between a short title and Back."""
        title = max(114, self.stage.canvas.measure(self.title, 28, "slab"))
        return columns(self._title_and_back[0], title, REST, gap=16)[1]

    def draw(self, canvas: Canvas, lag: float) -> None:
        canvas.shade()
        canvas.box(self._sheet, theme.PANEL, 18, theme.LINE)
        title, back = self._title_and_back
        canvas.text(self.title, title.midleft, 28, theme.GOLD, "slab", width=title.width)
        self.fill(canvas, self.body)
        self.ui.button(back, Button(BACK, self.go_back, "quiet"))

    def go_back(self) -> None:
        """What Back and Esc do."""
        self.stage.pop()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        """Draw what is under the title."""
        raise NotImplementedError

    def explain(self, canvas: Canvas, area: FRect, heading: Words, text: Words) -> None:
        """Say, in the middle of an empty area, why it is empty."""
        head, rest = rows(around(area.center, min(640, area.width), 170), 56, REST)
        canvas.text(heading, head.center, 26, theme.CREAM, "slab", "center", head.width)
        canvas.paragraph(text, rest, 18, theme.MUTED, align="center")
