"""What lies on the felt, and sending each thing to its place in the layout."""

from collections.abc import Sequence
from decimal import Decimal

from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.layout import HandShape, Layout, Pose, SpotShape
from bjgame.gui.felt.sprites import CardSprite, ChipSprite, HandSprite, Mover, SpotSprite, Stake
from bjgame.gui.felt.timeline import TRAVEL, Item, Timeline
from bjgame.gui.sound import Sounds
from bjgame.rules import Round, Rules, events
from bjgame.rules.seats import seating
from bjgame.settings import Settings


class Arrangement(Timeline[Item]):
    """A round's sprites. Whatever adds or changes one calls `_arrange`, and all make way."""

    def __init__(self, rules: Rules, layout: Layout, settings: Settings, sounds: Sounds) -> None:
        super().__init__(settings, sounds)
        self.rules, self.layout = rules, layout
        self.shuffling_since: float | None = None
        self.cut_card: Mover | None = None
        self._set_table(seating(1, 0))

    def _set_table(self, seats: Sequence[tuple[int, bool]]) -> None:
        is_lone = [is_players for _, is_players in seats] == [True]
        old = self.layout
        self.layout = (Layout if is_lone else CrowdedLayout)(old.width, old.height, old.has_coach)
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
        self.big_win_at: float | None = None
        self.settled_wagers: list[events.WagerSettled] = []
        self.refunded = Decimal(0)
        self.active: HandSprite | None = None
        self.newest: CardSprite | None = None
        self.is_dealers_turn = self.is_sweeping = self._is_peeking = False

    def point_at_turn(self, round_: Round) -> None:
        """Mark the hand that a round is asking about."""
        self.active = self.spots[round_.spot.number].hands[round_.active]

    def cheer(self, hand: HandSprite) -> None:
        """Fan out a blackjack."""
        hand.cheered_at = self.now
        self._move_hand(hand, TRAVEL)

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
                self._move_stake(stake, layout.wager(spot.hands[0].place, kind), seconds)
        if self.cut_card:
            self._send(self.cut_card, layout.cut_card, seconds)

    def _move_hand(self, hand: HandSprite, seconds: float) -> None:
        self._send(hand.middle, Pose(*hand.place.frame.center), seconds)
        for sprite, pose in zip(hand.cards, hand.place.cards, strict=True):
            if self.is_sweeping:
                pose = self.layout.tray
            elif sprite.card:
                pose = pose._replace(turn=1)
                if hand.cheered_at is not None:
                    way = 1 if sprite is hand.cards[0] else -1
                    inwards = 0 if self.layout.is_crowded else 12 * pose.scale
                    pose = pose._replace(x=pose.x + way * inwards, angle=5 * way)
            elif self._is_peeking:
                pose = pose._replace(y=pose.y - 8, turn=0.22)
            self._send(sprite.mover, pose, seconds)
        if hand.stake:
            places = hand.place.chips, self.layout.winnings(hand.place)[0]
            self._move_stake(hand.stake, places, seconds)

    def _move_stake(self, stake: Stake, places: tuple[Pose, Pose], seconds: float) -> None:
        for chips, pose in zip((stake.chips, stake.winnings), places, strict=True):
            if chips:
                self._send(chips.mover, self.layout.bank if self.is_sweeping else pose, seconds)
