"""A game to be compared with others, and the work of finding what it wins."""

import math
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field, replace

from bjgame.counting import planning
from bjgame.counting.best_bets import with_bets
from bjgame.counting.forecast import SAFE_RISK, Forecast, forecast
from bjgame.counting.plan import USUAL_INDICES, Plan
from bjgame.counting.planning import Findings
from bjgame.rules import Rules
from bjgame.simulation.run import samples
from bjgame.simulation.sample import Sample

MOST_GAMES = 12
USUAL_BANKROLL, USUAL_RISK = 10_000, SAFE_RISK
WANTED_ERROR = 0.03
# A share of a win near nothing would take for ever, so such a game is worked as one of this SCORE.
_LEAST_SCORE = 8
_MOST_HANDS = 6_000_000
_CUTS = (0.58, 2 / 3, 0.75, 0.8, 5 / 6, 0.9)
_CUTS_APART = 0.04
_FEWEST_CARDS_BEHIND = 13


def with_usual_indices(plan: Plan, rules: Rules) -> Plan:
    """The plan with as many of a table's best indices as people usually learn."""
    from bjgame.counting.index_search import find_indices

    return replace(plan, indices=find_indices(rules, plan.system)[:USUAL_INDICES])


@dataclass(frozen=True, slots=True)
class Game:
    """A table, and a plan that lacks its bets and the indices that `with_indices` will give it.

    `found` is a head start: rounds that were played in the same way, for other bets.
    """

    name: str
    rules: Rules
    plan: Plan
    with_indices: Callable[[Plan, Rules], Plan] = field(default=with_usual_indices, compare=False)
    found: Findings = field(default_factory=Findings, compare=False)

    @property
    def risk(self) -> float:
        """The risk of ruin at which it is compared."""
        return self.plan.risk or USUAL_RISK


@dataclass(frozen=True, slots=True)
class Outcome:
    """A game's plan and `figures`.

    Where the bankroll is given no bets, `playable` is the plan for one that is, and `merits` are
    its figures. Elsewhere they are the same two again.
    """

    game: Game
    plan: Plan
    figures: Forecast
    playable: Plan
    merits: Forecast
    found: Findings = field(default_factory=Findings)

    @property
    def wins(self) -> bool:
        """Whether this bankroll surely wins here."""
        return self.plan.has_bets and self.figures.surely_wins

    @property
    def bankroll_needed(self) -> float | None:
        """For these bets to run the game's risk, or for there to be any; None with no sure win."""
        if not self.merits.surely_wins:
            return None
        if not self.plan.has_bets:
            return self.playable.bankroll
        return self.figures.walk.bankroll_for(self.game.risk)


def worked_out(game: Game, seed: int = planning.SEED, rounds: int | None = None) -> Outcome:
    """Play so many rounds of a game, or until its win is known to ±3%. It takes seconds."""
    rules, found = game.rules, game.found
    asked = planning.with_chosen_spots(game.with_indices(game.plan, rules), rules)
    setup = planning.setup_of(rules, asked)
    most = rounds or _MOST_HANDS // (asked.spots + asked.others)
    plans = None
    if seed != planning.SEED or rounds:  # or else this run begins with the rounds for the bets
        plans = _plans(asked, rules, planning.sample_for_bets(setup))
    with closing(samples(setup, seed, rounds, jobs=1, first=found.batches)) as batches:
        while found.sample.rounds < most or not plans:
            if found.for_bets and not rounds:
                plans = plans or _plans(asked, rules, found.for_bets)
                if _is_sharp(forecast(found.sample, plans[1], rules)):
                    break
            found = found.plus(next(batches))
    figures = forecast(found.sample, plans[0], rules)
    is_too_risky = figures.surely_wins and figures.risk_of_ruin > game.risk
    if is_too_risky and not (rounds or asked.is_own_ramp):
        # The first rounds misjudged this game, or could not tell that it wins.
        plans = _plans(asked, rules, found.sample)
        figures = forecast(found.sample, plans[0], rules)
    merits = forecast(found.sample, plans[1], rules)
    return Outcome(game, plans[0], figures, plans[1], merits, found)


def _plans(asked: Plan, rules: Rules, sample: Sample) -> tuple[Plan, Plan]:
    """The plan with its bets; and, if it has none, one for a bankroll that does."""
    plan = with_bets(asked, rules, sample)
    if plan.has_bets:
        return plan, plan
    richer = with_bets(replace(asked, bankroll=plan.bankroll_needed or 1), rules, sample)
    if not richer.has_bets:
        richer = with_bets(replace(asked, is_own_bankroll=False), rules, sample)
    return plan, richer


def _is_sharp(figures: Forecast) -> bool:
    near_nothing = figures.sd_per_round * math.sqrt(_LEAST_SCORE / 1e6)
    return figures.win_error <= WANTED_ERROR * max(abs(figures.win_per_round), near_nothing)


def share_dealt(rules: Rules) -> float:
    """How much of a shoe is in front of the cut card."""
    return 1 - rules.shuffle_below / len(rules.cards)


def at_deeper_cuts(outcome: Outcome) -> list[Game]:
    """The game with the cut card further back, played with the same indices and bets."""
    rules = outcome.game.rules
    if not (rules.has_count and rules.plays_for_chips):
        return []
    plan = replace(outcome.playable, is_own_ramp=True, is_own_bankroll=True, risk=None)
    return [
        Game(outcome.game.name, replace(rules, shuffle_below=behind), plan, _as_it_is)
        for behind in _cards_behind(rules)
    ]


def _cards_behind(rules: Rules) -> Iterable[int]:
    deeper = (share for share in _CUTS if share >= share_dealt(rules) + _CUTS_APART)
    behind = (round(len(rules.cards) * (1 - share)) for share in deeper)
    return [cards for cards in behind if cards >= _FEWEST_CARDS_BEHIND]


def _as_it_is(plan: Plan, _rules: Rules) -> Plan:
    return plan
