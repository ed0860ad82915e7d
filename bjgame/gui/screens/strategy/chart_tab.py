"""The table's basic strategy chart, with the present hand marked."""

from functools import partial

from pygame import FRect

from bjgame.gui import odds_jobs
from bjgame.gui.chart_grid import CellLook, blocks_of, draw_block, lines_of, longer_blocks
from bjgame.gui.odds_jobs import WholeChart
from bjgame.gui.screens.strategy.tab import Tab
from bjgame.gui.sheet import FAILED, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Tabs
from bjgame.rules import Rules
from bjgame.rules.cells import Cell
from bjgame.rules.position import Position
from bjgame.text import labels

_HOW = "Your hand is on the left, and the dealer’s card along the top."
_USUAL, _LONGER = "The chart", "With three cards or more"
_LOOKS = {
    "H": (theme.RAISED, theme.CREAM),
    "S": ("#d9d3c3", theme.INK),
    "D": ("#8fc3ee", theme.INK),
    "P": ("#8fe0b0", theme.INK),
    "R": (theme.RED, theme.CREAM),
}


def _look(code: str) -> CellLook:
    return (code, *_LOOKS[code[0]])


def _cell_look(chart: WholeChart, cell: Cell) -> CellLook:
    return _look(chart.codes[cell])


class ChartTab(Tab):
    """Hard totals, soft totals and pairs, side by side; and any plays that more cards change."""

    def __init__(self, sheet: Sheet, rules: Rules, position: Position | None) -> None:
        super().__init__(sheet)
        self._how = f"Basic strategy at {rules.name}. {_HOW}"
        self._chart = self.services.quick.ask(partial(odds_jobs.chart, rules, position))
        self._tabs: Tabs[str] | None = None

    @property
    def _shows_longer(self) -> bool:
        return self._tabs is not None and self._tabs.chosen == _LONGER

    def fit(self, canvas: Canvas) -> None:
        chart = self._chart.result
        if chart and chart.longer_rows and not self._tabs:
            self._tabs = Tabs("pages", (_USUAL, _LONGER))
            if chart.marked and chart.marked.row in chart.longer_rows:
                self._tabs.open(_LONGER)

    def handle(self, given: Input) -> bool:
        if self._tabs and given.pressed in ("up", "down"):
            self._tabs.step(1)
            return True
        return False

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chart = self._chart.result
        if not chart:
            waiting = "Working out the chart…", "It is computed for this table."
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
        notes = [*chart.notes] if self._tabs else [self._how, *chart.notes]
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
                words, size = f"With {block[0].cards_words}", min(18, line * 0.75)
                canvas.text(words, title.move(48, 3).midleft, size, face="slab")
                draw_block(canvas, cells, chart, block, partial(_cell_look, chart))
        note = "These hands are played differently from the chart. For any other, go by its total."
        self._draw_legend(canvas, chart, columns(foot, 46, REST)[1], [note], across=4)

    def _draw_legend(
        self, canvas: Canvas, chart: WholeChart, area: FRect, notes: list[str], across: int
    ) -> None:
        shown = chart.longer_rows if self._shows_longer else chart.rows
        used = {code for cell, code in chart.codes.items() if cell.row in shown}
        codes = [code for code in labels.CHART_CODES if code in used]
        lines = -(-len(codes) // across)
        key, note = rows(area, 32 * lines - 6, REST, gap=10)
        for code, place in zip(codes, grid(key, across, lines, gap=6), strict=False):
            swatch, meaning = columns(place, 32, REST, gap=8)
            _, fill, ink = _look(code)
            canvas.box(swatch, fill, 3)
            canvas.text(code, swatch.center, 15, ink, "bold", "center", swatch.width - 2)
            words = labels.CHART_CODES[code].capitalize()
            canvas.text(words, meaning.midleft, 16, width=meaning.width)
        text = " ".join(notes)
        if chart.marked in chart.codes and chart.marked.row in shown:
            text += f" Ringed: your {chart.marked.words}."
        canvas.paragraph(text, note, 16, theme.MUTED)
