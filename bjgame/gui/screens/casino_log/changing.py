"""What the screens that change the log share."""

from collections.abc import Callable

from bjgame.casino_log.visits import Changes, LogError
from bjgame.gui import routes
from bjgame.gui.host import FAILED, Host, Sheet
from bjgame.gui.ui.inputs import Input
from bjgame.jobs import Task
from bjgame.play.casino_log import KeptPlans
from bjgame.storage import visits

Outcome = tuple[Changes, str]


def change_log(host: Host, changes: Changes, news: str) -> None:
    """Write the changes, and go back to the log with the news."""
    save = host.services.save
    visits.take_in(save)  # what is older must not come in over these
    visits.put(save, changes)
    save.commit()
    host.stage.pop()
    host.stage.pop()
    host.open(routes.CasinoLog(news, next(reversed(changes), "")))


class Changing(Sheet):
    """Works a change out on another thread, since a long file or an old plan takes seconds."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        services = self.services
        self.logged = visits.logged(services.save)
        self.plans = KeptPlans(services.save, services.folder, services.sitting.table)
        self.fault: LogError | None = None
        self._task: Task[Outcome | LogError] | None = None

    @property
    def is_working(self) -> bool:
        """Whether a change has been asked for, and is not yet made."""
        return self._task is not None

    def begin(self, work: Callable[[], Outcome]) -> None:
        """Make the changes that `work` gives, or show the `fault` that it raises."""

        def outcome() -> Outcome | LogError:
            try:
                return work()
            except LogError as error:
                return error

        self.fault, self._task = None, self.services.quick.ask(outcome, first=True)

    def handle(self, given: Input) -> None:
        if not self.is_working:
            super().handle(given)

    def update(self, step: float) -> None:
        if not (self._task and self._task.is_finished):
            return
        outcome, self._task = self._task.result, None
        if isinstance(outcome, tuple):
            change_log(self.host, *outcome)
        else:
            self.fault = outcome or LogError(str(FAILED[1]))
            self.stage.redraw()
