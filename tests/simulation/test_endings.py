"""The endings of a round, against `Round` on the same cards."""

from dataclasses import replace

import pytest

from bjgame.contest.chances import by_the_chart, for_two_bets
from bjgame.contest.habits import as_the_dealer
from bjgame.odds.unseen import PACK_CHANCES, card_worth
from bjgame.rules import Action, Round, Shoe
from bjgame.rules.files import built_in
from bjgame.simulation.endings import Endings, Unplayed
from bjgame.simulation.states import NO_CARDS

VEGAS = built_in("vegas")


def wildly(position):
    """Whatever takes a round furthest from the usual; it needs no chart."""
    legal, total = position.legal, position.hand.total
    wishes = [Action.SPLIT, total == 15 and Action.SURRENDER, total < 12 and Action.DOUBLE]
    wishes.append(total < 15 and Action.RESCUE)
    return next((play for play in wishes if play in legal), as_the_dealer(position))


class Dealt(Shoe):
    """Gives a lone player and the dealer each their own cards."""

    def __init__(self, players, dealers):
        super().__init__(None)
        self.players, self.dealers, self.is_dealers = iter(players), iter(dealers), False

    def draw(self, log=None):
        return next(self.dealers if self.is_dealers else self.players)

    def turn_up(self):
        pass


class Fed(Round):
    """A round that tells its shoe whom a card is for."""

    def _deal_to(self, spot):
        self.shoe.is_dealers = False
        super()._deal_to(spot)
        self.shoe.is_dealers = True


@pytest.mark.parametrize(
    ("changes", "play"),
    [
        ({}, by_the_chart),
        ({}, for_two_bets),
        ({"surrender": "early", "blackjack_pays": "6:5", "resplit_aces": True}, wildly),
        ({"hole_card": "none", "blackjack_takes": "original", "surrender": "none"}, wildly),
        ({"charlie": 5, "max_hands": 2, "ties": "dealer", "hit_split_aces": True}, wildly),
        ({"hole_card": "none", "blackjack_takes": "busted-plus-one"}, wildly),
        ({"hole_card": "none", "blackjack_takes": "original-and-busted"}, wildly),
        (built_in("spanish").as_keys() | {"max_doubles": 3}, wildly),
        (built_in("free-bet").as_keys(), wildly),
    ],
)
def test_a_spot_wins_what_a_round_of_the_same_cards_pays(changes, play):
    rules = replace(VEGAS, **changes)
    rich_in_pairs = PACK_CHANCES[rules.pack] * [4, 1, 1, 1, 1, 1, 1, 6, 1, 1]
    endings = Endings(rules, rich_in_pairs, 120)
    cards = endings.cards(0)
    for spare in (0, 1, 9):
        nets = endings.net((), endings.played(Unplayed(NO_CARDS, spare), play, cards))
        for lane, net in enumerate(nets):
            players = [endings.tables.faces.cards[face] for face in cards[:, lane]]
            upcard = card_worth(rules, endings.up[lane] + 1)
            shoe = Dealt(players, dealers_cards(endings, lane, upcard))
            round_ = Fed(rules, shoe, 10, 10 * (1 + spare))
            while not round_.is_over:
                round_.apply(play(round_.position()))
            assert 10 * net == pytest.approx(float(round_.net)), (players, round_.dealer.cards)


def dealers_cards(endings, lane, upcard):
    """Cards that take the dealer from the upcard to a lane's ending."""
    tables, ways = endings.tables, {endings.tables.upcard_state[upcard.value - 1]: [upcard]}
    states = list(ways)
    for state in states:
        for card, drawn in enumerate(tables.dealer.after[state]):
            if drawn not in ways:
                ways[drawn] = [*ways[state], card_worth(endings.rules, card + 1)]
                states.append(drawn)
    return ways[endings.dealer[lane]]
