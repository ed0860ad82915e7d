"""The lobby's large tile: the seat that the player has just left, and the dealer who kept it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from bjgame.characters import DEALERS
from bjgame.contest import words
from bjgame.gui.felt import best_hand
from bjgame.gui.felt.plates import draw_bubble
from bjgame.gui.felt.scenery import draw_place
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.screens.lobby.foyer import RADIUS
from bjgame.gui.screens.lobby.pictures import Picture
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.play.best_hand import BestHand
from bjgame.play.entry import Entry
from bjgame.play.rooms import Place, place_of
from bjgame.play.sitting import Sitting
from bjgame.rules import Card
from bjgame.settings import Settings
from bjgame.text import figures

_WALL = 0.56  # the share of a place's picture that is above its table


class KeptSeat(NamedTuple):
    """`cards` are a hand that is waiting, and `progress` a contest's round and its rounds."""

    place: Place
    title: str
    detail: str
    cards: Sequence[Card]
    best: BestHand | None = None
    progress: tuple[int, int] | None = None
    is_new: bool = False

    @classmethod
    def at_table(cls, sitting: Sitting, *, is_new: bool) -> "KeptSeat":
        """The player's own."""
        rules = sitting.rules
        cards: Sequence[Card] = ()
        if sitting.round and sitting.in_round and not is_new:
            detail, cards = _("Your hand is waiting"), sitting.round.hand.cards
        elif sitting.practice:
            detail = _("Practice, with {chips}").format(chips=figures.chips(sitting.available))
        elif rules.plays_for_chips:
            detail = _("Bets of {least} to {most}").format(
                least=figures.amount(rules.min_bet), most=figures.amount(rules.max_bet)
            )
        else:
            detail = _("For points, with nothing to lose")
        return cls(place_of(rules), rules.title, detail, cards, sitting.best_hand, is_new=is_new)

    @classmethod
    def in_contest(cls, entry: Entry) -> "KeptSeat":
        """One in an unfinished contest."""
        now = entry.contest.standings
        terms, detail = now.terms, _("Round {number} of {all} · {place} place")
        if terms.targets:
            detail = _("Round {number} of {all} · {chips}")
        elif len(terms.people) > 1:
            detail = _("Round {number} of {all} · {name}’s turn")
        elif len(set(now.chips)) == 1:
            detail = _("Round {number} of {all} · all level")
        detail = detail.format(
            number=now.number,
            all=terms.rounds,
            place=figures.ordinal(now.place(terms.player)),
            chips=figures.chips(now.chips[terms.player]),
            name=words.name_of(terms, entry.contest.turn or 0),
        )
        cards = entry.round.hand.cards if entry.round and entry.in_round else ()
        progress = (now.number, terms.rounds)
        return cls(place_of(terms.rules), entry.title[0], detail, cards, progress=progress)

    def draw_room(self, canvas: Canvas, area: FRect) -> None:
        """The place, and its table."""
        draw_place(canvas, self.place, area, RADIUS, centred=True)

    def draw_people(self, canvas: Canvas, area: FRect, settings: Settings) -> None:
        """The dealer; and on the felt the hand that waits, or else the sitting's best."""
        wall, felt = rows(area, area.height * _WALL, REST)
        self._draw_dealer(canvas, wall, talks=settings.talk)
        picture, four_colours = Picture(canvas, felt, (520, 167)), settings.four_colours
        if self.best and not self.cards:
            panel = around(picture.at(0, 12), best_hand.SIZE[0] + 50, best_hand.SIZE[1])
            best_hand.draw_best_hand(canvas, self.best, panel, four_colours=four_colours)
            picture.stacks(1.1, (25, 6, -228, 14), (5, 5, 228, 16))
        else:
            picture.fan(self.cards or (None, None), -2, 92, four_colours=four_colours)
            picture.stacks(1.2, (25, 6, -176, -2), (5, 3, -142, 30))
            picture.stacks(1.2, (100, 6, 162, -6), (25, 4, 136, 28), (5, 5, 192, 30))

    def _draw_dealer(self, canvas: Canvas, wall: FRect, *, talks: bool) -> None:
        size = min(wall.height * 0.64, wall.width * 0.33)
        face = around((wall.centerx, wall.bottom - size * 0.56), size, size)
        draw_portrait(canvas, DEALERS[self.place], face.center, size, "glad")
        if talks:
            line = _("Welcome!") if self.is_new else _("I kept your seat.")
            room = FRect(face.right + 12, face.centery - 46, wall.right - face.right - 24, 52)
            draw_bubble(canvas, room, line, "left")

    def draw_caption(self, canvas: Canvas, area: FRect, zoom: float) -> None:
        """Its name and how things stand; in a contest, over a mark for each round."""
        title, detail, marks = rows(
            area, REST, canvas.roomy(24, 34) * zoom, 12 * zoom * bool(self.progress)
        )
        canvas.text(self.title, title.midleft, 32 * zoom, theme.CREAM, "slab", width=title.width)
        canvas.text(self.detail, detail.midleft, 17 * zoom, theme.CREAM, width=detail.width)
        if self.progress:
            now, rounds = self.progress
            track = FRect(marks.left, marks.bottom - 5, min(marks.width, 44 * rounds), 5)
            for number, mark in enumerate(columns(track, *[REST] * rounds, gap=4), 1):
                ink = theme.GOLD if number < now else theme.CREAM if number == now else "#ffffff30"
                canvas.box(mark, ink, 2)
