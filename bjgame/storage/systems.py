"""The count systems on offer: the built-in ones, and the player's own files."""

import os
from pathlib import Path
from typing import NamedTuple

from bjgame.counting.systems import BUILT_IN, CountError, CountSystem, read_system
from bjgame.language import _
from bjgame.storage.folder import data_folder
from bjgame.storage.own_files import ENDINGS, BrokenFile, file_named, read_all

OWN = "systems"


class Survey(NamedTuple):
    """The systems on offer, built-in ones first, and the files that are not."""

    systems: list[CountSystem]
    broken: list[BrokenFile]


def survey_systems(folder: Path) -> Survey:
    """Every system that can be used, each under a name of its own, and why a file cannot."""
    found, broken = read_all(folder / OWN, read_system)
    systems = {_folded(name): system for name, system in BUILT_IN.items()}
    for path, system in found.items():
        if systems.setdefault(_folded(system.name), system) is not system:
            fault = _("another system is called {name!r}; rename it")
            broken.append(BrokenFile(path, fault.format(name=system.name)))
    return Survey(list(systems.values()), sorted(broken))


def find_system(name: str, folder: Path | None = None) -> CountSystem:
    """A system by its name, its own file's name, or a path. Raises `CountError` with the cause."""
    folder = data_folder(folder)
    systems = survey_systems(folder).systems
    for system in systems:
        if _folded(system.name) == _folded(name):
            return system
    path = file_named(name, folder / OWN)
    if not path and not name.lower().endswith(ENDINGS):
        fault = _("unknown count system {name!r}: choose {choices}, or a file's path")
        raise CountError(fault.format(name=name, choices=", ".join(each.name for each in systems)))
    path = path or Path(os.path.expanduser(name))
    try:
        return read_system(path)
    except CountError as error:
        raise CountError(f"{path}: {error}") from None


def _folded(name: str) -> str:
    """A name however it is typed: "Hi-Opt II", "hiopt2" and "hi_opt 2" are one."""
    letters = "".join(letter for letter in name.casefold() if letter not in " -–_")
    return letters.replace("2", "ii").replace("1", "i")
