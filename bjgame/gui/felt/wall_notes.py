"""Notes on the wall at the player's own table, which need no answer and soon go.

One is the best hand at the table just left, and the other an invitation to a higher room.
A new trophy takes their place for a moment. In practice, a note that says so stays there.
"""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.gui import commands, routes
from bjgame.gui.felt import best_hand
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.trophy_news import TrophyNews
from bjgame.gui.host import Host
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.language import _, lazy
from bjgame.play.invitations import invite
from bjgame.play.rooms import Room
from bjgame.storage.tables import built_in
from bjgame.text import figures

_GO = replace(commands.PLAY_FOR_CHIPS, id="go there", words=lazy("Go there"))
_CHANGE = replace(commands.PRACTICE, words=lazy("Change"))
_WIDTH = 480
_ROUNDS_OPEN = 3  # so that a quick player sees it too


class WallNotes:
    """Both go as rounds are played, and not by the clock, so neither hurries anybody.

    News of a trophy has the same place, and waits for an invitation to go.
    """

    def __init__(self, host: Host, table: LiveTable) -> None:
        self._host, self._table = host, table
        self._parting = host.services.sitting.take_parting_hand() if table.is_own else None
        self._is_practice = table.is_own and bool(host.services.sitting.practice)
        self._room: Room | None = None
        self._rounds_left = 0
        self._trophies = TrophyNews(host.services)

    def update(self, step: float) -> bool:
        """Let time pass, and say whether there is something different to draw."""
        have_landed = self._table.is_own and not self._table.playback.has_news
        return self._trophies.update(step, have_cards_landed=have_landed and not self._room)

    def end_round(self) -> None:
        """As a result is told: take down what is old, and invite a player who has earned it."""
        if self._is_practice or not self._table.is_own:
            return
        services, game = self._host.services, self._table.game
        self._parting, self._rounds_left = None, self._rounds_left - 1
        if room := invite(services.save, game.rules, game.available):
            self._room, self._rounds_left = room, _ROUNDS_OPEN
            services.sounds.play("invitation")
        elif self._room and (not self._rounds_left or game.available < self._room.rules.min_bet):
            self._room = None

    @property
    def is_showing(self) -> bool:
        """Whether there is one on the wall."""
        return self._is_practice or bool(self._trophies.is_showing or self._room or self._parting)

    def draw(self, ui: Widgets) -> None:
        """At the left of the wall, under the top bar."""
        canvas = ui.canvas
        area = self._table.playback.layout.wall_notes
        area.width = _WIDTH
        if self._trophies.is_showing:
            self._trophies.draw(canvas, area)
        elif self._is_practice:
            self._draw_practice(ui, area)
        elif self._room:
            self._draw_invitation(ui, area, self._room)
        elif self._parting:
            area.width, settings = 420, self._host.services.settings
            best_hand.draw_best_hand(
                canvas, self._parting, area, four_colours=settings.four_colours
            )

    def _draw_practice(self, ui: Widgets, area: FRect) -> None:
        sitting = self._host.services.sitting
        apart = _("Apart from your own {chips}.").format(chips=figures.chips(sitting.bankroll))
        show = partial(self._host.open, routes.Practice(sitting.table))
        playback = self._table.playback
        change = Button(_CHANGE, None if playback.has_news else show, "quiet")
        is_coached = playback.layout.has_coach and sitting.in_round
        if is_coached and area.collidelist(playback.layout.coach) >= 0:
            ui.shortcut(change.command, change.press)  # the rail still tells of the practice
        else:
            _draw_note(ui, area, _("Practising your plan"), apart, change)

    def _draw_invitation(self, ui: Widgets, area: FRect, room: Room) -> None:
        table, invited = self._table, _("{room} invites you").format(room=room.name)
        why = _("Your chips suit its bets, from {least}.")
        why = why.format(least=figures.amount(room.rules.min_bet))
        is_between_rounds = table.game.takes_bets and not table.playback.has_news
        go = partial(self._host.sit, built_in(room.tables[0])) if is_between_rounds else None
        _draw_note(ui, area, invited, why, Button(_GO, go))


def _draw_note(ui: Widgets, area: FRect, heading: str, text: str, button: Button) -> None:
    ui.canvas.box(area, theme.PANEL, 12, theme.GOLD, 2)
    words, place = columns(area.inflate(-24, -8), REST, 140, gap=10)
    title, line = rows(words, 26, REST)
    ui.canvas.text(heading, title.midleft, 20, theme.GOLD, "slab", width=title.width)
    ui.canvas.text(text, line.midleft, 15, width=line.width)
    ui.button(place.inflate(0, -6), button)
