"""Playing together, and whose save each result reaches."""

import random
from contextlib import closing

import pytest

from bjgame.contest.game import Contest
from bjgame.contest.terms import Entrant, Kind, Scoresheet
from bjgame.play import household
from bjgame.play.entry import Entry, fresh
from bjgame.rules import Shoe, table
from bjgame.rules.bets import Bets
from bjgame.storage import backups, stored
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.save import Save
from tests.storage.saves import sql
from tests.tournaments import stand

ANN, BOB = Entrant("fox", True, "Ann", "."), Entrant("jade", True, "Bob", "players/2")
GUEST = Entrant("specs", True, "Guest 1")


def together(save, name="vegas", rivals=None, people=(ANN, BOB, GUEST)):
    terms = household.terms_together(people, table(name), 5, rivals)
    return Entry(save, fresh(random.Random(4), terms))


def play_to_the_end(entry):
    while not entry.is_over:
        if entry.in_round:
            entry.apply(stand(entry.round.position()))
        else:
            entry.prepare()
            while not entry.is_last_to_bet:
                entry.place(entry.usual_bets)
            entry.deal(entry.usual_bets)
    entry.leave()
    return entry.contest.standings


@pytest.fixture
def anns(tmp_path):
    Save.open(tmp_path / BOB.folder).close()
    with closing(Save.open(tmp_path)) as save:
        yield save


def bobs_finishes(folder):
    with Save.reading(folder / BOB.folder) as save:
        assert save.get(stored.BANKROLL) == 1000
        return save.get(stored.FINISHES)


def test_each_person_bets_and_plays_in_turn_with_their_own_chips(monkeypatch):
    cards = "10S 6H 10D KS 5H 8D 9C"
    monkeypatch.setattr("bjgame.contest.game.shoe_for", lambda *_: Shoe.stacked(cards))
    terms = household.terms_together((ANN, BOB), table("vegas"), 5, None)
    entry = Entry(Save(), Scoresheet(0, own_terms=terms))
    assert entry.bet_prompt[0] == "Ann, place your bet"
    assert not entry.is_last_to_bet
    entry.place(Bets((40,)))
    assert [(each.name, each.bet, each.is_up) for each in entry.standings] == [
        ("Ann", 40, False),
        ("Bob", 0, True),
    ]
    assert entry.is_last_to_bet
    entry.deal(Bets((100,)))
    assert entry.figures[0][:2] == ("TO PLAY", "Ann")
    entry.apply("stand")
    assert (entry.figures[0].value, entry.available) == ("Bob", 400)
    entry.apply("double")
    assert entry.contest.standings.chips == (540, 700)
    assert entry.verdict == ("Bob wins 200 chips", "Ann +40 · Bob +200")


@pytest.mark.parametrize("name", ["vegas", "classic", "tens", "single", "european", "salon"])
@pytest.mark.parametrize("rivals", [None, random.Random(1)], ids=["alone", "with rivals"])
def test_a_game_at_any_table_ends_and_replays_to_the_same_end(name, rivals):
    save = Save()
    final = play_to_the_end(together(save, name, rivals))
    assert (final.rounds_left, len(final.seats)) == (0, 5 if rivals else 3)
    assert Contest(save.get(stored.CONTESTS[Kind.TOGETHER])).standings == final


def test_each_saved_player_gets_their_own_result_and_no_bankroll_moves(anns, tmp_path):
    final = play_to_the_end(together(anns))
    household.pass_on_results(anns, tmp_path)
    for seat, (finish,) in enumerate((anns.get(stored.FINISHES), bobs_finishes(tmp_path))):
        assert finish[3:] == (final.place(seat), 3, final.chips[seat])
    assert (anns.get(stored.OWED), anns.get(stored.BANKROLL)) == ([], 1000)


def test_a_kill_between_the_two_saves_does_not_give_a_result_twice(anns, tmp_path):
    play_to_the_end(together(anns))
    with Save.reading(tmp_path) as on_disk:
        owed = on_disk.get(stored.OWED)
    household.pass_on_results(anns, tmp_path)
    anns.put(stored.OWED, owed)  # as a kill before her own commit leaves it
    household.pass_on_results(anns, tmp_path)
    assert (len(owed), len(bobs_finishes(tmp_path)), anns.get(stored.OWED)) == (1, 1, [])


def test_a_player_at_another_window_gets_theirs_later(anns, tmp_path):
    play_to_the_end(together(anns))
    with closing(Save.open(tmp_path / BOB.folder)):
        household.pass_on_results(anns, tmp_path)
    assert bobs_finishes(tmp_path) == []
    household.pass_on_results(anns, tmp_path)
    assert len(bobs_finishes(tmp_path)) == 1


@pytest.mark.parametrize("is_finished", [True, False], ids=["owed", "waiting"])
def test_a_restored_player_gives_no_result_to_a_stranger(anns, tmp_path, is_finished):
    game = together(anns)
    play_to_the_end(game) if is_finished else game.enter()
    backups.back_up(anns, "Ann", tmp_path, tmp_path / "ann.bjgame")
    elsewhere = tmp_path / "elsewhere"
    for folder in (elsewhere, elsewhere / BOB.folder):
        Save.open(folder).close()
    backups.restore(tmp_path / "ann.bjgame", elsewhere)
    with closing(Save.open(elsewhere / "players/3")) as restored:
        play_to_the_end(Entry(restored, restored.get(stored.CONTESTS[Kind.TOGETHER])))
        household.pass_on_results(restored, elsewhere)
        assert (len(restored.get(stored.FINISHES)), bobs_finishes(elsewhere)) == (1, [])


def test_damage_that_takes_an_owed_result_is_told(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        play_to_the_end(together(save))
    sql(tmp_path / FILE_NAME, "UPDATE state SET value = 'x' WHERE key = 'owed'")
    with closing(Save.open(tmp_path)) as save:
        assert "A friend’s result in a game together may have been lost." in save.notices[0]


def test_friends_who_all_go_broke_have_not_won(monkeypatch):
    cards = "9S 9H 10S 9D 9C 10H"
    monkeypatch.setattr("bjgame.contest.game.shoe_for", lambda *_: Shoe.stacked(cards))
    save = Save()
    entry = together(save, people=(ANN, GUEST))
    entry.place(Bets((500,)))
    entry.deal(Bets((500,)))
    play_to_the_end(entry)
    assert [finish[3:] for finish in save.get(stored.FINISHES)] == [(2, 2, 0)]


@pytest.mark.parametrize(
    ("cards", "headline"),
    [
        ("10S 10H 10D KS KH 8D", "2 of you win 40 chips each"),
        ("10S 10H 10D 7S 8H 8D", "None of you wins"),
    ],
)
def test_nobody_is_singled_out_for_a_result_that_is_shared(monkeypatch, cards, headline):
    monkeypatch.setattr("bjgame.contest.game.shoe_for", lambda *_: Shoe.stacked(cards))
    terms = household.terms_together((ANN, BOB), table("vegas"), 5, None)
    entry = Entry(Save(), Scoresheet(0, own_terms=terms))
    entry.place(Bets((40,)))
    entry.deal(Bets((40,)))
    entry.apply("stand")
    entry.apply("stand")
    assert entry.verdict.headline == headline
