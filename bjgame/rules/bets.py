"""What the player puts down before a deal, and who sits where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from bjgame.rules import side_bets
from bjgame.rules.actions import IllegalAction
from bjgame.rules.ruleset import Rules
from bjgame.rules.seats import Owner
from bjgame.rules.wagers import WagerKind

SEATS = 7
MOST_SPOTS = 3


@dataclass(frozen=True, slots=True)
class Bets:
    """A bet for each of the player's spots in dealing order, and the side bets that go on each.

    With no spots the player sits the round out. A side bet of 0 is not placed.
    """

    spots: tuple[int, ...]
    side: Mapping[WagerKind, int] = field(default_factory=dict)

    @property
    def total(self) -> int:
        """All the chips that go down."""
        return sum(self.spots) + len(self.spots) * sum(self.side.values())


def check_bets(rules: Rules, bets: Bets, funds: int | Decimal | None = None) -> None:
    """Raise `IllegalAction`, with the reason, unless all these bets can be placed together."""
    if len(bets.spots) > MOST_SPOTS:
        raise IllegalAction(f"you can play at most {MOST_SPOTS} spots")
    if rules.plays_for_chips:
        for bet in bets.spots:
            rules.check_bet(bet)
    for kind, amount in bets.side.items():
        if not (amount and bets.spots):
            continue
        if kind not in side_bets.offered(rules):
            raise IllegalAction(f"this table has no side bet {str(kind)!r}")
        if not 1 <= amount <= min(bets.spots) or amount % 1:
            raise IllegalAction(f"a side bet is whole chips, up to the bet of {min(bets.spots):,}")
    if funds is not None and rules.plays_for_chips and bets.total > max(funds, 0):
        raise IllegalAction("that is more than your bankroll")


def nearest_bet(rules: Rules, wanted: int | Decimal, funds: int | Decimal | None = None) -> int:
    """The whole chips nearest to a wish, within the table's limits and then within the funds."""
    bet = min(max(wanted, rules.min_bet), rules.max_bet)
    return int(bet if funds is None else min(bet, funds))


def others_seated(spots: int, others: int) -> int:
    """How many of the other players have a seat beside so many of the player's spots."""
    return sum(owner is Owner.OTHER for _, owner in seating(spots, others))


def seating(spots: int, others: int) -> list[tuple[int, Owner]]:
    """Each taken seat and its owner, in dealing order. Seat 0 is on the player's far right.

    The player's spots are together in the middle, and the others fill the seats outwards from
    them, as many as there is room for. A player who sits out keeps the middle seat, empty.
    """
    held = max(spots, 1)
    first = (SEATS - held) // 2
    last = first + held - 1
    free = [seat for seat in range(SEATS) if not first <= seat <= last]
    free.sort(key=lambda seat: max(first - seat, seat - last))
    taken = [(seat, Owner.PLAYER) for seat in range(first, first + spots)]
    return sorted(taken + [(seat, Owner.OTHER) for seat in free[:others]])
