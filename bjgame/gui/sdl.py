"""Starting SDL on a real screen, and the few things that it can do and pygame does not pass on."""

import ctypes
import functools
import os
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stderr

import pygame

from bjgame.language import _, first_known

_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "0",  # a pad may be playing another game
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
_INIT_AUDIO = 0x10
# An SDL_AudioSpec: rate, format, channels, silence, samples, padding, size, callback and its data.
_ANY_SOUND = struct.pack("iHBBHHIPP", 44100, pygame.AUDIO_S16SYS, 1, 0, 1024, 0, 0, 0, 0)


class StartError(Exception):
    """The window cannot open; the message says what to do."""


def system_language() -> str:
    """The first of the system's languages that we have."""
    if sys.platform in ("win32", "darwin"):
        return first_known(each["language"] for each in pygame.system.get_pref_locales())
    # In gettext's order. SDL puts LANG first, and ignores LC_ALL.
    given = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    return first_known(next(given, "").split(":"))


def start_display() -> None:
    """Start the display and fonts, and nothing that the first frame does not need."""
    if not getattr(pygame, "IS_CE", False) or not (2, 5, 5) <= pygame.version.vernum < (3,):
        raise StartError(
            _(
                "bjgame needs pygame-ce 2.5.5 or a later 2 in place of this pygame: run `python -m "
                'pip uninstall pygame pygame-ce`, then `python -m pip install "pygame-ce<3"`.'
            )
        )
    no_screen = StartError(
        _(
            "There is no display to open a window on: start bjgame from a desktop, "
            "or play as text with `bjgame terminal`."
        )
    )
    wanted = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not (wanted or {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}):
        raise no_screen
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    # A desktop groups and pins windows by their class, which pygame has named after the launch.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="bjgame", SDL_VIDEO_WAYLAND_WMCLASS="bjgame")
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


@functools.cache
def _library() -> ctypes.CDLL:
    """The SDL that pygame has loaded: Windows finds it by name, the others through pygame."""
    return ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)


def usable_area() -> pygame.Rect:
    """The main screen without its task bar, menu bar or dock, in a window's own units."""
    area = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    _library().SDL_GetDisplayUsableBounds(0, area)
    return pygame.Rect(*area)


def show(window: pygame.Window, patches: Sequence[pygame.Rect]) -> None:
    """Send some patches of a window's surface to the screen. `flip` would send it all."""
    sdl = _library()
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    rects = b"".join(struct.pack("4i", *patch) for patch in patches)
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(patches))


def pad_type(instance: int) -> int:
    """An open gamepad's SDL_GameControllerType."""
    sdl = _library()
    sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
    pad = ctypes.c_void_p(sdl.SDL_GameControllerFromInstanceID(instance))
    return int(sdl.SDL_GameControllerGetType(pad))


def has_audio() -> bool:
    """Whether a sound device opens. Other threads run meanwhile; `pygame.mixer.init` stops them."""
    sdl = _library()
    if sdl.SDL_InitSubSystem(_INIT_AUDIO) != 0:
        return False
    # On Windows, SDL would wait 8 seconds for a device to turn up.
    is_hopeless = sys.platform == "win32" and sdl.SDL_GetNumAudioDevices(0) == 0
    device = 0 if is_hopeless else sdl.SDL_OpenAudioDevice(None, 0, _ANY_SOUND, None, 0)
    if device:
        sdl.SDL_CloseAudioDevice(device)
    sdl.SDL_QuitSubSystem(_INIT_AUDIO)
    return bool(device)
