"""Windows that are closed again after each test."""

from functools import partial

import pytest

from bjgame.gui.app import App
from bjgame.gui.phases import phase
from bjgame.gui.ui.canvas import Canvas
from bjgame.play.arrival import Arrival
from tests.gui import reuse
from tests.gui.driver import Driver


@pytest.fixture(autouse=True)
def shared_images(monkeypatch):
    reuse.share_images(monkeypatch)


@pytest.fixture(autouse=True)
def shared_simulations(request, monkeypatch):
    """The Strategy screen's own tests have real workers."""
    if request.path.name != "test_strategy.py":
        reuse.share_simulations(monkeypatch)


@pytest.fixture(autouse=True)
def repeatable_cards_for_the_next_player(monkeypatch):
    monkeypatch.setattr("bjgame.gui.app.Arrival", partial(Arrival, seed=1))


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Open the game on the test's data folder, first closing any window that it has open."""
    reuse.replay_strokes(monkeypatch)
    windows = []

    def launch(*arguments, folder=tmp_path, **settings):
        if windows:
            windows.pop().close()
        windows.append(Driver(folder, *arguments, thrifty=True, **settings))
        return windows[-1]

    yield launch
    for window in windows:
        window.close()


@pytest.fixture
def no_cards_drawn(monkeypatch):
    """Only the buttons matter in a long run, and rasterising cards is most of its time."""
    monkeypatch.setattr(phase, "draw_round", lambda *_: None)
    monkeypatch.setattr(Canvas, "paint", lambda *_: [])
    # A frame between two updates differs from the last only in where the cards are.
    draw = App._draw
    monkeypatch.setattr(App, "_draw", lambda app: app.stage.is_stale and draw(app))
