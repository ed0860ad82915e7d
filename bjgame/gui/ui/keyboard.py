"""Keys as shortcuts, the same on every layout; characters as typed; and which keys repeat."""

import sys
import unicodedata

import pygame

from bjgame.gui.ui.fields import PASTE
from bjgame.gui.ui.inputs import Input

_NAMED = {
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    **{getattr(pygame, f"K_F{n}"): f"f{n}" for n in range(1, 13)},
}
_KEYPAD_DIGITS = {getattr(pygame, f"K_KP_{n}"): str(n) for n in range(10)}
_KEYPAD_MOVES = {
    pygame.K_KP_7: "home",
    pygame.K_KP_8: "up",
    pygame.K_KP_9: "page up",
    pygame.K_KP_4: "left",
    pygame.K_KP_6: "right",
    pygame.K_KP_1: "end",
    pygame.K_KP_2: "down",
    pygame.K_KP_3: "page down",
    pygame.K_KP_PERIOD: "delete",
}
_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
_REPEATING = {"up", "down", "left", "right", "page up", "page down", "backspace"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.07


def key_name(event: pygame.Event) -> str:
    """Such as "h", "7", "space" or "f1"; empty for a key that makes no shortcut of ours."""
    key: int = event.key
    held, place = getattr(event, "mod", 0), _BY_PLACE.get(getattr(event, "scancode", 0), "")
    if _NAMED.get(key) == "enter" and held & pygame.KMOD_ALT:
        return "alt enter"
    if held & pygame.KMOD_ALT:
        return ""
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return PASTE if _character(key, place) == "v" else ""
    if key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return "back tab"
    if key in _NAMED:
        return _NAMED[key]
    if key in _KEYPAD_DIGITS or key in _KEYPAD_MOVES:
        # A Mac has no Num Lock: its keypad always types.
        types_digits = held & pygame.KMOD_NUM or sys.platform == "darwin"
        return (_KEYPAD_DIGITS if types_digits else _KEYPAD_MOVES).get(key, "")
    return _character(key, place)


def _character(key: int, place: str) -> str:
    if place.isdigit():
        return place  # French keyboards have signs on the digits' row
    if 0 < key < 128:
        return chr(key).lower()
    return place if _is_of_another_alphabet(key) else ""


def _is_of_another_alphabet(key: int) -> bool:
    """Only then does a key stand for the Latin letter in its place: "é" is no guess at "w"."""
    if not 0 < key <= sys.maxunicode:
        return False
    is_letter = unicodedata.category(chr(key))[0] in "LM"
    return is_letter and not unicodedata.name(chr(key), "").startswith("LATIN")


class Keyboard:
    """Turns pygame's events into inputs. A held key acts once, unless it steps or rubs out."""

    def __init__(self) -> None:
        self._held: int | None = None
        self._repeating = self._typed_by_held = ""
        self._until_repeat = 0.0

    def take(self, event: pygame.Event) -> list[Input]:
        """The inputs that any event makes."""
        if event.type == pygame.KEYDOWN:
            name = key_name(event)
            self._hold(event.key, name)
            return [Input("key", name)] if name else []
        if event.type == pygame.TEXTINPUT and event.text != self._typed_by_held:
            # The system repeats a held key's text, though pygame drops the key's own repeats.
            self._typed_by_held = "" if self._held is None else event.text
            return [Input("text", character) for character in event.text]
        is_let_go = event.type == pygame.KEYUP and event.key == self._held
        if is_let_go or event.type == pygame.WINDOWFOCUSLOST:
            self._hold(None, "")
        return []

    def repeats(self, seconds: float) -> list[Input]:
        """Let time pass; the held key again, if it is due."""
        self._until_repeat -= seconds
        if not self._repeating or self._until_repeat > 0:
            return []
        self._until_repeat = _NEXT_REPEAT
        return [Input("key", self._repeating)]

    def _hold(self, key: int | None, name: str) -> None:
        self._held, self._typed_by_held = key, ""
        self._repeating = name if name in _REPEATING else ""
        self._until_repeat = _FIRST_REPEAT
