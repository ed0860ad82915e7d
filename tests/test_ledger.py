"""Statistics across tables and launches."""

from contextlib import closing

import pytest

from bjgame.coach.grading import grade
from bjgame.ledger import Ledger
from bjgame.storage.save import Save
from tests.support import seated


def catch_up(ledger):
    ledger.add(map(grade, ledger.ungraded()))


def test_a_stored_tally_comes_back_equal():
    save = Save()
    ledger = Ledger(save)
    for _ in range(3):
        seated(save, "classic", "10S 10H 10D 8C 5S", "hit")
    catch_up(ledger)
    assert Ledger(save).tally("points:classic") == ledger.tally("points:classic")
    assert ledger.tally("points:classic").rounds == 3


def test_each_round_counts_once_in_its_own_scopes(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        ledger = Ledger(save)
        seated(save, "vegas", "10S 10H 10D 8C", "stand")
        catch_up(ledger)
        seated(save, "classic", "10S 10H 10D 8C 5S", "hit")  # the game closes before grading this
    with closing(Save.open(tmp_path)) as save:
        ledger = Ledger(save)
        seated(save, "single", "10S 10H 7D 8C", "stand", 30)
        catch_up(ledger)
        catch_up(ledger)
        nets = {
            s.name: (ledger.tally(s.key).net, ledger.tally(s.key, sitting=True).net)
            for s in ledger.scopes()
        }
        assert nets == {
            "All casino tables": (-20, -30),
            "Las Vegas Strip": (10, 0),
            "Single Deck": (-30, -30),
            "Classic": (-1, 0),
        }
        assert ledger.tally("all").edge_cost == pytest.approx(0.0402864 + 0.4639542, abs=1e-4)
        classic = ledger.tally("points:classic")
        assert (classic.cells, classic.costliest[0].situation) == (
            {"hard 20|T": [1, 1]},
            "hard 20 against 10",
        )
        assert list(ledger.progress("strategy", "classic").due) == ["hard 20|T|stand"]
