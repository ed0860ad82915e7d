"""The question before one of the player's own tables is removed."""

from functools import partial

from pygame import FRect

from bjgame.gui.host import Host, Screen
from bjgame.gui.parts.sheet import Sheet
from bjgame.gui.parts.table_offer import Tab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.storage.tables import REMOVED, Table, built_in, remove_table

_KEEP, _REMOVE = Command("keep", "Keep it", ("space",)), Command("remove", "Remove", ("y",))
_FINISH = Command("finish", "Go to the hand", ("g",))


class Removal(Sheet):
    """Moves the table's file aside, but never while a hand is waiting there."""

    title = "Remove this table?"
    size = (760, 340)

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        session = self.services.session
        self._table, self._fault = table, ""
        self._is_here = session.table.key == table.key
        self._has_hand = any(each.table.key == table.key for each in session.waiting())
        self._refuge = built_in("vegas" if table.rules.plays_for_chips else "classic")

    def _remove(self) -> None:
        folder = self.services.folder
        try:
            remove_table(folder / self._table.key, folder)
        except OSError as error:
            self._fault = f"Its file could not be moved: {error.strerror}."
            return
        if self._is_here:
            self.host.sit(self._refuge)
        # The chooser, and an editor over it, still show the table.
        while len(self.stage.stack) > 1:
            self.stage.pop()
        self.host.open(Screen.TABLES, Tab.OWN, f"Removed: {self._table.rules.name}")

    @property
    def _explanation(self) -> str:
        if self._has_hand:
            return "A hand is waiting there. Finish it, and then the table can be removed."
        words = (
            f"Its file is moved to {REMOVED} in your data folder, and can be moved back. "
            "Your chips, history and statistics stay."
        )
        return f"{words} You move to {self._refuge.rules.name}." if self._is_here else words

    def fill(self, canvas: Canvas, body: FRect) -> None:
        name, text, foot = rows(body.inflate(0, -8), 36, REST, BUTTON_HEIGHT, gap=10)
        canvas.text(self._table.rules.name, name.midleft, 24, face="slab", width=name.width)
        colour = theme.LOSS if self._fault else theme.CREAM
        canvas.paragraph(self._fault or self._explanation, text, 19, colour)
        if self._has_hand:
            go_on = Button(_FINISH, partial(self.host.sit, self._table))
        else:
            go_on = Button(_REMOVE, self._remove)
        self.ui.row(foot.inflate(-200, 0), [go_on, Button(_KEEP, self.stage.pop, "default")])
