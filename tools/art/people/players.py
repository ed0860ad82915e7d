"""The portraits that a player can choose from."""

from tools.art.palette import BLUE, CREAM, DARK_GOLD, GOLD, NAVY, PALE_GOLD, RED, WHITE, WINE
from tools.art.people.faces import SLIM, SQUARE, WIDE, Person
from tools.art.people.parts import (
    arch,
    beads,
    bow_tie,
    cord,
    curls,
    darker,
    flower,
    lapels,
    lighter,
    neck,
    necktie,
    oval,
    shirt_front,
    shoulders,
    spectacles,
)
from tools.art.suits import pip
from tools.art.svg import at, disc, dots, flat, line, lozenges, mirrored, shape


def fox() -> Person:
    """A fox in evening dress, who stands in for anybody."""
    fur, tips = "#e47a2e", "#3a2420"
    ear = (
        shape("M8-40Q22-64 42-70Q50-46 37-20Z", fur)
        + flat("M19-40Q27-54 38-59Q41-45 35-31Z", "#fbe3cc")
        + shape("M30-64Q36-68 42-70Q44-63 44.5-56Q38-63 30-64Z", tips)
    )
    outline = (
        "M0-46C24-46 38-32 39-10L50 4L43 6L51 17C36 24 24 45 0 45C-24 45-36 24-51 17L-43 6"
        "L-50 4L-39-10C-38-32-24-46 0-46Z"
    )
    muzzle = (
        "M0 12C8 12 10 5 20 6Q36 6 49 17C35 23 23 44 0 44C-23 44-35 23-49 17Q-36 6-20 6"
        "C-10 5-8 12 0 12Z"
    )
    return Person(
        backdrop="#7fc0b4",
        skin=fur,
        outline=outline,
        ears=0,
        nose=0,
        brows="#7a3410",
        iris="#6b4a12",
        behind=mirrored(ear),
        clothes=shoulders(NAVY)
        + shirt_front()
        + neck("#fff4e2", 18, 64)
        + lapels(BLUE)
        + bow_tie(GOLD, 71),
        hair=flat(muzzle, "#fff4e2")
        + mirrored(dots([(17, 17), (22, 15), (22, 20)], 0.9, "#b08a6a"))
        + line("M-5-38L-3-32M2-39V-31", darker(fur, 0.25), 1.4),
        over=shape("M-7 10Q0 7 7 10Q6 17 0 19Q-6 17-7 10Z", tips)
        + flat(oval(-2, 11.5, 2.4, 1.2), "#a8908a"),
    )


def feather() -> Person:
    """An auburn bob, with a plume in a gold band."""
    skin, auburn, sheen = "#f0c39c", "#8f3420", "#c9683c"
    bob = (
        "M0-56C30-58 48-38 46-14C56 0 48 10 52 22C56 42 34 50 18 40H-18C-34 50-56 42-52 22"
        "C-48 10-56 0-46-14C-48-38-30-58 0-56Z"
    )
    plume = (
        shape("M-40-27Q0-55 40-30L38-38Q0-62-38-35Z", GOLD)
        + shape("M32-36C24-56 36-74 52-78C55-60 50-44 32-36Z", WHITE)
        + line("M33-38Q40-58 49-73", DARK_GOLD, 1.2)
        + disc(33, -35, 7, GOLD)
        + beads([(33, -35)], 3.5, "#17908c")
    )
    return Person(
        backdrop="#f3dfb2",
        skin=skin,
        outline=SLIM,
        ears=0,
        brows=darker(auburn, 0.3),
        brow_width=2.2,
        nose=4.5,
        iris="#2e6b55",
        has_lashes=True,
        lipstick=RED,
        tilt=2,
        behind=shape(bob, auburn) + mirrored(line("M42-4Q48 6 43 16Q48 34 34 38", sheen, 1.8)),
        clothes=shoulders("#17706f")
        + mirrored(line("M31 54Q27 82 0 91M43 57Q39 85 12 98", GOLD, 2.4))
        + neck(skin, 14, 80)
        + line("M-16 54Q0 78 16 54", DARK_GOLD, 1.6)
        + pip("D", 0, 70, 12, RED),
        hair=shape(
            "M-37 12C-52-68 52-68 37 12C29 2 35-18 24-25Q15-28 12-36C0-24-22-31-29-17Q-29 2-37 12Z",
            auburn,
        )
        + line("M6-39Q-8-31-24-29", sheen, 1.6),
        over=plume,
    )


