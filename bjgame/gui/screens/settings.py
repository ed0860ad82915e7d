"""Settings, each applied at once and remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.felt.table_plan import plan_here
from bjgame.gui.host import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Choice, stepped
from bjgame.language import Words, _, lazy
from bjgame.rules.actions import PLAYS, Action
from bjgame.settings import SPEEDS
from bjgame.text import figures

_Setting = tuple[str, Words, Mapping[Any, Words]]  # its name, its label, and words for its values
_OFF, _ON = lazy("Off"), lazy("On")
_ON_OFF = {False: _OFF, True: _ON}
_SPEEDS = (lazy("Relaxed"), lazy("Normal"), lazy("Quick"), lazy("Instant"))
_CHOICES: tuple[_Setting, ...] = (
    ("muted", lazy("Sound"), {True: _OFF, False: _ON}),
    ("volume", lazy("Volume"), {}),
    ("speed", lazy("Game speed"), dict(zip(SPEEDS, _SPEEDS, strict=True))),
    ("reduced_motion", lazy("Reduced motion"), _ON_OFF),
    ("four_colours", lazy("Four-colour suits"), _ON_OFF),
    ("large_text", lazy("Large text"), _ON_OFF),
    ("totals", lazy("Hand totals"), _ON_OFF),
    ("talk", lazy("Table talk"), _ON_OFF),
    ("full_screen", lazy("Full screen"), _ON_OFF),
)
_COUNTERS_CHOICES = (
    ("cards_left", lazy("Cards left"), {False: lazy("Hidden"), True: lazy("Shown")}),
    ("count_questions", lazy("Ask the count"), _ON_OFF),
)
_ROW, _GAP = 47, 8


class SettingsScreen(Sheet):
    """Choices on the left, and the keys of the five plays on the right, over a counter's own."""

    title = lazy("Settings")
    size = (900, 595)
    _binding: Action | None = None
    _refused_key = ""

    @property
    def wants_letters(self) -> bool:
        return self._binding is not None

    def handle(self, given: Input) -> None:
        if self._binding and given.pressed:
            self._bind(self._binding, given.pressed)
            return
        if given.kind == "down":
            self._listen(None)
        super().handle(given)

    def _listen(self, play: Action | None) -> None:
        self._binding, self._refused_key = play, ""

    def _bind(self, play: Action, key: str) -> None:
        if key == "escape":
            self._listen(None)
        elif commands.fault_in_key(play, key, self.services.settings):
            self._refused_key = key
        else:
            self.services.settings.keys[play] = key
            self.services.keep_settings()
            self._listen(None)

    def _adjust(self, name: str, choices: list[Any], step: int) -> None:
        settings = self.services.settings
        if name == "full_screen":
            self.host.toggle_full_screen()
        elif name == "volume":
            settings.volume = max(0, min(100, settings.volume + 10 * step))
            self.services.sounds.play("chips")
        else:
            setattr(settings, name, stepped(choices, getattr(settings, name), step))
        self.services.keep_settings()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        left, right = columns(body, 490, REST, gap=30)
        places = rows(left, *[_ROW] * len(_CHOICES), gap=_GAP)
        for place, setting in zip(places, _CHOICES, strict=True):
            self._draw_choice(place, setting, 170)
        places = rows(right, *[_ROW] * len(_CHOICES), gap=_GAP)
        for place, play in zip(places, PLAYS, strict=False):
            self._draw_key(canvas, place, play)
        *notes, upper, lower = places[len(PLAYS) :]
        note, spare = notes[0].unionall(notes), (upper, lower)
        if plan_here(self.services) and self.services.sitting.rules.has_count:
            for place, setting in zip(spare, _COUNTERS_CHOICES, strict=True):
                self._draw_choice(place, setting, 84)
        else:
            note = note.unionall(spare)
        if self._binding and self._refused_key:
            fault = commands.fault_in_key(self._binding, self._refused_key, self.services.settings)
            advice = _("Press another, or Esc.")
            canvas.paragraph(f"{fault} {advice}", note, 17, theme.LOSS)
        else:
            canvas.paragraph(_("Choose a play to give it another key."), note, 17, theme.MUTED)

    def _draw_choice(self, place: FRect, setting: _Setting, room: float) -> None:
        name, label, choices = setting
        value = getattr(self.services.settings, name)
        shown = figures.percentage(value / 100) if name == "volume" else choices[value]
        adjust = partial(self._adjust, name, list(choices))
        self.ui.choice(place, Choice(Command(name, label), shown, adjust), room)

    def _draw_key(self, canvas: Canvas, place: FRect, play: Action) -> None:
        command = commands.for_action(play, self.services.settings)
        is_listening = play == self._binding
        row = Control(Command(command.id, command.label), place, partial(self._listen, play))
        self.ui.tile(row, chosen=is_listening)
        name, key = columns(place.inflate(-26, 0), REST, 170, gap=8)
        canvas.label(command.label, name)
        if is_listening:
            canvas.label(_("Press a letter"), key, 17, theme.GOLD, "bold", "right")
        else:
            self.ui.cap(command.keys[0], key.midright, theme.CREAM)
