"""The people who share a data folder.

The first has the data folder itself, and each further one a numbered folder in `players`. There is
no list to lose: whoever has a save is a player, and the label beside it only gives their name.
"""

import itertools
import json
import os
import shutil
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bjgame.language import _
from bjgame.storage import connections, damage, recovery
from bjgame.storage.codec.shapes import NONSENSE
from bjgame.storage.damage import FAILURES, InUseError

LONGEST_NAME = 40
_FURTHER = "players"
_LABEL = "player.json"
_LAST = "last.txt"
_DRAFT = ".draft"


class PlayerError(ValueError):
    """A name or a player that will not do; the message says why."""


def tidy_name(text: str) -> str:
    """A name as it is kept, with single spaces and composed accents; or `PlayerError`."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    kinds = {unicodedata.category(character) for character in name}
    if kinds <= {"Cf", "Zs"}:  # such as joiners, which show as nothing
        raise PlayerError(_("A name cannot be empty."))
    if kinds & {"Cc", "Cs"}:
        raise PlayerError(_("A name cannot hold control characters, or bytes that are not text."))
    if len(name) > LONGEST_NAME:
        raise PlayerError(_("A name has at most {number} characters.").format(number=LONGEST_NAME))
    return name


def folded(name: str) -> str:
    """What two spellings of one name share, whatever their case and however accents are made."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


def unlike(name: str, others: Iterable[str]) -> str:
    """A name, with a number after it if one of the others has it."""
    taken = set(map(folded, others))
    endings = (f" ({number})" for number in itertools.count(2))
    numbered = (name[: LONGEST_NAME - len(end)].rstrip() + end for end in endings)
    return next(each for each in itertools.chain([name], numbered) if folded(each) not in taken)


class Player(NamedTuple):
    """Somebody, and the folder that their save is in."""

    name: str
    folder: Path
    is_removed: bool = False

    @property
    def is_at_a_window(self) -> bool:
        """Whether any window has their save open."""
        try:
            connections.take_lock(self.folder).close()
        except FAILURES as error:
            return isinstance(error, InUseError)
        return False

    def check_free(self) -> None:
        """Raise `PlayerError` if a window has their save open."""
        if self.is_at_a_window:
            raise PlayerError(_("That player has another window open."))


