"""What only the player's own table has: the top bar's links, the count, the next room, ways in."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from pygame import FRect

from bjgame.coach.records import streak_words
from bjgame.gui import commands, names, routes
from bjgame.gui.felt.layout import rail_ends
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.rail import FIGURE_ROOM
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.felt.scenery import DARKNESS
from bjgame.gui.routes import Route
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import LARGE, Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control, Press
from bjgame.gui.ui.widgets import Button, stepped
from bjgame.language import _, lazy, ngettext
from bjgame.play.rooms import Room, next_room, variant_of
from bjgame.rules.seats import others_seated
from bjgame.settings import COACH_MODES
from bjgame.text import figures

_WAYS_IN, _SCORE_ENDS = (304, 40), 120
_NEXT = Command("next room", lazy("Next room"))
_LEAST, _MOST = 124, 190  # the width of its meter
_COACH_IS_ON = {"advise": lazy("Coach: advise"), "check": lazy("Coach: check")}
_COACH_NEWS = {
    "off": lazy("The coach is off. Your decisions are still graded in Stats."),
    "advise": lazy("The coach will advise you on every decision."),
    "check": lazy("The coach will speak up only if you are about to make a mistake."),
}


def _ways_in_area(scene: FeltScene) -> FRect:
    hit = scene.rail.before
    width, height = _WAYS_IN[0], scene.stage.canvas.roomy(_WAYS_IN[1], hit.height)
    return around((hit.left - 16 - width / 2, hit.centery), width, height)


def has_ways_in(scene: FeltScene) -> bool:
    """Whether this is a points table whose plays leave room for Learn and Play for chips."""
    return not scene.playback.rules.plays_for_chips and _ways_in_area(scene).left >= _SCORE_ENDS


def draw_meter(canvas: Canvas, track: FRect, room: Room, chips: Decimal) -> None:
    """A bar that is full when the chips suit a room."""
    share, radius = min(1, float(chips / room.suiting_bankroll)), track.height / 2
    canvas.box(track, "#ffffff26", radius)
    if share > 0:
        length = max(track.height, round(share * track.width))
        canvas.box(FRect(track.topleft, (length, track.height)), theme.GOLD, radius)


class OwnTable:
    """Draws all that on one phase's scene, and does what it says."""

    def __init__(self, scene: FeltScene, table: LiveTable) -> None:
        self._scene, self._table = scene, table
        self._host, self._services = scene.host, scene.services

    def _opener(self, route: Route) -> Press:
        """A screen must not tell of a card that has yet to land."""
        return partial(self._scene.hurry_then, partial(self._host.open, route))

    def draw_ways_on(self, canvas: Canvas) -> None:
        """On the rail: between rounds the next room or, for points, Learn and Play for chips."""
        scene, chips = self._scene, self._table.bankroll
        if has_ways_in(scene):
            learn = Button(commands.LEARN, partial(self._host.open, routes.Learn()), "quiet")
            play = Button(commands.PLAY_FOR_CHIPS, self._host.play_for_chips, "quiet")
            places = columns(_ways_in_area(scene), 116, REST, gap=8)
            scene.draw_rail(list(zip(places, (learn, play), strict=True)))
        is_between = self._table.game.takes_bets and not scene.playback.has_news
        is_own_bankroll = not self._services.sitting.practice
        if is_between and is_own_bankroll and (room := next_room(scene.playback.rules, chips)):
            left = self._end_of_bankroll(canvas, chips)
            with canvas.text_up_to(LARGE):
                self._draw_next_room(canvas, room, chips, left)

    def _end_of_bankroll(self, canvas: Canvas, chips: Decimal) -> float:
        """Measured with the widest digits and with a half, so that it stays put between rounds."""
        widest = "0" * len(str(int(chips))) + ",.00"
        return rail_ends(canvas.width)[0] + 34 + canvas.measure(widest, 30, "slab")

    def _draw_next_room(self, canvas: Canvas, room: Room, chips: Decimal, left: float) -> None:
        """Beside the bankroll, or over it where the plays leave no room. A click shows the room.

        It keeps out of Hit's place, where a click that was meant for the last hand may yet land.
        """
        scene, start = self._scene, rail_ends(canvas.width)[0]
        width = min(_MOST, scene.rail.before.left - 4 - left)
        is_beside = width >= _LEAST
        place = FRect(left, canvas.height - 80, width, 68)
        if not is_beside:
            if self._services.sitting.others:
                return  # the company's plates are there
            place = FRect(start + 18, canvas.height - 112, FIGURE_ROOM - 22, 30)
            canvas.box(place, theme.PANEL, 8)  # here it lies across the rail's bright wood
        show = self._opener(routes.Tables(room.tables[0]))
        if scene.ui.area(Control(_NEXT, place, show, takes_focus=False), 8).hovered:
            canvas.box(place, "#ffffff10", 8)
        inside, is_suited = place.inflate(-16, -4), chips >= room.suiting_bankroll
        ink, width = theme.GOLD if is_suited else theme.MUTED, inside.width
        fields = {"room": room.name, "chips": figures.amount(room.suiting_bankroll)}
        if is_beside:
            caption, name, track, foot = rows(inside, 20, 18, 5, REST)
            goal = _("suits you now") if is_suited else _("at {chips}")
            canvas.text(_("NEXT ROOM"), caption.midleft, 13, theme.MUTED, "bold", width=width)
            canvas.text(room.name, name.move(0, -2).midleft, 15, face="bold", width=width)
            canvas.text(goal.format(**fields), foot.midleft, 13, ink, width=width)
        else:
            line, track = rows(inside, 19, 4, REST)[:2]
            goal = _("{room} suits you now") if is_suited else _("{room} at {chips}")
            canvas.text(goal.format(**fields), line.midleft, 13, ink, "bold", width=width)
        draw_meter(canvas, track, room, chips)

    def draw_way_out_of_shoe(self, leave: Press, *, on_wall: bool) -> None:
        """Under the shoe, or behind it. While a hand lies there, only its key is offered."""
        playback, command = self._table.playback, commands.LEAVE_SHOE
        layout, hands = playback.layout, (hand for spot in playback.spots for hand in spot.hands)
        if command.keys[0] in self._services.settings.keys.values():
            command = replace(command, keys=())  # the player has given its key to a play
        place = around((layout.shoe.x - 8, layout.under_piles + 12), 216, 38)
        if on_wall:
            place.bottom = layout.wall - 8
            self._scene.stage.canvas.box(place, DARKNESS, 10)
        if any(place.colliderect(hand.place.frame.inflate(16, 16)) for hand in hands):
            self._scene.ui.shortcut(command, leave)
        else:
            self._scene.ui.button(place, Button(command, leave, "quiet"))

    def draw_links(self, canvas: Canvas, hint: Press, *, hides_count: bool) -> None:
        """The top bar and, unless that would give an answer away, the count and Review's key."""
        services, sitting = self._services, self._services.sitting
        if not hides_count:
            self._draw_count(canvas)
        name, pack = sitting.title
        whose = services.whose and _("{name}’s table").format(name=names.shown(services.whose))
        details = [whose, pack, services.edge_words(sitting.rules)]
        if seated := others_seated(self._table.slip.spots, sitting.others):
            others = ngettext("{number} other player", "{number} other players", seated)
            details.append(others.format(number=seated))
        if not (services.save.path or services.save.trouble):
            details.append(_("practice, not saved"))
        links = [
            Button(commands.HINT, hint),
            Button(commands.STUDY, self._opener(routes.Study())),
            Button(commands.LOBBY, self._opener(routes.Lobby())),
        ]
        if variant := variant_of(sitting.rules):
            links.insert(0, Button(commands.LEARN_LINK, self._opener(routes.Learn(variant))))
        if (mode := services.settings.coach) in _COACH_IS_ON:
            coach = replace(commands.COACH, words=_COACH_IS_ON[mode])
            links.insert(0, Button(coach, self._next_coach, "best"))
        self._scene.draw_bar(canvas, name, " · ".join(filter(None, details)), links)
        self._add_shortcuts(can_review=sitting.rounds_played > 0 and not hides_count)

    def _add_shortcuts(self, *, can_review: bool) -> None:
        """The keys for what is in Study and the lobby."""
        ui = self._scene.ui
        ui.shortcut(commands.COACH, self._next_coach)
        for route, command in commands.SCREENS.items():
            ui.shortcut(command, self._opener(route))
        if can_review:
            ui.shortcut(commands.LAST_ROUND, partial(self._scene.hurry_then, self.review))

    def review(self) -> None:
        """Open the last round."""
        if played := self._services.save.round_numbered(self._services.sitting.rounds_played):
            self._host.open(routes.Review(played))
        else:
            self._host.stage.say(_("That round is not in this save."))

    def set_coach(self, mode: str) -> None:
        """Put the coach in one of its modes, from the present decision on."""
        self._services.settings.coach = mode
        self._services.keep_settings()
        self._table.ask_coach()

    def _next_coach(self) -> None:
        mode = stepped(COACH_MODES, self._services.settings.coach, 1)
        self.set_coach(mode)
        self._host.stage.say(str(_COACH_NEWS[mode]))

    def toggle_count(self) -> None:
        """Show the count, or hide it."""
        self._services.settings.count = not self._services.settings.count
        self._services.keep_settings()

    def _draw_count(self, canvas: Canvas) -> None:
        """The tray as the count's switch, and under it the count or the run of right plays.

        Only a counter sees the switch's words without pointing at it, or a finger, which cannot.
        """
        is_shown, layout = self._services.settings.count, self._table.playback.layout
        words = around(
            (layout.tray.x, layout.shoe_words[1]), canvas.roomy(140, 170), canvas.roomy(23, 28)
        )
        switch = words.union(around(layout.tray[:2], 140, 150))
        command = replace(commands.COUNT, words=_("Hide count") if is_shown else _("Show count"))
        look = self._scene.ui.area(Control(command, switch, self.toggle_count), 8)
        if self._table.is_counters or look.hovered or look.focused or self._host.stage.is_touched:
            canvas.box(words, DARKNESS, 6, theme.GOLD if look.hovered else "#e6c47980")
            canvas.text(command.label, words.center, 15, align="center", width=words.width - 12)
        self._draw_under_tray(canvas, self._table.count if is_shown else self._streak())

    def _draw_under_tray(self, canvas: Canvas, lines: Sequence[str]) -> None:
        """A few lines, which move up to the wall if a hand's total needs their place."""
        playback = self._table.playback
        layout, hands = playback.layout, (hand for spot in playback.spots for hand in spot.hands)
        pitch, most = canvas.roomy(21, 25), canvas.text_scale
        area = FRect(layout.tray.x - 115, layout.under_piles - 10, 230, pitch * len(lines))
        if any(area.colliderect(around(hand.place.total, 60, 22)) for hand in hands):
            pitch, most, area.height = 21, LARGE, 21 * len(lines)
            area.midbottom = (layout.shoe.x, layout.wall - 6)  # the other side has its notes
            canvas.box(area.inflate(0, 6), DARKNESS, 6)
        with canvas.text_up_to(most):
            for place, line in enumerate(lines):
                at = (area.centerx, area.top + 10 + pitch * place)
                canvas.text(line, at, 16, theme.PALE_GOLD, align="center", width=area.width - 8)

    def _streak(self) -> list[str]:
        if self._services.sitting.practice:
            return []  # the run is one of the player's own records
        statistics = self._services.statistics
        # While a long history is being graded, the streak is that of some round long ago.
        is_current = self._services.sitting.rounds_played - statistics.records.through <= 2
        return [streak_words(statistics.records.streak)] if is_current else []
