"""The tables on offer: the built-in ones, and the player's own rule files."""

import itertools
import os
import re
import unicodedata
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from bjgame.language import _, ngettext
from bjgame.rules import Rules, shorthand, table
from bjgame.rules.files import BUILT_IN, as_toml, bare_name, read_rules
from bjgame.rules.lookup import unknown_table
from bjgame.rules.option import RuleError
from bjgame.rules.ruleset import LONGEST_NAME
from bjgame.storage.folder import data_folder
from bjgame.storage.own_files import BrokenFile, check_path, file_named, folded, own_files, read_all

_OWN = "tables"
_SHORTHAND = "shorthand: "
REMOVED = f"{_OWN}/removed"
_MOST_LISTED = 15


@dataclass(frozen=True, slots=True)
class Table:
    """Rules, and the key that a seat, a score and statistics are kept under.

    The key is a built-in name, "tables/<file>" for a file in the data folder, a full path, or
    "shorthand: <the whole of it>".
    """

    key: str
    rules: Rules
    typed_shorthand: str = field(default="", compare=False)
    """The words that it was asked for by, which may have left rules unsaid."""

    @property
    def is_own(self) -> bool:
        """Whether the table is a file in the data folder, which the editor may rewrite."""
        return self.key.startswith(f"{_OWN}/")

    @property
    def is_shorthand(self) -> bool:
        """Whether the table was written in a line, and has no file."""
        return self.key.startswith(_SHORTHAND)

    @property
    def states_limits(self) -> bool:
        """Whether its limits were given. Shorthand that gives none borrows Vegas's."""
        return not self.is_shorthand or shorthand.states_limits(self.short_name)

    @property
    def short_name(self) -> str:
        """What `--table` takes: the built-in name, shorthand, or a file's without its ending."""
        if self.is_shorthand:
            return self.key.removeprefix(_SHORTHAND)
        path = Path(self.key)
        return path.name if folded(bare_name(path)) in BUILT_IN else bare_name(path)


class Survey(NamedTuple):
    """The tables on offer, built-in ones first, and the files that are not."""

    playable: list[Table]
    broken: list[BrokenFile]


def built_in(name: str) -> Table:
    """One of the game's own tables."""
    return Table(name, table(name))


def shorthand_key(rules: Rules, *, limits: bool = False) -> str:
    """The key of the table that is written in the same shorthand as these rules."""
    return _SHORTHAND + shorthand.write(rules, limits=limits)


def table_with_key(key: str, folder: Path | None = None) -> Table:
    """The table that a save knows by this key, under the rules that it has now."""
    return built_in(key) if key in BUILT_IN else find_table(key, folder)


def find_table(name: str, folder: Path | None = None) -> Table:
    """A table by built-in name, path, key, its own file's name, its shown name, or shorthand."""
    wanted = folded(name)
    if wanted in BUILT_IN:
        return built_in(wanted)
    if name.startswith(_SHORTHAND):
        return _from_shorthand(name.removeprefix(_SHORTHAND))
    folder = data_folder(folder)
    if name.startswith(f"{_OWN}/") and folder / name in own_files(folder / _OWN):
        return _from_file(folder / name, folder)
    if path := file_named(name, folder / _OWN):
        return _from_file(path, folder)
    playable = survey_tables(folder).playable
    named = [each for each in playable if folded(each.rules.name) == wanted]
    named = named or [each for each in playable if folded(each.rules.title) == wanted]
    if len(named) > 1:
        fault = ngettext(
            "{number} table is called {name!r}: choose {choices}",
            "{number} tables are called {name!r}: choose {choices}",
            len(named),
        )
        raise RuleError(fault.format(number=len(named), name=name, choices=_listed(named)))
    if named:
        return named[0]
    if shorthand.is_shorthand(name):
        typed = _from_shorthand(name)
        # The editor saves shorthand as a file, and the plan and statistics are then that table's.
        found = next((each for each in playable if each.rules == typed.rules), typed)
        return replace(found, typed_shorthand=name)
    if Path(name).suffix and " " not in Path(name).suffix:
        return _from_file(name, folder)  # which says why it cannot be read
    raise unknown_table(name, _listed(playable))


def survey_tables(folder: Path) -> Survey:
    """Every table that can be played, and each of the player's files that cannot, with why."""
    found, broken = read_all(folder / _OWN, read_rules)
    own = [Table(f"{_OWN}/{path.name}", rules) for path, rules in found.items()]
    return Survey([*map(built_in, BUILT_IN), *own], broken)


def save_table(rules: Rules, folder: Path, replacing: Table | None = None) -> Table:
    """Write a rule file into the data folder: over `replacing`, or under a name not yet taken."""
    (folder / _OWN).mkdir(parents=True, exist_ok=True)
    path = folder / replacing.key if replacing else _free_path(rules.name, folder)
    draft = path.with_suffix(".draft")
    draft.write_text(as_toml(rules), encoding="utf-8")
    draft.replace(path)
    return Table(f"{_OWN}/{path.name}", rules)


def remove_table(path: Path, folder: Path) -> Path:
    """Move one of the player's files aside, over no other. Returns where it now is."""
    aside = folder / REMOVED
    aside.mkdir(exist_ok=True)
    names = itertools.chain([path.name], (f"{n}-{path.name}" for n in itertools.count(2)))
    return path.rename(next(aside / name for name in names if not (aside / name).exists()))


def unused_name(name: str, folder: Path, replacing: Table | None = None) -> str:
    """This name or, if a table other than `replacing` has it, this one with a number after it."""
    tables = survey_tables(folder).playable
    taken = {folded(each.rules.name) for each in tables if each != replacing}
    stem = re.sub(r" \(\d+\)$", "", name)
    endings = (f" ({n})" for n in itertools.count(2))
    numbered = (stem[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    names = itertools.chain([name[:LONGEST_NAME].rstrip()], numbered)
    return next(each for each in names if folded(each) not in taken)


def _free_path(name: str, folder: Path) -> Path:
    plain = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"\w+", plain))[:LONGEST_NAME] or "table"
    # Windows keeps names such as "con" and "com1" for devices.
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem):
        stem += "-table"
    # A removed table keeps its file's name, under which its statistics are, so that it can return.
    files = [*own_files(folder / _OWN), *(folder / REMOVED).glob("*")]
    taken = {bare_name(path).lower() for path in files} | set(BUILT_IN)
    stems = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
    return folder / _OWN / f"{next(each for each in stems if each not in taken)}.toml"


def _listed(tables: list[Table]) -> str:
    names = ", ".join(each.short_name for each in tables[:_MOST_LISTED])
    more = len(tables) - _MOST_LISTED
    longer = _("{names} and {number} more that `bjgame tables` lists")
    return longer.format(names=names, number=more) if more > 0 else names


def _from_shorthand(text: str) -> Table:
    rules = shorthand.read(text)
    return Table(shorthand_key(rules, limits=shorthand.states_limits(text)), rules)


def _from_file(path: str | Path, folder: Path) -> Table:
    rules = table(path)
    full = Path(os.path.abspath(os.path.expanduser(path)))
    try:
        check_path(full)
    except ValueError as error:
        raise RuleError(f"{path}: {error}") from None
    is_own = full.parent == Path(os.path.abspath(folder / _OWN))
    return Table(f"{_OWN}/{full.name}" if is_own else str(full), rules)
