"""Build the app into dist/, here or in a folder: `python -m tools.build_app [FOLDER]`."""

import sys
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).parent.parent
NAME = "Blackjack"


def main(into: Path = ROOT) -> None:
    """Make one folder, which starts three times as fast as one file would."""
    data = {
        "assets": "bjgame/assets",
        "bjgame/rules/builtin": "bjgame/rules/builtin",
        "bjgame/counting/builtin": "bjgame/counting/builtin",
        "bjgame/contest/stops": "bjgame/contest/stops",
        "LICENSE": ".",
    }
    unused = ("tkinter", "PIL", "pytest", "hypothesis", "mypy", "setuptools", "psutil", "fontTools")
    options = [
        *("--name", NAME, "--windowed", "--noconfirm", "--clean", "--log-level", "WARN"),
        *("--distpath", into / "dist", "--workpath", into / "build", "--specpath", into / "build"),
        *(f"--add-data={ROOT / source}:{place}" for source, place in data.items()),
        *(f"--exclude-module={module}" for module in unused),
        "--collect-submodules=rich",
    ]
    # A Linux program has no icon of its own: the window sets one, and a launcher names the file.
    if sys.platform != "linux":
        options += ["--icon", ROOT / "assets/icon.png"]
    PyInstaller.__main__.run([*map(str, options), str(ROOT / "main.py")])
    print(f"Built in {into / 'dist'}")


if __name__ == "__main__":
    main(*(Path(folder).absolute() for folder in sys.argv[1:]))
