"""The quicker value of a split, which the search for indices uses."""

import pytest

from bjgame.odds.dealer import Dealer
from bjgame.odds.splits import split_value
from bjgame.odds.unseen import ONE_CARD, unseen
from bjgame.rules import table


@pytest.mark.parametrize(("name", "within"), [("vegas", 1e-5), ("single", 2e-4)])
@pytest.mark.parametrize(("pair", "upcard"), [(2, 5), (4, 6), (8, 10), (9, 1), (10, 6)])
def test_the_quicker_split_is_close_to_the_exact_one(name, within, pair, upcard):
    rules = table(name)
    split = (
        Dealer(rules, upcard),
        unseen(rules, 2 * ONE_CARD[pair - 1] + ONE_CARD[upcard - 1]),
        pair,
    )
    exact = split_value(*split, always_resplit=True)
    quick = split_value(*split, always_resplit=True, is_exact=False)
    assert quick == pytest.approx(exact, abs=within)
