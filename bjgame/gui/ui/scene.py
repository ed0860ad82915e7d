"""A scene is three methods: handle, update and draw. A panel is a scene over another."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.widgets import Button, Widgets

if TYPE_CHECKING:
    from bjgame.gui.app import App


class Input(NamedTuple):
    """A "key", some typed "text", the mouse going "down" or "up", or a turn of the "wheel"."""

    kind: str
    key: str = ""
    point: Point = (0, 0)
    turn: int = 0


class Scene:
    """One screen. Only the top scene is given input and time."""

    covers_all = True

    def __init__(self, app: App) -> None:
        self.app, self.services = app, app.services
        self.ui = Widgets(app.canvas)
        self.moment = object()  # renewed when the same scene comes to ask something else

    @property
    def is_moving(self) -> bool:
        """Whether the next frame may differ without any input."""
        return False

    @property
    def wants_letters(self) -> bool:
        """Whether letters are being typed, and so are no shortcuts."""
        return bool(self.ui.focused and self.ui.focused.is_text)

    def handle(self, given: Input) -> None:
        """Use an input, or ignore it."""
        focused = self.ui.focused
        if given.kind == "key":
            self.ui.key(given.key)
        elif given.kind == "down":
            self.ui.mouse_down(given.point)
        elif given.kind == "up":
            self.ui.mouse_up(given.point)
        elif given.kind == "wheel":
            self.ui.wheel(given.turn)
        elif focused and focused.edit and focused.is_text:
            for letter in given.key:
                focused.edit(letter)

    def update(self, step: float) -> None:
        """Let one fixed step of time pass."""

    def draw(self, canvas: Canvas, lag: float) -> None:
        """Draw the scene as it was `lag` seconds before the last update, and list its controls."""
        raise NotImplementedError


class Panel(Scene):
    """A titled sheet that pauses what is under it. Esc goes back."""

    title = ""
    size: tuple[float, float] = (1200, 664)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # Around a large sheet only scraps of the table's words would show.
        self.covers_all = self.size[0] > 1000

    def draw(self, canvas: Canvas, lag: float) -> None:
        canvas.shade()
        sheet = FRect((0, 0), self.size)
        sheet.center = (canvas.width / 2, canvas.height / 2)
        canvas.box(sheet, theme.PANEL, 18, theme.LINE)
        inside = sheet.inflate(-56, -40)
        heading = (inside.left, inside.top + 20)
        canvas.text(self.title, heading, 28, theme.GOLD, "slab", width=inside.width - 140)
        self.fill(canvas, FRect(inside.left, inside.top + 56, inside.width, inside.height - 56))
        back = FRect(inside.right - 124, inside.top, 124, 40)
        self.ui.button(back, Button("Back", self.app.pop, "escape", "quiet"))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        """Draw what is under the title."""
        raise NotImplementedError

    def explain(self, canvas: Canvas, area: FRect, heading: str, text: str) -> None:
        """Say, in the middle of an empty area, why it is empty."""
        x, y = area.centerx, area.centery - 50
        canvas.text(heading, (x, y), 26, theme.CREAM, "slab", "center", area.width)
        width = min(640, area.width)
        canvas.paragraph(
            text, FRect(x - width / 2, y + 28, width, 110), 18, theme.MUTED, align="center"
        )
