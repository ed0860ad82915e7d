"""One round in thousands of shoes at once, in the order of `Round`, with each card's luck."""

from typing import NamedTuple

import numpy as np

from bjgame.rules.bets import seating
from bjgame.rules.declarations import INSURANCE_PAYS
from bjgame.rules.spot import Owner
from bjgame.rules.wagers import INSURANCE_STAKE
from bjgame.simulation.guesses import Guesses
from bjgame.simulation.setup import Setup
from bjgame.simulation.shoes import Shoes
from bjgame.simulation.states import Flags, Floats, Ints
from bjgame.simulation.tables import DOUBLE, NO_CARDS, SPLIT, STAND, SURRENDER, Tables

_ONES = np.ones(10)


class _Spot(NamedTuple):
    """A spot, the lanes in which it is dealt in, and the state of its hand in each of them."""

    is_players: bool
    lanes: Ints
    states: Ints


class _Hands(NamedTuple):
    """Some of the player's finished hands: the lane, the state and the bet of each."""

    lanes: Ints
    states: Ints
    bets: Ints

    def only(self, kept: Flags) -> "_Hands":
        return _Hands(self.lanes[kept], self.states[kept], self.bets[kept])


def _luck(guesses: Floats, among: Floats, cards: Ints) -> Floats:
    """The guess for each card that came, less the mean guess for those that it was drawn from."""
    came = guesses.take(np.arange(0, guesses.size, len(_ONES)) + cards)
    luck: Floats = came - np.einsum("ij,ij->i", guesses, among) / (among @ _ONES)
    return luck


