"""What a player puts down before a deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from bjgame.language import _, number
from bjgame.rules import side_bets
from bjgame.rules.actions import IllegalAction
from bjgame.rules.ruleset import Rules
from bjgame.rules.wagers import WagerKind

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


def fault_in(rules: Rules, bets: Bets, funds: int | Decimal | None = None) -> str:
    """Why these bets cannot be placed together; nothing if they can."""
    if len(bets.spots) > MOST_SPOTS:
        return _("You can play at most {spots} spots.").format(spots=MOST_SPOTS)
    is_allowed = all(rules.min_bet <= bet <= rules.max_bet and not bet % 1 for bet in bets.spots)
    if rules.plays_for_chips and not is_allowed:
        words = _("A bet here is {least} to {most} whole chips.")
        return words.format(least=number(rules.min_bet), most=number(rules.max_bet))
    for kind, amount in bets.side.items():
        if not (amount and bets.spots):
            continue
        if kind not in side_bets.offered(rules):
            return _("This table has no side bet “{key}”.").format(key=kind)
        if not 1 <= amount <= min(bets.spots) or amount % 1:
            words = _("A side bet is whole chips, up to the bet of {bet}.")
            return words.format(bet=number(min(bets.spots)))
    if funds is not None and rules.plays_for_chips and bets.total > max(funds, 0):
        return _("That is more chips than you have.")
    return ""


def check_bets(rules: Rules, bets: Bets, funds: int | Decimal | None = None) -> None:
    """Raise `IllegalAction`, with the reason, unless all these bets can be placed together."""
    if fault := fault_in(rules, bets, funds):
        raise IllegalAction(fault)


def nearest_bet(rules: Rules, wanted: int | Decimal, funds: int | Decimal | None = None) -> int:
    """The whole chips nearest to a wish, within the table's limits and then within the funds."""
    bet = min(max(wanted, rules.min_bet), rules.max_bet)
    return int(bet if funds is None else min(bet, funds))
