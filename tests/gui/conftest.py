"""Windows that are closed again after each test."""

import pytest

from bjgame.gui.phases import table_phase
from bjgame.gui.ui.canvas import Canvas
from tests.gui.driver import Driver


@pytest.fixture
def launch(tmp_path):
    """Open the game on the test's data folder, first closing any window that it has open."""
    windows = []

    def launch(*arguments, folder=tmp_path, **settings):
        if windows:
            windows.pop().close()
        windows.append(Driver(folder, *arguments, **settings))
        return windows[-1]

    yield launch
    for window in windows:
        window.close()


@pytest.fixture
def no_cards_drawn(monkeypatch):
    """Only the buttons matter in a long run, and rasterising cards is most of its time."""
    monkeypatch.setattr(table_phase, "draw_round", lambda *_: None)
    monkeypatch.setattr(Canvas, "paint", lambda *_: False)
