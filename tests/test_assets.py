"""The shipped cards, icon and sounds, as the game's own loader sees them."""

import io
import wave
from functools import cache
from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from bjgame.gui.assets import ASSETS
from bjgame.rules.choices import Felt
from tools.art.__main__ import drawings
from tools.sounds import recordings

SIZE = (250, 350)
INDEX_WIDTH, INDEX_HEIGHT = 58, 112
INK = {"S": "#1b1f27", "H": "#c22a33", "D": "#c22a33", "C": "#1b1f27"}
NUMBERS = [str(n) for n in range(1, 11)]
FACES = [rank + suit for rank, suit in product(["A", *NUMBERS, "J", "Q", "K"], INK)]
BACKS = [f"back-{felt}" for felt in (*Felt, "main", "harbour", "high", "salon")]
SECONDS = {
    "shuffle": (0.8, 1.0),
    "deal": (0.1, 0.3),
    "flip": (0.1, 0.3),
    "chips": (0.1, 0.5),
    "bust": (0.1, 0.4),
    "fanfare": (0.6, 1.0),
    "win": (0.3, 1.0),
    "lose": (0.3, 1.0),
    "blackjack": (0.5, 1.3),
}


def source(name):
    return (ASSETS / "cards" / f"{name}.svg").read_text(encoding="utf-8")


def rasterise(text):
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), SIZE)


@cache
def ink(name):
    """The pixels that change when the suit is recoloured, as four-colour suits do it."""
    recoloured = rasterise(source(name).replace(INK[name[-1]], "#ff00ff"))
    return pygame.mask.from_threshold(recoloured, "#ff00ff", (90, 130, 90, 255))


def marks(name):
    """Boxes round the separate areas of ink: those of the top index, and those of neither."""
    corner = pygame.Rect(0, 0, INDEX_WIDTH, INDEX_HEIGHT)
    opposite = corner.move_to(bottomright=SIZE)
    boxes = ink(name).get_bounding_rects()
    index = [box for box in boxes if corner.contains(box)]
    return index, [box for box in boxes if box not in index and not opposite.contains(box)]


