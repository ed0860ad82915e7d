"""Making sure that there is a pygame-ce and a screen before anything is drawn."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr

import pygame


class StartError(Exception):
    """The window cannot open; the message says what to do."""


def start_display() -> None:
    """Start the display and fonts, and nothing that the first frame does not need."""
    if not getattr(pygame, "IS_CE", False) or pygame.version.vernum < (2, 5, 5):
        raise StartError(
            "bjgame needs pygame-ce 2.5.5 or later in place of this pygame: run `python -m pip "
            "uninstall pygame pygame-ce`, then `python -m pip install pygame-ce`."
        )
    no_screen = StartError(
        "There is no display to open a window on: start bjgame from a desktop, "
        "or play as text with `bjgame terminal`."
    )
    wanted = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not (wanted or {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}):
        raise no_screen
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        with quiet_drivers():
            pygame.display.init()
    except pygame.error:
        raise no_screen from None
    driver = pygame.display.get_driver()
    if driver in ("dummy", "offscreen") and not wanted:
        raise no_screen
    if driver == "x11":
        # Without a GPU this makes a flip ten times faster; on Wayland it breaks the surface.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


@contextmanager
def quiet_drivers() -> Iterator[None]:
    """Drop what C libraries print while SDL tries the devices that are not there.

    What Python prints meanwhile, from any thread, still gets through.
    """
    if sys.platform != "linux":
        yield
        return
    with (
        open(os.devnull, "wb") as nowhere,
        open(os.dup(2), "w", buffering=1, encoding="utf-8", errors="replace") as real,
        redirect_stderr(real) if sys.stderr is sys.__stderr__ else nullcontext(),
    ):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(real.fileno(), 2)
