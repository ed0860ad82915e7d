"""A tally in words: luck and skill, the errors by kind, and how the days compare."""

import math
from datetime import date, timedelta

from bjgame import language
from bjgame.coach.tally import Day, Errors, Tally
from bjgame.coach.yardstick import Skill
from bjgame.language import _, lazy, ngettext
from bjgame.rules import Rules
from bjgame.text import figures

FEWEST_ROUNDS = 10
_WEEK = timedelta(days=7)
# Each is for bad luck, and then for good.
_ORDINARY = (
    lazy("Ordinary luck: in a fair game {share} of players have luck at least this bad."),
    lazy("Ordinary luck: in a fair game {share} of players have luck at least this good."),
)
_NOTABLE = (
    lazy("A notable run: in a fair game about 1 player in {many} has luck this bad."),
    lazy("A notable run: in a fair game about 1 player in {many} has luck this good."),
)
_RARE = (
    lazy("A rare run: in a fair game about 1 player in {many} has luck this bad."),
    lazy("A rare run: in a fair game about 1 player in {many} has luck this good."),
)
_FREAKISH = (
    lazy("A rare run: in a fair game under 1 player in a million has luck this bad."),
    lazy("A rare run: in a fair game under 1 player in a million has luck this good."),
)


def summary(tally: Tally) -> str:
    """The net and its parts, as in "Down 240: house edge −31, mistakes −88, luck −121"."""
    places = 0 if tally.net % 1 == 0 and abs(tally.edge_cost) >= 10 else 2
    parts = {
        _("counting {amount}"): tally.counting_gain or None,
        _("house edge {amount}"): tally.all_in_cost - tally.edge_cost,
        _("mistakes {amount}"): -tally.mistake_cost,
        _("lack of chips {amount}"): round(-tally.all_in_cost, places) or None,
        _("side bets {amount}"): -tally.side_bet_cost or None,
    }
    shown = {label: round(part, places) for label, part in parts.items() if part is not None}
    # Luck is taken from the rounded parts, so that they add up.
    shown[_("luck {amount}")] = round(float(tally.net) - sum(shown.values()), 2)
    listed = language.listed(
        label.format(amount=figures.signed(part)) for label, part in shown.items()
    )
    words = _("Up {net}: {parts}.") if tally.net > 0 else _("Down {net}: {parts}.")
    words = words if tally.net else _("Level: {parts}.")
    return words.format(net=figures.amount(tally.net), parts=listed)


def verdict(tally: Tally, rules: Rules) -> str:
    """The whole net and its largest cause, as in "Down 240 chips: mostly bad luck"."""
    net = int(tally.net)
    if not net:
        return _("About level so far.")
    if net > 0:
        causes = {
            _("Up {amount}: mostly good luck."): tally.luck,
            _("Up {amount}: mostly skill."): tally.counting_gain,
            _("Up {amount}: mostly generous rules."): -tally.edge_cost - tally.side_bet_cost,
        }
    else:
        causes = {
            _("Down {amount}: mostly bad luck."): -tally.luck,
            _("Down {amount}: mostly mistakes."): tally.mistake_cost,
            _("Down {amount}: mostly the house’s edge."): tally.edge_cost - tally.counting_gain,
            _("Down {amount}: mostly side bets."): tally.side_bet_cost,
        }
    amount = figures.chips(abs(net)) if rules.plays_for_chips else figures.points(abs(net))
    return max(causes, key=causes.__getitem__).format(amount=amount)


