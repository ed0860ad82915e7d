"""A player's coming to the game: as a new one, or back to the table that they left."""

import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bjgame.characters import PORTRAITS
from bjgame.play import bankrolls, left_tables
from bjgame.play.sitting import Sitting
from bjgame.rules import Card
from bjgame.rules.option import RuleError
from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.players import Player, PlayerError, Players
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in, table_with_key

_HANDED_ON = (
    "language",
    "size",
    "full_screen",
    "maximised",
    "large_text",
    "large_size",
    "jumbo_cards",
    "muted",
    "volume",
)


class Arrival(NamedTuple):
    """What the command line asks for. Whatever it leaves out is as the player left it."""

    table: Table | None = None
    seed: int | None = None
    stack: Sequence[Card] = ()
    others: int | None = None

    def sit_down(self, save: Save, folder: Path) -> Sitting:
        """Open a sitting on a save. The rule files are those of the data folder."""
        rng = None if self.seed is None else random.Random(self.seed)
        table = self.table or last_table(save, folder)
        return Sitting.open(save, table, rng, self.stack, self.others)


def last_table(save: Save, folder: Path) -> Table:
    """Where the player left off, under the rules that it has now if they can still be read."""
    last = left_tables.last_table(save) or built_in("classic")
    try:
        return table_with_key(last.key, folder)
    except RuleError as error:
        save.notices.append(f"{error}. You are playing the rules that it had last time.")
        return last


def new_player(
    players: Players, name: str, bankroll: int, like: Settings, portrait: str = PORTRAITS[0]
) -> Player:
    """Make a player and their save. Their settings are fresh, but the window stays `like` this."""
    settings = Settings(portrait=portrait, **{each: getattr(like, each) for each in _HANDED_ON})

    def furnish(folder: Path) -> None:
        with closing(Save.open(folder)) as save:
            bankrolls.begin(save, bankroll)
            save.put(stored.SETTINGS, settings)
        if save.trouble:
            raise PlayerError(save.trouble)

    bankrolls.check(bankroll)
    return players.add(name, furnish)