class Players:
    """A data folder's players. Each question reads it afresh, as another window may change it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._further = folder, folder / _FURTHER
        self._first_draft = folder / f"first{_DRAFT}"

    def listed(self) -> list[Player]:
        """Those who have not been removed, oldest first: never none, and no two of one name."""
        everyone = self._everyone()
        listed: list[Player] = []
        for player in [each for each in everyone if not each.is_removed] or everyone[:1]:
            name = unlike(player.name, (each.name for each in listed))
            listed.append(Player(name, player.folder))
        return listed

    def removed(self) -> list[Player]:
        """Those who can be brought back."""
        listed = {player.folder for player in self.listed()}
        return [player for player in self._everyone() if player.folder not in listed]

    def find(self, name: str) -> Player | None:
        """Whoever has this name, in any case."""
        wanted = folded(tidy_name(name))
        return next((each for each in self.listed() if folded(each.name) == wanted), None)

    def was_removed(self, name: str) -> bool:
        """Whether somebody of this name can be brought back."""
        return any(folded(each.name) == folded(name) for each in self.removed())

    def named(self, name: str) -> Player:
        """The same, or a `PlayerError` that says who there is."""
        if player := self.find(name):
            return player
        if self.was_removed(name):
            words = _('"{name}" was removed. Players, in the lobby, can bring them back.')
            raise PlayerError(words.format(name=name))
        there = ", ".join(f'"{each.name}"' for each in self.listed())
        words = _('There is no player called "{name}": choose from {names}.')
        raise PlayerError(words.format(name=name, names=there))

    def last(self) -> Player:
        """Whoever played last; failing that, the oldest."""
        listed, place = self.listed(), self._last_place()
        return next((each for each in listed if self._place(each) == place), listed[0])

    def note_playing(self, player: Player) -> None:
        """Have the next launch open this player. For a lone player nothing is written."""
        with suppress(OSError):
            if self._further.is_dir() and self._last_place() != self._place(player):
                _write_whole(self._further / _LAST, self._place(player))

    def taken(self) -> list[str]:
        """The names that a new player cannot have. An empty data folder has none."""
        return [each.name for each in self.listed() if _is_used(each.folder)]

    def free_name(self, text: str, own: Player | None = None) -> str:
        """A tidied name, or `PlayerError` if it is anybody's but one's `own`."""
        holder = self.find(text)
        if holder and _is_used(holder.folder) and not (own and own.folder == holder.folder):
            raise PlayerError(
                _("There is a player called {name} already.").format(name=holder.name)
            )
        return tidy_name(text)

    def add(self, name: str, furnish: Callable[[Path], object] = lambda folder: None) -> Player:
        """Make a player, whole or not at all, and let the caller `furnish` their folder.

        Like every change here, it raises `PlayerError` if the disk refuses.
        """
        name, is_first = self.free_name(name), not _is_used(self._folder)
        draft = self._first_draft if is_first else self._further / f"{os.urandom(4).hex()}{_DRAFT}"
        shutil.rmtree(draft, ignore_errors=True)
        try:
            draft.mkdir(parents=True)
            furnish(draft)
            if is_first:
                player = _labelled(Player(name, self._folder))
                self._finish_the_first()
                return player
            _labelled(Player(name, draft))
            numbered = (self._further / str(number) for number in itertools.count(2))
            return Player(name, draft.rename(next(each for each in numbered if not each.exists())))
        except OSError as error:
            raise _unwritable(error) from None
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _finish_the_first(self) -> None:
        """The first player is made once they have a label; whoever finds it moves their save in."""
        made, save = (each / connections.FILE_NAME for each in (self._first_draft, self._folder))
        if made.exists() and (self._folder / _LABEL).exists() and not save.exists():
            made.rename(save)

    def rename(self, player: Player, name: str) -> Player:
        """Give a player another name."""
        return _labelled(player._replace(name=self.free_name(name, player)))

    def remove(self, player: Player, *, is_ours: bool = False) -> None:
        """Take a player off the list, unless their save is open in a window that is not ours."""
        if all(each.folder == player.folder for each in self.listed()):
            raise PlayerError(_("The only player cannot be removed."))
        if not is_ours:
            player.check_free()
        _labelled(player._replace(is_removed=True))

    def bring_back(self, player: Player) -> Player:
        """Undo a removal. A name that has been taken meanwhile gains a number."""
        name = unlike(player.name, (each.name for each in self.listed()))
        return _labelled(Player(name, player.folder))

    def _everyone(self) -> list[Player]:
        further: list[Path] = []
        with suppress(OSError):
            self._finish_the_first()
        with suppress(OSError):
            further = [each for each in self._further.iterdir() if each.suffix != _DRAFT]
        further.sort(key=lambda each: (len(each.name), each.name))
        folders = [each for each in (self._folder, *further) if _is_used(each)] or [self._folder]
        return [_read(folder, self._plain_name(folder)) for folder in folders]

    def _plain_name(self, folder: Path) -> str:
        if folder == self._folder:
            return _("Player {number}").format(number=1)
        is_numbered = folder.name.isdecimal()
        return _("Player {number}").format(number=folder.name) if is_numbered else _("Player")

    def _place(self, player: Player) -> bytes:
        return os.fsencode(player.folder.relative_to(self._folder).as_posix())

    def _last_place(self) -> bytes:
        try:
            return (self._further / _LAST).read_bytes().strip()
        except OSError:
            return b""


def _is_used(folder: Path) -> bool:
    save = folder / connections.FILE_NAME
    with suppress(OSError):
        # While a damaged save is being exchanged there is only the mended one, by another name.
        return save.exists() or (folder / _LABEL).exists() or bool(recovery.ready_file(folder))
    return True  # a folder that cannot be looked into may well hold somebody


def _read(folder: Path, plain_name: str) -> Player:
    try:
        label = json.loads((folder / _LABEL).read_bytes())
        return Player(tidy_name(label["name"]), folder, label.get("removed") is True)
    except (OSError, RecursionError, *NONSENSE):
        return Player(plain_name, folder)


def _labelled(player: Player) -> Player:
    label = json.dumps({"name": player.name, "removed": player.is_removed}, ensure_ascii=False)
    try:
        player.folder.mkdir(parents=True, exist_ok=True)
        _write_whole(player.folder / _LABEL, f"{label}\n".encode())
    except OSError as error:
        raise _unwritable(error) from None
    return player


def _unwritable(error: OSError) -> PlayerError:
    return PlayerError(damage.cause(error))


def _write_whole(path: Path, data: bytes) -> None:
    """Leave the old file or the new one, whenever the process is killed."""
    draft = path.with_suffix(f".{os.getpid()}{_DRAFT}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
