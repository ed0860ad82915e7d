"""The calculator's answer: the best play, a bar for each, and insurance."""

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.play.calculator import Answer
from bjgame.rules import Action
from bjgame.rules.actions import Phase
from bjgame.text import figures, labels

_ROW, _ROW_GAP = 48, 6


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
    notes = rows(under, 0, 26, 26, 26, gap=2)[1:]
    for (note, colour), line in zip(_notes(answer), notes, strict=False):
        canvas.text(note, line.midleft, 17, colour, width=line.width)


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
        pays = answer.insurance > 0
        words = _("Take insurance: {worth}") if pays else _("Decline insurance: {worth}")
        notes.append((words.format(worth=_share(answer.insurance)), theme.GOLD))
    if Action.HIT in answer.worths and answer.busts:
        words = _("A hit busts {chance} of the time.")
        notes.append((words.format(chance=figures.percent(answer.busts)), theme.MUTED))
    words = _("The dealer busts {chance} of the time.")
    return [*notes, (words.format(chance=figures.percent(answer.dealer_busts)), theme.MUTED)]
