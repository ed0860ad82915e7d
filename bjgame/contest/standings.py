"""What every tournament is played by, and the standings: all that anyone knows when they bet."""

import random
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from bjgame.rules import Shoe
from bjgame.rules.bets import nearest_bet
from bjgame.rules.choices import Shuffler
from bjgame.rules.files import built_in

ROUNDS = 20
CLOSING_ROUNDS = 3  # the last ones, in which the rivals watch the standings
STARTING_CHIPS = Decimal(1000)
# Seats are numbered in the direction of the deal, from the player's far right.
SEATS = range(5)
PLAYER = 2
PLACES = (0, 1, 3, 5, 6)  # of each seat, among a table's seven: the player has room to split
RULES = replace(built_in("vegas"), name="Tournament", min_bet=10, shuffler=Shuffler.CONTINUOUS)


def seed_of(day: date) -> int:
    """The seed of a day's tournament: its ISO date, read as a number."""
    return int(day.isoformat().replace("-", ""))


def shoe_for(seed: int, number: int) -> Shoe:
    """A round's own shoe, so that no bet or play can change the cards of a later round."""
    return Shoe(RULES, random.Random(seed * 100 + number))


@dataclass(frozen=True, slots=True)
class Standings:
    """Everybody's chips before round `number`, and their bet and net in the last one, by seat.

    `first` is the seat that bets first, and `bets` has those that are down, with 0 for the rest.
    """

    number: int
    first: int
    chips: tuple[Decimal, ...]
    bets: tuple[int, ...] = (0,) * len(SEATS)
    last_bets: tuple[int, ...] = (0,) * len(SEATS)
    last_nets: tuple[Decimal, ...] = (Decimal(0),) * len(SEATS)

    @property
    def rounds_left(self) -> int:
        """How many rounds are still to be played, this one included."""
        return ROUNDS - self.number + 1

    def is_in(self, seat: int) -> bool:
        """Whether a seat has chips enough for the smallest bet."""
        return self.chips[seat] >= RULES.min_bet

    @property
    def order(self) -> list[int]:
        """The seats that are still in, as they bet and are dealt to."""
        return [seat for seat in (*SEATS[self.first :], *SEATS[: self.first]) if self.is_in(seat)]

    @property
    def ranking(self) -> list[int]:
        """Every seat, from the most chips down."""
        return sorted(SEATS, key=lambda seat: -self.chips[seat])

    def place(self, seat: int) -> int:
        """A seat's place, from 1. Equal chips share a place."""
        return 1 + sum(chips > self.chips[seat] for chips in self.chips)

    def lead(self, seat: int) -> Decimal:
        """How far a seat is ahead of the best of the others; negative if it is behind."""
        return self.chips[seat] - max(self.chips[other] for other in SEATS if other != seat)

    def allowed(self, seat: int, wanted: int | Decimal) -> int:
        """The nearest bet that the table and a seat's chips allow."""
        return nearest_bet(RULES, wanted, self.chips[seat])
