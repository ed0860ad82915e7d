"""Which hand a sitting is remembered by."""

from bjgame.play.best_hand import best_after
from bjgame.rules import Round, Shoe, table
from bjgame.rules.bets import Bets
from bjgame.rules.cards import parse_cards
from bjgame.rules.seats import Seat
from bjgame.rules.wagers import WagerKind


def played(cards, bet, *actions):
    round_ = Round(table("vegas"), Shoe.stacked(cards), bet)
    for action in actions:
        round_.apply(action)
    return round_


def test_the_hand_that_won_most_is_kept_and_a_loss_is_never():
    best = best_after(played("10S 10H 8D 9C", 500, "stand"), None)
    assert best is None
    best = best_after(played("AS 9H KD 10C", 20), best)
    assert (best.name, best.won) == ("Blackjack", 30)
    assert best_after(played("10S 10H 10D 9C", 25, "stand"), best) is best
    best = best_after(played("5S 10H 6D 9C 9D", 20, "double"), best)
    assert (best.name, best.won, list(best.cards)) == ("20", 40, list(parse_cards("5S 6D 9D")))


def test_a_side_bet_that_won_the_most_names_the_hand_though_it_went_bust():
    seat = Seat(Bets((25,), {WagerKind.TWENTY_ONE_PLUS_THREE: 5}))
    round_ = Round(table("harbour"), Shoe.stacked("5S 6S 7S KD KC"), seats=[seat])
    round_.apply("hit")
    best = best_after(round_, None)
    assert (best.name, best.won) == ("Straight flush", 5 * 40 - 25)
    assert list(best.cards) == list(parse_cards("5S 7S 6S"))


def test_a_bonus_is_remembered_by_its_name():
    round_ = Round(table("spanish"), Shoe.stacked("6S KH 7S 9C 8S"), 10)
    round_.apply("hit")
    best = best_after(round_, None)
    assert (best.name, best.won) == ("6-7-8 of spades", 30)


def test_a_side_bet_shows_the_dealers_cards_that_won_it():
    for name, kind, cards, shown in (
        ("spanish", WagerKind.MATCH_THE_DEALER, "9S 9H KD KC", "9S KD 9H"),
        ("free-bet", WagerKind.PUSH_22, "KS 6H QD KC 6D", "6H KC 6D"),
    ):
        round_ = Round(table(name), Shoe.stacked(cards), seats=[Seat(Bets((10,), {kind: 5}))])
        round_.apply("stand")
        assert list(best_after(round_, None).cards) == list(parse_cards(shown))
