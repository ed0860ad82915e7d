"""A tournament's rounds, its rivals, and what is kept of it."""

import dataclasses
import random
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.tournament import PLAYERS, wins
from bjgame.contest import game as game_module
from bjgame.contest import habits, words
from bjgame.contest.game import Contest
from bjgame.contest.report import judge
from bjgame.contest.standings import Standings
from bjgame.contest.terms import YOU, Kind, Scoresheet, tournament
from bjgame.play.company import by_the_chart
from bjgame.play.entry import Entry, todays
from bjgame.rules import Action, IllegalAction, Shoe
from bjgame.rules.bets import Bets
from bjgame.rules.cards import names
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, TournamentRecord
from bjgame.storage.save import Save
from tests.tournaments import play_entry, play_on, stand

STEADY, PLUNGER, PLAYER, SHADOW, CHASER = range(5)
RULES = tournament().rules
DAY = date(2026, 3, 14)


def standings(*chips, number=1, first=0, **rest):
    chips, opening = tuple(map(Decimal, chips or [1000] * 5)), Standings.opening(tournament())
    return dataclasses.replace(opening, number=number, first=first, chips=chips, **rest)


@pytest.fixture
def stack(monkeypatch):
    """Have every round dealt from these cards."""
    return lambda cards: monkeypatch.setattr(
        game_module, "shoe_for", lambda *_: Shoe.stacked(cards)
    )


def test_a_round_pays_each_seat_its_own_bet_when_the_deal_begins_elsewhere(stack):
    # From Shadow round to the player: blackjack, 17, 18, 20 and 19, against the dealer's 18.
    stack("AS 10S 10H 10D 10C 10S  KS 7S 8H KD 9C 8S")
    game = Contest(Scoresheet(seed=SHADOW))
    assert game.before_the_bet().bets == (50, 200, 0, 50, 20)
    play_on(game, 1, bet=35)
    assert game.standings.chips == (1000, 1200, 1035, 1075, 980)
    assert [game.standings.place(seat) for seat in range(5)] == [4, 1, 3, 2, 5]
    assert words.gap(game.standings, PLAYER) == "You are 165 chips behind Plunger."


def test_the_first_bet_passes_round_and_only_earlier_bets_are_seen():
    game, seen = Contest(Scoresheet(5), stand), []
    for _ in range(5):
        seen.append([seat for seat, bet in enumerate(game.before_the_bet().bets) if bet])
        play_on(game, 1)
    assert seen == [[0, 1], [1], [], [0, 1, 3, 4], [0, 1, 4]]


def test_whoever_is_below_the_smallest_bet_is_passed_over():
    assert standings(10, "9.5", 500, 0, 20, first=1).order == [2, 4, 0]


def test_nobody_bets_first_twice_running_for_a_neighbour_who_is_out(stack):
    stack("10S " * 13)  # whoever stands pushes
    game = Contest(Scoresheet(0), stand)
    game.standings = standings(0, 1000, 1000, 0, 1000)
    assert [play_on(game, 1).dealt_at.order[0] for _ in range(4)] == [1, 2, 4, 1]


def test_a_rival_who_bets_after_the_player_sees_the_players_bet():
    game = play_on(Contest(Scoresheet(0), stand), 1, bet=35)
    assert game.dealt_at.bets[SHADOW] == 35


def test_equal_chips_share_a_place():
    level = standings(900, 1200, 900, 300, 1200)
    assert [level.place(seat) for seat in range(5)] == [3, 1, 3, 5, 1]
    assert words.placing(level)[0] == "You share 3rd place"
    assert words.placing(standings(1, 1, 20, 20, 1))[0] == "You share 1st place"
    assert words.placing(standings(1, 1, 21, 20, 1))[0] == "You win"


@pytest.mark.parametrize(
    ("seat", "now", "bet"),
    [
        (STEADY, standings(), 50),
        (STEADY, standings("37.5", 9, 9, 9, 900), 37),
        (PLUNGER, standings(9, 1450, 9, 9, 900), 290),
        (PLUNGER, standings(9, 4000, 9, 9, 900), 500),
        (SHADOW, standings(bets=(50, 200, 135, 0, 0)), 135),
        (SHADOW, standings(first=SHADOW, last_bets=(50, 200, 15, 90, 20)), 15),
        (CHASER, standings(last_bets=(80,) * 5, last_nets=(-80,) * 5), 160),
        (CHASER, standings(last_bets=(80,) * 5, last_nets=(0,) * 5), 80),
        (CHASER, standings(last_bets=(80,) * 5, last_nets=(80,) * 5), 20),
        # Near the end: 1,300 would be the leader's if all won, and 1,310 beats it.
        (STEADY, standings(1000, 1200, 9, 9, 9, number=17, first=1, bets=(0, 100, 0, 0, 0)), 50),
        (STEADY, standings(1000, 1200, 9, 9, 9, number=18, first=1, bets=(0, 100, 0, 0, 0)), 310),
        (PLUNGER, standings(1000, 2000, 9, 9, 9, number=20, bets=(500, 0, 0, 0, 0)), 10),
    ],
)
def test_rivals_bet_as_they_are_named_until_the_end_is_near(seat, now, bet):
    assert habits.rivals_bet(now, seat) == bet