def accuracy(tally: Tally) -> str:
    """The share of decisions that were no mistake, rounded down."""
    made, wrong = tally.decisions, tally.mistakes
    if not made:
        return _("No decisions yet.")
    mistakes = ngettext("{number} mistake", "{number} mistakes", wrong)
    return ngettext(
        "Accuracy {share}: {mistakes} in {number} decision.",
        "Accuracy {share}: {mistakes} in {number} decisions.",
        made,
    ).format(
        share=percentage((made - wrong) * 1000 // made / 10),
        mistakes=mistakes.format(number=figures.number(wrong)),
        number=figures.number(made),
    )


def percentage(percent: float) -> str:
    """So many percent, with one place unless it is whole."""
    return figures.percentage(percent / 100, 1 if percent % 1 else 0)


def rounds_words(rounds: int) -> str:
    """Such as "1,200 rounds"."""
    return ngettext("{number} round", "{number} rounds", rounds).format(
        number=figures.number(rounds)
    )


def extent(tally: Tally, rules: Rules) -> str:
    """What a tally is of, such as "300 rounds, in chips."."""
    words = _("{rounds}, in chips.") if rules.plays_for_chips else _("{rounds}, in points.")
    return words.format(rounds=rounds_words(tally.rounds))


def deviations(tally: Tally) -> float | None:
    """The luck in standard deviations, with every round counted alike whatever its bet.

    In chips it would follow no normal curve: a player who doubles after a loss is usually ahead.
    Nor would it with side bets, whose rare large wins leave most players behind; they are left out.
    """
    if tally.rounds < FEWEST_ROUNDS or not tally.level_luck_squared:
        return None
    return tally.level_luck / math.sqrt(tally.level_luck_squared)


def how_unusual(tally: Tally) -> str:
    """How often a fair game deals luck as good, or as bad."""
    sigmas = deviations(tally)
    if sigmas is None:
        words = _("After {rounds} this will say how unusual your luck is.")
        return words.format(rounds=rounds_words(FEWEST_ROUNDS))
    chance = max(math.erfc(abs(sigmas) / math.sqrt(2)) / 2, 1e-6)
    verdicts = _ORDINARY if chance >= 0.1 else _NOTABLE if chance >= 0.01 else _RARE
    verdict = (verdicts if chance > 1e-6 else _FREAKISH)[sigmas > 0].format(
        share=figures.percentage(chance), many=figures.number(float(f"{1 / chance:.2g}"))
    )
    # Where bets have varied, the luck in chips is another figure, and may be of the other sign.
    on_hands = tally.luck - tally.side_bet_luck
    is_level = math.isclose(sigmas * math.sqrt(tally.luck_squared), on_hands, abs_tol=0.005)
    if tally.side_bet_cost or tally.side_bet_luck:
        aside = (
            _("Side bets are left out.") if is_level else _("Bet sizes and side bets are left out.")
        )
    else:
        aside = "" if is_level else _("Bet sizes are left out.")
    return f"{verdict} {aside}".strip()


def errors_by_skill(tally: Tally) -> dict[Skill, Errors]:
    """All four kinds of error; or none, for a player who has never been judged by a plan."""
    return {skill: tally.errors(skill) for skill in Skill} if tally.counters_errors else {}


def errors_words(errors: Errors) -> str:
    """Such as "3 wrong of 120"."""
    words = _("{wrong} wrong of {asked}") if errors.asked else _("None asked yet")
    return words.format(wrong=figures.number(errors.wrong), asked=figures.number(errors.asked))


def by_day(tally: Tally) -> dict[date, Day]:
    """The days on which a decision was made, earliest first."""
    return {date.fromisoformat(when): day for when, day in sorted(tally.days.items())}


def trend(tally: Tally, today: date) -> str:
    """The latest day, beside one at least a week before it, or else the first."""
    days = by_day(tally)
    if not days:
        return _("Your next unaided decision will be the first point on these plots.")

    def told(when: date, words: str) -> str:
        day = figures.day(when, short=True)
        return words.format(day=day, share=percentage(days[when].accuracy))

    first, latest = min(days), max(days)
    if latest == today:
        sentence = told(latest, _("Today {share} of your plays were right at the first try."))
    else:
        sentence = told(latest, _("On {day} {share} of your plays were right at the first try."))
    earlier = max((when for when in days if when <= latest - _WEEK), default=first)
    before = told(earlier, _("On {day} it was {share}."))
    return sentence if first == latest else f"{sentence} {before}"
