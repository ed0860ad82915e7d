"""Making, copying, changing and removing a table in the window."""

import threading
import time
from dataclasses import replace

import pygame
import pytest

from bjgame.gui.screens.tables import rule_rows
from bjgame.rules import table
from bjgame.rules.draft import ROWS
from bjgame.rules.option import Group
from tests.gui.test_looks import faults

MINE = 'name = "Mine"\nmin_bet = 25\nperfect_pairs = "25-12-6"'


@pytest.fixture
def no_odds(monkeypatch):
    """Where no figure is looked at, working them out would be most of the test's time."""
    monkeypatch.setattr("bjgame.odds.edge.house_edge", lambda _: 0.0)
    monkeypatch.setattr(rule_rows, "worth", lambda *_: None)


@pytest.fixture
def mine(tmp_path, no_odds):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/mine.toml").write_text(MINE)
    return tmp_path / "tables/mine.toml"


def paste(game, text, held=pygame.KMOD_LCTRL):
    pygame.scrap.put_text(text)
    game.post(pygame.KEYDOWN, key=pygame.K_v, mod=held, scancode=0)
    game.post(pygame.KEYUP, key=pygame.K_v, mod=held, scancode=0)
    return game.rest()


def row(game, label):
    """What is written beside a rule's label: its value, and its figure if it has one."""
    written = game.app.stage.canvas.written
    y = next(line.rect.centery for line in written if line.text == label)
    edge = game.app.stage.canvas.px(game.app.stage.top._sides[0].right) + 1
    beside = [
        line for line in written if abs(line.rect.centery - y) < 2 and line.rect.right <= edge
    ]
    return [line.text for line in beside if line.text not in (label, "‹", "›", "")]


def figure(game, label):
    """A rule's worth, once it has come."""
    deadline = time.monotonic() + 30
    while row(game.catch_up(), label)[1:] in ([], ["· · ·"]) and time.monotonic() < deadline:
        pass
    return row(game, label)[1]


def test_every_rule_is_reached_by_keys_and_by_mouse(launch, no_odds):
    wanted = {option.key for option in ROWS}
    game, focused, clicked = launch("vegas").press("f4 e down"), set(), set()
    for _ in Group:
        for _ in range(16):
            game.post_key("down")
            game.app.frame(0)
            focused.add(game.app.stage.top.ui.focus)
        game.press("home down right")
    for tab in ("Cards", "Stakes", "Dealer", "Plays", "Variants", "Side bets", "Look"):
        clicked |= game.click(tab).live
    assert focused >= wanted
    assert clicked >= wanted


def test_it_says_when_one_rule_changes_another(launch, no_odds):
    game = launch("atlantic").press("f4 e").click("Dealer", "Hole card ‹")
    assert "“Surrender” is now None." in game.text


def test_a_number_is_what_was_typed(launch, no_odds):
    game = launch("vegas").press("f4 e").click("Stakes", "Largest bet").press("1 2 . 5")
    assert ("12.5" in game.texts, "save" in game.live) == (True, False)
    assert "“Largest bet” is still 500." in game.press("down").text
    game.press("up 1 , 0 0 0 enter")
    assert game.sitting.rules.max_bet == 1000