def test_rivals_are_shown_nothing_that_is_face_down_or_still_to_come(stack, monkeypatch):
    def shown(hidden):
        views, bet = [], habits.rivals_bet
        stack(f"10S 10H 10D 10C 9S 6H  2S 3H 4D 5C 6S {hidden}")
        game = Contest(Scoresheet(SHADOW), lambda at: views.append(at) or stand(at))
        with monkeypatch.context() as patch:
            patch.setattr(
                habits, "rivals_bet", lambda *given: views.append(given[0]) or bet(*given)
            )
            game.deal(10)
        return views

    views = shown("KS 2H 2D")
    assert views == shown("3C AH AD")
    assert len(views) == 8
    assert sum(views[-1].seen) == 11
    assert views[-1].seen[9] == 4  # the tens that are face up, and not the king
    for view in views:
        hash(view)  # so it holds no list, shoe's cards or round that could be changed
        assert not any(isinstance(each, Shoe) for each in dataclasses.astuple(view))
        with pytest.raises(dataclasses.FrozenInstanceError):
            view.__setattr__(dataclasses.fields(view)[0].name, None)


@pytest.mark.parametrize(("chips", "staked"), [(99, 50), (100, 100)])
def test_a_rival_doubles_only_with_the_chips_for_it(stack, chips, staked):
    stack("6S 10H 6D  5S 10D 10C  9S 10S")
    game = Contest(Scoresheet(0))
    game.standings = standings(chips, 0, 1000, 0, 0)
    game.deal(10)
    assert (game.round.spots[0].staked, game.round.spots[0].hand.total) == (staked, 20)


@pytest.mark.parametrize("bet", [0, 9, 501])
def test_a_bet_that_is_not_allowed_changes_nothing(bet):
    game = Contest(Scoresheet(1))
    with pytest.raises(IllegalAction, match="10 to 500"):
        game.deal(bet)
    assert game.sheet == Scoresheet(1)


def test_a_days_cards_are_the_same_however_they_are_bet_and_played():
    def cards(day, **how):
        game = play_on(Contest(todays(day)), 4, **how)
        return [each.record.cards.split()[:10] for each in game.played]

    assert cards(DAY) == cards(DAY, bet=120, play=by_the_chart) != cards(date(2026, 3, 15))
    # Worked out apart from the game: Fisher–Yates by `random()`, from the date and the round.
    pack, rng = list(RULES.cards), random.Random(20260314_04)
    for last in range(311, 0, -1):
        pick = int(rng.random() * (last + 1))
        pack[last], pack[pick] = pack[pick], pack[last]
    assert cards(DAY)[3] == names(pack[:10]).split()


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.integers(0, 2**48), st.integers(10, 500))
def test_any_tournament_ends_within_its_limits_and_replays_to_the_same_end(seed, bet):
    rng = random.Random(seed)

    def anything(position):
        return rng.choice(sorted(position.legal - {Action.INSURE}))

    game = play_on(Contest(Scoresheet(seed), anything), bet=bet, play=anything)
    game.play_out()
    final = game.standings
    assert len(game.sheet.rounds) == 20 or len(final.order) < 2
    assert min(final.chips) >= 0
    assert final.chips[PLAYER] == 1000 + sum(each.record.replay().net for each in game.played)
    assert Contest(game.sheet).standings == final


def test_it_is_taken_up_mid_round_from_the_disk_and_touches_nothing_else(tmp_path):
    save = Save.open(tmp_path)
    before = set(save.texts)
    entry = play_entry(Entry(save, todays(DAY)), 3)
    while not entry.in_round:
        entry.deal(Bets((40,)))
    game = entry.contest
    with Save.reading(tmp_path) as on_disk:
        again = Contest(on_disk.get(stored.CONTESTS[Kind.TOURNAMENT]))
        assert set(on_disk.texts) - before == {"tournament"}
    assert (again.round.position(), again.dealt_at) == (game.round.position(), game.dealt_at)
    assert play_on(again).standings == play_on(game).standings
    assert (save.get(stored.BANKROLL), list(save.entries())) == (1000, [])
    save.close()


