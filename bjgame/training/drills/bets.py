"""The questions of the drill of a plan's bets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from bjgame import language
from bjgame.counting.plan import Plan
from bjgame.counting.stakes import LEAVE, SIT_OUT, Stake, stake_at, stake_spans
from bjgame.language import _
from bjgame.training.drills.progress import Progress

MOST_CHOICES = 9
_REACH = 3
_SHARE_IN = 0.6


@dataclass(frozen=True, slots=True)
class BetQuestion:
    """A count, what the plan does there, and the choices. A back-counter may not be in the game."""

    count: int
    answer: Stake
    choices: tuple[Stake, ...]
    is_in: bool = True


def turning_counts(plan: Plan) -> list[int]:
    """The counts at which the stake changes, for a player who is in or who is watching."""
    spans = (*stake_spans(plan), *stake_spans(plan, is_in=False))
    return sorted({span.lowest for span in spans if span.lowest is not None})


def bet_question(plan: Plan, progress: Progress, asked: Sequence[int], rng: Random) -> BetQuestion:
    """A count near a change of bet, or a missed one. `asked` are the counts so far, in order.

    Each bet is the answer about as often as another, and none is three times running, unless
    whether the player is in decides it.
    """
    is_in = plan.enter_at is None or rng.random() < _SHARE_IN
    stake, turns = partial(stake_at, plan, is_in=is_in), turning_counts(plan)
    near = {turn + by: 1 for turn in turns for by in range(-_REACH, _REACH)}
    near |= {turn - by: _REACH for turn in turns for by in (0, 1)}
    by_stake: Counter[Stake] = Counter()
    for count, weight in near.items():
        by_stake[stake(count)] += weight
    weights = dict.fromkeys(map(int, progress.bets_due), 0.0)
    weights |= {count: weight / by_stake[stake(count)] for count, weight in near.items()}
    if len(asked) > 1 and len(by_stake) > 1 and (last := stake(asked[-1])) == stake(asked[-2]):
        weights = {count: weight for count, weight in weights.items() if stake(count) != last}
    topics = {str(count): weight for count, weight in weights.items()}
    count = int(progress.choose(topics, [str(each) for each in asked[-2:]], rng))
    every = {stake_at(plan, each, state) for each in near for state in (True, False)}
    stakes, answer = sorted(every, key=lambda each: (each.total, each)), stake(count)
    # Of a very long ramp, a stretch with the answer anywhere in it.
    first = stakes.index(answer) - rng.randrange(MOST_CHOICES)
    first = max(0, min(first, len(stakes) - MOST_CHOICES))
    return BetQuestion(count, answer, tuple(stakes[first : first + MOST_CHOICES]), is_in)


def bet_name(plan: Plan, stake: Stake) -> str:
    """A choice, as it is named inside a sentence: "bet 50", "sit out" or "leave"."""
    if stake.chips:
        return _("bet {chips}").format(chips=stake.label(plan))
    return _("sit out") if stake.stays else _("leave")


def situation(plan: Plan, is_in: bool) -> str:
    """For a back-counter, whether they are in the game; nothing for anybody else."""
    if plan.enter_at is None:
        return ""
    return _("You played the last round.") if is_in else _("You are watching.")


def why(plan: Plan, question: BetQuestion, given: Stake) -> str:
    """Where the plan does the right thing, and where it does what was given."""

    def filled(stake: Stake, bets: str, sits_out: str, leaves: str) -> str:
        spans = stake_spans(plan, question.is_in)
        where = [s.label for s in spans if stake_at(plan, s.nearest, question.is_in) == stake]
        sentence = {SIT_OUT: sits_out, LEAVE: leaves}.get(stake, bets) if where else ""
        return sentence.format(chips=stake.label(plan), counts=language.listed(where))

    right = filled(
        question.answer,
        _("Your plan bets {chips} at {counts}."),
        _("Your plan sits out at {counts}."),
        _("Your plan leaves at {counts}."),
    )
    wrong = filled(
        given,
        _("It bets {chips} at {counts}."),
        _("It sits out at {counts}."),
        _("It leaves at {counts}."),
    )
    return " ".join(filter(None, (situation(plan, question.is_in), right, wrong)))
