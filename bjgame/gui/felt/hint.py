"""The Hint button, and the coach's answer to it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from bjgame.gui import commands
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.ui.widgets import Button
from bjgame.jobs import Task
from bjgame.rules import Action

if TYPE_CHECKING:
    from bjgame.coach.advice import Hint


class HintButton:
    """It serves one decision, about which it will `ask` at most once."""

    def __init__(self, scene: FeltScene, ask: Callable[[], Task[Hint]]) -> None:
        self._scene, self._ask = scene, ask
        self._asked: Task[Hint] | None = None

    @property
    def play(self) -> Action | None:
        """The play to light, once it is known."""
        return self._asked.result.play if self._asked and self._asked.result else None

    @property
    def words(self) -> str:
        """The line above the rail; nothing until the button is pressed."""
        if not self._asked:
            return ""
        if hint := self._asked.result:
            return f"Hint: {hint.words}"
        return "There is no hint for this hand." if self._asked.failed else "Thinking"

    def draw(self) -> None:
        """The button, dimmed until the cards have been seen."""
        scene = self._scene
        command = commands.unless_taken(commands.HINT, scene.services.settings)
        press = self._press if scene.playback.is_seen else None
        scene.ui.button(scene.rail.hint, Button(command, press, "quiet"))

    def _press(self) -> None:
        self._scene.stage.say("")
        self._scene.ui.focus = ""
        self._asked = self._asked or self._ask()
