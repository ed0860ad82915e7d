"""The things on the felt, each on its way somewhere."""

import math
from dataclasses import dataclass, field
from decimal import Decimal

from bjgame.gui.felt.layout import HandPlace, HandShape, Pose, SpotShape
from bjgame.gui.ui.canvas import Point
from bjgame.rules import Card
from bjgame.rules.cards import Hand
from bjgame.rules.events import HandSettled
from bjgame.rules.wagers import WagerKind


class Mover:
    """A pose that eases towards where it is to rest, and can be asked for at any instant."""

    def __init__(self, pose: Pose) -> None:
        self.rest = self._from = pose
        self._begins = self._ends = 0.0

    def send(self, rest: Pose, now: float, seconds: float) -> None:
        """Set off for a new resting place."""
        if rest != self.rest:
            self._from, self.rest = self.at(now), rest
            self._begins, self._ends = now, now + seconds

    def at(self, time: float) -> Pose:
        """The pose at an instant. Travel slows to a stop; a card turns over as it arrives."""
        if time >= self._ends or self._ends == self._begins:
            return self.rest
        part = max(0.0, (time - self._begins) / (self._ends - self._begins))
        start, rest = self._from, self.rest
        turned = part if start[:2] == rest[:2] else max(0.0, (part - 0.35) / 0.65)
        shares = (*[1 - (1 - part) ** 3] * 4, turned * turned * (3 - 2 * turned))
        return Pose(*(a + (b - a) * share for a, b, share in zip(start, rest, shares, strict=True)))


@dataclass
class CardSprite:
    """A card; None while it is the hole card, whose face the window is not told."""

    card: Card | None
    mover: Mover


@dataclass
class ChipSprite:
    """A stack of chips."""

    amount: Decimal
    mover: Mover


@dataclass
class Stake:
    """A bet's chips and, once it has won, the `winnings` that lie beside them."""

    chips: ChipSprite
    winnings: ChipSprite | None = None
    net: Decimal | None = None  # once it has been settled


@dataclass(frozen=True, slots=True)
class Cheer:
    """Stars and chips that fly from the banner. Its `size` runs from 0 to 1, with its cause."""

    since: float
    size: float
    has_chips: bool = True

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        return 0.62 + 0.9 * self.size


def size_between(least: float, value: float, most: float) -> float:
    """From 0 at the least to 1 at the most, growing as much with each doubling."""
    return min(1, math.log(max(1, value / least), most / least))


@dataclass
class HandSprite:
    """A hand on the felt. `landed` is the face-up cards that have arrived, for its total.

    `middle` follows the middle of its `place`, and carries the total and the words along.
    """

    place: HandPlace
    middle: Mover
    cards: list[CardSprite] = field(default_factory=list)
    landed: Hand = field(default_factory=Hand)
    bet: Decimal = Decimal(0)
    stake: Stake | None = None
    free: Decimal = Decimal(0)  # what the house has put up
    tokens: list[Mover] = field(default_factory=list)  # one for each free bet
    settled: HandSettled | None = None
    doubled_at: int | None = None  # how many cards it had when it was first doubled
    bust_at: float | None = None  # when its moment began
    cheered_at: float | None = None

    @classmethod
    def at(cls, place: HandPlace) -> "HandSprite":
        """An empty hand."""
        return cls(place, Mover(Pose(*place.frame.center)))

    @property
    def shape(self) -> HandShape:
        """What the layout needs to know."""
        cards = len(self.cards)
        return HandShape(cards, cards - (self.doubled_at or cards))

    def carried(self, point: Point, time: float) -> Point:
        """Where a point of the hand's place has got to."""
        now, rest = self.middle.at(time), self.middle.rest
        return point[0] + now.x - rest.x, point[1] + now.y - rest.y


@dataclass
class SpotSprite:
    """A spot's hands, and the wagers that lie beside them."""

    seat: int
    is_players: bool
    hands: list[HandSprite]
    wagers: dict[WagerKind, Stake] = field(default_factory=dict)

    @property
    def shape(self) -> SpotShape:
        """What the layout needs to know."""
        return SpotShape(self.seat, self.is_players, [hand.shape for hand in self.hands])
