"""What only the player's own table has: the top bar's links, the count, the next room, ways in."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from pygame import FRect

from bjgame.coach.praise import streak_words
from bjgame.gui import commands, names, routes
from bjgame.gui.felt.layout import rail_ends
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.rail import FIGURE_ROOM
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control, Press
from bjgame.gui.ui.widgets import Button, stepped
from bjgame.play.rooms import Room, next_room
from bjgame.rules.seats import others_seated
from bjgame.settings import COACH_MODES
from bjgame.text import figures, table_terms

_WIDTH, _HEIGHT, _SCORE_ENDS = 304, 40, 120


def _area(scene: FeltScene) -> FRect:
    hit = scene.rail.before
    return FRect(hit.left - 16 - _WIDTH, hit.centery - _HEIGHT / 2, _WIDTH, _HEIGHT)


def has_ways_in(scene: FeltScene) -> bool:
    """Whether this is a points table whose plays leave room for the two buttons."""
    return not scene.playback.rules.plays_for_chips and _area(scene).left >= _SCORE_ENDS


def draw_ways_in(scene: FeltScene) -> None:
    """Learn and Play for chips, between the score and the plays."""
    if not has_ways_in(scene):
        return
    area, host = _area(scene), scene.host
    ways: dict[Command, Press] = {
        commands.LEARN: partial(host.open, routes.Learn()),
        commands.PLAY_FOR_CHIPS: host.play_for_chips,
    }
    buttons = [
        Button(commands.unless_taken(command, scene.services.settings), press, "quiet")
        for command, press in ways.items()
    ]
    scene.draw_rail(list(zip(columns(area, 116, REST, gap=8), buttons, strict=True)))


_NEXT = Command("next room", "Next room")
_LEAST, _MOST = 124, 190


def draw_meter(canvas: Canvas, track: FRect, room: Room, chips: Decimal) -> None:
    """A bar that is full when the chips suit a room."""
    share, radius = min(1, float(chips / room.suiting_bankroll)), track.height / 2
    canvas.box(track, "#ffffff26", radius)
    if share > 0:
        length = max(track.height, round(share * track.width))
        canvas.box(FRect(track.topleft, (length, track.height)), theme.GOLD, radius)


def draw_next_room(scene: FeltScene, canvas: Canvas, chips: Decimal) -> None:
    """Beside the bankroll, or over it where the plays leave no room. A click shows the room.

    It keeps out of Hit's place, where a click that was meant for the last hand may yet land.
    """
    if not (room := next_room(scene.playback.rules, chips)):
        return
    start = rail_ends(canvas.width)[0]
    # Measured with the widest digits and with a half, so that it stays put from round to round.
    left = start + 34 + canvas.measure("0" * len(str(int(chips))) + ",.00", 30, "slab")
    width = min(_MOST, scene.rail.before.left - 4 - left)
    is_beside = width >= _LEAST
    place = FRect(left, canvas.height - 80, width, 68)
    if not is_beside:
        place = FRect(start + 18, canvas.height - 106, FIGURE_ROOM - 22, 30)
    show = partial(scene.hurry_then, partial(scene.host.open, routes.Tables(room.tables[0])))
    if scene.ui.area(Control(_NEXT, place, show, takes_focus=False), 8).hovered:
        canvas.box(place, "#ffffff10", 8)
    inside, is_suited = place.inflate(-16, -4), chips >= room.suiting_bankroll
    goal = "suits you now" if is_suited else f"at {room.suiting_bankroll:,}"
    ink = theme.GOLD if is_suited else theme.DIMMED_TEXT
    if is_beside:
        caption, name, track, foot = rows(inside, 20, 18, 5, REST)
        canvas.text("NEXT ROOM", caption.midleft, 13, theme.DIMMED_TEXT, "bold", width=inside.width)
        canvas.text(room.name, name.move(0, -2).midleft, 15, face="bold", width=inside.width)
        canvas.text(goal, foot.midleft, 13, ink, width=inside.width)
    else:
        line, track, _ = rows(inside, 19, 4, REST)
        canvas.text(f"{room.name} {goal}", line.midleft, 13, ink, "bold", width=inside.width)
    draw_meter(canvas, track, room, chips)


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
        menu = Button(commands.MENU, partial(self._host.open, routes.Menu()))
        links = [Button(coach, self._next_coach, "best"), *screens, menu]
        if may_review and self._services.session.rounds_played:
            review = commands.unless_taken(_REVIEW, self._services.settings)
            links.insert(0, Button(review, partial(self._scene.hurry_then, self._review)))
        return links

    def _review(self) -> None:
        if played := self._services.save.round_numbered(self._services.session.rounds_played):
            self._host.open(routes.Review(played))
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
