"""A worker that is lost, however early, ends the command with one line."""

import json

import pytest

from tests.support import run_bjgame

# Python runs this as it starts, before a worker has read a byte of what it is sent.
DYING = """
import os, sys
if "--multiprocessing-fork" in sys.orig_argv:
    os._exit({code})
"""


@pytest.mark.parametrize("code", [0, 3])
def test_a_worker_that_dies_as_it_starts_is_an_error(tmp_path, code):
    (tmp_path / "sitecustomize.py").write_text(DYING.format(code=code))
    done = run_bjgame("simulate", "--jobs", 2, "--json", PYTHONPATH=str(tmp_path))
    assert done.stderr == f"bjgame: a worker process ended early, with code {code}\n"
    assert (done.returncode, json.loads(done.stdout)["complete"]) == (1, False)
