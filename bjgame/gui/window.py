"""The desktop's window: its size, full screen, and remembering both."""

import pygame

from bjgame.gui.assets import ASSETS
from bjgame.play.settings import Settings

SMALLEST = (960, 540)


def open_window(settings: Settings) -> pygame.Window:
    """Open the window as the player left it."""
    sides = zip(SMALLEST, settings.size, pygame.display.get_desktop_sizes()[0], strict=True)
    has_screen = pygame.display.get_driver() != "dummy"
    size = [max(least, min(side, most) if has_screen else side) for least, side, most in sides]
    window = pygame.Window("Blackjack", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (64, 64)))
    if settings.full_screen:
        window.set_fullscreen(desktop=True)
    return window


def remember(window: pygame.Window, event: pygame.Event, settings: Settings) -> None:
    """Note in the settings what any event says of the window's size and state."""
    if event.type == pygame.WINDOWSIZECHANGED and not settings.full_screen:
        settings.size = window.size


def toggle_full_screen(window: pygame.Window, settings: Settings) -> None:
    """Fill the screen, or stop."""
    settings.full_screen = not settings.full_screen
    window.set_fullscreen(True) if settings.full_screen else window.set_windowed()
