"""AccessKit, which shows an outline to the system's screen reader.

On Linux its thread holds a lock while it waits for Python's, and a call to the adapter at that
moment freezes the game for good. So every handler is a C function, which cannot be interrupted,
and nothing is asked of the adapter until a reader is known to have arrived.
"""

import sys
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

import accesskit
import pygame

from bjgame.gui.reader.nodes import Tree, View
from bjgame.gui.ui.inputs import Input


class Bridge:
    """One window's adapter."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._comings_and_goings = [False]
        self._requests: deque[Any] = deque()
        self._tree, self._visit = Tree(), 0
        self._had_focus: bool | None = None
        self._adapter = _adapter(
            window,
            partial(self._comings_and_goings.append, True),
            self._requests.append,
            partial(self._comings_and_goings.append, False),
        )

    @property
    def visit(self) -> int:
        """0 while no reader listens, and otherwise a number that differs each time one comes."""
        so_far = len(self._comings_and_goings)
        return so_far if self._comings_and_goings[so_far - 1] else 0

    def inputs(self) -> Iterator[Input]:
        """What the reader has asked for."""
        while self._requests:
            request = self._requests.popleft()
            if control := self._tree.controls.get(request.target):
                if request.action == accesskit.Action.CLICK:
                    yield Input("press", control=control)
                elif request.action == accesskit.Action.FOCUS:
                    yield Input("focus", control=control)

    def show(self, view: View) -> None:
        """Send the reader what has changed."""
        if (visit := self.visit) != self._visit:
            self._tree, self._visit, self._had_focus = Tree(), visit, None
            self._send(view._replace(news=(0, "")))  # nothing in a first tree is announced
            self.follow_window()
        self._send(view)

    def _send(self, view: View) -> None:
        update = self._tree.update(view)
        if self._visit and self._visit == self.visit:
            _raise(self._adapter.update_if_active(lambda: update))

    def follow_window(self) -> None:
        """Tell the reader where the window is, and whether it has the keyboard."""
        window = self._window
        if not self._visit or self._visit != self.visit:
            return
        if sys.platform == "linux":
            place = pygame.Rect(window.position, window.size)
            bounds = accesskit.Rect(*place.topleft, *place.bottomright)
            self._adapter.set_root_window_bounds(bounds, bounds)
        if window.focused != self._had_focus:
            self._had_focus = window.focused
            if sys.platform == "linux":
                self._adapter.update_window_focus_state(window.focused)
            elif sys.platform == "darwin":
                _raise(self._adapter.update_view_focus_state(window.focused))


def _adapter(window: pygame.Window, arrive: object, act: object, leave: object) -> Any:
    if sys.platform == "win32":
        window.hide()  # AccessKit refuses a window that is showing
        try:
            return accesskit.windows.SubclassingAdapter(window.handle, arrive, act)
        finally:
            window.show()
    if sys.platform == "darwin":
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        return accesskit.macos.SubclassingAdapter.for_window(window.handle, arrive, act)
    return accesskit.unix.Adapter(arrive, act, leave)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
