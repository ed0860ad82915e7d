"""Waiting for the shuffle, at a table that nobody may join in mid-shoe."""

from functools import partial

from bjgame.gui import commands
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.phase import TablePhase
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Button
from bjgame.language import _, lazy
from bjgame.rules.bets import Bets
from bjgame.rules.shoe_entry import why_wait

_NEXT_SHOE = Command("next shoe", lazy("Next shoe"), ("space",))
_WATCH = Command("watch", lazy("Watch"), commands.SIT_OUT.keys)


class Waiting(TablePhase):
    """The player may watch the shoe out, or go straight on to the next."""

    has_banner = True

    @property
    def takes_bets(self) -> bool:
        return False

    def buttons(self) -> Placed:
        watch = partial(self.flow.deal, Bets(())) if self.game.may_sit_out else None
        return [
            (self.rail.before, Button(_WATCH, watch)),
            (self.rail.safe, Button(_NEXT_SHOE, self.flow.leave_shoe, "default")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        if not self.playback.is_sweeping:
            self.draw_banner(canvas, _("No mid-shoe entry"), why_wait())
