"""The rail: its buttons, each in a place of its own at a table, and its two figures.

Deal, Continue, Decline and Stand share one place. Nothing that costs chips or clears a bet is ever
put there, so a player who keeps clicking it comes to no harm.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.felt.layout import rail_ends
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, TALL_BUTTON, Button
from bjgame.language import _
from bjgame.rules import Action, Rules
from bjgame.settings import Settings
from bjgame.text.questions import Answer

_WIDE, _NARROW = 192, 156
_WIDTHS = {Action.STAND: _WIDE, Action.SPLIT: 136, Action.SURRENDER: 180}
FIGURE_ROOM = 206

Placed = list[tuple[FRect, Button]]


class Rail(NamedTuple):
    """Where a table's buttons go. `before` and `after` are either side of the `safe` place."""

    plays: dict[Action, FRect]

    @classmethod
    def at(cls, canvas: Canvas, rules: Rules) -> "Rail":
        """The places for the plays that a table offers, side by side about the middle."""
        offered = rules.offered_plays
        others = _WIDE if len(offered) == 2 else _NARROW
        widths = [_WIDTHS.get(play, others) for play in offered]
        length = sum(widths) + GAP * (len(widths) - 1)
        y, height = canvas.height - canvas.roomy(43, 40), canvas.roomy(BUTTON_HEIGHT, TALL_BUTTON)
        row = around((canvas.width / 2, y), length, height)
        return cls(dict(zip(offered, columns(row, *widths, gap=GAP), strict=True)))

    @property
    def safe(self) -> FRect:
        """Stand's place."""
        return self.plays[Action.STAND]

    @property
    def before(self) -> FRect:
        """Hit's place."""
        return self.plays[Action.HIT]

    @property
    def after(self) -> FRect:
        """A wide place on the right of Stand's."""
        return self.safe.move(_WIDE + GAP, 0)

    @property
    def rescue(self) -> FRect:
        """Surrender's place or, without one, the next after Double's."""
        double = self.plays.get(Action.DOUBLE, self.safe)
        beyond = FRect(double.right + GAP, double.top, _WIDTHS[Action.SURRENDER], double.height)
        return self.plays.get(Action.SURRENDER, beyond)

    def answers(
        self,
        answers: Sequence[Answer],
        act: Callable[[Action], object] | None,
        settings: Settings,
        best: Action | None = None,
    ) -> Placed:
        """A button for each answer, dimmed unless it is legal and there is an `act`."""
        # Wider, or Even money would be cut short in large text.
        places = {
            Action.INSURE: self.before.inflate(10, 0),
            Action.DECLINE: self.safe,
            Action.RESCUE: self.rescue,
            **self.plays,
        }
        placed = [
            (
                places[each.action],
                Button(
                    replace(commands.for_action(each.action, settings), words=each.label),
                    partial(act, each.action) if act and each.is_legal else None,
                    "best" if each.action == best else "plain",
                ),
            )
            for each in answers
        ]
        if Action.STAND not in (each.action for each in answers):
            return placed
        # A doubled hand has few answers. The other plays stay in their places, dimmed.
        taken = [place for place, _button in placed]
        return placed + [
            each for each in self.plays_dimmed(settings) if each[0].collidelist(taken) < 0
        ]

    def plays_dimmed(self, settings: Settings) -> Placed:
        """The table's plays, while nothing is being asked."""
        places = self.plays.items()
        return [
            (place, Button(commands.for_action(play, settings), None)) for play, place in places
        ]


def draw_figure(
    canvas: Canvas, caption: str, figure: str, colour: Colour = theme.CREAM, on_right: bool = False
) -> None:
    """A captioned figure at one end of the rail."""
    left, right = rail_ends(canvas.width)
    x = right - 26 if on_right else left + 26
    for text, y, size, ink, face in (
        (caption, canvas.height - canvas.roomy(68, 71), 13, theme.MUTED, "bold"),
        (figure, canvas.height - canvas.roomy(38, 35), 30, colour, "slab"),
    ):
        canvas.text(
            text, (x, y), size, ink, face, "right" if on_right else "left", FIGURE_ROOM - 32
        )
    area = FRect(x - (FIGURE_ROOM - 32) * on_right, canvas.height - 80, FIGURE_ROOM - 32, 64)
    canvas.describe(area, lambda: _("{name}: {value}").format(name=caption, value=figure))
