"""The questions before a player starts over, or is removed."""

from functools import partial

from pygame import FRect

from bjgame.gui import names
from bjgame.gui.host import Host
from bjgame.gui.parts.sheet import Sheet
from bjgame.gui.screens.players.form import BANKROLL, BankrollEntry, fault_of, show_players
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.play import bankrolls
from bjgame.storage.players import Player, PlayerError
from bjgame.text import figures

_KEEP = Command("keep", "Not now", ("space",))
_START = Command("start over", "Start over", ("y",))
_FINISH = Command("finish", "Go to the hand", ("g",))
_REMOVE = Command("remove", "Remove", ("y",))


class StartOver(Sheet):
    """Replaces the present player's bankroll, but never while chips are on a hand."""

    title = "Start over?"
    size = (760, 350)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._waiting = self.services.session.waiting_for_chips()
        self._bankroll = BankrollEntry(bankrolls.chosen(self.services.save))
        self.ui.focus = BANKROLL.id
        if self._waiting:
            self.size = (760, 250)

    def _start(self) -> None:
        session = self.services.session
        session.start_over(self._bankroll.chips)
        self.host.sit(session.table)
        self.stage.say(f"You have a fresh bankroll of {figures.amount(session.bankroll)} chips.")

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=8)
        if self._waiting:
            table = self._waiting[0].table
            words = (
                f"You have chips on a hand at {table.rules.name}. "
                "Finish it, and then you can start over."
            )
            go_on = Button(_FINISH, partial(self.host.sit, table))
        else:
            text, chips, line = rows(text, REST, 47, 30, gap=8)
            words = (
                f"A fresh bankroll takes the place of your "
                f"{figures.amount(self.services.session.bankroll)} chips. "
                "Your history, statistics, records and settings all stay."
            )
            self._bankroll.draw(self.ui, chips)
            fault = self._bankroll.fault
            canvas.text(fault, line.midleft, 17, theme.LOSS, width=line.width)
            go_on = Button(_START, None if fault else self._start)
        canvas.paragraph(words, text, 19)
        self.ui.row(foot.inflate(-200, 0), [go_on, Button(_KEEP, self.stage.pop, "default")])


class PlayerRemoval(Sheet):
    """Takes a player off the list. If it is the one who is playing, another sits down first."""

    title = "Remove this player?"
    size = (760, 380)

    def __init__(self, host: Host, player: Player) -> None:
        super().__init__(host)
        self._player, self._name, self._fault = player, names.shown(player.name), ""
        self._is_playing = self.services.is_playing(player)
        others = (each for each in self.services.players.listed() if each.folder != player.folder)
        self._heir = next((each for each in others if not each.is_at_a_window), None)

    def _remove(self) -> None:
        player, players = self._player, self.services.players
        if self._is_playing and not self._heir:
            raise PlayerError("everybody else is playing in another window")
        players.remove(player, is_ours=self._is_playing and self.services.save.path is not None)
        if self._is_playing and self._heir:
            self.host.switch(self._heir)
        show_players(self.host, f"{self._name} is under Removed, and can be brought back.")

    def _try(self) -> None:
        self._fault = fault_of(self._remove)

    @property
    def _explanation(self) -> str:
        words = "Nothing is destroyed: Removed, on the Players screen, brings them back whole."
        if self._is_playing and self._heir:
            words += f" {names.shown(self._heir.name)} takes the seat."
        return f"{words} Their save stays in {self._player.folder}"

    def fill(self, canvas: Canvas, body: FRect) -> None:
        name, text, foot = rows(body.inflate(0, -8), 36, REST, BUTTON_HEIGHT, gap=10)
        canvas.text(self._name, name.midleft, 24, face="bold", width=name.width)
        colour = theme.LOSS if self._fault else theme.CREAM
        canvas.paragraph(self._fault or self._explanation, text, 19, colour)
        buttons = [Button(_REMOVE, self._try), Button(_KEEP, self.stage.pop, "default")]
        self.ui.row(foot.inflate(-200, 0), buttons)
