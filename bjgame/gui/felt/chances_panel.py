"""Hint in a contest's last rounds: the chance with each bet or play, and the best in gold."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.game import Chances, Choice
from bjgame.gui import commands
from bjgame.gui.felt.layout import COACH_WIDTH, Layout
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.jobs import Task
from bjgame.language import _, pgettext
from bjgame.rules import Action
from bjgame.rules.position import Position
from bjgame.text import figures, labels

_HEADING, _BAR, _NOTE, _BUTTON, _MARGIN = 26, 22, 20, 44, 14
_BESIDE_THE_TRAY = 280  # its width there


def draw_chances(
    ui: Widgets,
    layout: Layout,
    asked: Task[Chances],
    position: Position | None = None,
    bet: Callable[[int], object] | None = None,
) -> None:
    """The panel. The plays are a `position`'s; a button can `bet` the best bet."""
    canvas, chances = ui.canvas, asked.result
    panel = partial(_panel, canvas, layout, is_for_bets=bool(bet))
    if not chances:
        words = _("There is no hint just now.") if asked.failed else _("Thinking")
        canvas.label(words, panel(_HEADING + 4 * _BAR), 16, theme.MUTED, "regular", "center")
        return
    note = _("If the other people bet to win.") if chances.has_people else ""
    heights = _HEADING, _BAR * len(chances.shares), _NOTE * bool(note), _BUTTON * bool(bet)
    heading, bars, foot, button = rows(panel(sum(heights)), *heights)
    canvas.label(_aim(chances), heading, 16, theme.CREAM, "bold")
    lines = rows(bars, *[REST] * len(chances.shares))
    for line, choice in zip(lines, chances.shares, strict=True):
        _draw_row(canvas, line, chances, choice, _name(choice, position))
    if note:
        canvas.label(note, foot, 14, theme.MUTED)
    if bet and isinstance(chances.best, int):
        words = _("Bet {chips} now").format(chips=figures.amount(chances.best))
        take = Button(
            Command("best bet", words, commands.PLANS_BET.keys), partial(bet, chances.best), "best"
        )
        ui.button(rows(button, 6, REST)[1], take)


def _panel(canvas: Canvas, layout: Layout, height: float, *, is_for_bets: bool) -> FRect:
    """Draw the box, below the shoe or on the left of the dealer's cards, and return its inside."""
    box = FRect(0, 0, COACH_WIDTH, height + _MARGIN)
    if is_for_bets:
        right = min(layout.width - 40, layout.width / 2 + 720)
        box.topright = right, max(layout.shoe.y + 68, layout.circle.y - 140)
    else:
        cards = layout.dealer(2).frame
        box.width, right = _BESIDE_THE_TRAY, min(cards.left, layout.rack.left) - 10
        box.bottomright = right, max(cards.bottom, layout.wall + box.height)
    canvas.box(box, theme.PANEL, 14, theme.LINE)
    return box.inflate(-2 * _MARGIN, -_MARGIN)


def _aim(chances: Chances) -> str:
    if chances.target:
        return _("Chance of reaching {target}").format(target=figures.amount(chances.target))
    if chances.place > 1:
        return _("Chance of {place} place").format(place=figures.ordinal(chances.place))
    return _("Chance of winning")


def _draw_row(canvas: Canvas, line: FRect, chances: Chances, choice: Choice, name: str) -> None:
    share, is_best = chances.shares[choice], choice == chances.best
    ink, face = (theme.GOLD, "bold") if is_best else (theme.CREAM, "regular")
    label, track, figure = columns(line, 92, REST, 72, gap=6)
    track = track.inflate(0, 12 - track.height)
    canvas.box(track, theme.RAISED, 3)
    if share:
        bar = FRect(track.topleft, (max(3, track.width * share), track.height))
        canvas.box(bar, theme.GOLD if is_best else theme.SAGE, 3)
    canvas.text(name, label.midleft, 16, ink, face, width=label.width)
    canvas.text(figures.percent(share), figure.midright, 16, ink, face, "right", figure.width)


def _name(choice: Choice, position: Position | None) -> str:
    if isinstance(choice, Action):
        return labels.action(choice, position)
    return pgettext("a command", "Bet {chips}").format(chips=figures.amount(choice))
