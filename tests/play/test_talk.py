"""What the people at a table say, and how they look."""

import random
import re
from itertools import pairwise
from types import SimpleNamespace
from typing import get_args

import pytest

from bjgame.characters import DEALERS, RIVALS, Occasion
from bjgame.game import Aids
from bjgame.play.talk import Sitter, Talk
from bjgame.play.voices import VOICES
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.bets import Bets
from bjgame.rules.seats import Seat
from bjgame.settings import Settings
from bjgame.training.exam import game as exam
from tests.support import played, run_bjgame

RULES = table("vegas")
YOU, CHASER = Sitter("fox", 3, is_person=True), Sitter("chaser", 3)
FULL_TABLE = [Sitter("steady", 1), Sitter("ace", 2), YOU, Sitter("penny", 4)]
LINES = [str(line) for voice in VOICES.values() for lines in voice.values() for line in lines]


class Talkative(random.Random):
    """Takes every chance to speak."""

    def random(self):
        return 0.0

    def choice(self, remarks):
        return remarks[0]


def new_talk(rng=None, rules=RULES, aids=None, **settings):
    game = SimpleNamespace(rules=rules, aids=aids or Aids())
    return Talk(game, "felix", Settings(**settings), rng or Talkative())


def watch(sitter, cards, actions="", rules=RULES, **how):
    """A talk that has seen one round, and each remark with the card that it followed."""
    talk = new_talk(rules=rules)
    talk.greet()
    talk.seat([sitter])
    seen = [(event, talk.see(event, **how)) for event in played(rules, cards, actions).events]
    return talk, [(str(getattr(event, "card", "")), remark) for event, remark in seen if remark]


def sit(talk, rounds):
    """The remarks of each round at a full table, after the greeting."""
    shoe, heard = Shoe(RULES, random.Random(1)), [[talk.greet(FULL_TABLE)]]
    for _ in range(rounds):
        seats = [Seat(Bets((10,)), None, each.is_person, each.place) for each in FULL_TABLE]
        round_ = Round(RULES, shoe, seats=seats)
        while not round_.is_over:
            legal = round_.legal_actions()
            wanted = Action.HIT if round_.hand.total < 17 else Action.STAND
            round_.apply(wanted if wanted in legal else min(legal))
        talk.seat(FULL_TABLE)
        heard.append([talk.see(event) for event in round_.events])
    return [list(filter(None, remarks)) for remarks in heard]


def test_everybody_has_short_lines_of_their_own_for_every_occasion():
    assert set(VOICES) == {*RIVALS, *DEALERS.values()}
    assert all(voice[occasion] for voice in VOICES.values() for occasion in get_args(Occasion))
    assert len(set(LINES)) == len(LINES)
    assert max(map(len, LINES)) <= 30


def test_no_line_speaks_of_betting_of_a_play_or_of_the_next_hand():
    urging = r"\b(bets?|stakes?|raise|chips?|more|next|due|streak|hit|stand|split|should|try)\b"
    assert [line for line in LINES if re.search(urging, line, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("sitter", "cards", "actions", "after", "speaker", "occasion", "moods"),
    [
        (CHASER, "AS 9D KH 8C", "", "KH", "chaser", "blackjack", ("glad", "calm")),
        (CHASER, "KS 9D 6H 8C QD", "hit", "QD", "chaser", "bust", ("sad", "calm")),
        (CHASER, "KS 9D QH 8C", "stand", "", "chaser", "win", ("glad", "calm")),
        (CHASER, "KS 9D 7H KC", "stand", "", "chaser", "loss", ("sad", "calm")),
        (YOU, "AS 9D KH 8C", "", "KH", "felix", "good_hand", ("glad", "glad")),
        (YOU, "8S 9D 8H 8C", "stand", "8H", "felix", "pair", ("sad", "sad")),
        (YOU, "KS 9D QH 8C", "stand", "", "felix", "win", ("glad", "glad")),
        (YOU, "KS 9D 7H KC", "stand", "", "felix", "loss", ("sad", "sad")),
        (YOU, "KS 9D 7H 7C QD", "stand", "QD", "felix", "bust", ("glad", "glad")),
        (YOU, "KS KD 7H AC", "", "AC", "felix", "blackjack", ("sad", "sad")),
    ],
)
def test_a_remark_and_the_moods_follow_their_cause(
    sitter, cards, actions, after, speaker, occasion, moods
):
    talk, [(card, remark)] = watch(sitter, cards, actions)
    assert card == after
    assert remark.words in VOICES[speaker][occasion]
    assert remark.place == (None if speaker == "felix" else 3)
    assert (talk.mood(3), talk.mood(None)) == moods
    talk.seat([sitter])
    assert (talk.mood(3), talk.mood(None)) == ("calm", "calm")


def test_nobody_remarks_on_a_players_bust():
    talk, remarks = watch(YOU, "KS 9D 6H 8C QD", "hit")
    assert (remarks, talk.mood(3)) == ([], "sad")


def test_a_split_that_comes_out_even_is_met_calmly():
    talk, remarks = watch(CHASER, "9S 8D 9H KC KH 8S", "split stand stand")
    assert (remarks, talk.mood(3)) == ([], "calm")


def test_a_win_at_a_points_table_is_a_win():
    assert watch(YOU, "KS KD 9H 8C", "stand", table("classic"))[0].mood(3) == "glad"


def test_what_was_hurried_past_changes_faces_in_silence():
    talk, remarks = watch(CHASER, "AS 9D KH 8C", aloud=False)
    assert (remarks, talk.mood(3)) == ([], "glad")


def test_talk_is_rare_never_repeats_and_never_speaks_for_a_player():
    _, *rounds = heard = sit(new_talk(random.Random(2)), 150)
    said = [remark for remarks in heard for remark in remarks]
    assert len({remark.words for remark in said}) == len(said)
    assert {remark.place for remark in said} == {None, 1, 2, 4}
    assert all(len(one) + len(next_one) <= 1 for one, next_one in pairwise(rounds))
    assert 4 <= sum(map(len, rounds[:30])) <= 12


def test_there_is_one_greeting_and_no_word_before_it():
    talk = new_talk()
    talk.seat([YOU])
    assert not any(map(talk.see, played(RULES, "AS 9D KH 8C").events))
    assert talk.greet().words in VOICES["felix"]["greeting"]
    assert talk.greet() is None


def test_the_setting_silences_everybody():
    assert not any(sit(new_talk(talk=False), 10))


def test_the_test_is_silent_and_no_face_tells_a_result():
    talk = new_talk(aids=exam.Exam.aids)
    assert not any(sit(talk, 10))
    assert {talk.mood(place) for place in (None, 1, 2, 3, 4)} == {"calm"}


def test_talk_takes_no_random_number_from_anything_else():
    before = random.getstate()
    assert any(sit(Talk(SimpleNamespace(rules=RULES, aids=Aids()), "rosa", Settings()), 10))
    assert random.getstate() == before


def test_the_lines_are_not_loaded_until_somebody_speaks():
    code = (
        "import sys, bjgame.gui.main, bjgame.play.talk; print('bjgame.play.voices' in sys.modules)"
    )
    assert run_bjgame(python=("-c", code)).stdout.split()[-1] == "False"
