"""What is shown on the lobby's tiles. Each picture grows and shrinks with its tile."""

from collections.abc import Sequence
from datetime import date, timedelta

from pygame import FRect

from bjgame.characters import PORTRAITS
from bjgame.gui.cups import draw_cup, draw_medal, draw_square
from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.chips import draw_chips
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.language import lazy
from bjgame.rules import Card
from bjgame.rules.cards import parse_cards
from bjgame.storage.contests import TournamentRecord

_WEEKDAYS = (
    lazy("M", "Monday's initial"),
    lazy("T", "Tuesday's initial"),
    lazy("W", "Wednesday's initial"),
    lazy("T", "Thursday's initial"),
    lazy("F", "Friday's initial"),
    lazy("S", "Saturday's initial"),
    lazy("S", "Sunday's initial"),
)


class Picture:
    """Draws about the middle of an area, in units of which `size` would just fit in it."""

    def __init__(self, canvas: Canvas, area: FRect, size: Point = (282, 168)) -> None:
        self.canvas, self._middle = canvas, area.center
        self.zoom = min(area.width / size[0], area.height / size[1])

    def at(self, x: float, y: float) -> Point:
        """A point on the page."""
        return self._middle[0] + x * self.zoom, self._middle[1] + y * self.zoom

    def box(self, x: float, y: float, width: float, height: float) -> FRect:
        """A rectangle about a point."""
        return around(self.at(x, y), width * self.zoom, height * self.zoom)

    def fan(
        self, cards: Sequence[Card | None], y: float, width: float, *, four_colours: bool = False
    ) -> None:
        """Cards, each so wide, as they are held."""
        spread = min(1, 3 / len(cards))
        for number, card in enumerate(cards):
            out = (number - (len(cards) - 1) / 2) * spread
            x, drop = out * width * 0.56, out**2 * width * 0.08
            pose = Pose(*self.at(x, y + drop), width * self.zoom / CARD[0], -15 * out, turn=1)
            draw_card(self.canvas, card, pose, four_colours=four_colours)

    def stacks(self, scale: float, *stacks: tuple[int, int, float, float]) -> None:
        """Stacks of chips: for each its value, how many there are, and where."""
        for value, count, x, y in stacks:
            draw_chips(self.canvas, [value] * count, Pose(*self.at(x, y), scale * self.zoom))


def draw_week(picture: Picture, record: TournamentRecord, today: date) -> None:
    """A cup in laurels, over the medals of the last seven days."""
    canvas, zoom = picture.canvas, picture.zoom
    draw_square(canvas, "lobby/laurels", picture.at(0, -26), 150 * zoom)
    draw_cup(canvas, 1, picture.at(0, -27), 88 * zoom)
    strip = picture.box(0, 54, 262, 58)
    canvas.box(strip, "#22080fd0", 10)
    for ago, place in enumerate(reversed(columns(strip.inflate(-8, 0), *[REST] * 7))):
        day, middle = today - timedelta(ago), (place.centerx, place.top + 21 * zoom)
        result = record.on(day.isoformat())
        if result and result.medal:
            draw_medal(canvas, result.medal, middle, 36 * zoom)
        elif not (ago or result):
            draw_square(canvas, "lobby/today", middle, 28 * zoom)
        else:
            ring = around(middle, 22 * zoom, 22 * zoom)
            canvas.box(ring, "#8a6a62" if result else "#00000040", 11 * zoom, "#8a6a62")
        ink, foot = theme.CREAM if ago else theme.GOLD, (place.centerx, place.bottom - 11 * zoom)
        canvas.text(_WEEKDAYS[day.weekday()], foot, 13 * zoom, ink, "bold", "center", place.width)


def draw_cards_and_chips(picture: Picture) -> None:
    """A blackjack between stacks."""
    picture.fan([None, *parse_cards("KH AS")], -6, 72)
    picture.stacks(0.95, (25, 6, -103, 30), (5, 3, -75, 58), (500, 6, 102, 28), (100, 4, 76, 56))


def draw_friends(picture: Picture, face: str) -> None:
    """The player between two others."""
    canvas, zoom = picture.canvas, picture.zoom
    friends = [each for each in PORTRAITS[2:] if each != face]
    for friend, x in zip(friends, (-84, 84), strict=False):
        draw_portrait(canvas, friend, picture.at(x, 16), 84 * zoom, "glad")
    draw_portrait(canvas, face, picture.at(0, 0), 98 * zoom, "glad")
    picture.fan(parse_cards("AH QC"), 62, 27)
    picture.stacks(0.6, (5, 3, -48, 68), (25, 3, 48, 68))