def test_it_saves_a_rule_file_and_shows_its_edge(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(rule_rows, "worth", lambda *_: None)
    game = launch("vegas").press("f4 e")
    assert "House edge 0.40%" in game.catch_up().texts
    game.click("Dealer", "Dealer hits soft 17", "Plays", "Surrender ›")
    assert "House edge 0.53%" in game.catch_up().texts  # Farmer: 0.527192
    game.click("Stakes", "Smallest bet").press("6 0 0")
    assert "Save and sit" not in game.live
    assert "Smallest bet (600) is more than" in game.text
    game.press("backspace").click("Name").type("My café mm").press("backspace backspace m enter")
    wanted = {"name": "My café m", "hits_soft_17": True, "surrender": "late", "min_bet": 60}
    assert table(tmp_path / "tables/my-cafe-m.toml") == replace(table("vegas"), **wanted)
    assert game.sitting.rules.name == "My café m"
    assert not game.app.services.settings.muted


def test_three_casinos_take_a_line_each(launch, no_odds, tmp_path):
    game = launch("vegas")
    game.press("f4 n").type("8d, h17 das ls rsa 80%").press("enter")
    first = game.sitting.rules
    paste(game.press("f4"), "\t6D OBO ES10\r\n", pygame.KMOD_LGUI).press("enter")
    second = game.sitting.rules
    pygame.scrap.put_text("SD H17 6:5 CSM")
    third = game.press("f4").click("New table", "Paste", "Save and sit").sitting.rules
    wanted = [
        {"decks": 8, "hits_soft_17": True, "surrender": "late", "resplit_aces": True},
        {"hole_card": "none", "blackjack_takes": "original", "surrender": "early-except-ace"},
        {"decks": 1, "hits_soft_17": True, "blackjack_pays": "6:5", "shuffler": "continuous"},
    ]
    for rules, keys, behind in zip((first, second, third), wanted, (83, 78, 13), strict=True):
        assert rules == replace(table("vegas"), name=rules.name, shuffle_below=behind, **keys)
    assert [rules.name[:2] for rules in (first, second, third)] == ["8D", "6D", "1D"]
    assert len(list((tmp_path / "tables").glob("*.toml"))) == 3


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("8D H17 LSX", "Not understood: unknown word 'LSX'"),
        ("8D H17 S17", "H17 and S17 contradict each other"),
    ],
)
def test_wrong_shorthand_is_named_and_changes_nothing(launch, no_odds, line, said):
    game = launch("vegas").press("f4 e").type(line).press("enter down")
    assert (game.scene, "save" in game.live) == ("Editor", False)
    assert said in game.text
    assert row(game, "Number of decks") == ["6"]
    assert "save" in game.click("Cards burnt").live


def test_shorthand_is_shown_back_and_keeps_what_it_cannot_say(launch, mine):
    game = launch("mine").press("f4 e").click("Plays", "Resplit aces", "Charlie")
    assert any(text.startswith("6D S17 DAS") and " RSA " in text for text in game.texts)
    game.click("Shorthand").type(" LS")
    assert "NS and LS contradict each other" in game.text
    paste(game, "2D LS")
    assert "Understood: 2D S17 DAS DOA LS" in game.text
    assert "“Charlie” is now None." in game.text
    game.press("enter")
    saved = table(mine)
    assert (saved.name, saved.decks, saved.min_bet) == ("Mine", 2, 25)
    assert saved.perfect_pairs == "25-12-6"


def test_a_name_made_from_shorthand_follows_the_rules(launch, no_odds):
    game = launch("vegas").press("f4 e").type("2D H17").click("Dealer", "Dealer hits soft 17")
    assert game.press("enter").sitting.rules.name.startswith("2D S17 ")
    assert game.press("f4 e").type("4D").press("enter").sitting.rules.name.startswith("4D S17 ")


def test_an_empty_clipboard_says_so(launch, no_odds):
    game = paste(launch("vegas").press("f4 e"), " ")
    assert "There is no text to paste." in game.text
    assert "save" in game.live


def test_penetration_is_a_percentage_both_ways(launch, no_odds):
    game = launch("vegas").press("f4 e").click("Penetration (%)").press("8 3")
    assert row(game, "Shuffle below (cards left)") == ["53"]  # 17% of 312
    game.press("down 1 5 6")
    assert row(game, "Penetration (%)") == ["50%"]
    assert "save" not in game.press("up 1 2 0").live


def test_a_pay_table_is_stepped_to_or_typed_and_shows_its_edge(launch, no_odds):
    game = launch("atlantic").press("f4 e").click("Side bets", "Perfect Pairs ›")
    # Of the 415 other cards, 7 make a perfect pair, 8 a coloured one and 16 a mixed one.
    assert row(game, "Perfect Pairs") == ["25-12-6", f"{1 - (7 * 26 + 8 * 13 + 16 * 7) / 415:.2%}"]
    game.click("Perfect Pairs").press("3 0 space 1 1")
    assert (game.scene, "save" in game.live) == ("Editor", False)
    game.press("space 4 enter")
    assert game.sitting.rules.perfect_pairs == "30-11-4"
    assert "30, 11 or 4 to 1. House edge 5.30%." in game.press("f4").text  # 22 / 415


def test_a_rule_shows_its_worth_and_never_an_old_one(launch):
    game = launch("vegas").press("f4 e").click("Plays", "Hit split aces")
    assert figure(game, "Hit split aces") == "+0.19%"  # the reference edges: 0.402864, 0.215456
    game.post_click(game.where("Hit split aces"))
    game.app.frame(0.25)
    assert "+0.19%" not in game.texts
    assert figure(game, "Hit split aces") == "0"


