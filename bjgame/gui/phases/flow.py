"""A round's phases: Shuffle → (Bet) → Deal → (Insurance) → PlayerTurn → DealerTurn → Result."""

from collections.abc import Callable

from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.scene import new_playback
from bjgame.gui.host import Host
from bjgame.gui.phases.bet import Bet, RethinkBet, Shuffle
from bjgame.gui.phases.count_check import CountCheck
from bjgame.gui.phases.out_of_chips import OutOfChips, TooDear
from bjgame.gui.phases.phase import Shared, Step, TablePhase
from bjgame.gui.phases.result import DealerTurn, Result
from bjgame.gui.phases.turn import Deal, EarlySurrender, Insurance, PlayerTurn, Rethink
from bjgame.gui.ui.widgets import Widgets

PHASES: dict[Step, Callable[..., TablePhase]] = {
    Step.SHUFFLE: Shuffle,
    Step.BET: Bet,
    Step.RETHINK_BET: RethinkBet,
    Step.OUT_OF_CHIPS: OutOfChips,
    Step.TOO_DEAR: TooDear,
    Step.DEAL: Deal,
    Step.INSURANCE: Insurance,
    Step.EARLY_SURRENDER: EarlySurrender,
    Step.PLAYER_TURN: PlayerTurn,
    Step.RETHINK: Rethink,
    Step.DEALER_TURN: DealerTurn,
    Step.RESULT: Result,
    Step.COUNT_CHECK: CountCheck,
}


def begin(host: Host) -> None:
    """Put on the stage the phase where the player left the table, with its cards in place."""
    session = host.services.session
    table = LiveTable(host.services, new_playback(host, session.rules))
    start = TablePhase(Shared(host, table, Widgets(host.stage.canvas), _make))
    host.services.spots_wanted = None
    host.services.prepare_company()
    if session.round:
        table.resume()
        table.catch_up()
        start.go_to_decision() if session.in_round else start.go(Step.RESULT)
    else:
        start.begin_round()
    if reminder := table.plan.reminder:
        host.stage.say(reminder)


def open_bet(host: Host) -> None:
    """Go on to the bet, if the table was left at a result."""
    if isinstance(present := host.stage.top, Result):
        present.begin_round()


def _make(shared: Shared, step: Step, *details: object) -> TablePhase:
    return PHASES[step](shared, *details)