class Rounds:
    """A round in each of some lanes. `play` fills `count`, `net` and `luck`, which have every lane.

    The net is for a bet of 1 on each of the player's spots.
    """

    def __init__(self, setup: Setup, tables: Tables, guesses: Guesses, shoes: Shoes) -> None:
        self._setup, self._tables, self._guesses, self._shoes = setup, tables, guesses, shoes
        size = len(shoes.every)
        self.count, self._up = np.zeros((2, size), np.intp)
        self.net, self.luck, self._insured, self._added = np.zeros((4, size))
        # Whether any spot has a hand left, one that needs the dealer's total, or a second bet.
        self._is_standing, self._plays_out, self._has_added = np.zeros((3, size), np.bool_)
        self._is_over = np.zeros(size, np.bool_)
        self._finished: list[_Hands] = []

    def play(self, lanes: Ints) -> None:
        """Deal and settle the round."""
        self._shoes.begin_round(lanes)
        self.count[lanes] = counts = self._shoes.count(lanes)
        below = self._setup.sit_out_below
        playing = lanes if below is None else lanes[counts >= below]
        spots = []
        for _, owner in seating(self._setup.spots, self._setup.others):
            dealt_in = playing if owner is Owner.PLAYER else lanes
            spots.append(_Spot(owner is Owner.PLAYER, dealt_in, np.full(len(dealt_in), NO_CARDS)))
        self._deal(lanes, spots)
        self._ask_before_the_peek(spots)
        if self._setup.rules.peeks:
            self._peek(lanes, spots)
        for spot in spots:
            self._play_spot(spot)
        self._play_dealer(lanes)

    def _draw(self, lanes: Ints, guesses: Floats | None) -> Ints:
        """A card face up in each lane. Its luck is the player's if there are guesses for it."""
        shoes = self._shoes
        if guesses is None:
            return shoes.show(lanes, shoes.draw(lanes))
        among = shoes.left(lanes)
        cards = shoes.show(lanes, shoes.draw(lanes))
        self.luck[lanes] += _luck(guesses, among, cards)
        return cards

    def _deal(self, lanes: Ints, spots: list[_Spot]) -> None:
        after, guesses = self._tables.player.after, self._guesses
        for spot in spots:
            first = np.tile(guesses.first_card, (len(spot.lanes), 1)) if spot.is_players else None
            spot.states[:] = after[NO_CARDS, self._draw(spot.lanes, first)]
        for_upcard = np.zeros((len(self.net), len(_ONES)))
        for spot in spots:
            if spot.is_players:
                for_upcard[spot.lanes] += guesses.upcard.take(spot.states, axis=0)
        self._up[lanes] = self._draw(lanes, for_upcard.take(lanes, axis=0))
        for spot in spots:
            up = self._up[spot.lanes]
            second = guesses.second_card[spot.states, up] if spot.is_players else None
            spot.states[:] = after[spot.states, self._draw(spot.lanes, second)]
        if self._setup.rules.deals_hole_card:
            self._shoes.hole[lanes] = self._shoes.draw(lanes)

    def _layer(self, spot: _Spot, lanes: Ints) -> Ints | int:
        """Which of the policy's layers a spot is played by just now."""
        tables = self._tables
        if not (spot.is_players and len(tables.thresholds)):
            return tables.chart_layer
        return np.searchsorted(tables.thresholds, self._shoes.count(lanes), side="right")

    def _ask_before_the_peek(self, spots: list[_Spot]) -> None:
        tables = self._tables
        for spot in spots:
            if tables.asks_early.any() or (spot.is_players and len(tables.thresholds)):
                layer, up = self._layer(spot, spot.lanes), self._up[spot.lanes]
                spot.states[tables.gives_up_early[layer, spot.states, up]] = tables.surrendered
                insures = tables.insures[layer, spot.states, up]
                self._insured[spot.lanes] += float(INSURANCE_STAKE) * insures

    def _peek(self, lanes: Ints, spots: list[_Spot]) -> None:
        """One more draw, of blackjack or not."""
        tables, guesses, shoes = self._tables, self._guesses, self._shoes
        lanes = lanes[tables.may_make_blackjack[self._up[lanes]]]
        up, among = self._up[lanes], shoes.unseen(lanes)
        self._is_over[lanes] = has_it = tables.makes_blackjack[up, shoes.hole[lanes]]
        surprise = np.zeros(len(self.net))
        surprise[lanes] = has_it - (among * tables.makes_blackjack[up]) @ _ONES / (among @ _ONES)
        self.luck += surprise * self._insured * (INSURANCE_PAYS + 1)
        for spot in spots:
            if spot.is_players:
                otherwise = guesses.played[spot.states, self._up[spot.lanes]]
                at_stake = guesses.against_blackjack[spot.states] - otherwise
                self.luck[spot.lanes] += surprise[spot.lanes] * at_stake

    def _play_spot(self, spot: _Spot) -> None:
        """Play out a spot's hands. `waiting` of them have yet to get a second card."""
        tables, lanes, states = self._tables, spot.lanes, spot.states
        halves, waiting, hands = np.zeros((3, len(lanes)), np.intp)
        hands += 1
        while len(lanes):
            up, is_full = self._up[lanes], (hands >= self._setup.rules.max_hands).astype(np.intp)
            plays = tables.plays[is_full, self._layer(spot, lanes), states, up]
            plays[self._is_over[lanes]] = STAND
            splits, doubles = plays == SPLIT, plays == DOUBLE
            states[splits] = halves[splits] = tables.half[states[splits]]
            waiting, hands = waiting + splits, hands + splits
            states[plays == SURRENDER] = tables.surrendered
            adding = lanes[splits | doubles]
            self._has_added[adding] = True
            self._added[adding] += spot.is_players

            draws = np.flatnonzero(plays < STAND)
            held, guesses = states[draws], None
            if spot.is_players:
                guesses = self._guesses.own_card[doubles[draws].astype(np.intp), held, up[draws]]
            states[draws] = tables.player.after[held, self._draw(lanes[draws], guesses)]

            ends = (plays >= STAND) | doubles | ~tables.is_standing[states]
            self._finish(spot, _Hands(lanes[ends], states[ends], 1 + doubles[ends]))
            goes_on = np.flatnonzero(~ends | (waiting > 0))
            states, waiting = np.where(ends, halves, states), waiting - ends
            lanes, states, halves, waiting, hands = (
                each[goes_on] for each in (lanes, states, halves, waiting, hands)
            )

    def _finish(self, spot: _Spot, hands: _Hands) -> None:
        self._is_standing[hands.lanes] |= self._tables.is_standing[hands.states]
        self._plays_out[hands.lanes] |= self._tables.needs_dealers_total[hands.states]
        if spot.is_players:
            self._finished.append(hands)

    def _play_dealer(self, lanes: Ints) -> None:
        tables, rules, size = self._tables, self._setup.rules, len(self.net)
        none = np.zeros(0, np.intp)
        hands = _Hands(
            *map(np.concatenate, zip(_Hands(none, none, none), *self._finished, strict=True))
        )
        dealer, may_have_it = tables.upcard_state[self._up], tables.may_make_blackjack[self._up]
        is_owed = self._has_added & may_have_it & rules.takes_original_bets_only
        is_wanted = (self._insured > 0) | is_owed
        if rules.deals_hole_card:
            is_wanted |= self._is_standing | rules.peeks
        else:
            is_wanted |= self._plays_out | (self._is_standing & may_have_it)
        standing = hands.only(tables.is_standing[hands.states])
        drawing, is_second_card = lanes[is_wanted[lanes]], True
        while len(drawing):
            standing = self._dealers_card(drawing, dealer, standing, is_second_card=is_second_card)
            drawing = drawing[self._plays_out[drawing] & tables.dealer_draws[dealer[drawing]]]
            is_second_card = False
        won = hands.bets * tables.pays[hands.states, dealer[hands.lanes]]
        has_blackjack = tables.dealer_has_blackjack[dealer]
        self.net += np.bincount(hands.lanes, won, size)
        self.net += self._insured * np.where(has_blackjack, INSURANCE_PAYS, -1)
        self.net += self._added * (is_owed & has_blackjack)

    def _dealers_card(
        self, lanes: Ints, dealer: Ints, hands: _Hands, *, is_second_card: bool
    ) -> _Hands:
        """Turn or draw a card for the dealer. Returns the hands whose lanes have had one."""
        tables, shoes, rules = self._tables, self._shoes, self._setup.rules
        if is_second_card and rules.deals_hole_card:
            among, cards = shoes.unseen(lanes), shoes.show(lanes, shoes.hole[lanes])
            shoes.hole[lanes] = -1
        else:
            among = shoes.left(lanes)
            cards = shoes.show(lanes, shoes.draw(lanes))
        if is_second_card:
            makes_blackjack = tables.makes_blackjack[self._up[lanes]]
            if rules.peeks:  # which has told whether it is such a card
                among *= makes_blackjack == self._is_over[lanes, None]
            else:
                pays = makes_blackjack * (self._insured[lanes, None] * (INSURANCE_PAYS + 1))
                self.luck[lanes] += _luck(pays, among, cards)
        rows = np.full(len(dealer), -1)
        rows[lanes] = np.arange(len(lanes))
        hands = hands.only(rows[hands.lanes] >= 0)
        rows = rows[hands.lanes]
        guesses = self._guesses.dealers_card[hands.states, dealer[hands.lanes]]
        luck = hands.bets * _luck(guesses, among.take(rows, axis=0), cards[rows])
        self.luck += np.bincount(hands.lanes, luck, len(dealer))
        dealer[lanes] = tables.dealer.after[dealer[lanes], cards]
        return hands