def test_the_record_counts_each_once_and_keeps_the_days_first_result(stack):
    save = Save()
    stack("10S " * 13)  # whoever stands pushes
    lost = play_entry(Entry(save, todays(DAY)), bet=500, play=lambda _: Action.HIT)
    assert (len(lost.contest.played), lost.is_over) == (2, True)
    lost.leave()
    lost.leave()
    first = DayResult("2026-03-14", 5, 0)
    assert save.get(stored.TOURNAMENT_RECORD) == TournamentRecord(1, 0, (first,))
    play_entry(Entry(save, todays(DAY)), bet=10)
    assert save.get(stored.TOURNAMENT_RECORD) == TournamentRecord(2, 1, (first,))
    play_entry(Entry(save, todays(date(2026, 3, 15))), 1).abandon()
    abandoned = DayResult("2026-03-15", None, 1000)
    assert save.get(stored.TOURNAMENT_RECORD) == TournamentRecord(3, 1, (first, abandoned))
    assert save.get(stored.CONTESTS[Kind.TOURNAMENT]) is None
    play_entry(Entry(save, todays(DAY)), bet=10)  # with the clock moved back
    assert save.get(stored.TOURNAMENT_RECORD).days == (first, abandoned)


def test_late_departures_from_the_chart_are_told_apart(stack):
    stack("5S 5H 5D 5C 5S 10S  3S 3H 3D 3C 3S 10H")  # everybody stands on 8, and loses
    (played,) = play_on(Contest(Scoresheet(0), stand), 1).played
    early, late = (judge([dataclasses.replace(played, number=n)], tournament()) for n in (17, 18))
    assert early.accuracy == (
        "Accuracy 0%: 1 mistake in 1 decision. Look again at round 17. "
        "With hard 8 against 10 you chose Stand, not Hit."
    )
    assert "That counts 1 in the last 3 rounds" in late.accuracy
    assert "Look again" not in late.accuracy
    assert early.luck == "Down 10 chips: mostly bad luck."


def test_good_betting_and_play_win_more_often_than_careless():
    careless, *_, good = PLAYERS.values()
    assert sum(wins(*good, range(70))) > sum(wins(*careless, range(70)))


def test_a_rival_who_is_all_in_still_declines_insurance_as_saved_tournaments_have_it(stack):
    stack("10S 10H AD  9S 10D 7C")
    game = Contest(Scoresheet(0))
    game.standings = standings(50, 0, 1000, 0, 0)
    play_on(game, 1)
    assert game.sheet.rounds[0].actions == ("decline", "decline", "stand", "stand")
    assert game.played[0].record.replay().net == 10


def under(seed=0, **changes):
    return Contest(Scoresheet(seed, own_terms=tournament()._replace(**changes)), stand)


def test_the_lowest_stack_is_knocked_out_and_ranks_below_those_who_outlast_it(stack):
    stack("10S " * 13)  # whoever stands pushes
    game = under(knock_out_every=2)
    game.standings = dataclasses.replace(
        game.standings, chips=standings(900, 800, 990, 950, 950).chips
    )
    assert [play_on(game, 1).standings.knocked_out for _ in range(6)] == [
        *((), (1,), (1,), (1, 0), (1, 0)),
        (1, 0),  # the two lowest are level
    ]
    poorer = dataclasses.replace(game.standings, chips=standings(900, 800, 20, 950, 5).chips)
    assert poorer.ranking == [3, 2, 0, 1, 4]


def test_a_secret_last_bet_is_seen_by_nobody():
    def last_bets(bet, **terms):
        game = play_on(under(rounds=2, **terms), 1)
        return game.before_the_bet().bets, play_on(game, 1, bet).dealt_at.bets[SHADOW:]

    assert last_bets(10) != last_bets(500)
    assert last_bets(10, secret_last_bet=True) == last_bets(500, secret_last_bet=True)
    assert last_bets(10, secret_last_bet=True)[0] == (0,) * 5


@pytest.mark.parametrize(
    ("bet", "rounds", "place"), [(250, 2, 1), (100, 3, 2), (40, 3, 3), (10, 3, 4)]
)
def test_a_lone_player_is_placed_by_targets_and_stops_at_the_highest(stack, bet, rounds, place):
    stack("10S 10H KS 7D")
    game = play_on(under(seats=(YOU,), rounds=3, targets=(1500, 1300, 1100)), bet=bet)
    assert (len(game.played), game.standings.place(0), game.is_over) == (rounds, place, True)
