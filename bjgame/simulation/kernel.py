"""One round in thousands of shoes at once, in the order of `Round`, with each card's luck."""

from typing import NamedTuple

import numpy as np

from bjgame.rules.seats import seating
from bjgame.rules.wagers import INSURANCE_PAYS, INSURANCE_STAKE
from bjgame.simulation.guesses import Guesses
from bjgame.simulation.lanes import add, look_up, pick, rows_of
from bjgame.simulation.setup import Setup
from bjgame.simulation.shoes import Shoes
from bjgame.simulation.states import NO_CARDS
from bjgame.simulation.tables import DOUBLE, GIVE_UP, HIT, SPLIT, STAND, Flags, Floats, Ints, Tables


class Hands(NamedTuple):
    """Some of the player's finished hands: the lane and the state of each."""

    lanes: Ints
    states: Ints

    def only(self, kept: Flags) -> "Hands":
        """Those that are marked."""
        places = np.flatnonzero(kept)
        return Hands(*(each[places] for each in self))


def joined(parts: list[Hands]) -> Hands:
    """Several lists of hands as one."""
    none = np.zeros(0, np.intp)
    return Hands(*map(np.concatenate, zip(Hands(none, none), *parts, strict=True)))


class Splits:
    """One spot's split hands in each lane. `waiting` of them have yet to get a second card."""

    def __init__(self, size: int, most: int) -> None:
        self._most = most
        self._splits, self.waiting, self.is_full = np.zeros((3, size), np.intp)
        self._halves = np.empty((most, size), np.intp)  # the last to be put down is played first
        self.is_full += most <= 1

    def part(self, lanes: Ints, halves: Ints) -> None:
        """Split a hand in these lanes, and leave one half waiting."""
        self._halves[self.waiting[lanes], lanes] = halves
        self._splits[lanes] += 1
        self.waiting[lanes] += 1
        self.is_full[lanes] = self._splits[lanes] + 1 >= self._most

    def take_up(self, lanes: Ints) -> Ints:
        """The next waiting hand of these lanes."""
        self.waiting[lanes] -= 1
        return self._halves[self.waiting[lanes], lanes]


_ONES = np.ones(10)


class _Spot(NamedTuple):
    """A spot, the lanes in which it is dealt in, and the state of its hand in each of them."""

    is_players: bool
    lanes: Ints
    states: Ints


def _luck(guesses: Floats, among: Floats, cards: Ints) -> Floats:
    """The guess for each card that came, less the mean guess for those that it was drawn from."""
    came = guesses.ravel()[np.arange(0, guesses.size, len(_ONES)) + cards]
    luck: Floats = came - np.einsum("ij,ij->i", guesses, among) / (among @ _ONES)
    return luck


