"""A user's program, written against release 1.0.0. It uses every public name, and is never edited.

Its figures are what that release gave.
"""

import contextlib
import dataclasses
import io
import random
import sys
from decimal import Decimal
from pathlib import Path

from bjgame.classic import handValue, playRound, shuffledDeck
from bjgame.cli import main
from bjgame.odds import action_values, house_edge
from bjgame.rules import Action, Card, IllegalAction, Round, Rules, Shoe, table

KEYS = (
    *("name", "pack", "decks", "shuffle_below", "burn", "stakes", "min_bet", "max_bet"),
    *("hits_soft_17", "stand_on_21", "insurance", "ties", "blackjack_pays", "hole_card"),
    *("double_on", "double_after_split", "resplit_aces", "max_hands", "surrender"),
)
VEGAS = (
    *("Las Vegas Strip", "standard", 6, 78, 1, "chips", 5, 500, False, True, True),
    *("push", "3:2", "peek", "any", True, False, 4, "none"),
)


def raises(kind, work):
    try:
        work()
    except kind:
        return True
    return False


def cards():
    card = Card.parse("qs")
    assert (card.rank, card.suit, card.value) == ("Q", "S", 10)
    assert (card.short_name, card.long_name) == ("QS", "queen of spades")
    assert card == Card("Q", "S")
    assert raises(ValueError, lambda: Card.parse("ZZ"))


def tables(folder):
    vegas = table("vegas")
    assert vegas == Rules(**dict(zip(KEYS, VEGAS, strict=True)))
    assert tuple(getattr(vegas, key) for key in KEYS) == VEGAS
    assert tuple(f"{getattr(vegas, key)}" for key in KEYS) == tuple(map(str, VEGAS))
    assert {field.name for field in dataclasses.fields(vegas)} >= set(KEYS)
    assert raises(dataclasses.FrozenInstanceError, lambda: setattr(vegas, "decks", 2))
    assert raises(ValueError, lambda: dataclasses.replace(vegas, decks=9))
    assert raises(ValueError, lambda: table("reno"))
    (folder / "mine.toml").write_text('base = "single"\nblackjack_pays = "3:2"')
    mine = dataclasses.replace(table("single"), name="mine", blackjack_pays="3:2")
    assert {table(folder / "mine.toml"), table(name=str(folder / "mine.toml"))} == {mine}


def rounds():
    plays = ["hit", "stand", "double", "split", "surrender", "insure", "decline"]
    assert [Action(play).value for play in plays] == plays
    shoe = Shoe.stacked(cards="8S 6H 8D 10C 3C 10H 9S 10D")
    round_ = Round(rules=table("vegas"), shoe=shoe, bet=10, funds=30)
    assert round_.legal_actions() == {Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT}
    assert raises(IllegalAction, lambda: round_.apply(Action.SURRENDER))
    for action in (Action.SPLIT, "double", Action.STAND):
        assert isinstance(round_.apply(action=action), list)
    assert (round_.is_over, round_.net, len(shoe)) == (True, Decimal(30), 0)
    assert raises(IndexError, lambda: Round(table("vegas"), shoe))
    assert raises(IllegalAction, lambda: Round(table("vegas"), Shoe(table("vegas")), Decimal(4)))


def seeds():
    wanted = {
        "classic": (-35, 100),
        "tens": (-96, 0),
        "vegas": (-250, 264),
        "european": (-315, 269),
        "single": (-351, 25),
    }
    for name, result in wanted.items():
        shoe, net = Shoe(rules=table(name), rng=random.Random(7)), 0
        for _ in range(200):
            round_ = Round(table(name), shoe, 10)
            while not round_.is_over:
                round_.apply(max(round_.legal_actions()))
            net += round_.net
        assert (net, len(shoe)) == result


def odds():
    values = action_values(rules=table("vegas"), hand="10 6", upcard=Card.parse("KS"), seen="")
    assert {play: round(value, 4) for play, value in values.items()} == {
        Action.HIT: -0.5347,
        Action.STAND: -0.5410,
        Action.DOUBLE: -1.0694,
    }
    assert round(action_values(table("vegas"), "88", "T")[Action.SPLIT], 6) == -0.474894
    assert round(house_edge(rules=table("vegas")), 8) == 0.00402864


def classic():
    sys.stdin = io.StringIO("s\ns\n")
    assert len(shuffledDeck()) == len(shuffledDeck(rng=random.Random(1))) == 104
    assert handValue(hand=[Card.parse("AS"), "5H", "10D"]) == 16
    typed = "8H 3H QH 6S 9H  7S AH KH 8C"
    deck, seen = [Card.parse(card) for card in typed.split()], []
    assert (playRound(deck=deck), playRound(deck, seen=seen)) == (0, -1)
    assert (deck, len(seen)) == ([], 4)
    assert main(arguments=["edge", "--table", "tens"]) == 0


if __name__ == "__main__":
    with contextlib.redirect_stdout(io.StringIO()):
        cards()
        tables(Path(sys.argv[1]))
        rounds()
        seeds()
        odds()
        classic()
    print("all well")
