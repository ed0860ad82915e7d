"""The twelve rivals."""

from tools.art.palette import BLUE, CREAM, GOLD, GREEN, NAVY, OUTLINE, PALE_GOLD, RED, WHITE, WINE
from tools.art.people.faces import SLIM, SQUARE, WIDE, Person
from tools.art.people.parts import (
    arch,
    beads,
    bow_tie,
    cord,
    curls,
    darker,
    flower,
    freckles,
    lapels,
    lighter,
    neck,
    oval,
    shirt_front,
    shoulders,
    spectacles,
)
from tools.art.suits import pip
from tools.art.svg import at, disc, dots, flat, line, lozenges, mirrored, shape, star


def steady() -> Person:
    """White curls, pearls and a cardigan."""
    skin, white, sheen = "#8d5a3b", "#ececf1", "#a9adbb"
    cardigan = shoulders(GREEN) + mirrored(
        line("M37 55Q33 82 10 98", GOLD, 4), lozenges([(55, 68), (44, 82)], 3.5, 5, PALE_GOLD)
    )
    return Person(
        backdrop="#f0c86e",
        skin=skin,
        brows=white,
        nose=7,
        lipstick="#92343e",
        tilt=-2,
        behind=curls(arch(39, 38, -18, 155, 385, 11), 13, white, sheen),
        clothes=cardigan + neck(skin, 16, 76) + beads(arch(26, 27, 53, 5, 175, 9), 4.3),
        hair=curls(arch(30, 16, -28, 190, 350, 6), 10, white, sheen),
        over=spectacles(GOLD)
        + mirrored(line("M15 18Q20 23 19 29", darker(skin, 0.3), 1.2), beads([(37, 14)], 4.2)),
    )


def plunger() -> Person:
    """A rancher, with a ten-gallon hat and a handlebar moustache."""
    skin, ginger, felt = "#f6c9a4", "#c4601f", "#f7ecd2"
    hat = (
        shape("M-33-32C-35-56-28-76-16-76Q-7-76 0-70Q7-76 16-76C28-76 35-56 33-32Z", felt)
        + line("M0-69Q-2-60 0-54", "#c7b18a", 2)
        + shape("M-33.5-47Q0-41 33.5-47V-32H-33.5Z", "#6b3a1e")
        + lozenges([(x, -39.5 - abs(x) * 0.08) for x in range(-22, 23, 11)], 2.6, 3.4, GOLD)
        + shape(
            "M-68-48C-56-34-36-36 0-33C36-36 56-34 68-48C72-24 40-21 0-22C-40-21-72-24-68-48Z", felt
        )
        + line("M-62-35Q-50-25 0-26Q50-25 62-35", "#d6c197", 1.6)
    )
    bolo = (
        line("M-3 76L-6 96M3 76L6 96", OUTLINE, 2.4)
        + disc(0, 74, 7.5, GOLD)
        + beads([(0, 74)], 4, "#3fb4b0")
    )
    moustache = shape("M0 14C10 9 17 18 27 17Q34 16 33 8C43 16 36 28 22 26Q8 25 0 21Z", ginger)
    return Person(
        backdrop="#4b93b8",
        skin=skin,
        outline=WIDE,
        ears=39,
        brows=ginger,
        brow_width=4.2,
        iris="#35699a",
        nose=0,
        mouth_at=30,
        tilt=2,
        sad="gasp",
        clothes=shoulders(RED) + shirt_front() + neck(skin, 21, 64) + lapels(WINE) + bolo,
        hair=mirrored(shape("M35-30L39 6Q33 10 30 3L29-28Z", ginger)),
        over=mirrored(moustache)
        + shape(oval(0, 9, 8, 7), "#f0a68a")
        + flat(oval(-2, 7, 2.5, 1.8), "#fde3d6")
        + at(0, -4, hat, turn=-3),
    )


