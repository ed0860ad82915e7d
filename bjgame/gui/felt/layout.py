"""Where everything lies in the room and on a lone player's table, for any shape of window."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Point
from bjgame.rules.wagers import WagerKind

CARD = (118.0, 165.2)
BAR = 48
RAIL_SIDE, RAIL_MIDDLE = 124, 80
RAIL_LENGTH = 1280  # of its curve, which holds the buttons and the figures however wide the window
FAR_RAIL = 20  # from the foot of the wall to the felt
COACH_WIDTH = 300
_LONGEST_TABLE = 1760
FEW_SIDE_BETS = 2  # as many as have room for their winnings and their words
INDEX = 0.25  # of a card's width: all that must show of it to be read
_LABEL_WIDTH, _GAP, _EDGE = 196, 26, 44
_TOTAL = 112  # the room for a total beside a hand
_TILTS = (1.2, -1.2, 0.0, -1.2, 1.2, 0.0)


class Pose(NamedTuple):
    """Where a card or chip is. `angle` is anticlockwise; `turn` runs from face down to face up."""

    x: float
    y: float
    scale: float = 1
    angle: float = 0
    turn: float = 0


class HandShape(NamedTuple):
    """What a hand's place depends on. The last few cards, a double's each, lie `sideways`."""

    cards: int
    sideways: int = 0


class SpotShape(NamedTuple):
    """What a spot's place depends on. Seat 0 is dealt first, on the player's right."""

    seat: int
    is_players: bool
    hands: Sequence[HandShape]


class HandPlace(NamedTuple):
    """A hand's cards, the frame round them, and its total, bet and words, which have `room`.

    One that `is_alone` has the whole row to itself, and `total` is then its total's left end.
    """

    cards: list[Pose]
    frame: FRect
    total: Point
    chips: Pose
    words: Point
    room: float
    is_alone: bool = False


def rail_ends(width: float) -> tuple[float, float]:
    """Where the rail's curve begins and ends, on a page of some width."""
    return (width - RAIL_LENGTH) / 2, (width + RAIL_LENGTH) / 2


def fan_width(hand: HandShape, scale: float, spread: float) -> float:
    """The width of a row of cards, each `spread` of a card's width on from the last."""
    last = CARD[1] if hand.sideways else CARD[0]
    return scale * (last + CARD[0] * spread * (max(2, hand.cards) - 1))


def fan(hand: HandShape, frame: FRect, scale: float, spread: float) -> list[Pose]:
    """A row of cards, from the left of a frame."""
    width, height = CARD[0] * scale, CARD[1] * scale
    poses = [
        Pose(frame.left + width * (0.5 + place * spread), frame.centery, scale, _TILTS[place % 6])
        for place in range(hand.cards)
    ]
    # Those that lie sideways climb in steps, which leave each one's index showing.
    for step, place in enumerate(range(hand.cards - hand.sideways, hand.cards)):
        x = frame.left + width * place * spread + height / 2
        poses[place] = Pose(x, frame.bottom - width / 2 - step * (height - width) / 2, scale, -90)
    return poses


def in_circle(circle: Pose, things: int) -> list[Pose]:
    """Where a hand's chips and free tokens lie: one in the middle, or one behind another."""
    step = 24 * circle.scale
    return [circle._replace(y=circle.y + step * (n - 0.35 * (things - 1))) for n in range(things)]


def beside(frame: FRect, cards: Sequence[Pose], gap: float) -> Point:
    """Where a total begins, on a hand's right. A frame has room for two cards even with one."""
    right = frame.left + CARD[0] * cards[0].scale if len(cards) == 1 else frame.right
    return right + gap, frame.centery


