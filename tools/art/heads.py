"""Court heads, facing left, with x = 0 on the figure's axis and y measured from the card's top."""

from dataclasses import dataclass

from tools.art.palette import BLUSH, DARK_GOLD, GOLD, OUTLINE, RED, SKIN, WHITE
from tools.art.svg import at, disc, dots, flat, line, lozenges, mirrored, shape


@dataclass(frozen=True)
class Look:
    """What one court figure wears."""

    suit: str
    robe: str
    trim: str
    hair: str
    strands: str


def _face(lips: str) -> str:
    eyes = "M-18.5 78Q-13.5 73-8.5 78.5Q-13.5 81.5-18.5 78ZM1.5 78.5Q8 72.5 15 78Q8 82 1.5 78.5Z"
    return "".join(
        [
            shape("M-20 54C-23 64-22 72-21.5 78C-23 93-15 110-4 111C8 111 21 100 22 84V54Z", SKIN),
            flat("M5 90a6.5 4.5 0 1 1 0 .1ZM-19.5 89a3.5 4 0 1 1 0 .1Z", BLUSH, opacity=0.7),
            shape(eyes, WHITE, stroke_width=0.6),
            dots([(-14, 77.7), (7, 77.7)], 2.5, OUTLINE),
            line("M-19.5 77.7Q-13.5 72.5-8.5 78M1.5 78Q8 72 16 78", OUTLINE, 1.5),
            line("M-19 70.5Q-12 67-7 72M0 71.5Q8 66 17 71", OUTLINE, 1.3),
            line("M-7 72C-4.5 78-7 84-9.5 90Q-6 93-1 90.5", OUTLINE, 0.9),
            flat("M-11 98.5Q-7 95.5-4.5 97Q-2 95.5 4 98.3Q-4 106-11 98.5Z", lips),
            line("M-11.5 98.3Q-4 100.5 4.5 98", OUTLINE, 0.7),
        ]
    )


def _band(look: Look) -> str:
    return (
        shape("M-26 53Q0 47 26 53L25 63Q0 57-25 63Z", GOLD)
        + lozenges([(-17, 56.3), (0, 55), (17, 56.3)], 4.4, 3.4, look.robe)
        + dots([(-8.5, 55.3), (8.5, 55.3)], 1.7, WHITE)
    )


def _crown(look: Look) -> str:
    if look.suit in "SD":
        points = (
            "M-26 54L-36 29Q-24 45-18 40L-16 26Q-11 41-6 39L0 23"
            "L6 39Q11 41 16 26L18 40Q24 45 36 29L26 54Z"
        )
        tips = [(-36, 29), (-16, 26), (0, 23), (16, 26), (36, 29)]
    else:
        points = (
            "M-26 54L-35 30Q-25 33-22 44Q-12 47-6 39Q-14 31 0 23"
            "Q14 31 6 39Q12 47 22 44Q25 33 35 30L26 54Z"
        )
        tips = [(-35, 30), (0, 23), (35, 30)]
    return (
        shape("M-26 53C-36 20 36 20 26 53Z", look.robe)
        + shape(points, GOLD)
        + "".join(disc(x, y, 2.9, WHITE) for x, y in tips)
        + lozenges([(0, 42)], 2.6, 4.6, look.trim)
        + _band(look)
    )


def king(look: Look) -> str:
    """A bearded head under a tall crown."""
    beards = {
        "S": "-22 112-14 126-4 137C8 126 25 112",
        "H": "-28 112-20 130-4 131C14 130 28 112",
        "D": "-25 108-21 124-13 134L-4 126L5 134C17 124 26 108",
        "C": "-25 104-24 118-20 128Q-3 135 16 128C23 118 25 104",
    }
    locks = mirrored(
        shape("M0 56H25C33 70 30 86 35 98C45 100 44 117 32 117C22 117 10 114 0 114Z", look.hair),
        line("M26 68C29 80 25 92 30 103C36 100 40 109 33 111", look.strands),
    )
    return "".join(
        [
            locks,
            _face(RED),
            shape(
                f"M-22 85C{beards[look.suit]} 22 80C18 92 14 97 8 100Q-4 110-13 100Q-19 95-22 85Z",
                look.hair,
            ),
            line(
                "M-16 106Q-16 115-12 122M-8 110Q-10 117-7 124M0 110Q2 117-1 124"
                "M8 107Q10 115 6 122M16 101Q17 110 13 117",
                look.strands,
            ),
            shape(
                "M-5 94C-11 91-14 98-22 96C-19 104-9 101-5 97C0 101 12 104 17 95C8 98 2 91-5 94Z",
                look.hair,
                stroke_width=0.9,
            ),
            _crown(look),
        ]
    )


