"""Playing a round's events back as moving cards and chips.

The playback decides nothing: it can be hurried, thrown away and rebuilt from the events.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import assert_never

from bjgame.gui.felt.crowded_layout import ContestLayout, CrowdedLayout
from bjgame.gui.felt.layout import HandShape, Layout, Pose, SpotShape, in_circle
from bjgame.gui.felt.sprites import (
    CardSprite,
    Cheer,
    ChipSprite,
    HandSprite,
    Mover,
    SpotSprite,
    Stake,
    size_between,
)
from bjgame.gui.sound import Sounds
from bjgame.gui.ui.stage import GLANCE
from bjgame.rules import Card, Round, Rules, events
from bjgame.rules.cards import Hand
from bjgame.rules.seats import seating
from bjgame.rules.settlement import BONUSES, Outcome
from bjgame.rules.side_bets import offered
from bjgame.settings import SPEEDS, Settings

Script = Iterator[float]  # does something, then yields the seconds until its next step
TRAVEL, SHUFFLE = 0.27, 1.2
_LONGER_THAN_ANY_MOVE = 3
COUNTING, BUST, CHEER = 0.4, 0.45, 0.62
_BEAT, _SLIDE, _SUSPENSE = 0.3, 0.3, 0.55
MUCH = 25  # times the table's smallest bet: a stake that is held in suspense, or a big win
# What a side bet pays for each chip: at the least, when chips first fly for it, and at the most.
_SHORT_ODDS, _LONG_ODDS, _JACKPOT = 5, 25, 100
# With company the dealer is brisk, and each other player takes a moment over a card.
_BRISK, _THINKING = 0.17, 0.45


@dataclass(frozen=True, slots=True)
class Seated:
    """Who is dealt in: each spot's place and whether a person plays it, in dealing order."""

    spots: Sequence[tuple[int, bool]]
    names: Sequence[str] = ()

    @classmethod
    def at(cls, round_: Round) -> "Seated":
        """The seats of a round's spots."""
        names = [spot.seat.name for spot in round_.spots]
        return cls([(spot.place, spot.seat.is_person) for spot in round_.spots], names)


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


