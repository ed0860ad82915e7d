"""What the courts hold, in the heads' coordinates with x = 0 on the shaft."""

from tools.art.palette import BLUE, DARK_GOLD, GOLD, GREEN, OUTLINE, RED, SKIN, STEEL, WHITE, WINE
from tools.art.svg import at, disc, dots, line, mirrored, ring, shape, star


def _shaft(top: float, fill: str = GOLD) -> str:
    return shape(f"M-2.5 {top}H2.5V160H-2.5Z", fill)


def _knop(y: float) -> str:
    return shape(f"M-7 {y}Q0 {y - 7} 7 {y}Q0 {y + 7}-7 {y}Z", GOLD)


def _stem() -> str:
    leaf = shape("M0 0Q-9-12 0-25Q9-12 0 0Z", GREEN)
    return (
        line("M0 158C2 124-3 100 0 78", GREEN, 2.8)
        + at(0, 122, leaf, turn=42)
        + at(-1, 111, leaf, turn=-32, scale=0.8)
    )


def _petals(count: int, petal: str, fill: str) -> str:
    return "".join(at(0, 0, shape(petal, fill), turn=360 * i / count) for i in range(count))


def _for_king(suit: str) -> str:
    if suit == "S":
        return (
            shape("M0 24L7 38V122H-7V38Z", STEEL)
            + line("M0 36V120", "#8492a6", 1.2)
            + _shaft(124)
            + shape("M-18 118Q0 125 18 118V125Q0 131-18 125Z", GOLD)
            + disc(0, 125, 3.6, RED)
        )
    if suit == "H":
        lily = mirrored(shape("M2 64C4 40 24 42 18 57Q12 50 7 64Z", GOLD))
        lily += shape("M0 28Q13 44 3 64H-3Q-13 44 0 28Z", GOLD)
        return _shaft(60) + lily + disc(0, 69, 6.5, RED) + _knop(82) + _knop(114)
    if suit == "D":
        blade = mirrored(shape("M2 50Q10 50 15 38Q27 57 15 76Q10 64 2 64Z", STEEL))
        return _shaft(42) + blade + shape("M0 26L5 40L0 46L-5 40Z", GOLD) + _knop(57) + _knop(96)
    cross = shape("M-2.5 50V41H-8V36H-2.5V29H2.5V36H8V41H2.5V50Z", GOLD)
    orb = disc(0, 62, 14, BLUE) + shape("M-14 59H-2.5V48H2.5V59H14V65H-14Z", GOLD)
    return _shaft(70) + cross + orb + _knop(80) + _knop(114)


def _for_queen(suit: str) -> str:
    if suit == "S":
        bloom = _petals(6, "M0 0Q-12-10 0-21Q12-10 0 0Z", WHITE) + shape(star(6, 9, 3.5), GOLD)
    elif suit == "H":
        petal = "M0 0L-10-11Q-11-21 0-17Q11-21 10-11Z"
        bloom = shape(star(5, 11, 24), GREEN) + _petals(5, petal, RED)
        bloom += at(0, 0, _petals(5, petal, WHITE), scale=0.55, turn=36) + disc(0, 0, 3.6, GOLD)
    elif suit == "D":
        bloom = shape("M0-24Q16-8 0 12Q-16-8 0-24Z", GOLD)
        bloom += mirrored(shape("M0 14C20 12 12-8 17-19C4-15-1-2 0 14Z", RED))
    else:
        bloom = (
            shape(star(12, 20, 11), GOLD) + disc(0, 0, 8.5, WINE) + dots(ring(6, 4.6), 1.2, GOLD)
        )
    return _stem() + at(0, 68, bloom)


def _for_jack(suit: str) -> str:
    staff = _shaft(50, DARK_GOLD)
    if suit == "S":
        blade = "M0 24L5 42L2.5 54Q12 55 17 45Q25 64 17 82Q12 70 2.5 71H-2.5L-15 60L-2.5 57L-5 42Z"
        return staff + shape(blade, STEEL) + _knop(76)
    if suit == "H":
        flag = shape("M2.5 50H23V96L13 86L2.5 96Z", RED) + line("M3 57H22.5M3 78H22.5", GOLD, 2)
        return staff + flag + shape("M0 27L6 42L0 51L-6 42Z", STEEL)
    if suit == "D":
        head = shape("M0 24Q14 50 3 66H-3Q-14 50 0 24Z", STEEL) + line("M0 34V64", "#8492a6")
        return staff + head + shape("M-3 70H3L9 90Q0 94-9 90Z", RED) + _knop(69)
    vanes = mirrored(shape("M2 82L11 92V116L2 106Z", RED), line("M3 91L10 99M3 99L10 107", WHITE))
    return vanes + staff + shape("M0 26L12 56L0 49L-12 56Z", STEEL)


def held(rank: str, suit: str, cuff: str) -> str:
    """A court's emblem and the hand that grips it."""
    emblem = {"K": _for_king, "Q": _for_queen, "J": _for_jack}[rank](suit)
    return (
        emblem
        + shape("M-7 135L-22 133Q-27 148-20 161L-6 152Z", WHITE)
        + line("M-18 135Q-22 147-16.5 157.5M-13.5 135.5Q-17 146-12.5 155", cuff, 1.8)
        + shape("M-9 137Q-4 131 5 134Q9 136 8.5 143Q9 150 5 153Q-3 155-9 150Z", SKIN)
        + line("M-1 139H8M-1 143.5H8.5M-1 148H8", OUTLINE, 0.7)
    )
