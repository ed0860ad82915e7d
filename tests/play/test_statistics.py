"""Statistics across tables and launches."""

from contextlib import closing

import pytest

from bjgame.coach.grading import grade
from bjgame.play.statistics import Statistics
from bjgame.storage.save import Save
from tests.support import seated


def catch_up(statistics):
    statistics.add(map(grade, statistics.ungraded()))


def test_a_stored_tally_comes_back_equal():
    save = Save()
    statistics = Statistics(save)
    for _ in range(3):
        seated(save, "classic", "10S 10H 10D 8C 5S", "hit")
    catch_up(statistics)
    assert Statistics(save).tally("points:classic") == statistics.tally("points:classic")
    assert statistics.tally("points:classic").rounds == 3


def test_each_round_counts_once_in_its_own_scopes(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        statistics = Statistics(save)
        seated(save, "vegas", "10S 10H 10D 8C", "stand")
        catch_up(statistics)
        seated(save, "classic", "10S 10H 10D 8C 5S", "hit")  # the game closes before grading this
    with closing(Save.open(tmp_path)) as save:
        statistics = Statistics(save)
        seated(save, "single", "10S 10H 7D 8C", "stand", 30)
        catch_up(statistics)
        catch_up(statistics)
        nets = {
            s.name: (statistics.tally(s.key).net, statistics.tally(s.key, sitting=True).net)
            for s in statistics.scopes()
        }
        assert nets == {
            "All casino tables": (-20, -30),
            "Las Vegas Strip": (10, 0),
            "Single Deck": (-30, -30),
            "Classic": (-1, 0),
        }
        assert statistics.tally("all").edge_cost == pytest.approx(0.0402864 + 0.4639542, abs=1e-4)
        classic = statistics.tally("points:classic")
        assert (classic.cells, classic.costliest[0].words) == (
            {"hard 20|T": [1, 1]},
            "With hard 20 against 10 you chose Hit, not Stand.",
        )
        assert list(statistics.progress("strategy", "classic").due) == ["hard 20|T|stand"]
