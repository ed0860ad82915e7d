"""A plan's indices, each with its switch and its count; or a pasted list, as it was read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.counting.index_search import LEAST_GAIN
from bjgame.counting.indices import Index, share_of_gain
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.language import _
from bjgame.text import figures, labels

_FARTHEST = 999


class IndexList:
    """Most gainful first. Each count can be changed to match a book."""

    def __init__(self, tab: PlanTab) -> None:
        self._tab, self._ui, self._planner = tab, tab.ui, tab.planner
        self._list = ScrollingList("indices", 0, fits=11)

    def fit(self, count: int) -> None:
        """Make room for so many rows."""
        self._list.count = count
        self._list.scroll(0)

    def handle(self, given: Input, *, is_read_only: bool) -> bool:
        """Scroll, or take the focus along the list. Says whether the input did either."""
        kind, *row = (self._ui.focus if self._ui.focused else "").split(" ")
        if given.turn or (is_read_only and given.pressed.startswith("page")):
            self._list.scroll(self._list.stride(given.pressed) or -given.turn)
            return True
        if kind not in ("index", "switch") or not self._list.stride(given.pressed):
            return False
        self._list.choose(int(row[0]))
        self._list.handle(given)
        is_on = (
            self._planner.listed_indices[self._list.chosen] not in self._planner.plan.switched_off
        )
        self._ui.focus = f"{kind if is_on else 'switch'} {self._list.chosen}"
        return True

    def _as_played(self, index: Index) -> Index | None:
        return next((each for each in self._planner.plan.indices if each.key == index.key), None)

    def _set(self, index: Index, count: int) -> None:
        """A count of the player's own ends any rounding. The others stay where that put them."""
        plan = self._planner.plan
        changed = replace(index, count=max(-_FARTHEST, min(count, _FARTHEST)))
        indices = [changed if each.key == index.key else each for each in plan.indices]
        written = indices if plan.shared_counts else [changed]
        self._planner.take_indices(indices, written=written, shared_counts=0)

    def _step(self, index: Index, step: int) -> None:
        self._set(index, index.count + step)

    def _places(self, area: FRect, heading: str) -> list[tuple[int, FRect]]:
        top, listed = rows(area, 22, REST, gap=4)
        if places := self._list.show(self._ui, listed, gap=4):
            at = (places[0][1].right, top.centery)
            self._ui.canvas.text(heading, at, 15, theme.MUTED, align="right")
        return places

    def draw(self, area: FRect, every: tuple[Index, ...]) -> None:
        """The plan's indices."""
        canvas, listed = self._ui.canvas, self._planner.listed_indices
        if not listed:
            canvas.text(_("With none, you play by the chart."), area.center, 18, align="center")
        for row, place in self._places(area, _("Share of the gain")):
            index, played = listed[row], self._as_played(listed[row])
            is_on = index not in self._planner.plan.switched_off
            switch, choice, gain = columns(place, 52, REST, 130, gap=6)
            self._draw_switch(switch, row, index, is_on=is_on)
            if played:
                command, shown = (
                    Command(f"index {row}", _words(index)),
                    figures.signed(played.count),
                )
                step, apply = partial(self._step, played), partial(self._set, played)
                self._ui.choice(choice, self._tab.number(command, shown, step, apply), 56)
                note, ink = _note(played, every, is_rounded=bool(self._planner.plan.shared_counts))
            else:
                self._draw_still(choice, index, theme.DIMMED_TEXT)
                share = figures.percentage(share_of_gain(every, [index]), 1)
                note = _("Left to the chart") if is_on else _("Off, costs {share}")
                note, ink = note.format(share=share), theme.MUTED if is_on else theme.GOLD
            canvas.label(note, gain, 16, ink, align="right")

    def draw_understood(
        self, area: FRect, indices: Sequence[Index], every: tuple[Index, ...]
    ) -> None:
        """Indices that are not yet the plan's."""
        for row, place in self._places(area, _("Share of the gain")):
            words, gain = columns(place, REST, 130, gap=6)
            self._draw_still(words, indices[row], theme.CREAM)
            note, ink = _note(indices[row], every, is_rounded=False)
            self._ui.canvas.label(note, gain, 16, ink, align="right")

    def _draw_still(self, place: FRect, index: Index, ink: theme.Colour) -> None:
        canvas = self._ui.canvas
        canvas.box(place, None, 8, theme.LINE)
        _margin, words, count = columns(place.inflate(-8, -8), 8, REST, 124, gap=2)
        canvas.label(_words(index), words, 17, ink)
        canvas.label(figures.signed(index.count), count, 17, ink, "bold", "center")

    def _draw_switch(self, place: FRect, row: int, index: Index, *, is_on: bool) -> None:
        command = Command(f"switch {row}", labels.cell(index.cell))
        look = self._ui.area(Control(command, place, partial(self._planner.switch, index)), 8)
        track = around(place.center, 44, 24)
        fill = theme.SAGE if is_on else theme.HOVER if look.hovered else theme.RAISED
        self._ui.canvas.box(track, fill, 12, theme.CREAM if look.hovered else theme.LINE)
        knob = around((track.centerx + (10 if is_on else -10), track.centery), 18, 18)
        self._ui.canvas.box(knob, theme.CREAM if is_on else theme.DIMMED_TEXT, 9)


def _note(index: Index, every: tuple[Index, ...], *, is_rounded: bool) -> tuple[str, theme.Colour]:
    if index.gain <= -LEAST_GAIN:
        return _("Worse than the chart"), theme.LOSS
    ours = next((each.count for each in every if each.key == index.key), index.count)
    if ours != index.count and not is_rounded:
        return _("Ours is {count}").format(count=figures.signed(ours)), theme.MUTED
    return figures.percentage(share_of_gain(every, [index]), 1), theme.MUTED


def _words(index: Index) -> str:
    return _("{hand}: {below}, but {above} from").format(
        hand=labels.cell(index.cell),
        below=labels.action(index.below, inline=True),
        above=labels.action(index.at_or_above, inline=True),
    )