class Playback:
    """A round's sprites, and a queue of things to show on them, which the player can hurry.

    Each item has a script, and leaves `pending` when that has ended. Whatever adds or changes a
    sprite calls `_arrange`, and all make way.
    """

    def __init__(self, rules: Rules, layout: Layout, settings: Settings, sounds: Sounds) -> None:
        self.rules, self.layout, self.settings, self._sounds = rules, layout, settings, sounds
        self.pending: deque[Item] = deque()
        self.now = self._resumes = self._glance = self._calms = 0.0
        self._script: Script | None = None
        self._is_hurrying = self._is_same_bet = False
        self.shuffling_since: float | None = None
        self.cut_card: Mover | None = None
        # Told of each item once it has been shown, and whether that was without hurry.
        self.on_shown: Callable[[Item, bool], None] | None = None
        self.names: Sequence[str] = ()  # of the spots, where they have any
        self._set_table(seating(1, 0))

    # Time.

    @property
    def is_busy(self) -> bool:
        """Whether anything is still to be shown."""
        return self._script is not None

    @property
    def has_news(self) -> bool:
        """Whether something that the player needs to know is still to be shown."""
        return not all(isinstance(item, _NO_NEWS) for item in self.pending)

    @property
    def is_seen(self) -> bool:
        """Whether the player has had the time to see all that they would be acting on."""
        return self._glance <= 0 and not self.has_news

    def look_again(self, seconds: float = GLANCE) -> None:
        """Something has appeared all at once: it is not seen until a glance has passed."""
        self._glance = max(self._glance, seconds)

    def play(self, items: Iterable[Item]) -> None:
        """Queue things to show."""
        was_idle = not self.pending
        self.pending += items
        if self.pending and was_idle:
            self._start()

    def linger(self, seconds: float) -> bool:
        """Stay busy for a flourish that holds nothing up, and say whether it is to be shown."""
        settings = self.settings
        if self._is_hurrying or settings.reduced_motion or SPEEDS[settings.speed] is None:
            return False
        self._calms = max(self._calms, self.now + seconds)
        if not self._script:
            self._start()
        return True

    def _start(self) -> None:
        self._script, self._resumes = self._show_pending(), self.now

    def update(self, step: float) -> None:
        """Let time pass, at the player's chosen speed."""
        self._glance -= step
        speed = SPEEDS[self.settings.speed]
        if speed is None:
            if self.is_busy:
                self._sounds.play("deal")
                self.finish()
            return
        self.now += step * speed
        while self._script and self.now >= self._resumes:
            self._advance()

    def finish(self) -> None:
        """Go straight to the end, in silence."""
        if self.has_news:
            self.look_again()
        self._is_hurrying, self._calms = True, 0
        while self._script:
            self._advance()
        self._is_hurrying = False
        self.now += _LONGER_THAN_ANY_MOVE

    def _show_pending(self) -> Script:
        while self.pending:
            yield from self._show(self.pending[0])
            shown = self.pending.popleft()
            if self.on_shown:
                self.on_shown(shown, not self._is_hurrying)
        while self.now < self._calms:
            yield self._calms - self.now

    def _advance(self) -> None:
        assert self._script
        wait = next(self._script, None)
        if wait is None:
            self._script = None
            self.now += TRAVEL  # so that a frame drawn a little behind shows all at rest
        else:
            self._resumes = self.now + wait

    def _sound(self, name: str) -> None:
        if not self._is_hurrying:
            self._sounds.play(name)

    def _send(self, mover: Mover, rest: Pose, seconds: float = TRAVEL) -> None:
        mover.send(rest, self.now, 0 if self.settings.reduced_motion else seconds)

    # What lies where.

    def _set_table(self, seats: Sequence[tuple[int, bool]], is_contest: bool = False) -> None:
        is_lone = [is_players for _, is_players in seats] == [True] and not is_contest
        old, kind = self.layout, ContestLayout if is_contest else CrowdedLayout
        self.layout = (Layout if is_lone else kind)(old.width, old.height, old.has_coach)
        shapes = [SpotShape(seat, is_players, [HandShape(0)]) for seat, is_players in seats]
        self.spots = [
            SpotSprite(shape.seat, shape.is_players, [HandSprite.at(place)])
            for shape, (place,) in zip(shapes, self.layout.spots(shapes), strict=True)
        ]
        self.dealer = HandSprite.at(self.layout.dealer(0))
        if self.cut_card:
            self.cut_card = Mover(self.layout.cut_card)
        self.sliding: ChipSprite | None = None
        self.counting: list[tuple[Decimal, float]] = []  # chips for the bankroll, and since when
        self.cheering: Cheer | None = None
        self.side_wins: list[events.WagerSettled] = []  # people's, from the moment each lands
        self.paid_21: events.HandSettled | None = None  # a person's, until their next play
        self.refunded = Decimal(0)
        self.active: HandSprite | None = None
        self.newest: CardSprite | None = None
        self.is_dealers_turn = self.is_sweeping = self._is_peeking = False

    def point_at_turn(self, round_: Round) -> None:
        """Mark the hand that a round is asking about."""
        self.active = self.spots[round_.spot.number].hands[round_.active]

    def cheer(self, hand: HandSprite) -> None:
        """Light up a winning hand, and fan out a blackjack."""
        hand.cheered_at = self.now
        self._move_hand(hand, TRAVEL)

    def throw_up(self, size: float, *, has_chips: bool = True) -> None:
        """Begin a cheer, unless a larger one is in the air."""
        cheer, old = Cheer(self.now, size, has_chips), self.cheering
        is_outdone = old and old.size > size and self.now < old.since + old.seconds
        if not is_outdone and self.linger(cheer.seconds):
            self.cheering = cheer

    def fit(self, width: float, height: float, *, has_coach: bool) -> None:
        """Move everything to its place: at once on another page, else with what is moving."""
        old = self.layout
        if (width, height, has_coach) != (old.width, old.height, old.has_coach):
            self.layout = type(old)(width, height, has_coach)
            self._arrange(
                TRAVEL if self.is_busy and (width, height) == (old.width, old.height) else 0
            )

    def _arrange(self, seconds: float = TRAVEL) -> None:
        layout = self.layout
        self.dealer.place = layout.dealer(len(self.dealer.cards))
        self._move_hand(self.dealer, seconds)
        for spot, places in zip(
            self.spots, layout.spots([s.shape for s in self.spots]), strict=True
        ):
            for hand, place in zip(spot.hands, places, strict=True):
                hand.place = place
                self._move_hand(hand, seconds)
            for kind, stake in spot.wagers.items():
                poses = layout.wager(spot.hands[0].place, kind, offered(self.rules))
                self._move_stake(stake, poses, seconds)
        if self.cut_card:
            self._send(self.cut_card, layout.cut_card, seconds)

    def _move_hand(self, hand: HandSprite, seconds: float) -> None:
        self._send(hand.middle, Pose(*hand.place.frame.center), seconds)
        for sprite, pose in zip(hand.cards, hand.place.cards, strict=True):
            if self.is_sweeping:
                pose = self.layout.tray
            elif sprite.card:
                pose = pose._replace(turn=1)
                if hand.cheered_at is not None and len(hand.cards) == 2:
                    way = 1 if sprite is hand.cards[0] else -1
                    inwards = 0 if self.layout.is_crowded else 12 * pose.scale
                    pose = pose._replace(x=pose.x + way * inwards, angle=5 * way)
            elif self._is_peeking:
                pose = pose._replace(y=pose.y - 8, turn=0.22)
            self._send(sprite.mover, pose, seconds)
        self._move_bets(hand, seconds)

    def _move_bets(self, hand: HandSprite, seconds: float) -> None:
        """Won or lost, a token goes back to the dealer."""
        has_chips = bool(hand.stake and hand.bet)
        circle = in_circle(hand.place.chips, max(1, has_chips + len(hand.tokens)))
        for token, pose in zip(hand.tokens, circle[has_chips:], strict=False):
            self._send(token, self.layout.house if hand.settled else pose, seconds)
        if hand.stake:
            chips = hand.place.chips if hand.settled else circle[0]
            self._move_stake(hand.stake, (chips, self.layout.winnings(hand.place)[0]), seconds)

    def _move_stake(self, stake: Stake, places: tuple[Pose, Pose], seconds: float) -> None:
        for chips, pose in zip((stake.chips, stake.winnings), places, strict=True):
            if chips:
                self._send(chips.mover, self.layout.bank if self.is_sweeping else pose, seconds)

    # The scripts.

    def sweep(self) -> None:
        """Queue the clearing of the table, if there is anything on it."""
        self.is_dealers_turn = False
        if self.dealer.cards:
            self.is_sweeping = True
            self.play([_Swept()])

    def _show(self, item: Item) -> Script:
        match item:
            case Seated(seats, names):
                self._set_table(seats, is_contest=any(names))
                self.names = names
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
                if self._is_suspense_due:
                    yield from self._deal(self.dealer, None)
                    yield from self._turn_over(card)
                else:
                    yield from self._deal(self.dealer, card)
            case events.HoleDealt():
                yield from self._deal(self.dealer, None)
            case events.Peeked():
                for self._is_peeking in (True, False):
                    self._arrange()
                    yield TRAVEL + 0.02
            case events.HoleShown(card):
                yield from self._turn_over(card)
            case events.WagerPlaced(spot, kind, amount):
                if self.rules.plays_for_chips:
                    self.spots[spot].wagers[kind] = Stake(
                        ChipSprite(amount, Mover(self.layout.bank))
                    )
                    self._sound("chips")
                    self._arrange(self._travel)
                    yield self._travel
            case events.WagerSettled(spot, kind, _, net):
                if self.is_called(item):
                    self._call(item)
                yield from self._pay(self.spots[spot].wagers.get(kind), net)
            case events.Doubled(spot, hand, amount, free):
                doubled = self.spots[spot].hands[hand]
                doubled.doubled_at = doubled.doubled_at or len(doubled.cards)
                yield from self._bet(self.spots[spot], hand, amount, free)
            case events.Split(spot, hand, amount, free):
                yield from self._split(self.spots[spot], hand)
                yield from self._bet(self.spots[spot], hand + 1, amount, free)
            case events.PlayerFinished():
                self.active, self.is_dealers_turn = None, True
                yield 0.05
            case events.HandSettled():
                yield from self._settle(self.spots[item.spot], item)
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

    def is_called(self, settled: events.WagerSettled) -> bool:
        """Whether a wager is a person's side bet, and has won."""
        is_own = self.spots[settled.spot].is_players
        return is_own and settled.net > 0 and settled.wager in offered(self.rules)

    def _call(self, won: events.WagerSettled) -> None:
        """Cheer a side bet by its odds, as it lands."""
        self.side_wins.append(won)
        pays = float(won.net / won.amount)
        is_long = pays >= _LONG_ODDS
        self._sound("jackpot" if pays >= _JACKPOT else "fanfare" if is_long else "side_bet")
        self.throw_up(size_between(_SHORT_ODDS, pays, _JACKPOT), has_chips=is_long)

    def _call_21(self, hand: HandSprite, won: events.HandSettled) -> None:
        """Name a 21 that wins at once as it is paid, and cheer it by what it pays."""
        self.paid_21, self.side_wins = won, []
        if won.outcome is Outcome.TWENTY_ONE:
            return
        self._sound("blackjack" if won.outcome is Outcome.BLACKJACK else "bonus")
        if self.linger(CHEER):
            self.cheer(hand)
        least, most = min(BONUSES.values()), max(BONUSES.values())
        pays = BONUSES.get(won.outcome, least)
        if pays > least:
            self.throw_up(0.7 * float((pays - least) / (most - least)), has_chips=pays == most)
        if pays == most:
            self._sound("fanfare")

    @property
    def _is_suspense_due(self) -> bool:
        """Whether the card being shown is the dealer's last, and much hangs on it."""
        is_last = not any(isinstance(each, events.DealerDealt) for each in list(self.pending)[1:])
        hands = (hand for spot in self.spots if spot.is_players for hand in spot.hands)
        stake = sum(
            hand.bet + hand.free
            for hand in hands
            if not (hand.settled or self.rules.is_blackjack(hand.landed))
        )
        is_much = self.rules.plays_for_chips and stake >= MUCH * self.rules.min_bet
        return self.is_dealers_turn and is_last and is_much and not self.settings.reduced_motion

    def _turn_over(self, card: Card) -> Script:
        """The dealer's card that lies face down. With much at stake its edge is lifted first."""
        yield 0.12
        if self._is_suspense_due:
            self._is_peeking = True
            self._sound("beat")
            self._arrange(_SUSPENSE)
            yield _SUSPENSE
            self._is_peeking = False
        self.dealer.cards[-1].card = card
        self._sound("flip")
        self._arrange()
        yield TRAVEL
        self.dealer.landed.add(card)

    def _split(self, spot: SpotSprite, place: int) -> Script:
        self.active = first = spot.hands[place]
        yield 0 if spot.is_players else _THINKING
        second = HandSprite.at(first.place)
        second.cards.append(first.cards.pop())
        first.landed, second.landed = (Hand([card], is_split=True) for card in first.landed.cards)
        spot.hands.insert(place + 1, second)
        self._arrange()
        yield TRAVEL

    def _bet(
        self, spot: SpotSprite, place: int, amount: Decimal, free: Decimal = Decimal(0)
    ) -> Script:
        """The player's chips slide in; another player's are simply put down."""
        hand, layout = spot.hands[place], self.layout
        if free:
            yield from self._put_up(hand, free)
            return
        if self.rules.plays_for_chips:
            is_on_circle = not (self.dealer.cards or layout.is_crowded or self._is_same_bet)
            chips = ChipSprite(amount, Mover(layout.circle if is_on_circle else layout.bank))
            if spot.is_players:
                yield from self._slide(chips, hand.place.chips)
            hand.stake = Stake(ChipSprite(hand.bet + amount, Mover(hand.place.chips)))
        hand.bet += amount
        self._move_bets(hand, _BRISK)

    def _put_up(self, hand: HandSprite, free: Decimal) -> Script:
        """A token comes from the dealer. A hand with no chips of its own may still be paid some."""
        hand.tokens.append(Mover(self.layout.house))
        if self.rules.plays_for_chips and not hand.stake:
            hand.stake = Stake(ChipSprite(Decimal(0), Mover(hand.place.chips)))
        self._move_bets(hand, _SLIDE)
        self._sound("token")
        yield _SLIDE
        hand.free += free

    def _settle(self, spot: SpotSprite, settled: events.HandSettled) -> Script:
        hand = spot.hands[settled.hand]
        yield 0 if self.layout.is_crowded else 0.12
        if not spot.is_players:
            hand.stake = None
        elif settled.net > 0 and not self.is_dealers_turn:
            self._call_21(hand, settled)
        yield from self._pay(hand.stake, settled.net)
        hand.settled = settled
        if hand.tokens:
            self._move_bets(hand, _SLIDE)
            self.linger(_SLIDE)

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
            chips.amount, stake.net = returned, net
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
