"""The end of Learn: a last word, and the ways on."""

from functools import partial

from pygame import FRect

from bjgame.gui import commands, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.language import lazy
from bjgame.storage.tables import built_in
from bjgame.training.lessons import BLACKJACK, GUIDES

_AGAIN = Command("again", lazy("Again"), ("a",))
_PLAY = Command("continue", lazy("Play", "a button"), ("space",))
_BACK_TO_TABLE = Command("to table", lazy("My table"), ("n",))


class Learnt(Sheet):
    """Whoever has learnt blackjack at a table for points is offered chips."""

    title = lazy("You are ready!")
    size = (760, 360)

    def __init__(self, host: Host, lessons: routes.Learn) -> None:
        super().__init__(host)
        self._lessons, self._guide = lessons, GUIDES[lessons.table]

    def _again(self) -> None:
        self.stage.pop()
        self.host.open(self._lessons)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=10)
        lines = str(self._guide.farewell).splitlines()
        for line, place in zip(lines, rows(text, 44, REST, REST), strict=False):
            canvas.paragraph(line, place, 20)
        self.ui.row(foot, [Button(_AGAIN, self._again, "quiet"), *self._ways_on()])

    def _ways_on(self) -> list[Button]:
        to_table = self.stage.pop_to_bottom
        back = Button(_BACK_TO_TABLE, to_table, "quiet")
        if self._lessons.offers_seat:
            sit = partial(self.host.sit, built_in(self._guide.table))
            return [Button(_PLAY, sit, "default"), back]
        if self._guide is not BLACKJACK:  # back to its table, or to its stop of the Tour
            return [Button(_PLAY, self.stage.pop, "default")]
        if self.services.sitting.rules.plays_for_chips:
            return [Button(_PLAY, to_table, "default")]
        return [Button(commands.PLAY_FOR_CHIPS, self.host.play_for_chips, "default"), back]
