"""A tournament in the window."""

from datetime import date
from decimal import Decimal

import pytest

from bjgame.contest import game as game_module
from bjgame.contest.terms import Kind, Scoresheet
from bjgame.game import Game, Standing
from bjgame.gui import routes
from bjgame.rules import Round, Shoe, table
from bjgame.rules.seats import Seat
from bjgame.storage import stored
from tests.gui.competing import stand_to_result, take_up
from tests.tournaments import sheet_after

# From Shadow round to the player: blackjack, 17, 18, 20 and 19, against the dealer's 18.
FROM_SHADOW = "AS 10S 10H 10D 10C 10S  KS 7S 8H KD 9C 8S"


def stack(monkeypatch, cards):
    monkeypatch.setattr(game_module, "shoe_for", lambda *_: Shoe.stacked(cards))


def at_the_bet(game, seed):
    game.save.put(stored.CONTESTS[Kind.TOURNAMENT], Scoresheet(seed))
    game.save.put(stored.LEFT_FOR_CONTEST, game.sitting.table.key)
    game.app.take_seat()
    return game.rest()


def test_cards_go_to_their_seats_and_the_standings_wait_for_them(launch, monkeypatch):
    stack(monkeypatch, FROM_SHADOW)
    game = at_the_bet(launch("vegas"), seed=3)
    assert {"bets first: 50", "bets 200", "bets 20"} <= set(game.texts)
    table = game.press("3 5 space").app.stage.top
    hands = sorted((spot.hands[0] for spot in table.playback.spots), key=lambda h: h.place.frame.x)
    assert [hand.landed.total for hand in hands] == [17, 21, 19, 20, 18]
    assert table.playback.active is hands[2]
    safe = game.controls["stand"].rect
    game.post_key("s")
    game.wait(0.05)
    assert table.game.contest.standings.chips[2] == 1035
    assert not {"1,035", "1,200"} & set(game.texts)
    assert {"You win 35 chips", "Plunger", "+200", "1,200", "1,035"} <= set(game.rest().texts)
    assert game.controls["continue"].rect == safe
    assert game.press("space").app.stage.top.game.contest.dealt_at.bets[2] == 35
    assert "2 of 20" in game.texts


def test_a_launch_is_back_in_it_only_if_the_player_was_there(launch, monkeypatch):
    stack(monkeypatch, FROM_SHADOW)
    game = launch("vegas").press("escape u space space")
    assert game.save.get(stored.CONTESTS[Kind.TOURNAMENT]).day == date.today().isoformat()
    shown = game.texts
    game = launch(None).rest()
    assert (game.scene, game.texts) == ("PlayerTurn", shown)
    game.press("escape")
    game = launch(None).rest()
    assert game.scene == "Bet"
    assert game.press("escape u space").texts == shown
    assert len(launch("tens").app.stage.stack) == 1


def test_the_last_round_opens_the_bet_and_leads_to_the_ending(launch):
    game = take_up(launch("vegas"), sheet_after(19)).press("space")
    assert "Last round" in game.texts
    stand_to_result(game.press("space"))
    safe = game.controls["continue"].rect
    game.press("space space space")
    assert game.scene == "Ending"
    assert not any(each.rect.colliderect(safe) for each in game.controls.values())
    assert "Accuracy" in game.text
    assert "luck" in game.text
    assert game.save.get(stored.TOURNAMENT_RECORD).played == 1
    assert (game.sitting.bankroll, game.sitting.rounds_played) == (1000, 0)


def test_a_player_who_is_out_is_one_press_from_the_ending(launch, monkeypatch):
    stack(monkeypatch, "10S " * 13)
    game = at_the_bet(launch("vegas"), seed=0).press("5 0 0 space h space h")
    assert "change bet" not in game.controls
    assert "You are out." in game.text
    game.press("space")
    assert game.scene == "Ending"
    assert "You went out, with less than the smallest bet of 10." in game.texts


