"""One round at a table: whose turn it is, what they may do, and what follows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from bjgame.rules import events, side_bets, wagers
from bjgame.rules.actions import (
    EARLY_SURRENDER_ANSWERS,
    INSURANCE_ANSWERS,
    Action,
    IllegalAction,
    Phase,
)
from bjgame.rules.bets import check_bets
from bjgame.rules.cards import Card, Hand
from bjgame.rules.events import Event
from bjgame.rules.position import Position
from bjgame.rules.ruleset import Rules
from bjgame.rules.seats import SEATS, PlayerHand, Seat, Spot, player_and_company
from bjgame.rules.settlement import (
    BONUS_CARDS,
    Outcome,
    at_once,
    may_win_a_bonus,
    payout,
    refund,
    showdown,
)
from bjgame.rules.shoe import Shoe
from bjgame.rules.side_bets import Waits
from bjgame.rules.stakes import Stake, added_by
from bjgame.rules.wagers import Line, Wager, WagerKind

Chips = int | Decimal
SideBets = Mapping[Any, int]  # by `WagerKind`, or by the plain word that equals it
_GIVING_UP = {Action.SURRENDER: Outcome.SURRENDERED, Action.RESCUE: Outcome.RESCUED}


class Round:
    """Deals a round at once, then takes each spot's actions in turn until it is over.

    For a lone player, `bet` defaults to the table's minimum and is always 1 at a points table; a
    list of bets plays up to three spots, with `side_bets` on each; and `funds` limits what can be
    staked in all. Otherwise `seats` gives all of that for everybody, in dealing order.

    `spot` is the one of `spots` whose turn it is, or was last. The actions, the position, `bet`,
    `hands`, `hand` and `active` are that spot's; `staked` and `net` add up all the people's.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bet: Chips | Sequence[Chips] | None = None,
        funds: Chips | None = None,
        side_bets: SideBets | None = None,
        *,
        seats: Sequence[Seat] | None = None,
    ) -> None:
        if seats is None:
            one: Any = rules.min_bet if bet is None else bet
            bets = one if isinstance(one, list | tuple) else [one]
            seats = player_and_company([(True, each) for each in bets], funds, side_bets)
        self.rules, self.shoe, self.seats = rules, shoe, seats
        self.spots: list[Spot] = []
        self.dealer = Hand()
        self.events: list[Event] = []
        self._hole: Card | None = None
        self._take_bets()
        if shoe.prepare():
            self.events.insert(0, events.Shuffled())
        self.spot = self.spots[0]
        self.phase = Phase.PLAY
        self._legal: frozenset[Action] = frozenset()
        self._deal()
        self._first_cards = [tuple(spot.hand.cards) for spot in self.spots]
        self._settle_wagers(self.dealer)
        if rules.asks_early_surrender(self.upcard):
            self._offer_surrender_from(0)
        else:
            self._offer_insurance_from(0)

    @property
    def is_over(self) -> bool:
        """Whether every bet has been settled."""
        return self.phase is Phase.OVER

    @property
    def upcard(self) -> Card:
        """The dealer's first card."""
        return self.dealer.cards[0]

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

    def spots_of(self, seat: Seat | None = None) -> list[Spot]:
        """A seat's spots; or, with no seat, all that people play."""
        return [spot for spot in self.spots if (spot.seat is seat if seat else spot.seat.is_person)]

    def net_of(self, seat: Seat | None) -> Decimal:
        """What a seat has won so far; negative for a loss."""
        return sum((spot.net for spot in self.spots_of(seat)), Decimal(0))

    def outlay_of(self, seat: Seat | None) -> Decimal:
        """What a seat has put down, less what has been paid back. It may be negative."""
        spots = self.spots_of(seat)
        return sum((spot.staked - spot.paid_back for spot in spots), Decimal(0))

    @property
    def staked(self) -> Decimal:
        """All that the player has put down."""
        return sum((spot.staked for spot in self.spots_of()), Decimal(0))

    @property
    def net(self) -> Decimal:
        """What the player has won so far; negative for a loss."""
        return self.net_of(None)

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
        for spot in self.spots_of():
            spot.seat.funds = funds

    def legal_actions(self) -> set[Action]:
        """What may be done now; nothing once the round is over."""
        if self.spot.seat.funds is None:
            return set(self._legal)
        return {action for action in self._legal if self._can_cover(self.cost_of(action))}

    def cost_of(self, action: Action) -> Decimal:
        """How many more of the player's own chips an action would stake now."""
        if action in (Action.DOUBLE, Action.SPLIT):
            return self._added_by(action).own
        return self.insurance_cost if action == Action.INSURE else Decimal(0)

    @property
    def suits_seen(self) -> tuple[int, ...]:
        """How many of each of `BONUS_CARDS` have been seen, where the play may turn on it."""
        cards = self.hand.cards
        may_draw_one = len(cards) == 2 and all(card in BONUS_CARDS for card in cards)
        if not (may_draw_one and may_win_a_bonus(self.rules, self.hand)):
            return ()
        seen = Counter(self.shoe.seen_cards())
        return tuple(seen[card] for card in BONUS_CARDS)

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
            self.hand.doubles,
            self.hand.is_free,
            self.suits_seen,
            sum(not hand.is_bust for hand in self.hands[: self.active]),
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
            self.events.append(spot.double(self._added_by(Action.DOUBLE)))
            self._deal_to(spot)
            self._play_from(spot.number, spot.active)
        elif action == Action.SPLIT:
            self.events.append(spot.split(self._added_by(Action.SPLIT)))
            self._play_from(spot.number, spot.active)
        elif self.phase is Phase.EARLY_SURRENDER:
            if action == Action.SURRENDER:
                self._settle(spot, 0, Outcome.SURRENDERED)
            self._offer_surrender_from(spot.number + 1)
        elif action in _GIVING_UP:
            self._settle(spot, spot.active, _GIVING_UP[Action(action)])
            self._play_from(spot.number, spot.active + 1)
        else:
            if action == Action.INSURE:
                self.events.append(spot.place_wager(self.insurance))
            self._offer_insurance_from(spot.number + 1)
        return self.events[known:]

    def _added_by(self, action: Action) -> Stake:
        return added_by(self.rules, action, self.hand, self.hand.stake, self.bet)

    def _can_cover(self, amount: Decimal) -> bool:
        seat = self.spot.seat
        if not amount or seat.funds is None or not self.rules.plays_for_chips:
            return True
        return self.outlay_of(seat) + amount <= seat.funds

    def _is_offered(self, amount: Decimal) -> bool:
        """Company is asked even what it cannot afford, so a record replays without its funds."""
        if not (amount and self.spot.seat.is_person):
            return True
        # Saved rounds were asked their questions without what a surrender had paid back.
        spots = self.spots_of(self.spot.seat)
        given_up = (spot.hand for spot in spots if spot.hand.outcome is Outcome.SURRENDERED)
        kept = 1 + payout(self.rules, Outcome.SURRENDERED)
        return self._can_cover(amount + sum(hand.bet * kept for hand in given_up))

    # The order of a round: who is asked what, and when.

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
                if spot.hand.outcome is None and self._is_offered(self.insurance_cost):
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
                if outcome := at_once(self.rules, hands[place]):
                    self._settle(spot, place, outcome)
                self._legal = self.rules.plays(hands[place], len(hands), self.upcard)
                # A hand that can afford nothing but to stand has nothing to decide.
                if any(self._is_offered(self.cost_of(a)) for a in self._legal - {Action.STAND}):
                    return
                place += 1
            place = 0
        self._finish()

    def _finish(self) -> None:
        self._legal = frozenset()
        self._play_dealer()
        self.phase = Phase.OVER

    # The dealer's work, which asks nobody.

    def _take_bets(self) -> None:
        """Make a spot of each bet, unless any of them is not allowed."""
        rules = self.rules
        if not 1 <= sum(len(seat.bets.spots) for seat in self.seats) <= SEATS:
            raise IllegalAction(f"a round is dealt to 1 to {SEATS} spots")
        for seat in self.seats:
            check_bets(rules, seat.bets, seat.funds)
            for place, bet in enumerate(seat.bets.spots, seat.place):
                stake = Decimal(int(bet) if rules.plays_for_chips else 1)
                spot = Spot(len(self.spots), seat, place, stake)
                self.spots.append(spot)
                self.events.append(events.BetPlaced(spot.number, stake))
                for kind in filter(seat.bets.side.get, side_bets.offered(rules)):
                    chips = Decimal(int(seat.bets.side[kind]))
                    wager = Wager(kind, chips, side_bets.pay_table(rules, kind))
                    self.events.append(spot.place_wager(wager))

    def _deal(self) -> None:
        """A card to each spot, the upcard, a second card to each, and any hole card."""
        for spot in self.spots:
            self._deal_to(spot)
        self._deal_to_dealer()
        for spot in self.spots:
            self._deal_to(spot)
        if self.rules.deals_hole_card:
            self._hole = self.shoe.draw(self.events)
            self.shoe.keep_face_down()
            self.events.append(events.HoleDealt())

    def _deal_to(self, spot: Spot) -> None:
        card = self.shoe.draw(self.events)
        spot.hand.add(card)
        self.events.append(events.PlayerDealt(spot.number, spot.active, card))

    def _deal_to_dealer(self) -> None:
        card = self.shoe.draw(self.events)
        self.dealer.add(card)
        self.events.append(events.DealerDealt(card))

    def _peek(self) -> bool:
        """Look for a blackjack where the table and the upcard call for it; say if there is one."""
        rules = self.rules
        if not (self._hole and rules.peeks and rules.may_make_blackjack(self.upcard)):
            return False
        self.events.append(events.Peeked())
        peeked = Hand((self.upcard, self._hole))
        if rules.is_blackjack(peeked):
            return True
        self._settle_wagers(peeked, is_peek=True)
        return False

    def _play_dealer(self) -> None:
        """Give the dealer as many cards as the open bets need, and settle them."""
        rules, dealer = self.rules, self.dealer
        self.events.append(events.PlayerFinished())
        standing = [
            (spot, place)
            for spot in self.spots
            for place, hand in enumerate(spot.hands)
            if hand.outcome is None
        ]
        plays_out = any(rules.needs_dealers_total(spot.hands[place]) for spot, place in standing)
        has_wagers = any(spot.wagers for spot in self.spots)
        owed = self._owed_if_blackjack()
        if self._hole:
            if standing or has_wagers or owed or rules.peeks:
                dealer.add(self._hole)
                self.shoe.turn_up()
                self.events.append(events.HoleShown(self._hole))
        elif (
            plays_out or has_wagers or owed or (standing and rules.may_make_blackjack(self.upcard))
        ):
            self._deal_to_dealer()
        self._settle_wagers(dealer)
        plays_out = plays_out or any(spot.wagers for spot in self.spots)
        while plays_out and rules.dealer_draws(dealer.total, dealer.is_soft):
            self._deal_to_dealer()
        self._settle_wagers(dealer)
        for spot, place in standing:
            self._settle(spot, place, showdown(rules, spot.hands[place], dealer))
        if rules.is_blackjack(dealer):
            self.events += [spot.refund(amount) for spot, amount in owed]

    def _owed_if_blackjack(self) -> list[tuple[Spot, Decimal]]:
        """The spots that would get something back from a dealer's blackjack, and how much."""
        if not (self.rules.refunds_after_blackjack and self.rules.may_make_blackjack(self.upcard)):
            return []
        owed = []
        for spot in self.spots:
            standing = [hand.bet for hand in spot.hands if hand.outcome is None]
            busted = [hand.bet for hand in spot.hands if hand.outcome is Outcome.BUST]
            if amount := refund(self.rules, spot.bet, standing, busted):
                owed.append((spot, amount))
        return owed

    def _settle(self, spot: Spot, place: int, outcome: Outcome) -> None:
        self.events.append(spot.settle(place, outcome, payout(self.rules, outcome)))

    def _settle_wagers(self, dealer: Hand, *, is_peek: bool = False) -> None:
        """Settle the wagers that so much of the dealer's hand decides."""
        for spot in self.spots:
            for wager in list(spot.wagers):
                # A peek tells only that there is no blackjack.
                if is_peek and self._line(spot, wager, self.dealer) is Waits.LAST_CARD:
                    continue
                line = self._line(spot, wager, dealer)
                if not isinstance(line, Waits):
                    settled = spot.settle_wager(wager, line)
                    self.events.append(settled)
                    if wager.kind in side_bets.SIDE_BETS:
                        spot.paid_back += settled.amount + settled.net

    def _line(self, spot: Spot, wager: Wager, dealer: Hand) -> Line | Waits | None:
        if wager.kind in side_bets.SIDE_BETS:
            first, second = self._first_cards[spot.number]
            return side_bets.SIDE_BETS[wager.kind].wins_on(self.rules, first, second, dealer)
        if len(dealer.cards) < 2:
            return Waits.SECOND_CARD
        return Line.DEALER_BLACKJACK if self.rules.is_blackjack(dealer) else None
