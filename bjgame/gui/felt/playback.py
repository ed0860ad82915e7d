"""Playing a round's events back as moving cards and chips.

The playback decides nothing: it can be hurried, thrown away and rebuilt from the events.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import assert_never

from bjgame.gui.felt.arrangement import Arrangement
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.sprites import CardSprite, ChipSprite, HandSprite, Mover, SpotSprite, Stake
from bjgame.gui.felt.timeline import TRAVEL, Script
from bjgame.rules import Card, Round, events
from bjgame.rules.hand import Hand
from bjgame.rules.seats import seating

SHUFFLE = 1.2
COUNTING, BUST = 0.4, 0.45
_BEAT, _SLIDE = 0.3, 0.3
# With company the dealer is brisk, and each other player takes a moment over a card.
_BRISK, _THINKING = 0.17, 0.45


@dataclass(frozen=True, slots=True)
class Seated:
    """Who is dealt in: each spot's place and whether a person plays it, in dealing order."""

    spots: Sequence[tuple[int, bool]]

    @classmethod
    def at(cls, round_: Round) -> "Seated":
        """The seats of a round's spots."""
        return cls([(spot.place, spot.seat.is_person) for spot in round_.spots])


@dataclass(frozen=True, slots=True)
class CutCardOut:
    """The cut card comes out of the shoe."""


@dataclass(frozen=True, slots=True)
class _Swept:
    """The last round's cards go to the tray."""


Item = events.Event | Seated | CutCardOut | _Swept
# Movements that tell the player nothing, so that they can act meanwhile.
_NO_NEWS = (
    events.HoleDealt,
    events.HandSettled,
    events.WagerSettled,
    events.Refunded,
    events.PlayerFinished,
)