def queen(look: Look) -> str:
    """A veiled head with long hair, pearls and a tiara."""
    tiaras = {
        "S": "M-21 54L-26 38L-15 45L-12 33L-6 43L0 27L6 43L12 33L15 45L26 38L21 54Q0 47-21 54Z",
        "H": "M-21 54L-26 38Q-17 36-13 45Q-14 31 0 27Q14 31 13 45Q17 36 26 38L21 54Q0 47-21 54Z",
        "D": "M-21 54L-26 38L-12 44L0 27L12 44L26 38L21 54Q0 47-21 54Z",
        "C": "M-21 54L-26 38Q-6 54 0 27Q6 54 26 38L21 54Q0 47-21 54Z",
    }
    veil = "M0 42C24 42 34 54 37 76C39 96 44 110 53 123Q40 130 26 124H0"
    hair = (
        "M0 48C22 48 30 62 30 80C30 92 38 98 36 110C35 118 42 124 36 133"
        "C32 139 24 139 25 133C16 126 17 116 11 108H0"
    )
    pearls = [(-13, 119), (-9.5, 123), (-5, 125.5), (0, 126.5), (5, 125.5), (9.5, 123), (13, 119)]
    return "".join(
        [
            mirrored(
                shape(veil, look.trim),
                line("M20 50C31 58 32 68 33.5 80C35 97 39 110 47 122", GOLD, 1.6),
            ),
            shape("M-10 104Q-9 116-24 121Q-20 140 0 142Q20 140 24 121Q10 116 11 102Z", SKIN),
            mirrored(
                shape(hair, look.hair),
                line(
                    "M26 78C25 92 33 99 31 110C30 119 37 124 32 132M20 104C24 112 22 120 28 127",
                    look.strands,
                ),
            ),
            flat("M-10 106Q0 118 11 104V111Q0 119-10 112Z", BLUSH),
            at(-0.1, 3, _face(RED), scale=0.96),
            shape(
                "M-4 56C-8 65-17 66-21 78C-30 66-24 48-2 48C24 48 31 70 22 88C21 68 4 68-4 56Z",
                look.hair,
            ),
            line("M1 56C9 62 21 62 23 74M-8 56C-12 61-19 62-22 68", look.strands),
            disc(22, 94, 2.8, GOLD, stroke_width=0.7),
            dots(pearls, 2.7, DARK_GOLD),
            dots(pearls, 1.9, WHITE),
            lozenges([(0, 134)], 3.6, 5, look.robe),
            shape(tiaras[look.suit], GOLD),
            *(disc(x, y, 2.8, WHITE) for x, y in [(-26, 36), (0, 26), (26, 36)]),
            lozenges([(0, 43)], 3.2, 5, look.robe),
            dots([(-17, 48.5), (17, 48.5)], 1.8, look.robe),
        ]
    )


def jack(look: Look) -> str:
    """A young head in a ruff and a plumed cap."""
    moustache = "M-5 94Q-10 92-17 96Q-10 98-5 95.5Q2 98 10 95Q1 92-5 94Z"
    if look.suit in "SH":
        cap = shape("M-24 58C-50 52-38 30-8 31C16 30 38 42 26 58Z", look.robe) + line(
            "M-18 53Q-29 46-25 38M-6 51Q-14 43-10 35M6 51Q2 43 4 36", GOLD, 1.6
        )
        brim = shape("M-26 55Q0 47 27 55L26 65Q0 56-25 64Z", look.trim)
    else:
        cap = shape("M-24 58C-24 40-12 28 4 27C20 30 27 44 26 58Z", look.robe)
        brim = shape("M-41 62Q-8 53 28 42Q33 56 26 66Q-4 57-41 62Z", look.trim)
    return "".join(
        [
            shape(
                "M-12 104H13L30 111Q34 119 26 121Q25 129 16 127Q12 134 5 130Q0 135-5 130"
                "Q-12 134-16 127Q-25 129-26 121Q-34 119-30 111Z",
                WHITE,
            ),
            line(
                "M-26 121L-14 111M-16 127L-9 114M-5 130L-3 116"
                "M5 130L3 116M16 127L9 114M26 121L14 111",
                OUTLINE,
                0.7,
            ),
            mirrored(
                shape("M0 56H24C31 66 28 80 31 88C39 92 36 105 26 104L0 100Z", look.hair),
                line("M25 68C27 78 23 86 27 93C32 92 33 99 27 99", look.strands),
            ),
            _face("#cf6a5c"),
            flat(moustache, look.hair) if look.suit in "SC" else "",
            cap,
            shape(
                "M17 54C10 34 28 19 54 23"
                "Q52 29 46 30L49 33Q45 38 38 38L40 42Q34 46 28 45Q26 52 17 54Z",
                WHITE,
            ),
            line("M18 52C22 36 32 28 47 25", DARK_GOLD),
            brim,
            disc(18, 55, 5, GOLD),
            dots([(18, 55)], 2.2, look.robe),
        ]
    )
