"""The links around the player's table: the top bar's, and the tray, which shows the count."""

from dataclasses import replace
from functools import partial

from bjgame.coach.praise import streak_words
from bjgame.gui import commands, names
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.host import Screen
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Button, stepped
from bjgame.rules.seats import others_seated
from bjgame.settings import COACH_MODES
from bjgame.text import figures, table_terms

_REVIEW = replace(commands.LAST_ROUND, words="Review")
_COACH_SAYS = {
    "off": "The coach is off. Your decisions are still graded in Stats.",
    "advise": "The coach will advise you on every decision.",
    "check": "The coach will speak up only if you are about to make a mistake.",
}


class TableLinks:
    """Draws them on one phase's scene, and does what they say."""

    def __init__(self, scene: FeltScene, table: LiveTable) -> None:
        self._scene, self._table = scene, table
        self._host, self._services = scene.host, scene.services

    def draw_bar(self, canvas: Canvas, *, may_review: bool) -> None:
        """The table's name and terms, and the links."""
        rules, save = self._services.session.rules, self._services.save
        whose = self._services.whose and f"{names.shown(self._services.whose)}’s table"
        details = [whose, table_terms.pack(rules), self._services.edge_words(rules)]
        if self._services.session.others:
            seated = others_seated(self._services.spots, self._services.session.others)
            details.append(figures.counted(seated, "other player"))
        if not (save.path or save.trouble):
            details.append("practice, not saved")
        self._scene.draw_bar(
            canvas, rules.name, " · ".join(filter(None, details)), self._links(may_review)
        )

    def _links(self, may_review: bool) -> list[Button]:
        coach = replace(commands.COACH, words=f"Coach: {self._services.settings.coach}")
        # A screen must not tell of a card that has yet to land.
        screens = [
            Button(command, partial(self._scene.hurry_then, partial(self._host.open, screen)))
            for screen, command in commands.SCREENS.items()
        ]
        menu = Button(commands.MENU, partial(self._host.open, Screen.MENU))
        links = [Button(coach, self._next_coach, "best"), *screens, menu]
        if may_review and self._services.session.rounds_played:
            review = commands.unless_taken(_REVIEW, self._services.settings)
            links.insert(0, Button(review, partial(self._scene.hurry_then, self._review)))
        return links

    def _review(self) -> None:
        if played := self._services.save.round_numbered(self._services.session.rounds_played):
            self._host.open(Screen.REVIEW, played)
        else:
            self._host.stage.say("That round is not in this save.")

    def _next_coach(self) -> None:
        settings = self._services.settings
        settings.coach = stepped(COACH_MODES, settings.coach, 1)
        self._services.keep_settings()
        self._table.ask_coach()
        self._host.stage.say(_COACH_SAYS[settings.coach])

    def _toggle_count(self) -> None:
        self._services.settings.count = not self._services.settings.count
        self._services.keep_settings()

    def draw_count(self, canvas: Canvas) -> None:
        """The tray as the count's switch, and under it the count or the run of right plays.

        Only a counter sees the switch's words without pointing at it.
        """
        is_shown, layout = self._services.settings.count, self._table.playback.layout
        words = around((layout.tray.x, layout.under_piles), 140, 30)
        switch = words.union(around(layout.tray[:2], 140, 150))
        command = replace(commands.COUNT, words="Hide count" if is_shown else "Show count")
        look = self._scene.ui.area(Control(command, switch, self._toggle_count), 8)
        if look.hovered:
            canvas.box(words, "#00000050" if look.pressed else "#ffffff18", 8)
        is_worded = self._table.is_counters or look.hovered or look.focused
        if is_worded:
            canvas.text(command.label, words.center, 16, theme.CREAM, "bold", "center", words.width)
        for place, line in enumerate(self._table.count if is_shown else self._streak()):
            at = words.move(0, 28 * is_worded + 23 * place).center
            canvas.text(line, at, 16, theme.PALE_GOLD, align="center", width=230)

    def _streak(self) -> list[str]:
        statistics = self._services.statistics
        # While a long history is being graded, the streak is that of some round long ago.
        is_current = self._services.session.rounds_played - statistics.records.through <= 2
        return [streak_words(statistics.records.streak)] if is_current else []
