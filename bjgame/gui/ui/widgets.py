"""Buttons, links, choices and fields: each is drawn and made to answer by one call."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, Literal, NamedTuple, TypeVar

from pygame import FRect

from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, around, columns, rows, shares
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.commands import Command, key_cap
from bjgame.gui.ui.controls import Control, Controls, Look, Press
from bjgame.gui.ui.fields import TextField
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.pad_glyphs import draw_glyph, glyph_width
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.touch import FINGER
from bjgame.language import Words, lazy

T = TypeVar("T")
Number = TypeVar("Number", int, float)
Style = Literal["plain", "default", "best", "quiet"]

BUTTON_HEIGHT, GAP = 52, 12
TALL_BUTTON = 70  # has room for the largest text, over its key
_ICON, _LINK_ICON, _TAB_GAP = 24, 22, 4
_ON_PAD = "pad "  # before a button's name, where it stands in for a key
_GOLD = (theme.GOLD, "#f3d791", "#cfad62", theme.INK)
_STEPS = {-1: lazy("Previous choice"), 1: lazy("Next choice")}
_STYLES = {
    "plain": (theme.CREAM, "#ffffff", "#d9d3c3", theme.INK),
    "default": _GOLD,
    "best": _GOLD,
    "quiet": (theme.RAISED, theme.HOVER, theme.PANEL, theme.CREAM),
}


class Button(NamedTuple):
    """A button of `press` None is dimmed. Space and Enter press one of the "default" style."""

    command: Command
    press: Press
    style: Style = "plain"


class Choice(NamedTuple):
    """A value that is stepped through; with `edit`, one that can be typed too."""

    command: Command
    value: Words
    adjust: Callable[[int], object]
    edit: Callable[[Input], object] | None = None
    typing: Typing = Typing.NUMBER


def stepped(choices: Sequence[T], now: T, step: int) -> T:
    """The choice after or before the present one, round and round."""
    return choices[(choices.index(now) + step) % len(choices)]


def next_stop(stops: Sequence[Number], now: Number, step: int) -> Number:
    """The next of some rising numbers above or below this one; at the end, this one."""
    return next((stop for stop in stops[::step] if (stop - now) * step > 0), now)


def _type_size(button_height: float) -> int:
    return 20 if button_height >= 50 else 17


class Widgets(Controls):
    """A scene's controls, with their looks."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.canvas = canvas

    def area(self, control: Control, radius: float = 10) -> Look:
        """A control that the caller draws, ringed when it has the focus."""
        look = self.add(control)
        if look.focused and not self.pad:  # which has a bolder ring of its own
            self.canvas.box(control.rect.inflate(8, 8), None, radius + 4, theme.CREAM, 2)
        return look

    def tile(self, control: Control, *, chosen: bool = False) -> Look:
        """A control on a raised patch, for the caller to write on."""
        control.is_chosen = chosen
        look = self.area(control, 8)
        fill = theme.PANEL if look.pressed else theme.HOVER if look.hovered else theme.RAISED
        self.canvas.box(control.rect, fill, 8, theme.GOLD if chosen else None, 2)
        return look

    def button(self, rect: FRect, button: Button) -> None:
        """A button that shows its icon and its key."""
        command, press, style = button
        look = self.area(
            Control(command, rect, press, style == "default", is_advised=style == "best")
        )
        if self.pad:
            name = self.pad_button(command)
            command = replace(command, keys=(_ON_PAD + name,) if name else ())
        rest, hovered, pressed, ink = _STYLES[style]
        fill = pressed if look.pressed else hovered if look.hovered else rest
        if not press:
            fill, ink = theme.PANEL if style == "quiet" else theme.DIMMED, theme.DIMMED_TEXT
        rect = rect.move(0, 2 if look.pressed else 0)
        self.canvas.box(rect, fill, 11, theme.LINE if style == "quiet" else None)
        if self.canvas.has_largest_text and rect.height >= TALL_BUTTON and command.keys:
            self._words_over_key(rect, command, ink)
            return
        left = self._icon(command.icon, rect, ink) if command.icon else rect.left + 16
        words, size = rect.inflate(-16, -6), _type_size(rect.height)
        if command.keys:
            right = self.cap(command.keys[0], (rect.right - 12, rect.centery), ink) - 6
            words.left, words.width = left, right - left
        elif command.icon:
            words.left, words.width = left, words.right - left
        self.canvas.label(
            command.words, words, size, ink, "bold", "left" if command.keys else "center"
        )

    def _words_over_key(self, button: FRect, command: Command, ink: Colour) -> None:
        words, foot = rows(button.inflate(-12, -6), REST, 26)
        self.canvas.label(command.words, words, _type_size(button.height), ink, "bold", "center")
        icon = _ICON + 8 if command.icon else 0
        foot = around(foot.center, icon + self._cap_width(command.keys[0]), foot.height)
        if command.icon:
            self.icon(command.icon, foot.move(_ICON / 2, 0).midleft, ink)
        self.cap(command.keys[0], foot.midright, ink)

    def width_of(self, command: Command, height: float = BUTTON_HEIGHT) -> float:
        """How wide a button must be to show its words at their full size."""
        words = self.canvas.measure(command.words, _type_size(height), "bold")
        cap = self._cap_width(command.keys[0]) + 4 if command.keys else 0
        return words + cap + (_ICON + 2 if command.icon else 0) + 32

    def icon(self, path: str, centre: Point, ink: Colour, side: float = _ICON) -> None:
        """A command's icon."""
        look = (path, self.canvas.px(side), ink)
        self.canvas.image(self.canvas.cached(look, partial(shapes.icon, *look)), centre)

    def _icon(self, path: str, button: FRect, ink: Colour) -> float:
        """An icon at the left of a button. Returns where the label may begin."""
        self.icon(path, (button.left + 11 + _ICON / 2, button.centery), ink)
        return button.left + _ICON + 18

    def row(self, area: FRect, buttons: Sequence[Button]) -> None:
        """Buttons side by side, sharing an area equally unless some need more."""
        needs = [self.width_of(button.command, area.height) for button in buttons]
        for rect, button in zip(shares(area, needs, GAP), buttons, strict=True):
            self.button(rect, button)

    def cap(self, key: str, right: Point, ink: Colour) -> float:
        """A key's cap, ending at a point, or a gamepad's button. Returns where it begins."""
        if self.pad and key.startswith(_ON_PAD):
            is_lit = ink != theme.DIMMED_TEXT
            return draw_glyph(self.canvas, self.pad, key.removeprefix(_ON_PAD), right, is_lit)
        return right[0] if self.pad else self.key_cap(key, right, ink)

    def key_cap(self, key: str, right: Point, ink: Colour) -> float:
        """A key's cap, even while a gamepad is in use."""
        rect = FRect(0, 0, self._cap_width(key), 26)
        rect.midright = right
        self.canvas.box(rect, None, 6, f"{ink}80")
        self.canvas.text(key_cap(key), rect.center, 13, ink, "bold", "center")
        return rect.left

    def _cap_width(self, key: str) -> float:
        if self.pad:
            return glyph_width(key.removeprefix(_ON_PAD))
        return max(26, self.canvas.measure(key_cap(key), 13, "bold") + 14)

    def link(self, rect: FRect, button: Button) -> None:
        """Words that can be pressed, after their icon if they have one."""
        command, press, style = button
        look = self.area(Control(command, rect, press, role="link"), 8)
        if look.hovered:
            self.canvas.box(rect, "#00000050" if look.pressed else "#ffffff18", 8)
        ink = theme.DIMMED_TEXT if not press else theme.GOLD if style == "best" else theme.CREAM
        words = rect.inflate(-8, 0)
        if name := self.pad_button(command):
            words = around(
                rect.center, min(words.width, self.link_width(command) - 22), rect.height
            )
            glyph, words = columns(words, glyph_width(name), REST, gap=6)
            self.cap(_ON_PAD + name, glyph.midright, ink)
        elif command.icon:
            words = around(
                rect.center, min(words.width, self.link_width(command) - 22), rect.height
            )
            icon, words = columns(words, _LINK_ICON, REST, gap=6)
            self.icon(command.icon, icon.center, theme.GOLD if press else f"{ink}80", _LINK_ICON)
        self.canvas.label(command.words, words, 16, ink, "bold", "center")

    def link_width(self, command: Command) -> float:
        """How wide a link must be to show its words at their full size."""
        icon: float = _LINK_ICON + 6 if command.icon else 0
        if self.pad and (command.pad or "escape" in command.keys):
            icon = glyph_width(command.pad) + 6
        return self.canvas.measure(command.words, 16, "bold") + icon + 26

    def choice(self, rect: FRect, choice: Choice, room: float = 170) -> None:
        """A labelled value, `room` wide, between two arrows."""
        command, value, adjust, edit, typing = choice
        press = (lambda: None) if edit else partial(adjust, 1)
        typing = typing if edit else Typing.NOTHING
        self.tile(
            Control(command, rect, press, adjust=adjust, edit=edit, typing=typing, value=value)
        )
        _, label, back, shown, on = columns(rect.inflate(-8, -8), 8, REST, 32, room, 32, gap=2)
        if command.icon:
            icon, label = columns(label, _ICON + 6, REST, gap=10)
            self.icon(command.icon, icon.center, theme.GOLD, icon.width)
        self.canvas.label(command.words, columns(label, REST, 6)[0])
        self.canvas.label(value, shown, 17, theme.GOLD, "bold", "center")
        for place, sign, step in ((back, "‹", -1), (on, "›", 1)):
            arrow = Command(f"{command.id} {sign}", f"{command.label} {sign}", spoken=_STEPS[step])
            target = around(place.center, FINGER, rect.height).clamp(rect)
            look = self.add(Control(arrow, target, partial(adjust, step), takes_focus=False))
            is_lit = look.hovered and not look.pressed
            self.canvas.box(place, theme.LINE if is_lit else theme.PANEL, 6)
            self.canvas.text(sign, place.move(0, -3).center, 26, theme.CREAM, "bold", "center")

    def text_field(
        self, rect: FRect, command: Command, field: TextField, edit: Callable[[Input], object]
    ) -> None:
        """A labelled line of text, which `edit` types into."""
        canvas = self.canvas
        look = self.tile(
            Control(command, rect, lambda: None, edit=edit, typing=Typing.TEXT, value=field.text)
        )
        wide = canvas.measure(command.label, 17) + 18
        _, label, box = columns(rect.inflate(-10, -10), 9, wide, REST)
        canvas.text(command.label, label.midleft)
        canvas.box(box, theme.HOVER if look.focused and field.is_selected else theme.PANEL, 6)
        line = box.inflate(-22, -14)
        shown = re.sub(r"\s*\n\s*", "; ", field.text).replace("\t", " ")
        composing = canvas.composing if look.focused else ""
        shown = composing if composing and field.is_selected else shown + composing
        used = canvas.text(shown, line.midleft, 17, theme.GOLD, "bold", width=line.width)
        if composing:
            width = min(canvas.measure(composing, 17, "bold"), used)
            canvas.box(FRect(line.left + used - width, line.bottom, width, 2), theme.CREAM, 0)
        if look.focused:
            canvas.box(FRect(line.left + used + 1, line.top, 2, line.height), theme.CREAM, 0)


