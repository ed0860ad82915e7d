"""The classes of hand and the dealer's endings, which the odds find by asking the rules."""

import numpy as np
import pytest

from bjgame.odds import action_values, payouts
from bjgame.odds.hands import draws_to
from bjgame.odds.typed_hands import position_of
from bjgame.odds.unseen import VALUES, card_worth
from bjgame.odds.values import dealer_chances
from bjgame.rules import Action, settlement, table
from bjgame.rules.cards import Hand, in_mixed_suits, parse_cards
from bjgame.rules.option import RuleError
from bjgame.rules.settlement import Outcome
from tests.support import table_with

DEALERS = {"17": "KS 7H", "18": "9S 9H", "19": "AS 8H", "20": "KS 5H 5D", "21": "7S 7H 7D"}
DEALERS |= {"blackjack": "AS KH", "22": "KS 2H QD", "bust": "KS 5H 9D"}


@pytest.fixture
def plant(monkeypatch):
    """Give hands of some kind another outcome, with the odds remembering nothing either side."""
    real = settlement.showdown

    def forget():
        for remembered in vars(payouts).values():
            getattr(remembered, "cache_clear", list)()

    def planted(outcome, applies):
        def showdown(rules, hand, dealer):
            return outcome if applies(hand, dealer) else real(rules, hand, dealer)

        monkeypatch.setattr(settlement, "showdown", showdown)
        forget()

    yield planted
    forget()


UNSEEN = {
    "five cards": lambda hand, dealer: len(hand.cards) >= 5,
    "one suit": lambda hand, dealer: len({card.suit for card in hand.cards}) == 1,
    "a soft hand": lambda hand, dealer: hand.is_soft,
    "a pair": lambda hand, dealer: hand.is_pair,
    "a dealer's long bust": lambda hand, dealer: dealer.is_bust and len(dealer.cards) > 5,
    "a dealer's long 17": lambda hand, dealer: dealer.total == 17 and len(dealer.cards) > 2,
    "a long doubled hand": lambda hand, dealer: hand.doubles and len(hand.cards) > 3,
}


@pytest.mark.parametrize("name", ["vegas", "spanish", "free-bet"])
@pytest.mark.parametrize("applies", UNSEEN.values(), ids=UNSEEN)
def test_a_payout_that_the_classes_cannot_see_is_refused(plant, applies, name):
    plant(Outcome.SPADES_777, applies)
    with pytest.raises(RuleError, match="cannot be worked out"):
        action_values(table(name), "K 6", "9")


def test_a_bust_that_is_paid_otherwise_becomes_an_ending_of_its_own(plant):
    rules = table("vegas")
    before = action_values(rules, "K 8", "6")[Action.STAND]
    plant(Outcome.PUSH, lambda hand, dealer: dealer.total == 23)
    chances = dealer_chances(position_of(rules, "K 8", "6"))
    assert list(chances)[-2:] == ["23", "bust"]
    assert chances["23"] > 0.05
    assert action_values(rules, "K 8", "6")[Action.STAND] == pytest.approx(before - chances["23"])


def test_22_is_apart_from_the_other_busts_only_where_it_pushes():
    vegas = dealer_chances(position_of(table_with("hits_soft_17=true"), "K 8", "6"))
    free_bet = dealer_chances(position_of(table("free-bet"), "K 8", "6"))
    assert "22" not in vegas
    assert free_bet["22"] + free_bet["bust"] == pytest.approx(vegas["bust"])


@pytest.mark.parametrize(
    ("keys", "doubles"),
    [("base=spanish", 0), ("base=spanish charlie=6", 1), ("base=free-bet charlie=5", 0)],
)
def test_every_hand_is_paid_as_its_class_is(keys, doubles):
    rules, every = table_with(keys), draws_to(0)
    is_possible = (every.sizes > 2) & (every.sizes <= (rules.charlie_cards or 21))
    sets = every.cards[is_possible]
    cards = [card_worth(rules, value) for value in VALUES]
    hands = [
        Hand(
            in_mixed_suits(c for c, n in zip(cards, counts, strict=True) for _ in range(n)),
            doubles=doubles,
        )
        for counts in sets.tolist()
    ]
    classes = payouts.classes_of(rules, sets, np.array([hand.total for hand in hands]))
    dealers = [Hand(parse_cards(DEALERS[name])) for name in payouts.ending_names(rules)]
    paid = [[2**doubles * settlement.pays(rules, hand, each) for each in dealers] for hand in hands]
    assert (
        payouts.payouts(rules, payouts.Staked(doubles=doubles)).standing[classes].tolist() == paid
    )
