"""A key press as a name, the same on every keyboard layout."""

import pygame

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
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PERIOD: ".",
    pygame.K_COMMA: ".",
    **{getattr(pygame, f"K_F{n}"): f"f{n}" for n in range(1, 13)},
    **{getattr(pygame, f"K_KP_{n}"): str(n) for n in range(10)},
}
_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))


def key_name(event: pygame.Event) -> str:
    """Such as "h", "7", "space" or "f1"; empty for a modifier or a shortcut of the desktop's."""
    key: int = event.key
    held, place = getattr(event, "mod", 0), _BY_PLACE.get(getattr(event, "scancode", 0), "")
    if held & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
        return ""
    if key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return "back tab"
    if place.isdigit():
        return place  # French keyboards have signs on the digits' row
    if key in _NAMED:
        return _NAMED[key]
    if 0 < key < 128:
        return chr(key).lower()
    return place
