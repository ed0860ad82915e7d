"""How often careless, good and coached players win a tournament, on the same shuffles."""

import math
import random
import statistics
from collections.abc import Callable, Iterable, Iterator

from benchmarks.figures import Figure, sized
from benchmarks.play_outs import taken_up
from bjgame.contest.chances import chances
from bjgame.contest.game import Contest
from bjgame.contest.habits import as_the_dealer, to_finish_ahead
from bjgame.contest.standings import CLOSING_ROUNDS, Standings
from bjgame.contest.terms import Scoresheet
from bjgame.contest.view import view_of
from bjgame.play.company import Play, by_the_chart
from bjgame.rules import Action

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


def _play(game: Contest, betting: Betting, play: Play, leaving: int = 0) -> Contest:
    """Play on until so many rounds are left, or the player is out."""
    rng = random.Random(f"bets {game.sheet.seed}")
    while game.wants_bet and game.standings.rounds_left > leaving:
        seen = game.before_the_bet()
        game.deal(seen.allowed(game.terms.player, betting(seen, rng)))
        while game.round and game.in_round:
            game.apply(play(game.round.position()))
    return game


def _has_won(game: Contest) -> bool:
    """Whether the player comes first, alone or not."""
    game.play_out()
    return game.standings.place(game.terms.player) == 1


def wins(betting: Betting, play: Play, seeds: Iterable[int]) -> list[bool]:
    """For each seed, whether the player won."""
    return [_has_won(_play(Contest(Scoresheet(seed)), betting, play)) for seed in seeds]


def _follow_the_coach(game: Contest) -> Contest:
    """Take the best choice wherever there are chances, and else the chart's."""
    while game.turn is not None:
        if view := view_of(game):
            best = chances(view).best
            game.apply(best) if isinstance(best, Action) else game.deal(best)
        elif game.round:
            game.apply(by_the_chart(game.round.position()))
    return game


def wins_with_the_coach(seed: int) -> tuple[bool, bool]:
    """Whether a good player wins by the rule, and whether by turning to the coach at the end."""
    game = _play(Contest(Scoresheet(seed)), watchful_bet, by_the_chart, leaving=CLOSING_ROUNDS)
    coached = _follow_the_coach(taken_up(game.standings, seed)) if game.wants_bet else game
    return _has_won(_play(game, watchful_bet, by_the_chart)), _has_won(coached)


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
    pairs = [wins_with_the_coach(seed) for seed in range(TOURNAMENTS)]
    share, error = _mean_and_error([int(coached) for _ruled, coached in pairs])
    gain, gains_error = _mean_and_error([coached - ruled for ruled, coached in pairs])
    yield Figure("Following the coach", f"wins {share:.1%} ± {error:.1%}", "28%", share >= 0.28)
    shown = f"{100 * gain:+.1f} ± {100 * gains_error:.1f} points"
    yield Figure("Its gain on good betting and play", shown, "3 errors", gain > 3 * gains_error)