def samples(name, take=None):
    stem = f"{name}-{take}" if take else name
    with wave.open(str(ASSETS / "sounds" / f"{stem}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def test_the_deck_is_complete_and_no_two_cards_look_alike():
    names = [*FACES, *(f"jumbo-{name}" for name in FACES), *BACKS]
    assert {path.stem for path in (ASSETS / "cards").glob("*.svg")} == set(names)
    pictures = {pygame.image.tobytes(rasterise(source(name)), "RGBA") for name in names}
    assert len(pictures) == len(names)


def test_drawings_use_only_what_the_loader_draws():
    drawn = {
        "svg",
        "g",
        "path",
        "rect",
        "circle",
        "ellipse",
        "defs",
        "radialGradient",
        "linearGradient",
        "stop",
    }
    for path in ASSETS.rglob("*.svg"):
        tags = {node.tag.rpartition("}")[2] for node in ElementTree.parse(path).iter()}
        assert tags <= drawn, path.name


@pytest.mark.parametrize("name", ["AS", "10H", "KC", *BACKS])
def test_a_card_fills_its_box_with_round_corners(name):
    card = rasterise(source(name))
    assert card.get_bounding_rect() == (0, 0, *SIZE)
    assert card.get_at((3, 3)).a == 0
    assert card.get_at((8, 8)).a == 255


@pytest.mark.parametrize("name", FACES)
def test_the_index_is_large_and_clear_of_the_edge_and_the_pips(name):
    index, middle = marks(name)
    *rank, suit = sorted(index, key=lambda box: box.top)
    assert len(rank) == len(name) - 1
    assert all(box.height >= 42 and box.bottom < suit.top for box in rank)
    assert suit.height >= 30
    assert min(box.left for box in index) >= 7
    if name[:-1] in NUMBERS:
        assert min(box.left for box in middle) > INDEX_WIDTH


@pytest.mark.parametrize("name", FACES)
def test_a_jumbo_index_is_much_taller_and_shows_whole_in_the_tightest_fan(name):
    showing = pygame.Rect(3, 3, SIZE[0] // 4, SIZE[1] // 2)
    index = [box for box in ink(f"jumbo-{name}").get_bounding_rects() if showing.contains(box)]
    *rank, suit = sorted(index, key=lambda box: box.top)
    assert len(rank) == len(name) - 1
    assert all(box.height >= 80 and box.bottom < suit.top for box in rank)
    assert suit.height >= 52


@pytest.mark.parametrize(("rank", "suit"), list(product(NUMBERS, INK)))
def test_a_number_card_has_that_many_separate_pips_of_ordinary_size(rank, suit):
    _, pips = marks(rank + suit)
    assert len(pips) == int(rank)
    assert all(40 <= box.height <= 54 for box in pips)


@pytest.mark.parametrize(("rank", "suit"), list(product("JQK", INK)))
def test_recolouring_a_suit_leaves_the_court_figure_alone(rank, suit):
    assert marks(rank + suit)[1] == []


@pytest.mark.parametrize("name", ["JD", "QH", "KS", *BACKS])
def test_courts_and_the_back_look_the_same_upside_down(name):
    pixels = pygame.surfarray.array3d(rasterise(source(name))).astype(int)
    assert np.abs(pixels - pixels[::-1, ::-1]).mean() < 3


def test_the_icon_png_is_the_icon_svg():
    png = pygame.image.load(ASSETS / "icon.png")
    svg = pygame.image.load_sized_svg(ASSETS / "icon.svg", (512, 512))
    assert png.get_size() == (512, 512)
    difference = pygame.surfarray.array3d(png).astype(int) - pygame.surfarray.array3d(svg)
    assert np.abs(difference).mean() < 1


def test_the_drawings_are_what_the_tool_draws():
    stale = [name for name, text in drawings().items() if (ASSETS / name).read_text() != text]
    assert stale == []


@pytest.mark.parametrize(("name", "take"), list(product(SECONDS, (1, 2, 3))))
def test_a_sound_is_short_audible_unclipped_and_silent_at_both_ends(name, take):
    sound = samples(name, take)
    shortest, longest = SECONDS[name]
    assert shortest <= len(sound) / 44_100 <= longest
    assert 0.1 < np.abs(sound).max() < 0.7
    assert np.abs(np.r_[sound[:5], sound[-40:]]).max() < 0.002
    assert abs(sound.mean()) < 0.001


@pytest.mark.parametrize("name", SECONDS)
def test_takes_differ_but_are_about_as_loud(name):
    for a, b in combinations([samples(name, take) for take in (1, 2, 3)], 2):
        assert np.corrcoef(a, b)[0, 1] < 0.9
        assert abs(20 * np.log10(a.std() / b.std())) < 2


def level(sound):
    """Of the loudest tenth of a second, in dB of full scale."""
    energy = np.cumsum(sound**2)
    return 10 * np.log10((energy[4410:] - energy[:-4410]).max() / 4410)


def share_between(sound, low, high):
    power, hertz = np.abs(np.fft.rfft(sound)) ** 2, np.fft.rfftfreq(len(sound), 1 / 44_100)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("beat", 60, 400),
        ("side_bet", 900, 3000),
        ("invitation", 600, 2500),
        ("trophy", 1000, 5000),
        ("cup", 250, 2500),
        ("jackpot", 250, 4000),
        ("finale", 100, 2500),
    ],
)
def test_a_rare_sound_keeps_to_its_band_and_is_no_harsher_than_a_card(name, low, high):
    sound = samples(name)
    assert len(sound) <= 2.5 * 44_100
    assert np.abs(sound).max() < 0.7
    assert np.abs(np.r_[sound[:5], sound[-40:]]).max() < 0.002
    assert abs(sound.mean()) < 0.001
    assert share_between(sound, low, high) > 0.9
    assert share_between(sound, 150, 22_050) > 0.25, "a small speaker has nothing lower"
    assert share_between(sound, 5000, 22_050) < share_between(samples("deal", 1), 5000, 22_050)


def test_a_sound_is_as_loud_as_its_cause():
    card, win, blackjack = (level(samples(name, 1)) for name in ("deal", "win", "blackjack"))
    for name in ("beat", "side_bet", "invitation", "trophy"):
        assert card < level(samples(name)) < win + 0.5, name
    for name in ("cup", "jackpot", "finale"):
        assert blackjack < level(samples(name)) < blackjack + 3, name


def test_the_sounds_are_what_the_tool_synthesises():
    for name, made in recordings().items():
        shipped = samples(*name.removesuffix(".wav").split("-"))
        assert np.abs(shipped * 32768 - made).max() <= 1, name
