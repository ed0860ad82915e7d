"""Who sits at a table and where, and the spots on which their hands and wagers lie."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules import events
from bjgame.rules.bets import Bets
from bjgame.rules.cards import Card, Hand
from bjgame.rules.settlement import Outcome
from bjgame.rules.stakes import Stake
from bjgame.rules.wagers import Line, Wager, WagerKind

SEATS = 7


@dataclass(eq=False, slots=True)
class Seat:
    """Somebody in one round, with their own bets and funds. Any number may be people.

    `funds` is all that they can stake, the first bets included, besides what the round pays; None
    is unlimited. `place` is that of their first spot among the table's seven, from the far right.
    Only a person who is the only one goes without a `name`, and so does company.
    """

    bets: Bets
    funds: int | Decimal | None = None
    is_person: bool = True
    place: int = SEATS // 2
    name: str = ""
    face: str = ""


def seating(spots: int, others: int) -> list[tuple[int, bool]]:
    """Each taken place in dealing order, and whether it is the player's.

    The player's spots are together in the middle, and the others fill the places outwards from
    them, as many as there is room for. A player who sits out keeps the middle place, empty.
    """
    held = max(spots, 1)
    first = (SEATS - held) // 2
    last = first + held - 1
    free = [place for place in range(SEATS) if not first <= place <= last]
    free.sort(key=lambda place: max(first - place, place - last))
    taken = [(place, True) for place in range(first, first + spots)]
    return sorted(taken + [(place, False) for place in free[:others]])


def others_seated(spots: int, others: int) -> int:
    """How many of the other players have a place beside so many of the player's spots."""
    return len(seating(spots, others)) - spots


def player_and_company(
    spots: Sequence[tuple[bool, int]],
    funds: int | Decimal | None = None,
    side_bets: Mapping[WagerKind, int] | None = None,
) -> list[Seat]:
    """The seats for some spots in dealing order: whether each is the player's, and its bet."""
    own = tuple(bet for is_players, bet in spots if is_players)
    places = [place for place, _ in seating(len(own), len(spots) - len(own))]
    if len(places) < len(spots):  # a full table keeps no place empty for a player who sits out
        places = list(range(len(spots)))
    seats: list[Seat] = []
    for place, (is_players, bet) in zip(places, spots, strict=True):
        if not is_players:
            seats.append(Seat(Bets((bet,)), is_person=False, place=place))
        elif not any(seat.is_person for seat in seats):
            seats.append(Seat(Bets(own, side_bets or {}), funds, place=place))
    return seats


class PlayerHand(Hand):
    """A hand with its stake and, once it is settled, its outcome."""

    def __init__(self, stake: Stake, split_off: Card | None = None) -> None:
        cards = [split_off] if split_off else []
        super().__init__(cards, is_split=bool(cards), is_free=not stake.own)
        self.stake = stake
        self.outcome: Outcome | None = None

    @property
    def bet(self) -> Decimal:
        """The player's own chips on it."""
        return self.stake.own


class Spot:
    """Keeps a spot's cards and chips. The round decides; each change here returns its event.

    `number` is the spot's turn in dealing order, `place` is among the table's seven, and `active`
    is the hand being played, all from 0. `bet` is the first bet, `staked` all that has gone down,
    `paid_back` what settled hands and side bets have returned, and `wagers` those still open.
    """

    def __init__(self, number: int, seat: Seat, place: int, bet: Decimal) -> None:
        self.number, self.seat, self.place = number, seat, place
        self.bet = self.staked = bet
        self.net = self.paid_back = Decimal(0)
        self.hands = [PlayerHand(Stake(bet))]
        self.active = 0
        self.wagers: list[Wager] = []

    @property
    def hand(self) -> PlayerHand:
        """The hand being played."""
        return self.hands[self.active]

    def double(self, added: Stake) -> events.Doubled:
        """Add to the stake of the hand being played."""
        self.hand.stake += added
        self.hand.doubles += 1
        self.staked += added.own
        return events.Doubled(self.number, self.active, added.own, added.free)

    def split(self, added: Stake) -> events.Split:
        """Make two hands of the one being played. The first keeps its stake."""
        first, second = self.hand.cards
        halves = [PlayerHand(self.hand.stake, first), PlayerHand(added, second)]
        self.hands[self.active : self.active + 1] = halves
        self.staked += added.own
        return events.Split(self.number, self.active, added.own, added.free)

    def settle(self, place: int, outcome: Outcome, pays: Decimal) -> events.HandSettled:
        """Settle one hand, which wins `pays` for each chip on it."""
        hand = self.hands[place]
        hand.outcome, net = outcome, hand.stake.net(pays)
        self.net += net
        self.paid_back += hand.bet + net
        return events.HandSettled(self.number, place, outcome, hand.bet, net, hand.stake.free)

    def refund(self, amount: Decimal) -> events.Refunded:
        """Give back some of what hands have lost."""
        self.net += amount
        return events.Refunded(self.number, amount)

    def place_wager(self, wager: Wager) -> events.WagerPlaced:
        """Put a wager down."""
        self.wagers.append(wager)
        self.staked += wager.amount
        return events.WagerPlaced(self.number, wager.kind, wager.amount)

    def settle_wager(self, wager: Wager, line: Line | None) -> events.WagerSettled:
        """Pay an open wager on a line of its pay table, or take it."""
        self.wagers.remove(wager)
        net = wager.net(line)
        self.net += net
        return events.WagerSettled(self.number, wager.kind, wager.amount, net, line)
