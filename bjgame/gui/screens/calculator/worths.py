"""The calculator's answer: a bar for each play, insurance, and how the dealer ends."""

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, pgettext
from bjgame.play.calculator import Answer
from bjgame.rules import Action
from bjgame.rules.actions import Phase
from bjgame.text import figures, labels

_ROW, _ROW_GAP = 40, 6
_TALLEST_ENDINGS = 190


def draw_answer(canvas: Canvas, area: FRect, answer: Answer) -> None:
    """Fill an area with an answer."""
    position, worths = answer.position, answer.worths
    head, unit, *places, under = rows(area, 44, 26, *[_ROW] * len(worths), REST, gap=_ROW_GAP)
    best = next(iter(worths))
    name = labels.answer(best, position)
    canvas.text(name, head.midleft, 36, theme.GOLD, "slab", width=head.width)
    words = _("What each play wins, as a share of your bet")
    if position.phase is Phase.EARLY_SURRENDER:
        words = _("What each play wins, before the dealer peeks")
    canvas.text(words, unit.midleft, 16, theme.MUTED, width=unit.width)
    reach = max(1.0, *map(abs, worths.values()))
    for (play, worth), place in zip(worths.items(), places, strict=True):
        canvas.box(place, theme.RAISED, 8, theme.GOLD if play is best else None, 2)
        label, bar, figure = columns(place.inflate(-28, -6), 128, REST, 104, gap=8)
        ink = theme.GOLD if play is best else theme.CREAM
        canvas.label(labels.answer(play, position), label, 18, ink, "bold")
        _draw_bar(canvas, bar, worth / reach)
        colour = theme.sign_colour(worth)
        canvas.text(_share(worth), figure.midright, 19, colour, "bold", "right", figure.width)
    notes = _notes(answer)
    *lines, rest = rows(under, *[26] * len(notes), REST)
    for (note, colour), line in zip(notes, lines, strict=True):
        canvas.text(note, line.midleft, 17, colour, width=line.width)
    _draw_endings(canvas, rows(rest, REST, min(rest.height, _TALLEST_ENDINGS))[1], answer.endings)


def _draw_endings(canvas: Canvas, area: FRect, endings: dict[str, float]) -> None:
    heading, chart = rows(area, 28, REST)
    canvas.text(_("How the dealer ends"), heading.midleft, 16, theme.MUTED, width=heading.width)
    names = {"blackjack": pgettext("blackjack, in short", "BJ"), "bust": _("Bust")}
    shown = {
        ending: chance for ending, chance in endings.items() if chance or ending != "blackjack"
    }
    for (ending, chance), place in zip(shown.items(), grid(chart, len(shown), 1, 6), strict=True):
        room, name = rows(place, REST, 24)
        height = max(2, (room.height - 22) * chance / max(shown.values()))
        bar = FRect(room.left + 6, room.bottom - height, room.width - 12, height)
        canvas.box(bar, theme.GAIN if ending == "bust" else theme.SAGE, 2)
        over = (bar.centerx, bar.top - 11)
        canvas.text(figures.percentage(chance), over, 16, align="center", width=place.width)
        words = names.get(ending, ending)
        canvas.text(words, name.center, 16, theme.MUTED, "bold", "center", place.width)


def _draw_bar(canvas: Canvas, area: FRect, share: float) -> None:
    length = max(2, abs(share) * area.width / 2)
    left = area.centerx - length * (share < 0)
    canvas.box(FRect(area.left, area.centery - 7, area.width, 14), theme.PANEL, 4)
    fill = theme.LOSS_BAR if share < 0 else theme.GAIN
    canvas.box(FRect(left, area.centery - 7, length, 14), fill, 2)
    canvas.box(FRect(area.centerx - 1, area.centery - 11, 2, 22), theme.MUTED, 0)


def _share(worth: float) -> str:
    return _("{number}%").format(number=figures.signed(100 * worth, 2))


def _notes(answer: Answer) -> list[tuple[str, theme.Colour]]:
    notes = []
    if answer.insurance is not None:
        words = _("Insurance is worth {worth}: decline it.")
        if answer.insurance > 0:
            words = _("Insurance is worth {worth}: take it.")
        notes.append((words.format(worth=_share(answer.insurance)), theme.GOLD))
    if Action.HIT in answer.worths and answer.busts:
        words = _("A hit busts {chance} of the time.")
        notes.append((words.format(chance=figures.percent(answer.busts)), theme.MUTED))
    return notes
