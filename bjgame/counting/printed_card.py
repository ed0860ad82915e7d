"""A card to print: a table's rules, its chart and a plan, on one sheet of HTML."""

import errno
import itertools
import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import NamedTuple

from bjgame.counting.indices import Index, lengths_words
from bjgame.counting.keeping_count import Rounding, aces_due, count_words, tag_words, why_unbalanced
from bjgame.counting.plan import Plan
from bjgame.counting.stakes import stake_at, stake_spans
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import RANKS
from bjgame.counting.verdict import summary
from bjgame.language import _, lazy, listed, ngettext, pgettext
from bjgame.odds.chart import Chart, chart_notes, key_to, notes_on_doubling, place_of, play_letter
from bjgame.rules import Action, Rules
from bjgame.rules.cells import INSURANCE, LETTERS, Cell, Kind, Row, card_name, line_heading
from bjgame.text import figures, labels, table_terms

_BLOCKS = {Kind.HARD: lazy("Hard"), Kind.SOFT: lazy("Soft"), Kind.PAIR: lazy("Pairs")}
_PLAYS = {**LETTERS, Action.INSURE: lazy("Yes"), Action.DECLINE: lazy("No")}
_TRUE_COUNTS = {
    Rounding.HALF: lazy(
        "The true count is the running count over the decks unseen (to the nearest half deck), "
        "rounded down."
    ),
    Rounding.WHOLE: lazy(
        "The true count is the running count over the decks unseen (to the nearest deck), "
        "rounded down."
    ),
    Rounding.EXACT: lazy(
        "The true count is the running count over the decks unseen, rounded down."
    ),
}
_MOST_BETS_IN_A_ROW = 9
_MOST_NAMED = 8  # of the indices that are switched off
# In the style of every card that any release has written.
_MARK = b".indices { flex: none; width: var(--index-width) }"
# In points: what A4 and Letter have in common, inside the margins.
_WIDTH, _HEIGHT = 530, 720
_TITLE_HEIGHT, _LINE_OF_TEXT, _LETTERS_IN_A_LINE, _SMALL_TABLE = 30, 11, 115, 36
_LARGEST_TYPE, _SMALLEST_TYPE, _TYPE_STEP = 12.0, 3.0, 0.25
# In sizes of the type.
_ROW_HEIGHT, _CHART_WIDTH, _GAP = 1.35, 23.0, 0.6
_LETTER_WIDTH, _INDEX_FIGURES_WIDTH = 0.56, 7.2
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
.chart .hand {{ width: 5.2em }}
.indices {{ flex: none; width: var(--index-width) }}
.indices .head th:not(.hand) {{ width: {_INDEX_FIGURES_WIDTH / 3:.2f}em;
  font-weight: normal; letter-spacing: -0.05em }}
