"""A backup: one file with a player's save and name, and the tables and systems that the save uses.

It is the save with one more SQLite table, so a plain save of any format can be restored as well.
"""

import itertools
import json
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, nullcontext, suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from bjgame.contest.terms import Kind
from bjgame.counting.systems import CountError, CountSystem, as_toml, read_system
from bjgame.language import _
from bjgame.rules.files import bare_name
from bjgame.storage import connections, damage, history, stored, values, visits
from bjgame.storage.damage import FAILURES, DamagedError, SaveError
from bjgame.storage.players import Players, unlike
from bjgame.storage.save import Save
from bjgame.storage.save_file import check_whole, open_to_read
from bjgame.storage.systems import find_system
from bjgame.storage.values import State

ENDING = ".bjgame"
_PLAYER, _TABLES, _SYSTEMS = "player", "tables", "systems"
_TOML = (".toml", ".toml.txt")


class _Part(NamedTuple):
    """The player's name; a table's key and its file's text; or a system's file and its text."""

    kind: str
    name: str
    text: str = ""


def back_up(save: Save, name: str, folder: Path, path: Path) -> str:
    """Write a backup whole, and say so; or raise `SaveError`. `folder` is the data folder."""
    path = path.absolute()
    visits.take_in(save)
    try:
        with closing(save.copy_to_memory()) as copy:
            check_whole(lambda: nullcontext(copy))
            if path.exists() and not _is_earlier_backup(path, copy):
                words = _("{path} is not an earlier backup of this game, and is left as it is.")
                raise SaveError(words.format(path=path))
            parts = [_Part(_PLAYER, name), *_files_used(save, folder)]
            with copy:
                copy.execute("DROP TABLE IF EXISTS backup")
                copy.execute("CREATE TABLE backup (kind, name, text, checksum)")
                rows = [damage.with_checksum(*part) for part in parts]
                copy.executemany("INSERT INTO backup VALUES (?, ?, ?, ?)", rows)
            connections.copy_to_file(copy, path)
    except FAILURES as error:
        if damage.is_damage(error):
            raise SaveError(_("The save is damaged. Open the game again to mend it.")) from None
        if isinstance(error, SaveError):
            raise
        failed = _("{path} was not written.").format(path=path)
        raise SaveError(f"{failed} {damage.cause(error)}") from None
    return _("{name} is backed up in {path}").format(name=name, path=path)


def _is_earlier_backup(path: Path, save: sqlite3.Connection) -> bool:
    """Whether a file is a backup that has no round which the save lacks."""
    with suppress(*FAILURES), closing(open_to_read(path)) as found:
        is_earlier = history.agree_on(history.last_number(found), found, save)
        return is_earlier and bool(_parts(found)) and path.name != connections.FILE_NAME
    return False


def _files_used(save: Save, folder: Path) -> Iterator[_Part]:
    """Those that can still be read. The save has the rules and tags of the others."""
    for key in _table_keys(save):
        if key.startswith(f"{_TABLES}/") or Path(key).is_absolute():
            with suppress(OSError, UnicodeError):
                yield _Part(_TABLES, key, _text_of(folder / key))
    plans = [*save.members(stored.PLANS).values(), *save.members(stored.PLAYED_PLANS).values()]
    names = {save.get(stored.SETTINGS).system, *(plan.system.name for plan in plans if plan)}
    names |= {member.partition(":")[2] for member in stored.SETS.members_among(save.texts)}
    for path in sorted((folder / _SYSTEMS).glob("*")):
        with suppress(CountError, OSError, UnicodeError):
            if path.name.lower().endswith(_TOML) and read_system(path).name in names:
                yield _Part(_SYSTEMS, path.name, _text_of(path))


def _table_keys(state: State) -> list[str]:
    families = (stored.SEATS, stored.PLANS, stored.EXAMS)
    keys = {key for family in families for key in family.members_among(state.texts)}
    return sorted(keys | {listing.key for listing in state.get(stored.COMPARED)})


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def _parts(backup: sqlite3.Connection) -> list[_Part]:
    if not backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'backup'").fetchall():
        return []
    return [_Part(*row) for row in damage.checked(backup.execute("SELECT * FROM backup"))]


def restore(path: Path, folder: Path, name: str | None = None) -> str:
    """Make a new player from a backup, and say what was done. After an error, nothing was."""
    players = Players(folder)
    name = name and players.free_name(name)
    backup, parts = _read(path)
    with closing(backup), ExitStack() as on_failure:
        own = next((part.name for part in parts if part.kind == _PLAYER), _("Restored player"))
        arrivals = _Arrivals(backup, folder, on_failure)
        try:
            for part in parts:
                arrivals.take(part)
            _forget_the_household(backup)
            player = players.add(
                name or unlike(own, players.taken()),
                lambda home: connections.copy_to_file(backup, home / connections.FILE_NAME),
            )
        except (OSError, sqlite3.Error) as error:
            raise SaveError(" ".join([_("Nothing was restored."), damage.cause(error)])) from None
        on_failure.pop_all()
    done = _("The backup is restored as {name}.").format(name=player.name)
    return " ".join([done, *arrivals.renamed])


def _read(path: Path) -> tuple[sqlite3.Connection, list[_Part]]:
    """The save in a file, checked and in memory, and what came with it."""
    try:
        with closing(open_to_read(path.absolute())) as found:
            save = connections.copy_to_memory(found)
        check_whole(lambda: nullcontext(save))
        parts = _parts(save)
        if any(each.kind == _SYSTEMS and not _system_in(each) for each in parts):
            raise DamagedError("a system cannot be read")
        save.execute("DROP TABLE IF EXISTS backup")
        return save, parts
    except FAILURES as error:
        if damage.is_damage(error):
            words = _("{path} is not a bjgame backup, or is damaged.")
        elif isinstance(error, SaveError):
            raise
        else:
            words = _("{path} cannot be read: {error}.")
        reason = getattr(error, "strerror", error)
        raise SaveError(words.format(path=path, error=reason)) from None


