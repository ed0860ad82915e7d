"""Keeping a screen reader that is listening up to date."""

import sys
from threading import Thread
from weakref import WeakKeyDictionary

from bjgame.gui.phases.phase import TablePhase
from bjgame.gui.reader import orca
from bjgame.gui.reader.commentary import Commentary
from bjgame.gui.reader.news import News, as_speech, read_out
from bjgame.gui.reader.nodes import View
from bjgame.gui.reader.outline import outline, speakable
from bjgame.gui.ui.stage import Stage
from bjgame.gui.ui.widgets import Widgets

_BETWEEN_LOOKS = 0.1  # seconds


class Speaker:
    """Looks at the screen after each input and otherwise, while it changes, ten times a second."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._news = stage, News()
        self._commentaries: WeakKeyDictionary[Widgets, Commentary] = WeakKeyDictionary()
        self._screen: tuple[int, object] = (0, None)
        self._latest = (0, "")
        self._untold: list[str] = []
        self._next_look = 0.0
        self._toast = ""
        self.is_behind = self.was_prompted = True
        self.is_asked_to_read = False
        self._echoes = sys.platform == "linux"
        Thread(target=self._ask_orca, daemon=True).start()

    def _ask_orca(self) -> None:
        self._echoes = orca.ignores_announcements()

    def view(self, title: str) -> View | None:
        """What to show the reader of the frame just composed, if it is time to."""
        stage, scene, verdict = self._stage, self._stage.top, ""
        if isinstance(scene, TablePhase):
            commentary = self._commentaries.setdefault(scene.ui, Commentary())
            self._untold += commentary.follow(scene.table)
            verdict = commentary.verdict
        is_waiting = stage.time < self._next_look and not self.was_prompted
        if is_waiting or not self.is_behind:
            return None
        items, focus = outline(stage), scene.ui.focus
        if scene.ui is not self._screen[1]:
            self._screen = self._screen[0] + 1, scene.ui
            self._news.turn_to_new_screen()
            # Back at a table, the narrator has nothing new to tell of what lies on it.
            as_left = [each.name for each in items if each.is_scenery and each.role == "picture"]
            self._untold = self._untold or as_left
        name = str(scene.title)
        said = speakable(f"{name} {verdict}")
        lines = self._news.changes(items, focus, said=said, was_prompted=self.was_prompted)
        if stage.toast != self._toast and speakable(stage.toast) not in lines:
            lines.append(stage.toast)  # not every screen draws it
        if speech := as_speech(read_out(items) if self.is_asked_to_read else self._untold + lines):
            self._latest = self._latest[0] + 1, speech
        self._untold, self._toast, self._next_look = [], stage.toast, stage.time + _BETWEEN_LOOKS
        self.is_behind = self.was_prompted = self.is_asked_to_read = False
        screen = self._screen[0], name or title
        title = speakable(title)
        return View(title, stage.canvas.pixels, screen, items, focus, self._latest, self._echoes)