class Playback(Arrangement[Item]):
    """The script that each event plays on the sprites."""

    _is_same_bet = False

    def sweep(self) -> None:
        """Queue the clearing of the table, if there is anything on it."""
        self.is_dealers_turn = False
        if self.dealer.cards:
            self.is_sweeping = True
            self.play([_Swept()])

    def _is_news(self, item: Item) -> bool:
        return not isinstance(item, _NO_NEWS)

    def _show(self, item: Item) -> Script:
        match item:
            case Seated(seats):
                self._set_table(seats)
            case _Swept():
                self._sound("flip")
                self._arrange(0.36)
                yield 0.36
                self._is_same_bet = any(isinstance(each, Seated) for each in self.pending)
                self._set_table(seating(1, 0))
            case CutCardOut():
                self.cut_card = Mover(self.layout.shoe)
                self._sound("flip")
                self._arrange()
                yield TRAVEL + _BEAT
            case events.Shuffled():
                self.shuffling_since, self.cut_card = self.now, None
                self._sound("shuffle")
                yield SHUFFLE
                self.shuffling_since = None
            case events.BetPlaced(spot, amount):
                yield from self._bet(self.spots[spot], 0, amount)
            case events.PlayerDealt(spot, hand, card):
                yield from self._deal_to(self.spots[spot], hand, card)
            case events.DealerDealt(card):
                yield _BEAT if self.is_dealers_turn else 0
                yield from self._deal(self.dealer, card)
            case events.HoleDealt():
                yield from self._deal(self.dealer, None)
            case events.Peeked():
                for self._is_peeking in (True, False):
                    self._arrange()
                    yield TRAVEL + 0.02
            case events.HoleShown(card):
                yield from self._turn_hole_card(card)
            case events.WagerPlaced(spot, kind, amount):
                if self.rules.plays_for_chips:
                    self.spots[spot].wagers[kind] = Stake(
                        ChipSprite(amount, Mover(self.layout.bank))
                    )
                    self._sound("chips")
                    self._arrange(self._travel)
                    yield self._travel
            case events.WagerSettled(spot, kind, _, net):
                yield from self._pay(self.spots[spot].wagers.get(kind), net)
                self.settled_wagers.append(item)
            case events.Doubled(spot, hand, amount):
                doubled = self.spots[spot].hands[hand]
                doubled.doubled_at = len(doubled.cards)
                yield from self._bet(self.spots[spot], hand, amount)
            case events.Split(spot, hand, amount):
                yield from self._split(self.spots[spot], hand, amount)
            case events.PlayerFinished():
                self.active, self.is_dealers_turn = None, True
                yield 0.05
            case events.HandSettled(spot, hand, _, _, net):
                yield 0 if self.layout.is_crowded else 0.12
                settled = self.spots[spot].hands[hand]
                if not self.spots[spot].is_players:
                    settled.stake = None
                yield from self._pay(settled.stake, net)
                settled.settled = item
            case events.Refunded(spot, net):
                if self.spots[spot].is_players:
                    if self.rules.plays_for_chips:
                        returned = ChipSprite(net, Mover(self.layout.house))
                        yield from self._slide(returned, self.layout.bank)
                        self._count_up(net)
                    self.refunded += net
            case _:
                assert_never(item)

    @property
    def _travel(self) -> float:
        """How long a card or a bet takes to arrive."""
        return _BRISK if self.layout.is_crowded and not self.is_dealers_turn else TRAVEL

    def _deal_to(self, spot: SpotSprite, place: int, card: Card) -> Script:
        hand = spot.hands[place]
        if len(hand.cards) >= 2 or len(spot.hands) > 1:
            self.active = hand
            yield 0 if spot.is_players else _THINKING
        yield from self._deal(hand, card)
        if spot.is_players and hand.landed.is_bust:
            self._sound("bust")
            hand.bust_at = self.now if self.linger(BUST) else None

    def _deal(self, hand: HandSprite, card: Card | None) -> Script:
        self.newest = CardSprite(card, Mover(self.layout.shoe))
        hand.cards.append(self.newest)
        self._arrange(self._travel)
        yield 0.1
        self._sound("deal")
        yield self._travel - 0.1
        if card:
            hand.landed.add(card)

    def _turn_hole_card(self, card: Card) -> Script:
        yield 0.12
        self.dealer.cards[1].card = card
        self._sound("flip")
        self._arrange()
        yield TRAVEL
        self.dealer.landed.add(card)

    def _split(self, spot: SpotSprite, place: int, amount: Decimal) -> Script:
        self.active = first = spot.hands[place]
        yield 0 if spot.is_players else _THINKING
        second = HandSprite.at(first.place)
        second.cards.append(first.cards.pop())
        first.landed, second.landed = (Hand([card], is_split=True) for card in first.landed.cards)
        spot.hands.insert(place + 1, second)
        self._arrange()
        yield TRAVEL
        yield from self._bet(spot, place + 1, amount)

    def _bet(self, spot: SpotSprite, place: int, amount: Decimal) -> Script:
        """The player's chips slide in; another player's are simply put down."""
        hand, layout = spot.hands[place], self.layout
        if self.rules.plays_for_chips:
            is_on_circle = not (self.dealer.cards or layout.is_crowded or self._is_same_bet)
            chips = ChipSprite(amount, Mover(layout.circle if is_on_circle else layout.bank))
            if spot.is_players:
                yield from self._slide(chips, hand.place.chips)
            hand.stake = Stake(ChipSprite(hand.bet + amount, Mover(hand.place.chips)))
        hand.bet += amount

    def _pay(self, stake: Stake | None, net: Decimal) -> Script:
        """Winnings come to lie beside the bet, and what is lost goes to the dealer."""
        if not stake:
            return
        chips, returned = stake.chips, stake.chips.amount + net
        if net > 0:
            stake.winnings = ChipSprite(net, Mover(self.layout.house))
            self._arrange(_SLIDE)
            self._sound("chips")
            yield _SLIDE
        elif net:
            chips.amount = returned
            yield from self._slide(ChipSprite(-net, Mover(chips.mover.rest)), self.layout.house)
        stake.net = net
        self._count_up(returned)

    def _count_up(self, chips: Decimal) -> None:
        if chips and self.linger(COUNTING):
            self.counting.append((chips, self.now))

    def _slide(self, chips: ChipSprite, to: Pose) -> Script:
        seconds = _BRISK if self.layout.is_crowded else _SLIDE
        self.sliding = chips
        self._send(chips.mover, to, seconds)
        self._sound("chips")
        yield seconds
        self.sliding = None
