"""Playing by a gamepad: SDL's virtual one."""

import pytest

from bjgame.gui.ui.canvas import Canvas
from bjgame.rules import Shoe
from tests.gui.monkey import Monkey
from tests.gui.test_together import ann_and_bob, up
from tests.gui.virtual_pad import VirtualPad


@pytest.fixture
def plug(launch, monkeypatch):
    """Plug in a pad. Frames are listed, and not painted."""
    monkeypatch.setattr(Canvas, "paint", lambda *_: [])
    pads = []

    def plug(game, make="xbox"):
        pads.append(VirtualPad(game, make))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.close()


def test_a_round_takes_one_press_for_each_play_and_one_to_deal(launch, plug):
    game = launch("vegas", "5S 10H 4D 8C 10D 6S 6H 5D KC 9S KD")
    pad = plug(game)
    pad.press("up rb")  # (10 + 5) × 2
    assert "Deal 30" in game.live
    assert pad.press("a x b").sitting.bankroll == 1030  # 19 against 18
    assert pad.press("a y").sitting.bankroll == 1090  # a doubled 20 against a bust
    assert "Deal 15" in pad.press("lb").live


def test_a_pressed_too_often_plays_no_card(launch, plug):
    game = launch("vegas", "10S 6H 10D KC")
    plug(game).press("a a a a")
    assert {"hit", "stand"} <= game.live
    assert "Press the button that is shown on your choice." in game.texts


@pytest.mark.parametrize(
    ("make", "marks"), [("xbox", {"X", "LT"}), ("playstation", {"L2"}), ("nintendo", {"X", "ZL"})]
)
def test_its_buttons_replace_the_key_caps_until_the_next_key(launch, plug, make, marks):
    game = launch("classic")
    pad = plug(game, make)
    assert "H" in game.rest().texts
    assert {"H", "X", "LT", "L2", "ZL"} & set(pad.press("a").texts) == marks
    assert "Gamepad" in pad.press("select").texts
    assert "H" in game.press("escape").texts


def test_unplugged_with_a_direction_held_it_stops_and_can_come_back(launch, plug):
    game = launch("vegas")
    pad = plug(game)
    pad.tilt("left-y", -30000)
    pad.tilt("left-x", 25000)  # a slanting push is one step
    game.rest().wait(0.5)
    pad.close()
    raised = game.rest().table.slip.amount
    game.wait(0.5)
    assert game.table.slip.amount == raised > 20
    assert "Space" in game.texts
    assert plug(game).press("down").table.slip.amount == raised - 5


def test_a_player_is_named_on_the_keyboard(launch, plug):
    game = launch("vegas").press("escape w n")
    pad = plug(game)
    pad.press("a down left a")  # Z
    pad.press("right right a")  # o
    pad.press("a x down " + "right " * 8 + "a b")  # ë, after one too many
    pad.go_to("bankroll")
    pad.press("a right a right a a start")
    assert (game.app.services.whose, game.sitting.bankroll) == ("Zoë", 233)


def test_a_key_is_given_to_a_play_or_the_choice_is_given_up(launch, plug):
    game = launch("vegas").press("escape o")
    pad = plug(game)
    pad.press("down")
    pad.go_to("hit")
    assert pad.press("a b").scene == "SettingsScreen"
    assert game.app.services.settings.keys["hit"] == "h"
    pad.press("a left left left left a")
    assert game.app.services.settings.keys["hit"] == "j"
    assert pad.press("b").scene == "Lobby"


def test_shoulders_change_tabs_and_the_d_pad_scrolls(launch, plug):
    game = launch("vegas", large_text=True).press("f1")
    pad, before = plug(game), game.texts
    assert "How to play" not in pad.press("down down down").texts
    assert "How to play" in before
    tabs = game.press("escape f3").app.stage.top._tabs
    pad.press("rb rb lb")
    assert tabs.chosen == list(tabs.labels)[1]


def test_down_leads_through_every_row_of_a_list_that_scrolls(launch, plug, tmp_path):
    (tmp_path / "tables").mkdir()
    for number in range(12):
        (tmp_path / f"tables/t{number:02}.toml").write_text(f'name = "Mine {number:02}"')
    game = launch("vegas").press("f4 4")
    pad, seen = plug(game), []
    assert "Mine 11" not in pad.press("up").texts
    pad.go_to("table 0")
    for _ in range(11):
        seen.append(pad.press("down").app.stage.top.ui.focus)
    assert seen == [f"table {row}" for row in range(1, 12)]
    assert "Mine 11" in game.texts


def test_drumming_on_a_does_not_skip_the_screen_that_follows(launch, plug):
    game = launch("classic").press("e h s space s space h h s space d space p s s space 5 space")
    pad = plug(game)
    for _ in range(3):
        pad.post("a")
        game.wait(0.3)
    assert game.scene == "Learnt"
    assert pad.press("a").scene == "Bet"


def test_a_double_press_on_settings_leaves_the_language_alone(launch, plug):
    game = launch("classic")
    pad = plug(game)
    pad.press("start")
    pad.go_to("settings")
    for _ in range(2):
        pad.post("a")
        game.wait(0.15)
    assert (game.scene, game.app.services.settings.language) == ("SettingsScreen", "")


def together(launch, tmp_path, monkeypatch):
    ann_and_bob(tmp_path)
    cards = "10S 10H 10D KS 7H 8D"
    monkeypatch.setattr("bjgame.contest.game.shoe_for", lambda *_: Shoe.stacked(cards))
    return launch("tens").press("escape g").click("table ›").press("space")


def test_each_person_has_their_own_pad_until_it_is_unplugged(launch, plug, tmp_path, monkeypatch):
    game = together(launch, tmp_path, monkeypatch)
    one, other, first = plug(game), plug(game), up(game)
    second = up(one.press("a"))
    assert up(other.press("a")) == first != second
    assert up(other.press("b")) == first
    assert f"It is {first[0]}’s turn, on another gamepad." in game.texts
    assert up(one.press("b")) == up(one.press("b")) == second
    other.close()
    assert one.press("b").scene == "Result"


def test_one_pad_can_be_handed_round(launch, plug, tmp_path, monkeypatch):
    game = together(launch, tmp_path, monkeypatch)
    assert plug(game).press("a a b b").scene == "Result"


@pytest.mark.parametrize("keys", ["space", "escape w n"])
def test_random_presses_break_nothing(launch, plug, keys):
    game = launch("vegas").press(keys)
    Monkey(game, keys, plug(game)).play(120)


def test_the_tables_name_no_key_to_a_gamepad(launch, plug):
    game = launch("vegas").press("escape t")
    assert "F1" in game.text
    assert "F1" not in plug(game).press("down").text
