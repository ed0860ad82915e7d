"""The questions of the drill of a plan's bets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bjgame.counting.plan import Plan
from bjgame.counting.strategy import bet_spans
from bjgame.language import _
from bjgame.text import figures
from bjgame.training.drills.progress import Progress

MOST_CHOICES = 9
_REACH = 3


@dataclass(frozen=True, slots=True)
class BetQuestion:
    """A count, the plan's bet there, and the bets to choose from. A bet of 0 is to sit out."""

    count: int
    answer: int
    choices: tuple[int, ...]


def bet_question(plan: Plan, progress: Progress, asked: Sequence[int], rng: Random) -> BetQuestion:
    """A count near a change of bet, or a missed one. `asked` are the counts so far, in order.

    Each bet is the answer about as often as another, and none is three times running.
    """
    turns = [span.lowest for span in bet_spans(plan) if span.lowest is not None]
    near = {turn + by: 1 for turn in turns for by in range(-_REACH, _REACH)}
    near |= {turn - by: _REACH for turn in turns for by in (0, 1)}
    by_bet: Counter[int] = Counter()
    for count, weight in near.items():
        by_bet[plan.bet(count)] += weight
    weights = dict.fromkeys(map(int, progress.bets_due), 0.0)
    weights |= {count: weight / by_bet[plan.bet(count)] for count, weight in near.items()}
    if len(asked) > 1 and (last := plan.bet(asked[-1])) == plan.bet(asked[-2]):
        weights = {count: weight for count, weight in weights.items() if plan.bet(count) != last}
    topics = {str(count): weight for count, weight in weights.items()}
    count = int(progress.choose(topics, [str(each) for each in asked[-2:]], rng))
    bets, answer = sorted(by_bet), plan.bet(count)
    # Of a very long ramp, a stretch with the answer anywhere in it.
    first = bets.index(answer) - rng.randrange(MOST_CHOICES)
    first = max(0, min(first, len(bets) - MOST_CHOICES))
    return BetQuestion(count, answer, tuple(bets[first : first + MOST_CHOICES]))


def bet_name(chips: int) -> str:
    """A choice, as it is named inside a sentence: "bet 50" or "sit out"."""
    return _("bet {chips}").format(chips=figures.number(chips)) if chips else _("sit out")


def why(plan: Plan, question: BetQuestion, given: int) -> str:
    """Where the plan makes the right bet, and where it makes the one that was given."""

    def filled(sentence: str, chips: int) -> str:
        spans = [span.label for span in bet_spans(plan) if plan.bet(span.nearest) == chips]
        return sentence.format(chips=figures.number(chips), counts=", ".join(spans))

    right = _("Your plan bets {chips} at {counts}.")
    if not question.answer:
        right = _("Your plan sits out at {counts}.")
    wrong = _("It bets {chips} at {counts}.") if given else _("It sits out at {counts}.")
    return f"{filled(right, question.answer)} {filled(wrong, given)}"
