"""The count system that the player has chosen, and the plans that they are working on."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from bjgame.counting.keeping_count import count_lines
from bjgame.counting.systems import HI_LO, CountError, CountSystem
from bjgame.jobs import Worker
from bjgame.play.planner import Planner
from bjgame.play.plans import stored_plan
from bjgame.play.session import Session
from bjgame.settings import Settings
from bjgame.storage.systems import find_system
from bjgame.storage.tables import Table


class CountAndPlans:
    """`system` is the one last chosen. At a table with a plan, the count is that plan's."""

    def __init__(self, session: Session, settings: Settings, folder: Path, long: Worker) -> None:
        self._session, self._settings, self._long = session, settings, long
        self.system = HI_LO
        with suppress(CountError):  # its file may have gone
            self.system = find_system(settings.system, folder)

    @cached_property
    def planner(self) -> Planner:
        """The plans being worked on in this sitting."""
        return Planner(self._session.save, self._long, self._session.table, self.system)

    def count_by(self, system: CountSystem) -> None:
        """Choose a system. It is saved with the other settings."""
        self.system, self._settings.system = system, system.name

    def system_at(self, table: Table) -> CountSystem:
        """The system that the player counts by at a table."""
        plan = stored_plan(self._session.save, table)
        return plan.system if plan else self.system

    def count_lines(self, seen: tuple[int, ...]) -> tuple[str, ...]:
        """The count for the felt, named unless it is Hi-Lo."""
        session = self._session
        plan = stored_plan(session.save, session.table)
        system = plan.system if plan else self.system
        return count_lines(system, session.rules, seen, plan.rounding if plan else None)
