"""The standings, which are all that anyone knows when they bet."""

from dataclasses import dataclass, replace
from decimal import Decimal

from bjgame.contest.terms import Terms
from bjgame.rules.bets import nearest_bet

CLOSING_ROUNDS = 3  # the last ones, in which the standings matter more than the chart


@dataclass(frozen=True, slots=True)
class Standings:
    """Everybody's chips before round `number`, and their bet and net in the last one, by seat.

    `first` is the seat that bets first, and `bets` has those that can be seen, with 0 for the
    rest. `knocked_out` has those seats in the order of their leaving.
    """

    terms: Terms
    number: int
    first: int
    chips: tuple[Decimal, ...]
    bets: tuple[int, ...]
    last_bets: tuple[int, ...]
    last_nets: tuple[Decimal, ...]
    knocked_out: tuple[int, ...] = ()

    @classmethod
    def opening(cls, terms: Terms, first: int = 0) -> "Standings":
        """Before the first round."""
        seats = len(terms.seats)
        chips, nothing = (Decimal(terms.chips),) * seats, (0,) * seats
        return cls(terms, 1, first, chips, nothing, nothing, (Decimal(0),) * seats)

    def after(self, nets: tuple[Decimal, ...]) -> "Standings":
        """Once this round, whose bets are all down, has come to so much for each seat."""
        now = replace(
            self,
            number=self.number + 1,
            first=(self.order[0] + 1) % len(self.seats),
            chips=tuple(chips + net for chips, net in zip(self.chips, nets, strict=True)),
            bets=(0,) * len(self.seats),
            last_bets=self.bets,
            last_nets=nets,
        )
        every = self.terms.knock_out_every
        if every and not self.number % every and not now.is_final:
            lowest, next_lowest, *_rest = sorted(now.order, key=now.chips.__getitem__)
            if now.chips[lowest] < now.chips[next_lowest]:
                return replace(now, knocked_out=(*now.knocked_out, lowest))
        return now

    @property
    def seats(self) -> range:
        """Every seat's number."""
        return range(len(self.chips))

    @property
    def rounds_left(self) -> int:
        """How many rounds are still to be played, this one included."""
        return self.terms.rounds - self.number + 1

    @property
    def is_final(self) -> bool:
        """Whether no round is left, nobody is left to play against, or the top target is met."""
        if self.terms.targets:
            return not (self.rounds_left and self.order) or self.place(0) == 1
        return not self.rounds_left or len(self.order) < 2

    @property
    def is_secret(self) -> bool:
        """Whether this round's bets are made unseen."""
        return self.terms.secret_last_bet and self.rounds_left == 1

    def is_in(self, seat: int) -> bool:
        """Whether a seat is not knocked out, and has chips enough for the smallest bet."""
        rules = self.terms.rules
        can_bet = self.chips[seat] >= rules.min_bet or not rules.plays_for_chips
        return can_bet and seat not in self.knocked_out

    @property
    def order(self) -> list[int]:
        """The seats that are still in, as they bet and are dealt to."""
        seats = self.seats
        return [seat for seat in (*seats[self.first :], *seats[: self.first]) if self.is_in(seat)]

    def _merit(self, seat: int) -> tuple[int, Decimal]:
        out = self.knocked_out
        if seat in out:
            return out.index(seat), self.chips[seat]
        return len(out) if self.is_in(seat) else -1, self.chips[seat]

    @property
    def ranking(self) -> list[int]:
        """Every seat, from the leader down: by chips, then the knocked out, then the broke."""
        return sorted(self.seats, key=self.place)

    def place(self, seat: int) -> int:
        """A seat's place, from 1. Equal chips share a place, and a target that is met is beaten."""
        if self.terms.targets:
            return 1 + sum(target > self.chips[seat] for target in self.terms.targets)
        return 1 + sum(self._merit(other) > self._merit(seat) for other in self.seats)

    def best_other(self, seat: int) -> int:
        """The best placed of the other seats."""
        return next(other for other in self.ranking if other != seat)

    def allowed(self, seat: int, wanted: int | Decimal) -> int:
        """The nearest bet that the table and a seat's chips allow."""
        rules = self.terms.rules
        return nearest_bet(rules, wanted, self.chips[seat]) if rules.plays_for_chips else 1

    def lead(self, seat: int) -> Decimal:
        """How far a seat is ahead of the best of the others, or of its top target."""
        targets = self.terms.targets
        return self.chips[seat] - (targets[0] if targets else self.chips[self.best_other(seat)])
