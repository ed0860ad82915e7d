"""A launch that is killed outright just before its nth step that could change the disk."""

import itertools
import os
import signal
import sys
from pathlib import Path

from bjgame.storage import connections
from bjgame.storage.save import Save

STEPS = ("CREATE TABLE contents", "PRAGMA user_version =", "COMMIT")


def main(folder, last_step):
    steps, connect = itertools.count(1), connections.connect

    def step():
        if next(steps) == last_step:
            print("killed", flush=True)
            # On Windows any other signal ends the process as abruptly.
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def watched(path=None, option="mode=rw"):
        connection = connect(path, option)
        if path and option.startswith("mode=rw"):
            connection.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the disk
            connection.set_trace_callback(lambda statement: statement.startswith(STEPS) and step())
        return connection

    connections.connect = watched
    sys.addaudithook(lambda event, _: event == "os.rename" and step())
    Save.open(folder)
    step()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