def shadow() -> Person:
    """A detective's hat and a turned-up collar."""
    skin, black = "#f3d5b5", "#1c1a26"
    card = shape("M-8-12H8V11H-8Z", WHITE, stroke_width=1.2) + pip("S", 0, -3, 10, OUTLINE)
    hat = (
        shape("M-33-32L-28-64Q-14-74 0-66Q14-74 28-64L33-32Z", "#312b45")
        + at(21, -53, card, turn=14)
        + shape("M-31.5-47Q0-41 31.5-47L33-32H-33Z", RED)
        + shape("M-66-27Q-40-40 0-35Q40-40 66-27Q40-17 0-19Q-40-17-66-27Z", "#3d3657")
        + line("M-54-27Q0-20 54-27", "#6f6696", 1.3)
    )
    turned_up = shape("M19 44L44 34L58 62L40 68L44 78L0 101Q20 70 19 44Z", "#57438a")
    return Person(
        backdrop="#c9a9d9",
        skin=skin,
        outline=SLIM,
        ears=0,
        brows=black,
        brow_width=2.1,
        nose=4.5,
        iris="#5b4a86",
        has_lashes=True,
        lipstick=RED,
        calm="smirk",
        glad="wink",
        behind=shape("M-42-24C-42-60 42-60 42-24L45 22Q42 36 22 34H-22Q-42 36-45 22Z", black),
        clothes=shoulders("#3a2c58")
        + neck(skin, 14)
        + line("M-13 59Q0 64 13 59", OUTLINE, 4)
        + beads([(0, 65)], 4, GOLD)
        + mirrored(turned_up),
        hair=shape("M-38-36H38L40 20Q36 29 24 27Q34 12 30-24H-30Q-34 12-24 27Q-36 29-40 20Z", black)
        + mirrored(line("M37-10Q40 6 36 18", "#5a5878", 1.6)),
        over=dots([(19, 19)], 1.2, OUTLINE) + at(0, -5, hat, turn=-6),
    )


def chaser() -> Person:
    """A breathless young man in a cap and stripes."""
    skin, brown, sheen, tweed = "#d9a06f", "#4a2a1a", "#8a5a3a", "#8e5f18"
    cap = (
        shape("M-38-32C-62-48-36-72 2-70C42-72 60-46 38-32Z", "#cf9430")
        + line("M2-69Q-24-60-27-38M2-69Q-4-54-4-40M2-69Q22-60 22-38M2-69Q42-60 40-40", tweed, 1.4)
        + shape(oval(2, -70, 6, 3.5), tweed)
        + shape("M-38-32Q0-52 38-32Q38-26 30-27Q0-36-30-27Q-38-26-38-32Z", tweed)
    )
    kerchief = (
        shape("M-22 49Q0 64 22 49L25 58Q0 76-25 58Z", RED)
        + shape("M6 68L24 86L10 90ZM4 68L-8 88L-14 78Z", RED)
        + disc(4, 68, 5.5, RED)
    )
    return Person(
        backdrop="#6fb9a0",
        skin=skin,
        outline=SLIM,
        ears=35,
        brows=brown,
        iris="#3f6b3a",
        tilt=1,
        glad="beam",
        sad="wince",
        behind=mirrored(curls([(37, -22), (38, -11)], 9, brown, sheen)),
        clothes=shoulders(CREAM)
        + line("M-70 64H70M-66 75H66M-52 86H52M-28 96H28", BLUE, 5)
        + neck(skin, 15, 64)
        + kerchief,
        hair=freckles("#8a4a26")
        + curls([(-27, -32), (-13, -33), (3, -34), (28, -30)], 7.5, brown, sheen),
        over=at(0, -2, cap, turn=7),
    )


def skipper() -> Person:
    """A sea captain with a white beard."""
    skin, white, grey = "#e8b48c", "#f4f2ee", "#b4b8c4"
    anchor = line("M0-59V-49M-3-57H3M-5-53Q0-45 5-53", NAVY, 1.6)
    cap = (
        shape("M-36-40C-66-56-34-72 0-72C34-72 66-56 36-40Z", WHITE)
        + shape("M-37-43Q0-50 37-43V-29H-37Z", NAVY)
        + shape("M-38-30Q0-38 38-30Q26-21 0-22Q-26-21-38-30Z", OUTLINE)
        + line("M-34-33Q0-40 34-33", GOLD, 2.4)
        + disc(0, -54, 8.5, GOLD)
        + anchor
    )
    beard = shape("M-37-4Q-30 17-16 17H16Q30 17 37-4C48 30 28 60 0 64C-28 60-48 30-37-4Z", white)
    return Person(
        backdrop="#d9765c",
        skin=skin,
        brows="#fbfaf7",
        brow_width=5,
        iris="#35699a",
        nose=0,
        mouth_at=31,
        clothes=shoulders(NAVY)
        + neck(skin, 20, 66)
        + mirrored(cord("M47 58L68 65", GOLD, 5), beads([(20, 89)], 4, GOLD)),
        hair=beard
        + mirrored(
            line("M32 24Q30 40 21 48M12 47Q11 52 7 56", grey, 1.4),
            shape("M36-32L37-4L31-10V-32Z", white),
        ),
        over=mirrored(shape("M0 14Q16 10 27 23Q12 29 0 22Z", white))
        + shape(oval(0, 9, 7, 6.5), "#e39a7c")
        + at(0, -5, cap),
    )


