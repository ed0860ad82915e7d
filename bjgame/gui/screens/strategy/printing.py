"""Printing from the window: a table's card goes to the Documents folder, and to the browser."""

import os
import re
import subprocess
import sys
import threading
import webbrowser
import zlib
from contextlib import suppress
from pathlib import Path

import platformdirs

from bjgame.counting.plan import Plan
from bjgame.counting.printed_card import write_card
from bjgame.language import _
from bjgame.rules.files import BUILT_IN
from bjgame.storage.tables import Table


def print_card(table: Table, plan: Plan | None) -> str:
    """Write a table's card, open it, and say what happened. It is slow, so is for a worker."""
    # A confined browser, such as a snap, cannot read the data folder.
    path = platformdirs.user_documents_path() / "bjgame" / f"{card_name(table)}.html"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_card(path, table.rules, plan, limits=table.states_limits)
    except OSError as error:
        return _("{file} cannot be written: {cause}").format(file=path, cause=error.strerror)
    # A browser in the terminal would keep its caller waiting.
    threading.Thread(target=open_in_browser, args=(path,), daemon=True).start()
    return _("Print it from your browser: {file}").format(file=path)


def card_name(table: Table) -> str:
    """The table's own name; with a checksum of its key, where another table might have it too."""
    name = table.short_name
    is_plainly_own = table.is_own and table.key.endswith(".toml") and name.lower() not in BUILT_IN
    if table.key in BUILT_IN or is_plainly_own:
        return name
    checksum = zlib.crc32(os.fsencode(table.key))
    return re.sub(r'[<>:"/\\|?*]', "-", f"{name[:60]} {checksum:08x}")


def open_in_browser(path: Path) -> None:
    """The built app on Linux sets a library path of its own, which would break other programs."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        users = dict(os.environ)
        users.pop("LD_LIBRARY_PATH", None)
        if own := users.pop("LD_LIBRARY_PATH_ORIG", None):
            users["LD_LIBRARY_PATH"] = own
        with suppress(OSError):  # the screen says where the card is
            subprocess.run(["xdg-open", path.as_uri()], env=users, check=False)
    else:
        webbrowser.open(path.as_uri())
