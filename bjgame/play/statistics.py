"""The player's statistics and drill progress, kept up to date in the save."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from bjgame.coach.drills.progress import Progress, topic_of
from bjgame.coach.tally import GradedRound, Tally
from bjgame.rules import Rules
from bjgame.rules.record import PlayedRound
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import Table

ALL_CHIPS = "all"
_BATCH = 40


@dataclass(frozen=True, slots=True)
class Scope:
    """Rounds that are added up together: one table's, or all those played for chips."""

    key: str
    name: str
    rules: Rules


def scope_key(table: Table) -> str:
    """A table's scope. Its stakes are part of it, so that chips and points never mix."""
    return f"{table.rules.stakes}:{table.key}"


class Statistics:
    """Adds each round to the tallies exactly once, however long after it was played.

    Grading is slow and is left to the caller: grade what `ungraded` gives, and `add` it.
    """

    def __init__(self, save: Save) -> None:
        self._save = save
        self._before_sitting = save.get(stored.ROUNDS_PLAYED)
        self._sitting: defaultdict[str, Tally] = defaultdict(Tally)
        self._all_time: dict[str, Tally] = {}
        self.graded = save.get(stored.GRADED)

    def ungraded(self) -> list[PlayedRound]:
        """The next few rounds that are in no tally yet."""
        return self._save.rounds_after(self.graded, _BATCH)

    def add(self, rounds: Iterable[GradedRound]) -> None:
        """Count graded rounds, oldest first, and put their mistakes into the strategy drill."""
        touched = {}
        for graded in rounds:
            played, rules = graded.played, graded.played.record.rules
            keys = [scope_key(Table(played.table, rules)), *[ALL_CHIPS] * rules.plays_for_chips]
            for key in keys:
                touched[key] = rules
                self.tally(key).add(graded)
                if played.number > self._before_sitting:
                    self._sitting[key].add(graded)
            for grade in graded.grades:
                if grade.cost:
                    progress = self.progress("strategy", played.table)
                    progress.miss(topic_of(grade.cell, grade.play), grade.position)
                    self.keep_progress("strategy", played.table, progress)
            self.graded = played.number
        for key, rules in touched.items():
            self._save.put(stored.TALLIES[key], self.tally(key))
            self._save.put(stored.SCOPES[key], rules)
        self._save.put(stored.GRADED, self.graded)

    def tally(self, key: str, *, sitting: bool = False) -> Tally:
        """A scope's tally, for all time or since this launch."""
        if sitting:
            return self._sitting[key]
        if key not in self._all_time:
            self._all_time[key] = self._save.get(stored.TALLIES[key])
        return self._all_time[key]

    def scopes(self) -> list[Scope]:
        """Every scope that has a round, with the rules of its latest."""
        return [
            Scope(key, "All casino tables" if key == ALL_CHIPS else rules.name, rules)
            for key, rules in self._save.members(stored.SCOPES).items()
            if rules
        ]

    def progress(self, drill: str, table_key: str) -> Progress:
        """A copy of the progress in one drill at one table."""
        return self._save.get(stored.DRILLS[f"{drill}:{table_key}"])

    def keep_progress(self, drill: str, table_key: str, progress: Progress) -> None:
        """Store progress, to be written by the save's next commit."""
        self._save.put(stored.DRILLS[f"{drill}:{table_key}"], progress)
