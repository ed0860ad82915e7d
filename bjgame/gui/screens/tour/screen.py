"""The Tour's screen: choose a stop in the house, and play it from its card."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Surface

from bjgame.contest.game import Contest
from bjgame.contest.terms import Kind, Scoresheet
from bjgame.gui import commands, routes
from bjgame.gui.cups import RANKS, draw_cup
from bjgame.gui.host import Host
from bjgame.gui.screens.tour.card import draw_card
from bjgame.gui.screens.tour.house import House, beside
from bjgame.gui.tournament_lobby import enter
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.stage import Scene
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.language import _, lazy
from bjgame.play import entry, tour
from bjgame.play.rooms import variant_of
from bjgame.play.tour import Stop
from bjgame.storage import stored
from bjgame.text import figures

_PLAY = Command("play", lazy("Play", "a button"), ("enter",), "M7 4L20 12L7 20Z")
_GO_ON = Command("go on", lazy("Go on"), ("enter",))
_ABANDON = Command("abandon", lazy("Abandon"), ("a",))
_BACK = replace(BACK, icon="M15 5L8 12L15 19")
_FINALE = Command("finale", lazy("The finale"), ("f",))
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_WIDEST, _TALLEST, _CARD = 1560, 1900, 348


class Tour(Scene):
    """Opens `at` a stop; or else at the one that is waiting, or the next without a cup."""

    title = lazy("The Tour")

    def __init__(self, host: Host, at: str = "") -> None:
        super().__init__(Widgets(host.stage.canvas))
        self._host, self._save = host, host.services.save
        self._progress = tour.progress(self._save)
        self._waiting: Contest | None = entry.waiting(self._save, Kind.TOUR)
        left_at = self._waiting.sheet.stop if self._waiting else ""
        self.chosen = (
            tour.stop_called(at or left_at) or tour.next_stop(self._save) or tour.stops()[-1]
        )

    def handle(self, given: Input) -> None:
        if step := _STEPS.get(given.pressed):
            self._choose(beside(self.chosen, *step))
        else:
            super().handle(given)

    def fit(self, canvas: Canvas) -> None:
        if not self._save.get(stored.CONTESTS[Kind.TOUR]):  # it has just been abandoned
            self._waiting = None

    def _choose(self, stop: Stop) -> None:
        self.chosen, self.ui.focus = stop, ""

    def _play(self) -> None:
        stop = self.chosen
        enter(self._host, entry.fresh(self._host.services.rng, stop.terms, stop.id))

    def _ways_on(self, sheet: Scoresheet) -> list[Button]:
        return [
            Button(_GO_ON, partial(enter, self._host, sheet), "default"),
            Button(_ABANDON, partial(self._host.open, routes.AbandonContest(sheet))),
        ]

    def draw(self, canvas: Canvas, lag: float) -> None:
        middle = (canvas.width / 2, canvas.height / 2)
        canvas.image(
            canvas.cached(("night", canvas.pixels), partial(_night, canvas.pixels)), middle
        )
        height = min(canvas.pixels[1] / canvas.scale, _TALLEST)
        page = around(middle, min(canvas.width, _WIDEST) - 44, height - 28)
        head, body = rows(page, 44, REST, gap=10)
        if height > page.width:
            house, card = rows(body, REST, 520, gap=18)
        else:
            house, card = columns(body, REST, _CARD, gap=18)
        self._draw_head(canvas, *columns(head, REST, _CARD, gap=18))
        face = self._host.services.settings.portrait
        House(self.ui, house, self._progress).draw(self.chosen, face, self._choose)
        is_open = self.chosen.place in self._progress.open_rooms
        buttons = [Button(_PLAY, self._play if is_open else None, "default")]
        if variant := variant_of(self.chosen.terms.rules):
            buttons.append(Button(commands.LEARN, partial(self._host.open, routes.Learn(variant))))
        if self._waiting:
            buttons = self._ways_on(self._waiting.sheet)
        draw_card(self.ui, card, self.chosen, self._progress, self._waiting, buttons)

    def _draw_head(self, canvas: Canvas, left: FRect, right: FRect) -> None:
        words, *tallies = columns(left, REST, *[68] * len(RANKS))
        width = canvas.text(_("The Tour"), words.midleft, 32, theme.GOLD, "slab")
        line = columns(words.move(0, 3), width, REST, 0, gap=20)[1]
        canvas.label(_("Twelve contests, from the Main floor to the Salon."), line, 16, "#cfcbe0")
        won = list(self._progress.cups.values())
        for rank, place in zip(RANKS, tallies, strict=True):
            cup, count = columns(place, 36, REST, gap=2)
            draw_cup(canvas, rank, cup.center, 30)
            canvas.text(figures.number(won.count(rank)), count.midleft, 20, theme.CREAM, "slab")
        cups = _("Cups: {gold} gold, {silver} silver, {bronze} bronze")
        gold, silver, bronze = map(won.count, RANKS)
        told = partial(cups.format, gold=gold, silver=silver, bronze=bronze)
        canvas.describe(tallies[0].union(tallies[-1]), told)
        finale, back = columns(right.inflate(0, -4), REST, self.ui.link_width(_BACK), gap=12)
        if self._progress.is_complete:
            self.ui.button(finale, Button(_FINALE, partial(self._host.open, routes.Finale())))
        self.ui.link(back, Button(_BACK, self._host.stage.pop))


def _night(pixels: tuple[int, int]) -> Surface:
    sky = Surface((1, 3))
    for y, colour in enumerate(("#0c1230", "#171a3c", "#2a2040")):
        sky.set_at((0, y), colour)
    return pygame.transform.scale(pygame.transform.smoothscale(sky, (1, pixels[1])), pixels)
