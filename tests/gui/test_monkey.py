"""The monkey, let loose briefly in each scene; the benchmark has the long run."""

import itertools

import pytest

from bjgame.gui.ui.canvas import Canvas
from tests.gui.monkey import Monkey, every_phase, every_scene
from tests.gui.ways_in import SHOWN_BY, WAYS_IN, enter


@pytest.fixture
def seldom_painted(monkeypatch):
    """Every frame is drawn, but only one in ten is then copied to the window."""
    paint, turns = Canvas.paint, itertools.cycle(range(10))
    monkeypatch.setattr(Canvas, "paint", lambda *given: [] if next(turns) else paint(*given))


def test_no_scene_is_left_out():
    assert {SHOWN_BY.get(way, way) for way in WAYS_IN} == every_scene()


@pytest.mark.parametrize("scene", WAYS_IN)
def test_random_input_breaks_nothing(launch, seldom_painted, tmp_path, scene):
    game = enter(scene, launch, tmp_path)
    Monkey(game, seed=scene).play(900 if scene in ("Seats", "EarlySurrender") else 300)


@pytest.mark.parametrize(
    "scene", [way for way in WAYS_IN if SHOWN_BY.get(way, way) in every_phase()]
)
def test_each_phase_leads_on_to_a_finished_round(launch, seldom_painted, tmp_path, scene):
    game = enter(scene, launch, tmp_path)
    rounds = game.sitting.rounds_played
    Monkey(game, seed=scene).check()
    assert game.sitting.rounds_played == rounds + 1
