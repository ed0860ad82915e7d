"""Make the sample of a new format: `python -m tests.released.make_save N`, once, at its commit.

The save of the format before is opened in the real window and played on, and what the commands
print of it is kept beside it.
"""

import contextlib
import os
import random
import shutil
import sys
from datetime import date
from fractions import Fraction
from pathlib import Path

from bjgame.cli import main
from bjgame.contest.terms import Entrant, Scoresheet
from bjgame.play.company import by_the_chart
from bjgame.play.entry import Entry, fresh, todays
from bjgame.play.household import terms_together
from bjgame.play.sitting import Sitting
from bjgame.play.tour import stops
from bjgame.rules.bets import Bets
from bjgame.rules.wagers import WagerKind
from bjgame.storage import stored
from bjgame.storage.listings import Listing
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.gui.driver import Driver
from tests.gui.tour import play_rounds
from tests.moves import any_bets
from tests.storage.restless import EARLY
from tests.support import seated
from tests.tournaments import play_entry


def play_in_company(folder, rng):
    """Rounds on any spots, with side bets and some sat out."""
    with contextlib.closing(Save.open(folder)) as save:
        sitting = Sitting.open(save, EARLY, rng, others=4)
        for _ in range(25):
            sitting.prepare()
            sitting.deal(any_bets(sitting, rng, most=10))
            while sitting.in_round:
                sitting.apply(rng.choice(sorted(sitting.round.legal_actions())))
        sitting.prepare()


def play_variants(folder):
    """A rescue and a suited bonus at Spanish 21, and free bets that a dealer's 22 pushes."""
    match, push = {WagerKind.MATCH_THE_DEALER: 5}, {WagerKind.PUSH_22: 5}
    with contextlib.closing(Save.open(folder)) as save:
        cards = "5S 6H 5H 6D 7H 9C 3C 8H"
        seated(save, "spanish", cards, "double rescue hit", Bets((10, 20), match))
        cards = "8S 6H 8D KC 3C 9H KD 6C"
        seated(save, "free-bet", cards, "split double stand", Bets((10,), push))


def play_by_a_plan(folder, rng):
    """A counter's rounds, with bets that ignore the plan and a count that is wrong."""
    main(["plan", "--table", "downtown", "--seed", "1", "--keep", "--data-dir", str(folder)])
    with contextlib.closing(Save.open(folder)) as save:
        sitting = Sitting.open(save, built_in("downtown"), rng)
        sitting.note_count(Fraction(3))
        play_rounds(sitting, 30, rng)
        sitting.note_count(Fraction(-1))


def practise_and_log(folder, rng):
    """A back-counter's plan, ten rounds of practice by it, a visit, and a game to compare."""
    here = ["--table", "vegas", "--data-dir", str(folder)]
    plan = "--aces --others 2 --enter 1 --leave -2 --risk 5 --bankroll 20000 --shared 2"
    counted = ["--system", "Hi-Opt I", "--without", "pair T"]
    assert main(["plan", *plan.split(), *counted, "--seed", "1", "--keep", *here]) == 0
    visit = "--date 2026-03-14 --hours 3:30 --result -250 --note Café"
    assert main(["log", "add", *visit.split(), *here]) == 0
    with contextlib.closing(Save.open(folder)) as save:
        save.put(stored.COMPARED, [Listing("downtown", (25, 2000), 8, 100)])
        save.put(stored.COMPARED_AT, (15_000, 0.1))
        sitting = Sitting.open(save, built_in("vegas"), rng)
        sitting.begin_practice(sitting.table, 20_000, 2)
        play_rounds(sitting, 10, rng)
        sitting.leave_shoe()
        sitting.leave_practice()


def start_over(folder):
    """A chosen bankroll of 2,500."""
    with contextlib.closing(Save.open(folder)) as save:
        Sitting.open(save, built_in("vegas")).start_over(2500)


def play_tournaments(folder):
    """A day's tournament to its end, and five rounds of another."""
    with contextlib.closing(Save.open(folder)) as save:
        play_entry(Entry(save, todays(date(2026, 3, 1)))).leave()
        play_entry(Entry(save, Scoresheet(7)), rounds=5, bet=40)


def play_contests(folder, rng):
    """The Tour's first stop to its end, and two rounds of a game with a guest."""
    first, people = stops()[0], [Entrant("fox", True, "Ann", "."), Entrant("jade", True, "Guest 1")]
    with contextlib.closing(Save.open(folder)) as save:
        play_entry(Entry(save, fresh(rng, first.terms, first.id)), play=by_the_chart).leave()
        terms = terms_together(people, built_in("downtown").rules, 5, rng)
        play_entry(Entry(save, fresh(rng, terms)), rounds=2, bet=20)


def make(version):
    folder = Path(__file__).with_name(f"format-{version}")
    shutil.copytree(folder.with_name(f"format-{version - 1}"), folder)
    with contextlib.closing(Driver(folder, None)) as game:
        while game.sitting.in_round:
            game.press("s")
        play_rounds(game.sitting, 20, random.Random(version), slips=0.15)
    play_in_company(folder, random.Random(version))
    play_variants(folder)
    start_over(folder)
    play_by_a_plan(folder, random.Random(version))
    practise_and_log(folder, random.Random(version))
    play_tournaments(folder)
    play_contests(folder, random.Random(version))
    with contextlib.closing(Driver(folder, "atlantic", "8S 6H 8D 10C 3C 10H 9S 10D")) as game:
        game.press("2 5 space p").catch_up()
    for name, arguments in (("history.csv", "history --csv"), ("stats.json", "stats --json")):
        with (folder / name).open("w", encoding="utf-8") as file, contextlib.redirect_stdout(file):
            main([*arguments.split(), "--data-dir", str(folder)])
    shutil.rmtree(folder / "copies")
    for left in (*folder.glob("*.lock"), *folder.glob("*.sqlite3-*")):
        left.unlink()


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    make(int(sys.argv[1]))
