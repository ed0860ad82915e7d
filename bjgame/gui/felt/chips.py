"""Chips, singly, in stacks and in the dealer's rack."""

import math
from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from itertools import groupby

import pygame
from pygame import Surface

from bjgame.gui.felt.layout import Pose
from bjgame.gui.ui import lettering, shapes, theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.gradients import across, defined, down

RADIUS = 21
CHIPS = {
    1: "#f1ece0",
    5: "#bd2a34",
    25: "#0d5c36",
    100: "#262933",
    500: "#6538a3",
    1_000: "#d9961f",
    5_000: "#1d4f91",
    25_000: "#99356b",
    100_000: "#50565e",
}
_TALLEST, _PILE = 6, 5
# Of a chip in a stack, as shares of its radius: how deep its face looks, and its thickness.
_FACE, _THICK = 0.62, 0.24
# For a stack of one, two and three piles: the chips' size, and where each stands, from the back.
_CLUSTERS = (
    (0.95, ((0, 0.2),)),
    (0.82, ((-0.5, 0.05), (0.52, 0.55))),
    (0.76, ((0, -0.15), (-0.66, 0.55), (0.68, 0.62))),
)
_RACK = (
    (1_000, 6),
    (500, 8),
    (100, 9),
    (100, 7),
    (25, 9),
    (25, 9),
    (25, 6),
    (5, 9),
    (5, 8),
    (1, 7),
)


def draw_chip(canvas: Canvas, value: int, pose: Pose, alpha: int = 255) -> None:
    """One chip, seen from above."""
    radius = canvas.px(RADIUS * round(pose.scale, 1))
    image = canvas.cached(("chip", value, radius), lambda: _chip(value, radius))
    canvas.image(image, pose[:2], alpha)


def draw_stack(canvas: Canvas, amount: Decimal | int, pose: Pose) -> None:
    """An amount in chips: the more it is, the more of them."""
    draw_chips(canvas, in_stack(amount), pose)


def draw_chips(canvas: Canvas, chips: Sequence[int], pose: Pose) -> None:
    """Some chips, largest first, in up to three piles that stand close together."""
    look = (piled(chips), canvas.px(RADIUS * round(pose.scale, 1)))
    canvas.image(canvas.cached(("stack", look), partial(_stack, canvas, *look)), pose[:2])


