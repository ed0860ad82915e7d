"""Telling a round, event by event, in the order in which it happens at the table."""

from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from bjgame.rules import Action, Card, Round, events
from bjgame.rules.actions import Phase
from bjgame.rules.cards import names
from bjgame.rules.events import Event
from bjgame.rules.hand import Hand
from bjgame.rules.settlement import Outcome
from bjgame.terminal.prompts import ask_action
from bjgame.terminal.spots import LoneSpot, whole_table
from bjgame.text import results


class Narrator:
    """Plays one round with the player, in the voice of the Classic table.

    Given `cards_left`, the shoe's before the deal, a table of several spots hears of the cut card.
    """

    def __init__(self, round_: Round, *, coach: bool = False, cards_left: int = 0) -> None:
        self.round, self._coach = round_, coach
        is_alone = [spot.seat.is_person for spot in round_.spots] == [True]
        self._table = [] if is_alone else whole_table(round_, self.value)
        self._spots: Sequence[LoneSpot] = self._table or [LoneSpot(round_, self.value)]
        self._dealer: list[Card] = []
        self._dealer_is_open = self._peek_ended_it = False
        self._cards_left = cards_left if self._table and round_.rules.has_count else 0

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
            spot = self._spots[round_.spot.number]
            if round_.phase is Phase.PLAY:
                self._turn_of(round_.spot.number).close(round_.active)
            spot.show(round_.active)
            if self._coach:
                from bjgame.coach.advice import advise  # NumPy, only when it is asked for

                print(*advise(round_.position(), int(round_.bet)).lines(), sep="\n")
            self._tell(apply(ask_action(round_)))
        print(self.result())

    def _tell(self, new_events: Iterable[Event]) -> None:
        for event in new_events:
            match event:
                case events.Shuffled():
                    print("Shuffling")
                case events.PlayerDealt(spot, hand, card):
                    self._player_drew(spot, hand, card)
                    self._count_card()
                case events.DealerDealt(card):
                    self._dealer_drew(card)
                    self._count_card()
                case events.HoleDealt():
                    self._count_card()
                case events.HoleShown(card):
                    self._dealer.append(card)
                    self._open_dealer()
                case events.Peeked():
                    has_it = self._peek_ended_it = self.round.rules.is_blackjack(self.round.dealer)
                    print(f"The dealer checks, and has {'a' if has_it else 'no'} blackjack.")
                case events.WagerSettled(spot):
                    self._spots[spot].wager_settled(event)
                case events.Doubled(spot):
                    self._turn_of(spot).doubled(event)
                case events.Split(spot, hand):
                    self._turn_of(spot).split(hand)
                case events.PlayerFinished():
                    if not (self._table and self._peek_ended_it):
                        self._turn_of(len(self._spots) - 1).close()
                case events.HandSettled():
                    self._settled(event)
                case events.Refunded(spot, net):
                    self._spots[spot].refunded(net)
                case events.BetPlaced() | events.WagerPlaced():
                    pass  # the player has just asked for it
                case _:
                    assert_never(event)
        self._close_dealer()

    def _turn_of(self, spot: int) -> LoneSpot:
        """Play has reached this spot. Standing is no event, so the ones before it are told now."""
        for earlier in self._spots[:spot]:
            earlier.close()
        return self._spots[spot]

    def _player_drew(self, number: int, hand: int, card: Card) -> None:
        spot = self._spots[number]
        is_the_deal = len(spot.hands) == 1 and len(spot.hands[0]) < 2
        (spot if is_the_deal else self._turn_of(number)).drew(hand, card)
        if is_the_deal and self._table and len(spot.hands[0]) == 2:
            self._table[number].tell_deal()

    def _count_card(self) -> None:
        if self._cards_left:
            self._cards_left -= 1
            if self.round.rules.is_due_a_shuffle(self._cards_left):
                print("The cut card comes out: this is the last round of the shoe.")
                self._cards_left = 0

    def _settled(self, event: events.HandSettled) -> None:
        self._close_dealer()
        is_early = self.round.rules.asks_early_surrender(self.round.upcard)
        if event.outcome is Outcome.SURRENDERED and not is_early:
            self._turn_of(event.spot)
        self._spots[event.spot].settled(event)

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

    def _close_dealer(self) -> None:
        if self._dealer_is_open:
            bust = "BUST " if Hand(self._dealer).is_bust else ""
            print(f"{bust}The dealer's hand has a value of {self.value(self._dealer)}")
        self._dealer_is_open = False
