"""Study: the coach and the count, and the ways to Strategy, Train, Stats, Review and the tools."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.gui import commands, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.phases.phase import TablePhase
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control, Press
from bjgame.gui.ui.widgets import GAP, Button, stepped
from bjgame.language import Words, _, lazy
from bjgame.settings import COACH_MODES

_MODES = {
    "off": (lazy("Off", "the coach"), lazy("Play in peace. Hint is there if you want it.")),
    "advise": (lazy("Advise"), lazy("Shows the best play for every hand, and why.")),
    "check": (lazy("Check"), lazy("Speaks up only before you make a mistake.")),
}
_ABOUT = {
    routes.Strategy(): lazy("The best play for every hand at this table."),
    routes.Train(): lazy("Short drills, from the first hands to counting cards."),
    routes.Stats(): lazy("How you have done, and how much of it was luck."),
}
_REVIEW = replace(commands.LAST_ROUND, words=lazy("Review"))
_BOOK = "M5 2.5H20V21.5H5ZM2.5 7H7M2.5 12H7M2.5 17H7M11 8H16.5M11 12.5H16.5"
_BARS = "M2.5 21.5H21.5M6 18V12M12 18V3.5M18 18V8"
_KEYPAD = "M4.5 2H19.5V22H4.5ZM4.5 8.5H19.5M9 13V13.1M15 13V13.1M9 17.5V17.6M15 17.5V17.6"
# For those who play in casinos. They are links, so that nobody else has to read them.
_TOOLS: dict[routes.Route, Command] = {
    routes.Compare(): Command("compare", lazy("Games side by side"), ("g",), _BARS),
    routes.Calculator(): Command("calculator", lazy("Calculator"), ("a",), _KEYPAD),
    routes.CasinoLog(): Command("casino log", lazy("Casino log"), ("v",), _BOOK),
}


class Study(Sheet):
    """All that helps a player to play better at their own table."""

    title = lazy("Study")
    size = (960, 636)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        phase = self.stage.stack[0]
        assert isinstance(phase, TablePhase) and phase.own
        self._own, self._hides_count = phase.own, phase.hides_count

    def fill(self, canvas: Canvas, body: FRect) -> None:
        heading, modes, count, rule, screens, tools = rows(body, 30, 108, 64, 14, REST, 40, gap=GAP)
        self._draw_coach(canvas, heading, modes)
        self._draw_count(canvas, count)
        canvas.box(FRect(rule.midleft, (rule.width, 1)), theme.LINE, 0)
        *places, last = grid(screens, 2, 2, GAP)
        for place, (route, command) in zip(places, commands.STUDIES.items(), strict=True):
            self._draw_way(canvas, place, command, _ABOUT[route], partial(self.host.open, route))
        if not self.services.sitting.rounds_played:
            line, review = _("Play a round, and you can go over it here."), None
        elif self._hides_count:
            line, review = _("Give the count first."), None
        else:
            line, review = _("Go over your last round, one decision at a time."), self._own.review
        self._draw_way(canvas, last, _REVIEW, line, review)
        self._draw_tools(tools)

    def _draw_tools(self, area: FRect) -> None:
        places = grid(area, len(_TOOLS), 1, GAP)
        for place, (route, command) in zip(places, _TOOLS.items(), strict=True):
            self.ui.link(place, Button(command, partial(self.host.open, route)))

    def _draw_coach(self, canvas: Canvas, heading: FRect, area: FRect) -> None:
        now = self.services.settings.coach
        used = canvas.text(_("The coach"), heading.midleft, 21, theme.CREAM, "slab")
        self.ui.cap(
            commands.COACH.keys[0], (heading.left + used + 38, heading.centery), theme.MUTED
        )
        self.ui.shortcut(commands.COACH, partial(self._own.set_coach, stepped(COACH_MODES, now, 1)))
        for mode, place in zip(COACH_MODES, grid(area, len(COACH_MODES), 1, GAP), strict=True):
            name, about = _MODES[mode]
            choose = partial(self._own.set_coach, mode)
            self.ui.tile(Control(Command(f"coach {mode}", name), place, choose), chosen=mode == now)
            top, rest = rows(place.inflate(-32, -20), 34, REST)
            ring, words = columns(top, 18, REST, gap=10)
            ink = theme.GOLD if mode == now else theme.CREAM
            canvas.box(ring.inflate(0, -16), None, 9, ink, 2)
            if mode == now:
                canvas.box(ring.inflate(-10, -26), ink, 4)
            canvas.text(name, words.midleft, 19, ink, "bold", width=words.width)
            canvas.paragraph(about, rest, 16, theme.MUTED)

    def _draw_count(self, canvas: Canvas, area: FRect) -> None:
        is_on = self.services.settings.count
        self.ui.tile(Control(commands.COUNT, area, self._own.toggle_count))
        switch, words, key = columns(area.inflate(-32, -12), 48, REST, 30, gap=14)
        track = switch.inflate(0, -26)
        canvas.box(track, theme.GOLD if is_on else theme.LINE, 13)
        knob = FRect(track.right - 23 if is_on else track.left + 3, track.top + 3, 20, 20)
        canvas.box(knob, theme.INK if is_on else theme.CREAM, 10)
        name, about = rows(words, REST, REST)
        canvas.text(commands.COUNT.words, name.midleft, 19, face="bold", width=name.width)
        line = _("Keeps count of the high and low cards that have gone, beside the tray.")
        canvas.text(line, about.midleft, 16, theme.MUTED, width=about.width)
        self.ui.cap(commands.COUNT.keys[0], key.midright, theme.MUTED)

    def _draw_way(
        self, canvas: Canvas, area: FRect, command: Command, about: Words, press: Press
    ) -> None:
        self.ui.tile(Control(command, area, press))
        icon, words = columns(area.inflate(-32, -20), 52, REST, gap=16)
        self.ui.icon(command.icon, icon.center, theme.GOLD if press else theme.MUTED, 42)
        top, rest = rows(words, 36, REST)
        ink = theme.CREAM if press else theme.MUTED
        canvas.text(command.words, top.midleft, 22, ink, "slab", width=top.width - 36)
        canvas.paragraph(about, rest, 16, theme.MUTED)
        self.ui.cap(command.keys[0], top.midright, theme.MUTED)
