"""The shipped portraits, as the game's own loader sees them."""

from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from bjgame.characters import FACES, MOODS
from bjgame.gui.assets import ASSETS

SIDE = 50  # a frame of 44 pixels


@cache
def picture(face, mood):
    return pygame.image.load_sized_svg(ASSETS / "portraits" / f"{face}-{mood}.svg", (SIDE, SIDE))


def share_unlike(one, other, area):
    a, b = (pygame.surfarray.array3d(each.subsurface(area)).astype(int) for each in (one, other))
    return (np.abs(a - b).max(axis=2) > 32).mean()


def test_every_face_has_three_moods_and_no_picture_is_left_over():
    shipped = sorted(path.stem for path in (ASSETS / "portraits").iterdir())
    assert shipped == sorted(f"{face}-{mood}" for face in FACES for mood in MOODS)


@pytest.mark.parametrize("face", FACES)
def test_a_small_face_differs_in_each_mood_and_no_hat_is_cut_off(face):
    moods = [picture(face, mood) for mood in MOODS]
    features = (18, 19, 14, 16)
    assert all(share_unlike(*pair, features) > 0.25 for pair in combinations(moods, 2))
    assert all(each.get_bounding_rect(128).top > 0 for each in moods)


def test_no_two_people_look_alike():
    calm = [picture(face, "calm") for face in FACES]
    assert min(share_unlike(*pair, (10, 10, 30, 30)) for pair in combinations(calm, 2)) > 0.4
