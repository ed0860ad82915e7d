"""The casino log in a save, and changes to it that wait beside a save which a window has open.

Only one process writes a save. So a command leaves its changes in a file, which whoever has the
save takes in, and which every reader counts meanwhile. Taking one in twice does no harm.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bjgame.casino_log.visits import Changes, Visits
from bjgame.language import _
from bjgame.storage import connections, damage, stored
from bjgame.storage.codec.shapes import NONSENSE, dict_of
from bjgame.storage.damage import SaveError
from bjgame.storage.save import Save
from bjgame.storage.values import State

_CHANGES = dict_of(stored.VISITS.codec)


def new_id() -> str:
    """A name that no other has, and that sorts after earlier ones."""
    return f"{time.time_ns():x}{os.urandom(3).hex()}"


def logged(state: State) -> Visits:
    """Every visit, by its date and then as they were entered."""
    visits = [(name, visit) for name, visit in state.members(stored.VISITS).items() if visit]
    return dict(sorted(visits, key=lambda each: each[1].day))


def put(state: State, changes: Changes) -> None:
    """Add, replace and remove visits."""
    for name, visit in changes.items():
        state.put(stored.VISITS[name], visit)


def waiting(folder: Path) -> dict[Path, Changes]:
    """The changes in a player's folder, oldest first. A file that cannot be read stays there."""
    found = {}
    for path in sorted(folder.glob("visits-*.json")):
        with suppress(OSError, *NONSENSE):
            found[path] = _CHANGES.read(json.loads(path.read_bytes()))
    return found


@contextmanager
def reading(folder: Path) -> Iterator[Save]:
    """As `Save.reading`, with the changes that are waiting."""
    found = waiting(folder)  # first, or a window might take them in unseen
    with Save.reading(folder) as save:
        for changes in found.values():
            put(save, changes)
        yield save


def take_in(save: Save) -> bool:
    """Write into an open save what waits beside it; say whether that changed anything."""
    if not (save.path and (found := waiting(save.path.parent))):
        return False
    before = dict(save.texts)
    for changes in found.values():
        put(save, changes)
    save.commit()
    if not save.trouble and save.path and save.path.name == connections.FILE_NAME:
        for path in found:
            with suppress(OSError):
                path.unlink()
    return save.texts != before


def hand_in(folder: Path, changes: Changes) -> None:
    """Change a player's log, whether or not they are playing; or raise `SaveError`."""
    path = folder / f"visits-{new_id()}.json"
    draft = path.with_suffix(".draft")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            json.dump(_CHANGES.write(changes), file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise SaveError(" ".join([_("The log was not changed."), damage.cause(error)])) from None
    with closing(Save.open(folder)) as save:
        take_in(save)
