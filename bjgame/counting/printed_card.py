"""A card to print: a table's rules, its chart and a plan, on one sheet of HTML."""

import itertools
import math
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import Plan
from bjgame.counting.ramps import spans_from
from bjgame.counting.systems import RANKS, CountSystem
from bjgame.counting.verdict import summary
from bjgame.odds.chart import Chart, basic_strategy, chart_notes
from bjgame.rules import Action, Rules
from bjgame.rules.cells import INSURANCE, Cell, Kind, Row, card_name
from bjgame.text import figures, table_terms
from bjgame.text.labels import CHART_CODES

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


# In points: what A4 and Letter have in common, inside the margins.
_WIDTH, _HEIGHT = 530, 720
_TITLE_HEIGHT, _LINE_OF_TEXT, _LETTERS_IN_A_LINE, _SMALL_TABLE = 30, 11, 115, 36
_LARGEST_TYPE, _SMALLEST_TYPE, _TYPE_STEP = 12.0, 3.0, 0.25
# In sizes of the type.
_ROW_HEIGHT, _CHART_WIDTH, _GAP = 1.35, 23.0, 0.6
_LETTER_WIDTH, _INDEX_FIGURES_WIDTH = 0.56, 7.2
_ROUNDINGS = {
    Rounding.HALF: "the decks unseen (to the nearest half deck)",
    Rounding.WHOLE: "the decks unseen (to the nearest deck)",
    Rounding.EXACT: "the decks unseen",
}
_STYLE = f"""
@page {{ margin: 10mm }}
* {{ box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact }}
body {{ width: {_WIDTH}pt; margin: 0 auto; background: #fff; color: #000;
  font: 8.5pt/{_LINE_OF_TEXT}pt Helvetica, Arial, "Liberation Sans", sans-serif }}
@media screen {{ body {{ margin: 2em auto }} }}
h1 {{ margin: 0 0 4pt; font-size: 13pt; line-height: 18pt; overflow-wrap: anywhere }}
p {{ margin: 0 0 4pt }}
table {{ border-collapse: collapse; table-layout: fixed }}
th, td {{ padding: 0; border: 0.5pt solid #777; text-align: center; white-space: nowrap }}
.head th {{ border-block: 1pt solid #000 }}
.across {{ width: 100%; margin-bottom: 5pt; line-height: 14pt }}
.across th {{ white-space: normal }}
.across th:first-child {{ width: 76pt }}
main {{ display: flex; gap: {_GAP}em; align-items: flex-start; margin-bottom: 5pt; line-height: 1 }}
main tr {{ height: {_ROW_HEIGHT}em }}
.chart {{ flex: 1 0 {_CHART_WIDTH}em; width: {_CHART_WIDTH}em }}
.chart .hand {{ width: 4.9em }}
.indices {{ flex: none; width: var(--index-width) }}
.indices .head th:not(.hand) {{ width: {_INDEX_FIGURES_WIDTH / 3:.2f}em;
  font-weight: normal; letter-spacing: -0.05em }}
.indices .hand {{ padding-left: 0.3em; text-align: left }}
.indices tr:not(.head) .hand {{ font-weight: normal }}
.S {{ background: #dcdcdc }}
.D {{ background: #a8a8a8; font-weight: bold }}
.P {{ font-weight: bold; box-shadow: inset 0 0 0 0.13em #000 }}
.R {{ background: #000; color: #fff; font-weight: bold }}
"""


def write_card(path: Path, rules: Rules, plan: Plan | None = None) -> None:
    """Write the card to a file, or raise `OSError`."""
    path.write_text(card_html(rules, plan), encoding="utf-8")


