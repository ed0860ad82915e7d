"""Between rounds: the shuffle."""

from bjgame.gui import commands
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.table_phase import Shared, TablePhase
from bjgame.gui.ui.widgets import Button


class Shuffle(TablePhase):
    """The shoe is really being shuffled."""

    def __init__(self, shared: Shared, by_plan: bool) -> None:
        super().__init__(shared)
        self._by_plan = by_plan

    @property
    def takes_bets(self) -> bool:
        return not self._by_plan and super().takes_bets

    def move_on(self) -> None:
        if self.playback.is_busy:
            return
        if not self.playback.is_seen:
            self.stage.say("The shoe has been shuffled.")
        self.open_round(by_plan=self._by_plan)

    def buttons(self) -> Placed:
        if self._by_plan or not self.session.rules.plays_for_chips:
            return super().buttons()
        deal = None if self.table.slip.fault else self.deal
        return [(self.rail.safe, Button(commands.DEAL, deal, "default")), *self.plan_button()]
