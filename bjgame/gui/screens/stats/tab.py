"""What the tabs of Stats have in common."""

from pygame import FRect

from bjgame.gui.host import Screen
from bjgame.gui.parts.sheet import Sheet
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input

_MOVED_ASIDE = "That round was in a save that has been moved aside."


class Tab:
    """One page of the sheet."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.ui, self.services = sheet, sheet.ui, sheet.services

    def handle(self, given: Input) -> bool:
        """Use an input before the controls do, and say whether it was used."""
        return False

    def fit(self) -> None:
        """Before each frame: fetch what is about to be drawn."""

    def review(self, number: int, decision: int | None = None) -> None:
        """Open a numbered round on the felt."""
        if played := self.services.save.round_numbered(number):
            self.sheet.host.open(Screen.REVIEW, played, decision)
        else:
            self.sheet.host.open(Screen.NOTICE, _MOVED_ASIDE)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Draw the page."""
        raise NotImplementedError


def draw_headline(canvas: Canvas, area: FRect, sentence: str) -> None:
    """One large line if it can be, and else two smaller ones: no figure is ever cut off."""
    if canvas.measure(sentence, 25, "slab") * 0.8 <= area.width:
        canvas.text(sentence, area.midleft, 25, face="slab", width=area.width)
    else:
        canvas.paragraph(sentence, area.inflate(0, 14).move(0, -2), 19, face="slab")
