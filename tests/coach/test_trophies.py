"""Each trophy, with a round that wins it and one that only nearly does; and how they are kept."""

import random
from contextlib import closing

import pytest

from bjgame.coach.trophies import FOR_PLAY, TROPHIES
from bjgame.gui.assets import ASSETS
from bjgame.play.background_grading import grade_each
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules import Action
from bjgame.rules.cards import parse_cards
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in

BLACKJACK, TWENTY = "AH 9H KS 8D:", "10S 9H 10H 8D: stand"
MISTAKE = "10S 9H 10H 8D 5C: hit"
# The cards go to the player, the dealer, the player and the hole. A semicolon parts rounds.
CASES = {
    "natural": (BLACKJACK, "5S 9H 6D 8D KS: hit"),
    "black-jack": ("JC 9H AS 8D:", "JH 9H AS 8D:"),
    "lightning": (f"{BLACKJACK};{BLACKJACK}", f"{BLACKJACK};{TWENTY};{BLACKJACK}"),
    "whisker": ("10S KH 5D QD 6C: hit", "10S KH 5D 9D 6C: hit"),
    "royal-couple": ("KH 9S QH 8D: stand", "KH 10S QH 10D: stand"),
    "twins": ("9H 7S 9H 10D KC QC: split stand stand", "9H 7S 9D 10D: stand"),
    "staircase": ("8H 9S 6D 10D 7C: hit", "8H 9S 5D 10D 8C: hit"),
    "sevens": ("7H 9S 7D 10D 7C: hit", "7H 7S 7D 10D 6C: hit stand"),
    "handful": (
        "2H 9S 3D 8D 4C 5C 6C: hit hit hit stand",
        "2H KS 3D QD 4C 5C 5D: hit hit hit stand",
    ),
    "long-way": ("2H 9S 3D 8D 2C 4C 3C 7D: hit hit hit hit", "2H 9S 3D 8D 4C 5C 7D: hit hit hit"),
    "house-of-cards": ("KH 2S 9D 3D 2C 4C 5C KD: stand", "KH 2S 9D 3D 6C 5C KD: stand"),
    "bullseye": ("6H 6S 5D 10D KC 2C: double", "6H 6S 5D 10D KC 2C: hit"),
    "two-summits": ("AH 9S AD 8D KC QC: split", "AH 9S AD 8D KC 9C: split"),
    "clean-sweep": (
        "8H 7S 8D 10D 8C KC QC JC: split split stand stand stand",
        "8H 7S 8D 10D 8C KC 9C JC: split split stand stand stand",
    ),
    "shooting-star": ("9H 8H 10H 10D: stand", "9H 8D 10H 10D: stand"),
    "jackpot": ("9H 9H 9H 10D: stand", "9H 9D 9H 10D: stand"),
    "ole": ("6H KS 7C QD 8D: hit", "6H KS 9C QD 6D: hit"),
    "free-lunch": (
        "8H 7S 8D KD KC 3C 9C: split stand double",
        "8H 7S 8D KD 3C 9C KC: split double stand",
    ),
    "lifeline": ("7H 9S 4D KD 3C: double rescue", "7H 9S 4D KD 9C: double rescue"),
    "gift-horse": ("5H 8S 4D KD 2C: double", "5H 6S 4D KD 2C 2D: double"),
    "steady-nerve": ("10H 5S 3D 10D KC: stand", "10H 9S 3D 6D KC: stand"),
    "brave-sixteen": ("10H 7S 6D 10D 4C: hit stand", "10H 5S 6D 10D 4C 2C: hit stand"),
    "soft-touch": ("AH 6S 6D 10D 2C KC: double", "AH 9S 6D 10D 2C: double"),
    "aiming-higher": ("AH 9S 7D 10D 2C: hit stand", "AH 7S 7D 10D 2C: hit stand"),
    "parting-ways": (
        "8H 9S 8D 10D KC QC: split stand stand",
        "8H 7S 8D 10D KC QC: split stand stand",
    ),
    "another-day": ("10H KS 6D 9D: surrender", "10H 5S 6D 9D: surrender"),
    "by-the-book": (";".join([TWENTY] * 15), ";".join([*[TWENTY] * 14, MISTAKE, TWENTY])),
    "flawless": (";".join([TWENTY] * 50), ";".join([TWENTY] * 49)),
}
TABLES = {
    "ole": "spanish",
    "lifeline": "spanish",
    "free-lunch": "free-bet",
    "gift-horse": "free-bet",
}


