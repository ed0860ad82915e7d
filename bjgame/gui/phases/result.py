"""The dealer's turn, and who won."""

from dataclasses import replace

from pygame import FRect

from bjgame.coach.praise import consolation
from bjgame.coach.tally import GradedRound
from bjgame.gui import commands, routes
from bjgame.gui.felt.banner import draw_banner, tone
from bjgame.gui.felt.bet_circle import draw_rack
from bjgame.gui.felt.celebrations import celebrate
from bjgame.gui.felt.layout import Pose, rail_ends
from bjgame.gui.felt.live_table import PLAIN_21
from bjgame.gui.felt.rail import FIGURE_ROOM, Placed
from bjgame.gui.phases.phase import Step, TablePhase
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import GAP, Button
from bjgame.text import results

_HINTED_ROUNDS = 3


class DealerTurn(TablePhase):
    """The dealer plays."""

    def move_on(self) -> None:
        if self.playback.has_news:
            return
        settings = self.services.settings
        celebrate(self.playback, self.services.sounds, self.round)
        if settings.hint and self.session.rounds_played >= _HINTED_ROUNDS:
            settings.hint = False
            self.services.keep_settings()
        if self.table.explains_plain_21:
            settings.explains_plain_21 = False
            self.services.keep_settings()
        self.go(Step.RESULT)

    def draw_remark(self, canvas: Canvas) -> None:
        if self.table.explains_plain_21:
            self.draw_line(canvas, PLAIN_21)


class Result(TablePhase):
    """Who won, how much and why, while the chips are paid.

    Continue deals the same bet again, or opens the bet for a player who bets by the count.
    """

    has_banner = True

    @property
    def _asks_to_play_again(self) -> bool:
        return not self.round.rules.has_aces

    def handle(self, given: Input) -> None:
        if given.pressed in commands.LEAVE.keys and self.playback.is_seen:
            self.hurry_then(self._leave)
        elif given.pressed in commands.CHANGE_BET.keys and self.plan_button():
            self.open_bet()  # the plan's bet has taken its button's place
        else:
            super().handle(given)

    def _leave(self) -> None:
        self.host.open(routes.Menu())

    def _continue(self) -> None:
        session, placed = self.session, self.session.placed_bets
        # Edited rules begin now, and may have other limits.
        is_same_game = session.table.rules == self.round.rules and not self.services.spots_wanted
        can_repeat = session.usual_bets == placed if placed.spots else bool(session.others)
        bets_by_count = self.table.plan.has_bets and self.table.plan.counts
        self.begin_round(placed if is_same_game and can_repeat and not bets_by_count else None)

    def _add_chip(self, chip: int, origin: Pose) -> None:
        if self.open_bet():
            self.table.slip.add(chip, origin)

    def buttons(self) -> Placed:
        go_on, beside = commands.CONTINUE, []
        if self._asks_to_play_again:
            go_on = replace(go_on, keys=go_on.keys[::-1])
        if self.takes_bets:
            beside = [button for _, button in self.plan_button()]
            beside = beside or [Button(commands.CHANGE_BET, self.open_bet, "quiet")]
        elif self._asks_to_play_again:
            beside = [Button(commands.LEAVE, self._leave)]
        buttons = [Button(go_on, self._continue, "default"), *beside]
        if not self.playback.is_seen:
            buttons = [button._replace(press=None) for button in buttons]
        return list(zip((self.rail.safe, self.rail.after), buttons, strict=False))

    def draw_phase(self, canvas: Canvas) -> None:
        headline, reason = results.announcement(self.round)
        if self._asks_to_play_again:
            reason += ". Play again?"
        draw_banner(canvas, self.playback.layout, headline, reason, tone(float(self.round.net)))
        if self.takes_bets and self.playback.is_seen:
            left, y = self.rail.after.right + GAP / 2, self.rail.after.centery
            right = rail_ends(canvas.width)[1] - FIGURE_ROOM + 50
            area = FRect(left, y - 19, min(250, right - left), 38)
            draw_rack(self.ui, area, self.session.rules, self.table.slip, self._add_chip)

    def draw_remark(self, canvas: Canvas) -> None:
        graded = self.services.statistics.latest
        if self.table.explains_plain_21:
            self.draw_line(canvas, PLAIN_21)
        elif (
            graded and self._is_on_the_table(graded) and (words := consolation(self.round, graded))
        ):
            self.draw_line(canvas, words)

    def _is_on_the_table(self, graded: GradedRound) -> bool:
        played = graded.played
        return (played.number, played.table) == (self.session.rounds_played, self.session.table.key)
