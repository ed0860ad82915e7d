"""`backup` and `restore`."""

from pathlib import Path

from bjgame.language import _
from bjgame.storage import backups, visits
from bjgame.storage.damage import SaveError
from bjgame.storage.players import Player, Players


def back_up(player: Player, folder: Path, path: Path) -> int:
    """Write a player's backup, even while they are playing."""
    if not Players(folder).taken():
        raise SaveError(_("There is no save in {folder} to back up.").format(folder=folder))
    with visits.reading(player.folder) as save:
        print(backups.back_up(save, player.name, folder, path))
    return 0


def restore(path: Path, folder: Path, name: str | None) -> int:
    """Make a new player from a backup."""
    print(backups.restore(path, folder, name))
    return 0
