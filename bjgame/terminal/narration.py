"""Telling a round, event by event."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import assert_never

from bjgame.rules import Action, Card, Round, events
from bjgame.rules.cards import names
from bjgame.rules.events import Event
from bjgame.rules.hand import Hand
from bjgame.rules.settlement import Outcome
from bjgame.rules.wagers import WagerKind
from bjgame.terminal.prompts import ask_action
from bjgame.text import results


class Narrator:
    """Plays one round with the player, in the voice of the Classic table."""

    def __init__(self, round_: Round, *, coach: bool = False) -> None:
        self.round, self._coach = round_, coach
        self._hands: list[list[Card]] = [[]]
        self._dealer: list[Card] = []
        self._closed = 0  # the hands before this one have had their value told
        self._asked: list[Card] = []
        self._dealer_is_open = False

    def value(self, cards: list[Card]) -> int:
        """A hand's total."""
        return Hand(cards).total

    def showing(self, upcard: Card) -> str:
        """The upcard with its article."""
        return f"{'an' if upcard.rank in ('A', '8') else 'a'} {upcard.long_name}"

    def result(self) -> str:
        """The round's last line."""
        return "{}. {}.".format(*results.verdict(self.round)).replace(" ·", ";").replace("’", "'")

    def play(self, apply: Callable[[Action], list[Event]]) -> None:
        """Tell the deal, then ask, apply and tell until the round is over."""
        round_ = self.round
        self._tell(round_.events)
        while not round_.is_over:
            self._close_hands(round_.active)
            self._show_hand(round_.active)
            if self._coach:
                from bjgame.coach.advice import advise  # NumPy, only when it is asked for

                print(*advise(round_.position(), int(round_.bet)).lines(), sep="\n")
            self._tell(apply(ask_action(round_)))
        print(self.result())

    def _name(self, hand: int) -> str:
        return "Your hand" if len(self._hands) == 1 else f"Hand {hand + 1}"

    def _show_hand(self, hand: int) -> None:
        self._asked = list(self._hands[hand])
        print(f"\n{self._name(hand)}: {names(self._asked)}")

    def _close_hands(self, before: int) -> None:
        for hand in range(self._closed, before):
            cards = self._hands[hand]
            if cards != self._asked:
                self._show_hand(hand)
            print(f"{self._name(hand)} has a value of {self.value(cards)}")
        self._closed = max(self._closed, before)

    def _close_dealer(self) -> None:
        if self._dealer_is_open:
            bust = "BUST " if Hand(self._dealer).is_bust else ""
            print(f"{bust}The dealer's hand has a value of {self.value(self._dealer)}")
        self._dealer_is_open = False

    def _tell(self, new_events: Iterable[Event]) -> None:
        for event in new_events:
            match event:
                case events.Shuffled():
                    print("Shuffling")
                case events.PlayerDealt(_, hand, card):
                    self._player_drew(hand, card)
                case events.DealerDealt(card):
                    self._dealer_drew(card)
                case events.HoleShown(card):
                    self._dealer.append(card)
                    self._open_dealer()
                case events.Peeked():
                    has_it = self.round.rules.is_blackjack(self.round.dealer)
                    print(f"The dealer checks, and has {'a' if has_it else 'no'} blackjack.")
                case events.WagerSettled(wager=wager, net=net):
                    if wager is not WagerKind.EVEN_MONEY:  # which the result tells whole
                        print(f"Your {wager} {self._wins_or_loses(net)}.")
                case events.Doubled(_, _, amount):
                    print(
                        f"You double your bet to {results.in_stakes(self.round.rules, 2 * amount)}."
                    )
                case events.Split(_, hand, _):
                    self._hands.insert(hand + 1, [self._hands[hand].pop()])
                    print(f"You split, and have {len(self._hands)} hands.")
                case events.PlayerFinished():
                    self._close_hands(len(self._hands))
                case events.HandSettled():
                    self._settled(event)
                case events.Refunded(_, net):
                    back = results.in_stakes(self.round.rules, net)
                    print(f"Only the original bet is lost: you get {back} back.")
                case events.BetPlaced() | events.WagerPlaced() | events.HoleDealt():
                    pass  # the player has just asked for it, or there is nothing to see
                case _:
                    assert_never(event)
        self._close_dealer()

    def _player_drew(self, hand: int, card: Card) -> None:
        self._close_hands(hand)
        self._hands[hand].append(card)
        if len(self._hands) > 1:
            print(f"{self._name(hand)} drew the {card.long_name}")
        elif len(self._hands[hand]) > 2:
            print(f"You drew the {card.long_name}")

    def _dealer_drew(self, card: Card) -> None:
        if not self._dealer:
            print(f"The dealer has {self.showing(card)} showing.")
        else:
            if not self._dealer_is_open:
                self._open_dealer()
            print(f"The dealer drew the {card.long_name}")
        self._dealer.append(card)

    def _open_dealer(self) -> None:
        print(f"\nThe dealer has: {names(self._dealer)}")
        self._dealer_is_open = True

    def _settled(self, event: events.HandSettled) -> None:
        name = self._name(event.hand)
        if event.outcome is Outcome.BUST:
            print(f"\nBUST {name} has a value of {self.value(self._hands[event.hand])}")
            self._closed = event.hand + 1
        self._close_dealer()
        if len(self._hands) > 1:
            print(f"{name} {self._wins_or_loses(event.net) if event.net else 'pushes'}.")

    def _wins_or_loses(self, net: Decimal) -> str:
        return f"{'wins' if net > 0 else 'loses'} {results.in_stakes(self.round.rules, net)}"
