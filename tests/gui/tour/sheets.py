"""Walks through the sheets that open over the table."""

import functools
import random
import tempfile
from contextlib import closing
from pathlib import Path

from bjgame.coach.grading import grade
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.gui.driver import Driver
from tests.gui.tour.preparing import (
    LONG_NAME,
    play_rounds,
)


def _players(folder, settings):
    with closing(Driver(folder, "vegas", "10S 9H 6D 8C", **settings)) as game:
        yield "lone-player", game.press("escape w")
        yield "start-over", game.press("s")
        yield "portrait", game.press("escape p right")
        yield "new-player", game.press("escape n")
        yield "long-name", game.type(f"{LONG_NAME}W")
        yield "newcomers-lobby", game.press("backspace enter")
        yield "whose-table", game.press("space")
        yield "rename", game.press("escape w r")
        yield "remove-player", game.press("escape delete")
        yield "players", game.press("y")
        yield "removed-players", game.press("v")
        yield "hand-in-the-way", game.press("escape space escape w s")
        yield "no-backups", game.press("escape t")
        yield "backed-up", game.press("escape b")
        yield "restore", game.press("t")
        yield "restored", game.press("space")
        game.save._connection.execute("PRAGMA query_only = ON")
        yield "quit-unsaved", game.press("escape s escape q")


def _strategy(folder, settings):
    (folder / "indices").mkdir(parents=True)
    losing = "".join(f"hard {total},T,0,H,S\n" for total in range(15, 21))
    book = f"hand,upcard,index,at_or_above,below\n12,2,3,S,H\n{losing}"
    (folder / "indices/book.csv").write_text(book)
    with closing(Driver(folder, "vegas", **settings)) as game:
        planner = game.press("b").app.stage.top.planner
        yield "count-systems", game.press("right")
        yield "indices", game.press("right").until(lambda: planner.every_index)
        game.press("right").click("others ›", "others ›").until(lambda: planner.forecast)
        yield "bets", game
        yield "own-bets", game.click("bet 5 +", "sit out ›").until(lambda: planner.forecast)
        game.click("more", "risk ›", "ramp").type("-1:0 0:5 2:2x20 4:2x40")
        yield "more-bets", game.until(lambda: planner.forecast)
        game.click("clear", *["risk ‹"] * 5, "more")
        game.click("table ›", "smallest_bet").press("1 0 0").until(lambda: planner.forecast)
        yield "bets-at-another-table", game
        yield "no-bets", game.click("bankroll").press("9 0 0")
        yield "own-indices", game.click("tabs Indices", "source ›", "index 0").press("- 9")
        game.click("list").type("16v10, >= 0, S; 13v2, < -1, H; 12v3, 2+, S")
        yield "pasted-indices", game
        game.click("use", "switch 1", "rounded ›")
        yield "rounded-indices", game.until(lambda: not planner.is_rounding)


def _panels(folder, settings):
    (folder / "tables").mkdir(parents=True)
    rules = f'name = "{LONG_NAME}"\nbase = "atlantic"\nmin_bet = 2000\nmax_bet = 1000000'
    (folder / "tables/grand.toml").write_text(rules)
    (folder / "tables/typo.toml").write_text("deks = 2")
    (folder / "bjgame.sqlite3").write_text("not a save")
    with closing(Driver(folder, "grand", **{**settings, "hint": False})) as game:
        yield "damaged-save", game
        yield "rebuy", game.press("space")
        yield "high-stakes", game.press("y 9 9 9 9 9 9")
        yield "empty-stats", game.press("f3")
        yield "lobby", game.press("escape escape")
        yield "study", game.press("y")
        yield "help", game.press("escape f1")
        yield "settings", game.press("escape o").click("hit").press("s")
        yield "broken-table", game.press("escape escape t down")
        yield "far-tables", game.press("1 down")
        yield "first-editor", game.press("e")
        yield "contradiction", game.click("groups Group.STAKES", "min_bet").press("9 0 0")


def _own_tables(folder, settings):
    with closing(Driver(folder, "vegas", **{**settings, "hint": False})) as game:
        yield "unknown-word", game.press("f4 e").type("6D XYZ")
        yield "shorthand", game.press("backspace " * 3).type("ES CSM")
        yield (
            "side-bet-rules",
            game.click("groups Group.SIDE_BETS", "perfect_pairs ›", "twenty_one_plus_three ›"),
        )
        yield "five-lines", game.click("lucky_ladies ›")
        yield "variant-rules", game.click("lucky_ladies ‹", "groups Group.VARIANTS", "bonuses ›")
        game.click("player_21_wins ›")
        yield "editor", game.click("groups Group.PLAYS", "charlie ›")
        yield "rarer-help", game.press("enter f1")
        yield "noted-chart", game.press("escape b")
        yield "longer-chart", game.click("pages longer")
        yield "no-count", game.press("escape f2")
        yield "own-table", game.press("escape f4")
        yield "change-table", game.press("e").click("groups Group.DEALER")
        yield "removal", game.click("remove")
        yield "removed", game.press("y")


def _rooms(folder, settings):
    with closing(Driver(folder, "vegas", **{**settings, "hint": False})) as game:
        yield "tables", game.press("f4")
        yield "room", game.press("right")
        yield "points-tables", game.press("2")
        yield "tournament-tab", game.press("3")
        yield "no-own-tables", game.press("4")
    with closing(Driver(folder, "salon", "10S 10H 6D 10C", **settings)) as game:
        yield "too-dear", game.press("9 5 0 space s space")
    with closing(Driver(folder / "harbour", "harbour", "AS 9H KD 10C", **settings)) as game:
        yield "harbour", game
        yield "best-hand-in-lobby", game.press("space n")


@functools.cache
def _graded_history():
    """The bytes of a save of 300 rounds, which is the same in every language."""
    with tempfile.TemporaryDirectory() as name:
        with closing(Save.open(Path(name))) as save:
            sitting = Sitting.open(save, built_in("vegas"), random.Random(5))
            play_rounds(sitting, 300, random.Random(5))
            statistics = Statistics(save)
            while ungraded := statistics.ungraded():
                statistics.add([grade(played) for played in ungraded])
        return Path(name, FILE_NAME).read_bytes()


def _coach(folder, settings):
    folder.mkdir(parents=True)
    (folder / FILE_NAME).write_bytes(_graded_history())
    with closing(Driver(folder, "vegas", **{**settings, "hint": False})) as game:
        game.catch_up()
    with closing(Driver(folder, None)) as game:
        yield "stats", game.press("f3")
        yield "stats-details", game.press("d")
        yield "review", game.click("mistake 0")
        yield "review-bet", game.press("left " * 4)
        yield "skill", game.press("escape right")
        yield "rounds", game.press("right")
        yield "train", game.press("escape f2")
    with closing(
        Driver(folder / "broke", "vegas", "10S 7H 6D 10C 10S 9H 2D 10C", **settings)
    ) as game:
        yield "broke", game.press("5 0 0 space s space s space")


def _variant_charts(folder, settings):
    with closing(Driver(folder / "spanish", "spanish", "KS 4H 5D 8C", **settings)) as game:
        yield "spanish-chart", game.press("space").catch_up().press("b")
        yield "rescue-chart", game.catch_up().click("pages doubled")
    with closing(Driver(folder / "free", "free-bet", "8S 7H 8D 9C 2H 9D 9S", **settings)) as game:
        yield "free-chart", game.press("space").catch_up().press("b").catch_up().click("pages free")


WALKS = (_players, _strategy, _variant_charts, _panels, _own_tables, _rooms, _coach)