class Tabs(Generic[T]):
    """A click opens a tab. The whole row takes the focus, and then ← and → go along it.

    `labels` has each tab's words by its key. A tab's id is the row's name, a space and its key.
    """

    def __init__(
        self,
        name: str,
        labels: Mapping[T, Words],
        on_open: Callable[[], object] = lambda: None,
    ) -> None:
        self.name, self.labels, self.chosen = name, labels, next(iter(labels))
        self._on_open = on_open

    def open(self, key: T) -> None:
        """Open a tab."""
        self.chosen = key
        self._on_open()

    def step(self, step: int) -> None:
        """Open the next tab (+1) or the one before (-1), round and round."""
        self.open(stepped(list(self.labels), self.chosen, step))

    def draw(self, ui: Widgets, area: FRect) -> None:
        """The tabs across an area, each as wide as its label needs and a share of the rest."""
        canvas = ui.canvas
        if ui.pad and not ui.step_tabs:
            ui.step_tabs, wide = self.step, glyph_width("lb")
            before, area, after = columns(area, wide, REST, wide, gap=10)
            draw_glyph(canvas, ui.pad, "lb", before.midright)
            draw_glyph(canvas, ui.pad, "rb", after.midright)
        whole, opened = Command(self.name, self.name, spoken=lazy("Tabs")), self.labels[self.chosen]
        ui.area(Control(whole, area, lambda: None, adjust=self.step, role="tabs", value=opened), 6)
        needs = [canvas.measure(label, 17, "bold") + 8 for label in self.labels.values()]
        spare = max(0, (area.width - sum(needs) - _TAB_GAP * (len(needs) - 1)) / len(needs))
        places = shares(area, [need + spare for need in needs], _TAB_GAP)
        canvas.box(FRect(area.left, area.bottom - 2, area.width, 2), theme.LINE, 0)
        for (key, label), place in zip(self.labels.items(), places, strict=True):
            command = Command(f"{self.name} {key}", label)
            tab = Control(command, place, partial(self.open, key), takes_focus=False, role="tab")
            tab.is_chosen = key == self.chosen
            if ui.add(tab).hovered:
                canvas.box(place.inflate(0, -8), theme.RAISED, 6)
            ink = theme.GOLD if key == self.chosen else theme.MUTED
            canvas.label(label, place.inflate(-4, -6), 17, ink, "bold", "center")
            if key == self.chosen:
                canvas.box(FRect(place.left, place.bottom - 4, place.width, 4), theme.GOLD, 2)