def play(save, rounds, table=None, *, helped=False, others=0):
    for each in rounds.split(";"):
        cards, actions = each.split(":")
        sitting = Sitting.open(
            save, built_in(table or "atlantic"), random.Random(1), parse_cards(cards), others=others
        )
        sitting.prepare()
        sitting.deal(sitting.rules.min_bet)
        for action in actions.split():
            if helped:
                sitting.note_help()
            sitting.apply(Action(action))
        assert not sitting.in_round
    return save


def judged(save, folder, statistics=None):
    statistics = statistics or Statistics(save)
    while rounds := statistics.ungraded():
        batch = grade_each(rounds, folder, statistics.yardsticks(rounds))
        assert not batch.failed
        statistics.add(batch.graded)
    return statistics.trophies


def test_every_trophy_has_its_cases_and_a_picture_of_its_own():
    pictures = {path.stem: path.read_text() for path in (ASSETS / "trophies").iterdir()}
    assert set(TROPHIES) == set(CASES) == set(pictures)
    assert len(set(pictures.values())) == len(pictures)


@pytest.mark.parametrize("trophy", CASES)
def test_a_trophy_is_won_by_its_round_and_not_by_a_near_miss(trophy, tmp_path):
    (wins, misses), table = CASES[trophy], TABLES.get(trophy)
    assert judged(play(Save(), wins, table), tmp_path).record.won[trophy] == wins.count(":")
    assert trophy not in judged(play(Save(), misses, table), tmp_path).record.won


@pytest.mark.parametrize("trophy", [each.id for each in FOR_PLAY])
def test_a_helped_play_wins_nothing_for_skill(trophy, tmp_path):
    save = play(Save(), CASES[trophy][0], TABLES.get(trophy), helped=True)
    assert trophy not in judged(save, tmp_path).record.won


def test_the_companys_blackjack_is_not_the_players(tmp_path):
    save = play(Save(), "AS 10S 9H JS 9D 8D: stand", others=1)
    assert str(save.round_numbered(1).record.replay().spots[0].hand.cards[1]) == "JS"
    assert judged(save, tmp_path).record.won == {}


def test_the_first_round_keeps_a_trophy_and_only_those_won_since_launch_are_news(tmp_path):
    save = play(Save(), f"{TWENTY};{BLACKJACK};{TWENTY}")
    statistics = Statistics(save)
    book = judged(play(save, f"{BLACKJACK};{CASES['twins'][0]}"), tmp_path, statistics)
    assert (book.record.won, book.news) == ({"natural": 2, "twins": 5}, ["twins"])


def test_a_graded_history_is_gone_through_again_for_them_and_no_tally_changes(tmp_path):
    save = play(Save(), f"{MISTAKE};{BLACKJACK}")
    judged(save, tmp_path)
    before = save.members(stored.TALLIES), save.get(stored.RECORDS)
    del save.texts[stored.TROPHIES.name]
    assert Statistics(save, seeks_trophies=False).rounds_waiting == 0
    assert judged(save, tmp_path).record.won == {"natural": 2}
    assert (save.members(stored.TALLIES), save.get(stored.RECORDS)) == before


def test_damaged_trophies_are_won_again_from_the_history(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        judged(play(save, BLACKJACK), tmp_path)
        save.commit()
        with save._connection as connection:
            connection.execute("UPDATE state SET value = '{' WHERE key = 'trophies'")
    with closing(Save.open(tmp_path)) as save:
        assert "trophies were lost, and are being found again" in save.notices[0]
        book = judged(save, tmp_path)
    assert (book.record.won, book.news) == ({"natural": 1}, [])