def piled(chips: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Piles of a colour, tallest first. If that is too many, the smallest chips share the last."""
    most = len(_CLUSTERS)
    runs = (tuple(run) for _, run in groupby(chips))
    piles = [run[n : n + _TALLEST] for run in runs for n in range(0, len(run), _TALLEST)]
    if len(piles) > most:
        piles[most - 1 :] = [sum(piles[most - 1 :], ())[:_TALLEST]]
    return tuple(sorted(piles, key=len, reverse=True))


def in_stack(amount: Decimal | int) -> list[int]:
    """An amount as it is staked: the fewest chips up to 100, and five more for each tenfold."""
    chips = in_chips(amount)
    while len(chips) < int(5 * math.log10(max(1, amount))) - 9 and len(chips) < 2 * _TALLEST:
        largest = chips.pop(0)
        chips = sorted(chips + in_chips(largest, largest - 1), reverse=True)
    return chips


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


def _marks(value: int) -> str:
    """The colour of the spots on a chip's edge."""
    return "#27508f" if value == 1 else theme.CREAM


def _spots(value: int, turn: int = 0) -> str:
    """A chip's face, of radius 100, without its figure."""
    colour = CHIPS[value]
    spots = "".join(
        f'<path d="M-18-98H18L14-75H-14Z" fill="{_marks(value)}" transform="rotate({angle})"/>'
        for angle in range(turn, turn + 360, 60)
    )
    return (
        f'<circle r="100" fill="{colour}"/>{spots}<circle r="66" fill="#fbf4e2"/>'
        '<circle r="67" fill="none" stroke="#000" stroke-opacity=".3" stroke-width="3"/>'
        '<circle r="98" fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="4"/>'
    )


def _figure(value: int, radius: int) -> Surface:
    label = str(value) if value < 1000 else f"{value // 1000}K"
    size = round(radius * (0.8 if len(label) < 3 else 1.95 / len(label)))
    text = lettering.render(label, "bold", max(4, size), theme.INK)
    return text.subsurface(text.get_bounding_rect())


def _about_middle(side: int, radius: int, body: str) -> Surface:
    place = f"translate({side / 2} {side / 2}) scale({radius / 100})"
    return shapes.from_svg(side, side, defined(f'<g transform="{place}">{body}</g>'))


def _chip(value: int, radius: int) -> Surface:
    shadow = '<circle cy="11" r="108" opacity=".14"/><circle cy="9" r="102" opacity=".3"/>'
    image = _about_middle(2 * round(radius * 1.25), radius, shadow + _spots(value))
    figure = _figure(value, radius)
    image.blit(figure, figure.get_rect(center=image.get_rect().center))
    return image


def _lying_chip(value: int, radius: int, turn: int) -> Surface:
    """A chip as it is seen in a pile, about the middle of its face."""
    deep, thick = 100 * _FACE, 100 * _THICK
    edge = f'd="M-100 0v{thick}a100 {deep} 0 0 0 200 0V0Z"'

    def on_rim(degrees: float, drop: float = 0) -> str:
        angle = math.radians(max(-90, min(90, degrees)))
        return f"{-100 * math.sin(angle):.1f} {deep * math.cos(angle) + drop:.1f}"

    spots = "".join(
        f"M{on_rim(at - 10)}L{on_rim(at + 10)}L{on_rim(at + 10, thick)}L{on_rim(at - 10, thick)}Z"
        for at in range(turn - 120, 100, 60)
    )
    shading = across("#00000060", "#00000000", "#00000020", "#00000088")
    return _about_middle(
        2 * radius + 4,
        radius,
        f'<path {edge} fill="{CHIPS[value]}"/><path d="{spots}" fill="{_marks(value)}"/>'
        f'<path {edge} fill="{shading}" stroke="#000" stroke-opacity=".6" stroke-width="4"/>'
        f'<g transform="scale(1 {_FACE})">{_spots(value, turn)}</g>',
    )


def _stack(canvas: Canvas, piles: tuple[tuple[int, ...], ...], spread: int) -> Surface:
    size, places = _CLUSTERS[len(piles) - 1]
    radius = max(2, round(spread * size))
    image = Surface((2 * round(spread * 1.7), 2 * round(spread * 1.9)), pygame.SRCALPHA)
    pool = f'<g transform="scale(1 {_FACE})"><circle r="122" opacity=".14"/>'
    pool += '<circle r="110" opacity=".26"/></g>'
    shadow = canvas.cached(("pool", radius), partial(_about_middle, 3 * radius, radius, pool))
    for pile, place in zip(piles, places, strict=True):
        x, y = image.get_rect().center + spread * pygame.Vector2(place)
        image.blit(shadow, shadow.get_rect(center=(x + 1, y + radius * 0.1)))
        for height, value in enumerate(reversed(pile), 1):
            look = (value, radius, (8, 38, 22)[height % 3])
            chip = canvas.cached(("lying chip", look), partial(_lying_chip, *look))
            face = (x, y - height * round(radius * _THICK))
            image.blit(chip, chip.get_rect(center=face))
        figure = pygame.transform.smoothscale_by(_figure(pile[0], 2 * radius), (0.5, 0.42))
        image.blit(figure, figure.get_rect(center=face))
    return image


def rack(size: tuple[int, int]) -> Surface:
    """The dealer's chips, on edge in the grooves of a brass-bound tray."""
    rounded = across("#000000a0", "#ffffff20", "#00000010", "#000000a8")
    body = (
        f'<path d="M7 1H313L319 36Q319 39 315 39H5Q1 39 1 36Z" fill="{down("#3a2414", "#1c100a")}"'
        f' stroke="{theme.GOLD}" stroke-width="2"/>'
    )
    for groove, (value, count) in enumerate(_RACK):
        x, levels = 11 + groove * 30, [32.6 - 3.5 * n for n in range(count)]
        edges = "".join(f"M{x + 1} {y}h26v3h-26z" for y in levels)
        spots = "".join(
            f"M{x + 2 + (n * 5 + groove * 3) % 8} {y}h4v3h-4zm12 0h4v3h-4z"
            for n, y in enumerate(levels)
        )
        slot = f'<rect x="{x}" y="4" width="28" height="32" rx="3"'
        body += (
            f'{slot} fill="#0a0605"/><path d="{edges}" fill="{CHIPS[value]}"/>'
            f'<path d="{spots}" fill="{_marks(value)}"/>{slot} fill="{rounded}"/>'
        )
    scale = f"scale({size[0] / 320} {size[1] / 40})"
    return shapes.from_svg(*size, defined(f'<g transform="{scale}">{body}</g>'))
