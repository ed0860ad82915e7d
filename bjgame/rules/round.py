"""One round at a table: whose turn it is, what they may do, and what follows."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from bjgame.rules import events, wagers
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS, Action, IllegalAction
from bjgame.rules.dealing import Dealing
from bjgame.rules.events import Event
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.rules.ruleset import Rules
from bjgame.rules.settlement import Outcome
from bjgame.rules.shoe import Shoe
from bjgame.rules.spot import Owner, PlayerHand, Spot
from bjgame.rules.wagers import Wager, WagerKind

Chips = int | Decimal
SideBets = Mapping[Any, int]  # by `WagerKind`, or by the plain word that equals it


class Round(Dealing):
    """Deals a round at once, then takes each spot's actions in turn until it is over.

    `bet` defaults to the table's minimum and is always 1 at a points table; a list of bets plays
    up to three spots. `side_bets` go on each of the player's spots. `funds` is all that the player
    can stake on this round, the first bets included, besides what a side bet pays; None is
    unlimited.

    `spot` is the one of `spots` whose turn it is, or was last. The actions, the position, `bet`,
    `hands`, `hand` and `active` are that spot's; `staked` and `net` add up all of the player's.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bet: Chips | Sequence[Chips] | None = None,
        funds: Chips | None = None,
        side_bets: SideBets | None = None,
    ) -> None:
        if isinstance(bet, list | tuple):
            bets = [(Owner.PLAYER, each) for each in bet]
        else:
            bets = [(Owner.PLAYER, rules.min_bet if bet is None else bet)]
        self._begin(rules, shoe, bets, funds, side_bets or {})

    @classmethod
    def of_spots(
        cls,
        rules: Rules,
        shoe: Shoe,
        bets: Iterable[tuple[Owner, Chips]],
        funds: Chips | None = None,
        side_bets: SideBets | None = None,
    ) -> "Round":
        """A round with a spot for each owner and bet, in dealing order."""
        round_ = cls.__new__(cls)
        round_._begin(rules, shoe, list(bets), funds, side_bets or {})
        return round_

    def _begin(
        self,
        rules: Rules,
        shoe: Shoe,
        bets: list[tuple[Owner, Any]],
        funds: Chips | None,
        side_bets: SideBets,
    ) -> None:
        super().__init__(rules, shoe)
        self.set_funds(funds)
        self._take_bets(bets, side_bets, self.funds)
        if shoe.prepare():
            self.events.insert(0, events.Shuffled())
        self.spot = self.spots[0]
        self.phase = Phase.PLAY
        self._legal: frozenset[Action] = frozenset()
        self._deal()
        self._settle_side_bets()
        if rules.asks_early_surrender(self.upcard):
            self._offer_surrender_from(0)
        else:
            self._offer_insurance_from(0)

    @property
    def is_over(self) -> bool:
        """Whether every bet has been settled."""
        return self.phase is Phase.OVER

    @property
    def bet(self) -> Decimal:
        """The spot's first bet."""
        return self.spot.bet

    @property
    def hands(self) -> list[PlayerHand]:
        """The spot's hands, from the left."""
        return self.spot.hands

    @property
    def active(self) -> int:
        """The place among them of the hand being played."""
        return self.spot.active

    @property
    def hand(self) -> PlayerHand:
        """The hand being played."""
        return self.spot.hand

    @property
    def staked(self) -> Decimal:
        """All that the player has put down."""
        return sum((spot.staked for spot in self._own_spots), Decimal(0))

    @property
    def outlay(self) -> Decimal:
        """That, less what side bets have paid back; negative if they have paid more."""
        return self.staked - self._paid_on_the_side

    @property
    def net(self) -> Decimal:
        """What the player has won so far; negative for a loss."""
        return sum((spot.net for spot in self._own_spots), Decimal(0))

    @property
    def insurance(self) -> Wager:
        """The wager that the spot is offered against an ace."""
        return wagers.insurance(self.rules, self.hand, self.bet)

    @property
    def insurance_cost(self) -> Decimal:
        """The price of insurance: half the bet."""
        return self.insurance.amount

    @property
    def offers_even_money(self) -> bool:
        """Whether the insurance on offer would win exactly the bet, whatever the dealer has."""
        return self.phase is Phase.INSURANCE and self.insurance.kind is WagerKind.EVEN_MONEY

    def set_funds(self, funds: Chips | None) -> None:
        """Change what the player can stake, as play at another table does while a round waits."""
        self.funds = funds if funds is None or self.rules.plays_for_chips else None

    def legal_actions(self) -> set[Action]:
        """What may be done now; nothing once the round is over."""
        legal = set(self._legal)
        if self.funds is not None and legal:
            if not self._can_cover(self.bet):
                legal -= {Action.DOUBLE, Action.SPLIT}
            if Action.INSURE in legal and not self._can_cover(self.insurance_cost):
                legal.remove(Action.INSURE)
        return legal

    def position(self) -> Position:
        """The present decision, as the player sees it."""
        return Position(
            self.rules,
            tuple(self.hand.cards),
            self.upcard,
            frozenset(self.legal_actions()),
            self.shoe.seen,
            len(self.hands),
            len(self.hands) - self.active - 1,
            self.phase,
        )

    def apply(self, action: Action | str) -> list[Event]:
        """Take an action and return the new events, or raise `IllegalAction` and change nothing."""
        legal = self.legal_actions()
        if action not in legal:
            now = f"choose {', '.join(sorted(legal))}" if legal else "the round is over"
            raise IllegalAction(f"cannot {action} now: {now}")
        spot, known = self.spot, len(self.events)
        if action == Action.STAND:
            self._play_from(spot.number, spot.active + 1)
        elif action == Action.HIT:
            self._deal_to(spot)
            self._play_from(spot.number, spot.active)
        elif action == Action.DOUBLE:
            self.events.append(spot.double())
            self._deal_to(spot)
            self._play_from(spot.number, spot.active + 1)
        elif action == Action.SPLIT:
            self.events.append(spot.split())
            self._play_from(spot.number, spot.active)
        elif self.phase is Phase.EARLY_SURRENDER:
            if action == Action.SURRENDER:
                self._settle(spot, 0, Outcome.SURRENDERED)
            self._offer_surrender_from(spot.number + 1)
        elif action == Action.SURRENDER:
            self._settle(spot, spot.active, Outcome.SURRENDERED)
            self._play_from(spot.number, spot.active + 1)
        else:
            if action == Action.INSURE:
                self.events.append(spot.place_wager(self.insurance))
            self._offer_insurance_from(spot.number + 1)
        return self.events[known:]

    @property
    def _own_spots(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.owner is Owner.PLAYER]

    def _can_cover(self, amount: Decimal) -> bool:
        if self.funds is None or self.spot.owner is not Owner.PLAYER:
            return True
        return self.outlay + amount <= self.funds

    def _offer_surrender_from(self, number: int) -> None:
        """Before the peek, ask the first spot from here without a blackjack, or else go on."""
        for spot in self.spots[number:]:
            if not self.rules.is_blackjack(spot.hand):
                self.spot = spot
                self.phase, self._legal = Phase.EARLY_SURRENDER, frozenset(EARLY_SURRENDER_ANSWERS)
                return
        self._offer_insurance_from(0)

    def _offer_insurance_from(self, number: int) -> None:
        """Against an ace, ask the first spot from here that can be insured, or else go on."""
        if self.dealer.has_ace and self.rules.offers_insurance:
            for spot in self.spots[number:]:
                self.spot = spot
                if spot.hand.outcome is None and self._can_cover(self.insurance_cost):
                    self.phase, self._legal = Phase.INSURANCE, frozenset(INSURANCE_ANSWERS)
                    return
        self._peek_and_play()

    def _peek_and_play(self) -> None:
        self.phase = Phase.PLAY
        if self._peek():
            self._finish()
        else:
            self._play_from(0, 0)

    def _play_from(self, number: int, place: int) -> None:
        """Go on to the first hand from here that needs a decision, or else to the dealer."""
        for spot in self.spots[number:]:
            self.spot, hands = spot, spot.hands
            if hands[0].outcome is Outcome.SURRENDERED:
                place = len(hands)
            while place < len(hands):
                spot.active = place
                if len(hands[place].cards) == 1:
                    self._deal_to(spot)
                self._legal = self.rules.plays(hands[place], len(hands), self.upcard)
                # Split aces that cannot afford to split again have nothing to decide.
                if Action.HIT in self._legal or (self._legal and self._can_cover(spot.bet)):
                    return
                place += 1
            place = 0
        self._finish()

    def _finish(self) -> None:
        self._legal = frozenset()
        self._play_dealer()
        self.phase = Phase.OVER
