"""Where everything lies when more than one spot is in play.

Spots keep to their seats, and give way to one that splits. When the row is full, the other
players' cards are stacked down the felt before any card is made small, so every index shows.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from bjgame.gui.felt.layout import (
    CARD,
    COACH_WIDTH,
    HandPlace,
    HandShape,
    Layout,
    Pose,
    SpotShape,
    beside,
    fan,
    fan_width,
)
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Point
from bjgame.rules.seats import SEATS

# Of a card's width and of its height: what shows of one under the next, its rank and its suit.
ACROSS, DOWN = 0.27, 0.29
_DEALER_SCALE, _WIDEST, _MARGIN = 0.68, 1600, 14
_NARROW = 130  # with less room than this, a hand's chips are smaller
_HAND_GAP, _SPOT_GAP = 0.12, 0.24  # of a card's width


class _Packing(NamedTuple):
    """A size of card, the most rows that a hand is stacked in, and whether a double turns."""

    scale: float
    rows: int = 1
    turns: bool = True


def _packings(zoom: float) -> Iterator[tuple[_Packing, _Packing]]:
    """The player's and the others', from the roomiest on."""
    for larger in (zoom, (1 + zoom) / 2, 1):
        yield _Packing(larger), _Packing(0.72 * larger)
    yield _Packing(0.9), _Packing(0.62)
    yield _Packing(0.9), _Packing(0.62, 2)
    yield _Packing(0.75), _Packing(0.62, 2)
    yield _Packing(0.75), _Packing(0.62, 3)
    yield _Packing(0.66, 2), _Packing(0.62, 3)
    # A card that lies sideways is not worth making every index smaller.
    for step in itertools.count():
        yield _Packing(0.64 * 0.95**step, 3, False), _Packing(0.6 * 0.95**step, 3, False)


@dataclass(frozen=True)
class CrowdedLayout(Layout):
    """A smaller dealer with the coach on either side, and a row of spots."""

    is_crowded = True
    face = 70  # the diameter of a portrait at the rail
    _plate, _rise = 174, 22  # the width of a plate, and how far the row's ends curve up

    @property
    def _dealers_scale(self) -> float:
        return min(0.85, _DEALER_SCALE * self.zoom)  # any larger would crowd the coach out

    @property
    def _drop(self) -> float:
        """How far down the spots are, which stay by the rail."""
        return self.height - 720 - self._air / 2

    @property
    def dealer_y(self) -> float:
        return self.rack.bottom + 2 + self._air + CARD[1] * self._dealers_scale / 2

    @property
    def middle(self) -> Point:
        dealers_foot = self.dealer_y + CARD[1] * self._dealers_scale / 2
        highest_total = self._drop + 475 - CARD[1] * self.zoom
        return self.width / 2, (dealers_foot + highest_total) / 2

    @property
    def wager_notes(self) -> FRect:
        return FRect(self.shoe.x - 96, self.shoe.y + 74, 240, 57)

    @property
    def coach(self) -> list[FRect]:
        """Two panels: the advice on the dealer's left, and its figures on the right."""
        cards, y = self.dealer(2).frame, min(self.dealer_y, self.middle[1] - 116)
        advice = around((cards.left - 16 - COACH_WIDTH / 2, y), COACH_WIDTH, 164)
        return [advice, around((cards.right + 198, y), 260, 164)]

    def _side_bet(self, hand: HandPlace, row: int) -> Pose:
        if hand.room < _NARROW:
            return Pose(hand.chips.x - 26, hand.chips.y - 17 + 34 * row, 0.5)
        return Pose(hand.chips.x - 48, hand.chips.y - 14 + 31 * row, 0.7)

    def winnings(self, hand: HandPlace) -> tuple[Pose, float]:
        if hand.room < _NARROW:
            return Pose(hand.chips.x + 33, hand.chips.y, 0.5), 0
        return Pose(hand.chips.x + 47, hand.chips.y, 0.8), hand.room / 2 - 54

    def dealer(self, cards: int) -> HandPlace:
        hand, room = HandShape(cards), 2 * (self._side - 180)
        scale = self._dealers_scale
        spread = min(1.05, (room / scale / CARD[0] - 1) / max(1, cards - 1))
        centre = (self.width / 2, self.dealer_y)
        frame = around(centre, fan_width(hand, scale, spread), CARD[1] * scale)
        poses = fan(hand, frame, scale, spread)
        total = beside(frame, poses, 8)
        return HandPlace(poses, frame, total, self.house, total, 100, is_alone=True)

    def seat(self, seat: int) -> Pose:
        """A seat's betting circle, when no spot has to give way."""
        length = min(self.width, _WIDEST) - 2 * _MARGIN
        return self._circle_at(self.width / 2 + length * (0.5 - (seat + 0.5) / SEATS))

    def _circle_at(self, x: float) -> Pose:
        """The row curves with the rail."""
        return Pose(x, self._drop + 548 - self._rise * (2 * x / self.width - 1) ** 2)

    def plates_near(self, wishes: Sequence[float]) -> list[float]:
        """The middles of a row of plates, from the left, each as near its wish as it can be."""
        width = self._plate + 4
        lefts = _give_way(wishes, [width] * len(wishes), _MARGIN, self.width - 2 * _MARGIN)
        return [left + width / 2 for left in lefts]

    def plate(self, x: float) -> FRect:
        """Somebody's portrait and name, on the rail behind their circle."""
        return around((x - 4, self._circle_at(x).y + 71), self._plate, 48)

    def bubble(self, x: float) -> FRect:
        """The room for what they say: over their own circle, and under every card."""
        plate = self.plate(x)
        return FRect(plate.left + 2, plate.bottom - self.face - 48, plate.width, 46)

    def spots(self, spots: Sequence[SpotShape]) -> list[list[HandPlace]]:
        room = self.width - 2 * _MARGIN
        for players, others in _packings(self.zoom):
            packings = [players if spot.is_players else others for spot in spots]
            widths = [_spot_width(*each) for each in zip(spots, packings, strict=True)]
            if sum(widths) <= room:
                break
        # From the left, whichever seat the deal began at.
        row = sorted(range(len(spots)), key=lambda number: -spots[number].seat)
        homes = [self.seat(spots[number].seat).x for number in row]
        edges = _give_way(homes, [widths[number] for number in row], _MARGIN, room)
        lefts = [edges[row.index(number)] for number in range(len(spots))]
        return [
            self._spot(spot, packing, left + width)
            for spot, packing, left, width in zip(spots, packings, lefts, widths, strict=True)
        ]

    def _spot(self, spot: SpotShape, packing: _Packing, right: float) -> list[HandPlace]:
        """A spot's hands, the first on the right."""
        places, right = [], right - CARD[0] * packing.scale * (_SPOT_GAP - _HAND_GAP) / 2
        for hand in spot.hands:
            slot = _slot_width(hand, packing)
            chips = self._circle_at(right - slot / 2)
            frame, cards = _stacked(hand, packing, (chips.x, chips.y - 37))
            room = slot - 4
            chips = chips._replace(scale=1 if spot.is_players and room >= _NARROW else 0.8)
            total, words = (chips.x, frame.top - 19), (chips.x, chips.y + 36)
            places.append(HandPlace(cards, frame, total, chips, words, room))
            right -= slot
        return places


