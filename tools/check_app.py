"""Start the app that tools/build_app.py made: `python -m tools.check_app [FOLDER]`.

A build can succeed and still lack a library, a rule file or the art. Only running it shows that.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.installer.contents import ROOT

_PROGRAMS = {
    "win32": "Blackjack/Blackjack.exe",
    "darwin": "Blackjack.app/Contents/MacOS/Blackjack",
    "linux": "Blackjack/Blackjack",
}
_CONSOLE = "bjgame.exe"
_PATIENCE = 120
_OPEN_FOR = 15


def check_commands(program: Path, folder: Path) -> None:
    """The chart needs NumPy and rich; a simulation starts the app again as its workers."""
    cache = folder / "cache"
    variables = os.environ | {"BJGAME_CACHE": str(cache)}

    def output(arguments: str) -> str:
        command = [str(program), *arguments.split(), "--data-dir", str(folder)]
        return subprocess.check_output(command, encoding="utf-8", env=variables, timeout=_PATIENCE)

    if "basic strategy" not in output("chart --table tens"):
        sys.exit("The app printed no chart.")
    if not any(cache.glob("*")):
        sys.exit("The app did not keep its chart for next time.")
    if output("tables --language zh") == output("tables"):
        sys.exit("The app did not translate.")
    if not json.loads(output("simulate --table tens --rounds 1000000 --jobs 2 --json"))["complete"]:
        sys.exit("The app did not finish its simulation.")


def check_window(program: Path, folder: Path) -> None:
    """With no screen or speakers, the game must make its save, stay open and log no failure."""
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([program, "--table", "vegas", "--data-dir", folder], env=unseen) as game:
        time.sleep(_OPEN_FOR)
        code = game.poll()
        game.kill()
    if (log := folder / "bjgame.log").exists():
        sys.exit(log.read_text(encoding="utf-8"))
    if code is not None:
        sys.exit(f"The window closed by itself, with code {code}.")
    if not any(folder.glob("*.sqlite3")):
        sys.exit("The window made no save.")


def main(built_in: Path = ROOT) -> None:
    """Exit with a sentence at the first thing that does not work."""
    program = built_in / "dist" / _PROGRAMS[sys.platform]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        check_commands(program, Path(folder, "commands"))
        if sys.platform == "win32":
            check_commands(program.with_name(_CONSOLE), Path(folder, "console"))
        check_window(program, Path(folder))
    print(f"{program} starts, and its window stays open.")


if __name__ == "__main__":
    main(*(Path(folder).absolute() for folder in sys.argv[1:]))
