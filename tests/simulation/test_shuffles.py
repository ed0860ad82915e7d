"""A typical set of shoes is still a fair one."""

import numpy as np
import pytest

from bjgame.counting.systems import HI_LO
from bjgame.rules import table
from bjgame.simulation.faces import faces_of
from bjgame.simulation.shoes import evenly_shuffled


def test_the_running_count_has_a_fair_shuffles_mean_and_variance():
    rules, rng = table("vegas"), np.random.default_rng(1)
    shoes = evenly_shuffled(rules, faces_of(rules).pack, np.array(HI_LO.tags, float), 20_001, rng)
    assert len(shoes) == 20_001
    assert (np.sort(shoes) == np.sort(faces_of(rules).pack)).all()
    running = np.array(HI_LO.tags, float)[shoes[:, :156]].sum(axis=1)
    # Half of 312 cards, of which 10 in 13 have a tag of 1 or -1, drawn without replacement.
    assert running.mean() == pytest.approx(0, abs=0.15)
    assert running.var() == pytest.approx(156 * 10 / 13 * 156 / 311, rel=0.03)