@dataclass(frozen=True)
class ContestLayout(CrowdedLayout):
    """No more than five of the seven seats are taken, so they spread out and faces are larger."""

    face = 88
    _plate, _rise = 220, 40

    @property
    def circle(self) -> Pose:
        """High enough for the chips under it to clear the portraits."""
        return super().circle._replace(y=self._drop + 404)

    def seat(self, seat: int) -> Pose:
        across = (0.395, 0.2, 0.14, 0, -0.14, -0.2, -0.395)[seat]
        return self._circle_at(self.width / 2 + across * (min(self.width, _WIDEST) - 2 * _MARGIN))

    def bubble(self, x: float) -> FRect:
        """Beside the portrait, which reaches almost up to the cards."""
        plate = self.plate(x)
        return FRect(plate.left + self.face + 2, plate.top - 66, plate.width - self.face + 16, 46)


def _size(hand: HandShape, packing: _Packing) -> Point:
    if packing.rows == 1:
        return fan_width(hand, packing.scale, ACROSS), CARD[1] * packing.scale
    across = math.ceil(max(1, hand.cards) / packing.rows)
    down = math.ceil(max(1, hand.cards) / across)
    width, height = CARD[0] * packing.scale, CARD[1] * packing.scale
    is_turned = hand.sideways and packing.turns
    last = height + width * ACROSS * ((hand.cards - 1) % across) if is_turned else 0
    return max(last, width * (1 + ACROSS * (across - 1))), height * (1 + DOWN * (down - 1))


def _slot_width(hand: HandShape, packing: _Packing) -> float:
    # Room for a third card from the start, so that most hits move no other hand.
    roomy = hand._replace(cards=max(3, hand.cards))
    return _size(roomy, packing)[0] + CARD[0] * packing.scale * _HAND_GAP


def _spot_width(spot: SpotShape, packing: _Packing) -> float:
    between = CARD[0] * packing.scale * (_SPOT_GAP - _HAND_GAP)
    return sum(_slot_width(hand, packing) for hand in spot.hands) + between


def _stacked(hand: HandShape, packing: _Packing, foot: Point) -> tuple[FRect, list[Pose]]:
    """A hand's frame, standing on a point, and its cards in reading order."""
    frame = FRect((0, 0), _size(hand, packing))
    frame.midbottom = foot
    if packing.rows == 1:
        return frame, fan(hand, frame, packing.scale, ACROSS)
    across = math.ceil(max(1, hand.cards) / packing.rows)
    width, height = CARD[0] * packing.scale, CARD[1] * packing.scale
    cells = (divmod(place, across) for place in range(hand.cards))
    poses = [
        Pose(
            frame.left + width * (0.5 + ACROSS * column),
            frame.top + height * (0.5 + DOWN * row),
            packing.scale,
        )
        for row, column in cells
    ]
    if hand.sideways and packing.turns:
        shift, last = (height - width) / 2, poses[-1]
        poses[-1] = Pose(last.x + shift, last.y - shift, last.scale, -90)
    return frame, poses


def _give_way(
    homes: Sequence[float], widths: Sequence[float], left: float, room: float
) -> list[float]:
    """The left edges of things in a row, each as near its home as the others allow."""
    before = [0, *itertools.accumulate(widths)]
    # With the widths before it taken off, each must start no sooner than the last. Neighbours
    # that break this are in each other's way, and move as one group, to the mean of their wishes.
    groups: list[list[float]] = []
    for home, width, taken in zip(homes, widths, before, strict=False):
        groups.append([home - width / 2 - taken])
        while len(groups) > 1 and _mean(groups[-2]) > _mean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    latest = left + room - before[-1]
    starts = [max(left, min(_mean(group), latest)) for group in groups for _ in group]
    return [start + taken for start, taken in zip(starts, before, strict=False)]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
