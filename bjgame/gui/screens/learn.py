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
from bjgame.play.rooms import variant_of
from bjgame.storage.tables import built_in
from bjgame.training.lessons import BLACKJACK, GUIDES

_AGAIN = Command("again", lazy("Again"), ("a",))
_PLAY = Command("continue", lazy("Play"), ("space",))
_BACK_TO_TABLE = Command("to table", lazy("My table"), ("n",))


class Learnt(Sheet):
    """Whoever came from another game is offered this one; from a table for points, chips."""

    title = lazy("You are ready!")
    size = (760, 360)

    def __init__(self, host: Host, table: str) -> None:
        super().__init__(host)
        self._guide = GUIDES[table]

    def _again(self) -> None:
        self.stage.pop()
        self.host.open(routes.Learn(self._guide.table))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=10)
        lines = str(self._guide.farewell).splitlines()
        for line, place in zip(lines, rows(text, 44, REST, REST), strict=False):
            canvas.paragraph(line, place, 20)
        to_table = self.stage.pop_to_bottom
        ways = [Button(_PLAY, to_table, "default")]
        key, rules = self._guide.table, self.services.sitting.rules
        if self._guide is not BLACKJACK and variant_of(rules) != key:
            sit = Button(_PLAY, partial(self.host.sit, built_in(key)), "default")
            ways = [sit, Button(_BACK_TO_TABLE, to_table, "quiet")]
        elif self._guide is BLACKJACK and not rules.plays_for_chips:
            chips = Button(commands.PLAY_FOR_CHIPS, self.host.play_for_chips, "default")
            ways = [chips, Button(_BACK_TO_TABLE, to_table, "quiet")]
        self.ui.row(foot, [Button(_AGAIN, self._again, "quiet"), *ways])
