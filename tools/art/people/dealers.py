"""The dealer of each place."""

from tools.art.palette import CREAM, DARK_GOLD, GOLD, GREEN, RED, WHITE, WINE
from tools.art.people.faces import SLIM, SQUARE, WIDE, Person
from tools.art.people.parts import (
    arch,
    beads,
    bow_tie,
    collar,
    cord,
    curls,
    darker,
    flower,
    hoops,
    lapels,
    lighter,
    neck,
    shirt_front,
    shoulders,
    waistcoat,
)
from tools.art.suits import pip
from tools.art.svg import at, disc, flat, line, mirrored, shape


def rosa() -> Person:
    """At home: a cardigan, and a rose in her greying hair."""
    skin, brown, grey, wool = "#e9b990", "#6e4a38", "#c9bab0", "#c8605c"
    knit = line("M46 56Q46 76 36 92M58 60Q58 72 52 84", darker(wool, 0.22), 1.6)
    return Person(
        backdrop="#f2cf8e",
        skin=skin,
        outline=WIDE,
        ears=38,
        brows=brown,
        brow_width=2.4,
        has_lashes=True,
        lipstick="#c4505a",
        mouth_at=27,
        tilt=2,
        behind=curls(arch(38, 36, -17, 150, 390, 10), 14, brown, "#9b7660"),
        clothes=shoulders(wool)
        + shirt_front(CREAM)
        + neck(skin, 17, 76)
        + mirrored(knit, cord("M28 51Q24 80 11 100", lighter(wool, 0.25), 5))
        + line("M-17 58Q0 88 17 58", DARK_GOLD, 1.4)
        + pip("H", 0, 78, 12, RED),
        hair=shape(
            "M-37-4C-52-70 52-70 37-4C32-14 32-28 20-30Q0-26-10-36C-20-26-32-26-37-4Z", brown
        )
        + line("M-8-42Q6-32 24-37M-4-48Q14-42 30-42M-15-41Q-28-34-33-22", grey, 1.8),
        over=flower(-35, -36, 12, "#ee7f8e")
        + mirrored(beads([(39, 13)], 3, GOLD), line("M28 1L31 3", darker(skin, 0.3), 1)),
    )


def felix() -> Person:
    """On the main floor: a green eyeshade and a ready smile."""
    skin, black = "#9a6440", "#241a1c"
    eyeshade = (
        shape("M-37-36Q0-50 37-36L45-25Q0-33-45-25Z", "#35a672")
        + line("M-28-33Q-14-38 0-38", "#a5e8c4", 1.8)
        + cord("M-37-37Q0-51 37-37", CREAM, 3)
    )
    return Person(
        backdrop="#efd48a",
        skin=skin,
        brows=black,
        brow_width=3.2,
        nose=7,
        mouth_at=27,
        tilt=-2,
        behind=curls(arch(30, 24, -33, 175, 365, 9), 11, black, "#5e4a4c"),
        clothes=shoulders(WHITE)
        + waistcoat(GREEN)
        + neck(skin, 16, 62)
        + collar()
        + bow_tie(RED)
        + beads([(0, 88)], 2.6, GOLD),
        hair=shape("M-36-6C-44-64 44-64 36-6L31-12V-32H-31V-12Z", black),
        over=eyeshade,
    )


def marina() -> Person:
    """In the harbour room: a high bun and gold hoops."""
    skin, black, sheen = "#c68a5e", "#2a1c22", "#6a4d5c"
    return Person(
        backdrop="#8fc4cf",
        skin=skin,
        outline=SLIM,
        ears=33,
        brows=black,
        brow_width=2.3,
        has_lashes=True,
        lipstick="#b3202e",
        behind=disc(0, -59, 17, black)
        + line("M-10-68Q0-76 10-68", sheen, 1.6)
        + shape("M-38 6C-52-70 52-70 38 6Z", black)
        + line("M-16-53Q0-60 16-53", GOLD, 4.5),
        clothes=shoulders(WHITE)
        + waistcoat(WINE)
        + neck(skin, 15, 62)
        + collar()
        + bow_tie("#2f2b3a")
        + beads([(0, 88)], 2.6, GOLD),
        hair=shape("M-35-2C-46-64 46-64 35-2C32-22 14-26 4-39C-6-27-31-25-35-2Z", black)
        + line("M-2-43Q-14-33-28-28M10-42Q18-33 28-29", sheen, 1.5),
        over=hoops(),
    )


