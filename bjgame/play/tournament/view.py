"""The standings, which are all that anyone knows when they bet."""

from dataclasses import dataclass
from decimal import Decimal

from bjgame.play.tournament.terms import ROUNDS, RULES, SEATS
from bjgame.rules.bets import nearest_bet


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
