"""Where the window opens, and what is remembered of it."""

import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.gui import sdl
from bjgame.gui import window as desktop
from bjgame.gui.sdl import start_display
from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.save import Save

PLAIN, MAXIMISED, WHOLE_SCREEN = (1100, 700), (1920, 1017), (1920, 1080)


@pytest.fixture(autouse=True)
def display():
    start_display()


def with_frame(place):
    """Windows 11 draws a title bar of 31 above a window, and a line round the rest."""
    return pygame.Rect(place.x - 1, place.y - 31, place.width + 2, place.height + 32)


@given(
    corner=st.tuples(st.integers(0, 80), st.integers(0, 80)),
    screen=st.tuples(st.integers(640, 4000), st.integers(400, 2200)),
    size=st.tuples(st.integers(0, 8000), st.integers(0, 5000)),
)
def test_any_remembered_size_fits_any_screen(corner, screen, size):
    usable = pygame.Rect(corner, screen)
    assert usable.contains(with_frame(desktop.place_on(usable, size)))


def test_a_size_that_fits_is_kept():
    assert desktop.place_on(pygame.Rect(0, 0, 1920, 1032), PLAIN).size == PLAIN


# 1920×1080 less the task bar, at 150% and at 200%.
@pytest.mark.parametrize("usable", [pygame.Rect(0, 0, 1280, 672), pygame.Rect(0, 0, 960, 492)])
def test_the_first_launch_fits_a_scaled_screen(usable, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(sdl, "usable_area", lambda: usable)
    window = desktop.open_window(Settings())
    place = pygame.Rect(window.position, window.size)
    window.destroy()
    assert usable.contains(with_frame(place))
    assert place.height > 0.85 * usable.height


def test_sdl_is_asked_for_the_usable_area(monkeypatch):
    monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", "10,20,800,600")
    assert sdl.usable_area() == (10, 20, 800, 600)


@pytest.mark.parametrize("maximised", [False, True])
def test_it_opens_maximised_if_it_was_left_so(maximised, monkeypatch):
    asked, real = {}, pygame.Window
    monkeypatch.setattr(pygame, "Window", lambda *a, **flags: asked.update(flags) or real(*a))
    desktop.open_window(Settings(maximised=maximised)).destroy()
    assert asked["maximized"] is maximised


@pytest.fixture
def after(monkeypatch):
    """The settings after some sizes, events and pauses, as a system would report them."""

    def after(driver, *steps):
        settings, window, clock = Settings(), SimpleNamespace(), [0]
        monkeypatch.setattr(desktop, "_lately", desktop._Lately())
        monkeypatch.setattr(desktop, "time", SimpleNamespace(monotonic=lambda: clock[0]))
        monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [WHOLE_SCREEN])
        for step in (PLAIN, "pause", *steps):
            clock[0] += 1 if step == "pause" else 0.02
            if isinstance(step, tuple):
                window.size = step
                desktop.remember(window, pygame.Event(pygame.WINDOWSIZECHANGED), settings)
            elif step != "pause":
                desktop.remember(window, pygame.Event(step), settings)
        return settings.size, settings.maximised, settings.full_screen

    return after


@pytest.mark.parametrize(
    "steps",
    [
        (pygame.WINDOWMAXIMIZED, MAXIMISED),
        (MAXIMISED, pygame.WINDOWMAXIMIZED),
        ((1300, 800), (1700, 950), MAXIMISED, pygame.WINDOWMAXIMIZED),
    ],
)
@pytest.mark.parametrize("driver", ["windows", "cocoa"])
def test_a_maximised_size_is_not_kept_as_a_plain_one(after, driver, steps):
    assert after(driver, *steps) == (PLAIN, True, False)
    restored = (*steps, "pause", PLAIN, pygame.WINDOWRESTORED)
    assert after(driver, *restored) == (PLAIN, False, False)
    assert after(driver, *restored, "pause", (1000, 600)) == ((1000, 600), False, False)


def test_a_maximised_window_is_still_so_after_being_minimised(after):
    away = (pygame.WINDOWMAXIMIZED, MAXIMISED, "pause", pygame.WINDOWMINIMIZED, "pause")
    back = (*away, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
    assert after("x11", *back) == (PLAIN, True, False)
    assert after("x11", *back, "pause", PLAIN) == (PLAIN, False, False)


@pytest.mark.parametrize("size", [WHOLE_SCREEN, (1920, 1043)])
def test_a_macs_own_full_screen_is_remembered_as_full_screen(after, size):
    entered = (size, pygame.WINDOWMAXIMIZED)
    assert after("cocoa", *entered) == (PLAIN, False, True)
    assert after("cocoa", *entered, "pause", PLAIN, pygame.WINDOWRESTORED) == (PLAIN, False, False)


@pytest.mark.parametrize(
    ("hint", "value"), [("SDL_IME_SHOW_UI", "1"), ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")]
)
def test_the_desktop_keeps_its_input_method_and_its_compositor(monkeypatch, hint, value):
    monkeypatch.delenv(hint)
    start_display()
    assert os.environ[hint] == value


def test_the_windows_class_is_the_same_however_it_is_launched(monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "main.py")  # as importing pygame does
    start_display()
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "bjgame"


def test_pygame_3_is_refused(monkeypatch):
    monkeypatch.setattr(pygame.version, "vernum", (3, 0, 0))
    with pytest.raises(sdl.StartError, match="pygame-ce<3"):
        start_display()


def test_a_clipboard_that_is_not_utf_8_pastes_nothing_and_says_so(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"Montr\xe9al".decode)
    game = launch("vegas").press("f4 e")
    before = game.texts
    game.post_key("v", pygame.KMOD_LCTRL)
    assert "Nothing was pasted" in game.rest().text
    assert "Nothing was pasted" in game.press("escape").click("paste").text
    assert any("6D S17" in line for line in set(before) & set(game.press("escape").texts))


# The game, which sends itself a signal after its first frame, with a setting not yet saved.
_SIGNALLED = """
import signal, sys
from bjgame.cli import main
from bjgame.gui.services import Services

def start(services):
    services.settings.volume = 35
    signal.raise_signal(signal.Signals[sys.argv[1]])

Services.start = start
sys.exit(main(["--data-dir", sys.argv[2]]))
"""


@pytest.mark.parametrize("name", sorted({"SIGHUP", "SIGTERM"} & set(dir(signal))))
def test_a_signal_to_end_closes_the_window_as_quitting_does(tmp_path, name):
    command = [sys.executable, "-c", _SIGNALLED, name, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    with Save.reading(tmp_path) as save:
        assert save.get(stored.SETTINGS).volume == 35


# The game, which says whether garbage is collected as its first two frames begin.
_COLLECTING = """
import gc, sys
from bjgame.cli import main
from bjgame.gui.app import App

def frame(app, elapsed):
    print(gc.isenabled())
    app.frames += 1
    app.stage.is_running = app.frames < 2

App.frame = frame
sys.exit(main(["--data-dir", sys.argv[1]]))
"""


def test_garbage_is_collected_from_the_second_frame(tmp_path):
    command = [sys.executable, "-c", _COLLECTING, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert done.stdout.split()[-2:] == ["False", "True"]
