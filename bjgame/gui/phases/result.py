"""The dealer's turn, and who won."""

from dataclasses import replace

from pygame import FRect

from bjgame.coach.records import consolation
from bjgame.coach.tally import GradedRound
from bjgame.gui import commands, routes
from bjgame.gui.felt.banner import tone
from bjgame.gui.felt.bet_circle import draw_rack
from bjgame.gui.felt.celebrations import celebrate
from bjgame.gui.felt.layout import Pose, rail_ends
from bjgame.gui.felt.rail import FIGURE_ROOM, Placed
from bjgame.gui.phases.phase import Flow, TablePhase
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import Press
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import GAP, Button
from bjgame.language import _
from bjgame.rules.bets import Bets
from bjgame.text import results

_HINTED_ROUNDS = 3
_CARDS_LIE = 1.8  # seconds, in a paced game, once the bets are paid


class DealerTurn(TablePhase):
    """The dealer plays."""

    def move_on(self) -> None:
        if self.playback.has_news:
            return
        settings = self.services.settings
        if not self.game.aids.paced:
            celebrate(self.playback, self.services.sounds, self.round)
        self.flow.notes.end_round()
        if self.stage.toast == self.table.missed_result:
            self.stage.say("")  # or it would be read as this round's
        if settings.hint and self.services.sitting.rounds_played >= _HINTED_ROUNDS:
            settings.hint = False
            self.services.keep_settings()
        if self.table.explains_plain_21:
            settings.explains_plain_21 = False
            self.services.keep_settings()
        self.flow.go(Result(self.flow))

    def draw_remark(self, canvas: Canvas) -> None:
        if self.table.explains_plain_21:
            self.draw_plain_21(canvas)


class Result(TablePhase):
    """Who won, how much and why, while the chips are paid.

    Continue deals the same bet again, or opens the bet for a player who bets by the count.
    """

    _waited = 0.0

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        self.has_banner = not self.game.aids.paced

    @property
    def is_moving(self) -> bool:
        return self.game.aids.paced or super().is_moving

    def update(self, step: float) -> None:
        self._waited += 0 if self.playback.is_busy else step
        super().update(step)

    def move_on(self) -> None:
        if self.game.aids.paced and self._waited >= _CARDS_LIE:
            self._continue()

    @property
    def _asks_to_play_again(self) -> bool:
        return self.table.is_own and not self.round.rules.has_aces

    def handle(self, given: Input) -> None:
        if given.pressed in commands.LEAVE.keys and self.playback.is_seen and self.table.is_own:
            self.hurry_then(self._open_lobby)
        elif given.pressed in commands.CHANGE_BET.keys and self.plan_button():
            self.open_bet()  # the plan's bet has taken its button's place
        else:
            super().handle(given)

    def _open_lobby(self) -> None:
        self.host.open(routes.Lobby())

    @property
    def _same_bets(self) -> Bets | None:
        bets_by_count = self.table.plan.has_bets and self.table.plan.counts
        return None if bets_by_count else self.game.same_bets

    def _continue(self) -> None:
        self.flow.begin_round(self._same_bets)

    @property
    def hint(self) -> Press:
        return self._hint_at_the_bet if self.playback.is_seen and self.game.chances else None

    def _hint_at_the_bet(self) -> None:
        self.open_bet()
        self.flow.phase.finish_moving()  # any shuffle
        if ask := self.flow.phase.hint:
            ask()

    def _add_chip(self, chip: int, origin: Pose) -> None:
        if self.open_bet():
            self.table.slip.add(chip, origin)

    def buttons(self) -> Placed:
        if self.game.aids.paced:
            return super().buttons()
        go_on, beside = commands.CONTINUE, []
        if self._asks_to_play_again:
            go_on = replace(go_on, keys=go_on.keys[::-1])
        if self.takes_bets:
            shoe = self.game.counted_shoe
            if (bets := self._same_bets) and (shoe is None or not shoe.is_past_cut_card):
                go_on = commands.dealing(go_on, bets)
            beside = [button for place, button in self.plan_button()]
            beside = beside or [Button(commands.CHANGE_BET, self.open_bet, "quiet")]
        elif self._asks_to_play_again:
            beside = [Button(commands.LEAVE, self._open_lobby)]
        buttons = [Button(go_on, self._continue, "default"), *beside]
        if not self.playback.is_seen:
            buttons = [button._replace(press=None) for button in buttons]
        return list(zip((self.rail.safe, self.rail.after), buttons, strict=False))

    def draw_phase(self, canvas: Canvas) -> None:
        if not self.has_banner:
            return
        headline, reason = self.game.verdict or results.announcement(self.round)
        if self._asks_to_play_again:
            reason = " · ".join((reason, _("Play again?")))
        # Among friends the headline is the best of their results, and so is its colour.
        nets = [self.round.net_of(seat) for seat in self.round.seats if seat.is_person]
        self.draw_banner(canvas, headline, reason, tone(float(max(nets, default=0))))
        if self.takes_bets and self.playback.is_seen:
            left, y = self.rail.after.right + GAP / 2, self.rail.after.centery
            right = rail_ends(canvas.width)[1] - FIGURE_ROOM + 50
            area = FRect(left, y - 19, min(250, right - left), 38)
            draw_rack(self.ui, area, self.game.rules, self.table.slip, self._add_chip)
            self.offer_fresh_shoe()

    def draw_remark(self, canvas: Canvas) -> None:
        graded = self.services.statistics.latest if self.table.is_own else None
        if self.table.explains_plain_21:
            self.draw_plain_21(canvas)
        elif self.game.news:
            self.draw_line(canvas, self.game.news)
        elif (
            graded and self._is_on_the_table(graded) and (words := consolation(self.round, graded))
        ):
            self.draw_line(canvas, words)

    def _is_on_the_table(self, graded: GradedRound) -> bool:
        played, sitting = graded.played, self.services.sitting
        return (played.number, played.table) == (sitting.rounds_played, sitting.table.key)
