"""A player who never stops, for the kill test. Each move follows from its number alone."""

import random
import sys
from pathlib import Path

from bjgame.play.session import Session
from bjgame.storage import stored
from bjgame.storage.codec.shapes import WHOLE
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in

MOVES = stored.Key("moves", WHOLE, lambda: 0)
TABLES = ("vegas", "classic", "european", "tens", "single")


class Restless:
    """Makes the next move, whatever the save."""

    def __init__(self, save):
        self.save, self.rng = save, random.Random()
        self.session = Session.open(save, Session.last_table(save) or built_in("vegas"), self.rng)

    @property
    def moves(self):
        """How many moves have been made."""
        return self.save.get(MOVES)

    def move(self):
        """One change of the session, with its number in the same commit."""
        session, rng = self.session, self.rng
        rng.seed(self.moves)
        self.save.put(MOVES, self.moves + 1)
        if rng.random() < 0.1:
            session.sit(built_in(rng.choice(TABLES)))
        elif session.in_round:
            session.apply(rng.choice(sorted(session.round.legal_actions())))
        elif session.needs_rebuy:
            session.rebuy()
        elif session.round:
            session.prepare()
        else:
            session.deal(min(session.highest_bet, 125))


if __name__ == "__main__":
    player = Restless(Save.open(Path(sys.argv[1])))
    while not (player.save.trouble or player.save.notices):
        print(player.moves, flush=True)
        player.move()
