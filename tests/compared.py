"""Outcomes with chosen figures, for what is said and shown of games without dealing them."""

from dataclasses import replace

from bjgame.counting.forecast import Forecast, Walk
from bjgame.counting.games import Game, Outcome
from bjgame.counting.plan import first_plan
from bjgame.counting.ramps import NO_BETS, Ramp
from bjgame.rules import table


def outcome_of(game, win, error, sd=40, needs=None):
    """Figures of a round, at 100 an hour. With `needs`, the game's own bankroll has no bets."""
    plan = replace(game.plan, ramp=Ramp(((0, 10), (3, 120))))

    def figures(win, error, sd):
        return Forecast(Walk(plan.bankroll, win, sd), error, 20, 1, 100, 20, 10**6, (), ())

    merits = figures(win, error, sd)
    if needs:
        playable = replace(plan, bankroll=needs)
        return Outcome(game, replace(plan, ramp=NO_BETS), figures(0, 0, 0), playable, merits)
    return Outcome(game, plan, merits, plan, merits)


def outcome(name, *figures, max_bet=2000, **more):
    """The same, for a game at Vegas's rules with 10,000 chips and a 5% risk."""
    rules = replace(table("vegas"), max_bet=max_bet)
    plan = replace(first_plan(rules), bankroll=10_000, is_own_bankroll=True, risk=0.05)
    return outcome_of(Game(name, rules, plan), *figures, **more)
