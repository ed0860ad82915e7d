"""Telling what happens on one spot: the lone player's, one of several, or another player's."""

from collections.abc import Callable
from decimal import Decimal

from bjgame.rules import Card, Round, events
from bjgame.rules.cards import names
from bjgame.rules.hand import Hand
from bjgame.rules.settlement import Outcome
from bjgame.rules.wagers import WagerKind
from bjgame.text import labels, results

Value = Callable[[list[Card]], int]


class LoneSpot:
    """The only spot at the table, in the voice of the Classic table. `who` is its subject."""

    def __init__(self, round_: Round, value: Value, who: str = "You") -> None:
        self.rules, self.value, self.who = round_.rules, value, who
        self.hands: list[list[Card]] = [[]]
        self._closed = 0  # the hands before this one have had their value told
        self._shown: list[Card] = []

    def name(self, hand: int) -> str:
        """What one of the spot's hands is called."""
        return "Your hand" if len(self.hands) == 1 else f"Hand {hand + 1}"

    def show(self, hand: int) -> None:
        """List a hand's cards."""
        self._shown = list(self.hands[hand])
        print(f"\n{self.name(hand)}: {names(self._shown)}")

    def close(self, before: int | None = None) -> None:
        """Tell how the hands before this one, or all of them, have ended."""
        before = len(self.hands) if before is None else before
        for hand in range(self._closed, before):
            self._tell_ending(hand)
        self._closed = max(self._closed, before)

    def drew(self, hand: int, card: Card) -> None:
        """Tell a card, unless it is one of the first two."""
        self.close(hand)
        self.hands[hand].append(card)
        if len(self.hands) > 1:
            print(f"{self.name(hand)} drew the {card.long_name}")
        elif len(self.hands[hand]) > 2:
            print(f"{self.who} drew the {card.long_name}")

    def doubled(self, event: events.Doubled) -> None:
        """Tell a double."""
        print(f"You double your bet to {results.in_stakes(self.rules, 2 * event.amount)}.")

    def split(self, hand: int) -> None:
        """Tell a split."""
        self.close(hand)
        self.hands.insert(hand + 1, [self.hands[hand].pop()])
        told = "split, and have" if self.who == "You" else "splits, and has"
        print(f"{self.who} {told} {len(self.hands)} hands.")

    def wager_settled(self, event: events.WagerSettled) -> None:
        """Tell what a wager came to. Even money is left to the round's result."""
        if event.wager is WagerKind.EVEN_MONEY:
            return
        if not self._shown:
            self.show(0)
        print(f"Your {_wager_name(event)} {self._wager_result(event)}.")

    def settled(self, event: events.HandSettled) -> None:
        """Tell a bust, and what one of several hands came to."""
        if event.outcome is Outcome.BUST:
            print(f"\nBUST {self.name(event.hand)} has a value of {self._value_of(event.hand)}")
            self._closed = event.hand + 1
        if len(self.hands) > 1:
            print(f"{self.name(event.hand)} {self._result(event.net)}.")

    def refunded(self, net: Decimal) -> None:
        """Tell what comes back from a dealer blackjack."""
        back = results.in_stakes(self.rules, net)
        print(
            f"{self.who} {'get' if self.who == 'You' else 'gets'} back {back}: original bets only."
        )

    def _tell_ending(self, hand: int) -> None:
        if self.hands[hand] != self._shown:
            self.show(hand)
        print(f"{self.name(hand)} has a value of {self._value_of(hand)}")

    def _value_of(self, hand: int) -> int:
        return self.value(self.hands[hand])

    def _result(self, net: Decimal) -> str:
        if not net:
            return "pushes"
        return f"{'wins' if net > 0 else 'loses'} {results.in_stakes(self.rules, net)}"

    def _wager_result(self, event: events.WagerSettled) -> str:
        if event.line and event.wager is not WagerKind.INSURANCE:
            return f"{self._result(event.net)}: {labels.line_name(event.line)}"
        return self._result(event.net)


class SpotAtTable(LoneSpot):
    """One spot of several. Every line names it, and each result is told."""

    def __init__(self, round_: Round, value: Value, who: str) -> None:
        super().__init__(round_, value, who)
        self._even_money: Decimal | None = None

    def name(self, hand: int) -> str:
        """What one of the spot's hands is called."""
        if self.who == "You":
            return "Your hand" if len(self.hands) == 1 else f"Your hand {hand + 1}"
        return self.who if len(self.hands) == 1 else f"{self.who}, hand {hand + 1}"

    def tell_deal(self) -> None:
        """List the first two cards, with their total."""
        total = labels.total(self.rules, Hand(self.hands[0])).lower()
        print(f"{self.name(0)}: {names(self.hands[0])}, {total}")

    def doubled(self, event: events.Doubled) -> None:
        """Tell a double."""
        self.close(event.hand)
        bet = results.in_stakes(self.rules, 2 * event.amount)
        print(f"{self.name(event.hand)} doubles to {bet}.")

    def wager_settled(self, event: events.WagerSettled) -> None:
        """Tell what a wager came to. Even money is left to the hand's result."""
        if event.wager is WagerKind.EVEN_MONEY:
            self._even_money = event.net
        else:
            whose = "Your" if self.who == "You" else f"{self.who}:"
            print(f"{whose} {_wager_name(event)} {self._wager_result(event)}.")

    def settled(self, event: events.HandSettled) -> None:
        """Tell what a hand came to, and why where its total does not say."""
        result = self._result(event.net + (self._even_money or 0))
        if event.outcome is Outcome.BUST:
            result = f"busts with {self._value_of(event.hand)}, and {result}"
        elif event.outcome is Outcome.SURRENDERED:
            result = f"surrenders, and {result}"
        elif self._even_money is not None:
            result += ", as even money"
        self._closed = max(self._closed, event.hand + 1)
        print(f"{self.name(event.hand)} {result}.")

    def _tell_ending(self, hand: int) -> None:
        ended = Hand(self.hands[hand], is_split=len(self.hands) > 1)
        if self.rules.is_blackjack(ended):
            print(f"{self.name(hand)} has blackjack.")
        elif self.rules.is_charlie(ended):
            print(f"{self.name(hand)} has a {len(ended.cards)}-card Charlie.")
        else:
            print(f"{self.name(hand)} stands on {ended.total}.")


class OthersSpot(SpotAtTable):
    """Another player's spot, told without amounts, which are nothing to the player."""

    def doubled(self, event: events.Doubled) -> None:
        """Tell a double."""
        self.close(event.hand)
        print(f"{self.name(event.hand)} doubles.")

    def refunded(self, net: Decimal) -> None:
        """Tell that something comes back from a dealer blackjack."""
        print(f"{self.who} gets back all but the original bet.")

    def _result(self, net: Decimal) -> str:
        return "wins" if net > 0 else "loses" if net else "pushes"


def whole_table(round_: Round, value: Value) -> list[SpotAtTable]:
    """Every spot in dealing order: "Player 1", "You", or "Your spot 2" among several."""
    whose = [spot.seat.is_person for spot in round_.spots]
    found: list[SpotAtTable] = []
    for place, is_players in enumerate(whose):
        number = whose[: place + 1].count(is_players)
        if not is_players:
            found.append(OthersSpot(round_, value, f"Player {number}"))
        else:
            who = "You" if whose.count(is_players) == 1 else f"Your spot {number}"
            found.append(SpotAtTable(round_, value, who))
    return found


def _wager_name(event: events.WagerSettled) -> str:
    name = labels.name(event.wager)
    return name if event.wager is WagerKind.INSURANCE else f"{name} bet"
