"""A plan and its forecast in plain words."""

import math

from bjgame.counting.forecast import RUINOUS_RISK, WORRYING_RISK, Forecast
from bjgame.counting.plan import Plan
from bjgame.language import _, ngettext, pgettext
from bjgame.rules import Rules
from bjgame.text.figures import amount, number, percentage, signed


def verdict(forecast: Forecast, rules: Rules, plan: Plan) -> str:
    """One sentence: what the plan wins and risks, or why it does not win."""
    if not plan.has_bets and plan.risk:
        words = _("A bankroll of {bankroll} cannot play this game at a risk of {risk}.")
        return words.format(bankroll=number(plan.bankroll), risk=chosen_risk(plan.risk))
    if not plan.has_bets:
        words = _("A bankroll of {bankroll} cannot play this game from a smallest bet of {bet}.")
        return words.format(bankroll=number(plan.bankroll), bet=number(plan.smallest_bet))
    if not forecast.share_played:
        return _("You would sit out every round: the count never gets so high.")
    if forecast.surely_wins:
        return _win_and_risk(forecast, plan)
    if forecast.surely_loses:
        return _why_it_loses(forecast, rules, plan)
    return _("This is too close to call: any win or loss is within the error of the figures.")


def caveat(forecast: Forecast) -> str:
    """That the figures are averages for perfect play, and how long the long run is."""
    start = _("These are averages for perfect play.")
    if not (forecast.surely_wins or forecast.surely_loses):
        return " ".join([start, _("The long run cannot be told until the win or the loss can.")])
    hours = (forecast.sd_per_round / forecast.win_per_round) ** 2 / forecast.rounds_per_hour
    if forecast.surely_wins:
        words = ngettext(
            "It takes about {hours} hour before five players in six are ahead.",
            "It takes about {hours} hours before five players in six are ahead.",
            _two_figures(hours),
        )
    else:
        words = ngettext(
            "After about {hours} hour, five players in six are behind.",
            "After about {hours} hours, five players in six are behind.",
            _two_figures(hours),
        )
    return " ".join([start, words.format(hours=about(hours))])


def warnings(forecast: Forecast, rules: Rules, plan: Plan) -> list[str]:
    """What holds a plan back: too small a bankroll, or the table's limit."""
    if not plan.has_bets:
        words = _("A risk of 1 in 20 or less needs a bankroll of {chips}.")
        if plan.risk:
            words = _("That risk needs a bankroll of {chips}.")
        return [words.format(chips=number(plan.bankroll_needed))] if plan.bankroll_needed else []
    found = []
    if (needed := forecast.safe_bankroll) and forecast.risk_of_ruin > max(
        WORRYING_RISK, plan.risk or 0
    ):
        words = _("The bankroll is too small for these bets: a 1 in 20 risk needs about {chips}.")
        found.append(words.format(chips=about(needed)))
    if _is_held_by_the_limit(plan, rules):
        words = _("The table's limit of {limit} holds the spread to 1 to {spread}.")
        found.append(words.format(limit=number(rules.max_bet), spread=_spread(plan)))
    return found


def summary(plan: Plan) -> str:
    """What the player knows, as a label: "Hi-Lo with 22 indices"."""
    known = len(plan.indices)
    words = ngettext("{system} with {number} index", "{system} with {number} indices", known)
    words = words if known else _("{system} with no indices")
    return words.format(system=plan.system.name, number=known)


def figures_of(forecast: Forecast) -> list[tuple[str, str]]:
    """The labels and values of a plan's figures."""
    win, error = signed(forecast.win_per_hour, 2), forecast.error_per_hour
    none = pgettext("figure", "None")
    return [
        (_("Win an hour"), f"{win} ± {number(error, 2)}" if math.isfinite(error) else win),
        (_("Swing in an hour"), f"± {number(forecast.swing_per_hour)}"),
        (_("Risk of ruin"), chance(forecast.risk_of_ruin)),
        (_("Risk on a trip"), chance(forecast.risk_on_trip)),
        (_("Average bet"), number(forecast.average_bet, 2)),
        (pgettext("of a game", "SCORE"), number(forecast.score, 1) if forecast.score else none),
        (_("N0, in rounds"), number(forecast.n0) if forecast.n0 else none),
    ]


def about(value: float) -> str:
    """An amount without its sign, to two figures: "27", "310", "0.45" or "12,000"."""
    return amount(_two_figures(value))


