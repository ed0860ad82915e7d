"""A short run of the monkey; the benchmark has a long one."""

import pytest

from tests.gui.monkey import Monkey


@pytest.mark.parametrize(("table", "coach"), [("classic", "advise"), ("atlantic", "check")])
def test_random_input_breaks_nothing(launch, table, coach):
    game = launch(table, coach=coach)
    monkey = Monkey(game, seed=1)
    monkey.play(3000)
    assert len(monkey.visits) >= 12
    assert game.session.rounds_played >= 10
