"""The chosen stop's card: what it asks, against whom, for which cups, and how it has gone."""

from collections.abc import Sequence

from pygame import FRect

from bjgame.characters import DEALERS
from bjgame.contest import words
from bjgame.contest.game import Contest
from bjgame.contest.habits import HABITS
from bjgame.gui import tour_art
from bjgame.gui.cups import draw_cup
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.screens.tour.house import BRASS, draw_lock
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button, Widgets
from bjgame.language import Words, _, ngettext
from bjgame.play import tour
from bjgame.play.rooms import Place
from bjgame.play.tour import Progress, Stop
from bjgame.text import figures

_GROUNDS = {
    Place.MAIN: "#0a2219",
    Place.HARBOUR: "#0d1c34",
    Place.HIGH: "#260c11",
    Place.SALON: "#1b1130",
}
_QUIET = "#cfcbd6"
_WORDS, _TALLEST_POSTER = 486, 400


def draw_card(
    ui: Widgets,
    area: FRect,
    stop: Stop,
    progress: Progress,
    waiting: Contest | None,
    buttons: Sequence[Button],
) -> None:
    """`waiting` is the unfinished contest, at this stop or at another."""
    canvas = ui.canvas
    rest = _draw_frame(canvas, area, stop)
    heights = (20, 36, 68, 110, 60, 72, BUTTON_HEIGHT)
    gap = (rest.height - sum(heights)) / (len(heights) - 1)
    where, name, about, rivals, cups, state, foot = rows(rest, *heights, gap=gap)
    line = ngettext(
        "Stop {number} · {rounds} round", "Stop {number} · {rounds} rounds", stop.terms.rounds
    )
    line = line.format(number=stop.number, rounds=stop.terms.rounds)
    canvas.text(line, where.center, 15, theme.GOLD, "bold", "center", where.width)
    canvas.text(stop.name, name.center, 32, theme.CREAM, "slab", "center", name.width)
    canvas.paragraph(stop.about, about, 17, align="center")
    _draw_rivals(canvas, rivals, stop)
    _draw_cups(canvas, cups, stop)
    _draw_state(canvas, state, stop, progress, waiting)
    ui.row(foot, buttons)


def _draw_frame(canvas: Canvas, area: FRect, stop: Stop) -> FRect:
    """The poster is above the words, or beside them on a wide card. Returns the words' place."""
    ground = _GROUNDS[stop.place]
    canvas.box(area, ground, 12)
    if area.width > area.height:
        poster, rest = columns(area.inflate(-20, -20), REST, 440)
        tour_art.draw_poster(canvas, stop, poster, 8)
        rest = rows(rest, 12, REST)[1]
    else:
        poster, rest = rows(area, min(_TALLEST_POSTER, area.height - _WORDS), REST)
        tour_art.draw_poster(canvas, stop, poster, 12)
        canvas.box(FRect(poster.left, poster.bottom - 10, poster.width, 11), ground, 0)
        canvas.box(FRect(poster.left, poster.bottom - 11, poster.width, 2), BRASS, 0)
    canvas.box(area, None, 12, BRASS, 2.5)
    return FRect(rest.left + 18, rest.top, rest.width - 36, rest.height - 16)


def _under_heading(canvas: Canvas, area: FRect, heading: str) -> FRect:
    """Write a heading between two rules. Returns what is left of the area."""
    head, rest = rows(area, 22, REST)
    width = canvas.text(heading, head.center, 13, _QUIET, "bold", "center", head.width - 40)
    for side in columns(head, REST, width + 20, REST)[::2]:
        canvas.box(FRect(side.left, side.centery, side.width, 1), f"{theme.GOLD}50", 0)
    return rest


def _draw_rivals(canvas: Canvas, area: FRect, stop: Stop) -> None:
    terms = stop.terms
    rivals = [seat for seat in reversed(range(len(terms.seats))) if seat != terms.player]
    area = _under_heading(canvas, area, _("AGAINST"))
    if len(rivals) > 1:
        for seat, place in zip(rivals, columns(area, *[REST] * len(rivals)), strict=True):
            face, name = rows(place, REST, 20)
            draw_portrait(canvas, terms.seats[seat].face, face.center, 62)
            canvas.label(words.name_of(terms, seat), name, 15, theme.GOLD, "bold", "center")
        return
    picture, text = columns(area, 96, REST, gap=8)
    if rivals:
        who = terms.seats[rivals[0]].face
        _draw_lines(canvas, text, words.name_of(terms, rivals[0]), HABITS[who].about)
    else:
        who = DEALERS[stop.place]
        start = _("You start with {chips}.").format(chips=figures.chips(terms.chips))
        _draw_lines(canvas, text, _("The dealer alone"), start)
    draw_portrait(canvas, who, picture.center, 78)


def _draw_cups(canvas: Canvas, area: FRect, stop: Stop) -> None:
    targets = stop.terms.targets
    area = _under_heading(canvas, area, _("CUPS"))
    width = area.width / 3
    area = area.inflate(width * len(stop.ranks) - area.width, 0)
    for rank, place in zip(stop.ranks, columns(area, *[REST] * len(stop.ranks)), strict=True):
        earned_by = figures.amount(targets[rank - 1]) if targets else figures.ordinal(rank)
        cup, text = columns(place.inflate(-8, 0), 36, REST, gap=4)
        draw_cup(canvas, rank, cup.center, 32)
        canvas.text(earned_by, text.midleft, 17, theme.CREAM, "bold", width=text.width)


def _draw_state(
    canvas: Canvas, area: FRect, stop: Stop, progress: Progress, waiting: Contest | None
) -> None:
    canvas.box(area, "#ffffff12", 9)
    picture, text = columns(area.inflate(-12, -4), 46, REST, gap=8)
    if waiting and (left_at := tour.stop_called(waiting.sheet.stop)):
        now = waiting.standings
        tour_art.draw_badge(canvas, left_at, picture.center, 42)
        heading = _("{stop} is waiting").format(stop=left_at.name)
        detail = _("Round {number} of {all}, with {chips}.").format(
            number=now.number,
            all=now.terms.rounds,
            chips=figures.chips(now.chips[now.terms.player]),
        )
    elif stop.place not in progress.open_rooms:
        draw_lock(canvas, picture.center, 30)
        heading, detail = _("Not open yet"), _("Win cups at two stops in the room below.")
    else:
        draw_cup(canvas, progress.cups.get(stop.id, 0), picture.center, 42)
        heading, detail = _best(stop, progress), progress.what_is_next(stop)
    _draw_lines(canvas, text, heading, detail)


def _best(stop: Stop, progress: Progress) -> str:
    if not (best := progress.best.get(stop.id)):
        return _("Not played yet")
    said = _("Best: {chips}") if stop.terms.targets else _("Best: {place}, with {chips}")
    return said.format(place=figures.ordinal(best.place), chips=figures.chips(best.chips))


def _draw_lines(canvas: Canvas, area: FRect, heading: Words, detail: Words) -> None:
    """The detail takes more lines before it takes smaller letters."""
    spare = max(0, area.height - 25 - canvas.depth(detail, 15, area.width))
    top, bottom = rows(area.inflate(0, -spare), 24, REST)
    canvas.text(heading, top.midleft, 17, theme.CREAM, "bold", width=top.width)
    canvas.paragraph(detail, bottom, 15, _QUIET)