def saffron() -> Person:
    """A saffron turban and a full beard."""
    skin, black, cloth = "#b87a4e", "#2b2022", "#e8922c"
    turban = (
        shape("M-39 0C-56-40-30-74 0-74C30-74 56-40 39 0Q33-27 0-38Q-33-27-39 0Z", cloth)
        + shape("M-9-34L0-44L9-34L0-37Z", WINE, stroke_width=1)
        + line(
            "M3-42Q20-52 26-65M12-36Q30-44 37-54M24-29Q36-33 43-39M-42-20Q-28-44 8-54M-42-37"
            "Q-26-58 16-65",
            "#a0570f",
            1.6,
        )
    )
    beard = shape(
        "M-36-2Q-31 19-18 20Q0 14 18 20Q31 19 36-2C42 34 20 56 0 56C-20 56-42 34-36-2Z", black
    )
    return Person(
        backdrop="#8fc4cf",
        skin=skin,
        brows=black,
        brow_width=3.4,
        nose=6.5,
        mouth_at=29,
        tilt=-2,
        clothes=shoulders(BLUE)
        + shirt_front()
        + neck(skin, 18, 62)
        + lapels(NAVY)
        + necktie(cloth),
        hair=beard
        + flat(oval(0, 31, 17, 11), skin)
        + mirrored(line("M29 28Q26 40 17 47", "#5e4a4c", 1.3)),
        over=mirrored(shape("M0 17Q13 13 25 22Q12 26 0 21Z", black)) + turban,
    )


def coral() -> Person:
    """A halo of curls, with a coral band."""
    skin, black = "#875235", "#231a20"
    zigzag = line(
        "M-60 66L-48 78L-36 66M60 66L48 78L36 66M-30 84L-15 94L0 86L15 94L30 84", RED, 3.5
    )
    return Person(
        backdrop="#f0a98e",
        skin=skin,
        outline=SLIM,
        ears=33,
        brows=black,
        brow_width=2.4,
        nose=7,
        has_lashes=True,
        lipstick="#8a3038",
        tilt=3,
        behind=curls(arch(41, 39, -19, 150, 390, 12), 15, black, "#5a4450"),
        clothes=shoulders(GOLD) + zigzag + neck(skin, 15, 76),
        hair=shape("M-35-12C-46-66 46-66 35-12Q28-33 0-34Q-28-33-35-12Z", black)
        + shape("M-39-23Q0-61 39-23V-33Q0-73-39-33Z", "#ee6a72"),
        over=mirrored(pip("D", 35, 21, 17, GOLD)),
    )


def quiff() -> Person:
    """A fair quiff, and braces."""
    skin, fair, shade = "#f7d0ae", "#e2b04e", "#a9751f"
    hair = (
        "M-35-4C-42-26-40-44-30-50C-28-70 4-76 34-66Q30-62 29-58C44-50 41-24 35-4L30-12"
        "L28-30C10-26-8-38-22-34L-29-28L-30-12Z"
    )
    return Person(
        backdrop="#7f9fdc",
        skin=skin,
        outline=SQUARE,
        ears=35,
        brows=shade,
        brow_width=3.3,
        iris="#3573ad",
        glad="wink",
        tilt=-2,
        clothes=shoulders("#cfe6ee")
        + mirrored(cord("M43 55L39 92", RED, 8))
        + neck(skin, 16, 72)
        + mirrored(shape("M2 73L18 46L29 52L21 76Z", WHITE))
        + beads([(0, 84), (0, 95)], 2.2),
        hair=shape(hair, fair)
        + line("M-22-41C-20-60 2-66 20-65M-10-41Q0-56 22-56M6-37Q16-48 30-46", shade, 1.5),
    )


