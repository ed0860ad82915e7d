"""A player who never stops, for the kill test. Each move follows from its number alone."""

import random
from dataclasses import replace

from bjgame.play import left_tables
from bjgame.play.sitting import Sitting
from bjgame.storage import stored
from bjgame.storage.codec.shapes import WHOLE
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in
from tests.moves import any_bets, any_play

MOVES = stored.Key("moves", WHOLE, lambda: 0)
_VEGAS = built_in("vegas").rules
_SIDE_BETS = {"perfect_pairs": "25-12-6", "twenty_one_plus_three": "100-40-30-10-5"}
_ABROAD = {"hole_card": "none", "blackjack_takes": "original", "surrender": "early-except-ace"}
_LIBERAL = {"hit_split_aces": True, "double_any_cards": True, "shuffler": "continuous"}
EARLY = Table("early", replace(_VEGAS, name="Early", surrender="early", charlie=5, **_SIDE_BETS))
TABLES = (
    *map(built_in, ("vegas", "classic", "european", "tens", "single")),
    *(EARLY, EARLY),
    Table("abroad", replace(_VEGAS, **_ABROAD, **_LIBERAL, **_SIDE_BETS)),
)


class Restless:
    """Makes the next move, whatever the save."""

    def __init__(self, save):
        self.save, self.rng = save, random.Random()
        self.sitting = Sitting.open(save, left_tables.last_table(save) or EARLY, self.rng)
        self.sitting.others_play = any_play

    @property
    def moves(self):
        """How many moves have been made."""
        return self.save.get(MOVES)

    def move(self):
        """One change of the sitting, with its number in the same commit."""
        sitting, rng = self.sitting, self.rng
        rng.seed(self.moves)
        self.save.put(MOVES, self.moves + 1)
        if rng.random() < 0.1:
            sitting.sit(rng.choice(TABLES))
        elif rng.random() < 0.1:
            sitting.set_others(rng.choice((0, 2, 6, 6)))
        elif sitting.in_round:
            sitting.apply(rng.choice(sorted(sitting.round.legal_actions())))
        elif sitting.needs_rebuy:
            sitting.rebuy()
        elif sitting.round:
            sitting.prepare()
        else:
            sitting.deal(any_bets(sitting, rng, most=125))


def play_until_killed(folder, pipe):
    """Tell the pipe of each move that has been saved."""
    player = Restless(Save.open(folder))
    while not (player.save.trouble or player.save.notices):
        pipe.send(player.moves)
        player.move()
