"""What a scene may ask of the app, and a panel that has it to hand."""

from collections.abc import Callable
from dataclasses import dataclass

from bjgame.gui.routes import Notice, Review, Route
from bjgame.gui.services import Services
from bjgame.gui.ui.panel import Panel
from bjgame.gui.ui.stage import Stage
from bjgame.language import _, lazy
from bjgame.rules import Rules
from bjgame.storage.players import Player
from bjgame.storage.save import Backlog
from bjgame.storage.tables import Table


@dataclass(frozen=True, slots=True)
class Host:
    """`sit` closes every screen and moves to a table. So does `switch`, to another player's.

    It raises `PlayerError`, and changes nothing, if that player has another window open.
    """

    stage: Stage
    services: Services
    backlog: Backlog
    open: Callable[[Route], None]
    sit: Callable[[Table], None]
    switch: Callable[[Player], None]
    toggle_full_screen: Callable[[], None]
    speak: Callable[[str], None]  # a language's code, or nothing for the system's
    play_for_chips: Callable[[], None]  # sits at the first casino table, ready to bet


FAILED = (
    lazy("This could not be worked out"),
    lazy("The details are in bjgame.log, in your data folder."),
)


class Sheet(Panel):
    """A panel that can reach the services, and open other screens."""

    set_at: Rules | None = None  # the table in whose room it is shown, if not the one under it

    def __init__(self, host: Host) -> None:
        super().__init__(host.stage)
        self.host, self.services = host, host.services

    def review(self, number: int, decision: int | None = None, *, at_result: bool = False) -> None:
        """Open a numbered round on the felt."""
        if played := self.services.save.round_numbered(number):
            self.host.open(Review(played, decision, at_result=at_result))
        else:
            self.host.open(Notice(_("That round was in a save that has been moved aside.")))
