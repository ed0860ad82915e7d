"""Every test runs without a display or a sound card, on repeatable random cases."""

import functools
import gc
import os

import platformdirs
import pytest
from hypothesis import settings

from bjgame import language
from bjgame.jobs import Worker
from bjgame.storage.folder import log_failure
from tests import remembering

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["BJGAME_CACHE"] = ""  # nothing is remembered on disk, unless a test names a folder

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_configure():
    remembering.begin()


def pytest_collection_finish():
    """Spare the garbage collector from going over every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)


@pytest.fixture(autouse=True, scope="session")
def figures_shared_between_processes(tmp_path_factory):
    """Each process's temporary folder is in one that is new for the run."""
    if "PYTEST_XDIST_WORKER" in os.environ:
        remembering.folder = tmp_path_factory.getbasetemp().parent / "figures"
        remembering.folder.mkdir(exist_ok=True)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keep tests away from the save and the documents of whoever runs them."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "home/bjgame")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "documents")


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.speak("en")


@pytest.fixture
def worker(tmp_path):
    """One that logs to the test's data folder, and that the test starts."""
    worker = Worker(functools.partial(log_failure, tmp_path, "a job failed"))
    yield worker
    worker.stop()
