"""Grading rounds on a worker, which first checks the whole of the save that they come from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bjgame.coach.tally import GradedRound
from bjgame.coach.yardstick import Yardstick
from bjgame.jobs import Task, Worker
from bjgame.play.statistics import Statistics
from bjgame.rules.record import PlayedRound
from bjgame.storage.folder import log_failure
from bjgame.storage.save import Save

ROUNDS_PER_COMMIT = 400


@dataclass(frozen=True, slots=True)
class Batch:
    """Rounds that were graded together, and the numbers of those that could not be."""

    graded: list[GradedRound]
    failed: list[int]


def grade_each(
    rounds: Iterable[PlayedRound], folder: Path, yardsticks: Mapping[int, Yardstick]
) -> Batch:
    """Grade rounds. One that raises is written to the folder's log, and the rest go on."""
    # Here, since they bring NumPy.
    from bjgame.coach.grading import grade
    from bjgame.counting.planning import with_edges

    batch = Batch([], [])
    for played in rounds:
        try:
            yardstick = yardsticks[played.number]
            plan = yardstick.plan and with_edges(yardstick.plan, played.record.rules)
            batch.graded.append(grade(played, replace(yardstick, plan=plan)))
        except Exception:
            log_failure(folder, f"round {played.number} could not be graded")
            batch.failed.append(played.number)
    return batch


class BackgroundGrading:
    """Gives a worker the slow parts, and takes in its results on the save's own thread."""

    def __init__(self, save: Save, statistics: Statistics, worker: Worker, folder: Path) -> None:
        self._save, self._statistics, self._worker, self._folder = save, statistics, worker, folder
        self._checking: Task[bool] | None = None
        self._is_checked = False
        self._grading: Task[Batch] | None = None
        self._uncommitted = 0

    @property
    def is_grading(self) -> bool:
        """Whether more rounds are on their way into the statistics."""
        return self._grading is not None and not self._grading.failed

    def advance(self) -> bool:
        """Take in what has finished and ask for what is next; say whether statistics changed."""
        self._check()
        batch = self._grading.result if self._grading else None
        if batch:
            self._add(batch)
            self._grading = None
        # A job that failed as a whole stays in `_grading`: grading is over until the next launch.
        if not self._grading and (rounds := self._statistics.ungraded()):
            yardsticks = self._statistics.yardsticks(rounds)
            self._grading = self._worker.ask(partial(grade_each, rounds, self._folder, yardsticks))
        return batch is not None

    def _check(self) -> None:
        if not self._checking:
            self._checking = self._worker.ask_with_progress(self._save.is_sound)
        elif self._checking.is_finished and not self._is_checked:
            self._is_checked = True
            if (is_sound := self._checking.result) is not None:
                self._save.act_on_check(is_sound)

    def _add(self, batch: Batch) -> None:
        self._statistics.add(batch.graded, batch.failed)
        # In play the next move commits the grades. A backlog may have no move for minutes.
        self._uncommitted += len(batch.graded)
        if self._uncommitted >= ROUNDS_PER_COMMIT:
            self._save.commit()
            self._uncommitted = 0
