"""The table's basic strategy chart, with the present hand marked."""

from functools import partial

from pygame import FRect

from bjgame.gui.chart_grid import (
    CellLook,
    WholeChart,
    blocks_of,
    draw_block,
    lines_of,
    longer_blocks,
    whole_chart,
)
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.screens.strategy.tab import Tab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Tabs
from bjgame.language import _, lazy
from bjgame.odds.chart import chart_notes
from bjgame.rules import Rules
from bjgame.rules.cells import Cell
from bjgame.rules.position import Position
from bjgame.text import labels

_HOW = lazy("Your hand is on the left, and the dealer’s card along the top.")
_PAGES = {"usual": lazy("The chart"), "longer": lazy("With three cards or more")}
_LOOKS = {
    "H": (theme.RAISED, theme.CREAM),
    "S": ("#d9d3c3", theme.INK),
    "D": ("#8fc3ee", theme.INK),
    "P": ("#8fe0b0", theme.INK),
    "R": (theme.RED, theme.CREAM),
}


def _cell_look(chart: WholeChart, cell: Cell) -> CellLook:
    code = chart.codes[cell]
    return (code, *_LOOKS[code[0]])


class ChartTab(Tab):
    """Hard totals, soft totals and pairs, side by side; and any plays that more cards change."""

    def __init__(self, sheet: Sheet, rules: Rules, position: Position | None) -> None:
        super().__init__(sheet)
        self._rules = rules
        self._chart = self.services.quick.ask(partial(whole_chart, rules, position))
        self._tabs: Tabs[str] | None = None

    @property
    def _shows_longer(self) -> bool:
        return self._tabs is not None and self._tabs.chosen == "longer"

    def fit(self, canvas: Canvas) -> None:
        chart = self._chart.result
        if chart and chart.longer_rows and not self._tabs:
            self._tabs = Tabs("pages", _PAGES)
            if chart.marked and chart.marked.row in chart.longer_rows:
                self._tabs.open("longer")

    def handle(self, given: Input) -> bool:
        if self._tabs and given.pressed in ("up", "down"):
            self._tabs.step(1)
            return True
        return False

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chart = self._chart.result
        if not chart:
            waiting = _("Working out the chart…"), _("It is computed for this table.")
            self.sheet.explain(canvas, body, *(FAILED if self._chart.failed else waiting))
            return
        if self._tabs:
            strip, body = rows(body.inflate(0, 12).move(0, -6), 36, REST, gap=6)
            tabs, beside = columns(strip, 460, REST, gap=20)
            self._tabs.draw(self.ui, tabs)
            canvas.text(_HOW, beside.midright, 16, theme.MUTED, align="right", width=beside.width)
        if self._shows_longer:
            self._draw_longer(canvas, chart, body)
        else:
            self._draw_usual(canvas, chart, body)

    def _draw_usual(self, canvas: Canvas, chart: WholeChart, body: FRect) -> None:
        blocks = blocks_of(chart)
        line = min(34, body.height / (len(blocks[0]) + 1))
        sides = columns(body, *[REST] * max(2, len(blocks)), gap=10)
        for side, block in zip(sides, blocks, strict=False):
            place = rows(side, line * (len(block) + 1))[0]
            draw_block(canvas, place, chart, block, partial(_cell_look, chart))
        used = line * (1 + max(map(len, blocks[1:]), default=0))
        beside = columns(body, sides[0].width + 56, REST)[1]
        notes = list(chart_notes(self._rules))
        if not self._tabs:
            notes[:0] = _("Basic strategy at {table}.").format(table=self._rules.name), str(_HOW)
        self._draw_legend(canvas, chart, rows(beside, used, REST, gap=16)[1], notes, across=3)

    def _draw_longer(self, canvas: Canvas, chart: WholeChart, body: FRect) -> None:
        shared = longer_blocks(chart, 3)
        most = max(map(lines_of, shared))
        line = min(40, (body.height - 80) / most)
        area, foot = rows(body, line * most, REST, gap=12)
        for side, blocks in zip(columns(area, REST, REST, REST, gap=10), shared, strict=True):
            places = rows(side, *[line * lines_of([block]) for block in blocks])
            for place, block in zip(places, blocks, strict=True):
                title, cells = rows(place, line, REST)
                words = _("With {cards}").format(cards=labels.lengths(block[0].cards))
                canvas.text(words, title.move(48, 3).midleft, min(18, line * 0.75), face="slab")
                draw_block(canvas, cells, chart, block, partial(_cell_look, chart))
        note = _(
            "These hands are played differently from the chart. For any other, go by its total."
        )
        self._draw_legend(canvas, chart, columns(foot, 46, REST)[1], [note], across=4)

    def _draw_legend(
        self, canvas: Canvas, chart: WholeChart, area: FRect, notes: list[str], across: int
    ) -> None:
        shown = chart.longer_rows if self._shows_longer else chart.rows
        used = {code for cell, code in chart.codes.items() if cell.row in shown}
        codes = {code: words for code, words in labels.chart_codes().items() if code in used}
        lines = -(-len(codes) // across)
        key, note = rows(area, 32 * lines - 6, REST, gap=10)
        for code, place in zip(codes, grid(key, across, lines, gap=6), strict=False):
            swatch, meaning = columns(place, 32, REST, gap=8)
            fill, ink = _LOOKS[code[0]]
            canvas.box(swatch, fill, 3)
            canvas.text(code, swatch.center, 15, ink, "bold", "center", swatch.width - 2)
            canvas.label(codes[code], meaning.inflate(0, 6), 16)
        if chart.marked in chart.codes and chart.marked.row in shown:
            notes = [
                *notes,
                _("Ringed: your {hand}.").format(hand=labels.cell(chart.marked, inline=True)),
            ]
        canvas.paragraph(" ".join(notes), note, 16, theme.MUTED)
