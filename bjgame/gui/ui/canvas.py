"""What scenes draw on: a page of at least 1280×720 units, shown at the window's real pixels.

A very tall window has the page in its middle, with a margin above and below.
Drawing only lists what is to be shown. `paint` compares that with the last frame's list and
repaints only the patches that differ, so what stands still costs next to nothing.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from bjgame.gui.ui import fonts, lettering, shapes, theme
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.transcript import Passage, Transcript
from bjgame.language import Words

Point = tuple[float, float]
Align = Literal["left", "center", "right"]
_PAGE = (1280, 720)
_TALLEST = 1104
_LEADING = 1.32
# Every layout has room for text this much larger, if headings stay as they are.
LARGE = 1.2
DENSE = 1.35  # and close rows of figures for this
_HEADING, _TITLE = 24, 32  # sizes of type
# Room for every image of a long sitting. The limit is for text, of which there is no end.
_CACHED_WINDOWS = 6
# An image, the pixels that it covers, and its alpha. An image of None stands for a shade.
_Item = tuple[Surface | None, tuple[int, int, int, int], int]


class Written(NamedTuple):
    """A line of text in this frame, and the pixels that its capitals cover."""

    text: str
    rect: Rect
    colour: Colour


def _edge(rect: FRect, align: Align) -> float:
    return {"left": rect.left, "center": rect.centerx, "right": rect.right}[align]


class Canvas:
    """A frame's list of images, and the cache that they come from."""

    def __init__(self) -> None:
        self.pixels = (0, 0)
        self.margin = 0  # pixels above the page
        self.scale, self.width, self.height = 1.0, float(_PAGE[0]), float(_PAGE[1])
        self.text_scale = 1.0
        self.jumbo_cards = False
        # The backdrop's colour, by name. Boxes are tinted to suit.
        self.hue = "green"
        self.card_back = ""  # the one chosen, if not the one that suits the hue
        self._tints: dict[Colour, Colour] = {}
        self.written: list[Written] = []
        self.composing = ""  # what an input method has yet to hand over
        self.transcript: Transcript | None = None  # kept only while a screen reader listens
        self._items: list[_Item] = []
        self._painted: list[_Item] = []
        self._cache: OrderedDict[Hashable, Surface] = OrderedDict()
        self._cached_pixels = 0
        self._backdrop: Surface | None = None
        self._makes_backdrop: object = None

    def resize(self, pixels: tuple[int, int]) -> None:
        """Fit the page to a window."""
        self.pixels = pixels
        self.scale = min(pixels[0] / _PAGE[0], pixels[1] / _PAGE[1])
        self.margin = max(0, pixels[1] - self.px(_TALLEST)) // 2
        self.width, self.height = pixels[0] / self.scale, (pixels[1] - 2 * self.margin) / self.scale
        self._cache.clear()
        self._cached_pixels = 0
        self._backdrop = None
        self._items, self._painted = [], []

    @property
    def top(self) -> float:
        """The height of the window's top edge, which in a very tall window is above the page."""
        return -self.margin / self.scale

    def px(self, units: float) -> int:
        """A length in pixels."""
        return round(units * self.scale)

    def on_page(self, across: float, down: float) -> Point:
        """The point that is these shares of the way across the window and down it."""
        return across * self.width, (down * self.pixels[1] - self.margin) / self.scale

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """An image that is made once for this size of window, unless it falls out of use."""
        image = self._cache.get(key)
        if image is None:
            image = self._cache[key] = make()
            self._cached_pixels += image.width * image.height
            while self._cached_pixels > _CACHED_WINDOWS * self.pixels[0] * self.pixels[1]:
                oldest = self._cache.popitem(last=False)[1]
                self._cached_pixels -= oldest.width * oldest.height
        else:
            self._cache.move_to_end(key)
        return image

    def begin(self, backdrop: Callable[["Canvas"], Surface]) -> None:
        """Start a frame on the picture that fills the window, which is kept while its maker is."""
        if not self._backdrop or backdrop is not self._makes_backdrop:
            self._backdrop, self._makes_backdrop = backdrop(self), backdrop
        self._items = []
        self._forget_words()
        self._place(self._backdrop, 0, 0)
        self._tints = theme.TINTS[self.hue]

    def tint(self, hue: str) -> None:
        """For the rest of this frame, tint boxes to suit another backdrop."""
        self._tints = theme.TINTS[hue]

    def shade(self) -> None:
        """Darken all that has been drawn."""
        self._items.append((None, (0, 0, *self.pixels), 255))
        self._forget_words()

    def _forget_words(self) -> None:
        self.written, self.transcript = [], self.transcript and Transcript()

    def in_pixels(self, area: FRect) -> Rect:
        """Where an area of the page is in the window."""
        return Rect(*map(self.px, area)).move(0, self.margin)

    def describe(
        self, area: FRect, words: Callable[[], str], kind: Literal["picture", "page"] = "picture"
    ) -> None:
        """Tell a screen reader what an area shows, in place of the text that is in it."""
        if self.transcript:
            self.transcript.passages.append(Passage(words(), self.in_pixels(area), kind))

    def hush(self, area: FRect | None = None) -> None:
        """What has been drawn so far, anywhere or in an area, can be read but is not announced."""
        if self.transcript:
            within = self.in_pixels(area) if area else Rect((0, 0), self.pixels)
            rects = [passage.rect for passage in self.transcript.passages]
            self.transcript.scenery.update(within.collidelistall(rects))

    def _transcribe(self, text: Words, lines: int) -> None:
        """The last few lines that were written are all this text."""
        if self.transcript and lines:
            first, *rest = (line.rect for line in self.written[-lines:])
            self.transcript.passages.append(Passage(str(text), first.unionall(rest)))

    def cover(self, rect: FRect) -> None:
        """Forget the text that something opaque is about to hide."""
        hidden = Rect(*map(self.px, rect)).move(0, self.margin)
        self.written = [line for line in self.written if not line.rect.colliderect(hidden)]

    def image(self, image: Surface, centre: Point, alpha: int = 255) -> None:
        """Show an image about a point."""
        x = round(centre[0] * self.scale) - image.width // 2
        y = round(centre[1] * self.scale) - image.height // 2
        self._place(image, x, self.margin + y, alpha)

    def _place(self, image: Surface, x: int, y: int, alpha: int = 255) -> None:
        self._items.append((image, (x, y, *image.size), alpha))

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 10,
        edge: Colour | None = None,
        line: float = 1,
    ) -> None:
        """A rounded box, filled, outlined or both."""
        px = self.px
        size = (max(1, px(rect.width)), max(1, px(rect.height)))
        fill, edge = (colour and self._tints.get(colour, colour) for colour in (fill, edge))
        look = (size, px(radius), fill, edge, max(1, px(line)))
        image = self.cached(look, partial(shapes.rounded_box, *look))
        self._place(image, px(rect.x), self.margin + px(rect.y))

    @property
    def has_largest_text(self) -> bool:
        """Whether text is so large that a layout must make room for it."""
        return self.text_scale > LARGE

    def roomy(self, usual: float, largest: float) -> float:
        """A length of a layout: as usual, or as the largest text needs it."""
        return largest if self.has_largest_text else usual

    @contextmanager
    def text_up_to(self, most: float) -> Iterator[None]:
        """Draw something dense, in which text can grow only so many times."""
        chosen, self.text_scale = self.text_scale, min(self.text_scale, most)
        try:
            yield
        finally:
            self.text_scale = chosen

    def _type_size(self, size: float) -> int:
        if self.has_largest_text:  # a title is large already, and only keeps ahead of the rest
            return self.px(max(size, min(size, _TITLE) * self.text_scale))
        return self._large_size(size)

    def _large_size(self, size: float) -> int:
        """What the largest text falls back on where it would be cut."""
        return self.px(size * min(self.text_scale, LARGE) if size < _HEADING else size)

    def measure(self, text: Words, size: float, face: str = "regular") -> float:
        """The width of a line of text."""
        return lettering.width_of(str(text), face, self._type_size(size)) / self.scale

    def wrap(self, text: Words, size: float, width: float) -> tuple[str, ...]:
        """A paragraph's lines."""
        return lettering.wrapped(str(text), "regular", self._type_size(size), self.px(width))

    def leading(self, size: float) -> float:
        """The height of one line of a paragraph."""
        return self._type_size(size) * _LEADING / self.scale

    def depth(self, text: Words, size: float, width: float) -> float:
        """The height of a paragraph."""
        return len(self.wrap(text, size, width)) * self.leading(size) if text else 0

    def text(
        self,
        text: Words,
        at: Point,
        size: float = 17,
        colour: Colour = theme.CREAM,
        face: str = "regular",
        align: Align = "left",
        width: float = 1240,
    ) -> float:
        """One line, no wider than `width`, whose capitals are centred on a height. Its width."""
        line, type_size = lettering.fitted(str(text), face, self._type_size(size), self.px(width))
        if self.has_largest_text and line.endswith("…"):
            line, type_size = lettering.fitted(
                str(text), face, self._large_size(size), self.px(width)
            )
        used = self._line(line, at, type_size, colour, face, align)
        self._transcribe(text, 1)
        return used

    def label(
        self,
        text: Words,
        rect: FRect,
        size: float = 17,
        colour: Colour = theme.CREAM,
        face: str = "regular",
        align: Align = "left",
    ) -> None:
        """A few words in the middle of a rectangle's height: on two lines, if one is too short."""
        space = (self.px(rect.width), self.px(rect.height))
        lines, type_size = lettering.folded(str(text), face, self._large_size(size), *space)
        if self.has_largest_text:
            for larger in range(min(self._type_size(size), space[1]), type_size, -1):
                broken = lettering.wrapped(str(text), face, larger, space[0])
                is_whole = all(word in " ".join(broken) for word in str(text).split())
                deep = larger * lettering.CLOSE_LEADING * 2 <= space[1]
                if is_whole and len(broken) <= 1 + deep:
                    lines, type_size = broken, larger
                    break
        leading = type_size * lettering.CLOSE_LEADING / self.scale
        for number, line in enumerate(lines):
            y = rect.centery + (number - (len(lines) - 1) / 2) * leading
            self._line(line, (_edge(rect, align), y), type_size, colour, face, align)
        self._transcribe(text, len(lines))

    def paragraph(
        self,
        text: Words,
        rect: FRect,
        size: float = 17,
        colour: Colour = theme.CREAM,
        face: str = "regular",
        align: Align = "left",
    ) -> float:
        """Wrapped text, made smaller if the rectangle needs it. Returns where it ends."""
        for type_size in range(self._type_size(size), 0, -1):
            lines = lettering.wrapped(str(text), face, type_size, self.px(rect.width))
            leading = type_size * _LEADING / self.scale
            if len(lines) * leading <= rect.height + 0.01:
                break
        for number, line in enumerate(lines):
            y = rect.top + (number + 0.5) * leading
            self._line(line, (_edge(rect, align), y), type_size, colour, face, align)
        self._transcribe(text, len(lines))
        return rect.top + len(lines) * leading

    def _line(
        self, text: str, at: Point, size: int, colour: Colour, face: str, align: Align
    ) -> float:
        look = (text, face, size, colour)
        image = self.cached(look, lambda: lettering.render(*look))
        width, capitals = image.width, round(size * lettering.CAP_HEIGHT)
        x = self.px(at[0]) - (0 if align == "left" else width if align == "right" else width // 2)
        top = self.margin + round(at[1] * self.scale - capitals / 2)
        self._place(image, x, top + capitals - fonts.font(face, size).get_ascent())
        self.written.append(Written(text, Rect(x, top, width, capitals), colour))
        return width / self.scale

    def forget_window(self) -> None:
        """Have the next `paint` repaint everything."""
        self._painted = []

    def paint(self, window: Surface) -> list[Rect]:
        """Bring the window's surface up to this frame. Returns the patches that were repainted."""
        patches, places = self._patches(window.get_rect()), [item[1] for item in self._items]
        for patch in patches:
            window.set_clip(patch)
            for number in patch.collidelistall(places):
                image, place, alpha = self._items[number]
                if image is None:
                    window.fill((72, 72, 72), special_flags=pygame.BLEND_RGB_MULT)
                elif alpha == 255:
                    window.blit(image, place)
                else:
                    image.set_alpha(alpha)
                    window.blit(image, place)
                    image.set_alpha(255)
        window.set_clip(None)
        self._painted = self._items
        return patches

    def _patches(self, whole: Rect) -> list[Rect]:
        """Rectangles, none overlapping another, that cover all that differs from the last frame."""
        differing = set(self._items) ^ set(self._painted)
        now, before = (
            [item for item in each if item not in differing]
            for each in (self._items, self._painted)
        )
        if now != before:  # what has stayed in place has changed its order
            return [whole]
        patches: list[Rect] = []
        for patch in filter(None, (whole.clip(item[1]) for item in differing)):
            while (touched := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(touched))
            patches.append(patch)
        return patches
