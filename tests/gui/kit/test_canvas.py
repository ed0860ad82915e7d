"""What is repainted, what is kept, and how words are fitted."""

import weakref

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect, Rect, Surface

from bjgame.gui.sdl import start_display
from bjgame.gui.ui.canvas import Canvas

SIZE = (128, 72)
PICTURES = [Surface((20, 14), pygame.SRCALPHA) for _ in range(3)]
for picture, colour in zip(PICTURES, ("#ff000080", "#00ff00c0", "#0000ffff"), strict=True):
    picture.fill(colour)


@pytest.fixture
def shared_images():
    """Here the canvas has no cache but its own."""


def grey(canvas):
    backdrop = Surface(canvas.pixels)
    backdrop.fill("grey")
    return backdrop


def canvas_of(size):
    start_display()
    canvas = Canvas()
    canvas.resize(size)
    canvas.begin(grey)
    return canvas


def paint(canvas, window, frame):
    canvas.begin(grey)
    for picture, centre, alpha in frame:
        canvas.image(PICTURES[picture], centre, alpha)
    return canvas.paint(window)


_PLACES = st.sampled_from([(0, 0), (100, 90), (200, 150), (600, 400), (2000, 0)])
_FRAMES = st.lists(st.tuples(st.integers(0, 2), _PLACES, st.sampled_from([128, 255])), max_size=5)


@given(st.lists(_FRAMES, min_size=2, max_size=4))
def test_repainting_patches_gives_what_painting_afresh_does(frames):
    canvas, window, fresh = canvas_of(SIZE), Surface(SIZE), Surface(SIZE)
    for frame in frames:
        paint(canvas, window, frame)
    paint(canvas_of(SIZE), fresh, frames[-1])
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_what_lies_between_two_changes_is_left_alone():
    canvas, window, still = canvas_of(SIZE), Surface(SIZE), (2, (640, 360), 255)
    paint(canvas, window, [still])
    patches = paint(canvas, window, [still, (0, (100, 70), 255), (1, (1180, 650), 255)])
    assert sorted(patches) == [Rect(0, 0, 20, 14), Rect(108, 58, 20, 14)]


def test_endless_new_images_do_not_fill_the_memory():
    canvas, alive = canvas_of(SIZE), weakref.WeakSet()
    for number in range(100):
        alive.add(canvas.cached(("new", number), lambda: Surface(SIZE)))
    assert len(alive) == 6


@pytest.mark.parametrize(
    ("width", "height", "lines"),
    [(200, 40, ["Keep this plan"]), (70, 40, ["Keep this", "plan"]), (70, 14, ["Keep this…"])],
)
def test_a_label_folds_before_it_is_cut(width, height, lines):
    canvas = canvas_of((1280, 720))
    canvas.label("Keep this plan", FRect(0, 0, width, height))
    assert [line.text for line in canvas.written] == lines