def penny() -> Person:
    """A book-keeper, with copper coins for earrings and a pencil in her hair."""
    skin, black, sheen, copper = "#f1cba2", "#241d28", "#655a72", "#cf7a3e"
    pencil = cord("M-30-72L30-52", GOLD, 4) + line("M-30-72L-26-70.7", "#e8808a", 4)
    coin = disc(34, 18, 6, copper, stroke_width=1.2) + line(oval(34, 18, 3.4, 3.4), "#f0b583", 1)
    petal_collar = shape("M0 66C6 84 36 80 33 53L20 48Q16 62 0 66Z", WHITE)
    return Person(
        backdrop="#e9a878",
        skin=skin,
        outline=SLIM,
        ears=33,
        brows=black,
        brow_width=2.2,
        nose=4.5,
        has_lashes=True,
        lipstick="#cf5f5a",
        glad="beam",
        sad="gasp",
        tilt=2,
        behind=pencil
        + disc(0, -59, 16, black)
        + line("M-9-66Q0-73 9-66", sheen, 1.5)
        + shape("M-38 2C-52-70 52-70 38 2Z", black),
        clothes=shoulders("#3f8088")
        + neck(skin, 14, 68)
        + mirrored(petal_collar)
        + beads([(0, 80), (0, 92)], 3.6, copper),
        hair=shape("M-35 0C-46-66 46-66 35 0L30-26Q0-32-30-26Z", black)
        + line("M-18-31Q-17-40-11-44M-5-32L-3-45M9-32Q9-40 6-45M21-31Q20-38 15-43", sheen, 1.3),
        over=spectacles("#a3541f", "M5-8Q16-14 31-13Q29 9 16 8Q5 8 5-8Z") + mirrored(coin),
    )


def duchess() -> Person:
    """A tiara on a silver wave, and a fur collar."""
    skin, silver, sheen, sapphire = "#f6d6bf", "#d3cde0", "#948cab", "#3a6fd0"
    waves = (
        "M0-68C20-72 36-62 40-48C56-42 56-22 48-14C54 0 46 12 34 12H-34C-46 12-54 0-48-14"
        "C-56-22-56-42-40-48C-36-62-20-72 0-68Z"
    )
    tiara = (
        shape(
            "M-27-49L-31-66L-19-59L-14-73L-7-62L0-80L7-62L14-73L19-59L31-66L27-49Q0-59-27-49Z", GOLD
        )
        + beads([(-31, -67), (-14, -74), (0, -81), (14, -74), (31, -67)], 2.8)
        + lozenges([(0, -63)], 3.8, 5.5, sapphire)
    )
    fur = curls([(66, 64), (53, 60), (41, 60), (46, 74), (35, 84), (24, 92)], 10, WHITE, "#d8d2c6")
    return Person(
        backdrop="#6f8fd6",
        skin=skin,
        outline=SLIM,
        ears=33,
        brows="#7d7592",
        brow_width=2,
        nose=4.5,
        iris="#3f6fa8",
        has_lashes=True,
        lipstick="#b3203e",
        calm="smirk",
        sad="gasp",
        tilt=-2,
        behind=shape(waves, silver)
        + mirrored(line("M41-40Q51-30 43-18M44-9Q47 2 39 7", sheen, 1.5)),
        clothes=shoulders("#6b2a78")
        + neck(skin, 14, 88)
        + beads(arch(19, 15, 54, 15, 165, 7), 3.2)
        + shape("M0 72L6 79L0 88L-6 79Z", sapphire)
        + mirrored(fur),
        hair=shape(
            "M-35-6C-52-72 52-72 35-6C30-14 32-26 20-31Q8-34 0-29Q-8-34-20-31C-32-26-30-14-35-6Z",
            silver,
        )
        + mirrored(line("M3-35Q10-48 26-44M22-36Q34-34 35-22", sheen, 1.5)),
        over=tiara + mirrored(shape("M34 11L38.5 19L34 27L29.5 19Z", sapphire, stroke_width=1.2)),
    )


