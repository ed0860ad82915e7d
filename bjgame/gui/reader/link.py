"""The loop's link to a screen reader. Until one listens, it has nothing to do."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.stage import Stage
from bjgame.gui.ui.transcript import Transcript

if TYPE_CHECKING:
    from bjgame.gui.reader.bridge import Bridge
    from bjgame.gui.reader.speaker import Speaker


class ReaderLink:
    """Without AccessKit, or without a real screen, the game is otherwise the same."""

    def __init__(self, window: pygame.Window, stage: Stage) -> None:
        self._window, self._stage = window, stage
        self._bridge: Bridge | None = None
        self._speaker: Speaker | None = None
        self._has_tried = False
        self._visit = 0

    @property
    def is_heard(self) -> bool:
        """Whether a screen reader is listening."""
        return self._speaker is not None

    def inputs(self) -> Iterable[Input]:
        """What the reader has asked for."""
        return self._bridge.inputs() if self._bridge and self._speaker else ()

    def note_input(self, *, asks_to_read: bool) -> None:
        """The player has done something, so what changes next is worth telling."""
        if self._speaker:
            self._speaker.was_prompted = True
            self._speaker.is_asked_to_read |= asks_to_read

    def end_frame(self, *, is_wanted: bool, was_drawn: bool) -> None:
        """Start if it is wanted, notice a reader come or go, and tell one what has changed."""
        if is_wanted and not self._has_tried:
            self._start()
        if not self._bridge:
            return
        if (visit := self._bridge.visit if is_wanted else 0) != self._visit:
            self._greet(visit)
        elif self._speaker:
            self._speaker.is_behind |= was_drawn
            is_composed = was_drawn or not self._stage.is_stale
            if is_composed and (view := self._speaker.view(self._window.title)):
                self._bridge.show(view)
            self._bridge.follow_window()

    def close(self) -> None:
        """Let go of the window."""
        self._bridge = self._speaker = None

    def _start(self) -> None:
        self._has_tried = True
        if pygame.display.get_driver() in ("dummy", "offscreen"):
            return
        # Before pygame-ce 2.5.8 a window has no handle, which Windows and macOS need.
        with suppress(ImportError, AttributeError):
            from bjgame.gui.reader.bridge import Bridge

            self._bridge = Bridge(self._window)

    def _greet(self, visit: int) -> None:
        from bjgame.gui.reader.speaker import Speaker

        self._visit, self._speaker = visit, Speaker(self._stage) if visit else None
        self._stage.canvas.transcript = Transcript() if visit else None
        self._stage.redraw()
