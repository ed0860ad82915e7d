"""The count system that the player has chosen, and the plans that they are working on."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from bjgame.counting.keeping_count import count_lines
from bjgame.counting.systems import HI_LO, CountError, CountSystem
from bjgame.jobs import Worker
from bjgame.play.planner import Planner
from bjgame.play.plans import stored_plan
from bjgame.play.sitting import Sitting
from bjgame.settings import Settings
from bjgame.storage.systems import find_system
from bjgame.storage.tables import Table


class CountAndPlans:
    """`system` is the one last chosen. At a table with a plan, the count is that plan's."""

    def __init__(self, sitting: Sitting, settings: Settings, folder: Path, long: Worker) -> None:
        self._sitting, self._settings, self._long = sitting, settings, long
        self.system = HI_LO
        with suppress(CountError):  # its file may have gone
            self.system = find_system(settings.system, folder)

    @cached_property
    def planner(self) -> Planner:
        """The plans being worked on in this sitting."""
        return Planner(self._sitting.save, self._long, self._sitting.table, self.system)

    def count_by(self, system: CountSystem) -> None:
        """Choose a system. It is saved with the other settings."""
        self.system, self._settings.system = system, system.name

    def system_at(self, table: Table) -> CountSystem:
        """The system that the player counts by at a table."""
        plan = stored_plan(self._sitting.save, table)
        return plan.system if plan else self.system

    def count_lines(self, seen: tuple[int, ...]) -> tuple[str, ...]:
        """The count for the felt, named unless it is Hi-Lo."""
        sitting = self._sitting
        plan = stored_plan(sitting.save, sitting.table)
        system = plan.system if plan else self.system
        if not plan:
            return count_lines(system, sitting.rules, seen)
        return count_lines(system, sitting.rules, seen, plan.rounding, counts_aces=plan.counts_aces)
