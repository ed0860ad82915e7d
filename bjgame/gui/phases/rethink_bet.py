"""The coach has caught a bet that is not the plan's."""

from functools import partial

from bjgame.coach.yardstick import BetVerdict
from bjgame.gui import commands
from bjgame.gui.felt.banner import draw_banner
from bjgame.gui.felt.chips import draw_stack
from bjgame.gui.felt.layout import Layout
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.table_phase import Shared, Step, TablePhase
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.widgets import Button
from bjgame.rules.bets import Bets
from bjgame.text import figures


class RethinkBet(TablePhase):
    """No chip is staked and no card is dealt yet."""

    has_banner = True

    def __init__(self, shared: Shared, bets: Bets, verdict: BetVerdict) -> None:
        super().__init__(shared)
        self._bets, self._verdict = bets, verdict

    def move_on(self) -> None:
        # The plan, the company or the coach may have been changed under a panel.
        if self.table.plan.objection(self._bets) != self._verdict:
            self.open_bet()

    def open_bet(self) -> bool:
        self.table.slip.choose(self.table.slip.chosen)  # so that typing replaces the wrong bet
        self.go(Step.BET)
        return True

    def buttons(self) -> Placed:
        rail, is_seen = self.rail, self.playback.is_seen
        anyway = commands.BET_ANYWAY if self._bets.spots else commands.SIT_OUT_ANYWAY
        return [
            (rail.before, Button(anyway, partial(self.deal_unchecked, self._bets))),
            (rail.safe, Button(commands.RETHINK, self.open_bet if is_seen else None, "default")),
            *self.plan_button(),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        layout, spots = Layout(canvas.width, canvas.height), self._bets.spots
        made = " and ".join(map(figures.amount, dict.fromkeys(spots)))
        headline = f"Betting {made} is a mistake" if spots else "Sitting out is a mistake"
        draw_banner(canvas, layout, headline, self._verdict.words, widest=760)
        x, y = layout.middle
        canvas.text(self._verdict.harm(spots), (x, y + 66), 17, align="center", width=760)
        if spots:
            draw_stack(canvas, sum(spots), layout.circle._replace(y=y + 180))
