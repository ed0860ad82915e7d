"""The data folder: where it is, and its log of failures."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from bjgame import __version__

LOG_NAME = "bjgame.log"


def data_folder(given: Path | None = None) -> Path:
    """The folder that was asked for, or else the platform's own."""
    if given:
        return given.absolute()
    import platformdirs  # here, so that the terminal game needs nothing installed

    return platformdirs.user_data_path("bjgame", appauthor=False)


def cache_folder() -> Path:
    """The platform's folder for what can be worked out again."""
    import platformdirs

    return platformdirs.user_cache_path("bjgame", appauthor=False)


def log_failure(folder: Path, what: str) -> Path | None:
    """Add the exception that is being handled to the log; return the log, if one was written."""
    # Imported here, since a launch that goes well needs neither.
    import tempfile
    import traceback

    heading = f"bjgame {__version__}, {time.ctime()}, {sys.platform}: {what}"
    for log in (folder / LOG_NAME, Path(tempfile.gettempdir()) / LOG_NAME):
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{heading}\n{traceback.format_exc()}\n")
            return log
    return None
