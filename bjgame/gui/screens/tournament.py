"""The way to a tournament, and the question before a contest is abandoned."""

from pygame import FRect

from bjgame.contest.terms import Kind, Scoresheet
from bjgame.gui.host import Host, Sheet
from bjgame.gui.tournament_lobby import TournamentLobby
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.language import _, lazy
from bjgame.play.entry import Entry

_KEEP, _ABANDON = (
    Command("keep", lazy("Keep it"), ("space",)),
    Command("abandon", lazy("Abandon"), ("y",)),
)


class Tournaments(Sheet):
    """The lobby on a sheet of its own."""

    title = lazy("Tournament")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._lobby = TournamentLobby(self)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        self._lobby.fill(canvas, body)


class Abandon(Sheet):
    """Asks before an unfinished contest is thrown away."""

    title = lazy("Abandon this contest?")
    size = (760, 250)

    def __init__(self, host: Host, sheet: Scoresheet) -> None:
        super().__init__(host)
        self._game = Entry(self.services.save, sheet)

    def _abandon(self) -> None:
        self._game.abandon()
        self.stage.pop()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=10)
        warning = _("It cannot be taken up again, and wins nothing.")
        if self._game.contest.sheet.kind is Kind.TOURNAMENT:
            warning = _("It cannot be taken up again, and counts as played but not won.")
        canvas.paragraph(warning, text, 19)
        buttons = [Button(_ABANDON, self._abandon), Button(_KEEP, self.stage.pop, "default")]
        self.ui.row(foot.inflate(-200, 0), buttons)