class Rounds:
    """A round in each of some lanes. `play` fills `net` and `luck`, which have every lane.

    The net is for a bet of 1 on each of the player's spots.
    """

    def __init__(self, setup: Setup, tables: Tables, guesses: Guesses, shoes: Shoes) -> None:
        self._setup, self._tables, self._guesses, self._shoes = setup, tables, guesses, shoes
        size = len(shoes.every)
        self._up = np.zeros(size, np.intp)
        self.net, self.luck, self._insured, self._refund = np.zeros((4, size))
        # Whether any spot has a hand left, one that needs the dealer's total, or a refund to come.
        self._is_standing, self._plays_out, self._is_owed = np.zeros((3, size), np.bool_)
        self._is_over = np.zeros(size, np.bool_)
        self._finished: list[Hands] = []

    def play(self, lanes: Ints, spots_played: Ints) -> None:
        """Deal and settle the round. In each of the lanes the player takes so many spots."""
        self._shoes.begin_round(lanes)
        self._shapes = self._shoes.shapes().astype(self._guesses.precision)
        spots: list[_Spot] = []
        for _, is_players in seating(self._setup.spots, self._setup.others):
            taken = sum(spot.is_players for spot in spots)
            dealt_in = lanes.compress(spots_played > taken) if is_players else lanes
            spots.append(_Spot(is_players, dealt_in, np.full(len(dealt_in), NO_CARDS)))
        self._deal(lanes, spots)
        self._ask_before_the_peek(spots)
        if self._setup.rules.peeks:
            self._peek(lanes, spots)
        for spot in spots:
            self._play_spot(spot)
        self._play_dealer(lanes)

    def _guess(self, table: Floats, lanes: Ints, *places: Ints) -> Floats:
        """Some lanes' rows of one of the tables of guesses."""
        shapes = rows_of(self._shapes, lanes)
        rows = (shapes[:, None] @ look_up(table, *places))[:, 0] if places else shapes @ table
        return rows.astype(np.float64)

    def _draw(self, lanes: Ints, guesses: Floats | None) -> Ints:
        """A card face up in each lane. Its luck is the player's if there are guesses for it."""
        shoes = self._shoes
        cards = shoes.next_cards(lanes)
        if guesses is not None:
            add(self.luck, lanes, _luck(guesses, shoes.left(lanes), shoes.values_of(cards)))
        shoes.remove(lanes, cards)
        shoes.show(lanes, cards)
        return cards

    def _deal(self, lanes: Ints, spots: list[_Spot]) -> None:
        after, guesses = self._tables.player.after[HIT], self._guesses
        for spot in spots:
            first = self._guess(guesses.first_card, spot.lanes) if spot.is_players else None
            spot.states[:] = after[NO_CARDS][self._draw(spot.lanes, first)]
        for_upcard = np.zeros((len(lanes), len(_ONES)))
        for spot in spots:
            if spot.is_players:  # no luck falls to a spot that is not played
                is_all = len(spot.lanes) == len(lanes)
                rows = slice(None) if is_all else np.searchsorted(lanes, spot.lanes)
                for_upcard[rows] += self._guess(guesses.upcard, spot.lanes, spot.states)
        add(self._up, lanes, self._shoes.values_of(self._draw(lanes, for_upcard)))
        for spot in spots:
            second = None
            if spot.is_players:
                up = pick(self._up, spot.lanes)
                second = self._guess(guesses.second_card, spot.lanes, spot.states, up)
            spot.states[:] = look_up(after, spot.states, self._draw(spot.lanes, second))
        # For the last time: a guess that knew the hole card would not average nought over it.
        self._shapes = self._shoes.shapes().astype(self._guesses.precision)
        if self._setup.rules.deals_hole_card:
            self._shoes.hole[lanes] = self._shoes.draw(lanes)

    def _layer(self, spot: _Spot, lanes: Ints) -> Ints | int:
        """Which layer of plays a spot is played by just now."""
        if spot.is_players and len(self._tables.thresholds):
            return self._tables.layers_at(self._shoes.count(lanes))
        return self._tables.chart_layer

    def _ask_before_the_peek(self, spots: list[_Spot]) -> None:
        tables = self._tables
        is_asked = (tables.asks_early | tables.offers_insurance)[self._up]
        for spot in spots:
            asked = np.flatnonzero(pick(is_asked, spot.lanes))
            lanes = spot.lanes[asked]
            where = self._layer(spot, lanes), spot.states[asked], self._up[lanes]
            gives_up = look_up(tables.gives_up_early, *where)
            leaving = asked[gives_up]
            spot.states[leaving] = tables.player.given_up[spot.states[leaving]]
            insures = look_up(tables.insures, *where) & ~gives_up
            add(self._insured, lanes, float(INSURANCE_STAKE) * insures)

    def _peek(self, lanes: Ints, spots: list[_Spot]) -> None:
        """One more draw, of blackjack or not."""
        tables, guesses, shoes = self._tables, self._guesses, self._shoes
        lanes = lanes.compress(tables.may_make_blackjack[pick(self._up, lanes)])
        up, among, holes = self._up[lanes], shoes.unseen(lanes), shoes.values_of(shoes.hole[lanes])
        self._is_over[lanes] = look_up(tables.makes_blackjack, up, holes)
        surprise = np.zeros(len(self.net))
        surprise[lanes] = _luck(look_up(tables.makes_blackjack * 1.0, up), among, holes)
        self.luck += surprise * self._insured * (INSURANCE_PAYS + 1)
        for spot in spots:
            if spot.is_players:
                up = pick(self._up, spot.lanes)
                at_stake = self._guess(guesses.lost_to_blackjack, spot.lanes, spot.states, up)
                add(self.luck, spot.lanes, -pick(surprise, spot.lanes) * at_stake[:, 0])

    def _play_spot(self, spot: _Spot) -> None:
        """Play out a spot's hands. Few are split, and only those are kept track of."""
        tables, player, lanes, states = self._tables, self._tables.player, spot.lanes, spot.states
        splits = Splits(len(self.net), self._setup.rules.max_hands)
        finished: list[Hands] = []
        while len(lanes):
            up, is_full = pick(self._up, lanes), pick(splits.is_full, lanes)
            plays = look_up(tables.plays, is_full, self._layer(spot, lanes), states, up)
            if not finished:
                plays[pick(self._is_over, lanes)] = STAND
            if len(leaving := np.flatnonzero(plays == GIVE_UP)):
                states[leaving] = player.given_up[states[leaving]]
            if len(parted := np.flatnonzero(plays == SPLIT)):
                splits.part(lanes[parted], player.new_half[states[parted]])
                states[parted] = player.half[states[parted]]

            draws = np.flatnonzero(plays < STAND)
            drawing, where, guesses = lanes[draws], (plays[draws] == DOUBLE, states[draws]), None
            if spot.is_players:
                guesses = self._guess(self._guesses.own_card, drawing, *where, up[draws])
            states[draws] = look_up(player.after, *where, self._draw(drawing, guesses))

            ends = (plays >= STAND) | tables.is_finished[states]
            finished.append(Hands(lanes, states).only(ends))
            next_hands = np.flatnonzero(ends & (pick(splits.waiting, lanes) > 0))
            states[next_hands], ends[next_hands] = splits.take_up(lanes[next_hands]), False
            goes_on = np.flatnonzero(~ends)
            lanes, states = lanes[goes_on], states[goes_on]
        self._finish(spot, joined(finished))

    def _finish(self, spot: _Spot, hands: Hands) -> None:
        tables = self._tables
        self._is_standing[hands.lanes.compress(tables.is_standing[hands.states])] = True
        self._plays_out[hands.lanes.compress(tables.needs_dealers_total[hands.states])] = True
        if spot.is_players:
            self._finished.append(hands)
        if self._setup.rules.refunds_after_blackjack:
            tallies = np.bincount(hands.lanes, tables.tallies[hands.states], len(self.net))
            refunds = tables.refunds[tallies.astype(np.intp)] * tables.may_make_blackjack[self._up]
            self._is_owed |= refunds > 0
            self._refund += refunds * spot.is_players

    def _play_dealer(self, lanes: Ints) -> None:
        tables, rules, size = self._tables, self._setup.rules, len(self.net)
        hands, dealer = joined(self._finished), tables.upcard_state[self._up]
        may_have_it = tables.may_make_blackjack[self._up]
        is_wanted = (self._insured > 0) | self._is_owed
        if rules.deals_hole_card:
            is_wanted |= self._is_standing | rules.peeks
        else:
            is_wanted |= self._plays_out | (self._is_standing & may_have_it)
        drawing = lanes.compress(pick(is_wanted, lanes))
        standing = hands.only(tables.is_standing[hands.states] & is_wanted[hands.lanes])
        self._dealers_card(drawing, dealer, standing, *self._dealers_second_card(drawing))
        while (draws := self._plays_out & tables.dealer_draws[dealer]).any():
            drawing, standing = np.flatnonzero(draws), standing.only(draws[standing.lanes])
            among = self._shoes.left(drawing).copy()
            self._dealers_card(drawing, dealer, standing, among, self._shoes.draw(drawing))
        won = look_up(tables.pays, hands.states, dealer[hands.lanes])
        has_blackjack = tables.dealer_has_blackjack[dealer]
        self.net += np.bincount(hands.lanes, won, size)
        self.net += self._insured * np.where(has_blackjack, INSURANCE_PAYS, -1)
        self.net += self._refund * has_blackjack

    def _dealers_second_card(self, lanes: Ints) -> tuple[Floats, Ints]:
        """Turn the hole card, or draw one: the cards that it could have been, and which it is."""
        tables, shoes, rules = self._tables, self._shoes, self._setup.rules
        if rules.deals_hole_card:
            among, cards = shoes.unseen(lanes), shoes.hole[lanes]
            shoes.hole[lanes] = -1
        else:
            among, cards = shoes.left(lanes).copy(), shoes.draw(lanes)
        up = pick(self._up, lanes)
        if rules.peeks:  # which has told whether it is such a card
            among *= look_up(tables.left_by_a_peek, up, pick(self._is_over, lanes))
        elif self._insured.any():
            pays = tables.makes_blackjack[up] * self._insured[lanes, None] * (INSURANCE_PAYS + 1)
            add(self.luck, lanes, _luck(pays, among, shoes.values_of(cards)))
        return among, cards

    def _dealers_card(
        self, lanes: Ints, dealer: Ints, hands: Hands, among: Floats, cards: Ints
    ) -> None:
        """Give the dealer a card in each lane, and the player's standing hands there its luck."""
        rows, values = np.empty(len(dealer), np.intp), self._shoes.values_of(cards)
        rows[lanes] = np.arange(len(lanes))
        rows = rows[hands.lanes]
        guesses = self._guess(
            self._guesses.dealers_card,
            hands.lanes,
            self._guesses.paid_as[hands.states],
            dealer[hands.lanes],
        )
        luck = _luck(guesses, rows_of(among, rows), values[rows])
        np.add.at(self.luck, hands.lanes, luck)
        self._shoes.show(lanes, cards)
        dealer[lanes] = look_up(self._tables.dealer.after, pick(dealer, lanes), values)
