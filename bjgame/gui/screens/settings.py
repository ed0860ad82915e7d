"""Settings, each applied at once and remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from bjgame.gui import commands, sdl
from bjgame.gui.felt.table_plan import plan_here
from bjgame.gui.host import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows, shares
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Choice, stepped
from bjgame.language import NAMES, Words, _, lazy
from bjgame.rules.actions import PLAYS, Action
from bjgame.settings import SPEEDS, TEXT_SIZES
from bjgame.text import figures

_Setting = tuple[str, Words, Mapping[Any, Words]]  # its name, its label, and words for its values
_OFF, _ON = lazy("Off"), lazy("On")
_ON_OFF = {False: _OFF, True: _ON}
_SPEEDS = (lazy("Relaxed"), lazy("Normal"), lazy("Quick"), lazy("Instant"))
# By this, and by coming first, the language is found by somebody who cannot read its label.
_GLOBE = "M12 2A10 10 0 1 0 12.01 2M2 12H22M12 2C5.5 8 5.5 16 12 22C18.5 16 18.5 8 12 2"
_GENERAL: tuple[_Setting, ...] = (
    ("language", lazy("Language"), NAMES),
    ("muted", lazy("Sound"), {True: _OFF, False: _ON}),
    ("volume", lazy("Volume"), {}),
    ("speed", lazy("Game speed"), dict(zip(SPEEDS, _SPEEDS, strict=True))),
    ("talk", lazy("Table talk"), _ON_OFF),
    ("full_screen", lazy("Full screen"), _ON_OFF),
)
_SEEING: tuple[_Setting, ...] = (
    ("text_size", lazy("Text size"), dict.fromkeys(TEXT_SIZES, "")),
    ("jumbo_cards", lazy("Jumbo cards"), _ON_OFF),
    ("four_colours", lazy("Four-colour suits"), _ON_OFF),
    ("totals", lazy("Hand totals"), _ON_OFF),
    ("reduced_motion", lazy("Reduced motion"), _ON_OFF),
    ("screen_reader", lazy("Screen reader"), _ON_OFF),
)
_COUNTERS_CHOICES: tuple[_Setting, ...] = (
    ("cards_left", lazy("Cards left"), {False: lazy("Hidden"), True: lazy("Shown")}),
    ("count_questions", lazy("Ask the count"), _ON_OFF),
)
_GAP = 8


class SettingsScreen(Sheet):
    """The game's choices on the left, those for the eyes on the right, and keys below."""

    title = lazy("Settings")
    size = (1160, 620)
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

    def _value(self, name: str) -> Any:
        value = getattr(self.services.settings, name)
        return value or sdl.system_language() if name == "language" else value

    def _adjust(self, name: str, choices: list[Any], step: int) -> None:
        settings = self.services.settings
        if name == "language":
            code = stepped(choices, self._value(name), step)
            self.host.speak("" if code == sdl.system_language() else code)
        elif name == "full_screen":
            self.host.toggle_full_screen()
        elif name == "volume":
            settings.volume = max(0, min(100, settings.volume + 10 * step))
            self.services.sounds.play("chips")
        else:
            setattr(settings, name, stepped(choices, getattr(settings, name), step))
        self.services.keep_settings()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        sides = [list(_GENERAL), list(_SEEING)]
        if plan_here(self.services) and self.services.sitting.rules.has_count:
            for side, setting in zip(sides, _COUNTERS_CHOICES, strict=True):
                side.append(setting)
        choices, note, keys = rows(body, REST, 50, 56, gap=_GAP)
        for side, area in zip(sides, columns(choices, REST, REST, gap=28), strict=True):
            places = rows(area, *[REST] * max(map(len, sides)), gap=_GAP)
            for place, setting in zip(places, side, strict=False):
                self._draw_choice(place, setting)
        self._draw_note(canvas, note.move(0, 4))
        needs = [
            self.ui.width_of(commands.for_action(play, self.services.settings)) for play in PLAYS
        ]
        for place, play in zip(shares(keys, needs, _GAP), PLAYS, strict=True):
            self._draw_key(canvas, place, play)

    def _draw_note(self, canvas: Canvas, note: FRect) -> None:
        if self._binding and self._refused_key:
            fault = commands.fault_in_key(self._binding, self._refused_key, self.services.settings)
            advice = _("Press another, or Esc.")
            canvas.label(f"{fault} {advice}", note, 17, theme.LOSS)
        else:
            canvas.label(_("Choose a play to give it another key."), note, 17, theme.MUTED)

    def _draw_choice(self, place: FRect, setting: _Setting) -> None:
        name, label, choices = setting
        value = self._value(name)
        shown = choices.get(value) or figures.percentage(value / 100)
        adjust = partial(self._adjust, name, list(choices))
        command = Command(name, label, icon=_GLOBE if name == "language" else "")
        self.ui.choice(place, Choice(command, shown, adjust), 190)

    def _draw_key(self, canvas: Canvas, place: FRect, play: Action) -> None:
        command = commands.for_action(play, self.services.settings)
        is_listening = play == self._binding
        row = Control(Command(command.id, command.label), place, partial(self._listen, play))
        self.ui.tile(row, chosen=is_listening)
        words = place.inflate(-26, -4)
        if is_listening:
            canvas.label(_("Press a letter"), words, 17, theme.GOLD, "bold", "center")
        else:
            words.width = (
                self.ui.key_cap(command.keys[0], words.midright, theme.CREAM) - 6 - words.left
            )
            canvas.label(command.label, words)
