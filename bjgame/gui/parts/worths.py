"""What each rule is worth at a table, worked out in the background as it is looked at."""

from collections.abc import Sequence
from functools import partial

from bjgame.gui import odds_jobs
from bjgame.jobs import Task, Worker
from bjgame.rules import Rules


class Worths:
    """Only one rule is asked about at a time, so no queue outlives a change or the screen."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._rules: Rules | None = None
        self._tasks: dict[str, Task[float | None]] = {}

    def look_at(self, rules: Rules | None) -> None:
        """Forget all that is known, for these rules or for none."""
        for task in self._tasks.values():
            task.cancel()
        self._rules, self._tasks = rules, {}

    def work_on(self, keys: Sequence[str]) -> None:
        """Start on the first of these rules that is not known, if the last one is done."""
        key = next((key for key in keys if key not in self._tasks), None)
        if key and self._rules and all(task.is_finished for task in self._tasks.values()):
            work = partial(odds_jobs.worth, self._rules, key)
            self._tasks[key] = self._worker.ask(work, first=True)

    def is_working_on(self, key: str) -> bool:
        """Whether a rule's worth has been asked for, and has not come."""
        return key in self._tasks and not self._tasks[key].is_finished

    def of(self, key: str) -> float | None:
        """A rule's worth to the player, if it is known and the rule can change the edge."""
        return self._tasks[key].result if key in self._tasks else None
