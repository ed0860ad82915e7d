"""Choosing a bet: by chips, by keys or by typing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.phases.table_phase import TablePhase
from bjgame.gui.screens.tables import Tables
from bjgame.gui.table.chips import CHIPS, RADIUS, draw_chip, draw_stack
from bjgame.gui.table.drawing import draw_banner
from bjgame.gui.table.layout import Pose
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.scene import Input
from bjgame.gui.ui.widgets import Button
from bjgame.rules import IllegalAction
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.gui.app import App

_RACK = 6
_LONGEST_TYPED = 10**7


class Bet(TablePhase):
    """The last bet is on the circle. Below the table's minimum, a fresh bankroll is offered."""

    def __init__(self, app: App, deal: Callable[[int], None]) -> None:
        super().__init__(app)
        self._deal = deal
        self.bet = self.session.usual_bet
        self._is_typing = self._is_past_the_point = False
        self.has_banner = self.session.needs_rebuy

    def handle(self, given: Input) -> None:
        turn = {"up": 1, "down": -1}.get(given.key, given.turn)
        if self.session.needs_rebuy or given.kind == "text":
            super().handle(given)
        elif turn:
            self._step(turn)
        elif given.key == "." or (given.key.isdigit() and self._is_past_the_point):
            self._is_past_the_point = self._is_typing
            self.app.say("Bets are whole chips, typed without a point or comma.")
        elif given.key.isdigit():
            self._type(self.bet * 10 * self._is_typing + int(given.key))
        elif given.key == "backspace":
            self._type(self.bet // 10)
        else:
            super().handle(given)

    def _type(self, bet: int) -> None:
        self.hurry()
        self.ui.focus = ""
        if bet < _LONGEST_TYPED:
            self.bet, self._is_typing, self._is_past_the_point = bet, True, False

    def _set(self, bet: int) -> None:
        self.hurry()
        if bet != self.bet:
            self.services.sounds.play("chips")
        self.bet, self._is_typing, self._is_past_the_point = bet, False, False

    def _step(self, turn: int) -> None:
        least = self.session.rules.min_bet
        self._set(max(least, min(self.bet + turn * least, self.session.highest_bet)))

    def _fault(self) -> str:
        try:
            self.session.rules.check_bet(self.bet, self.session.available)
        except IllegalAction as error:
            return str(error).capitalize()
        return ""

    def _rebuy(self) -> None:
        self.session.rebuy()
        self.services.sounds.play("chips")
        self.app.replace(Bet(self.app, self._deal))

    def buttons(self) -> list[Button]:
        if self.session.needs_rebuy:
            return [
                Button("Tables", lambda: self.app.push(Tables(self.app)), "n"),
                Button("Rebuy", self._rebuy, "y", "default"),
            ]
        return [
            Button("Clear", partial(self._set, 0) if self.bet else None, "delete"),
            Button(
                "Deal", None if self._fault() else partial(self._deal, self.bet), "space", "default"
            ),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        if self.playback.is_busy:
            return
        rules, layout = self.session.rules, self.playback.layout
        if self.session.needs_rebuy:
            offer = f"Take a fresh bankroll of {self.session.fresh_bankroll:,}?"
            draw_banner(canvas, layout, offer, f"The smallest bet here is {rules.min_bet:,}")
            return
        x, y = layout.width / 2, layout.dealer_y
        canvas.text("Place your bet", (x, y - 16), 40, theme.CREAM, "slab", "center")
        how = f"{rules.min_bet:,} to {rules.max_bet:,} · click the chips, use ↑ ↓, or type a number"
        canvas.text(
            self._fault() if self.bet else "", (x, y + 62), 18, theme.PALE_GOLD, "bold", "center"
        )
        canvas.text(how, (x, y + 30), 17, align="center")
        self._draw_circle(canvas, layout.circle)
        self._draw_rack(canvas, Pose(x, layout.circle.y + 108, 1.4))

    def _draw_circle(self, canvas: Canvas, circle: Pose) -> None:
        ring = FRect(0, 0, 108, 108)
        ring.center = circle[:2]
        canvas.box(ring, "#00000022", 54, theme.GOLD, 2)
        if self.bet:
            draw_stack(canvas, self.bet, circle)
        canvas.text("YOUR BET", (ring.right + 22, circle.y - 22), 13, theme.CREAM, "bold")
        canvas.text(
            figures.amount(self.bet), (ring.right + 22, circle.y + 10), 38, theme.CREAM, "slab"
        )
        for turn, sign in ((1, "+"), (-1, "−")):
            spot = FRect(ring.left - 66, circle.y - 20 - 24 * turn, 44, 40)
            self.ui.button(spot, Button(sign, partial(self._step, turn), style="quiet"))

    def _draw_rack(self, canvas: Canvas, middle: Pose) -> None:
        rules = self.session.rules
        smallest = max(value for value in CHIPS if value == 1 or value * 5 <= rules.min_bet)
        values = [value for value in CHIPS if smallest <= value <= rules.max_bet][:_RACK]
        for place, value in enumerate(values):
            pose = middle._replace(x=middle.x + (place - (len(values) - 1) / 2) * 76)
            spot = FRect(0, 0, 2 * RADIUS * pose.scale, 2 * RADIUS * pose.scale)
            spot.center = pose[:2]
            fits = self.bet + value <= self.session.highest_bet
            add = partial(self._set, self.bet + value) if fits else None
            look = self.ui.area(Control(f"Chip {value}", spot, add), spot.width / 2)
            lift = 4 if look.hovered and not look.pressed else 0
            draw_chip(canvas, value, pose._replace(y=pose.y - lift), 255 if fits else 80)
