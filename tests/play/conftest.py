"""A worker that logs to the test's data folder, and that the test starts."""

from functools import partial

import pytest

from bjgame.jobs import Worker
from bjgame.storage.folder import log_failure


@pytest.fixture
def worker(tmp_path):
    worker = Worker(partial(log_failure, tmp_path, "a job failed"))
    yield worker
    worker.stop()
