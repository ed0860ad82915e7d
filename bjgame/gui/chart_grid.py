"""A table's whole chart, and the drawing of one block of it under the dealer's upcards."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from pygame import FRect

from bjgame.counting.strategy import Strategy
from bjgame.gui.ui import theme, transcript
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.theme import Colour
from bjgame.language import _
from bjgame.rules import Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cells import Cell, Kind, Row, card_name, line_heading
from bjgame.rules.position import Position
from bjgame.text import labels

CellLook = tuple[str, Colour, Colour]  # its words, fill and ink
_HEADINGS = 46


@dataclass(frozen=True, slots=True)
class WholeChart:
    """Every cell's code, and the cell of the hand in play.

    `longer_rows` are the hands of three cards or more that are played otherwise than their total's
    row says, as near a Charlie. Most tables have none, nor any free or doubled rows. `lines` has
    the rows that each drawn row stands for, since redoubling leaves no room for them all.
    """

    rows: tuple[Row, ...]
    upcards: tuple[int, ...]
    codes: dict[Cell, str]
    marked: Cell | None
    longer_rows: tuple[Row, ...]
    free_rows: tuple[Row, ...]
    doubled_rows: tuple[Row, ...]
    lines: dict[Row, tuple[Row, ...]]
    notes: tuple[str, ...]


def whole_chart(rules: Rules, position: Position | None = None) -> WholeChart:
    """Work out all of a table's chart. It is slow, so is for a worker."""
    from bjgame.odds.chart import chart_notes  # here, since it brings NumPy

    chart = Strategy(rules).chart
    every = chart.every_row()
    cells = [Cell(row, upcard) for row in every for upcard in chart.upcards]
    return WholeChart(
        chart.rows,
        chart.upcards,
        {cell: chart.code(cell) for cell in cells},
        chart.cell(position) if position and position.phase is not Phase.INSURANCE else None,
        chart.longer_rows(),
        chart.free_rows,
        chart.doubled_rows(),
        chart.lines(every) if rules.max_doubles > 1 else {row: (row,) for row in every},
        chart_notes(rules),
    )


def blocks_of(chart: WholeChart, shown: Sequence[Row] = ()) -> list[list[Row]]:
    """The hard rows, then the soft ones and the pairs if any, of `shown` or the usual rows."""
    kinds, every = (Kind.HARD, Kind.SOFT, Kind.PAIR), shown or chart.rows
    return [block for kind in kinds if (block := [row for row in every if row.kind is kind])]


def titled_blocks(drawn: Iterable[Row], across: int) -> list[list[list[Row]]]:
    """Longer or doubled hands' rows in blocks of one title and kind, shared among some columns."""
    blocks: dict[tuple[str, Kind], list[Row]] = {}
    for row in drawn:
        blocks.setdefault((labels.section(row), row.kind), []).append(row)
    listed = list(blocks.values())
    ways = (
        [listed[start:end] for start, end in itertools.pairwise((0, *cuts, len(listed)))]
        for cuts in itertools.combinations_with_replacement(range(1, len(listed) + 1), across - 1)
    )
    return min(ways, key=lambda way: (max(map(lines_of, way)), [not each for each in way]))


def lines_of(blocks: Sequence[Sequence[Row]]) -> int:
    """The lines that titled blocks take, each with its title and its upcards."""
    return sum(len(block) + 2 for block in blocks)


def draw_block(
    canvas: Canvas,
    area: FRect,
    chart: WholeChart,
    block: Sequence[Row],
    look: Callable[[Cell], CellLook],
    meaning: Callable[[Cell], str],
) -> None:
    """Fill an area with a block and its headings, and ring the chart's marked cell.

    A screen reader is given it as a table, with each cell's `meaning`.
    """
    top, *lines = (
        columns(line, _HEADINGS, *[REST] * len(chart.upcards))
        for line in rows(area, *[REST] * (len(block) + 1))
    )
    size = min(16, top[1].height * 0.64, top[1].width * 0.58)

    def heading(text: str, place: FRect, colour: Colour) -> None:
        canvas.text(text, place.move(-6, 0).midright, size, colour, "bold", "right", _HEADINGS)

    heading(labels.block(block[0].kind), top[0], theme.GOLD)
    for upcard, place in zip(chart.upcards, top[1:], strict=True):
        canvas.text(card_name(upcard), place.center, size, theme.GOLD, "bold", "center")
    mark = None
    for row, (first, *places) in zip(block, lines, strict=True):
        heading(line_heading(chart.lines[row]), first, theme.CREAM)
        for upcard, place in zip(chart.upcards, places, strict=True):
            text, fill, ink = look(Cell(row, upcard))
            canvas.box(place.inflate(-2, -2), fill, 3)
            canvas.text(text, place.center, size - 1, ink, "bold", "center", place.width - 3)
            if chart.marked in [Cell(each, upcard) for each in chart.lines[row]]:
                mark = place
    if mark:
        canvas.box(mark.inflate(8, 8), None, 8, theme.INK, 6)
        canvas.box(mark.inflate(6, 6), None, 7, theme.GOLD, 3.5)
    if canvas.transcript:
        words = _in_words(chart, block, meaning)
        table = [
            [transcript.Cell(*cell) for cell in zip(said, map(canvas.in_pixels, line), strict=True)]
            for said, line in zip(words, (top, *lines), strict=True)
        ]
        whole = transcript.Passage(words[0][0], canvas.in_pixels(area), "table", table)
        canvas.transcript.passages.append(whole)


def _in_words(
    chart: WholeChart, block: Sequence[Row], meaning: Callable[[Cell], str]
) -> list[list[str]]:
    """Each cell names its hand and upcard, since not every reader tells a cell's headings."""
    words = [[labels.block(block[0].kind), *map(card_name, chart.upcards)]]
    both = _("{name}: {value}")
    for row in block:
        cells = (Cell(row, upcard) for upcard in chart.upcards)
        told = (both.format(name=labels.cell(cell), value=meaning(cell)) for cell in cells)
        words.append([line_heading(chart.lines[row]), *told])
    return words
