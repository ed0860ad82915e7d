"""Too few chips for a higher room, but enough to play on elsewhere."""

from functools import partial

from bjgame.gui.felt.banner import draw_banner
from bjgame.gui.felt.rail import Placed
from bjgame.gui.host import Screen
from bjgame.gui.phases.table_phase import TablePhase
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Button
from bjgame.play.rooms import main_floor

_MAIN_FLOOR = Command("main floor", "Main floor", ("space",))


class TooDear(TablePhase):
    """The way on is down to the main floor. A rebuy here would be chips for nothing."""

    has_banner = True

    def buttons(self) -> Placed:
        show = partial(self.host.open, Screen.TABLES, main_floor().tables[0])
        return [(self.rail.safe, Button(_MAIN_FLOOR, show, "default"))]

    def draw_phase(self, canvas: Canvas) -> None:
        here, there = self.session.rules.min_bet, main_floor().rules.min_bet
        why = f"The smallest bet here is {here:,}. On the main floor it is {there:,}."
        draw_banner(canvas, self.playback.layout, "Too few chips for this room", why)
