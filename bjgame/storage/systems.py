"""The count systems on offer: the built-in ones, and the player's own files."""

import os
from pathlib import Path
from typing import NamedTuple

from bjgame.counting.systems import BUILT_IN, CountError, CountSystem, read_system
from bjgame.rules.files import bare_name
from bjgame.storage.folder import data_folder
from bjgame.storage.tables import ENDINGS, BrokenFile

OWN = "systems"


class Survey(NamedTuple):
    """The systems on offer, built-in ones first, and the files that are not."""

    systems: list[CountSystem]
    broken: list[BrokenFile]


def survey_systems(folder: Path) -> Survey:
    """Every system that can be used, each under a name of its own, and why a file cannot."""
    systems, broken = {_folded(name): system for name, system in BUILT_IN.items()}, []
    for path in _own_files(folder):
        try:
            system = read_system(path)
        except CountError as error:
            broken.append(BrokenFile(path, str(error)))
            continue
        if systems.setdefault(_folded(system.name), system) is not system:
            broken.append(BrokenFile(path, f"another system is called {system.name!r}; rename it"))
    return Survey(list(systems.values()), broken)


def find_system(name: str, folder: Path | None = None) -> CountSystem:
    """A system by its name, its own file's name, or a path. Raises `CountError` with the cause."""
    folder, path = data_folder(folder), Path(os.path.expanduser(name))
    systems = survey_systems(folder).systems
    for system in systems:
        if _folded(system.name) == _folded(name):
            return system
    if not os.path.isfile(path):
        for own in _own_files(folder):
            if _folded(name) in (_folded(bare_name(own)), _folded(own.name)):
                return _from_file(own)
        if not path.name.lower().endswith(ENDINGS):
            names = ", ".join(system.name for system in systems)
            raise CountError(f"unknown count system {name!r}: choose {names}, or a file's path")
    return _from_file(path)


def _from_file(path: Path) -> CountSystem:
    try:
        return read_system(path)
    except CountError as error:
        raise CountError(f"{path}: {error}") from None


def _own_files(folder: Path) -> list[Path]:
    files = sorted((folder / OWN).glob("[!.]*"))
    return [path for path in files if path.name.lower().endswith(ENDINGS)]


def _folded(name: str) -> str:
    """A name however it is typed: "Hi-Opt II", "hiopt2" and "hi_opt 2" are one."""
    letters = "".join(letter for letter in name.casefold() if letter not in " -–_")
    return letters.replace("2", "ii").replace("1", "i")
