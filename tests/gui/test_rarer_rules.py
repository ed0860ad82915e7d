"""The chart, the drills, Help and Stats at tables with the less common rules."""

import pytest

from bjgame.coach import reports
from bjgame.rules import Action
from bjgame.rules.actions import Phase

RARER = (
    'surrender = "early"\ncharlie = 6\ndouble_any_cards = true\nhit_split_aces = true\n'
    'hole_card = "none"\nblackjack_takes = "original"\nshuffler = "continuous"\n'
    'perfect_pairs = "25-12-6"'
)


@pytest.fixture
def sit(launch, tmp_path):
    def sit(keys, stack=""):
        (tmp_path / "table.toml").write_text(keys)
        return launch(str(tmp_path / "table.toml"), stack, hint=False)

    return sit


def help_text(game):
    top = game.press("f1").text
    return f"{top} {game.press('end').text}"


def test_help_speaks_only_of_what_the_table_has(sit):
    said = (
        *("Surrender is early", "still double after", "Split aces are not", "“Charlie”"),
        *("comes back", "no count", "perfect pair 25", "other players"),
    )
    plain, game = help_text(sit("")), sit(RARER)
    game.sitting.set_others(2)
    rare = help_text(game)
    assert [words for words in said if words not in rare or words in plain] == []


def test_the_counting_screens_say_that_a_shuffler_has_no_count(sit):
    game = sit('shuffler = "continuous"').press("f2")
    assert game.text.count("A continuous shuffler has no") == 3
    assert "deviations" not in game.live
    assert "A continuous shuffler has no count" in game.press("2").text


def test_the_chart_opens_at_a_longer_hand_that_is_played_otherwise(sit):
    # One card from a Charlie, soft 19 cannot bust and is sure to win by a hit.
    game = sit('charlie = 5\ndecks = "endless"', "2S 6H 2D 10C 4H AC").press("space h h b")
    assert "With 4 cards" in game.texts
    assert "Ringed: your soft 19 of 4 cards against 6." in game.text
    assert "Pair" in game.press("up").texts
    assert "With 4 cards" in game.click("With three cards or more").texts


def test_the_drill_asks_early_surrender_with_decline_in_stands_place(sit):
    game = sit('surrender = "early"\ndecks = "endless"').press("f2 1")
    drill, stands_place = game.app.stage.top, game.app.stage.top.rail.safe
    for _ in range(80):
        if drill.question.position.phase is Phase.EARLY_SURRENDER:
            break
        drill.ask()
        game.rest()
    assert "Surrender?" in game.texts
    assert game.live & set(Action) == {"surrender", "decline"}
    assert game.controls["decline"].rect == stands_place
    assert game.click(drill.question.answer).app.stage.top.score.right == 1


def test_stats_shows_the_longest_summary_whole(launch, monkeypatch):
    sentence = (
        "Down 12,345,678.50: house edge +1,234,567.25, mistakes −1,234,567.25, lack of "
        "chips −1,234,567.25, side bets +1,234,567.25, luck −12,345,678.25."
    )
    monkeypatch.setattr(reports, "summary", lambda _: sentence)
    assert sentence in launch("classic", "10S 10H 10D 8C").press("s").catch_up().press("f3 d").text
