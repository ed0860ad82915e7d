"""The table's basic strategy chart, with the present hand marked."""

from functools import partial

from pygame import FRect

from bjgame.gui import commands, odds_jobs
from bjgame.gui.host import Host, Screen
from bjgame.gui.odds_jobs import WholeChart
from bjgame.gui.parts.chart_grid import CellLook, blocks_of, draw_block
from bjgame.gui.parts.sheet import FAILED, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input
from bjgame.text import hand_names

_LOOKS = {
    "H": (theme.RAISED, theme.CREAM),
    "S": ("#d9d3c3", theme.INK),
    "D": ("#8fc3ee", theme.INK),
    "P": ("#8fe0b0", theme.INK),
    "R": (theme.RED, theme.CREAM),
}


def _look(code: str) -> CellLook:
    return (code, *_LOOKS[code[0]])


class ChartScreen(Sheet):
    """Hard totals, soft totals and pairs, side by side."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        session = self.services.session
        self.title = f"Basic strategy: {session.rules.name}"
        position = session.round.position() if session.round and session.in_round else None
        self._chart = self.services.quick.ask(partial(odds_jobs.chart, session.rules, position))

    def handle(self, given: Input) -> None:
        is_own_key = given.pressed in commands.SCREENS[Screen.CHART].keys
        self.stage.pop() if is_own_key else super().handle(given)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chart = self._chart.result
        if not chart:
            waiting = "Working out the chart…", "It is computed for this table."
            self.explain(canvas, body, *(FAILED if self._chart.failed else waiting))
            return
        blocks = blocks_of(chart)
        line = min(34, body.height / (len(blocks[0]) + 1))
        sides = columns(body, *[REST] * max(2, len(blocks)), gap=10)
        for side, block in zip(sides, blocks, strict=False):
            place = rows(side, line * (len(block) + 1))[0]
            draw_block(canvas, place, chart, block, lambda cell: _look(chart.codes[cell]))
        used = line * (1 + max(map(len, blocks[1:]), default=0))
        beside = columns(body, sides[0].width + 56, REST)[1]
        self._draw_legend(canvas, chart, rows(beside, used, REST, gap=22)[1])

    def _draw_legend(self, canvas: Canvas, chart: WholeChart, area: FRect) -> None:
        codes = [code for code in hand_names.CHART_CODES if code in chart.codes.values()]
        lines = -(-len(codes) // 3)
        key, note = rows(area, 32 * lines - 6, REST, gap=14)
        for code, place in zip(codes, grid(key, 3, lines, gap=6), strict=False):
            swatch, meaning = columns(place, 32, REST, gap=8)
            _, fill, ink = _look(code)
            canvas.box(swatch, fill, 3)
            canvas.text(code, swatch.center, 15, ink, "bold", "center", swatch.width - 2)
            words = hand_names.CHART_CODES[code].capitalize()
            canvas.text(words, meaning.midleft, 16, width=meaning.width)
        text = "Your hand is on the left, and the dealer’s card along the top."
        if chart.marked in chart.codes:
            text += f" Ringed: your {chart.marked.words}."
        canvas.paragraph(text, note, 16, theme.MUTED)
