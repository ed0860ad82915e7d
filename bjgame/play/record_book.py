"""Keeping the player's records in step with their history."""

from collections.abc import Sequence

from bjgame.coach.records import Records, Run
from bjgame.coach.tally import GradedRound
from bjgame.storage import stored
from bjgame.storage.save import Save


class RecordBook:
    """Takes each round once, in order. A save from before there were records starts far behind."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self.records: Records = save.get(stored.RECORDS)

    def add(self, rounds: Sequence[GradedRound], through: int) -> None:
        """Count the rounds that follow the last one counted, and all there are up to `through`."""
        if through <= self.records.through:
            return
        taken = [rebuy.after_round for rebuy in self._save.rebuys()]
        for graded in rounds:
            if (number := graded.played.number) > self.records.through:
                self.records.add(graded, max((n for n in taken if n < number), default=0))
        self.records.through = through
        self._save.put(stored.RECORDS, self.records)

    def present_run(self) -> Run:
        """The run of the bankroll that the player has now."""
        taken = max((rebuy.after_round for rebuy in self._save.rebuys()), default=0)
        return self.records.run if self.records.run.after == taken else Run(taken)
