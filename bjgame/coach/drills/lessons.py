"""Which drill each mistake at the table comes back in."""

from collections.abc import Callable, Iterator
from functools import partial

from bjgame.coach.counter import honest_counts
from bjgame.coach.drills.progress import Progress, topic_of
from bjgame.coach.tally import Grade, GradedRound
from bjgame.counting.indices import QUESTIONS, Index, cells_for
from bjgame.counting.plan import Plan

Lesson = tuple[str, Callable[[Progress], None]]


def lessons(graded: GradedRound, plan: Plan | None) -> Iterator[Lesson]:
    """For each wrong bet and each wrong first try: a drill's key, and how to note it there."""
    record = graded.played.record
    if plan and graded.bet and graded.bet.is_wrong:
        count = honest_counts(plan, record.rules, record.notes.seen)[0]
        yield "bets", partial(Progress.miss_bet, count=count)
    for grade in graded.grades:
        if not grade.was_right_first_time:
            drill, topic = "strategy", topic_of(grade.cell, grade.play)
            if plan and grade.is_index and (index := _index_missed(grade, plan)):
                drill, topic = "deviations", topic_of(*index.key)
            yield drill, partial(Progress.miss, topic=topic, position=grade.position)


def _index_missed(grade: Grade, plan: Plan) -> Index | None:
    """Of a hand's indices, the first whose question the player answered wrongly."""
    plays, cells = (grade.first_try or grade.action, grade.play), cells_for(grade.position)
    return min(
        (index for index in plan.indices if index.cell in cells),
        key=lambda index: (index.question not in plays, QUESTIONS.index(index.question)),
        default=None,
    )
