"""A scene is one screen: it handles input, is updated, and draws."""

from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import Widgets


class Scene:
    """Only the top scene is given input and time."""

    covers_all = True

    def __init__(self, ui: Widgets) -> None:
        self.ui = ui

    @property
    def is_moving(self) -> bool:
        """Whether the next frame may differ without any input."""
        return False

    @property
    def typing(self) -> Typing:
        """What the scene takes from the characters typed."""
        return self.ui.focused.typing if self.ui.focused else Typing.NOTHING

    @property
    def wants_letters(self) -> bool:
        """Whether letters are no shortcuts just now."""
        return self.typing is Typing.TEXT

    def handle(self, given: Input) -> None:
        """Use an input, or ignore it."""
        self.ui.handle(given)

    def update(self, step: float) -> None:
        """Let one fixed step of time pass."""

    def finish_moving(self) -> None:
        """Go straight to the end of whatever is moving."""

    def leave(self) -> None:
        """Stop whatever the scene has running: it is off the stage."""

    def fit(self, canvas: Canvas) -> None:
        """Before each frame: move what the scene keeps to suit the page, so `draw` need not."""

    def draw(self, canvas: Canvas, lag: float) -> None:
        """Draw the scene as it was `lag` seconds before the last update, and list its controls."""
        raise NotImplementedError
