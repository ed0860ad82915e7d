"""Where everything lies on the table, for any shape of window."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from bjgame.gui.ui.canvas import Point

CARD = (118.0, 165.2)
BAR = 48
RAIL_SIDE, RAIL_MIDDLE = 124, 80
COACH_WIDTH = 300
_LABEL_WIDTH, _GAP = 196, 26
_INDEX = 0.25  # of a card's width: all that must show of it to be read


class Pose(NamedTuple):
    """Where a card or chip is. `angle` is anticlockwise; `turn` runs from face down to face up."""

    x: float
    y: float
    scale: float = 1
    angle: float = 0
    turn: float = 0


class Fan(NamedTuple):
    """A hand's place: its middle, its width, and the middle of each card."""

    centre: Point
    width: float
    scale: float
    places: list[float]


@dataclass(frozen=True, slots=True)
class Layout:
    """Places on a page, with or without room for the coach's panel."""

    width: float
    height: float
    has_coach: bool = False

    @property
    def zoom(self) -> float:
        """How much larger cards are in a tall window."""
        return min(1.3, 1 + (self.height - 720) / 900)

    @property
    def middle(self) -> Point:
        """The middle of the words on the felt, where a result is shown."""
        return self.width / 2, self.height / 2 - 48

    @property
    def _reach(self) -> float:
        return CARD[1] * self.zoom / 2 + min(36, (self.height - 720) / 8)

    @property
    def dealer_y(self) -> float:
        """The height of the dealer's cards."""
        return self.middle[1] - 84 - self._reach

    @property
    def player_y(self) -> float:
        """The height of the player's cards."""
        return self.middle[1] + 50 + self._reach

    def label_y(self, cards_y: float) -> float:
        """The height of the total under a row of cards."""
        return cards_y + CARD[1] * self.zoom / 2 + 25

    @property
    def _side(self) -> float:
        return min(self.width / 2 - 128, 720)

    @property
    def shoe(self) -> Pose:
        """The top card of the shoe."""
        return Pose(self.width / 2 + self._side, self.dealer_y - 10, 0.72 * self.zoom, 16)

    @property
    def tray(self) -> Pose:
        """The top card of the discards."""
        return Pose(self.width / 2 - self._side, self.dealer_y - 10, 0.72 * self.zoom, -16)

    @property
    def under_piles(self) -> float:
        """The height of the words under the shoe and the tray."""
        return self.shoe.y + CARD[1] * self.shoe.scale / 2 + 38

    @property
    def bank(self) -> Pose:
        """Where the player's chips come from and go to."""
        return Pose(90, self.height + 40)

    @property
    def house(self) -> Pose:
        """Where the dealer's chips come from and go to."""
        return Pose(self.width / 2 - 330, -40)

    @property
    def circle(self) -> Pose:
        """Where a bet is built up."""
        return Pose(self.width / 2, self.player_y - 22, 1.5)

    @property
    def insurance(self) -> Pose:
        """Where an insurance bet lies."""
        return Pose(self.width / 2 - 350, self.middle[1] + 22)

    @property
    def coach(self) -> FRect:
        """The coach's panel, at its tallest."""
        right = min(self.width - 18, self.width / 2 + 830)
        bottom = min(self.height - RAIL_SIDE - 12, self.player_y + 190)
        return FRect(right - COACH_WIDTH, bottom - 330, COACH_WIDTH, 330)

    def dealer_fan(self, cards: int) -> Fan:
        """The dealer's cards, between the tray and the shoe."""
        room = 2 * (self._side - 130)
        return self._fans([cards], self.width / 2 - room / 2, room, self.dealer_y)[0]

    def player_fans(self, cards: Sequence[int]) -> list[Fan]:
        """The player's hands, side by side and clear of the coach."""
        right = self.coach.left - 18 if self.has_coach else self.width - 30
        return self._fans(cards, 30, right - 30, self.player_y)

    def _fans(self, cards: Sequence[int], left: float, room: float, y: float) -> list[Fan]:
        """Tighten the fans until they fit; once no more than the indices show, shrink the cards."""
        counts = [max(2, count) for count in cards]
        scale, spread = self.zoom, 1.06 if len(counts) == 1 else 0.36
        if len(counts) == 1:
            room = min(room, 2 * (left + room - self.width / 2), 900)
        while True:
            card = CARD[0] * scale
            widths = [card * (1 + spread * (count - 1)) for count in counts]
            slots = [max(width, _LABEL_WIDTH) for width in widths]
            total = sum(slots) + _GAP * (len(slots) - 1)
            if total <= room or spread < 0.02:
                break
            if spread <= _INDEX and scale > 0.7:
                scale -= 0.1
            else:
                spread *= 0.94
        x = max(left, min((self.width - total) / 2, left + room - total))
        if len(counts) == 1:
            x = (self.width - total) / 2
        y += CARD[1] * (self.zoom - scale) / 2
        fans = []
        for count, width, slot in zip(counts, widths, slots, strict=True):
            first = x + (slot - width + card) / 2
            places = [first + place * spread * card for place in range(count)]
            fans.append(Fan((x + slot / 2, y), width, scale, places))
            x += slot + _GAP
        return fans
