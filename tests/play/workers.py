"""Waiting for workers in a test."""

import time


def finish(worker):
    """Wait until a worker has nothing left to do."""
    deadline = time.monotonic() + 60
    while worker.is_busy:
        assert time.monotonic() < deadline
        time.sleep(0.001)


def catch_up(upkeep, worker):
    """Turn the upkeep, as the window's loop does, until all is checked and graded."""
    upkeep.advance()
    while worker.is_busy or upkeep.is_grading:
        finish(worker)
        upkeep.advance()
    upkeep.advance()
