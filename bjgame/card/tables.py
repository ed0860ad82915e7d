"""The card's tables as HTML. The long ones are lists of lines, for the page to cut into columns."""

import itertools
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from bjgame.odds.chart import Chart
from bjgame.rules import Action
from bjgame.strategy.indices import Index
from bjgame.strategy.plan import Plan
from bjgame.strategy.ramps import spans_from
from bjgame.strategy.systems import RANKS, CountSystem
from bjgame.text import figures
from bjgame.text.cells import Cell, Kind, Row, card_name

_BLOCKS = {Kind.HARD: "Hard", Kind.SOFT: "Soft", Kind.PAIR: "Pairs"}
_LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.INSURE: "Yes",
    Action.DECLINE: "No",
}
_MOST_BETS_IN_A_ROW = 9


class Block(NamedTuple):
    """A heading row and the rows under it."""

    heading: str
    rows: list[str]


def chart_blocks(chart: Chart) -> list[Block]:
    """The hard totals, the soft, the pairs, and then the rows for each number of cards."""
    upcards = "".join(f"<th>{card_name(upcard)}</th>" for upcard in chart.upcards)
    blocks = []
    every_row = (*chart.rows, *chart.longer_rows())
    for _, group in itertools.groupby(every_row, lambda row: row.cards or row.kind):
        rows = list(group)
        title = rows[0].cards_words if rows[0].cards else _BLOCKS[rows[0].kind]
        heading = f'<tr class="head"><th class="hand">{title}</th>{upcards}</tr>'
        blocks.append(Block(heading, [_chart_row(chart, row) for row in rows]))
    return blocks


def index_block(indices: Iterable[Index], chart: Chart) -> Block:
    """The indices in the chart's order, so that one can be looked up; insurance is first."""
    headings = "".join(f"<th>{word}</th>" for word in ("From", "Play", "Else"))
    heading = f'<tr class="head"><th class="hand">Hand</th>{headings}</tr>'
    in_order = sorted(indices, key=_place_in_chart)
    return Block(heading, [_index_row(index, chart) for index in in_order])


def tags_table(system: CountSystem) -> str:
    """What each card adds to the count."""
    tags = [figures.signed(float(tag), 1).removesuffix(".0") for tag in system.tags]
    return _across(("Card", RANKS), ("Count", tags))


def bets_tables(plan: Plan) -> list[str]:
    """The bet for each span of counts: one table, or more for a ramp with very many steps."""
    turns = {count for count, _ in plan.ramp.steps[1:]}
    if plan.sit_out_below is not None:
        turns.add(plan.sit_out_below)
    spans = spans_from(sorted(turn for turn in turns if plan.bet(turn) != plan.bet(turn - 1)))
    kind = "True count" if plan.system.is_balanced else "Running count"
    tables = []
    for start in range(0, len(spans), _MOST_BETS_IN_A_ROW):
        some = spans[start : start + _MOST_BETS_IN_A_ROW]
        bets = [plan.bet(counts.nearest) for counts in some]
        shown = [f"{chips:,}" if chips else "Sit out" for chips in bets]
        tables.append(_across((kind, [counts.label for counts in some]), ("Bet", shown)))
    return tables


def _across(headings: tuple[str, Iterable[str]], values: tuple[str, Iterable[str]]) -> str:
    top = "".join(f"<th>{escape(each)}</th>" for each in (headings[0], *headings[1]))
    cells = "".join(f"<td>{escape(each)}</td>" for each in values[1])
    bottom = f"<th>{values[0]}</th>{cells}"
    return f'<table class="across"><tr class="head">{top}</tr><tr>{bottom}</tr></table>'


def _chart_row(chart: Chart, row: Row) -> str:
    codes = (chart.code(Cell(row, upcard)) for upcard in chart.upcards)
    cells = "".join(f'<td class="{code[0]}">{code}</td>' for code in codes)
    is_named_in_full = row.cards or row.kind is Kind.PAIR
    hand = _hand(row) if is_named_in_full else row.heading
    return f'<tr><th class="hand">{hand}</th>{cells}</tr>'


def comes_after_surrender(index: Index, chart: Chart) -> bool:
    """Whether the chart gives up a hand before its index is asked."""
    is_a_later_question = index.question not in (Action.INSURE, Action.SURRENDER)
    is_in_chart = index.cell.row in chart.rows and index.cell.upcard in chart.upcards
    return is_a_later_question and is_in_chart and chart.code(index.cell).startswith("R")


def index_name(index: Index, chart: Chart) -> str:
    """The hand that an index is for: "16 v 10", or "16 (4) v 10" for one of four cards."""
    row = index.cell.row
    if row.kind is Kind.INSURANCE:
        return "Insure"
    length = f" ({row.cards_words.removesuffix(' cards')})" if row.cards else ""
    star = "*" if comes_after_surrender(index, chart) else ""
    return f"{_hand(row)}{length} v {card_name(index.cell.upcard)}{star}"


def _index_row(index: Index, chart: Chart) -> str:
    count = f"<td><b>{figures.signed(index.count)}</b></td>"
    plays = "".join(f"<td>{_LETTERS[play]}</td>" for play in (index.at_or_above, index.below))
    return f'<tr><th class="hand">{index_name(index, chart)}</th>{count}{plays}</tr>'


def _hand(row: Row) -> str:
    if row.kind is Kind.PAIR:
        return f"{row.heading},{row.heading}"
    return f"soft {row.heading}" if row.kind is Kind.SOFT else row.heading


def _place_in_chart(index: Index) -> tuple[int, ...]:
    row = index.cell.row
    block = (Kind.INSURANCE, *_BLOCKS).index(row.kind)
    return row.cards.start, block, row.number, index.cell.upcard, index.count
