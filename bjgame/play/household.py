"""The players who share a computer: playing together, and seeing each other's results."""

import random
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bjgame.characters import PORTRAITS, RIVALS
from bjgame.contest.terms import MOST_SEATS, Entrant, Terms
from bjgame.rules import Rules
from bjgame.storage import stored
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.contests import TournamentRecord
from bjgame.storage.damage import SaveError
from bjgame.storage.players import Player
from bjgame.storage.save import Save

LENGTHS = (5, 10, 20)
_BETS_IN_A_STACK = 100


class Member(NamedTuple):
    """A saved player, as the others see them."""

    player: Player
    face: str
    record: TournamentRecord


def member(player: Player, open_save: Save | None = None) -> Member:
    """What a player's save says of them. One that cannot be read has nothing to show."""
    if open_save:
        face = open_save.get(stored.SETTINGS).portrait
        return Member(player, face, open_save.get(stored.TOURNAMENT_RECORD))
    with suppress(SaveError), Save.reading(player.folder) as save:
        return member(player, save)
    return Member(player, PORTRAITS[0], TournamentRecord())


def terms_together(
    people: Sequence[Entrant], rules: Rules, rounds: int, rivals: random.Random | None
) -> Terms:
    """People side by side in the middle and, given a way to pick them, rivals round them."""
    faces = rivals.sample(list(RIVALS), MOST_SEATS - len(people)) if rivals else []
    others, half = [Entrant(face) for face in faces], len(faces) // 2
    chips = _BETS_IN_A_STACK * rules.min_bet if rules.plays_for_chips else 0
    return Terms(rules, rounds, chips, (*others[:half], *people, *others[half:]))


def pass_on_results(save: Save, folder: Path) -> None:
    """Write the results of games together into the other players' saves, each exactly once.

    A result stays owed until the other save has it on disk, and a save that has it already is left
    alone. So a kill, a full disk or a player who is at another window only puts it off.
    """
    if not (save.path and (owed := save.get(stored.OWED))):
        return
    still_owed = []
    for place, finish in owed:
        if not (folder / place / FILE_NAME).exists():  # that player has been erased
            continue
        with closing(Save.open(folder / place)) as theirs:
            finishes = theirs.get(stored.FINISHES)
            if all(each.seed != finish.seed for each in finishes):
                theirs.put(stored.FINISHES, [*finishes, finish])
                theirs.commit()
            if theirs.trouble:
                still_owed.append((place, finish))
    save.put(stored.OWED, still_owed)
    save.commit()
