"""Naming a player: a new one, who also chooses a bankroll, or one who is renamed."""

from functools import partial

from pygame import FRect

from bjgame.gui import names
from bjgame.gui.host import Host
from bjgame.gui.parts.sheet import Sheet
from bjgame.gui.screens.players.form import (
    NAME,
    BankrollEntry,
    NameEntry,
    fault_of,
    show_players,
)
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.play.arrival import new_player
from bjgame.storage.players import Player
from bjgame.storage.stored import FRESH_BANKROLL

_BEGIN, _SAVE = Command("begin", "Sit down", ("enter",)), Command("save", "Rename", ("enter",))
_LINE, _BUTTON = 47, 170


class _Naming(Sheet):
    """A name that has the focus, and `_refusal` for what the disk says to it."""

    def __init__(self, host: Host, name: str, own: Player | None) -> None:
        super().__init__(host)
        players = self.services.players
        taken = [each.name for each in players.listed()]
        self._name = NameEntry(name, taken, partial(players.free_name, own=own))
        self._refusal = ""
        self.ui.focus = NAME.id

    def handle(self, given: Input) -> None:
        self._refusal = ""
        super().handle(given)

    def _do(self) -> None:
        raise NotImplementedError

    def _try(self) -> None:
        self._refusal = fault_of(self._do)

    def _draw_foot(self, area: FRect, command: Command, fault: str, note: str) -> None:
        line, foot = rows(area, REST, BUTTON_HEIGHT, gap=6)
        said = fault or self._refusal
        colour = theme.LOSS if said else theme.MUTED
        self.stage.canvas.text(said or note, line.midleft, 17, colour, width=line.width)
        button = Button(command, None if fault else self._try, "default")
        self.ui.button(around(foot.center, 260, foot.height), button)


class NewPlayer(_Naming):
    """Makes nobody until it is answered. `asked_for` is a name that `--player` did not find."""

    title = "New player"
    size = (760, 400)

    def __init__(self, host: Host, asked_for: str = "") -> None:
        super().__init__(host, asked_for, None)
        self._bankroll = BankrollEntry(FRESH_BANKROLL)
        self._opening = "A new player has their own chips, hands, statistics and settings."
        if self.services.players.was_removed(asked_for):
            self._opening = "A player of that name was removed. Go Back to find them under Removed."
        elif asked_for:
            self._opening = "Nobody here has that name yet. Sit down as new, or go Back to choose."

    def _do(self) -> None:
        services, chips = self.services, self._bankroll.chips
        self.host.switch(new_player(services.players, self._name.text, chips, services.settings))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, name, chips, foot = rows(body, 40, _LINE, _LINE, REST, gap=GAP)
        canvas.text(self._opening, opening.midleft, 19, width=opening.width)
        field, suggest = columns(name, REST, _BUTTON, gap=GAP)
        self._name.draw_field(self.ui, field)
        self._bankroll.draw(self.ui, chips)
        self._name.draw_button(self.ui, suggest)
        note = "They are pretend chips. If they run out, you can have this many again."
        self._draw_foot(foot, _BEGIN, self._name.fault or self._bankroll.fault, note)


class Renaming(_Naming):
    """Changes a name, and nothing else."""

    title = "Rename"
    size = (760, 340)

    def __init__(self, host: Host, player: Player) -> None:
        super().__init__(host, player.name, player)
        self._player = player

    def _do(self) -> None:
        renamed = self.services.players.rename(self._player, self._name.text)
        show_players(self.host, names.shown(f"{self._player.name} is now {renamed.name}."))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, name, foot = rows(body, 40, _LINE, REST, gap=GAP)
        canvas.text("Type a name, or pick one.", opening.midleft, 19)
        field, suggest = columns(name, REST, _BUTTON, gap=GAP)
        self._name.draw_field(self.ui, field)
        self._name.draw_button(self.ui, suggest)
        self._draw_foot(foot, _SAVE, self._name.fault, "Chips, history and settings all stay.")
