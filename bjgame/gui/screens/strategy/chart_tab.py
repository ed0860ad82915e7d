"""The table's basic strategy chart, with the present hand marked."""

from functools import partial

from pygame import FRect

from bjgame.gui.chart_grid import (
    CellLook,
    WholeChart,
    blocks_of,
    draw_block,
    lines_of,
    titled_blocks,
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
from bjgame.odds.chart import key_to, notes_on_doubling, play_letter
from bjgame.rules import Rules
from bjgame.rules.cells import Cell, Row
from bjgame.rules.position import Position
from bjgame.text import labels

_HOW = lazy("Your hand is on the left, and the dealer’s card along the top.")
_PAGES = {
    "usual": lazy("The chart"),
    "free": lazy("Free hands"),
    "doubled": lazy("After a double"),
    "longer": lazy("With three cards or more"),
    "free longer": lazy("Free, with more cards"),
}
_ABOUT = {
    "free": lazy(
        "A hand that a free split made. A loss costs no more than a push, so play it boldly."
    ),
    "doubled": lazy("Go by the total that the double has left you with. A 21 is never asked."),
    "longer": lazy(
        "These hands are played differently from the chart. For any other, go by its total."
    ),
}
_ABOUT["free longer"] = _ABOUT["longer"]
_TAB_WIDTH, _LEAST_FOR_HOW = 230, 500
_LOOKS = {
    "H": (theme.RAISED, theme.CREAM),
    "S": ("#d9d3c3", theme.INK),
    "D": ("#8fc3ee", theme.INK),
    "P": ("#8fe0b0", theme.INK),
    "R": (theme.RED, theme.CREAM),
}
_FREE_LOOKS = {"FD": ("#f2cd6b", theme.INK), "FP": ("#d9b8f2", theme.INK)}


def _look(code: str) -> CellLook:
    return (code, *(_FREE_LOOKS.get(code) or _LOOKS[play_letter(code)]))


def _pages(chart: WholeChart) -> dict[str, tuple[Row, ...]]:
    """The rows on each page that this chart has."""
    longer = tuple(row for row in chart.longer_rows if not row.is_free)
    free_longer = tuple(row for row in chart.longer_rows if row.is_free)
    every = chart.rows, chart.free_rows, chart.doubled_rows, longer, free_longer
    return {page: held for page, held in zip(_PAGES, every, strict=True) if held}


def _cell_look(chart: WholeChart, cell: Cell) -> CellLook:
    return _look(chart.codes[cell])


def _play(chart: WholeChart, cell: Cell) -> str:
    code = chart.codes[cell]
    return key_to([code]).get(code, code)


class ChartTab(Tab):
    """Hard totals, soft totals and pairs, side by side; and a page for each other kind of hand."""

    def __init__(self, sheet: Sheet, rules: Rules, position: Position | None) -> None:
        super().__init__(sheet)
        self._rules = rules
        self._chart = self.services.quick.ask(partial(whole_chart, rules, position))
        self._tabs: Tabs[str] | None = None

    @property
    def _page(self) -> str:
        return self._tabs.chosen if self._tabs else "usual"

    def fit(self, canvas: Canvas) -> None:
        chart = self._chart.result
        if chart and not self._tabs and len(pages := _pages(chart)) > 1:
            names = _PAGES | {"usual": lazy("Real hands")} if chart.free_rows else _PAGES
            self._tabs = Tabs("pages", {page: names[page] for page in pages})
            for page, held in pages.items():
                if chart.marked and chart.marked.row in held:
                    self._tabs.open(page)

    def handle(self, given: Input) -> bool:
        if self._tabs and given.pressed in ("up", "down"):
            self._tabs.step(1 if given.pressed == "down" else -1)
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
            tabs, beside = columns(strip, _TAB_WIDTH * len(self._tabs.labels), REST, gap=20)
            self._tabs.draw(self.ui, tabs)
            if beside.width >= _LEAST_FOR_HOW:
                place, width = beside.midright, beside.width
                canvas.text(_HOW, place, 16, theme.MUTED, align="right", width=width)
        sections = {labels.section(row) for row in _pages(chart)[self._page]}
        if len(sections) == 1 and not _pages(chart)[self._page][0].cards:
            self._draw_usual(canvas, chart, body)
        else:
            self._draw_titled(canvas, chart, body)

    def _draw_usual(self, canvas: Canvas, chart: WholeChart, body: FRect) -> None:
        shown = [row for row in _pages(chart)[self._page] if row in chart.lines]
        blocks = blocks_of(chart, shown)
        line = min(34, body.height / (len(blocks[0]) + 1))
        sides = columns(body, *[REST] * max(2, len(blocks)), gap=10)
        for side, block in zip(sides, blocks, strict=False):
            place = rows(side, line * (len(block) + 1))[0]
            draw_block(
                canvas, place, chart, block, partial(_cell_look, chart), partial(_play, chart)
            )
        used = line * (1 + max(map(len, blocks[1:]), default=0))
        beside = columns(body, sides[0].width + 56, REST)[1]
        notes = list(chart.notes) if self._page == "usual" else [str(_ABOUT[self._page])]
        if not self._tabs:
            notes[:0] = _("Basic strategy at {table}.").format(table=self._rules.title), str(_HOW)
        self._draw_legend(canvas, chart, rows(beside, used, REST, gap=16)[1], notes, across=3)

    def _draw_titled(self, canvas: Canvas, chart: WholeChart, body: FRect) -> None:
        shared = titled_blocks((row for row in _pages(chart)[self._page] if row in chart.lines), 3)
        most = max(map(lines_of, shared))
        line = min(40, (body.height - 80) / most)
        area, foot = rows(body, line * most, REST, gap=12)
        for side, blocks in zip(columns(area, REST, REST, REST, gap=10), shared, strict=True):
            places = rows(side, *[line * lines_of([block]) for block in blocks])
            for place, block in zip(places, blocks, strict=True):
                title, cells = rows(place, line, REST)
                words = labels.section(block[0])
                canvas.text(words, title.move(48, 3).midleft, min(18, line * 0.75), face="slab")
                draw_block(
                    canvas, cells, chart, block, partial(_cell_look, chart), partial(_play, chart)
                )
        notes = [str(_ABOUT[self._page])]
        if self._page == "doubled":
            notes += notes_on_doubling(self._rules)
        self._draw_legend(canvas, chart, columns(foot, 46, REST)[1], notes, across=4)

    def _draw_legend(
        self, canvas: Canvas, chart: WholeChart, area: FRect, notes: list[str], across: int
    ) -> None:
        shown = set(_pages(chart)[self._page])
        codes = key_to(code for cell, code in chart.codes.items() if cell.row in shown)
        lines = -(-len(codes) // across)
        key, note = rows(area, 32 * lines - 6, REST, gap=10)
        for code, place in zip(codes, grid(key, across, lines, gap=6), strict=False):
            swatch, meaning = columns(place, 32, REST, gap=8)
            _code, fill, ink = _look(code)
            canvas.box(swatch, fill, 3)
            canvas.text(code, swatch.center, 15, ink, "bold", "center", swatch.width - 2)
            canvas.label(codes[code], meaning.inflate(0, 6), 16)
        if chart.marked in chart.codes and chart.marked.row in shown:
            notes = [
                *notes,
                _("Ringed: your {hand}.").format(hand=labels.cell(chart.marked, inline=True)),
            ]
        canvas.paragraph(" ".join(notes), note, 16, theme.MUTED)
