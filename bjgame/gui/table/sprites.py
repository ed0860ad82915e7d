"""The things on the felt, each on its way somewhere."""

from dataclasses import dataclass, field
from decimal import Decimal

from bjgame.gui.table.layout import Pose
from bjgame.rules import Card
from bjgame.rules.events import HandSettled
from bjgame.rules.hand import Hand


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
class HandSprite:
    """A hand on the felt. `landed` is the face-up cards that have arrived, for its total."""

    middle: Mover
    cards: list[CardSprite] = field(default_factory=list)
    landed: Hand = field(default_factory=Hand)
    bet: Decimal = Decimal(0)
    chips: ChipSprite | None = None
    settled: HandSettled | None = None
    width: float = 0
