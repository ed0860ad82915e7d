"""A row of tabs, of which one is open."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import columns
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Widgets, stepped

Label = TypeVar("Label", bound=str)
_GAP = 4


class Tabs(Generic[Label]):
    """A click opens a tab. The whole row takes the focus, and then ← and → go along it."""

    def __init__(
        self, name: str, labels: Sequence[Label], on_open: Callable[[], object] = lambda: None
    ) -> None:
        self.name, self.labels, self.chosen = name, labels, labels[0]
        self._on_open = on_open

    def open(self, label: Label) -> None:
        """Open a tab."""
        self.chosen = label
        self._on_open()

    def step(self, step: int) -> None:
        """Open the next tab (+1) or the one before (-1), round and round."""
        self.open(stepped(self.labels, self.chosen, step))

    def draw(self, ui: Widgets, area: FRect) -> None:
        """The tabs across an area, each as wide as its label needs and a share of the rest."""
        canvas = ui.canvas
        ui.area(Control(Command(self.name, self.name), area, lambda: None, adjust=self.step), 6)
        needs = [canvas.measure(label, 17, "bold") for label in self.labels]
        spare = (area.width - sum(needs) - _GAP * (len(needs) - 1)) / len(needs)
        places = columns(area, *[need + spare for need in needs], gap=_GAP)
        canvas.box(FRect(area.left, area.bottom - 2, area.width, 2), theme.LINE, 0)
        for label, place in zip(self.labels, places, strict=True):
            command = Command(f"{self.name} {label}", label)
            control = Control(command, place, partial(self.open, label), takes_focus=False)
            if ui.add(control).hovered:
                canvas.box(place.inflate(0, -8), theme.RAISED, 6)
            is_open = label == self.chosen
            ink = theme.GOLD if is_open else theme.MUTED
            canvas.text(label, place.center, 17, ink, "bold", "center", place.width - 4)
            if is_open:
                canvas.box(FRect(place.left, place.bottom - 4, place.width, 4), theme.GOLD, 2)
