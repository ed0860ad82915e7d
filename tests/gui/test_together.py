"""Play together, and the household's results, in the window."""

from contextlib import closing
from datetime import date
from decimal import Decimal

from bjgame.play.arrival import new_player
from bjgame.rules import Shoe
from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, TournamentRecord
from bjgame.storage.players import Players
from bjgame.storage.save import Save


def ann_and_bob(folder):
    players = Players(folder)
    return [new_player(players, name, 1000, Settings()) for name in ("Ann", "Bob")]


def up(game):
    return [each.name for each in game.app.stage.top.table.standings if each.is_up]


def test_three_presses_begin_it_and_it_says_whose_turn_it_is(launch, tmp_path, monkeypatch):
    ann_and_bob(tmp_path)
    cards = "10S 10H 10D KS 7H 8D"
    monkeypatch.setattr("bjgame.contest.game.shoe_for", lambda *_: Shoe.stacked(cards))
    game = launch("tens").press("escape g").click("table ›").press("space")
    first, second = (each.name for each in game.app.stage.top.table.standings)
    if up(game) != [first]:
        first, second = second, first
    assert f"{first}, place your bet" in game.texts
    assert f"{second}, place your bet" in game.press("2 0 space").texts
    assert up(game.press("3 0 space")) == [first]
    assert up(game.press("s")) == [second]
    assert f"{first} +20 · {second} −30" in game.press("s").texts


def test_it_outlasts_a_quit_and_each_result_reaches_its_own_save(launch, tmp_path):
    _, bob = ann_and_bob(tmp_path)
    launch("classic").press("escape g").click("rounds ‹").press("space s s space")
    game = launch(None)
    assert "2 of 5" in game.rest().texts
    while game.scene != "Ending":
        game.press("s" if "stand" in game.live else "space")
    with Save.reading(bob.folder) as bobs:
        (his,), (hers,) = bobs.get(stored.FINISHES), game.save.get(stored.FINISHES)
    assert (his.seed, his.among, game.sitting.rounds_played) == (hers.seed, 2, 0)


def test_for_points_a_score_keeps_its_minus_and_nobody_bets(launch, tmp_path, monkeypatch):
    ann_and_bob(tmp_path)
    cards = "10S 10H 10D 7S 7H 9D 10C 10S 10H 7D 7C 9S"
    monkeypatch.setattr("bjgame.contest.game.shoe_for", lambda *_: Shoe.stacked(cards))
    game = launch("classic").press("escape g space")
    assert "Bet 1" not in game.texts
    assert "to bet" not in game.press("s s").texts
    assert game.press("space").texts.count("−1") == 2
    assert game.press("escape g").texts.count("−1") == 2


def test_one_person_is_too_few(launch):
    game = launch("vegas").press("escape g")
    assert "Guest 1" in game.texts
    assert "start" not in game.press("2").live


def test_the_daily_tournament_shows_the_households_results(launch, tmp_path):
    _, bob = ann_and_bob(tmp_path)
    with closing(Save.open(bob.folder)) as save:
        today = DayResult(date.today().isoformat(), 2, Decimal(1250))
        save.put(stored.TOURNAMENT_RECORD, TournamentRecord(1, 0, (today,)))
    texts = launch("vegas").press("escape u").texts
    assert {"Bob", "2nd today, with 1,250", "Ann", "Has not played today"} <= set(texts)
