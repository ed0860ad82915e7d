"""Chips, singly and in stacks."""

from collections.abc import Sequence
from decimal import Decimal

from pygame import Surface

from bjgame.gui.felt.layout import Pose
from bjgame.gui.ui import lettering, shapes, theme
from bjgame.gui.ui.canvas import Canvas

RADIUS = 21
CHIPS = {
    1: "#f1ece0",
    5: "#b3262f",
    25: "#07391f",
    100: "#1b1f27",
    500: "#5b3494",
    1_000: "#8a5a00",
    5_000: "#1d4f91",
    25_000: "#99356b",
    100_000: "#50565e",
}
_TALLEST, _PILE = 6, 5


def draw_chip(canvas: Canvas, value: int, pose: Pose, alpha: int = 255) -> None:
    """One chip, seen from above."""
    radius = canvas.px(RADIUS * round(pose.scale, 1))
    image = canvas.cached(("chip", value, radius), lambda: _chip(value, radius))
    canvas.image(image, pose[:2], alpha)


def draw_stack(canvas: Canvas, amount: Decimal | int, pose: Pose) -> None:
    """An amount in chips, with the largest on top where it can be read."""
    draw_chips(canvas, in_chips(amount), pose)


def draw_chips(canvas: Canvas, chips: Sequence[int], pose: Pose) -> None:
    """Some chips, from the top down."""
    pile = chips[:_TALLEST][::-1]
    for height, value in enumerate(pile):
        lift = (height - (len(pile) - 1) / 2) * 3 * pose.scale
        draw_chip(canvas, value, pose._replace(y=pose.y - lift))


def in_chips(amount: Decimal | int, largest: int = max(CHIPS)) -> list[int]:
    """The fewest chips that make an amount, largest first. Less than one chip shows as one."""
    chips: list[int] = []
    for value in reversed(CHIPS):
        if value <= largest:
            chips += [value] * int(amount // value)
            amount %= value
    return chips or [1]


def in_piles(amount: Decimal, most: int) -> list[list[int]]:
    """Winnings as they are paid: in piles of a colour, and in more chips the longer the figure.

    What is over after all but one of the `most` piles makes the last.
    """
    fewest = max(1, 2 * len(str(int(amount))) - 2)
    largest = max(value for value in CHIPS if value == 1 or value * fewest <= amount)
    piles: list[list[int]] = []
    for chip in in_chips(amount, largest):
        if piles and piles[-1][0] == chip and len(piles[-1]) < _PILE:
            piles[-1].append(chip)
        else:
            piles.append([chip])
    if len(piles) > most:
        piles[most - 1 :] = [in_chips(sum(map(sum, piles[most - 1 :])))]
    return piles


def _chip(value: int, radius: int) -> Surface:
    colour, mark = CHIPS[value], "#27508f" if value == 1 else theme.CREAM
    side = 2 * round(radius * 1.25)
    spots = "".join(
        f'<path d="M-14-98H14L11-72H-11Z" fill="{mark}" transform="rotate({angle})"/>'
        for angle in range(0, 360, 45)
    )
    image = shapes.from_svg(
        side,
        side,
        f'<g transform="translate({side / 2} {side / 2}) scale({radius / 100})">'
        '<circle cy="11" r="108" opacity=".14"/><circle cy="9" r="102" opacity=".3"/>'
        f'<circle r="100" fill="{colour}"/>{spots}'
        f'<circle r="62" fill="none" stroke="{mark}" stroke-opacity=".8" stroke-width="3"/>'
        '<circle r="99" fill="none" stroke="#fff" stroke-opacity=".5" stroke-width="4"/></g>',
    )
    label = str(value) if value < 1000 else f"{value // 1000}K"
    size = round(radius * (0.7 if len(label) < 3 else 1.72 / len(label)))
    text = lettering.render(label, "bold", size, mark)
    text = text.subsurface(text.get_bounding_rect())
    image.blit(text, text.get_rect(center=image.get_rect().center))
    return image