.indices .hand {{ padding-left: 0.3em; text-align: left }}
.indices tr:not(.head) .hand {{ font-weight: normal }}
.long {{ font-size: 0.8em }}
.S {{ background: #dcdcdc }}
.D {{ background: #a8a8a8; font-weight: bold }}
.P {{ font-weight: bold; box-shadow: inset 0 0 0 0.13em #000 }}
.R {{ background: #000; color: #fff; font-weight: bold }}
"""


def write_card(path: Path, rules: Rules, plan: Plan | None = None, *, limits: bool = True) -> None:
    """Write the card whole, over nothing but another card; or raise `OSError`."""
    path = Path(os.path.realpath(path))
    if path.exists() and not _may_be_replaced(path):
        raise FileExistsError(errno.EEXIST, _("something that is not a card has that name"))
    draft = path.with_name(f".card-{os.getpid()}.part")
    try:
        draft.write_text(card_html(rules, plan, limits=limits), encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _may_be_replaced(path: Path) -> bool:
    return path.is_file() and (not path.stat().st_size or _MARK in path.read_bytes())


def card_html(rules: Rules, plan: Plan | None = None, *, limits: bool = True) -> str:
    """A page that needs no other file: the rules, any `limits`, the chart and any plan."""
    plan = plan if rules.has_count else None
    strategy = Strategy.of(rules, plan)
    above = [" ".join(table_terms.description(rules, limits=limits))]
    below = [_key(strategy.chart), *_notes(strategy)]
    small_tables = [_tags_table(plan), *_bets_tables(rules, plan)] if plan else []
    if plan:
        above += filter(None, [_how_to_count(rules, plan), _how_to_bet(rules, plan)])
        below += filter(None, [_about_the_indices(plan, strategy.chart)])
    lines = sum(math.ceil(len(text) / _LETTERS_IN_A_LINE) + 0.4 for text in (*above, *below))
    height = _HEIGHT - _TITLE_HEIGHT - lines * _LINE_OF_TEXT - len(small_tables) * _SMALL_TABLE
    language = escape(pgettext("the language's code", "en"))
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">',
            f"<title>{escape(rules.title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
            f"<h1>{escape(rules.title)}</h1>",
            *(f"<p>{escape(text)}</p>" for text in above),
            *small_tables,
            _side_by_side(strategy.chart, strategy.indices, height),
            *(f"<p>{escape(text)}</p>" for text in below),
            "</body>\n</html>\n",
        ]
    )


def _how_to_count(rules: Rules, plan: Plan) -> str:
    sentences = [_("Your plan: {plan}.").format(plan=summary(plan))]
    if plan.system.is_balanced_at(rules):
        sentences.append(str(_TRUE_COUNTS[plan.rounding]))
    else:
        sentences.append(why_unbalanced(plan.system, rules))
        how = _("Start each shoe at {count}, and go by the running count.")
        sentences.append(how.format(count=count_words(plan.system.start_at(rules))))
    if plan.system.counts_colours:
        sentences.append(_("Of two tags, the first is for red cards."))
    return " ".join(filter(None, sentences))


def _how_to_bet(rules: Rules, plan: Plan) -> str:
    """What the table of bets leaves unsaid: the aces, the spots, going in and leaving."""
    sentences, spots = [], plan.spots
    if plan.counts_aces:
        aces = _(
            "Count aces on the side: {due} are due in each deck dealt. For bets alone, add "
            "{weight} to the running count for each ace too few seen, and take off as much for "
            "each too many."
        )
        due, weight = aces_due(rules, rules.deck_size), plan.system.ace_weight
        sentences.append(aces.format(due=due, weight=f"{float(weight):g}"))
    if spots > 1 and plan.ramp.spots:
        sentences.append(_("× gives the spots, and then the bet on each."))
    elif spots > 1:
        each = ngettext("Bets are for {spots} spot.", "Bets are for each of {spots} spots.", spots)
        sentences.append(each.format(spots=spots))
    if plan.enter_at is not None:
        enter, out = figures.signed(plan.enter_at), plan.sit_out_below
        words = _("Watch each shoe until the count is {enter}, then play it to the end.")
        if out is not None:
            words = _(
                "Watch each shoe until the count is {enter}. Play until it is below {out}, then "
                "watch for {enter} again."
            )
        sentences.append(words.format(enter=enter, out=figures.signed(out or 0)))
    if plan.leave_below is not None:
        words = _("Below {count}, leave for a fresh shoe.")
        sentences.append(words.format(count=figures.signed(plan.leave_below)))
    return " ".join(sentences)


def _about_the_indices(plan: Plan, chart: Chart) -> str:
    """That they are rounded, and which are switched off."""
    sentences, off = [], sorted(plan.switched_off, key=_place_in_chart)
    if plan.shared_counts and plan.indices:
        counts = map(figures.signed, sorted({index.count for index in plan.indices}))
        sentences.append(_("The indices are rounded to {counts}.").format(counts=listed(counts)))
    if len(off) > _MOST_NAMED:
        words = ngettext(
            "{number} index is switched off.", "{number} indices are switched off.", len(off)
        )
        sentences.append(words.format(number=len(off)))
    elif off:
        hands = " · ".join(_index_name(index, chart).rstrip("*") for index in off)
        sentences.append(_("Indices switched off: {hands}.").format(hands=hands))
    return " ".join(sentences)


def _key(chart: Chart) -> str:
    used = (chart.code(Cell(row, upcard)) for row in chart.every_row() for upcard in chart.upcards)
    codes = (f"{code}\N{NO-BREAK SPACE}{said}" for code, said in key_to(used, inline=True).items())
    key = _("Find your hand at the left, and the dealer's card along the top. {codes}.")
    return key.format(codes=" · ".join(codes))


def _notes(strategy: Strategy) -> list[str]:
    indices, notes = (
        strategy.indices,
        [*chart_notes(strategy.rules), *notes_on_doubling(strategy.rules)],
    )
    if strategy.rules.offers_insurance and all(index.cell != INSURANCE for index in indices):
        notes.append(_("Decline insurance."))
    if indices:
        notes.append(
            _(
                "Ask in turn: surrender (R), split (P), double (D), stand? An index answers its "
                "own question: make its play from its count up, and else the other. The chart "
                "answers the rest."
            )
        )
    if any(_comes_after_surrender(index, strategy.chart) for index in indices):
        notes.append(_("* Only for a hand that you do not surrender."))
    if indices and (long_hands := lengths_words(strategy.rules)):
        notes.append(long_hands)
    if any(index.cell.row.cards for index in indices):
        notes.append(_("A number in brackets is the cards in your hand."))
    if any(index.cell.row.doubles for index in indices):
        notes.append(_("Each D after a hand is a double that it has had; R is then a rescue."))
    return [" ".join(notes)] if notes else []


def _tags_table(plan: Plan) -> str:
    return _across([_("Card"), *RANKS], _("Count"), tag_words(plan.system))


def _bets_tables(rules: Rules, plan: Plan) -> list[str]:
    """The bet for each span of counts: one table, or more for a ramp with very many steps."""
    kind = _("True count") if plan.system.is_balanced_at(rules) else _("Running count")
    kind = _("With aces") if plan.counts_aces else kind
    spans, tables = stake_spans(plan), []
    for start in range(0, len(spans), _MOST_BETS_IN_A_ROW):
        some = spans[start : start + _MOST_BETS_IN_A_ROW]
        shown = [stake_at(plan, counts.nearest).label(plan) for counts in some]
        tables.append(_across([kind, *(counts.label for counts in some)], _("Bet"), shown))
    return tables


def _across(headings: Iterable[str], name: str, values: Iterable[str]) -> str:
    top, bottom = _cells("th", headings), _cells("th", [name]) + _cells("td", values)
    return f'<table class="across"><tr class="head">{top}</tr><tr>{bottom}</tr></table>'


def _cells(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _line(hand: str, cells: str, *, is_heading: bool = False) -> str:
    row = '<tr class="head">' if is_heading else "<tr>"
    return f'{row}<th class="hand">{escape(hand)}</th>{cells}</tr>'


class _Block(NamedTuple):
    """The rows of a heading, and the rows under it."""

    heading: list[str]
    rows: list[str]


def _side_by_side(chart: Chart, indices: Sequence[Index], height: float) -> str:
    """The chart and the indices in columns, in the largest type that fits the room."""
    size, blocks, listed = _LARGEST_TYPE, _chart_blocks(chart), [_index_block(indices, chart)]
    longest = max((len(_index_name(index, chart)) for index in indices), default=0)
    index_width = _INDEX_FIGURES_WIDTH + longest * _LETTER_WIDTH + _GAP
    has_titles = bool(chart.free_rows or chart.doubled_rows())
    while True:
        rows = max(3, int(height / (size * _ROW_HEIGHT)))
        charts = _in_columns(blocks, rows, keeps_whole=has_titles)
        lists = _in_columns(listed, rows, keeps_whole=False)
        width = len(charts) * (_CHART_WIDTH + _GAP) + len(lists) * (index_width + _GAP) - _GAP
        if width * size <= _WIDTH or size <= _SMALLEST_TYPE:
            break
        size -= _TYPE_STEP
    tables = [
        f'<table class="{kind}">\n<col class="hand">\n' + "\n".join(column) + "\n</table>"
        for kind, columns in (("chart", charts), ("indices", lists))
        for column in columns
    ]
    style = f"font-size: {size}pt; --index-width: {index_width:.1f}em"
    return f'<main style="{style}">\n' + "\n".join(tables) + "\n</main>"


def _in_columns(blocks: Sequence[_Block], most_rows: int, *, keeps_whole: bool) -> list[list[str]]:
    """Blocks one under another. One that runs on into the next column has its heading again."""
    columns: list[list[str]] = []
    for block in blocks:
        size = len(block.heading) + len(block.rows)
        if keeps_whole and columns and len(columns[-1]) + size > most_rows >= size:
            columns.append([])
        for number, row in enumerate(block.rows):
            lines = [row] if number else [*block.heading, row]
            if columns and len(columns[-1]) + len(lines) <= most_rows:
                columns[-1] += lines
            else:
                columns.append([*block.heading, row])
    return columns


def _chart_blocks(chart: Chart) -> list[_Block]:
    """The hard totals, the soft, the pairs, each number of cards, then free and doubled hands."""
    upcards, blocks = _cells("th", map(card_name, chart.upcards)), []
    lines = chart.lines(chart.every_row())
    for like, rows in itertools.groupby(lines, _block_of):
        name = labels.lengths(like.cards) if like.cards else str(_BLOCKS[like.kind])
        heading = [_line(_("Total") if like.doubles else name, upcards, is_heading=True)]
        if title := labels.section(replace(like, cards=range(0))):
            across = len(chart.upcards) + 1
            heading.insert(0, f'<tr class="head"><th colspan="{across}">{escape(title)}</th></tr>')
        blocks.append(_Block(heading, [_chart_row(chart, lines[row]) for row in rows]))
    return blocks


def _block_of(row: Row) -> Row:
    """What a block's rows have in common. Longer or doubled hands, hard and soft, share one."""
    return replace(row, number=0, kind=Kind.HARD if row.cards or row.doubles else row.kind)


def _chart_row(chart: Chart, line: tuple[Row, ...]) -> str:
    row = line[0]
    codes = (chart.code(Cell(row, upcard)) for upcard in chart.upcards)
    cells = "".join(f'<td class="{_classes(code)}">{code}</td>' for code in codes)
    if row.doubles and row.kind is Kind.SOFT:
        return _line(_("soft {number}").format(number=line_heading(line)), cells)
    return _line(_hand(row) if row.cards or row.kind is Kind.PAIR else line_heading(line), cells)


def _classes(code: str) -> str:
    return play_letter(code) + " long" * (len(code) > 2 or code == "FP")


def _hand(row: Row) -> str:
    if row.kind is Kind.SOFT:
        return labels.row(Row(row.kind, row.number), inline=True)
    return f"{row.heading},{row.heading}" if row.kind is Kind.PAIR else row.heading


def _index_block(indices: Iterable[Index], chart: Chart) -> _Block:
    """The indices in the chart's order, so that one can be looked up; insurance is first."""
    heading = _line(_("Hand"), _cells("th", (_("From"), _("Play"), _("Else"))), is_heading=True)
    rows = []
    for index in sorted(indices, key=_place_in_chart):
        count = f"<td><b>{figures.signed(index.count)}</b></td>"
        plays = _cells("td", (str(_PLAYS[play]) for play in (index.at_or_above, index.below)))
        rows.append(_line(_index_name(index, chart), count + plays))
    return _Block([heading], rows)


def _place_in_chart(index: Index) -> tuple[int, ...]:
    row = index.cell.row
    return row.kind is not Kind.INSURANCE, *place_of(row), index.cell.upcard, index.count


def _index_name(index: Index, chart: Chart) -> str:
    """The hand that an index is for: "16 v 10", or "16 (4) v 10" for one of four cards."""
    row = index.cell.row
    if row.kind is Kind.INSURANCE:
        return labels.action(Action.INSURE)
    more = "+" if len(row.cards) > 1 else ""
    hand = f"{_hand(row)} ({row.cards.start}{more})" if row.cards else _hand(row)
    if row.is_free:
        hand = _("free {hand}").format(hand=hand)
    if row.doubles:
        hand = f"{hand} {LETTERS[Action.DOUBLE] * row.doubles}"
    name = _("{hand} v {upcard}").format(hand=hand, upcard=card_name(index.cell.upcard))
    return f"{name}*" if _comes_after_surrender(index, chart) else name


def _comes_after_surrender(index: Index, chart: Chart) -> bool:
    """Whether the chart gives up a hand before its index is asked."""
    is_a_later_question = index.question not in (Action.INSURE, Action.SURRENDER)
    is_in_chart = index.cell.row in chart.rows and index.cell.upcard in chart.upcards
    return is_a_later_question and is_in_chart and chart.code(index.cell).startswith("R")
