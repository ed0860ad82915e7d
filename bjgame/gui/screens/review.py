"""A past mistake, on the felt with the cards as they lay."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bjgame.gui import odds_jobs
from bjgame.gui.table.coach_panel import draw_advice
from bjgame.gui.table.drawing import draw_banner, draw_round
from bjgame.gui.table.felt_scene import FeltScene
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.widgets import Button
from bjgame.rules.record import PlayedRound
from bjgame.strategy.hi_lo import count_line

if TYPE_CHECKING:
    from bjgame.gui.app import App


class Review(FeltScene):
    """One decision of a finished round, with what each choice was worth."""

    def __init__(self, app: App, played: PlayedRound, decision: int) -> None:
        record = played.record
        super().__init__(app, record.rules)
        round_, position = record.replay(decision), record.position(decision)
        self.playback.play(round_.events)
        self.playback.finish()
        self.playback.active = round_.active
        self._action = record.decisions[decision].action
        self._title = f"Round {played.number:,}"
        self._detail = f"{record.rules.name} · {count_line(record.rules, position.seen)}"
        self._advice = self.services.quick.ask(partial(odds_jobs.advice, position, record.bet))

    def draw(self, canvas: Canvas, lag: float) -> None:
        layout = self.fit_playback(has_coach=True)
        draw_round(canvas, self.playback, lag)
        if advice := self._advice.result:
            cost = f"That cost {advice.cost_words(self._action)}, against {advice.play.title()}"
            draw_banner(canvas, layout, f"You chose {self._action.title()}", cost)
            draw_advice(canvas, layout, advice)
        self.draw_buttons(canvas, [Button("Continue", self.app.pop, "space", "default")])
        self.draw_bar(canvas, self._title, self._detail, [Button("Back", self.app.pop, "escape")])
