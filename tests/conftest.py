"""Every test runs without a display or a sound card, on repeatable random cases."""

import functools
import gc
import importlib
import os

import platformdirs
import pytest
from hypothesis import settings

from bjgame.jobs import Worker
from bjgame.storage.folder import log_failure

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


# The game remembers a few tables' figures, and the tests come back to many.
_SLOW_TO_FILL = (
    "odds.edge._house_edge",
    "odds.chart._chart",
    "odds.starting_hands._split_off_the_top",
    "counting.index_search._columns_done",
    "counting.planning.sample_for_bets",
    "counting.planning._pricing",
)


def pytest_configure():
    for path in _SLOW_TO_FILL:
        place, _, name = path.rpartition(".")
        module = importlib.import_module(f"bjgame.{place}")
        setattr(module, name, functools.cache(getattr(module, name).__wrapped__))


def pytest_collection_finish():
    """Spare the garbage collector from going over every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keep tests away from the save and the documents of whoever runs them."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "home/bjgame")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "documents")


@pytest.fixture
def worker(tmp_path):
    """One that logs to the test's data folder, and that the test starts."""
    worker = Worker(functools.partial(log_failure, tmp_path, "a job failed"))
    yield worker
    worker.stop()
