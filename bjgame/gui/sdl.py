"""Two questions that SDL answers and pygame does not pass on."""

import ctypes
import functools
import struct
import sys

import pygame

_INIT_AUDIO = 0x10
# An SDL_AudioSpec: rate, format, channels, silence, samples, padding, size, callback and its data.
_ANY_SOUND = struct.pack("iHBBHHIPP", 44100, pygame.AUDIO_S16SYS, 1, 0, 1024, 0, 0, 0, 0)


@functools.cache
def _library() -> ctypes.CDLL:
    """The SDL that pygame has loaded: Windows finds it by name, the others through pygame."""
    return ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)


def usable_area() -> pygame.Rect:
    """The main screen without its task bar, menu bar or dock, in a window's own units."""
    area = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    _library().SDL_GetDisplayUsableBounds(0, area)
    return pygame.Rect(*area)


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
