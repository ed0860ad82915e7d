"""The dealer's side of a round: all that is done without asking anyone."""

from collections.abc import Mapping
from decimal import Decimal

from bjgame.rules import events, side_bets
from bjgame.rules.actions import IllegalAction
from bjgame.rules.bets import SEATS, Bets, check_bets
from bjgame.rules.cards import Card
from bjgame.rules.events import Event
from bjgame.rules.hand import Hand
from bjgame.rules.ruleset import Rules
from bjgame.rules.settlement import Outcome, payout, showdown
from bjgame.rules.shoe import Shoe
from bjgame.rules.spot import Owner, Spot
from bjgame.rules.wagers import Line, Wager, WagerKind


class Dealing:
    """The cards on a table, and the steps that move and pay them. `Round` says when each is due."""

    def __init__(self, rules: Rules, shoe: Shoe) -> None:
        self.rules, self.shoe = rules, shoe
        self.spots: list[Spot] = []
        self.dealer = Hand()
        self.events: list[Event] = []
        self._hole: Card | None = None
        self._paid_on_the_side: int | Decimal = 0

    @property
    def upcard(self) -> Card:
        """The dealer's first card."""
        return self.dealer.cards[0]

    def _take_bets(
        self,
        bets: list[tuple[Owner, int]],
        side: Mapping[WagerKind, int],
        funds: int | Decimal | None,
    ) -> None:
        """Make a spot of each bet, unless any of them is not allowed."""
        rules = self.rules
        if not 1 <= len(bets) <= SEATS:
            raise IllegalAction(f"a round is dealt to 1 to {SEATS} spots")
        own = tuple(bet for owner, bet in bets if owner is Owner.PLAYER)
        check_bets(rules, Bets(own, side), funds)
        for number, (owner, bet) in enumerate(bets):
            if rules.plays_for_chips:
                rules.check_bet(bet)
            spot = Spot(number, owner, Decimal(int(bet) if rules.plays_for_chips else 1))
            self.spots.append(spot)
            self.events.append(events.BetPlaced(number, spot.bet))
            if owner is Owner.PLAYER:
                for kind in filter(side.get, side_bets.offered(rules)):
                    wager = Wager(kind, Decimal(int(side[kind])), side_bets.pay_table(rules, kind))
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
        if spot.hand.is_bust:
            self._settle(spot, spot.active, Outcome.BUST)

    def _deal_to_dealer(self) -> None:
        card = self.shoe.draw(self.events)
        self.dealer.add(card)
        self.events.append(events.DealerDealt(card))

    def _settle_side_bets(self) -> None:
        """Straight after the deal, when they are the only wagers down."""
        for spot in self.spots:
            for wager in list(spot.wagers):
                first, second = spot.hand.cards
                line = side_bets.winning_line(wager.kind, first, second, self.upcard)
                settled = spot.settle_wager(wager, line)
                self.events.append(settled)
                self._paid_on_the_side += settled.amount + settled.net

    def _peek(self) -> bool:
        """Look for a blackjack where the table and the upcard call for it; say if there is one."""
        rules = self.rules
        if not (self._hole and rules.peeks and rules.may_make_blackjack(self.upcard)):
            return False
        self.events.append(events.Peeked())
        if rules.is_blackjack(Hand((self.upcard, self._hole))):
            return True
        self._settle_wagers()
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
        owed = self._owed_if_blackjack() if rules.takes_original_bets_only else []
        if self._hole:
            if standing or has_wagers or owed or rules.peeks:
                dealer.add(self._hole)
                self.shoe.turn_up()
                self.events.append(events.HoleShown(self._hole))
        elif (
            plays_out or has_wagers or owed or (standing and rules.may_make_blackjack(self.upcard))
        ):
            self._deal_to_dealer()
        self._settle_wagers()
        while plays_out and rules.dealer_draws(dealer.total, dealer.is_soft):
            self._deal_to_dealer()
        for spot, place in standing:
            self._settle(spot, place, showdown(rules, spot.hands[place], dealer))
        if rules.is_blackjack(dealer):
            self.events += [spot.refund() for spot in owed]

    def _owed_if_blackjack(self) -> list[Spot]:
        """The spots that have doubled or split against a card that may make a blackjack."""
        if not self.rules.may_make_blackjack(self.upcard):
            return []
        return [spot for spot in self.spots if spot.added]

    def _settle(self, spot: Spot, place: int, outcome: Outcome) -> None:
        self.events.append(spot.settle(place, outcome, payout(self.rules, outcome)))

    def _settle_wagers(self) -> None:
        """Settle the wagers that wait on the dealer's second card."""
        line = Line.DEALER_BLACKJACK if self.rules.is_blackjack(self.dealer) else None
        for spot in self.spots:
            while spot.wagers:
                self.events.append(spot.settle_wager(spot.wagers[0], line))
