"""A plan's figures, as a person reads them and as JSON holds them."""

import math
from dataclasses import asdict
from typing import Any

from bjgame.cli import reports
from bjgame.counting import verdict
from bjgame.counting.forecast import Forecast
from bjgame.counting.plan import Plan
from bjgame.rules import Rules
from bjgame.text import figures


def as_data(rules: Rules, plan: Plan, forecast: Forecast) -> dict[str, Any]:
    """Every figure by its key, with None for one that there is not."""
    return {
        "table": rules.name,
        "win_per_round": forecast.win_per_round,
        "win_error": _known(forecast.win_error),
        "sd_per_round": forecast.sd_per_round,
        "average_bet": forecast.average_bet,
        "win_per_hour": forecast.win_per_hour,
        "score": forecast.score,
        "n0": forecast.n0,
        "risk_of_ruin": forecast.risk_of_ruin,
        "risk_on_trip": forecast.risk_on_trip,
        "share_played": forecast.share_played,
        "verdict": verdict.verdict(forecast, rules, plan),
        "system": plan.system.name,
        "indices": len(plan.indices),
        "ramp": str(plan.ramp),
        "sit_out_below": plan.sit_out_below,
        "spots": plan.spots,
        "others": plan.others,
        "bankroll": plan.bankroll,
        "rounds_per_hour": plan.pace,
        "trip_hours": plan.trip_hours,
        "by_count": [asdict(row) for row in forecast.by_count],
        "rounds": forecast.rounds_simulated,
    }


def show(rules: Rules, plan: Plan, forecast: Forecast, seed: int, *, is_complete: bool) -> None:
    """The verdict, the edge and the bet at each count, and the figures."""
    console = reports.plain_console()
    company = f"{figures.counted(plan.spots, 'spot')}, {figures.counted(plan.others, 'other')}"
    known = verdict.summary(plan) if rules.has_count else "basic strategy"
    console.print(f"{rules.name}: {known}, {company}", style="bold")
    console.print(verdict.verdict(forecast, rules, plan))
    if advice := verdict.bankroll_advice(forecast):
        console.print(advice)
    kind = "True count" if plan.system.is_balanced else "Running count"
    counts = reports.figures_table(kind, "How often", "Your edge", "Bet")
    for column in forecast.columns:
        edge = "" if column.edge is None else f"{figures.signed(column.edge * 100, 2)}%"
        bets = sorted({row.bet for row in forecast.by_count if row.count in column.counts})
        shown = [f"{chips:,}" if chips else "sit out" for chips in bets or [column.bet]]
        bet = shown[0] if len(shown) == 1 else f"{shown[0]} to {shown[-1]}"
        counts.add_row(column.counts.label, f"{column.frequency:.1%}", edge, bet)
    totals = reports.figures_table("", "")
    totals.show_header = False
    for line in _figures(plan, forecast):
        totals.add_row(*line)
    console.print("", counts, "", totals, "", sep="\n")
    console.print(verdict.caveat(forecast))
    stopped = "" if is_complete else " It was stopped early."
    rounds = figures.counted(forecast.rounds_simulated, "round")
    console.print(f"From {rounds}, seed {seed}.{stopped}")


def _figures(plan: Plan, forecast: Forecast) -> list[tuple[str, str]]:
    error = _known(forecast.error_per_hour)
    win = figures.signed(forecast.win_per_hour, 2) + ("" if error is None else f" ± {error:,.2f}")
    lines = [
        (f"Win an hour of {plan.pace:,} rounds", win),
        ("Swing in an hour", f"± {forecast.swing_per_hour:,.0f}"),
        ("Average bet", f"{forecast.average_bet:,.2f}"),
        (f"Risk of ever losing {plan.bankroll:,}", verdict.chance(forecast.risk_of_ruin)),
        (
            f"Risk on a trip of {figures.counted(plan.trip_hours, 'hour')}",
            verdict.chance(forecast.risk_on_trip),
        ),
        ("SCORE", "none" if forecast.score is None else f"{forecast.score:,.1f}"),
        ("N0, in rounds", "none" if forecast.n0 is None else f"{forecast.n0:,.0f}"),
    ]
    if plan.sit_out_below is not None:
        lines.append(("Rounds that you play", figures.percent(forecast.share_played)))
    return lines


def _known(error: float) -> float | None:
    return error if math.isfinite(error) else None
