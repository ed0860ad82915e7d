"""The Tour's stops, the cups that they give, and what those open."""

from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.characters import RIVALS
from bjgame.contest.game import Contest
from bjgame.contest.terms import Kind, Scoresheet
from bjgame.play import entry, tour
from bjgame.play.prizes import prize_for
from bjgame.play.rooms import Place
from bjgame.play.tour import Progress, stop_called, stops
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, Finish, TournamentRecord
from bjgame.storage.save import Save
from tests.tournaments import before_the_last_round, finishes, play_entry, stand
from tools.messages import template


@pytest.fixture
def save(tmp_path):
    opened = Save.open(tmp_path)
    yield opened
    opened.close()


def test_there_are_three_stops_to_a_room_and_every_rival_plays():
    assert [stop.number for stop in stops()] == list(range(1, 13))
    rooms = ["main"] * 3 + ["harbour"] * 3 + ["high"] * 3 + ["salon"] * 3
    assert [stop.place for stop in stops()] == rooms
    assert {seat.face for stop in stops() for seat in stop.terms.seats} == {"", *RIVALS}


def test_a_translator_is_given_the_stops_words_with_the_rest(tmp_path):
    (tmp_path / "words.py").write_text('lazy("Hit")\nlazy("Ace", "a name")\n')
    catalog = template(tmp_path)
    assert catalog.get("Hit") and catalog.get("Ace", "a name") and catalog.get("Last Ferry")
    assert all(catalog.get(str(stop.about)) for stop in stops())


@pytest.mark.parametrize("stop", stops(), ids=lambda stop: stop.id)
def test_a_stop_is_played_to_its_end_and_comes_back_whole_from_the_save(tmp_path, stop):
    first = Save.open(tmp_path)
    game = entry.Entry(first, before_the_last_round(Scoresheet(7, "", (), stop.terms, stop.id)))
    game.contest.rivals_play = stand
    play_entry(game, 1).leave()
    sheet = game.contest.sheet
    first.close()
    again = Save.open(tmp_path)
    assert again.get(stored.CONTESTS[Kind.TOUR]) == sheet
    assert Contest(sheet).is_over
    assert list(tour.progress(again).best) == [stop.id]
    again.close()


def rivals_hands(stop, seed):
    game = Contest(Scoresheet(seed, own_terms=stop_called(stop).terms, stop=stop))
    while game.wants_bet:
        game.deal(game.terms.rules.min_bet)
        while game.in_round:
            game.apply(stand(game.round.position()))
        yield from (
            hand for spot in game.round.spots if not spot.seat.is_person for hand in spot.hands
        )


def test_the_rivals_take_free_doubles_and_splits_and_rescue():
    free = [hand for hand in rivals_hands("on-the-house", 1) if hand.stake.free]
    assert any(hand.is_free for hand in free) and any(hand.doubles for hand in free)
    assert "rescued" in {hand.outcome for hand in rivals_hands("fandango", 1)}


@pytest.mark.parametrize(
    ("stop", "place", "chips", "cup"),
    [
        ("first-hand", 3, 400, 3),
        ("first-hand", 4, 400, 0),
        ("first-hand", 3, 5, 0),  # broke, though another was more so
        ("dockside", 1, 2600, 1),
        ("dockside", 2, 2600, 0),
        ("closing-bell", 3, 1200, 3),
        ("closing-bell", 4, 1190, 0),
        ("the-vault", 2, 9000, 2),
        ("the-vault", 3, 9000, 0),
        ("lantern-quay", 4, 2500, 0),
    ],
)
def test_what_earns_a_cup(stop, place, chips, cup):
    assert stop_called(stop).cup_for(Finish(1, stop, "", place, 5, Decimal(chips))) == cup


@given(st.permutations([(4, 900), (2, 1100), (2, 1300), (3, 2000), (1, 0)]))
def test_the_best_cup_is_kept_in_whatever_order_the_tries_came(tries):
    progress = Progress(Finish(1, "first-hand", "", at, 4, Decimal(chips)) for at, chips in tries)
    assert progress.cups == {"first-hand": 2}
    assert progress.best["first-hand"].chips == 1300


@pytest.mark.parametrize(
    ("places", "rooms_open", "rooms_won", "next_stop"),
    [
        ((), 1, set(), "first-hand"),
        ((1, 4), 1, set(), "beginners-luck"),
        ((3, 4, 3), 2, set(), "dockside"),
        ((3, 3, 3, 2, 1), 2, {Place.MAIN}, "last-ferry"),
        ((4, *[1] * 11), 4, {Place.HARBOUR, Place.HIGH, Place.SALON}, "first-hand"),
        ((1,) * 12, 4, set(tour.ROOMS), None),
    ],
)
def test_two_cups_open_a_room_and_three_win_one(save, places, rooms_open, rooms_won, next_stop):
    together = Finish(99, "", "", 1, 3, Decimal(1000))
    save.put(stored.FINISHES, [*finishes(*places), together])
    assert tour.progress(save).open_rooms == list(tour.ROOMS[:rooms_open])
    assert tour.rooms_won(save) == rooms_won
    assert tour.next_stop(save) == stop_called(next_stop)


@pytest.mark.parametrize(
    ("places", "news"),
    [
        ((2,), "The silver cup is yours. A cup at 1 more stop opens the next room."),
        ((4,), "No cup this time. Cups at 2 stops open the next room."),
        ((1, 3), "The bronze cup is yours. A new room is open: Harbour Room."),
        ((1, 1, 1), "The gold cup is yours. You have won this room’s card back."),
        ((1,) * 12, "this room’s card back. That completes the Tour."),
    ],
)
def test_the_last_finish_says_what_it_has_opened(save, places, news):
    kept = finishes(*places)
    save.put(stored.FINISHES, kept)
    stop = stops()[len(places) - 1]
    prize = prize_for(save, Contest(Scoresheet(kept[-1].seed, own_terms=stop.terms, stop=stop.id)))
    assert prize.news.endswith(news)
    assert prize.ends_the_tour == (len(places) == 12)


@pytest.mark.parametrize(("first_try", "rank"), [((1, 1000), 1), ((None, 1000), 0), ((2, 900), 0)])
def test_only_the_days_first_try_wins_its_medal(save, first_try, rank):
    level = Contest(entry.todays(date(2026, 3, 1)))  # all share first place, with 1,000 chips
    result = DayResult("2026-03-01", first_try[0], Decimal(first_try[1]))
    save.put(stored.TOURNAMENT_RECORD, TournamentRecord(1, 0, (result,)))
    assert prize_for(save, level).rank == rank


def test_going_broke_wins_no_medal_though_it_shares_third_place(save):
    game = play_entry(entry.Entry(save, entry.todays(date(2026, 3, 5))), bet=500)
    game.leave()
    assert save.get(stored.TOURNAMENT_RECORD).days == (DayResult("2026-03-05", 3, 0),)
    assert prize_for(save, game.contest).rank == 0
