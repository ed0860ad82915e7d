"""What every tournament is played by."""

import random
from dataclasses import replace
from datetime import date
from decimal import Decimal

from bjgame.rules import Shoe
from bjgame.rules.choices import Shuffler
from bjgame.rules.files import built_in

ROUNDS = 20
CLOSING_ROUNDS = 3  # the last ones, in which the rivals watch the standings
STARTING_CHIPS = Decimal(1000)
# Seats are numbered in the direction of the deal, from the player's far right.
SEATS = range(5)
PLAYER = 2
PLACES = (0, 1, 3, 5, 6)  # of each seat, among a table's seven: the player has room to split
RULES = replace(built_in("vegas"), name="Tournament", min_bet=10, shuffler=Shuffler.CONTINUOUS)


def seed_of(day: date) -> int:
    """The seed of a day's tournament: its ISO date, read as a number."""
    return int(day.isoformat().replace("-", ""))


def shoe_for(seed: int, number: int) -> Shoe:
    """A round's own shoe, so that no bet or play can change the cards of a later round."""
    return Shoe(RULES, random.Random(seed * 100 + number))