def jade() -> Person:
    """A green headscarf with a gold pin."""
    skin, silk, fold = "#d7a074", "#238a78", "#135a50"
    opening = "M0-37C-20-36-32-22-31 2C-31 26-14 43 0 43C14 43 31 26 31 2C32-22 20-36 0-37Z"
    scarf = "M0-60C30-60 46-38 45-6C45 28 28 56 0 58C-28 56-45 28-45-6C-46-38-30-60 0-60Z"
    drape = shape("M-44 36L-52 58Q-20 98 30 86Q52 72 50 56L42 36Z", silk) + line(
        "M-42 60Q-10 86 36 66M-24 80Q6 88 34 77", fold, 1.6
    )
    return Person(
        backdrop="#f2cfa0",
        skin=skin,
        outline=SLIM,
        ears=0,
        brows="#33211c",
        brow_width=2.6,
        nose=5,
        has_lashes=True,
        lipstick="#b5484e",
        tilt=2,
        clothes=shoulders("#f1e4c8") + drape,
        hair=shape("M-30-24Q0-36 30-24L22-40H-22Z", CREAM)
        + shape(scarf + opening, silk, fill_rule="evenodd")
        + line("M-38-8C-40-36-20-50 6-52M38 8Q34 40 4 51M-37 14Q-32 34-18 44", fold, 1.5)
        + line("M14-51Q30-46 37-28", lighter(silk, 0.35), 2),
        over=flower(36, -18, 7, PALE_GOLD),
    )


def beanie() -> Person:
    """A bobble hat, and a hooded top."""
    skin, black, wool = "#eec59a", "#221c24", "#d2473f"
    ribs = "".join(f"M{x} {-43 + x * x / 210:.1f}v8" for x in range(-32, 33, 8))
    hat = (
        curls([(-4, -74), (4, -74), (0, -78), (0, -71)], 6, CREAM, "#cbbf9f")
        + shape("M-37-36C-38-78 38-78 37-36Z", wool)
        + lozenges([(-22, -51), (-11, -55), (0, -56), (11, -55), (22, -51)], 3.5, 4.5, CREAM)
        + shape("M-39-39Q0-53 39-39V-26Q0-38-39-26Z", darker(wool, 0.18))
        + line(ribs, darker(wool, 0.45), 1.3)
    )
    hood = shape("M-42 50Q-30 38 0 44Q30 38 42 50Q36 78 0 80Q-36 78-42 50Z", "#54708e")
    return Person(
        backdrop="#a9d6a0",
        skin=skin,
        brows=black,
        nose=5,
        iris="#2e1d14",
        sad="wince",
        tilt=3,
        clothes=shoulders("#435c78")
        + hood
        + neck(skin, 15, 68)
        + mirrored(cord("M12 77L13 94", CREAM, 2)),
        hair=shape(
            "M-37-32H37L38-4L31-12L29-25L18-28L12-24L4-29L-6-25L-14-29L-29-24L-31-12L-38-4Z", black
        ),
        over=hat,
    )


