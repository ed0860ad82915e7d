"""Playing a round's events back as moving cards and chips.

The playback decides nothing: it can be hurried, thrown away and rebuilt from the events.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import assert_never

from bjgame.gui.sound import Sounds
from bjgame.gui.table.layout import Layout, Pose
from bjgame.gui.table.sprites import CardSprite, ChipSprite, HandSprite, Mover
from bjgame.gui.table.timeline import TRAVEL, Script, Timeline
from bjgame.rules import Card, Rules, events
from bjgame.rules.hand import Hand
from bjgame.settings import Settings

SHUFFLE = 1.2
_BEAT = 0.3
_TILTS = (1.2, -1.2, 0.0, -1.2, 1.2, 0.0)
# Movements that tell the player nothing, so that they can act meanwhile.
_NO_NEWS = (events.HoleDealt, events.HandSettled, events.WagerSettled, events.PlayerFinished)


@dataclass(frozen=True, slots=True)
class _Swept:
    """The last round's cards go to the tray."""


class Playback(Timeline[events.Event | _Swept]):
    """Sprites, and the events still to be shown. An event leaves `pending` when it has landed."""

    def __init__(self, rules: Rules, layout: Layout, settings: Settings, sounds: Sounds) -> None:
        super().__init__(settings, sounds)
        self.rules, self.layout = rules, layout
        self.shuffling_since: float | None = None
        self._clear()

    def _clear(self) -> None:
        self.dealer, self.hands = self._new_hand(), [self._new_hand()]
        self.insurance: ChipSprite | None = None
        self.insurance_net: Decimal | None = None
        self.sliding: list[ChipSprite] = []
        self.active: int | None = None
        self.is_dealers_turn = self.is_sweeping = self._is_peeking = False
        self._arrange(0)

    def _new_hand(self) -> HandSprite:
        return HandSprite(Mover(Pose(self.layout.width / 2, self.layout.player_y)))

    def _is_news(self, item: events.Event | _Swept) -> bool:
        return not isinstance(item, _NO_NEWS)

    def sweep(self) -> None:
        """Queue the clearing of the table, if there is anything on it."""
        self.is_dealers_turn = False
        if self.dealer.cards:
            self.is_sweeping = True
            self.play([_Swept()])

    def lay_out(self, layout: Layout) -> None:
        """Move everything to its place: at once on another page, else with what is moving."""
        if layout != self.layout:
            is_resized = (layout.width, layout.height) != (self.layout.width, self.layout.height)
            self.layout = layout
            self._arrange(TRAVEL if self.is_busy and not is_resized else 0)

    def _arrange(self, seconds: float = TRAVEL) -> None:
        layout = self.layout
        fans = layout.player_fans([len(hand.cards) for hand in self.hands])
        fans.append(layout.dealer_fan(len(self.dealer.cards)))
        for hand, fan in zip((*self.hands, self.dealer), fans, strict=True):
            hand.width = fan.width
            self._send(hand.middle, Pose(*fan.centre, fan.scale), seconds)
            for place, sprite in enumerate(hand.cards):
                tilt = _TILTS[place % len(_TILTS)]
                pose = Pose(fan.places[place], fan.centre[1], fan.scale, tilt, bool(sprite.card))
                if self._is_peeking and not sprite.card:
                    pose = pose._replace(y=pose.y - 8, turn=0.22)
                self._send(sprite.mover, layout.tray if self.is_sweeping else pose, seconds)
            if hand.chips:
                self._send(hand.chips.mover, self._bet_spot(hand), seconds)
        if self.insurance:
            self._send(self.insurance.mover, layout.insurance, seconds)

    def _bet_spot(self, hand: HandSprite) -> Pose:
        return Pose(hand.middle.rest.x - 84, self.layout.label_y(self.layout.player_y) + 6)

    def _show(self, event: events.Event | _Swept) -> Script:
        match event:
            case _Swept():
                yield from self._sweep()
            case events.Shuffled():
                self.shuffling_since = self.now
                self._sound("shuffle")
                yield SHUFFLE
                self.shuffling_since = None
            case events.BetPlaced(_, amount):
                yield from self._bet(self.hands[0], amount, self.layout.circle)
            case events.PlayerDealt(_, hand, card):
                self.active = hand
                yield from self._deal(self.hands[hand], card)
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
                yield 0.12
                self.dealer.cards[1].card = card
                self._sound("flip")
                self._arrange()
                yield TRAVEL
                self.dealer.landed.add(card)
            case events.WagerPlaced(amount=amount):
                if self.rules.plays_for_chips:
                    self.insurance = ChipSprite(amount, Mover(self.layout.bank))
                    self._sound("chips")
                    self._arrange()
                    yield TRAVEL
            case events.WagerSettled(net=net):
                stake, self.insurance = self.insurance, None
                yield from self._pay(stake, net)
                self.insurance_net = net
            case events.Doubled(_, hand, amount):
                yield from self._bet(self.hands[hand], amount, self.layout.bank)
            case events.Split(_, hand, amount):
                yield from self._split(hand, amount)
            case events.PlayerFinished():
                self.active, self.is_dealers_turn = None, True
                yield 0.05
            case events.HandSettled(_, place, _, _, net):
                yield 0.2
                settled = self.hands[place]
                stake, settled.chips = settled.chips, None
                yield from self._pay(stake, net)
                settled.settled = event
            case events.Refunded(net=net):
                yield from self._pay(None, net)
            case _:
                assert_never(event)

    def _sweep(self) -> Script:
        self._sound("flip")
        self._arrange(0.36)
        yield 0.36
        self._clear()

    def _deal(self, hand: HandSprite, card: Card | None) -> Script:
        hand.cards.append(CardSprite(card, Mover(self.layout.shoe)))
        self._arrange()
        yield 0.1
        self._sound("deal")
        yield TRAVEL - 0.1
        if card:
            hand.landed.add(card)

    def _split(self, place: int, amount: Decimal) -> Script:
        left = self.hands[place]
        right = HandSprite(Mover(left.middle.rest), [left.cards.pop()])
        left.landed, right.landed = (Hand([card], is_split=True) for card in left.landed.cards)
        self.hands.insert(place + 1, right)
        self.active = place
        self._arrange()
        yield TRAVEL
        yield from self._bet(right, amount, self.layout.bank)

    def _bet(self, hand: HandSprite, amount: Decimal, start: Pose) -> Script:
        if self.rules.plays_for_chips:
            chips = ChipSprite(amount, Mover(start))
            yield from self._slide([chips], self._bet_spot(hand))
            chips.amount += hand.bet
            hand.chips = chips
            self._arrange(0)
        hand.bet += amount

    def _pay(self, stake: ChipSprite | None, net: Decimal) -> Script:
        if not stake:
            return
        spot, layout = stake.mover.rest, self.layout
        if net > 0:
            winnings = ChipSprite(net, Mover(layout.house))
            yield from self._slide([winnings], spot._replace(x=spot.x - 34), [stake])
            yield from self._slide([stake, winnings], layout.bank)
        elif net:
            kept = ChipSprite(stake.amount + net, Mover(spot))
            stake.amount = -net
            yield from self._slide([stake], layout.house, [kept] if kept.amount else [])
            if kept.amount:
                yield from self._slide([kept], layout.bank)
        else:
            yield from self._slide([stake], layout.bank)

    def _slide(
        self, stacks: list[ChipSprite], to: Pose, still: Iterable[ChipSprite] = ()
    ) -> Script:
        self.sliding = [*still, *stacks]
        for stack in stacks:
            self._send(stack.mover, to, 0.3)
        self._sound("chips")
        yield 0.3
        self.sliding = []
