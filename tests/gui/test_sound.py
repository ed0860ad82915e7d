"""The audio device: present, missing or slow. Each case has a process, and so an SDL, to itself."""

import os
import sys

import pytest

from tests.support import run_bjgame

START = """
import os, sys, threading, time
import pygame
from bjgame.gui import sdl, sound
from bjgame.settings import Settings

sdl.start_display()
sounds = sound.Sounds(Settings())

def wait_until(is_so):
    while not is_so():
        time.sleep(0.01)
"""


def outcome(program, **environment):
    done = run_bjgame(python=("-c", START + program), PYGAME_HIDE_SUPPORT_PROMPT="1", **environment)
    return done.returncode, done.stdout, done.stderr


def test_sounds_are_heard_once_the_device_is_open():
    program = """
sounds.start()
wait_until(lambda: sounds.play("win") or (pygame.mixer.get_init() and pygame.mixer.get_busy()))
pygame.quit()
print(pygame.mixer.get_init(), threading.active_count())
"""
    assert outcome(program) == (0, "None 1\n", "")


def test_a_rare_sound_is_not_read_until_it_is_played():
    program = """
sounds.start()
device = sound._the_device()
wait_until(lambda: device.takes)
print("cup" in device.takes, end=" ")
sounds.play("cup")
sounds.play("cup")
print(device.takes["cup"][0].get_num_channels())
"""
    assert outcome(program) == (0, "False 2\n", "")


def test_with_no_device_all_is_silent():
    program = """
sounds.start()
wait_until(lambda: not sound._the_device()._is_opening)
sounds.play("win")
print(pygame.mixer.get_init())
"""
    assert outcome(program, SDL_AUDIODRIVER="no such device") == (0, "None\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a named pipe, and Linux's drivers")
def test_neither_play_nor_quitting_waits_for_a_device_that_hangs(tmp_path):
    # SDL's disk driver cannot open a named pipe until somebody reads it.
    os.mkfifo(tmp_path / "device")
    program = """
def answer_once_the_window_has_gone():
    wait_until(lambda: not pygame.display.get_init())
    open(os.environ["SDL_DISKAUDIOFILE"], "rb").read()

threading.Thread(target=answer_once_the_window_has_gone).start()
sounds.start()
wait_until(lambda: sdl._library().SDL_WasInit(sdl._INIT_AUDIO))
for _ in range(10):
    sounds.play("win")
    time.sleep(0.01)
print("still heard", file=sys.stderr)
pygame.quit()
"""
    device = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "device")}
    assert outcome(program, **device) == (0, "", "still heard\n")
