"""The list of players, and of those who have been removed."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from pygame import FRect

from bjgame.characters import PORTRAITS
from bjgame.gui import names, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.listed_rows import draw_row
from bjgame.gui.screens.players.backups import back_up
from bjgame.gui.screens.players.forms import fault_of, show_players
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import GAP, Button
from bjgame.language import _, lazy, ngettext
from bjgame.storage import stored
from bjgame.storage.damage import FAILURES
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.text import figures

_PLAY = Command("play", lazy("Play", "a button"), ("space",))
_NEW = Command("new", lazy("New player"), ("n",))
_RENAME = Command("rename", lazy("Rename"), ("r",))
_PORTRAIT = Command("portrait", lazy("Portrait"), ("p",))
_START_OVER = Command("start over", lazy("Start over"), ("s",))
_REMOVE = Command("remove", lazy("Remove"), ("delete",))
_BACK_UP = Command("back up", lazy("Back up"), ("b",))
_RESTORE = Command("restore", lazy("Restore"), ("t",))
_BRING_BACK = Command("bring back", lazy("Bring back"), ("space",))
_ROWS = 6


class _Standing(NamedTuple):
    chips: Decimal
    rounds: int
    face: str


class PlayerList(Sheet):
    """A row for each player, and what can be done with the chosen one."""

    title = lazy("Players")
    size = (900, 640)

    def __init__(self, host: Host, news: str = "") -> None:
        super().__init__(host)
        services = self.services
        services.read_players()
        self._listed, self._removed = services.players.listed(), services.players.removed()
        self._standings = {each: self._read(each) for each in (*self._listed, *self._removed)}
        self._show(self._listed)
        self._news, self._fault = news, ""

    def _reading(self, player: Player) -> AbstractContextManager[Save]:
        if self.services.is_playing(player) and self.services.save.path:
            return nullcontext(self.services.save)
        return self.host.backlog.reading(player.folder)

    def _read(self, player: Player) -> _Standing | None:
        try:
            with self._reading(player) as save:
                face = save.get(stored.SETTINGS).portrait
                return _Standing(save.get(stored.BANKROLL), save.get(stored.ROUNDS_PLAYED), face)
        except FAILURES:
            return None

    def _standing(self, player: Player) -> str:
        if not (standing := self._standings[player]):
            return _("The save cannot be read just now")
        chips, rounds = standing.chips, standing.rounds
        played = ngettext("{number} round", "{number} rounds", rounds)
        labels = [figures.chips(chips), played.format(number=figures.number(rounds))]
        return " · ".join([_("Playing now")] * self.services.is_playing(player) + labels)

    def _face(self, player: Player) -> str:
        if self.services.is_playing(player):
            return self.services.settings.portrait
        standing = self._standings[player]
        return standing.face if standing else PORTRAITS[0]

    def _show(self, players: list[Player]) -> None:
        self._shown, self._list = players, ScrollingList("player", len(players), _ROWS)
        playing = (row for row, each in enumerate(players) if self.services.is_playing(each))
        self._list.choose(next(playing, 0))
        self._news = self.ui.focus = ""

    @property
    def _chosen(self) -> Player:
        return self._shown[self._list.chosen]

    def handle(self, given: Input) -> None:
        self._fault = ""
        if self._list.handle(given):
            self.ui.focus = ""
        else:
            super().handle(given)

    def _try(self, attempt: Callable[[Player], object]) -> Callable[[], None]:
        def press() -> None:
            self._fault = fault_of(partial(attempt, self._chosen))

        return press

    def _back_up(self, player: Player) -> None:
        with self._reading(player) as save:
            self._news = back_up(save, player, self.services.folder)

    def _bring_back(self, player: Player) -> None:
        back = self.services.players.bring_back(player)
        show_players(self.host, _("{name} is back.").format(name=back.name))

    def _buttons(self) -> list[Button]:
        if self._shown is self._removed:
            return [Button(_BRING_BACK, self._try(self._bring_back), "default")]
        chosen, open_ = self._chosen, self.host.open
        start_over = partial(open_, routes.StartOver())
        portrait = partial(open_, routes.Portrait())
        remove = partial(open_, routes.RemovePlayer(chosen))
        return [
            Button(_PLAY, self._try(self.host.switch), "default"),
            Button(_NEW, partial(open_, routes.NewPlayer())),
            Button(_RENAME, partial(open_, routes.RenamePlayer(chosen)), "quiet"),
            Button(_PORTRAIT, portrait if self.services.is_playing(chosen) else None, "quiet"),
            Button(_START_OVER, start_over if self.services.is_playing(chosen) else None, "quiet"),
            Button(_REMOVE, remove if len(self._listed) > 1 else None, "quiet"),
            Button(_BACK_UP, self._try(self._back_up), "quiet"),
            Button(_RESTORE, partial(open_, routes.Restore()), "quiet"),
        ]

    def _way_to_other_list(self) -> Button:
        label = _("Removed ({number})").format(number=len(self._removed))
        other = self._removed
        if self._shown is self._removed:
            label, other = _("All players"), self._listed
        return Button(Command("removed", label, ("v",)), partial(self._show, other), "quiet")

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, rest = rows(body, 56, REST, gap=GAP)
        words = _("Everybody has their own chips, hands, statistics and settings.")
        if self._shown is self._removed:
            words = _("These players were removed. All that they had is still here.")
        colour = theme.LOSS if self._fault else theme.PALE_GOLD if self._news else theme.CREAM
        canvas.label(names.shown(self._fault or self._news or words), opening, 19, colour)
        people, side = columns(rest, REST, 240, gap=20)
        for row, rect in self._list.show(self.ui, people, gap=8):
            player = self._shown[row]
            lines = player.name, self._standing(player)
            draw_row(self.ui, rect, self._list, row, *lines, face=self._face(player))
        if len(self._shown) == 1 and self._shown is self._listed:
            hint = _("New player gives somebody else a game of their own.")
            self.explain(canvas, people.move(0, 40), _("Only you so far"), hint)
        *places, last = rows(side, *[REST] * 9, gap=8)
        for place, button in zip(places, self._buttons(), strict=False):
            self.ui.button(place, button)
        if self._removed:
            self.ui.button(last, self._way_to_other_list())
