"""The tables on offer: the built-in ones, and the player's own rule files."""

import itertools
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from bjgame.rules import Rules, table
from bjgame.rules.files import BUILT_IN, as_toml
from bjgame.rules.ruleset import LONGEST_NAME, RuleError
from bjgame.storage.folder import data_folder

_OWN = "tables"


@dataclass(frozen=True, slots=True)
class Table:
    """Rules, and the key that a seat, a score and statistics are kept under.

    The key is a built-in name, "tables/<file>" for a file in the data folder, or a full path.
    """

    key: str
    rules: Rules

    @property
    def is_own(self) -> bool:
        """Whether the table is a file in the data folder, which the editor may rewrite."""
        return self.key.startswith(f"{_OWN}/")


def built_in(name: str) -> Table:
    """One of the game's own tables."""
    return Table(name, table(name))


def find_table(name: str, folder: Path | None = None) -> Table:
    """A table by built-in name, by path, by key, or by its file's name in the data folder."""
    if name.strip().lower() in BUILT_IN:
        return built_in(name.strip().lower())
    folder = data_folder(folder)
    for path in _own_files(folder):
        is_named = name.lower() in (path.stem.lower(), path.name.lower())
        if name == f"{_OWN}/{path.name}" or (is_named and not os.path.isfile(name)):
            return _from_file(path, folder)
    return _from_file(name, folder)


def list_tables(folder: Path) -> tuple[list[Table], list[str]]:
    """Every table that can be played, and a line for each file that cannot."""
    tables, faults = [built_in(name) for name in BUILT_IN], []
    for path in _own_files(folder):
        try:
            tables.append(_from_file(path, folder))
        except RuleError as error:
            faults.append(str(error))
    return tables, faults


def save_table(rules: Rules, folder: Path, replacing: Table | None = None) -> Table:
    """Write a rule file into the data folder: over `replacing`, or under a name not yet taken."""
    (folder / _OWN).mkdir(parents=True, exist_ok=True)
    path = folder / replacing.key if replacing else _free_path(rules.name, folder)
    draft = path.with_suffix(".draft")
    draft.write_text(as_toml(rules), encoding="utf-8")
    draft.replace(path)
    return Table(f"{_OWN}/{path.name}", rules)


def _free_path(name: str, folder: Path) -> Path:
    plain = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"\w+", plain))[:LONGEST_NAME] or "table"
    # Windows keeps names such as "con" and "com1" for devices.
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem):
        stem += "-table"
    taken = {path.stem.lower() for path in _own_files(folder)} | set(BUILT_IN)
    stems = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
    return folder / _OWN / f"{next(each for each in stems if each not in taken)}.toml"


def _own_files(folder: Path) -> list[Path]:
    return sorted((folder / _OWN).glob("[!.]*.[tT][oO][mM][lL]"))


def _from_file(path: str | Path, folder: Path) -> Table:
    rules = table(path)
    full = Path(os.path.abspath(os.path.expanduser(path)))
    if re.search("[\ud800-\udfff]", str(full)):
        raise RuleError(f"{path}: its path is not in this system's encoding; rename it")
    is_own = full.parent == Path(os.path.abspath(folder / _OWN))
    return Table(f"{_OWN}/{full.name}" if is_own else str(full), rules)