def _forget_the_household(save: sqlite3.Connection) -> None:
    """Make guests of the others in a game together: here their folders may be anybody's."""
    state, together = State(values.read(save)), stored.CONTESTS[Kind.TOGETHER]
    if (sheet := state.get(together)) and (terms := sheet.own_terms):
        seats = tuple(each._replace(folder="") for each in terms.seats)
        state.put(together, replace(sheet, own_terms=terms._replace(seats=seats)))
    if state.get(stored.OWED):
        state.put(stored.OWED, [])
    with save:
        values.replace_all(save, state.texts)


def _file_name(part: _Part) -> str:
    """A name within its folder that will be read, whichever system the part comes from."""
    name = PureWindowsPath(part.name).name.lstrip(".")
    return name if name.lower().endswith(_TOML) else f"{name}.toml"


def _system_in(part: _Part) -> CountSystem | None:
    with tempfile.TemporaryDirectory() as scratch, suppress(CountError):
        path = Path(scratch, _file_name(part))  # a system may take its name from its file
        path.write_text(part.text, encoding="utf-8")
        return read_system(path)
    return None


class _Arrivals:
    """Puts a backup's files in the data folder, over none, and has its save follow a new name."""

    def __init__(self, save: sqlite3.Connection, folder: Path, on_failure: ExitStack) -> None:
        self._save, self._folder, self._on_failure = save, folder, on_failure
        self.renamed: list[str] = []

    def take(self, part: _Part) -> None:
        state = State(values.read(self._save))
        if part.kind == _TABLES:
            self._take_table(part, state)
        elif part.kind == _SYSTEMS and (system := _system_in(part)):
            self._take_system(part, system, state)
        with self._save:
            values.replace_all(self._save, state.texts)

    def _take_table(self, part: _Part, state: State) -> None:
        with suppress(OSError, UnicodeError):
            where = self._folder / part.name  # which may be a rule file outside the data folder
            if where.is_file() and _text_of(where) == part.text:
                return
        others = {self._folder / key for key in _table_keys(state) if key != part.name}
        key = f"{_TABLES}/{self._place(part, others).name}"
        if key == part.name:
            return
        _follow_table(self._save, state, part.name, key)
        words = _("Its table {old} is kept here as {new}.")
        self.renamed.append(words.format(old=part.name, new=key))

    def _take_system(self, part: _Part, system: CountSystem, state: State) -> None:
        numbered = (f"{system.name[:20]} ({number})" for number in itertools.count(2))
        names = itertools.chain([system.name], numbered)
        name = next(
            each
            for each in names
            if self._system_called(each) in (None, replace(system, name=each))
        )
        if not self._system_called(name):
            is_named_in_file = _system_in(part._replace(name="unnamed")) == system
            is_free = not (self._folder / _SYSTEMS / _file_name(part)).exists()
            is_as_written = name == system.name and (is_named_in_file or is_free)
            self._place(
                part if is_as_written else part._replace(text=as_toml(replace(system, name=name)))
            )
        if name != system.name:
            _follow_system(state, system, replace(system, name=name))
            words = _("Its count system {old} is kept here as {new}.")
            self.renamed.append(words.format(old=system.name, new=name))

    def _system_called(self, name: str) -> CountSystem | None:
        with suppress(CountError):
            return replace(find_system(name, self._folder), name=name)
        return None

    def _place(self, part: _Part, avoiding: set[Path] | None = None) -> Path:
        """The file that has this text: one that is there already, or a new one."""
        first = self._folder / part.kind / _file_name(part)
        numbered = (first.with_name(f"{bare_name(first)}-{n}.toml") for n in itertools.count(2))
        for path in itertools.chain([first], numbered):
            # A removed table keeps its name, since other players' statistics are under it.
            if path in (avoiding or ()) or (path.parent / "removed" / path.name).exists():
                continue
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                self._on_failure.callback(path.unlink, missing_ok=True)
                path.write_text(part.text, encoding="utf-8")
            with suppress(UnicodeError, IsADirectoryError):
                if _text_of(path) == part.text:
                    break
        return path


def _follow_table(save: sqlite3.Connection, state: State, old: str, new: str) -> None:
    """Give a table another key: in the history, in the values' names, and in the values."""
    save.create_function("checksum", -1, damage.checksum)
    save.execute(
        "UPDATE rounds SET table_key = :new, checksum = checksum(number, played_at, :new,"
        " (SELECT rules FROM rulesets WHERE id = ruleset), player, dealer, net, record)"
        " WHERE table_key = :old",
        {"old": old, "new": new},
    )
    # In JSON a key is a whole string, or the end of a scope such as "chips:tables/home.toml".
    in_json = re.compile(f'(?<=[":]){re.escape(json.dumps(old)[1:])}')
    renamed = {}
    for name, text in state.texts.items():
        new_name = name.removesuffix(old) + new if name.endswith(f":{old}") else name
        renamed[new_name] = in_json.sub(lambda match: json.dumps(new)[1:], text)
    state.texts = renamed


def _follow_system(state: State, old: CountSystem, new: CountSystem) -> None:
    if (settings := state.get(stored.SETTINGS)).system == old.name:
        state.put(stored.SETTINGS, replace(settings, system=new.name))
    for table, plan in state.members(stored.PLANS).items():
        if plan and plan.system == old:
            state.put(stored.PLANS[table], replace(plan, system=new))
