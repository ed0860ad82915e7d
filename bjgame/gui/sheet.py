"""A panel of this game."""

from bjgame.gui.host import Host
from bjgame.gui.ui.panel import Panel
from bjgame.language import lazy

FAILED = (
    lazy("This could not be worked out"),
    lazy("The details are in bjgame.log, in your data folder."),
)


class Sheet(Panel):
    """A panel that can reach the services, and open other screens."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.stage)
        self.host, self.services = host, host.services
