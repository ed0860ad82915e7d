"""A plan and its forecast in plain words."""

import math

from bjgame.counting.forecast import Forecast
from bjgame.counting.plan import Plan
from bjgame.rules import Rules
from bjgame.text import figures

_SAFE_RISK = 0.05
_WORRYING_RISK = 0.135  # that of a player whose bets are a full Kelly share of the bankroll
_ALIKE_WITHIN_ERRORS = 2


def verdict(forecast: Forecast, rules: Rules, plan: Plan) -> str:
    """One sentence: what the plan wins and risks, or why it does not win."""
    if not forecast.share_played:
        return "You would sit out every round: the count never gets so high."
    if forecast.surely_wins:
        hourly, ruined = about(forecast.win_per_hour), _so_many_players(forecast.risk_of_ruin)
        return f"You would win about {hourly} an hour, and {ruined} lose all {plan.bankroll:,}."
    if forecast.surely_loses:
        return f"{_why_it_loses(forecast, rules, plan)}."
    return "This is too close to call: any win or loss is within the error of the figures."


def caveat(forecast: Forecast) -> str:
    """That the figures are averages for perfect play, and how long the long run is."""
    start = "These are averages for perfect play."
    if forecast.surely_wins and forecast.n0:
        hours = about(forecast.n0 / forecast.rounds_per_hour)
        return f"{start} It takes about {hours} hours before five players in six are ahead."
    if forecast.surely_loses:
        rounds = (forecast.sd_per_round / forecast.win_per_round) ** 2
        hours = about(rounds / forecast.rounds_per_hour)
        return f"{start} After about {hours} hours, five players in six are behind."
    return f"{start} The long run cannot be told until the win or the loss can."


def bankroll_advice(forecast: Forecast) -> str:
    """What a winning plan needs, if its bankroll is too small for its bets; otherwise nothing."""
    needed = forecast.walk.bankroll_for(_SAFE_RISK)
    if not (forecast.surely_wins and needed and forecast.risk_of_ruin > _WORRYING_RISK):
        return ""
    return f"The bankroll is too small for these bets: a 1 in 20 risk needs about {about(needed)}."


def comparison(name: str, forecast: Forecast, other_name: str, other: Forecast) -> str:
    """Which of two tables is the better for a counter, by SCORE."""
    if not (forecast.surely_wins or other.surely_wins):
        return f"Neither {name} nor {other_name} is beaten by this plan."
    (worse_name, worse), (better_name, better) = sorted(
        [(name, forecast), (other_name, other)], key=lambda table: table[1].score or 0
    )
    if not worse.surely_wins:
        return f"{better_name} is the better game: {worse_name} is not beaten by this plan."
    scores = f"SCORE {better.score:.1f} against {worse.score:.1f}"
    gap = better.win_per_round / better.sd_per_round - worse.win_per_round / worse.sd_per_round
    error = math.hypot(*(each.win_error / each.sd_per_round for each in (better, worse)))
    if gap <= _ALIKE_WITHIN_ERRORS * error:
        return f"{better_name} and {worse_name} are about as good: {scores}."
    return f"{better_name} is a better game than {worse_name}: {scores}."


def summary(plan: Plan) -> str:
    """What the player knows: "Hi-Lo with 22 indices"."""
    known = len(plan.indices)
    return f"{plan.system.name} with {known or 'no'} {'index' if known == 1 else 'indices'}"


def about(amount: float) -> str:
    """An amount without its sign, to two figures: "27", "310", "0.45" or "12,000"."""
    return figures.amount(float(f"{amount:.2g}") if abs(amount) >= 0.01 else 0.01)


def chance(risk: float) -> str:
    """A risk in percent, never rounded to a certainty: "2.6%" or "under 0.1%"."""
    if risk < 0.001:
        return "under 0.1%"
    return "over 99.9%" if 0.999 < risk < 1 else f"{risk:.1%}".replace("100.0", "100")


def _so_many_players(risk: float) -> str:
    if risk < 0.001:
        return "not 1 player in 1,000 would"
    if risk < 0.35:
        return f"1 player in {about(round(1 / risk))} would"
    return "nearly every player would" if risk >= 0.95 else f"{risk * 10:.0f} players in 10 would"


def _why_it_loses(forecast: Forecast, rules: Rules, plan: Plan) -> str:
    if not rules.plays_for_chips:
        return "This game cannot be beaten: it is for points, with no bet to raise"
    if rules.is_endless:
        return "This game cannot be beaten: an endless pack leaves nothing to count"
    if not rules.has_count:
        return "This game cannot be beaten: a continuous shuffler leaves nothing to count"
    spread = figures.amount(round(plan.ramp.largest / plan.ramp.smallest, 1))
    if rules.blackjack_payout < 1.5:
        pays = rules.blackjack_pays.replace(":", " to ") if rules.has_blackjack else "even money"
        return f"These bets cannot beat this game: blackjack pays only {pays}"
    if not any(column.edge and column.edge > 0 for column in forecast.columns):
        return "This game cannot be beaten: the count hardly ever gives you the edge"
    if plan.is_own_ramp:
        return "These bets cannot beat this game: they do not rise enough with the count"
    if plan.smallest_bet * plan.spread > rules.max_bet:
        return f"The table's limit leaves a spread of 1 to {spread}, too small to beat this game"
    return f"A spread of 1 to {plan.spread} is too small to beat this game"