def chance(risk: float) -> str:
    """A risk in percent, never rounded to a certainty: "2.6%" or "under 0.1%"."""
    if risk < 0.001:
        return _("under 0.1%")
    return _("over 99.9%") if 0.999 < risk < 1 else percentage(risk, 1 if risk < 1 else 0)


def bet_label(plan: Plan, spots: int, chips: int) -> str:
    """A bet in a table of them: "60", "Out", or "2×75" where the spots go by the count."""
    if not chips:
        return _("Out")
    if spots > 1 and plan.ramp.spots:
        return _("{spots}×{chips}").format(spots=spots, chips=number(chips))
    return number(chips)


def chosen_risk(risk: float) -> str:
    """A risk as the player gave it: "2%" or "13.5%"."""
    return _("{number}%").format(number=amount(round(100 * risk, 2)))


def cost_of_leaving_out(plan: Plan) -> str:
    """What the indices that are switched off would have won; nothing if none is."""
    if not (left_out := plan.switched_off):
        return ""
    lost = sum(index.gain for index in left_out)
    words = ngettext(
        "Leaving out {number} index costs roughly {chips} an hour, at a spread of 1 to 12.",
        "Leaving out {number} indices costs roughly {chips} an hour, at a spread of 1 to 12.",
        len(left_out),
    )
    chips = about(max(lost, 0) * plan.smallest_bet * plan.pace)
    return words.format(number=len(left_out), chips=chips)


def signed_percentage(edge: float, places: int) -> str:
    """The player's edge: "+0.4%"."""
    return _("{number}%").format(number=signed(100 * edge, places))


def _two_figures(value: float) -> float:
    return max(float(f"{abs(value):.2g}"), 0.01)


def _win_and_risk(forecast: Forecast, plan: Plan) -> str:
    risk, players = forecast.risk_of_ruin, ""
    if risk > RUINOUS_RISK:
        words = _("A bankroll of {chips} cannot play these bets: most players would lose it all.")
    elif risk >= 0.35:
        players = number(risk * 10)
        words = _(
            "You would win about {win} an hour, and {players} players in 10 would lose all {chips}."
        )
    elif risk >= 0.001:
        players = about(round(1 / risk))
        words = _(
            "You would win about {win} an hour, and 1 player in {players} would lose all {chips}."
        )
    else:
        words = _(
            "You would win about {win} an hour, and not 1 player in 1,000 would lose all {chips}."
        )
    win = about(forecast.win_per_hour)
    return words.format(win=win, players=players, chips=number(plan.bankroll))


def _why_it_loses(forecast: Forecast, rules: Rules, plan: Plan) -> str:
    if not rules.plays_for_chips:
        return _("This game cannot be beaten: it is for points, with no bet to raise.")
    if rules.is_endless:
        return _("This game cannot be beaten: an endless pack leaves nothing to count.")
    if not rules.has_count:
        return _("This game cannot be beaten: a continuous shuffler leaves nothing to count.")
    if rules.blackjack_payout == 1:
        return _("These bets cannot beat this game: blackjack pays only even money.")
    if rules.blackjack_payout < 1.5:
        chips, staked = rules.blackjack_payout.as_integer_ratio()
        words = _("These bets cannot beat this game: blackjack pays only {chips} to {staked}.")
        return words.format(chips=chips, staked=staked)
    if not any(column.edge and column.edge > 0 for column in forecast.columns):
        return _("This game cannot be beaten: the count hardly ever gives you the edge.")
    if plan.is_own_ramp:
        return _("These bets cannot beat this game: they do not rise enough with your edge.")
    if _is_held_by_the_limit(plan, rules):
        words = _(
            "The table's limit leaves a spread of 1 to {spread}, too small to beat this game."
        )
        return words.format(spread=_spread(plan))
    return _("A spread of 1 to {spread} is too small to beat this game.").format(spread=plan.spread)


def _is_held_by_the_limit(plan: Plan, rules: Rules) -> bool:
    is_worked_out = rules.plays_for_chips and rules.has_count and not plan.is_own_ramp
    return is_worked_out and plan.smallest_bet * plan.spread > rules.max_bet == plan.ramp.largest


def _spread(plan: Plan) -> str:
    return number(
        plan.ramp.largest / plan.smallest_bet, 1 if plan.ramp.largest % plan.smallest_bet else 0
    )