def professor() -> Person:
    """A bald crown between grey tufts, with tweed and a bow tie."""
    skin, grey, sheen, tweed = "#a06a44", "#d9d9de", "#9497a4", "#8a6a3c"
    checks = line("M-70 66H70M-60 80H60M-56 56V84M56 56V84", darker(tweed, 0.25), 1.5)
    return Person(
        backdrop="#9cc48a",
        skin=skin,
        brows=grey,
        brow_width=4.4,
        nose=7,
        mouth_at=28,
        glad="beam",
        tilt=-1,
        behind=mirrored(curls([(33, -38), (43, -28), (44, -14), (34, -22)], 10, grey, sheen)),
        clothes=shoulders(tweed)
        + checks
        + shirt_front("#dfeaf2")
        + neck(skin, 16, 62)
        + lapels(darker(tweed, 0.2))
        + bow_tie(RED, 73),
        hair=flat(oval(-10, -39, 9, 3.5), lighter(skin, 0.25))
        + line("M-14-31Q0-34 14-31", darker(skin, 0.25), 1.2)
        + shape("M-12 40Q0 44 12 40Q10 53 0 56Q-10 53-12 40Z", grey),
        over=spectacles("#3a2418", width=2.8)
        + mirrored(shape("M0 17Q12 14 19 24Q8 25 0 21Z", grey, stroke_width=1.2)),
    )


def rocket() -> Person:
    """A flier, with goggles pushed up and a scarf in the wind."""
    skin, leather, black = "#c98d5f", "#7a4526", "#2b1b18"
    goggle = (
        disc(16, -44, 13, GOLD)
        + disc(16, -44, 9, "#9fdcf0", stroke_width=1.2)
        + line("M11-45Q12-50 17-50", WHITE, 2)
    )
    helmet = shape(
        "M-42 18C-54-84 54-84 42 18Q38 28 31 22Q35-6 29-29H-29Q-35-6-31 22Q-38 28-42 18Z", leather
    )
    scarf = (
        shape("M18 56C40 60 52 30 84 34L77 43L86 50C60 48 50 76 20 68Z", WHITE)
        + shape("M-26 48Q0 62 26 48L29 62Q0 82-29 62Z", WHITE)
        + line("M-20 60Q0 71 20 60", "#cfc8b8", 1.4)
    )
    return Person(
        backdrop="#5fb6e0",
        skin=skin,
        outline=SLIM,
        ears=0,
        brows=black,
        nose=5,
        has_lashes=True,
        lipstick="#b8433c",
        glad="wink",
        sad="wince",
        tilt=3,
        clothes=shoulders("#d9562b")
        + line("M0 70V101", GOLD, 3)
        + at(-44, 74, shape(star(5, 9, 4), GOLD, stroke_width=1))
        + neck(skin, 14, 62)
        + scarf,
        hair=shape("M-32-34H30Q22-22 8-28Q-4-20-12-28Q-24-26-32-10Z", black)
        + helmet
        + mirrored(
            beads([(37.5, 14)], 2.4, GOLD), line("M38-22Q41-8 39 6", lighter(leather, 0.35), 1.2)
        ),
        over=cord("M-38-38Q0-50 38-38", "#3d2415", 6) + mirrored(goggle),
    )


def maestro() -> Person:
    """A conductor's mane, a waxed moustache and a white tie."""
    skin, dark, streak = "#e6b68c", "#3b3542", "#c9c6d2"
    mane = (
        "M0-56C14-72 42-68 46-50Q62-48 64-34L55-33Q66-20 62-6L54-11Q60 6 50 18L46 10"
        "Q44 22 32 24H-32Q-44 22-46 10L-50 18Q-60 6-54-11L-62-6Q-66-20-55-33L-64-34"
        "Q-62-48-46-50C-42-68-14-72 0-56Z"
    )
    moustache = shape(
        "M0 17C9 13 14 21 22 18Q27 16 26 11C32 19 24 26 14 24Q5 23 0 21Z", dark, stroke_width=1
    )
    return Person(
        backdrop="#d9707e",
        skin=skin,
        outline=SQUARE,
        brows=dark,
        brow_width=3.8,
        nose=6,
        mouth_at=29,
        calm="smirk",
        sad="wince",
        tilt=-3,
        behind=shape(mane, dark)
        + mirrored(line("M42-44Q54-40 52-26M46-20Q53-8 47 2", streak, 1.7)),
        clothes=shoulders("#23202b")
        + shirt_front()
        + neck(skin, 16, 62)
        + lapels("#433e52")
        + bow_tie(WHITE, 71)
        + beads([(0, 88)], 2.4, OUTLINE)
        + flower(54, 69, 9, RED),
        hair=shape(
            "M-35-6C-50-60-12-68 0-54C12-68 50-60 35-6Q32-30 18-37Q6-39 0-33Q-6-39-18-37"
            "Q-32-30-35-6Z",
            dark,
            stroke="none",
        )
        + mirrored(line("M4-41Q14-58 32-52M20-42Q34-42 37-26", streak, 1.9)),
        over=mirrored(moustache),
    )


