"""The drill of a plan's bets: a count, and the chips for it."""

from functools import partial

from pygame import FRect

from bjgame.coach.yardstick import count_name
from bjgame.counting.plan import Plan
from bjgame.gui import commands
from bjgame.gui.felt.banner import LOST, WON, draw_banner
from bjgame.gui.felt.chips import draw_stack
from bjgame.gui.felt.layout import Pose
from bjgame.gui.host import Host
from bjgame.gui.parts.table_drill import WIDEST_BANNER, Lack, TableDrill
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command, key_cap
from bjgame.gui.ui.controls import Control
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.training.drills import bets
from bjgame.training.drills.catalogue import why_not

_TILE, _GAP = (124, 164), 10
_NO_PLAN = Lack(
    "You have no bets to learn yet",
    "A plan gives you a bet for each count. Keep one for this table, and drill it here.",
    "Bets",
)
_FLAT = Lack(
    "Your plan bets the same at every count",
    "Counting wins by betting more when the count is high. Give the plan a spread.",
    "Bets",
)


class BetDrill(TableDrill):
    """The plan's bets lie side by side, and the player picks the one for the count."""

    plan: Plan
    question: bets.BetQuestion

    def __init__(self, host: Host, table: Table, key: str = "bets") -> None:
        super().__init__(host, table, key, key)
        self._asked: list[int] = []
        self._given = 0

    def get_ready(self) -> Lack | None:
        if reason := why_not(self.key, self.table.rules, self.system):
            return Lack("Nothing to drill here", reason)
        if not (plan := self.kept_plan):
            return _NO_PLAN
        self.plan = plan
        return None if len(bets.bet_spans(plan)) > 1 else _FLAT

    def ask(self) -> None:
        self.question = bets.bet_question(self.plan, self.progress, self._asked, self.services.rng)
        self._asked.append(self.question.count)
        self.show_question()

    @property
    def correction(self) -> str:
        right, said = bets.bet_name(self.question.answer), bets.bet_name(self._given)
        return f"At {figures.signed(self.question.count)}, {right}; you said {said}"

    def _take(self, chips: int) -> None:
        if self.takes_answers:
            self._given, progress, is_right = chips, self.progress, chips == self.question.answer
            progress.answer_bet(self.question.count, is_right)
            self.keep(progress)
            self.mark(is_right)

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        question, layout = self.question, self.playback.layout
        x, y = layout.middle
        caption, figure = count_name(self.plan, question.count).rsplit(" ", 1)
        title = f"{self.plan.system.name} {caption}"
        canvas.text(title, (x, y - 190), 22, theme.CREAM, "bold", "center")
        canvas.text(figure, (x, y - 118), 84, theme.CREAM, "slab", "center")
        right = bets.bet_name(question.answer)
        if self.was_right is None:
            spots = self.plan.spots
            on_each = f"On each of your {spots} spots" if spots > 1 else ""
            draw_banner(canvas, layout, "What does your plan bet?", on_each)
        elif self.was_right:
            draw_banner(canvas, layout, f"Right: {right}", "", WON)
        else:
            reason = bets.why(self.plan, question, self._given)
            draw_banner(canvas, layout, self.correction, reason, LOST, WIDEST_BANNER)
        (width, height), many = _TILE, len(question.choices)
        row = around((x, y + 150), many * (width + _GAP) - _GAP, height)
        places = columns(row, *[width] * many, gap=_GAP)
        for place, chips in zip(places, question.choices, strict=True):
            self._draw_choice(canvas, place, chips)

    def _draw_choice(self, canvas: Canvas, place: FRect, chips: int) -> None:
        label = f"{chips:,}" if chips else "Sit out"
        number = sum(0 < each <= chips for each in self.question.choices)
        command = Command(f"bet {chips}", label, (str(number),) if chips else commands.SIT_OUT.keys)
        press = partial(self._take, chips) if self.takes_answers else None
        is_shown_right = self.was_right is not None and chips == self.question.answer
        canvas.box(place, theme.PANEL, 10)
        self.ui.tile(Control(command, place, press), chosen=is_shown_right)
        x, top = place.midtop
        if chips:
            draw_stack(canvas, chips, Pose(x, top + 48))
        canvas.text(label, (x, top + 102), 24, theme.CREAM, "slab", "center", place.width - 14)
        canvas.text(key_cap(command.keys[0]), (x, top + 142), 15, theme.MUTED, "bold", "center")
