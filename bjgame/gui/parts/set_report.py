"""The end of a drill's set: its score, what was missed, and the last few sets beside it."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from bjgame.gui.felt.banner import EVEN, WON
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.training.drills.catalogue import Drill, Sets, SetScore, standard

_SIZE, _LINES = (1040, 440), 6


def draw_set_report(
    canvas: Canvas, page: FRect, drill: Drill, score: SetScore, sets: Sets, missed: Sequence[str]
) -> None:
    """`score` is the latest of the `sets`, and `missed` has a line for each wrong answer."""
    head, rest = rows(around(page.center, *_SIZE), 120, REST, gap=14)
    has_passed = score.passes(drill)
    verdict = "That is a pass." if has_passed else f"A pass is {standard(drill)}."
    record = "Your best yet." if len(sets.recent) > 1 else ""
    if sets.best and sets.best != score:
        record = f"Your best is {sets.best.words}."
    fill, ink = WON if has_passed else EVEN
    canvas.box(head, fill, 14, theme.LINE)
    first, second = rows(head.inflate(-40, -28), REST, 32)
    canvas.text(score.words, first.center, 44, ink, "slab", "center", first.width)
    detail = f"{verdict} {record}".strip()
    canvas.text(detail, second.center, 19, ink, align="center", width=second.width)
    left, right = columns(rest, REST, 420, gap=14)
    _draw_missed(canvas, _draw_panel(canvas, left, "What you missed"), missed)
    _draw_sets(canvas, _draw_panel(canvas, right, "Your last sets"), drill, sets)


def _draw_panel(canvas: Canvas, area: FRect, title: str) -> list[FRect]:
    """Returns the places of its lines."""
    canvas.box(area, theme.PANEL, 14, theme.LINE)
    heading, *lines = rows(area.inflate(-44, -28), 44, *[REST] * _LINES)
    canvas.text(title, heading.midleft, 21, theme.GOLD, "slab", width=heading.width)
    return lines


def _draw_missed(canvas: Canvas, lines: list[FRect], missed: Sequence[str]) -> None:
    if len(missed) > _LINES:
        missed = [*missed[: _LINES - 1], f"And {len(missed) - _LINES + 1} more"]
    for words, line in zip(missed or ["Nothing: every answer was right."], lines, strict=False):
        canvas.text(words, line.midleft, 18, width=line.width)


def _draw_sets(canvas: Canvas, lines: list[FRect], drill: Drill, sets: Sets) -> None:
    for score, line in zip(reversed(sets.recent), lines, strict=False):
        when, words, mark = columns(line, 100, REST, 60, gap=8)
        day = date.fromisoformat(score.day)
        name = "Today" if day == date.today() else f"{day.day} {day:%b}"
        canvas.text(name, when.midleft, 18, theme.MUTED, width=when.width)
        canvas.text(score.words, words.midleft, 18, width=words.width)
        if score.passes(drill):
            canvas.text("Pass", mark.midright, 18, theme.GAIN, "bold", "right", mark.width)
