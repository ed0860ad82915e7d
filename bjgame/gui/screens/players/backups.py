"""Backups in the window: making one, restoring one, and quitting with play that is not saved."""

import itertools
import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import platformdirs
from pygame import FRect

from bjgame.gui.host import Host, Sheet
from bjgame.gui.listed_rows import draw_row
from bjgame.gui.screens.players.forms import fault_of, show_players
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import _, lazy
from bjgame.storage import backups, copies
from bjgame.storage.players import Player, Players, unlike
from bjgame.storage.save import Save
from bjgame.storage.save_file import DISPLACED
from bjgame.text import figures

_RESTORE = Command("restore", lazy("Restore"), ("space",))
_QUIT = Command("quit anyway", lazy("Quit anyway"), ("y",))
_STAY = Command("stay", lazy("Play on"), ("space",))


def back_up(save: Save, player: Player, folder: Path) -> str:
    """Write a backup among the documents, over no file; say where, or raise `SaveError`."""
    place = platformdirs.user_documents_path() / "bjgame"
    with suppress(OSError):  # which the writing then reports
        place.mkdir(parents=True, exist_ok=True)
    stem = " ".join([str(date.today()), *re.findall(r"\w+", player.name)])
    stems = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    paths = (place / f"{each}{backups.ENDING}" for each in stems)
    path = next(each for each in paths if not each.exists())
    return backups.back_up(save, player.name, folder, path)


class _Offer(NamedTuple):
    """A file that can be restored. A backup has its player's name, and a plain save an `owner`."""

    path: Path
    name: str
    remark: str
    owner: str = ""


def _offers(players: Players) -> list[_Offer]:
    """Backups in the places where people put files, newest first; then each player's own copies."""
    documents = platformdirs.user_documents_path()
    places = [documents / "bjgame", documents]
    places += [platformdirs.user_downloads_path(), platformdirs.user_desktop_path()]
    found = {path for place in places for path in place.glob(f"*{backups.ENDING}")}
    offers = [_Offer(path, path.stem, str(path.parent)) for path in found]
    offers.sort(key=lambda offer: offer.name, reverse=True)
    for name, folder, _is_removed in players.listed():
        for path in sorted(folder.glob(f"bjgame-{DISPLACED}-*.sqlite3"), reverse=True):
            remark = _("Saved after another save took its place: {file}").format(file=path.name)
            offers.append(_Offer(path, name, remark, name))
        for copy in copies.newest_first(folder):
            remark = _("Automatic copy of {day}").format(day=figures.day(copy.day))
            offers.append(_Offer(copy.path, name, remark, name))
    return offers


class Restoring(Sheet):
    """The backups that can be found, of which one becomes a new player."""

    title = lazy("Restore")
    size = (900, 600)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._offers, self._fault = _offers(self.services.players), ""
        self._list = ScrollingList("backup", len(self._offers), 4)

    def handle(self, given: Input) -> None:
        self._fault = ""
        if self._list.handle(given):
            self.ui.focus = ""
        else:
            super().handle(given)

    def _restore(self) -> None:
        offer = self._offers[self._list.chosen]
        name = unlike(offer.owner, self.services.players.taken()) if offer.owner else None
        show_players(self.host, backups.restore(offer.path, self.services.folder, name))

    def _try(self) -> None:
        self._fault = fault_of(self._restore)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, files, foot = rows(body, 78, REST, BUTTON_HEIGHT, gap=GAP)
        words = _(
            "A backup comes back as a new player, and replaces nobody. To see one from another"
            " computer here, put it in Documents, in Downloads or on the desktop."
        )
        colour = theme.LOSS if self._fault else theme.CREAM
        canvas.paragraph(self._fault or words, opening, 19, colour)
        for row, rect in self._list.show(self.ui, files, gap=8):
            offer = self._offers[row]
            draw_row(self.ui, rect, self._list, row, offer.name, offer.remark)
        if not self._offers:
            hint = _("Back up, on the Players screen, makes one.")
            self.explain(canvas, files, _("No backups found"), hint)
        button = Button(_RESTORE, self._try if self._offers else None, "default")
        self.ui.button(around(foot.center, 260, foot.height), button)


class QuitUnsaved(Sheet):
    """Asks before a quit that would lose play. Any quit goes through while it is showing."""

    title = lazy("Quit without saving?")
    size = (760, 350)

    def __init__(self, host: Host, trouble: str) -> None:
        super().__init__(host)
        self._trouble = trouble

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=10)
        words = _(
            "Some play has not been saved, and quitting now loses it. Put that right while this"
            " is open, and the game saves it and then quits."
        )
        canvas.paragraph(f"{self._trouble} {words}", text, 19)
        buttons = [Button(_QUIT, self.stage.quit), Button(_STAY, self.stage.pop, "default")]
        self.ui.row(foot.inflate(-200, 0), buttons)
