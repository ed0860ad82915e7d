"""What the app holds besides the code that PyInstaller finds, and what it leaves out."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAME = "Blackjack"
ICON = ROOT / "assets/icon.png"

UNUSED_MODULES = [
    *("tkinter", "PIL", "pytest", "hypothesis", "mypy", "setuptools", "psutil", "fontTools"),
    # Each would bring a library that the game never calls; readline's is under the GPL.
    *("readline", "curses", "ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd"),
]
_LEFT_OUT = re.compile(
    r"freesansbold\.ttf"  # pygame's own font
    # Every system has these, and an older copy of ours could break its graphics drivers.
    r"|(libstdc\+\+|libgcc_s|libz)\.so\.\d+|ucrtbase\.dll|api-ms-win-.*",
    re.IGNORECASE,
)


def is_wanted(place: str) -> bool:
    """Whether to keep a file that PyInstaller would put at this place in the app."""
    return not _LEFT_OUT.fullmatch(Path(place).name)


def data() -> dict[Path, Path]:
    """Every file that the game reads, by its place in the app. Any new kind is found."""
    places = {ROOT / "bjgame": Path("bjgame"), ROOT / "assets": Path("bjgame/assets")}
    return {
        place / path.relative_to(folder): path
        for folder, place in places.items()
        for path in sorted(folder.rglob("[!.]*"))
        if path.is_file() and path.suffix not in (".py", ".pyc", ".po")
    }