@dataclass(frozen=True)
class Layout:
    """Places on a page, with or without room for the coach's panel."""

    width: float
    height: float
    has_coach: bool = False

    is_crowded = False

    @property
    def zoom(self) -> float:
        """How much larger cards are in a tall window."""
        return min(1.6, 1 + (self.height - 720) / 640)

    @property
    def wall(self) -> float:
        """How far down the wall behind the table shows. The top bar lies over it."""
        return 104 + 0.3 * (self.height - 720)

    @property
    def felt(self) -> FRect:
        """The cloth at its widest and deepest. Its far corners are round, its near edge curved."""
        top, width = self.wall + FAR_RAIL, min(self.width, _LONGEST_TABLE) - 16
        return FRect((self.width - width) / 2, top, width, self.height - RAIL_MIDDLE - top)

    def near_edge(self, x: float) -> float:
        """The height at which the felt meets the near rail."""
        along = min(1.0, abs(2 * x - self.width) / RAIL_LENGTH)
        return self.height - RAIL_MIDDLE - (RAIL_SIDE - RAIL_MIDDLE) * along**2

    @property
    def dealer_portrait(self) -> FRect:
        """The square round the dealer's portrait, against the wall and behind the rack."""
        side = min(160, self.wall - 10)
        return FRect((self.width - side) / 2, self.rack.top - side + 2, side, side)

    @property
    def dealers_bubble(self) -> FRect:
        """The room for what the dealer says: on the wall, under the top bar."""
        portrait = self.dealer_portrait
        return FRect(portrait.right + 16, max(BAR + 4, portrait.centery - 8), 420, 32)

    @property
    def wall_notes(self) -> FRect:
        """The room for news: on the dealer's left, between the top bar and the far rail."""
        left = max(16, rail_ends(self.width)[0] - 120)
        return FRect(left, BAR - 2, self.dealer_portrait.left - 16 - left, 54)

    @property
    def own_portrait(self) -> FRect:
        """The square round a lone player's portrait, on the rail and clear of its buttons."""
        return around((rail_ends(self.width)[1] - 62, self.height - 113), 64, 64)

    @property
    def rack(self) -> FRect:
        """The dealer's chips, let into the far rail."""
        depth = 32 + self._air
        return FRect(self.width / 2 - 4 * depth, self.wall - 4, 8 * depth, depth)

    @property
    def middle(self) -> Point:
        """The middle of the words on the felt, where a result is shown."""
        return self.width / 2, (self.dealer_y + self.player_y) / 2

    @property
    def _air(self) -> float:
        """What a tall window adds to each gap."""
        return (self.height - 720) / 24

    @property
    def dealer_y(self) -> float:
        """The height of the dealer's cards."""
        return self.rack.bottom + 3 + self._air / 2 + CARD[1] * self.zoom / 2

    @property
    def player_y(self) -> float:
        """The height of the player's cards: measured from the rail, to be by the buttons."""
        return self.height - 183 - self._air - CARD[1] * self.zoom / 2

    @property
    def _side(self) -> float:
        return min(self.width / 2 - 146, 660)

    @property
    def shoe(self) -> Pose:
        """The top card of the shoe."""
        scale = 0.62 * min(1.15, self.zoom)
        return Pose(self.width / 2 + self._side - 14, self.tray.y, scale, 7)

    @property
    def shoe_words(self) -> Point:
        """Where the cards left in the shoe are told: on the far rail, behind it."""
        return self.shoe.x, self.wall + FAR_RAIL / 2

    @property
    def cut_card(self) -> Pose:
        """Where the cut card lies once it is out: across the front of the shoe."""
        return self.shoe._replace(x=self.shoe.x - 4, y=self.shoe.y + 34, angle=90)

    @property
    def tray(self) -> Pose:
        """The middle of the discard tray, where cards are swept to."""
        return Pose(self.width / 2 - self._side, self.felt.top + 84 + 2 * self._air, 0.56, -90)

    @property
    def under_piles(self) -> float:
        """The height of the words under the tray."""
        return self.tray.y + 84

    @property
    def bank(self) -> Pose:
        """Where the player's chips come from and go to."""
        return Pose(rail_ends(self.width)[0] + 90, self.height + 40)

    @property
    def house(self) -> Pose:
        """Where the dealer's chips come from and go to."""
        return Pose(*self.rack.center, 0.5)

    @property
    def circle(self) -> Pose:
        """Where a bet is built up."""
        return Pose(self.width / 2, self.player_y - 22, 1.5)

    @property
    def wager_notes(self) -> FRect:
        """Three lines that tell of the player's wagers, below the tray's lines of the count."""
        return around((self.tray.x, self.under_piles + 84), 240, 57)

    @property
    def coach(self) -> list[FRect]:
        """The coach's panel, at its tallest."""
        right = min(self.width - 18, self.width / 2 + 720)
        bottom = min(self.own_portrait.top - 4, self.player_y + 190)
        return [FRect(right - COACH_WIDTH, bottom - 320, COACH_WIDTH, 320)]

    def wager(
        self, hand: HandPlace, kind: WagerKind, side_bets: Sequence[WagerKind]
    ) -> tuple[Pose, Pose]:
        """Where a wager lies, and its winnings, at a table that offers these side bets.

        Insurance takes the place of the hand's winnings.
        """
        if kind not in side_bets:
            pose, way = self.winnings(hand)[0], 1
        elif len(side_bets) <= FEW_SIDE_BETS:
            pose, way = self._side_bet(hand, side_bets.index(kind)), -1
        else:  # the last are settled last, so they lie nearest
            return self._one_of_many(hand, side_bets[::-1].index(kind))
        return pose, pose._replace(x=pose.x + way * (70 if hand.is_alone else 32) * pose.scale)

    def _one_of_many(self, hand: HandPlace, number: int) -> tuple[Pose, Pose]:
        """In a row beside a lone hand. Elsewhere they are small and close, and paid on top."""
        first = self._side_bet(hand, 0)
        if hand.is_alone:
            pose = first._replace(x=first.x - 84 * number)
            return pose, pose._replace(x=pose.x - 36)
        column, row = divmod(number, 3)
        pose = Pose(first.x + 4 - 21 * column, first.y - 4 + 18 * row, 0.5)
        return pose, pose._replace(x=pose.x - 3, y=pose.y - 6)

    def _side_bet(self, hand: HandPlace, row: int) -> Pose:
        """Where the first or the second side bet lies, on a hand's left."""
        if hand.is_alone:
            return Pose(hand.chips.x - 186 - 210 * row, hand.chips.y - 4, 0.75)
        return Pose(hand.total[0] - 86, hand.frame.bottom + 22 + 31 * row, 0.7)

    def winnings(self, hand: HandPlace) -> tuple[Pose, float]:
        """Where a hand's first pile of winnings lies, and how much further right the last may."""
        if hand.is_alone:
            return hand.chips._replace(x=hand.chips.x + 54), 210
        return hand.chips._replace(x=hand.chips.x + 36), 0

    def dealer(self, cards: int) -> HandPlace:
        """The dealer's cards, between the tray and the shoe."""
        room = 2 * (self._side - 70)
        return self._row([HandShape(cards)], self.width / 2 - room / 2, room, self.dealer_y)[0]

    def spots(self, spots: Sequence[SpotShape]) -> list[list[HandPlace]]:
        """The hands of each spot. Here there is one, side by side and clear of the coach."""
        right = self.coach[0].left - 18 if self.has_coach else self.width - _EDGE
        return [self._row(spot.hands, _EDGE, right - _EDGE, self.player_y) for spot in spots]

    def _row(
        self, hands: Sequence[HandShape], left: float, room: float, y: float
    ) -> list[HandPlace]:
        """Tighten the fans until they fit; once no more than the indices show, shrink the cards."""
        is_alone = len(hands) == 1
        scale, spread = self.zoom, 1.06 if is_alone else 0.36
        if is_alone:
            room = min(room, 2 * (left + room - self.width / 2 - _TOTAL), 900)
        while True:
            widths = [fan_width(hand, scale, spread) for hand in hands]
            slots = [max(width, _LABEL_WIDTH) for width in widths]
            total = sum(slots) + _GAP * (len(slots) - 1)
            if total <= room or spread < 0.02:
                break
            if spread <= INDEX and scale > 0.7:
                scale -= 0.1
            else:
                spread *= 0.94
        x = (self.width - total) / 2
        if not is_alone:
            x = max(left, min(x, left + room - total))
        bottom, places = y + CARD[1] * self.zoom / 2, []
        for hand, width, slot in zip(hands, widths, slots, strict=True):
            frame = FRect(x + (slot - width) / 2, bottom - CARD[1] * scale, width, CARD[1] * scale)
            middle, cards = frame.centerx, fan(hand, frame, scale, spread)
            if is_alone:
                badge, chips = beside(frame, cards, 12), Pose(middle, bottom + 42)
                words = (middle - 98, chips.y)
            else:
                badge, chips = (middle - 14, bottom + 26), Pose(middle + 62, bottom + 30, 0.8)
                words = (middle - 14, bottom + 56)
            places.append(HandPlace(cards, frame, badge, chips, words, 208, is_alone))
            x += slot + _GAP
        return places
