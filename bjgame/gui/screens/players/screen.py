"""The list of players, and of those who have been removed."""

from functools import partial

from pygame import FRect

from bjgame.gui import names, routes
from bjgame.gui.host import Host
from bjgame.gui.screens.players.forms import fault_of, show_players
from bjgame.gui.sheet import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.storage import stored
from bjgame.storage.damage import FAILURES
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.text import figures

_PLAY, _NEW = Command("play", "Play", ("space",)), Command("new", "New player", ("n",))
_RENAME = Command("rename", "Rename", ("r",))
_START_OVER = Command("start over", "Start over", ("s",))
_REMOVE = Command("remove", "Remove", ("delete",))
_BRING_BACK = Command("bring back", "Bring back", ("space",))
_ROWS = 5


def _standing(save: Save) -> str:
    chips, rounds = save.get(stored.BANKROLL), save.get(stored.ROUNDS_PLAYED)
    return f"{figures.amount(chips)} chips · {figures.counted(rounds, 'round')}"


class PlayerList(Sheet):
    """A row for each player, and what can be done with the chosen one."""

    title = "Players"
    size = (900, 540)

    def __init__(self, host: Host, news: str = "") -> None:
        super().__init__(host)
        services = self.services
        services.read_players()
        self._listed, self._removed = services.players.listed(), services.players.removed()
        self._standings = {each: self._read(each) for each in (*self._listed, *self._removed)}
        self._show(self._listed)
        self._news, self._fault = news, ""

    def _read(self, player: Player) -> str:
        if self.services.is_playing(player):
            return f"Playing now · {_standing(self.services.save)}"
        try:
            with Save.reading(player.folder) as save:
                return _standing(save)
        except FAILURES:
            return "The save cannot be read just now"

    def _show(self, players: list[Player]) -> None:
        self._shown, self._list = players, ScrollingList("players", len(players), _ROWS)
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

    def _play(self) -> None:
        self._fault = fault_of(partial(self.host.switch, self._chosen))

    def _bring_back(self) -> None:
        def bring_back() -> None:
            back = self.services.players.bring_back(self._chosen)
            show_players(self.host, f"{names.shown(back.name)} is back.")

        self._fault = fault_of(bring_back)

    def _buttons(self) -> list[Button]:
        if self._shown is self._removed:
            return [Button(_BRING_BACK, self._bring_back, "default")]
        chosen, open_ = self._chosen, self.host.open
        start_over = partial(open_, routes.StartOver())
        remove = partial(open_, routes.RemovePlayer(chosen))
        return [
            Button(_PLAY, self._play, "default"),
            Button(_NEW, partial(open_, routes.NewPlayer())),
            Button(_RENAME, partial(open_, routes.RenamePlayer(chosen)), "quiet"),
            Button(_START_OVER, start_over if self.services.is_playing(chosen) else None, "quiet"),
            Button(_REMOVE, remove if len(self._listed) > 1 else None, "quiet"),
        ]

    def _draw_way_to_other_list(self, place: FRect) -> None:
        is_removed = self._shown is self._removed
        label = "All players" if is_removed else f"Removed ({len(self._removed)})"
        show = partial(self._show, self._listed if is_removed else self._removed)
        self.ui.button(place, Button(Command("removed", label, ("v",)), show, "quiet"))

    def _draw_row(self, canvas: Canvas, row: int, rect: FRect) -> None:
        player, choose = self._shown[row], partial(self._list.choose, row)
        control = Control(Command(f"player {row}", f"Row {row}"), rect, choose, takes_focus=False)
        self.ui.tile(control, chosen=row == self._list.chosen)
        name, standing = rows(rect.inflate(-32, -14), REST, 22)
        canvas.text(names.shown(player.name), name.midleft, 21, face="bold", width=name.width)
        words = self._standings[player]
        canvas.text(words, standing.midleft, 15, theme.MUTED, width=standing.width)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, rest = rows(body, 30, REST, gap=GAP)
        words = "Everybody has their own chips, hands, statistics and settings."
        if self._shown is self._removed:
            words = "These players were removed. All that they had is still here."
        colour = theme.LOSS if self._fault else theme.PALE_GOLD if self._news else theme.CREAM
        words = self._fault or self._news or words
        canvas.text(words, opening.midleft, 19, colour, width=opening.width)
        people, side = columns(rest, REST, 240, gap=20)
        for row, rect in self._list.show(self.ui, people, gap=8):
            self._draw_row(canvas, row, rect)
        if len(self._shown) == 1 and self._shown is self._listed:
            hint = "New player gives somebody else a game of their own."
            self.explain(canvas, people.move(0, 40), "Only you so far", hint)
        *places, _, last = rows(side, *[BUTTON_HEIGHT] * 5, REST, BUTTON_HEIGHT, gap=10)
        for place, button in zip(places, self._buttons(), strict=False):
            self.ui.button(place, button)
        if self._removed:
            self._draw_way_to_other_list(last)
