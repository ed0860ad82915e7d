"""Court costumes from the shoulders to the waist, in the heads' coordinates."""

from tools.art.heads import Look
from tools.art.palette import GOLD, OUTLINE, WHITE
from tools.art.svg import dots, line, lozenges, mirrored, shape

# Every panel is left open along the waist, so that no outline crosses the join of the halves.
BODY = "M0 175.4H80L76 140L66 123Q59 120 52 119L20 109H0"


def _sleeve(look: Look) -> str:
    return (
        shape("M98 175.4C98 148 86 131 66 123C73 138 76 156 76 175.4", look.trim)
        + line("M76 133C84 144 87 158 87 175.4", GOLD, 2.2)
        + shape("M77.5 175.4C77.5 156 75 140 69 124.5L65 122.5C71 138 74 156 74 175.4", GOLD)
    )


def king(look: Look) -> str:
    """An ermine-edged mantle over a chevroned tunic."""
    tails = [(39, 123), (27, 128), (38, 139), (25, 146), (35, 156), (24, 164)]
    return (
        mirrored(shape(BODY, look.robe), _sleeve(look))
        + shape("M-20 175.4V110H20V175.4", look.trim)
        + line("M-18 133L0 144L18 133M-18 143L0 154L18 143", GOLD, 3)
        + mirrored(
            shape("M15 175.4C15 150 20 130 14 107L48 116C51 136 42 156 41 175.4", WHITE),
            lozenges(tails, 1.9, 4.2, OUTLINE),
        )
    )


def queen(look: Look) -> str:
    """A gown with a laced bodice and jewelled facings."""
    jewels = [(37, 136), (33, 147), (28, 158)]
    return (
        mirrored(shape(BODY, look.robe), _sleeve(look))
        + shape("M-12 175.4L-32 118H32L12 175.4", WHITE)
        + line("M-22 138L16 156L-12 170M22 138L-16 156L12 170M-20 147L0 156L20 147", look.trim, 1.5)
        + mirrored(
            shape("M12 175.4Q28 146 30 116L46 118Q44 150 27 175.4", GOLD),
            lozenges(jewels, 3.4, 4.6, look.trim),
        )
    )


def jack(look: Look) -> str:
    """A buttoned doublet, striped and slashed."""
    return (
        mirrored(
            shape(BODY, look.robe),
            _sleeve(look),
            shape("M30 175.4V112L43 116V175.4", GOLD),
            line("M31 124l11 6-11 6 11 6-11 6 11 6-11 6 11 6-11 6", look.robe, 1.5),
        )
        + shape("M-30 175.4V112H30V175.4", look.trim)
        + mirrored(
            shape(
                "M14 134Q9 147 14 162Q19 147 14 134ZM24 130Q20 147 24 164Q28 147 24 130Z",
                WHITE,
                stroke="none",
            )
        )
        + dots([(0, 139), (0, 147), (0, 155)], 2.5, GOLD)
    )