def test_no_worth_is_worked_out_after_leaving(launch, no_odds, monkeypatch):
    asked, may_end = [], threading.Event()
    monkeypatch.setattr(rule_rows, "worth", lambda _, key: asked.append(key) or may_end.wait(30))
    game = launch("vegas").press("f4 e")
    game.start_slow_work()
    game.until(lambda: asked)
    game.press("escape")
    may_end.set()
    game.catch_up()
    assert asked == ["pack"]


@pytest.mark.parametrize("way", [["Copy"], ["Change", "Make it a copy"]])
def test_a_copy_leaves_the_original_alone(launch, mine, way):
    game = launch("mine").press("f4").click(*way, "Number of decks ›", "Save and sit")
    assert game.sitting.rules == replace(table(mine), name="Mine (2)", decks=7, shuffle_below=91)
    assert mine.read_text() == MINE


def test_removing_asks_first_and_keeps_the_file(launch, mine):
    game = launch("vegas").press("f4 4 delete enter")
    assert (game.scene, mine.exists()) == ("Tables", True)
    game.press("delete y")
    assert ("Removed: Mine" in game.texts, "Mine" in game.texts) == (True, False)
    assert (mine.parent / "removed/mine.toml").read_text() == MINE
    assert game.press("escape").scene == "Bet"


def test_removing_the_players_own_seat_moves_them(launch, mine):
    game = launch("mine").press("f4 e").click("Remove")
    assert "You move to Las Vegas Strip." in game.text
    game.click("Remove")
    assert launch(None).sitting.table.key == "vegas"


def test_a_table_with_a_hand_waiting_stays_until_the_hand_is_played(launch, mine):
    launch("mine", "10S 10H 10D 8C").press("space")
    game = launch("vegas").press("f4 4 delete y")
    assert (game.scene, mine.exists(), game.sitting.available) == ("Removal", True, 975)
    game.click("Go to the hand").press("s f4 delete y")
    assert not mine.exists()
    assert (game.sitting.table.key, game.sitting.waiting()) == ("vegas", [])
    assert game.sitting.available == game.sitting.bankroll


def test_a_file_that_cannot_be_moved_is_told(launch, mine):
    (mine.parent / "removed").write_text("a file in the way")
    game = launch("vegas").press("f4 4 delete y")
    assert ("Its file could not be moved" in game.text, mine.exists()) == (True, True)


def test_a_long_description_is_reached_by_keys(launch, mine):
    more = 'twenty_one_plus_three = "9"\ncharlie = 6\nhit_split_aces = true\nsurrender = "early"'
    more += '\ndouble_any_cards = true\nhole_card = "none"\nblackjack_takes = "original"'
    mine.write_text(f"{MINE}\n{more}")
    game = launch("mine", large_text=True).press("f4")
    assert "21+3 pays" not in game.text
    assert "21+3 pays 9 to 1. House edge" in game.press("tab tab end").text
    assert "Copy and change" in game.press("left left left").live


def test_every_row_fits_a_small_window_with_large_text(launch):
    game = launch("harbour", size=(960, 540), large_text=True).press("f4 e").catch_up()
    body = game.app.stage.top.body
    for group in Group:
        game.click(f"groups {group}")
        places = [game.controls[each.key].rect for each in ROWS if each.group is group]
        assert all(body.contains(place) and place.height >= 34 for place in places), group
        assert list(faults(game)) == []


def test_the_editor_says_what_shorthand_left_unsaid(launch, no_odds):
    game = launch("vegas").press("f4 e").type("2D H17 67%")
    assert "Not named, so assumed: doubling after a split (DAS)," in game.text


def test_a_decimal_comma_in_a_limit_is_refused(launch, no_odds):
    game = launch("vegas").press("f4 e").click("Stakes", "Smallest bet").type("12,5")
    assert 'Smallest bet must be a whole number from 1 to 1,000,000, not "12,5"' in game.text


def test_a_variants_rule_brings_what_it_needs_and_drops_what_it_cannot_go_with(launch, no_odds):
    game = launch("european").press("f4 e").click("Variants", "Bonuses for 21 ›")
    assert "“Hole card” is now Peek. “Your 21 always wins” is now Yes." in game.text
    game.click("Free doubles and splits ›")
    assert "“Bonuses for 21” is now None." in game.text
    assert row(game, "Your 21 always wins") == ["Yes"]


def test_a_side_bets_lines_are_listed_while_it_is_chosen(launch, no_odds):
    game = launch("vegas").press("f4 e").click("Side bets", "Match the Dealer ›")
    assert "Match the Dealer pays on: suited match, match." in game.text
    assert "Perfect Pairs pays on" not in game.text
