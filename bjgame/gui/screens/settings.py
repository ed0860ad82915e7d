"""Settings, each applied at once and remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.scene import Input, Panel
from bjgame.gui.ui.widgets import stepped
from bjgame.play.settings import SPEEDS
from bjgame.rules.actions import PLAYS, Action

_ON_OFF = {False: "Off", True: "On"}
_CHOICES: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
    ("muted", "Sound", {True: "Off", False: "On"}),
    ("volume", "Volume", {level: f"{level}%" for level in range(0, 101, 10)}),
    ("speed", "Game speed", {speed: speed.title() for speed in SPEEDS}),
    ("reduced_motion", "Reduced motion", _ON_OFF),
    ("four_colours", "Four-colour suits", _ON_OFF),
    ("large_text", "Large text", _ON_OFF),
    ("totals", "Hand totals", _ON_OFF),
    ("full_screen", "Full screen", _ON_OFF),
)


class Options(Panel):
    """Choices on the left, and the keys of the five plays on the right."""

    title = "Settings"
    size = (900, 540)
    _binding: Action | None = None
    _refusal = ""

    @property
    def wants_letters(self) -> bool:
        return self._binding is not None

    def handle(self, given: Input) -> None:
        if self._binding and given.kind == "key":
            self._bind(self._binding, given.key)
            return
        if given.kind == "down":
            self._listen(None)
        super().handle(given)

    def _listen(self, play: Action | None) -> None:
        self._binding, self._refusal = play, ""

    def _bind(self, play: Action, key: str) -> None:
        try:
            if key != "escape":
                self.services.settings.bind(play, key)
        except ValueError as refusal:
            self._refusal = str(refusal)
        else:
            self._listen(None)
            self.services.keep_settings()

    def _adjust(self, name: str, choices: list[Any], step: int) -> None:
        settings = self.services.settings
        if name == "full_screen":
            self.app.toggle_full_screen()
        elif name == "volume":
            settings.volume = max(0, min(100, settings.volume + 10 * step))
            self.services.sounds.play("chips")
        else:
            setattr(settings, name, stepped(choices, getattr(settings, name), step))
        self.services.keep_settings()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        settings = self.services.settings
        for place, (name, label, choices) in enumerate(_CHOICES):
            rect = FRect(body.left, body.top + 55 * place, 490, 47)
            adjust = partial(self._adjust, name, list(choices))
            self.ui.choice(rect, label, choices[getattr(settings, name)], adjust)
        column = FRect(body.left + 520, body.top, body.width - 520, 47)
        for place, play in enumerate(PLAYS):
            rect, is_listening = column.move(0, 55 * place), play == self._binding
            self.ui.tile(
                Control(play.title(), rect, partial(self._listen, play)), chosen=is_listening
            )
            canvas.text(play.title(), (rect.left + 14, rect.centery))
            right = (rect.right - 12, rect.centery)
            if is_listening:
                canvas.text("Press a letter", right, 17, theme.GOLD, "bold", "right")
            else:
                self.ui.cap(settings.key_of(play), right, theme.CREAM)
        note = FRect(column.left, column.top + 55 * len(PLAYS) + 4, column.width, 110)
        if self._refusal:
            canvas.paragraph(f"{self._refusal} Press another, or Esc.", note, 17, theme.LOSS)
        else:
            canvas.paragraph("Choose a play to give it another key.", note, 17, theme.MUTED)
