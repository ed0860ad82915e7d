"""Real processes, killed at random moments."""

import random
import subprocess
import sys
import time

from bjgame.rules.bets import SEATS
from bjgame.rules.phase import Phase
from bjgame.storage.save import Save
from tests.storage.restless import MOVES, Restless
from tests.storage.saves import compiling_once
from tests.support import ROOT, chips_by_history


def test_200_kills_lose_nothing_and_pay_nothing_twice(tmp_path, tmp_path_factory):
    rng, never_killed = random.Random(1), Restless(Save())
    command = [sys.executable, "-S", "-m", "tests.storage.restless", tmp_path]
    options = {"cwd": ROOT, "env": compiling_once(tmp_path_factory.mktemp("compiled"))}
    launch, interrupted = 0, []
    for kill in range(200):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
            if kill % 4 == 1:
                told = ""
                time.sleep(rng.uniform(0.6, 1) * launch)  # while it recovers from the last kill
            else:
                started = time.perf_counter()
                told = process.stdout.readline()
                launch = time.perf_counter() - started
                time.sleep(rng.uniform(0, 0.02))
            assert process.poll() is None
            process.kill()
            told += process.stdout.read()
        confirmed = int(told.split()[-1]) if told else never_killed.moves
        with Save.reading(tmp_path) as save:
            assert save.get(MOVES) - confirmed in (0, 1)
            while never_killed.moves < save.get(MOVES):
                never_killed.move()
            assert save.texts == never_killed.save.texts
        if never_killed.session.in_round:
            interrupted.append(len(never_killed.session.round.spots))

    with Save.reading(tmp_path) as save:
        history = [entry.played for entry in save.entries()]
        assert history == [entry.played for entry in never_killed.save.entries()]
        assert chips_by_history(save) == never_killed.session.bankroll
    assert len(history) > 50
    assert SEATS in interrupted
    records = [played.record for played in history]
    assert {len(record.own_spots) for record in records} == {0, 1, 2, 3}
    assert any(record.side_bets for record in records)
    asked = {record.position(n).phase for record in records for n in record.own_decisions}
    assert asked >= {Phase.EARLY_SURRENDER, Phase.INSURANCE}