def test_a_bet_past_the_players_chips_does_not_speak_of_the_bankroll(launch, monkeypatch):
    stack(monkeypatch, "10S " * 13)
    game = at_the_bet(launch("vegas"), seed=0).press("4 0 0 space h space h 3 0 0")
    assert "That is more chips than you have." in game.texts
    assert "deal" not in game.live


@pytest.mark.parametrize(("answer", "is_kept"), [("space", True), ("y", False)])
def test_abandoning_asks_first(launch, answer, is_kept):
    game = launch("vegas")
    game.save.put(stored.CONTESTS[Kind.TOURNAMENT], sheet_after(2))
    game.press(f"escape u a {answer}")
    assert ("go on" in game.live, "today" in game.live) == (is_kept, not is_kept)


def test_help_gives_the_tournaments_rules_and_not_those_of_the_table_left(launch):
    assert "Double" not in launch("tens").press("f1").text
    assert "Double" in launch("tens").press("escape u n f1").text


def test_help_is_a_click_away_and_lists_only_the_keys_that_work(launch):
    game = at_the_bet(launch("vegas", others=2), seed=3).click("help")
    assert "the most chips wins." in game.text
    assert "The other players" not in game.text
    assert {"Hint", "Change bet", "Leave"} <= set(game.texts)
    assert not {"Coach", "Card count", "Strategy", "Lobby"} & set(game.texts)


def test_a_hint_lasts_for_one_decision_insurance_included(launch, monkeypatch):
    stack(monkeypatch, "10S 10S 10H 10D 10C AS  KS 7S 8H KD 9C 8S")
    game = at_the_bet(launch("vegas"), seed=3).press("space i")
    assert "insurance costs more than it pays" in game.text
    assert "Hint:" not in game.press("n").text
    assert "Hint: Stand." in game.click("Hint").text
    assert "Hint:" not in game.press("s").text


class Duel(Game):
    """A kind of contest that the window has never heard of: two people, and two rounds."""

    rules, round = table("vegas"), None
    title, figures, purse = ("Duel", "Best of two"), (), "STACK"

    def __init__(self):
        self.chips, self.dealt = {"Ann": Decimal(100), "Bob": Decimal(40)}, 0

    def prepare(self):
        self.round = None
        return []

    def deal(self, bets, seconds=None):
        seats = [
            Seat(bets, chips, place=2 + 2 * number, name=name)
            for number, (name, chips) in enumerate(self.chips.items())
        ]
        self.round = Round(self.rules, Shoe.stacked("10S 10H 10D KS 7H 8D"), seats=seats)
        self.dealt += 1
        return list(self.round.events)

    def apply(self, action, seconds=None):
        happened = self.round.apply(action)
        for seat in self.round.seats if self.round.is_over else ():
            self.chips[seat.name] += self.round.net_of(seat)
        return happened

    @property
    def is_over(self):
        return self.dealt == 2 and not self.in_round

    @property
    def available(self):
        return min(self.chips.values())

    @property
    def standings(self):
        return [
            Standing(rank, name, chips, 0, 2 * rank, True, rank == 1, True)
            for rank, (name, chips) in enumerate(self.chips.items(), 1)
        ]


def test_a_new_kind_of_contest_needs_no_code_in_the_window(launch):
    game, duel = launch("vegas"), Duel()
    game.app.stage.top.host.open(routes.Play(duel, routes.Notice("That was the duel.")))
    assert {"Duel", "STACK", "Ann", "Bob"} <= set(game.rest().texts)
    assert {"120", "+20", "20", "−20"} <= set(game.press("2 0 space s s").texts)
    assert "deal" not in game.press("space 2 5").live
    assert "That was the duel." in game.press("delete 5 space s s space").text
    assert duel.chips == {"Ann": 125, "Bob": 15}
    assert (game.sitting.bankroll, game.sitting.rounds_played) == (1000, 0)
