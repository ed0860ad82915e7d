"""A row in a list of players, files or tables."""

from functools import partial

from pygame import FRect

from bjgame.gui import names
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Widgets


def draw_row(
    ui: Widgets, rect: FRect, shown: ScrollingList, row: int, *lines: str, face: str = ""
) -> None:
    """A row that can be chosen, with a name above a remark, and perhaps a face before them."""
    command = Command(f"{shown.name} {row}", names.shown(lines[0]))
    control = Control(command, rect, partial(shown.choose, row), takes_focus=False)
    ui.tile(control, chosen=row == shown.chosen)
    words = rect.inflate(-32, -14)
    if face:
        picture, words = columns(words, words.height, REST, gap=14)
        draw_portrait(ui.canvas, face, picture.center, picture.height)
    name, remark = rows(words, REST, 22)
    ui.canvas.text(command.words, name.midleft, 21, face="bold", width=name.width)
    ui.canvas.text(names.shown(lines[1]), remark.midleft, 15, theme.MUTED, width=remark.width)
