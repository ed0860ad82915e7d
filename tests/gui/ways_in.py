"""How to reach each scene, by the player's own keys where that is quick."""

from tests.casino_log.keeping import log_visits
from tests.gui.competing import open_ending
from tests.gui.drilling import keep_a_plan, start_ace_drill, start_drill
from tests.gui.examining import begin_exam, stand_until
from tests.gui.tour import (
    BUSY_RULES,
    FREE_BETS,
    LOW_CARDS,
    REDOUBLING,
    SHORT_DECK,
    open_drill,
    table_with_plan,
    write_table,
)
from tests.gui.touring import end_a_stop, open_tour

WAYS_IN = {
    "Shuffle": "",
    "Bet": "0",
    "Deal": "space",
    "Insurance": "space h",
    "Rethink": "space y",
    "PlayerTurn": "space n",
    "DealerTurn": "space n p s s",
    "Result": "space n p s s s",
    "Lobby": "escape",
    "Study": "escape y",
    "Help": "f1",
    "Learn": "escape e",
    "Learnt": "",
    "SettingsScreen": "escape o",
    "PlayerList": "escape w",
    "NewPlayer": "escape w n",
    "PortraitChoice": "escape w p",
    "Renaming": "escape w r",
    "PlayerRemoval": "escape w n enter w delete",
    "StartOver": "escape w s",
    "Restoring": "escape w b t",
    "QuitUnsaved": "escape q",
    "Tables": "f4",
    "Editor": "f4 e",
    "Removal": "f4 4 delete",
    "Strategy": "b left",
    "Compare": "escape y g",
    "Stats": "f3",
    "Calculator": "escape y a",
    "CasinoLog": "escape y v",
    "VisitForm": "escape y v n",
    "VisitRemoval": "escape y v delete",
    "VisitImport": "escape y v i",
    "PlanAttachment": "escape y v a",
    "Cabinet": "escape c",
    "Review": "space y a p s s f3 tab tab tab tab enter",
    "Train": "f2",
    "AboutExam": "f2 6",
    "ExamTable": "f2 6 space",
    "NumberAsked": "",
    "ExamReport": "",
    "Together": "escape g",
    "Tournaments": "escape u",
    "TournamentTable": "escape u n",
    "Abandon": "",
    "Ending": "",
    "Tour": "escape j",
    "TourTable": "escape j space",
    "TourEnding": "",
    "Finale": "f",
    "HandDrill": "f2 1",
    "BetDrill": "",
    "CountingDrill": "space",
    "TrayDrill": "",
    "AceDrill": "space",
    "AdjustingDrill": "",
    "Seats": "o",
    "EarlySurrender": "o tab right right tab right right right right space space x",
    "Rescue": "right 5 space d",
    "FreeBet": "left 5 space p",
    "RethinkBet": "9 space",
    "PracticeSeat": "o v",
    "PracticeLost": "o v space 0",
    "Waiting": "0 w 0",
    "CountCheck": "g d space",
    "Notice": "",
    "TooDear": "6 0 0 space s space",
    "OutOfChips": "h",
}
# Some ways in lead to a phase in another state, or in another game.
SHOWN_BY = {
    "Insurance": "PlayerTurn",
    "EarlySurrender": "PlayerTurn",
    "Rescue": "PlayerTurn",
    "FreeBet": "PlayerTurn",
    "Learn": "Deal",
    "ExamTable": "Shuffle",
    "TournamentTable": "Bet",
    "TourTable": "Bet",
    "TourEnding": "Ending",
}


def enter(scene, launch, folder):
    """A window that shows a scene. `launch` opens one on the empty `folder`."""
    if scene == "Notice":
        (folder / "bjgame.sqlite3").write_text("damaged")
    (folder / "tables").mkdir()
    (folder / "tables/mine.toml").write_text("charlie = 5")
    (folder / "dear.toml").write_text("min_bet = 2000\nmax_bet = 5000")
    table = str(folder / "dear.toml") if scene == "OutOfChips" else "atlantic"
    cards = "8S AH 8D 9C 10S 10H"
    if scene in ("Seats", "EarlySurrender"):
        table = write_table(folder, BUSY_RULES.replace("305", "78"))
        cards = "8S 8H 2D 2C 9S 9H 3D AH"
    if scene in ("RethinkBet", "CountCheck", "NumberAsked", "PracticeSeat") or "Exam" in scene:
        table, cards = table_with_plan(folder, SHORT_DECK), LOW_CARDS
    if scene == "PracticeLost":
        table = table_with_plan(folder, SHORT_DECK, bankroll=1)
    if scene == "Waiting":
        table = write_table(folder, "mid_shoe_entry = false")
    if scene == "Rescue":
        table, cards = write_table(folder, REDOUBLING), "6S 6H 5D KC 2C"
    if scene == "FreeBet":
        table, cards = write_table(folder, FREE_BETS), "8S 6H 8D KC 3C"
    if scene == "TooDear":
        table, cards = "salon", "10S 10H 9D 10C"
    game = launch(table, cards, coach="check", others=3 * (scene in ("Seats", "Waiting")))
    if scene == "ExamReport":
        stand_until(begin_exam(game), "error 0")
    if scene == "NumberAsked":
        stand_until(begin_exam(game), "answer")
    if scene == "QuitUnsaved":
        game.save._connection.execute("PRAGMA query_only = ON")
        game.press("space")
    if scene == "Learnt":
        game.press("escape e h s space s space h h s space d space p s s space 5 space space")
    if scene == "Abandon":
        game.press("escape u n space escape u a")
    if scene == "Ending":
        open_ending(game)
    if scene == "TourEnding":
        end_a_stop(game, "beginners-luck", 100, 1).rest()
    if scene == "Finale":
        open_tour(game, *[1] * 12)
    if scene in ("CasinoLog", "VisitRemoval", "PlanAttachment"):
        log_visits(game.save)
    if scene == "BetDrill":
        keep_a_plan(game)
        start_drill(game, "bets")
    if drill := {"AceDrill": "aces", "AdjustingDrill": "adjusting"}.get(scene):
        start_ace_drill(game, drill)
    if drill := {"CountingDrill": "rounds", "TrayDrill": "tray"}.get(scene):
        open_drill(game, drill)
    for key in WAYS_IN[scene].split():
        game.catch_up().post_key(key)
        game.wait(0.05)
    assert game.scene == SHOWN_BY.get(scene, scene)
    game.start_slow_work()
    return game
