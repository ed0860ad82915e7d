"""The end of the Tour: the player in the Salon, among all the rivals, over their twelve cups."""

from pygame import FRect

from bjgame.characters import RIVALS
from bjgame.gui import routes
from bjgame.gui.cups import draw_cup
from bjgame.gui.felt.scenery import draw_place
from bjgame.gui.host import Host, Sheet
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.prize import Moment
from bjgame.gui.screens.tour.house import BRASS, WOOD
from bjgame.gui.tour_art import draw_badge
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.language import _, lazy, ngettext
from bjgame.play import tour
from bjgame.play.rooms import Place
from bjgame.storage import stored

_CABINET = Command("cabinet", lazy("See your cabinet"), ("c",))
_SECONDS = 4


class Finale(Sheet):
    """For a player with a cup at every stop."""

    title = lazy("The Tour")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        save = self.services.save
        self.set_at = tour.stops()[-1].terms.rules
        self._cups = tour.cups(save)
        self._tries = sum(bool(finish.stop) for finish in save.get(stored.FINISHES))
        self._moment = Moment(0 if self.services.settings.reduced_motion else _SECONDS)
        self.services.sounds.play("finale")

    @property
    def is_moving(self) -> bool:
        return self._moment.is_moving

    def update(self, step: float) -> None:
        self._moment.update(step)

    def finish_moving(self) -> None:
        self._moment.finish()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        room, headline, shelf, foot = rows(body, REST, 56, 124, BUTTON_HEIGHT, gap=12)
        self._draw_company(canvas, room)
        words = _("You are Champion of the Tour")
        canvas.text(words, headline.center, 42, theme.GOLD, "slab", "center", headline.width)
        self._draw_cups(canvas, shelf)
        story, way_on = columns(foot, REST, 300, gap=24)
        canvas.label(self._story(), story, 19)
        self.ui.button(way_on, Button(_CABINET, lambda: self.host.open(routes.Cabinet("cups"))))
        self._moment.draw_confetti(canvas, body, 110)

    def _story(self) -> str:
        tries = ngettext(
            "You won a cup at every stop, in {number} contest.",
            "You won a cup at every stop, in {number} contests.",
            self._tries,
        ).format(number=self._tries)
        if not (left := sum(cup > 1 for cup in self._cups.values())):
            return " ".join((tries, _("Every one of them is gold.")))
        gold = ngettext(
            "{number} cup can still be turned to gold.",
            "{number} cups can still be turned to gold.",
            left,
        )
        return f"{tries} {gold.format(number=left)}"

    def _draw_company(self, canvas: Canvas, room: FRect) -> None:
        draw_place(canvas, Place.SALON, room, 14)
        for number, face in enumerate(RIVALS):
            side, out = 1 if number % 2 else -1, number // 2
            centre = (
                room.centerx + side * (156 + 72 * out),
                room.bottom - (56 if out % 2 else 112),
            )
            draw_portrait(canvas, face, centre, 88, "glad")
        x, y = self._moment.light(canvas, (room.centerx, room.centery + 26), 180)
        draw_portrait(canvas, self.services.settings.portrait, (x, y), 176, "glad")
        draw_badge(canvas, tour.stops()[-1], (x, y - 112), 76)

    def _draw_cups(self, canvas: Canvas, area: FRect) -> None:
        cups, plank, badges = rows(area, REST, 10, 46)
        canvas.box(plank, WOOD, 3, BRASS)
        places = columns(cups, *[REST] * len(tour.stops()))
        for stop, place in zip(tour.stops(), places, strict=True):
            draw_cup(canvas, self._cups.get(stop.id, 0), place.center, place.height)
            draw_badge(canvas, stop, (place.centerx, badges.centery + 2), 38)
