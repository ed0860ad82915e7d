"""A counter whose every figure can be worked by hand, and two rounds that they play."""

import random
from fractions import Fraction

from bjgame.counting.indices import Index
from bjgame.counting.plan import Edges, Plan
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import HI_LO
from bjgame.play.sitting import Sitting
from bjgame.rules import Action, table
from bjgame.rules.cards import parse_cards
from bjgame.rules.cells import Cell, Kind, Row
from bjgame.storage import stored
from bjgame.storage.tables import built_in

VEGAS = table("vegas")
HOUSE_EDGE = 0.00402864  # Farmer's
# The edge is −0.5% at a count of 0, and a whole 1% more for each count.
_EDGES = tuple(count / 100 - 0.005 for count in range(-5, 6))
PLAN = Plan(
    HI_LO,
    Ramp(((0, 10), (1, 50))),
    smallest_bet=10,
    bankroll=10_000,
    indices=(Index(Cell(Row(Kind.HARD, 16), 10), 0, Action.STAND, Action.HIT),),
    is_own_ramp=True,
    edges=Edges(VEGAS, -5, (1 / 11,) * 11, _EDGES),
)
# 18 loses to 19 in eleven low cards; then a 16 of three cards is hit against a 10, and busts.
_CARDS = "2S 3H 3S 4H 4S 5S 4D 2H 3D 2D 5H  10S 10H 2C 9H 4C 8C"


def play_two_rounds(save):
    """In the first, a play is rethought and 14 is hit against a 3. In the second, at a true count
    of +1 (running +11), the count is given as 0, the bet is 20 and not 50, and the
    index for 16 is missed."""
    save.put(stored.PLANS["vegas"], PLAN)
    sitting = Sitting.open(save, built_in("vegas"), random.Random(1), parse_cards(_CARDS))
    sitting.prepare()
    sitting.deal(10)
    sitting.note_first_try(Action.STAND)
    for action in ("hit", "hit", "hit", "stand"):
        sitting.apply(Action(action), seconds=2)
    sitting.prepare()
    sitting.note_count(Fraction(0))
    sitting.deal(20)
    for action in ("hit", "hit"):
        sitting.apply(Action(action), seconds=5)
    return sitting
