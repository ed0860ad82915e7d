"""The menu's way to a tournament, and the question before one is abandoned."""

from pygame import FRect

from bjgame.gui.host import Host
from bjgame.gui.sheet import Sheet
from bjgame.gui.tournament_lobby import TournamentLobby
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.play.tournament.entry import KeptTournament
from bjgame.storage.tournament import Scoresheet

_KEEP, _ABANDON = Command("keep", "Keep it", ("space",)), Command("abandon", "Abandon", ("y",))
_WARNING = "It cannot be taken up again, and counts as played but not won."


class Tournaments(Sheet):
    """The lobby on a sheet of its own."""

    title = "Tournament"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._lobby = TournamentLobby(self)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        self._lobby.fill(canvas, body)


class Abandon(Sheet):
    """Asks before an unfinished tournament is thrown away."""

    title = "Abandon this tournament?"
    size = (760, 250)

    def __init__(self, host: Host, sheet: Scoresheet) -> None:
        super().__init__(host)
        self._game = KeptTournament(self.services.save, sheet)

    def _abandon(self) -> None:
        self._game.abandon()
        self.stage.pop()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=10)
        canvas.paragraph(_WARNING, text, 19)
        buttons = [Button(_ABANDON, self._abandon), Button(_KEEP, self.stage.pop, "default")]
        self.ui.row(foot.inflate(-200, 0), buttons)
