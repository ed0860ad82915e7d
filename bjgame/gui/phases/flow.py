"""Which phase follows which: Shuffle → (Bet) → Deal → PlayerTurn → DealerTurn → Result."""

from functools import partial

from bjgame.game import Game
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.people import People
from bjgame.gui.felt.scene import new_playback
from bjgame.gui.felt.wall_notes import WallNotes
from bjgame.gui.host import Host
from bjgame.gui.phases.bet import Bet, RethinkBet, Shuffle
from bjgame.gui.phases.out_of_chips import OutOfChips, PracticeLost, TooDear
from bjgame.gui.phases.phase import Flow, TablePhase
from bjgame.gui.phases.questions import CountCheck, NumberAsked
from bjgame.gui.phases.result import DealerTurn, Result
from bjgame.gui.phases.turn import Deal, PlayerTurn
from bjgame.gui.phases.waiting import Waiting
from bjgame.gui.routes import Route
from bjgame.gui.ui.widgets import Widgets
from bjgame.rules.bets import Bets


class GameFlow(Flow):
    """A game on the stage, where its phases replace each other. Its `ending` follows it."""

    def __init__(self, host: Host, game: Game, ending: Route | None = None) -> None:
        self.host, self._game, self._ending = host, game, ending
        self.table = LiveTable(host.services, game, new_playback(host, game.rules))
        self.people = People(host.services, self.table)
        self.ui = Widgets(host.stage.canvas)
        self.notes = WallNotes(host, self.table)
        self.phase = TablePhase(self)

    def begin(self) -> TablePhase:
        """Sit down. Returns the phase where the game was left, with its cards in place."""
        self._game.enter()
        if self._game.round:
            self.table.resume()
            self.go(PlayerTurn(self) if self._game.in_round else Result(self))
        else:
            self.begin_round()
        if reminder := self.table.plan.reminder:
            self.host.stage.say(reminder)
        return self.phase

    def go(self, phase: TablePhase) -> None:
        """Put a phase in place of the present one."""
        self.host.stage.replace(self.phase, phase)
        self.phase, self.ui.focus = phase, ""
        phase.move_on()

    def begin_round(self, again: Bets | None = None, *, by_plan: bool = False) -> None:
        """Ask whatever is due, clear the table, and open the next round if there is one.

        After a shuffle the same bets are never dealt `again`.
        """
        self.host.stage.say("")
        then = partial(self.begin_round, again, by_plan=by_plan)
        if question := self._game.question:
            self.go(NumberAsked(self, question, then))
        elif self.table.plan.is_count_due:
            self.go(CountCheck(self, then))
        elif self._game.is_over:
            self.leave()
        elif self.table.clear():
            self.go(Shuffle(self, by_plan))
        else:
            self.open_round(again, by_plan=by_plan)

    def open_round(self, again: Bets | None = None, *, by_plan: bool = False) -> None:
        """On a cleared table: deal these bets or the plan's, or open the bet."""
        sitting, plan = self.host.services.sitting, self.table.plan
        if self.table.is_own and sitting.needs_rebuy and sitting.practice:
            self.go(PracticeLost(self))
        elif self.table.is_own and sitting.needs_rebuy:
            self.go(TooDear(self) if sitting.must_move_down else OutOfChips(self))
        elif self.table.is_own and sitting.must_wait and again != Bets(()):
            self.go(Waiting(self))
        elif by_plan and plan.leaves:
            why = plan.judge(Bets(())).words
            self.leave_shoe()
            self.host.stage.say(why)
        elif by_plan and plan.has_bets:
            self.host.stage.say(plan.advice)
            self.deal(plan.bets, is_checked=False)
        elif again is None and self._game.takes_bets:
            self.go(Bet(self))
        else:
            self.deal(self._game.usual_bets if again is None else again)

    def leave_shoe(self) -> None:
        """Between rounds at the player's own table: go to a fresh shoe."""
        self.host.stage.say("")
        self.table.leave_shoe()
        self.go(Shuffle(self, by_plan=False))

    def deal(self, bets: Bets, *, is_checked: bool = True) -> None:
        """Place these bets and deal, unless the coach finds them a mistake."""
        if is_checked and (verdict := self.table.plan.objection(bets)):
            self.table.playback.look_again()
            self.go(RethinkBet(self, bets, verdict))
        elif not self._game.is_last_to_bet:
            self._game.place(bets)
            self.table.pass_bet_on()
            self.go(Bet(self))
        else:
            self.table.deal(bets)
            self.go(Deal(self))

    def follow_round(self) -> None:
        """Once the cards have landed: ask a person, or else let the dealer play."""
        self.go(PlayerTurn(self) if self._game.in_round else DealerTurn(self))

    def leave(self) -> None:
        """Get up, for the game's ending if it is over."""
        stage = self.host.stage
        stage.say(self._game.leave())
        stage.pop()
        if self._game.is_over and self._ending:
            self.host.open(self._ending)
