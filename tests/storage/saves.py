"""Saves to start from, and ways to spoil them."""

import itertools
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

from bjgame.storage.connections import FILE_NAME
from bjgame.storage.save import Save
from tests.support import ROOT, seated

WIN = ("vegas", "10S 10H 10D 8C", "stand")


def saved_game(folder, wins=1):
    """The file of a game in which some bets of 10 were won."""
    with closing(Save.open(folder)) as save:
        for _ in range(wins):
            seated(save, *WIN)
    return folder / FILE_NAME


def checked_launch(folder):
    """A save after its launch and its background check."""
    save = Save.open(folder)
    save.act_on_check(save.is_sound())
    return closing(save)


def released_save(folder):
    """A copy of the release's file: 77 rounds, one rebuy, 822.5 chips and a hand waiting."""
    folder.mkdir(exist_ok=True)
    return shutil.copyfile(ROOT / "tests/released/format-1" / FILE_NAME, folder / FILE_NAME)


def sql(path, statement):
    """Run a statement on a file, and return its rows."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def compiling_once(cache):
    """An environment for many launches, in which only the first has to compile the source."""
    return {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(cache)}


def killed_launches(folders, make_save):
    """Folders in which a launch was killed: at its first step, at its second, and so on."""
    options = {"cwd": ROOT, "env": compiling_once(folders / "compiled"), "text": True}
    for step in itertools.count(1):
        folder = folders / str(step)
        make_save(folder)
        command = [sys.executable, "-S", "-m", "tests.storage.doomed", folder, str(step)]
        ended = subprocess.run(command, capture_output=True, check=False, **options)
        if ended.returncode == 0:
            return
        assert (ended.stdout.strip(), ended.stderr) == ("killed", "")
        yield folder
