"""What the phases of a round share: the whole table around their own buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from bjgame.gui import commands
from bjgame.gui.felt import cloth, piles
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.own_table import TableLinks, draw_next_room, draw_ways_in
from bjgame.gui.felt.rail import Placed
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.host import Host
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.rules import Round
from bjgame.rules.actions import Phase
from bjgame.rules.bets import Bets
from bjgame.text import results


class Step(Enum):
    """The phases by name, so that none imports another."""

    SHUFFLE = auto()  # with whether the plan's bet follows it
    BET = auto()
    RETHINK_BET = auto()  # with the bets, and the verdict on them
    OUT_OF_CHIPS = auto()
    TOO_DEAR = auto()
    DEAL = auto()
    EARLY_SURRENDER = auto()
    INSURANCE = auto()
    PLAYER_TURN = auto()
    RETHINK = auto()  # with the action that was chosen, and the advice against it
    DEALER_TURN = auto()
    RESULT = auto()
    COUNT_CHECK = auto()  # with what to do afterwards


_ASKING = {
    Phase.EARLY_SURRENDER: Step.EARLY_SURRENDER,
    Phase.INSURANCE: Step.INSURANCE,
    Phase.PLAY: Step.PLAYER_TURN,
}


@dataclass(frozen=True, slots=True)
class Shared:
    """What one phase hands on to the next. With one `ui`, a click may begin in one and end in
    another."""

    host: Host
    table: LiveTable
    ui: Widgets
    make: Callable[..., "TablePhase"]


class TablePhase(FeltScene):
    """One phase of a round at the player's own table."""

    has_banner = False
    shows_cards = True

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared.host, shared.table.playback, shared.ui)
        self.table, self.session, self._shared = shared.table, self.services.session, shared
        self._links = TableLinks(self, self.table)

    def move_on(self) -> None:
        """Go to the next phase, if this one is over."""

    def buttons(self) -> Placed:
        """What is on the rail: the table's plays, dimmed, unless the phase has its own."""
        offered = self.session.rules.offered_plays
        return self.rail.actions(offered, (), self.table.apply, self.services.settings)

    def draw_phase(self, canvas: Canvas) -> None:
        """Draw what only this phase shows."""

    def draw_remark(self, canvas: Canvas) -> None:
        """Draw the line above the rail, if this phase has something to say there."""

    @property
    def round(self) -> Round:
        """The round on the table."""
        assert self.session.round
        return self.session.round

    def go(self, step: Step, *details: object) -> None:
        """Give way to another phase."""
        following = self._shared.make(self._shared, step, *details)
        self.ui.focus = ""
        self.stage.replace_bottom(following)
        following.move_on()

    def go_to_decision(self) -> None:
        """Give way to the phase that asks what the round is asking."""
        self.go(_ASKING[self.round.phase])

    def begin_round(self, again: Bets | None = None, *, by_plan: bool = False) -> None:
        """Ask for the count if it is time, clear the table, and open the next round.

        After a shuffle the same bets are never dealt `again`.
        """
        self.stage.say("")
        if self.table.plan.is_count_due:
            self.go(Step.COUNT_CHECK, partial(self.begin_round, again, by_plan=by_plan))
        elif self.table.clear():
            self.go(Step.SHUFFLE, by_plan)
        else:
            self.open_round(again, by_plan=by_plan)

    def open_round(self, again: Bets | None = None, *, by_plan: bool = False) -> None:
        """On a cleared table: deal these bets or the plan's, or open the bet."""
        if self.session.must_move_down:
            self.go(Step.TOO_DEAR)
        elif self.session.needs_rebuy:
            self.go(Step.OUT_OF_CHIPS)
        elif by_plan and self.table.plan.has_bets:
            self.stage.say(self.table.plan.advice)
            self.deal_unchecked(self.table.plan.bets)
        elif again is None and self.session.rules.plays_for_chips:
            self.go(Step.BET)
        else:
            self.deal(again)

    def deal(self, bets: Bets | None = None) -> None:
        """Place these bets, or the slip's, and deal; unless the coach finds them a mistake."""
        bets = self.table.slip.bets if bets is None else bets
        if verdict := self.table.plan.objection(bets):
            self.playback.look_again()
            self.go(Step.RETHINK_BET, bets, verdict)
        else:
            self.deal_unchecked(bets)

    def deal_unchecked(self, bets: Bets) -> None:
        """Place these bets, and deal."""
        self.table.deal(bets)
        self.go(Step.DEAL)

    def plan_button(self) -> Placed:
        """With a plan, the button that places its bet and deals."""
        if not (self.takes_bets and self.table.plan.has_bets):
            return []
        press = partial(self.begin_round if self.session.round else self.open_round, by_plan=True)
        command = commands.unless_taken(commands.PLANS_BET, self.services.settings)
        return [(self.rail.after, Button(command, press))]

    @property
    def takes_bets(self) -> bool:
        """Whether the player can begin on the next bet: as soon as nothing is left to decide."""
        session = self.session
        return session.rules.plays_for_chips and not (session.in_round or session.needs_rebuy)

    def open_bet(self) -> bool:
        """Go straight on to the bet, and say whether it opened: the count may be asked for first.

        A result that the player had no time to see is told.
        """
        round_, is_missed = self.session.round, not self.playback.is_seen
        self.finish_moving()
        if self.table.plan.is_count_due:
            if not is_missed:  # or cards that have to be counted would go unseen
                self.begin_round()
            return False
        if round_:
            self.begin_round()
            if is_missed:
                self.stage.say("{}. {}.".format(*results.verdict(round_)))
        return True

    @property
    def hides_count(self) -> bool:
        """Whether the count, on the felt or in a review, would give an answer away."""
        return False

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self.takes_bets else Typing.NOTHING

    def handle(self, given: Input) -> None:
        if self.takes_bets and self.table.slip.wants(given):
            self.ui.focus = ""
            if self.open_bet():
                self.table.slip.take(given)
        else:
            super().handle(given)

    def update(self, step: float) -> None:
        was_busy = self.playback.is_busy
        super().update(step)
        if was_busy:
            self.table.catch_up()
        self.move_on()

    def finish_moving(self) -> None:
        """Finish all movement, through every phase up to one that waits for the player."""
        while self.playback.is_busy:
            self.playback.finish()
            self.table.catch_up()
            if isinstance(present := self.stage.stack[0], TablePhase):
                present.move_on()

    def fit(self, canvas: Canvas) -> None:
        self.has_coach = self.services.settings.coach != "off" and not self.playback.is_dealers_turn
        super().fit(canvas)

    def draw(self, canvas: Canvas, lag: float) -> None:
        playback, rules, save = self.playback, self.session.rules, self.services.save
        piles.draw_piles(canvas, self.table, lag)
        piles.draw_figures(canvas, self.table)
        if not self.has_banner and playback.shuffling_since is None:
            cloth.draw_words(canvas, rules, playback.layout.middle)
        if not (self.session.in_round or playback.has_news or self.session.needs_rebuy):
            draw_next_room(self, canvas, self.table.bankroll)
        self.draw_rail(self.buttons())
        draw_ways_in(self)
        if self.shows_cards:
            draw_round(canvas, playback, lag)
        self.draw_phase(canvas)
        if not self.hides_count:
            self._links.draw_count(canvas)
        if save.trouble:
            self.draw_line(canvas, f"Not being saved: {save.trouble}.", theme.RED)
        elif self.stage.toast:
            self.draw_line(canvas, self.stage.toast)
        else:
            self.draw_remark(canvas)
        self._links.draw_bar(canvas, may_review=not self.hides_count)
