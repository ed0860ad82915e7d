"""One round, from the deal to the last chip."""

from decimal import Decimal

from bjgame.rules import events
from bjgame.rules.actions import INSURANCE_ANSWERS, Action, IllegalAction
from bjgame.rules.cards import Card
from bjgame.rules.events import Event
from bjgame.rules.hand import Hand
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.rules.ruleset import Rules
from bjgame.rules.settlement import INSURANCE_PAYS, INSURANCE_STAKE, Outcome, payout, showdown
from bjgame.rules.shoe import Shoe

_ZERO = Decimal(0)
_NO_ACTIONS: frozenset[Action] = frozenset()
# Python 3.11 is slow to look an enum's members up.
_HIT, _STAND = Action.HIT, Action.STAND
_INSURANCE_ANSWERS = frozenset(INSURANCE_ANSWERS)


class PlayerHand(Hand):
    """A hand with its bet and, once it is settled, its outcome."""

    __slots__ = ("bet", "outcome")

    def __init__(self, bet: Decimal, split_off: Card | None = None) -> None:
        Hand.__init__(self)
        if split_off:
            self.add(split_off)
            self.is_split = True
        self.bet = bet
        self.outcome: Outcome | None = None


class Round:
    """Deals a round at once, then takes the player's actions until it is over.

    `bet` defaults to the table's minimum and is always 1 at a points table. `funds` is all that
    the player can stake on this round, the first bet included; None is unlimited.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bet: int | Decimal | None = None,
        funds: int | Decimal | None = None,
    ) -> None:
        if rules.plays_for_chips:
            bet = rules.min_bet if bet is None else bet
            rules.check_bet(bet, funds)
        else:
            bet = 1
        self.rules, self.shoe = rules, shoe
        self.set_funds(funds)
        placed = events.bet_placed(int(bet))
        self.bet = self.staked = placed.amount
        self.net = _ZERO
        self.phase = Phase.PLAY
        self.hands = [PlayerHand(self.bet)]
        self.active = 0
        self.dealer = Hand()
        self.events: list[Event] = [events.Shuffled(), placed] if shoe.prepare() else [placed]
        self._hole: Card | None = None
        self._insurance = _ZERO
        self._legal = _NO_ACTIONS
        self._deal()

    @property
    def is_over(self) -> bool:
        """Whether every bet has been settled."""
        return self.phase is Phase.OVER

    @property
    def hand(self) -> PlayerHand:
        """The hand being played."""
        return self.hands[self.active]

    @property
    def upcard(self) -> Card:
        """The dealer's first card."""
        return self.dealer.cards[0]

    @property
    def insurance_cost(self) -> Decimal:
        """The price of insurance: half the bet."""
        return self.bet * INSURANCE_STAKE

    @property
    def offers_even_money(self) -> bool:
        """Whether the insurance on offer would win exactly the bet, whatever the dealer has."""
        return (
            self.phase is Phase.INSURANCE
            and self.rules.is_blackjack(self.hand)
            and (self.rules.blackjack_pays, self.rules.ties) == ("3:2", "push")
        )

    def set_funds(self, funds: int | Decimal | None) -> None:
        """Change what the player can stake, as play at another table does while a round waits."""
        self.funds = funds if funds is None or self.rules.plays_for_chips else None

    def legal_actions(self) -> set[Action]:
        """What the player may do now; nothing once the round is over."""
        legal = set(self._legal)
        if self.funds is not None and legal:
            if not self._can_cover(self.bet):
                legal -= {Action.DOUBLE, Action.SPLIT}
            if not self._can_cover(self.insurance_cost):
                legal.discard(Action.INSURE)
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
        legal = self._legal if self.funds is None else self.legal_actions()
        if action not in legal:
            now = f"choose {', '.join(sorted(legal))}" if legal else "the round is over"
            raise IllegalAction(f"cannot {action} now: {now}")
        known = len(self.events)
        if action == _STAND:
            self._play_from(self.active + 1)
        elif action == _HIT:
            self._deal_to_player()
            self._play_from(self.active)
        elif action == Action.DOUBLE:
            self._double()
        elif action == Action.SPLIT:
            self._split()
        elif action == Action.SURRENDER:
            self._settle(self.active, Outcome.SURRENDERED)
            self._finish()
        else:
            self._answer_insurance(action == Action.INSURE)
        return self.events[known:]

    def _can_cover(self, amount: Decimal) -> bool:
        return self.funds is None or self.staked + amount <= self.funds

    def _deal_to_player(self) -> None:
        card = self.shoe.draw(self.events)
        hand = self.hands[self.active]
        hand.add(card)
        self.events.append(events.PLAYER_DEALT[self.active][card.short_name])
        if hand.is_bust:
            self._settle(self.active, Outcome.BUST)

    def _deal_to_dealer(self) -> None:
        card = self.shoe.draw(self.events)
        self.dealer.add(card)
        self.events.append(events.DEALER_DEALT[card.short_name])

    def _deal(self) -> None:
        self._deal_to_player()
        self._deal_to_dealer()
        self._deal_to_player()
        if self.rules.hole_card != "none":
            self._hole = self.shoe.draw(self.events)
            self.shoe.keep_face_down()
            self.events.append(events.HOLE_DEALT)
        offered = self.dealer.has_ace and self.rules.offers_insurance
        if offered and self._can_cover(self.insurance_cost):
            self.phase, self._legal = Phase.INSURANCE, _INSURANCE_ANSWERS
        else:
            self._peek_and_play()

    def _answer_insurance(self, taken: bool) -> None:
        if taken:
            self._insurance = self.insurance_cost
            self.staked += self._insurance
            self.events.append(events.Insured(self._insurance))
        self._peek_and_play()

    def _peek_and_play(self) -> None:
        rules, self.phase = self.rules, Phase.PLAY
        if self._hole and rules.hole_card == "peek" and rules.may_make_blackjack(self.upcard):
            self.events.append(events.PEEKED)
            if rules.is_blackjack(Hand((self.upcard, self._hole))):
                self._finish()
                return
            self._settle_insurance()
        self._play_from(0)

    def _double(self) -> None:
        self.hand.bet += self.bet
        self.staked += self.bet
        self.events.append(events.Doubled(self.active, self.bet))
        self._deal_to_player()
        self._play_from(self.active + 1)

    def _split(self) -> None:
        halves = [PlayerHand(self.bet, card) for card in self.hand.cards]
        self.hands[self.active : self.active + 1] = halves
        self.staked += self.bet
        self.events.append(events.Split(self.active, self.bet))
        self._play_from(self.active)

    def _play_from(self, place: int) -> None:
        """Go on to the first hand from here that needs a decision, or else to the dealer."""
        while place < len(self.hands):
            self.active = place
            hand = self.hands[place]
            if len(hand.cards) == 1:
                self._deal_to_player()
            self._legal = self.rules.plays(hand, len(self.hands))
            # Split aces that cannot afford to split again have nothing to decide.
            if _HIT in self._legal or (self._legal and self._can_cover(self.bet)):
                return
            place += 1
        self._finish()

    def _finish(self) -> None:
        rules, dealer = self.rules, self.dealer
        self._legal = _NO_ACTIONS
        self.events.append(events.PLAYER_FINISHED)
        standing = [place for place, hand in enumerate(self.hands) if hand.outcome is None]
        plays_out = bool(standing) and not rules.is_blackjack(self.hands[0])
        if self._hole:
            if standing or self._insurance or rules.hole_card == "peek":
                dealer.add(self._hole)
                self.shoe.turn_up()
                self.events.append(events.HOLE_SHOWN[self._hole.short_name])
        elif plays_out or self._insurance or (standing and rules.may_make_blackjack(self.upcard)):
            self._deal_to_dealer()
        self._settle_insurance()
        while plays_out and rules.dealer_draws(dealer.total, dealer.is_soft):
            self._deal_to_dealer()
        for place in standing:
            self._settle(place, showdown(rules, self.hands[place], dealer))
        self.phase = Phase.OVER

    def _settle(self, place: int, outcome: Outcome) -> None:
        hand = self.hands[place]
        hand.outcome = outcome
        settled = events.hand_settled(place, outcome, hand.bet, payout(self.rules, outcome))
        self.net += settled.net
        self.events.append(settled)

    def _settle_insurance(self) -> None:
        if self._insurance:
            won = self.rules.is_blackjack(self.dealer)
            net = self._insurance * (INSURANCE_PAYS if won else -1)
            self.net += net
            self.events.append(events.InsuranceSettled(self._insurance, net))
            self._insurance = _ZERO
