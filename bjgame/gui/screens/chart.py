"""The table's basic strategy chart, with the present hand marked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui import odds_jobs
from bjgame.gui.odds_jobs import WholeChart
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Input, Panel
from bjgame.gui.ui.theme import Colour
from bjgame.text import hand_names
from bjgame.text.cells import Cell, Kind, Row, card_name

if TYPE_CHECKING:
    from bjgame.gui.app import App

Look = tuple[str, Colour, Colour]  # its words, fill and ink

_LOOKS = {
    "H": (theme.RAISED, theme.CREAM),
    "S": ("#d9d3c3", theme.INK),
    "D": ("#8fc3ee", theme.INK),
    "P": ("#8fe0b0", theme.INK),
    "R": (theme.RED, theme.CREAM),
}
_KINDS = {Kind.HARD: "Hard", Kind.SOFT: "Soft", Kind.PAIR: "Pair"}


def rows_of(chart: WholeChart, kind: Kind) -> list[Row]:
    """The hard, soft or pair rows of a chart."""
    return [row for row in chart.rows if row.kind is kind]


def draw_grid(
    canvas: Canvas,
    first: FRect,
    chart: WholeChart,
    rows: Sequence[Row],
    look: Callable[[Cell], Look],
) -> None:
    """Rows of one kind under the dealer's upcards. `first` is the place of the first heading."""
    size = min(16, first.height * 0.64, first.width * 0.58)
    mark = None
    canvas.text(
        _KINDS[rows[0].kind], (first.left - 6, first.centery), size, theme.GOLD, "bold", "right", 44
    )
    for column, upcard in enumerate(chart.upcards):
        rect = first.move(first.width * column, 0)
        canvas.text(card_name(upcard), rect.center, size, theme.GOLD, "bold", "center")
        for row in rows:
            rect = rect.move(0, first.height)
            text, fill, ink = look(Cell(row, upcard))
            canvas.box(rect.inflate(-2, -2), fill, 3)
            canvas.text(text, rect.center, size - 1, ink, "bold", "center", rect.width - 3)
            if not column:
                label = row.heading
                canvas.text(
                    label, (rect.left - 8, rect.centery), size, theme.CREAM, "bold", "right"
                )
            if chart.marked == Cell(row, upcard):
                mark = rect
    if mark:
        canvas.box(mark.inflate(8, 8), None, 8, theme.INK, 6)
        canvas.box(mark.inflate(6, 6), None, 7, theme.GOLD, 3.5)


class ChartScreen(Panel):
    """Hard totals, soft totals and pairs, side by side."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        session = self.services.session
        self.title = f"Basic strategy: {session.rules.name}"
        position = session.round.position() if session.round and session.in_round else None
        self._chart = self.services.quick.ask(partial(odds_jobs.chart, session.rules, position))

    def handle(self, given: Input) -> None:
        super().handle(Input("key", "escape") if given == Input("key", "b") else given)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chart = self._chart.result
        if not chart:
            self.explain(canvas, body, "Working out the chart…", "It is computed for this table.")
            return

        def look(cell: Cell) -> Look:
            code = chart.codes[cell]
            return (code, *_LOOKS[code[0]])

        blocks = [rows for kind in _KINDS if (rows := rows_of(chart, kind))]
        width = body.width / max(2, len(blocks))
        height = min(34, body.height / (len(blocks[0]) + 1))
        for place, rows in enumerate(blocks):
            first = FRect(body.left + place * width + 48, body.top, (width - 56) / 10, height)
            draw_grid(canvas, first, chart, rows, look)
        top = body.top + (height * (max(map(len, blocks[1:])) + 1) + 22 if blocks[1:] else 30)
        self._draw_legend(
            canvas,
            chart,
            FRect(body.left + width + 48, top, body.width - width - 56, body.bottom - top),
        )

    def _draw_legend(self, canvas: Canvas, chart: WholeChart, area: FRect) -> None:
        codes = [code for code in hand_names.CHART_CODES if code in chart.codes.values()]
        for place, code in enumerate(codes):
            rect = FRect(area.left + place % 3 * area.width / 3, area.top + place // 3 * 32, 32, 26)
            fill, ink = _LOOKS[code[0]]
            canvas.box(rect, fill, 3)
            canvas.text(code, rect.center, 15, ink, "bold", "center", 30)
            meaning = hand_names.CHART_CODES[code].capitalize()
            canvas.text(meaning, (rect.right + 8, rect.centery), 16, width=area.width / 3 - 48)
        note = "Your hand is on the left, and the dealer’s card along the top."
        if chart.marked in chart.codes:
            note += f" Ringed: your {chart.marked.words}."
        top = area.top + (len(codes) + 2) // 3 * 32 + 8
        canvas.paragraph(
            note, FRect(area.left, top, area.width, area.bottom - top), 16, theme.MUTED
        )
