"""The choice of drill, with the progress in each."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.coach.drills.progress import Progress
from bjgame.gui.screens.counting_drill import CountingDrill
from bjgame.gui.screens.hand_drill import HandDrill
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Panel
from bjgame.gui.ui.widgets import Button, stepped
from bjgame.storage.tables import list_tables
from bjgame.strategy.indices import deviations_at

if TYPE_CHECKING:
    from bjgame.gui.app import App

_DRILLS = {
    "strategy": "Play hands by this table’s chart. Those that you miss, here or in real play, "
    "come back until you get them right three times running.",
    "counting": "Cards flash by at your own pace. Keep the Hi-Lo running count, then turn it into "
    "the true count from the look of the tray.",
    "deviations": "The Illustrious 18 and the Fab 4: the plays that change with the true count.",
}
_NO_DEVIATIONS = (
    "The published indices are for blackjack with four decks or more, where the dealer stands on "
    "soft 17. Choose Las Vegas Strip or Atlantic City above."
)


class Train(Panel):
    """Three drills for a chosen table. None touches the bankroll."""

    title = "Train"
    size = (1100, 520)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._table = self.services.session.table
        self._tables = list(dict.fromkeys([*list_tables(self.services.folder)[0], self._table]))

    def _next_table(self, step: int) -> None:
        self._table = stepped(self._tables, self._table, step)

    def _start(self, drill: str) -> None:
        app, table = self.app, self._table
        app.push(CountingDrill(app, table) if drill == "counting" else HandDrill(app, table, drill))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chooser = FRect(body.left + 130, body.top - 56, 500, 40)
        self.ui.choice(chooser, "Table", self._table.rules.name, self._next_table, room=340)
        width = (body.width - 40) / 3
        for place, (drill, purpose) in enumerate(_DRILLS.items()):
            card = FRect(body.left + place * (width + 20), body.top + 6, width, body.height - 12)
            canvas.box(card, theme.RAISED, 12)
            inside = card.inflate(-40, -40)
            applies = drill != "deviations" or bool(deviations_at(self._table.rules))
            canvas.text(drill.title(), (inside.left, inside.top + 14), 26, theme.CREAM, "slab")
            text = FRect(inside.left, inside.top + 44, inside.width, 180)
            canvas.paragraph(purpose if applies else _NO_DEVIATIONS, text, 18)
            if applies:
                progress = self.services.statistics.progress(drill, self._table.key)
                for row, line in enumerate(self._progress_lines(progress)):
                    at = (inside.left, inside.bottom - 108 + 28 * row)
                    canvas.text(line, at, 17, theme.GOLD, "bold", width=inside.width)
            start = partial(self._start, drill) if applies else None
            button = Button("Start", start, str(place + 1), "plain" if place else "default")
            self.ui.button(
                FRect(inside.left, inside.bottom - 52, inside.width, 52), button, drill.title()
            )

    def _progress_lines(self, progress: Progress) -> list[str]:
        score = f"{progress.right:,} right of {progress.asked:,}"
        return [score if progress.asked else "Not tried yet", progress.to_learn(self._table.rules)]
