"""A player's own TOML files, of tables or of count systems, in a folder for each kind."""

import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from bjgame.language import _
from bjgame.rules.files import bare_name

T = TypeVar("T")

ENDINGS = (".toml", ".toml.txt")  # Notepad adds the ".txt"
_DOCUMENTS = (".txt", ".rtf", ".doc", ".docx", ".odt")


class BrokenFile(NamedTuple):
    """A file that cannot be used, and why."""

    path: Path
    cause: str


def read_all(folder: Path, read: Callable[[Path], T]) -> tuple[dict[Path, T], list[BrokenFile]]:
    """What each file holds, and the files for which `read` raised a `ValueError`."""
    found, broken = {}, []
    for path in own_files(folder):
        try:
            check_path(path)
            found[path] = read(path)
        except ValueError as error:
            broken.append(BrokenFile(path, str(error)))
    unread = set(own_files(folder, _DOCUMENTS)) - set(own_files(folder))
    cause = _("is not read; save it as plain text ending in .toml")
    return found, broken + [BrokenFile(path, cause) for path in sorted(unread)]


def file_named(name: str, folder: Path) -> Path | None:
    """The file at this path, or else the one in the folder with this name, ending or none."""
    if os.path.isfile(path := os.path.expanduser(name)):
        return Path(path)
    for own in own_files(folder):
        if folded(name) in map(folded, (bare_name(own), own.stem, own.name)):
            return own
    return None


def own_files(folder: Path, endings: tuple[str, ...] = ENDINGS) -> list[Path]:
    """The folder's files, in order, but for hidden ones."""
    return [path for path in sorted(folder.glob("[!.]*")) if path.name.lower().endswith(endings)]


def check_path(path: Path) -> None:
    """Raise `ValueError` for a path that could be neither shown nor saved."""
    if re.search("[\ud800-\udfff]", str(path)):
        raise ValueError(_("its path is not in this system's encoding; rename it"))


def folded(name: str) -> str:
    """A name without its case and spacing, and with accents as any system writes them."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