def clover() -> Person:
    """Red plaits and freckles, under a green beret with a lucky leaf."""
    skin, red, sheen = "#fadcc0", "#c9531f", "#f09552"
    leaf = "".join(
        at(0, 0, pip("H", 0, -5.5, 11, "#a6e08a"), turn=turn) for turn in range(0, 360, 90)
    )
    beret = (
        cord("M-2-68L0-75", GREEN, 3)
        + shape("M-36-33C-66-46-40-70 0-69C40-70 58-46 36-33Q0-48-36-33Z", "#2c8f5a")
        + cord("M-35-33Q0-48 35-33", "#1b6440", 3.5)
        + at(22, -55, leaf, turn=25, scale=0.9)
    )
    links = [(42, 52), (43, 42), (42, 31), (40, 20)]
    plait = "".join(
        shape(oval(x, y, 7.5, 7), red) + line(f"M{x - 4} {y}q4 4 8 0", sheen, 1.3) for x, y in links
    )
    return Person(
        backdrop="#f2dc8a",
        skin=skin,
        ears=0,
        brows="#a03f14",
        brow_width=2.3,
        nose=4.5,
        iris="#2f8352",
        has_lashes=True,
        lipstick="#dd7468",
        tilt=2,
        behind=shape("M-42 16C-56-70 56-70 42 16Z", red),
        clothes=shoulders("#f3ead2")
        + mirrored(shape("M26 50L39 52L36 84H24Z", GREEN))
        + shape("M-38 82H38V95Q0 108-38 95Z", GREEN)
        + beads([(-30, 84), (30, 84)], 3.6, GOLD)
        + neck(skin, 14, 70),
        hair=freckles("#c9804e")
        + mirrored(plait, cord("M37 58H46", GREEN, 3))
        + shape("M-39 16C-54-68 54-68 39 16C30 4 36-22 6-34C-10-22-34-28-32-4Q-33 8-39 16Z", red)
        + line("M-4-35Q-20-30-31-25M16-34Q30-26 35-10", sheen, 1.4),
        over=at(0, -1, beret, turn=-7),
    )


def ace() -> Person:
    """A sharp haircut, a white dinner jacket and a card in the pocket."""
    skin, black = "#835034", "#1d171c"
    card = shape("M-8-12H8V11H-8Z", WHITE, stroke_width=1.2) + pip("S", 0, -2, 12, OUTLINE)
    crop = "M-35-6L-37-46Q-36-62 0-63Q36-62 37-46L35-6L30-12L28-32Q0-37-28-32L-30-12Z"
    return Person(
        backdrop="#d8484e",
        skin=skin,
        outline=SQUARE,
        ears=35,
        brows=black,
        brow_width=3.3,
        nose=7.5,
        iris="#35200f",
        mouth_at=27,
        clothes=shoulders("#f7f0e0")
        + shirt_front("#2b2634")
        + neck(skin, 17, 76)
        + lapels("#e2d7bd")
        + line("M-16 58Q0 82 16 58", GOLD, 2)
        + at(55, 69, card, turn=18),
        hair=shape(crop, black)
        + line("M-26-52Q-10-58 8-56M16-37L22-50", "#6a5a64", 1.6)
        + flat("M-7 41Q0 43 7 41L5 45.5H-5Z", black),
        over=beads([(-37, 11)], 2.6),
    )


EVERYBODY = (
    steady,
    plunger,
    shadow,
    chaser,
    skipper,
    penny,
    duchess,
    professor,
    rocket,
    maestro,
    clover,
    ace,
)
