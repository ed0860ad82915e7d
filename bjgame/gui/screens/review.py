"""A past mistake, on the felt with the cards as they lay."""

from functools import partial

from bjgame.gui import commands, odds_jobs
from bjgame.gui.host import Host
from bjgame.gui.table.banner import draw_banner
from bjgame.gui.table.coach_panel import draw_advice
from bjgame.gui.table.drawing import draw_round
from bjgame.gui.table.felt_scene import FeltScene, new_playback
from bjgame.gui.table.playback import Seated
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK
from bjgame.gui.ui.widgets import Button
from bjgame.rules.record import PlayedRound


class Review(FeltScene):
    """One decision of a finished round, with what each choice was worth."""

    has_coach = True

    def __init__(self, host: Host, played: PlayedRound, decision: int) -> None:
        record = played.record
        super().__init__(host, new_playback(host, record.rules))
        round_, position = record.replay(decision), record.position(decision)
        self.playback.play([Seated.at(round_), *round_.events])
        self.playback.finish()
        self.playback.point_at_turn(round_)
        self._action = record.decisions[decision].action
        self._title = f"Round {played.number:,}"
        self._detail = (
            f"{record.rules.name} · {self.services.counter.count_line(record.rules, position.seen)}"
        )
        self._advice = self.services.quick.ask(partial(odds_jobs.advice, position, int(round_.bet)))

    def draw(self, canvas: Canvas, lag: float) -> None:
        layout, action = self.playback.layout, self._action
        draw_round(canvas, self.playback, lag)
        if advice := self._advice.result:
            cost = f"That cost {advice.cost_words(action)}, against {advice.names[advice.play]}"
            draw_banner(canvas, layout, f"You chose {advice.names[action]}", cost)
            draw_advice(canvas, self.playback, advice, advice.reason_against(action))
        self.draw_rail([(self.rail.safe, Button(commands.CONTINUE, self.stage.pop, "default"))])
        self.draw_bar(canvas, self._title, self._detail, [Button(BACK, self.stage.pop)])
