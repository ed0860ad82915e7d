"""How `format-1/` was made. It runs only in a checkout of release 1.0.0, commit fd6c324:

    python make_format_1.py FOLDER

It plays the real window, and writes the data folder and what that release printed about it.
"""

import contextlib
import os
import random
import sys
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


def play(folder):
    from tests.gui.driver import Driver
    from tests.gui.tour import play_rounds

    with contextlib.closing(Driver(folder, "classic", "10C QS 7H 6D JH")) as game:
        game.press("s space h escape o").click("Volume ‹", "Game speed ›", "Four-colour suits")
        game.click("Hit").press("j escape escape k")
        while game.sitting.in_round:
            game.press("s")
        game.catch_up()
    with contextlib.closing(Driver(folder, "vegas", "10S 10H 7D 9C " * 2)) as game:
        game.press("5 0 0 space s space space s space y").catch_up()
        play_rounds(game.sitting, 60, random.Random(5), slips=0.15)
        game.catch_up()
    with contextlib.closing(Driver(folder, "vegas", "10S AH 9D 7C")) as game:
        game.press("2 0 space y s f2 1 s space s space s escape 2 space")
        game.wait(16)
        game.press("enter enter escape escape f4 e").click("Dealer hits soft 17", "Name")
        game.type("Café Local").press("enter")
        play_rounds(game.sitting, 12, random.Random(6), slips=0.15)
        game.catch_up()
    with contextlib.closing(Driver(folder, "atlantic", "8S 6H 8D 10C 3C 10H 9S 10D")) as game:
        game.press("c 2 5 space p").catch_up()


def report(folder):
    from bjgame.cli import main

    for name, arguments in (("history.csv", "history --csv"), ("stats.json", "stats --json")):
        with (folder / name).open("w", encoding="utf-8") as file, contextlib.redirect_stdout(file):
            main([*arguments.split(), "--data-dir", str(folder)])


if __name__ == "__main__":
    play(Path(sys.argv[1]).absolute())
    report(Path(sys.argv[1]))
