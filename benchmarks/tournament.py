"""How often good and careless players win a tournament, on the same shuffles."""

import math
import random
import statistics
from collections.abc import Callable, Iterable, Iterator

from benchmarks.figures import Figure, sized
from bjgame.contest.game import Contest
from bjgame.contest.habits import as_the_dealer, to_finish_ahead
from bjgame.contest.standings import Standings
from bjgame.contest.terms import Scoresheet
from bjgame.play.company import Play, by_the_chart

TOURNAMENTS = sized(2000, tiny=2)
Betting = Callable[[Standings, random.Random], int]
_CHASING_ROUNDS = 8


def watchful_bet(standings: Standings, _: random.Random) -> int:
    """The least, until the end is near; then what it takes to finish ahead."""
    if standings.rounds_left > _CHASING_ROUNDS:
        return standings.terms.rules.min_bet
    if standings.rounds_left == 1 and standings.lead(standings.terms.player) < 0:
        return standings.terms.rules.max_bet
    return to_finish_ahead(standings, standings.terms.player)


def careless_bet(_: Standings, rng: random.Random) -> int:
    """Whatever comes to hand, with no look at the standings."""
    return (10, 25, 50, 100, 200)[int(rng.random() * 5)]


PLAYERS: dict[str, tuple[Betting, Play]] = {
    "Careless betting and play": (careless_bet, as_the_dealer),
    "Good play alone": (careless_bet, by_the_chart),
    "Good betting alone": (watchful_bet, as_the_dealer),
    "Good betting and play": (watchful_bet, by_the_chart),
}


def wins(betting: Betting, play: Play, seeds: Iterable[int]) -> list[bool]:
    """For each seed, whether the player came first, alone or not."""
    results = []
    for seed in seeds:
        game, rng = Contest(Scoresheet(seed)), random.Random(f"bets {seed}")
        while game.wants_bet:
            seen = game.before_the_bet()
            game.deal(seen.allowed(game.terms.player, betting(seen, rng)))
            while game.round and game.in_round:
                game.apply(play(game.round.position()))
        game.play_out()
        results.append(game.standings.place(game.terms.player) == 1)
    return results


def _mean_and_error(values: list[int]) -> tuple[float, float]:
    return statistics.mean(values), statistics.stdev(values) / math.sqrt(len(values))


def measure() -> Iterator[Figure]:
    """Each player's share of wins, and its gain on the careless one's, with standard errors."""
    careless: list[bool] = []
    for name, player in PLAYERS.items():
        won = wins(*player, range(TOURNAMENTS))
        shown = "wins {:.1%} ± {:.1%}".format(*_mean_and_error(list(map(int, won))))
        if not careless:
            careless = won
            yield Figure(name, shown)
            continue
        gain, error = _mean_and_error([a - b for a, b in zip(won, careless, strict=True)])
        shown += f", {100 * gain:+.1f} ± {100 * error:.1f} points"
        yield Figure(name, shown, "ahead by 3 errors", gain > 3 * error)