def card_html(rules: Rules, plan: Plan | None = None) -> str:
    """A page that needs no other file: the rules, the chart and, with a plan, all of that."""
    chart = basic_strategy(rules)
    plan = plan if rules.has_count else None
    above = [" ".join(table_terms.description(rules))]
    below = [_key(chart), *_notes(rules, chart, plan)]
    small_tables = [tags_table(plan.system), *bets_tables(plan)] if plan else []
    if plan:
        above.append(_how_to_count(rules, plan))
    lines = sum(math.ceil(len(text) / _LETTERS_IN_A_LINE) + 0.4 for text in (*above, *below))
    height = _HEIGHT - _TITLE_HEIGHT - lines * _LINE_OF_TEXT - len(small_tables) * _SMALL_TABLE
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            f"<title>{escape(rules.name)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
            f"<h1>{escape(rules.name)}</h1>",
            *(f"<p>{escape(text)}</p>" for text in above),
            *small_tables,
            _side_by_side(chart, plan.indices if plan else (), height),
            *(f"<p>{escape(text)}</p>" for text in below),
            "</body>\n</html>\n",
        ]
    )


def _side_by_side(chart: Chart, indices: Sequence[Index], height: float) -> str:
    """The chart and the indices in columns, in the largest type that fits the room."""
    size, blocks, listed = _LARGEST_TYPE, chart_blocks(chart), [index_block(indices, chart)]
    longest = max((len(index_name(index, chart)) for index in indices), default=0)
    index_width = _INDEX_FIGURES_WIDTH + longest * _LETTER_WIDTH + _GAP
    while True:
        rows = max(3, int(height / (size * _ROW_HEIGHT)))
        charts, lists = _in_columns(blocks, rows), _in_columns(listed, rows)
        width = len(charts) * (_CHART_WIDTH + _GAP) + len(lists) * (index_width + _GAP) - _GAP
        if width * size <= _WIDTH or size <= _SMALLEST_TYPE:
            break
        size -= _TYPE_STEP
    tables = [
        f'<table class="{kind}">\n' + "\n".join(column) + "\n</table>"
        for kind, columns in (("chart", charts), ("indices", lists))
        for column in columns
    ]
    style = f"font-size: {size}pt; --index-width: {index_width:.1f}em"
    return f'<main style="{style}">\n' + "\n".join(tables) + "\n</main>"


def _in_columns(blocks: Sequence[Block], most_rows: int) -> list[list[str]]:
    """Blocks one under another. One that runs on into the next column has its heading again."""
    columns: list[list[str]] = []
    for block in blocks:
        for number, row in enumerate(block.rows):
            lines = [row] if number else [block.heading, row]
            if columns and len(columns[-1]) + len(lines) <= most_rows:
                columns[-1] += lines
            else:
                columns.append([block.heading, row])
    return columns


def _key(chart: Chart) -> str:
    used = {chart.code(Cell(row, upcard)) for row in chart.rows for upcard in chart.upcards}
    codes = " · ".join(
        f"{code}\N{NO-BREAK SPACE}{words}" for code, words in CHART_CODES.items() if code in used
    )
    return f"Find your hand at the left, and the dealer's card along the top. {codes}."


def _notes(rules: Rules, chart: Chart, plan: Plan | None) -> list[str]:
    indices = plan.indices if plan else ()
    notes = list(chart_notes(rules))
    if rules.offers_insurance and all(index.cell != INSURANCE for index in indices):
        notes.append("Decline insurance.")
    if indices:
        notes.append(
            "Ask in turn: surrender (R), split (P), double (D), stand? An index answers its own "
            "question: make its play from its count up, and else the other. The chart answers "
            "the rest."
        )
    if any(comes_after_surrender(index, chart) for index in indices):
        notes.append("* Only for a hand that you do not surrender.")
    if any(index.cell.row.cards for index in indices):
        notes.append("A number in brackets is the cards in your hand.")
    return [" ".join(notes)] if notes else []


def _how_to_count(rules: Rules, plan: Plan) -> str:
    if plan.system.is_balanced:
        how = f"The true count is the running count over {_ROUNDINGS[plan.rounding]}, rounded down."
    else:
        start = plan.system.start(rules.decks if isinstance(rules.decks, int) else 1)
        how = f"Start each shoe at {figures.signed(float(start))}, and go by the running count."
    spots = f" Bets are for each of {plan.spots} spots." if plan.spots > 1 else ""
    return f"{summary(plan)}. {how}{spots}"
