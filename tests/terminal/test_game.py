"""The terminal game at Tens and at the casino tables."""

from contextlib import closing
from decimal import Decimal

import pytest

from bjgame.cli import main
from bjgame.play.plans import keep_plan
from bjgame.storage.save import Save
from tests.support import key_for, reference, run_bjgame
from tests.worked_plan import PLAN


@pytest.fixture
def play(typing, capsys):
    def play(table, cards, *answers, coach=False):
        typing(*answers)
        assert main(["terminal", "--table", table, "--stack", cards, *["--coach"] * coach]) == 0
        return capsys.readouterr().out

    return play


@pytest.mark.parametrize("row", reference("rounds.csv"), ids=lambda row: row["shows"])
def test_reference_rounds(play, row):
    answers = [key_for(action) for action in row["actions"].split()]
    net = Decimal(row["net"])
    if row["table"] in ("classic", "tens"):
        assert f"Your score is {net}\n" in play(row["table"], row["cards"], *answers, "n")
    else:
        told = play(row["table"], row["cards"], row["bet"], *answers, "n")
        last = told.rsplit("Your bankroll is ", 1)[1].split()[0]
        assert Decimal(last.replace(",", "")) == 1000 + net


def test_tens_names_the_winner_and_asks_to_play_again(play):
    told = play("tens", "10S 10H 8D 8C", "S", "maybe", " N ")
    assert "The dealer wins a point. You both have 18, and the dealer wins ties." in told
    assert told.count("Would you like to play again (Y/N)? ") == 2


def test_a_bet_must_be_within_the_limits_and_the_bankroll(play):
    lose = "10S 10H 7D 9C "
    told = play(
        "vegas",
        lose * 3,
        "4",
        "501",
        "ten",
        "²",
        "7.5",
        "500",
        "s",
        "y",
        "400",
        "s",
        "y",
        "101",
        "100",
        "s",
        "y",
        "y",
    )
    assert told.count("A bet here is 5 to 500 whole chips.") == 2
    assert "101\nThat is more chips than you have.\nYour bet (5 to 100, Enter for 5)? " in told
    assert "take a fresh bankroll of 1,000 (Y/N)? y\n" in told


def test_the_coach_advises_in_text(play):
    told = play("vegas", "10S 6H 3D 9C", "10", "s", "n", coach=True)
    assert "Coach: Stand. The dealer busts 42% of the time" in told
    assert "Average chips won: stand -1.5" in told


def test_the_coach_follows_the_kept_plan_and_writes_nothing(typing, capsys, tmp_path):
    def advice():
        """Four low cards and a ten are a true count of 0, where the plan stands on this 16."""
        typing("10", "h", "h", "s", "n")
        main(["terminal", "--table=vegas", "--stack=2S 10H 3D 9C 5C 6C", "--coach", *folder])
        return capsys.readouterr().out.split("Your hand: 2S 3D 5C 6C\n")[1]

    folder = ["--data-dir", str(tmp_path)]
    assert advice().startswith("Coach: Hit.")
    assert not list(tmp_path.iterdir())
    with closing(Save.open(tmp_path)) as save:
        keep_plan(save, "vegas", PLAN)
        file = save.path
    before = file.read_bytes()
    assert advice().startswith("Coach: Stand.")
    assert file.read_bytes() == before


def test_the_coach_at_classic_remembers_what_it_has_seen(play):
    told = play("classic", "10S AH 9D AC KS  10H 5C 10D 9C", "h", "y", "s", "n", coach=True)
    # 97 cards are unseen, and 7 of them aces: the ace that was never turned over is one.
    assert f"a hit busts you {90 / 97:.0%}" in told.split("Your score")[1]


@pytest.mark.parametrize("table", ["classic", "tens", "vegas"])
@pytest.mark.parametrize("leaving", [(), (KeyboardInterrupt,)])
def test_end_of_input_and_ctrl_c_say_goodbye(play, table, leaving):
    assert play(table, "5S 5H 6D 6C", *leaving).endswith("\nThanks for playing. Goodbye.\n")


def test_a_name_that_the_terminal_cannot_show_is_no_error(tmp_path):
    (tmp_path / "t.toml").write_text('name = "Café"', encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii:surrogateescape"}
    done = run_bjgame("terminal", "--table", tmp_path / "t.toml", typed="é\n", **ascii_only)
    assert (done.returncode, done.stdout[:4]) == (0, "Caf?")


def test_it_needs_nothing_installed_and_keeps_no_save(tmp_path):
    done = run_bjgame(
        "terminal", "--stack", "KS 9H QS 9D", typed="s\nn\n", python=("-S", "main.py")
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "You win a point." in done.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("hole", ["5C", "KC"])
def test_even_money_is_never_called_insurance(play, hole):
    told = play("vegas", f"AS AH KD {hole}", "10", "y", "n").split("Your bet")[1]
    assert "You win 10 chips. You took even money for your blackjack." in told
    assert "insurance" not in told.lower()


def test_too_few_chips_for_a_room_is_no_way_to_a_rebuy(play):
    shown = play("salon", "10S 10H 6D 10C", "600", key_for("stand"), "y", "y")
    assert "You have less than this room's minimum of 500." in shown
    assert "fresh bankroll" not in shown


@pytest.mark.parametrize(
    ("code", "yes", "no"),
    [
        ("es", "s", "no"),
        ("es", " SÍ ", "n"),
        ("es", "si", "No"),
        ("es", "y", "n"),
        ("de", "j", "nein"),
        ("fr", "Oui", "non"),
        ("zh", "是", "否"),
    ],
)
def test_a_language_has_its_own_yes_and_no(typing, capsys, code, yes, no):
    # Insured against a blackjack; then another round, which is not; then no more.
    typing("10", yes, yes, "10", no, no)
    cards = "9S AH 9D KC 9C AD 9H KD"
    assert main(["terminal", "--table", "vegas", "--stack", cards, "--language", code]) == 0
    *_, bankroll, last_question, _farewell = capsys.readouterr().out.strip().splitlines()
    assert "990" in bankroll
    assert last_question.endswith(no)
