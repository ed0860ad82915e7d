"""Every screen, measured: text fits, keeps apart, and stands out from what is behind it."""

import functools
import re
from collections import Counter, deque
from inspect import getsource

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.gui.felt.layout import CARD, HandShape, Layout, SpotShape
from bjgame.gui.ui import fonts
from tests.gui.fingers import too_small
from tests.gui.listening import faults_by_ear
from tests.gui.tour import LONG_NAME, WALKS, tour
from tests.gui.virtual_pad import out_of_reach

# A window's size, and its text's.
HANDHELD = (1280, 800)
LOOKS = [((960, 540), 150), (HANDHELD, 100), ((1024, 768), 120), ((1720, 720), 100)]


@functools.cache
def luminance(colour):
    """Relative luminance, as WCAG 2 defines it."""
    parts = [part / 255 for part in colour]
    r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one, other):
    dark, light = sorted(luminance(pygame.Color(each)[:3]) for each in (one, other))
    return (light + 0.05) / (dark + 0.05)


def without_text(game):
    """The frame as it would be with no words on it."""
    canvas = game.app.stage.canvas
    words = {
        id(canvas._cache[key])
        for key in canvas._cache
        if isinstance(key[1], str) and key[1] in fonts.FACES
    }
    page, items = pygame.Surface(canvas.pixels), canvas._items
    canvas._items = [item for item in items if id(item[0]) not in words]
    canvas.forget_window()
    canvas.paint(page)
    canvas._items = items
    canvas.forget_window()
    return page


def faults(game):
    lines = [line for line in game.app.stage.canvas.written if line.text]
    page = without_text(game)
    for text, rect, colour in lines:
        if not page.get_rect().contains(rect):
            yield f"{text!r} is off the screen"
        elif min(contrast(colour, page.get_at(at)) for at in (rect.midleft, rect.center)) < 4.5:
            yield f"{text!r} is too faint"
        if text.endswith("…") and not LONG_NAME.startswith(text[:9]):
            yield f"{text!r} is cut short"
    rects = [line.rect for line in lines]
    for place, one in enumerate(lines):
        for earlier in one.rect.collidelistall(rects[:place]):
            yield f"{one.text!r} overlaps {lines[earlier].text!r}"


def shared_names(game):
    labels = Counter(each.command.label for each in game.app.stage.top.ui.all.values())
    return [label for label, times in labels.items() if label and times > 1]


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__.strip("_"))
def test_every_screen_is_legible(tmp_path, walk):
    looks, found = deque(LOOKS), []
    for name, game in tour(tmp_path, [walk]):
        for size, text_size in looks:
            game.app.services.settings.text_size = text_size
            game.app.stage.redraw()
            game.resize(size)
            assert game.app.stage.canvas.pixels == size
            found += [f"{name} at {size}: {fault}" for fault in faults(game)]
            if size == HANDHELD:
                found += [f"{name}: {each} is too small for a finger" for each in too_small(game)]
        found += [f"{name}: two buttons are called {label!r}" for label in shared_names(game)]
        found += [f"{name}: {fault}" for fault in out_of_reach(game)]
        found += [f"{name}: {fault}" for fault in faults_by_ear(game)]
        looks.rotate()  # so that each size has its turn at being walked in
    assert found == []


@given(
    st.lists(st.integers(1, 22), min_size=1, max_size=4),
    st.sampled_from([(1280, 720), (1280, 960), (1280, 2000), (2560, 720)]),
    st.booleans(),
)
def test_any_hands_fit_beside_each_other_and_the_coach(cards, page, has_coach):
    layout, edge = Layout(*page, has_coach), 0
    (places,) = layout.spots([SpotShape(3, True, [HandShape(count) for count in cards])])
    for place in places:
        across, half = [card.x for card in place.cards], CARD[0] * place.cards[0].scale / 2
        assert across[0] - half > edge
        assert across == sorted(set(across))
        edge = across[-1] + half
    assert edge < (layout.coach[0].left if has_coach else layout.width)


def test_no_two_stops_of_the_tour_share_a_name():
    names = [name for walk in WALKS for name in re.findall(r'yield "(.*?)"', getsource(walk))]
    assert "first-launch" in names
    assert sorted(names) == sorted(set(names))
