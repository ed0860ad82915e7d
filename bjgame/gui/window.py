"""The desktop's window: its size, whether it is maximised or full screen, and remembering them."""

import math
import time
from dataclasses import dataclass

import pygame

from bjgame.gui import sdl
from bjgame.gui.assets import ASSETS
from bjgame.settings import Settings

SMALLEST = (960, 540)
_ARRANGEMENT = ("size", "maximised", "full_screen")

# Room for what the system draws round a window, which cannot be measured until it is shown.
_TITLE_BAR = 40
_BORDER = 8
# Full screen on a Mac stops short of the camera's notch.
_NOTCH = 45
# Changes of size that come closer together than this many seconds are one movement.
_ONE_MOVEMENT = 0.25


@dataclass
class _Lately:
    """What has just happened to the window, on which the next event's meaning depends.

    A system may grow a window in steps and only then say that it is maximised. It also says
    "restored" of one that comes back from being minimised, so that alone does not end maximising:
    the size must change too, just before or at any time after.
    """

    size_before: tuple[int, int] = SMALLEST
    last_step: float = -math.inf
    was_restored: bool = False

    @property
    def is_resizing(self) -> bool:
        return time.monotonic() - self.last_step < _ONE_MOVEMENT


_lately = _Lately()


def open_window(settings: Settings) -> pygame.Window:
    """Open the window as the player left it, as far as the screen allows."""
    place = _place(settings.size)
    window = pygame.Window(
        "Blackjack",
        place.size,
        place.topleft,
        resizable=True,
        allow_high_dpi=True,
        maximized=settings.maximised,
    )
    # Left to the garbage collector, it could destroy a later window that had the same address.
    pygame.register_quit(window.destroy)
    window.minimum_size = min(SMALLEST[0], place.width), min(SMALLEST[1], place.height)
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (64, 64)))
    if settings.full_screen:
        window.set_fullscreen(desktop=True)
    _lately.last_step, _lately.was_restored = -math.inf, False
    return window


def place_on(usable: pygame.Rect, size: tuple[int, int]) -> pygame.Rect:
    """Where a window goes: in the middle of the usable area, shrunk until its frame fits too."""
    room = usable.inflate(-2 * _BORDER, -_TITLE_BAR - _BORDER)
    room.top = usable.top + _TITLE_BAR
    width, height = _at_least_smallest(size)
    scale = min(1, room.width / width, room.height / height)
    width, height = _at_least_smallest((round(width * scale), round(height * scale)))
    place = pygame.Rect(0, 0, min(width, room.width), min(height, room.height))
    return place.move_to(center=room.center).clamp(room)


def remember(window: pygame.Window, event: pygame.Event, settings: Settings) -> None:
    """Note in the settings what any event says of the window's size and state."""
    if event.type == pygame.WINDOWSIZECHANGED and pygame.display.get_driver() == "cocoa":
        # The green button makes a window full screen without SDL's saying so.
        settings.full_screen = _fills_a_screen(window)
        if settings.full_screen:
            _forget_movement(settings)
    if settings.full_screen:
        return
    if event.type == pygame.WINDOWMAXIMIZED:
        settings.maximised, _lately.was_restored = True, False
        _forget_movement(settings)
    elif event.type == pygame.WINDOWRESTORED:
        _lately.was_restored = True
        if _lately.is_resizing:
            _note_size(window, settings)
    elif event.type == pygame.WINDOWSIZECHANGED:
        _note_size(window, settings)


def toggle_full_screen(window: pygame.Window, settings: Settings) -> None:
    """Fill the screen, or stop."""
    settings.full_screen, _lately.was_restored = not settings.full_screen, False
    # Also on the way out: SDL leaves a Mac's own full screen only once it has been told of it.
    window.set_fullscreen(desktop=True)
    if not settings.full_screen:
        window.set_windowed()
        if settings.maximised:
            window.maximize()


def arrange(window: pygame.Window, now: Settings, wanted: Settings) -> None:
    """Change a window that is as one player's settings say to be as another's do."""
    if all(getattr(now, name) == getattr(wanted, name) for name in _ARRANGEMENT):
        return
    if now.full_screen:
        window.set_windowed()
    if now.maximised:
        window.restore()
    place = _place(wanted.size)
    window.size, window.position = place.size, place.topleft
    if wanted.maximised:
        window.maximize()
    if wanted.full_screen:
        window.set_fullscreen(desktop=True)
    _lately.last_step, _lately.was_restored = -math.inf, False


def _place(size: tuple[int, int]) -> pygame.Rect:
    if pygame.display.get_driver() == "dummy":
        return pygame.Rect((0, 0), _at_least_smallest(size))
    return place_on(sdl.usable_area(), size)


def _at_least_smallest(size: tuple[int, int]) -> tuple[int, int]:
    return max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])


def _fills_a_screen(window: pygame.Window) -> bool:
    width, height = window.size
    screens = pygame.display.get_desktop_sizes()
    return any(width == across and height >= down - _NOTCH for across, down in screens)


def _note_size(window: pygame.Window, settings: Settings) -> None:
    if not _lately.is_resizing:
        _lately.size_before = settings.size
    _lately.last_step = time.monotonic()
    if _lately.was_restored:
        settings.maximised = False
    if not settings.maximised:
        settings.size = window.size


def _forget_movement(settings: Settings) -> None:
    if _lately.is_resizing:
        settings.size = _lately.size_before