def braids() -> Person:
    """Long braids, with gold beads."""
    skin, black, sheen = "#96603c", "#251a1e", "#6b5058"
    strands = ("M20-46Q54-40 52 42", "M16-44Q46-34 44 52", "M12-42Q38-28 36 46")
    hanging = "".join(
        cord(each, black, 7)
        + shape(each, "none", stroke=sheen, stroke_dasharray="2 5", stroke_width=2.4)
        for each in strands
    )
    return Person(
        backdrop="#c4a6e6",
        skin=skin,
        outline=SLIM,
        ears=0,
        brows=black,
        brow_width=2.3,
        nose=6.5,
        has_lashes=True,
        lipstick="#8e2a44",
        tilt=-3,
        behind=shape("M-40 36C-60-82 60-82 40 36Z", black),
        clothes=shoulders("#e9793a") + neck(skin, 14, 78) + cord("M-17 56Q0 76 17 56", GOLD, 3),
        hair=mirrored(hanging, beads([(52, 44), (44, 54), (36, 48)], 4, GOLD))
        + shape("M-35-6C-48-72 48-72 35-6Q28-30 0-36Q-28-30-35-6Z", black)
        + mirrored(line("M3-41Q24-37 33-22M3-47Q24-45 35-32M3-53Q18-53 28-45", sheen, 1.5)),
    )


def silver() -> Person:
    """A flat cap, a grey moustache and a muffler."""
    skin, grey, tweed = "#f0c2a0", "#dcdce0", "#6f7f6a"
    cap = (
        shape("M-40-26C-54-50-24-64 0-64C24-64 54-50 40-26Z", tweed)
        + line("M-38-44Q0-58 38-44M-20-59L-25-38M0-63V-41M20-59L25-38", lighter(tweed, 0.3), 1.1)
        + shape("M-41-28Q0-48 41-28Q38-22 30-25Q0-32-30-25Q-38-22-41-28Z", darker(tweed, 0.25))
    )
    muffler = (
        shape("M8 66L28 62L34 96L14 101Z", WINE)
        + shape("M-29 48Q0 62 29 48L32 63Q0 84-32 63Z", "#b0303c")
        + line("M-16 62L-18 68M0 65V71M16 62L18 68", GOLD, 3)
    )
    return Person(
        backdrop="#eab866",
        skin=skin,
        outline=WIDE,
        ears=39,
        brows="#9fa0aa",
        brow_width=4.2,
        nose=7,
        iris="#56707e",
        mouth_at=30,
        tilt=-2,
        clothes=shoulders("#7a5a3e") + neck(skin, 18, 62) + muffler,
        hair=mirrored(
            shape("M36-30Q44-16 38-2L31-8L30-28Z", grey),
            line("M27 1L31 3M10 6Q16 8 22 6", darker(skin, 0.25), 1),
        ),
        over=mirrored(shape("M0 17Q15 13 22 27Q9 27 0 23Z", grey, stroke_width=1.2))
        + at(0, -3, cap, turn=-4),
    )


def specs() -> Person:
    """A short silver crop and big red glasses."""
    skin, white, sheen = "#e7b48e", "#eeedf2", "#a9adbb"
    crop = (
        "M-36 2C-50-30-38-58-10-58L-12-64Q2-62 8-58C40-62 48-26 36 2L31-10Q32-24 24-33"
        "Q12-26-2-28L2-33Q-14-24-28-25Q-31-18-31-10Z"
    )
    roll_neck = shape("M-20 46Q0 58 20 46L23 64Q0 76-23 64Z", "#34466e")
    return Person(
        backdrop="#7fcabc",
        skin=skin,
        outline=SLIM,
        ears=34,
        brows="#7d7f8c",
        brow_width=2.3,
        nose=5,
        iris="#5a6a3a",
        has_lashes=True,
        lipstick="#c04a52",
        sad="gasp",
        tilt=2,
        clothes=shoulders(NAVY)
        + neck(skin, 14, 60)
        + roll_neck
        + beads(arch(32, 30, 58, 15, 165, 7), 5, "#f0a030"),
        hair=shape(crop, white)
        + line("M18-42Q-2-40-24-33M14-51Q-10-52-30-40M27-42Q36-32 36-18", sheen, 1.4),
        over=spectacles(RED, "M4-8Q4-13 10-13H24Q30-13 29-6L28 3Q27 9 20 9H12Q5 9 4 2Z", 3)
        + mirrored(beads([(35, 14)], 3.4, "#f0a030")),
    )


EVERYBODY = (fox, feather, saffron, coral, quiff, jade, beanie, braids, silver, specs)
