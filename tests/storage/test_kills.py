"""Real processes, killed at random moments."""

import multiprocessing
import random
import sys
import time
from contextlib import suppress

from bjgame.rules.actions import Phase
from bjgame.rules.seats import SEATS
from bjgame.storage.save import Save
from tests.storage.restless import MOVES, Restless, play_until_killed
from tests.support import chips_by_history


def test_200_kills_lose_nothing_and_pay_nothing_twice(tmp_path):
    rng, never_killed = random.Random(1), Restless(Save())
    # Forked from a server that has imported the game, a launch is little but opening the save.
    processes = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    processes.set_forkserver_preload([Restless.__module__])
    launch, interrupted = 0, []
    for kill in range(200):
        heard, told = processes.Pipe(duplex=False)
        process = processes.Process(target=play_until_killed, args=(tmp_path, told), daemon=True)
        process.start()
        told.close()
        confirmed = never_killed.moves
        if kill % 4 == 1:
            time.sleep(rng.uniform(0.3, 1) * launch)  # while it recovers from the last kill
        else:
            started = time.perf_counter()
            confirmed = heard.recv()
            launch = time.perf_counter() - started
            for _ in range(rng.randint(0, 10)):  # so that a busy machine plays as many rounds
                confirmed = heard.recv()
            time.sleep(rng.uniform(0, 0.005))
        assert process.is_alive()
        process.kill()
        process.join()
        # On Windows the pipe never ends if the process was killed before it took its end over.
        with heard, suppress(EOFError, BrokenPipeError):
            while heard.poll():
                confirmed = heard.recv()
        with Save.reading(tmp_path) as save:
            assert save.get(MOVES) - confirmed in (0, 1)
            while never_killed.moves < save.get(MOVES):
                never_killed.move()
            assert save.texts == never_killed.save.texts
        if never_killed.sitting.in_round:
            interrupted.append(len(never_killed.sitting.round.spots))

    with Save.reading(tmp_path) as save:
        history = [entry.played for entry in save.entries()]
        assert history == [entry.played for entry in never_killed.save.entries()]
        assert chips_by_history(save) == never_killed.sitting.bankroll
    assert len(history) > 50
    assert SEATS in interrupted
    records = [played.record for played in history]
    assert {len(record.own_spots) for record in records} == {0, 1, 2, 3}
    assert any(record.side_bets for record in records)
    asked = {record.position(n).phase for record in records for n in record.own_decisions}
    assert asked >= {Phase.EARLY_SURRENDER, Phase.INSURANCE}
