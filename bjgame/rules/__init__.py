"""The rules of blackjack, with no display: cards, the shoe, tables and a round.

The names in `__all__` are public and kept for good; the modules beneath are not.
"""

from bjgame.rules.actions import Action, IllegalAction
from bjgame.rules.cards import Card
from bjgame.rules.lookup import table
from bjgame.rules.round import Round
from bjgame.rules.ruleset import Rules
from bjgame.rules.shoe import Shoe

__all__ = ["Action", "Card", "IllegalAction", "Round", "Rules", "Shoe", "table"]