def victor() -> Person:
    """In the high limit room: silver temples, and not a hair out of place."""
    skin, slate, silver = "#efc6a2", "#4b4855", "#cfd0d8"
    return Person(
        backdrop="#d9a45c",
        skin=skin,
        outline=SQUARE,
        ears=35,
        brows=slate,
        brow_width=3.2,
        iris="#4d6a78",
        mouth_at=28,
        calm="smirk",
        glad="beam",
        clothes=shoulders("#26222e")
        + shirt_front()
        + neck(skin, 16, 62)
        + lapels(WINE)
        + collar()
        + bow_tie(GOLD, 70)
        + shape("M46 76L50 65L55 71L61 66L62 74Z", WHITE),
        hair=shape(
            "M-35-4C-46-46-30-58-14-56C10-68 48-56 35-4L29-14L28-31Q6-30-15-38Q-24-34-28-29"
            "L-29-14Z",
            slate,
        )
        + mirrored(flat("M35-6L30-14L29-27L37-24Z", silver))
        + line("M-12-44Q8-38 28-39M-10-51Q10-54 28-46M-19-44Q-28-42-33-32", silver, 1.4),
        over=mirrored(
            flat("M1 19Q10 17 17 23Q8 23 1 22Z", slate),
            line("M19 17Q23 23 22 29", darker(skin, 0.22), 1.1),
        ),
    )


def iris() -> Person:
    """In the salon: a long dark wave, a jewelled comb and a high collar."""
    skin, black, sheen, amethyst = "#f2d0ac", "#201b2c", "#5f5686", "#9a62d6"
    comb = "".join(
        at(0, 0, shape("M0 0L-4-17L0-22L4-17Z", GOLD, stroke_width=1), turn=turn)
        for turn in (-20, 5, 30, 55, 80)
    )
    high_collar = shape("M-17 46Q0 58 17 46L20 62Q0 74-20 62Z", "#5a2f92") + line(
        "M-18 61Q0 72 18 61", GOLD, 2.2
    )
    return Person(
        backdrop="#e5c3dc",
        skin=skin,
        outline=SLIM,
        ears=33,
        brows=black,
        brow_width=2,
        nose=4.5,
        has_lashes=True,
        lipstick="#a8204a",
        tilt=-2,
        behind=shape(
            "M0-58C34-60 48-36 44-10C42 10 56 24 50 44Q40 58 14 50H-14Q-40 58-50 44"
            "C-56 24-42 10-44-10C-48-36-34-60 0-58Z",
            black,
        )
        + mirrored(line("M41 14Q50 30 43 44", sheen, 1.6)),
        clothes=shoulders("#5a2f92")
        + mirrored(line("M34 55Q30 82 0 92M47 58Q42 86 16 98", GOLD, 1.8))
        + neck(skin, 14, 62)
        + high_collar
        + beads([(0, 77)], 5.5, amethyst),
        hair=shape(
            "M-37 12C-54-70 50-68 35-2C32-18 22-22 14-38C6-24-24-32-30-12Q-30 2-37 12Z", black
        )
        + line("M8-43Q-8-33-28-31M2-50Q-16-46-30-39", sheen, 1.6),
        over=at(29, -37, comb, beads([(0, 0)], 5, amethyst))
        + mirrored(cord("M34 12V21", GOLD, 1), beads([(34, 24)], 3.6, amethyst)),
    )


EVERYBODY = (rosa, felix, marina, victor, iris)
