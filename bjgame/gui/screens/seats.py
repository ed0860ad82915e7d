"""How many spots the player bets on, and how many other players sit in."""

from functools import partial

from pygame import FRect

from bjgame.gui import commands, routes
from bjgame.gui.felt.table_plan import plan_here
from bjgame.gui.host import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button, Choice
from bjgame.language import _, lazy
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import SEATS, seating

_SPOTS, _OTHERS = Command("spots", lazy("Your spots")), Command("others", lazy("Other players"))
_DONE = Command("done", lazy("Done"), ("space",))
_LOOKS = {
    True: (lazy("You"), theme.GOLD, theme.INK),
    False: (lazy("Other"), theme.SAGE, theme.INK),
    None: (lazy("Free", "a seat"), theme.RAISED, theme.MUTED),
}


class Seats(Sheet):
    """Two choices, and a plan of the seats. Both take effect with the next deal."""

    title = commands.SEATS.words
    size = (720, 450)

    def _change_spots(self, step: int) -> None:
        services = self.services
        services.sitting.spots_wanted = max(1, min(services.spots + step, MOST_SPOTS))
        services.sitting.set_others(min(services.sitting.others, SEATS - services.spots))

    def _change_others(self, step: int) -> None:
        services = self.services
        services.sitting.set_others(
            max(0, min(services.sitting.others + step, SEATS - services.spots))
        )
        services.prepare_company()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        spots, others = self.services.spots, self.services.sitting.others
        first, second, plan, note, foot = rows(body, 47, 47, REST, 50, BUTTON_HEIGHT, gap=8)
        self.ui.choice(first, Choice(_SPOTS, str(spots), self._change_spots))
        self.ui.choice(second, Choice(_OTHERS, str(others or _("None")), self._change_others))
        whose = dict(seating(spots, others))
        for seat, place in enumerate(reversed(columns(plan, *[REST] * SEATS))):
            label, fill, ink = _LOOKS[whose.get(seat)]
            circle = around(place.move(0, 16 - 3 * (seat - SEATS // 2) ** 2).center, 70, 70)
            canvas.box(circle, fill, 35)
            canvas.text(label, circle.center, 16, ink, "bold", "center", 60)
        text = _(
            "From the next deal. Cards go round from the right. Other players bet their own chips, "
            "and you see all their cards."
        )
        canvas.paragraph(text, note, 17, theme.MUTED)
        buttons, table = [Button(_DONE, self.stage.pop, "default")], self.services.sitting.table
        if table.rules.plays_for_chips and plan_here(self.services):
            practise = partial(self.host.open, routes.Practice(table))
            buttons.insert(0, Button(commands.PRACTICE, practise))
        self.ui.row(around(foot.center, 240 * len(buttons), foot.height), buttons)
