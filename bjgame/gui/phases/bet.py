"""Before the cards: the shuffle, the bet, and having no chips to bet."""

from dataclasses import replace
from functools import partial

from bjgame.gui import commands
from bjgame.gui.host import Screen
from bjgame.gui.phases.table_phase import Step, TablePhase
from bjgame.gui.table.chips import draw_stack
from bjgame.gui.table.drawing import LOST, draw_banner
from bjgame.gui.table.layout import Pose
from bjgame.gui.table.rack import draw_rack
from bjgame.gui.table.rail import Placed
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button
from bjgame.text import figures

_STEPS = {1: Command("raise bet", "+"), -1: Command("lower bet", "−")}


class Bet(TablePhase):
    """The last bet is on the circle, to be changed by chips, by keys or by typing."""

    def handle(self, given: Input) -> None:
        self.table.slip.step(given.turn) if given.turn else super().handle(given)

    def buttons(self) -> Placed:
        slip, rail = self.table.slip, self.rail
        clear = partial(slip.set, 0) if slip.shown != "0" else None
        return [
            (rail.before, Button(commands.CLEAR, clear)),
            (rail.safe, Button(commands.DEAL, None if slip.fault else self.deal, "default")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        rules, layout, slip = self.session.rules, self.playback.layout, self.table.slip
        if not self.playback.is_sweeping:
            title, how, fault = rows(
                around((layout.middle[0], layout.dealer_y + 16), 760, 124), 60, 32, 32
            )
            limits = f"{rules.min_bet:,} to {rules.max_bet:,}"
            canvas.text("Place your bet", title.center, 40, theme.CREAM, "slab", "center")
            ways = "click the chips, use ↑ ↓, or type a number"
            canvas.text(f"{limits} · {ways}", how.center, 17, align="center")
            if slip.shown != "0":
                canvas.text(slip.fault, fault.center, 18, theme.PALE_GOLD, "bold", "center")
        self._draw_circle(canvas, layout.circle)
        rack = around((layout.circle.x, layout.circle.y + 108), 480, 59)
        draw_rack(self.ui, rack, rules, slip, slip.add)

    def _draw_circle(self, canvas: Canvas, circle: Pose) -> None:
        slip = self.table.slip
        _, steps, ring, words = columns(around(circle[:2], 632, 108), 174, 44, 108, 240, gap=22)
        canvas.box(ring, "#00000022", ring.width / 2, theme.GOLD, 2)
        if slip.amount:
            draw_stack(canvas, slip.amount, circle)
        _, caption, figure = rows(words, 24, 16, 48)
        canvas.text("YOUR BET", caption.midleft, 13, theme.CREAM, "bold")
        canvas.text(slip.shown, figure.midleft, 38, theme.CREAM, "slab", width=figure.width)
        places = rows(steps.inflate(0, -20), 40, 40, gap=8)
        for place, (turn, command) in zip(places, _STEPS.items(), strict=True):
            self.ui.button(place, Button(command, partial(slip.step, turn), "quiet"))


class Shuffle(TablePhase):
    """The shoe is really being shuffled."""

    def move_on(self) -> None:
        if self.playback.is_busy:
            return
        if not self.playback.is_seen:
            self.stage.say("The shoe has been shuffled.")
        self.open_round(repeats_bet=False)

    def buttons(self) -> Placed:
        if not self.session.rules.plays_for_chips:
            return super().buttons()
        deal = None if self.table.slip.fault else self.deal
        return [(self.rail.safe, Button(commands.DEAL, deal, "default"))]


class OutOfChips(TablePhase):
    """The player is below the table's minimum. A rebuy is never taken by tapping on."""

    has_banner = True

    def _rebuy(self) -> None:
        self.session.rebuy()
        self.table.slip.reset()
        self.services.sounds.play("chips")
        self.stage.say(
            f"You have a fresh bankroll of {figures.amount(self.session.available)} chips."
        )
        self.go(Step.BET)

    def buttons(self) -> Placed:
        tables = replace(commands.LEAVE, label="Tables")
        return [
            (self.rail.before, Button(tables, partial(self.host.open, Screen.TABLES))),
            (self.rail.after, Button(commands.REBUY, self._rebuy, "best")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        session = self.session
        news = "Too few chips for this table" if session.available >= 1 else "Your chips are gone"
        least, fresh = session.rules.min_bet, session.fresh_bankroll
        offer = f"The smallest bet here is {least:,}. Take a fresh bankroll of {fresh:,}?"
        draw_banner(canvas, self.playback.layout, news, offer, LOST)
