"""Systems that go by colour, where a count starts, and the side count of aces."""

import json
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from bjgame.coach.review import moments
from bjgame.counting.keeping_count import Rounding, ace_adjustment, count_lines, running_count
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import BUILT_IN, CountError, as_toml, read_system
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.cards import Seen, names, parse_cards
from bjgame.rules.record import Notes, Record, decide
from bjgame.storage.codec.rounds import RECORD

RED_7, VEGAS = BUILT_IN["Red 7"], table("vegas")
KO_TAGS = "tags = [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1]\n"


def seen(cards):
    return Seen.of(parse_cards(cards))


def system_from(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    return read_system(tmp_path / "mine.toml")


def test_red_7_counts_red_sevens_from_twice_the_decks_below_zero_and_ends_at_zero():
    assert running_count(RED_7, VEGAS, seen("7H 7D 7S 2C KH 9D")) == -12 + 2
    assert running_count(RED_7, VEGAS, seen("7C 7S")) == -12
    assert running_count(RED_7, VEGAS, Seen.of(VEGAS.cards)) == 0
    assert RED_7.step == 1
    assert RED_7.groups == ((1, "2 to 6, red 7"), (0, "8, 9, black 7"), (-1, "10, ace"))


def test_a_saved_round_keeps_its_colours_and_an_older_one_counts_the_mean():
    shoe = Shoe(VEGAS, Random(1))
    shoe.prepare()
    shoe.stack(parse_cards("7H 7D 7S  7H 9C 7D KS"))
    for _card in range(3):
        shoe.draw()
    notes, round_ = Notes(shoe.seen), Round(VEGAS, shoe, VEGAS.min_bet)
    record = replace(Record.begun(round_, Decimal(1000)), notes=notes)
    decisions = (decide(round_, Action.STAND, Decimal(1000)),)
    data = RECORD.write(replace(record, cards=names(shoe.in_play), decisions=decisions))
    saved = RECORD.read(json.loads(json.dumps(data)), rules=VEGAS)
    assert [running_count(RED_7, VEGAS, each.seen) for each in moments(saved)] == [-10, -8, -9]
    del data["notes"]["seen"][10:]
    assert RED_7.count_of(RECORD.read(data, rules=VEGAS).notes.seen) == Fraction(3, 2)


def test_a_file_gives_the_start_and_the_felt_names_it(tmp_path):
    system = system_from(tmp_path, KO_TAGS + 'Start = " −4"')
    assert count_lines(system, VEGAS, seen("2S")) == ("mine: running count −3", "Starts at −4")


@pytest.mark.parametrize("system", [*BUILT_IN.values(), replace(BUILT_IN["KO"], own_start=0)])
def test_a_system_is_read_as_it_was_written(tmp_path, system):
    assert system_from(tmp_path, as_toml(system)) == system


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (KO_TAGS + "start = 1.5", "start must be a whole number"),
        (KO_TAGS + "start = 201", "between -200 and 200"),
        (KO_TAGS + "start = 1\nstart_per_deck = 1", "not both"),
        (KO_TAGS + "red = 7", "red must name cards"),
        (KO_TAGS + "red = {11 = 1}", "there is no card"),
        (KO_TAGS + "red = {7 = 0.5}", "differ by a whole number"),
        ("tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]\nstart = 4", "balanced"),
    ],
)
def test_a_bad_colour_or_start_is_refused(tmp_path, text, cause):
    with pytest.raises(CountError, match=cause):
        system_from(tmp_path, text)


def test_aces_move_the_count_for_bets_alone():
    # Two decks gone with two aces, not eight: 22 are unseen among 208 cards, where 16 are due.
    cards, system = (2, 8, 8, 8, 8, 8, 8, 11, 11, 32), BUILT_IN["Hi-Opt II"]
    assert ace_adjustment(system, VEGAS, cards) == 2 * 6
    strategy = Strategy(VEGAS, system, counts_aces=True)
    assert (strategy.count(cards), strategy.betting_count(cards)) == (0, 3)
    assert replace(strategy, counts_aces=False).betting_count(cards) == 0
    lines = count_lines(system, VEGAS, cards, Rounding.HALF, counts_aces=True)
    assert lines[-1] == "2 aces: bet as +3"
