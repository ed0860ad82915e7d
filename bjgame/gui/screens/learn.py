"""Learn: five guided hands, on a felt that has nothing to do with the player's save."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.felt.banner import draw_banner, tone
from bjgame.gui.felt.cards import draw_pile
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.playback import Seated
from bjgame.gui.felt.rail import Placed, draw_figure
from bjgame.gui.felt.scene import FeltScene, new_playback
from bjgame.gui.host import Host
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button
from bjgame.rules import Action
from bjgame.text import results
from bjgame.training.learn import FAREWELL, FIRST_HANDS, FirstHand, Move

_AGAIN = Command("again", "Again", ("a",))
_BACK_TO_TABLE = Command("to table", "My table", ("n",))
_WORTHS = (("2 to 10", "their number"), ("J, Q, K", "10"), ("Ace", "11 or 1"))
_DEALERS_TURN = "Now it is the dealer’s turn. Watch the cards at the top."
_PANEL, _TEXT, _BETWEEN = 350, 20, 12
_MOST_DEALERS_CARDS = 3


class Learn(FeltScene):
    """One play is lit at a time, and a panel says why."""

    has_coach = True  # the cards' worths are in the coach's place

    def __init__(self, host: Host) -> None:
        self.round = FIRST_HANDS[0].deal()
        super().__init__(host, new_playback(host, self.round.rules))
        self.playback.settings = replace(self.services.settings, totals=True)
        self._begin(0)

    @property
    def _hand(self) -> FirstHand:
        return FIRST_HANDS[self._number]

    @property
    def _move(self) -> Move | None:
        """The move that is being asked for, once its cards have landed."""
        is_asked = not (self.round.is_over or self.playback.has_news)
        return self._hand.moves[self._moves_made] if is_asked else None

    def _begin(self, number: int) -> None:
        self._number, self._moves_made = number, 0
        self._has_strayed = self._is_done = False
        self.round = self._hand.deal()
        self.playback.sweep()
        self.playback.play([Seated.at(self.round), *self.round.events])

    def _play(self, action: Action) -> None:
        known = len(self.round.events)
        self.round.apply(action)
        self._moves_made, self._has_strayed = self._moves_made + 1, False
        self.playback.play(self.round.events[known:])
        self.playback.look_again()

    def _go_on(self) -> None:
        if self._number + 1 < len(FIRST_HANDS):
            self._begin(self._number + 1)
        else:
            self._is_done = True
            self.playback.look_again()

    def _go_to_table(self) -> None:
        while len(self.stage.stack) > 1:  # the menu may lie between
            self.stage.pop()

    def update(self, step: float) -> None:
        super().update(step)
        if self._move:
            self.playback.point_at_turn(self.round)

    def handle(self, given: Input) -> None:
        if self._move and self.playback.is_seen and self._is_for_a_dimmed_play(given):
            self._has_strayed = True
        super().handle(given)

    def _is_for_a_dimmed_play(self, given: Input) -> bool:
        return any(
            control.rect.collidepoint(given.point)
            if given.kind == "down"
            else given.pressed in control.command.keys
            for control in self.ui.all.values()
            if not control.press
        )

    def _buttons(self) -> Placed:
        rail, is_seen, settings = self.rail, self.playback.is_seen, self.services.settings
        if self._is_done:
            return self._ways_on() if is_seen else []
        if self.round.is_over and is_seen:
            return [(rail.safe, Button(commands.CONTINUE, self._go_on, "default"))]
        play = self._move.play if self._move and is_seen else None
        offered = self.round.rules.offered_plays
        return rail.actions(offered, [play] if play else [], self._play, settings, play)

    def _ways_on(self) -> Placed:
        rail = self.rail
        again = (rail.before, Button(_AGAIN, partial(self._begin, 0), "quiet"))
        if self.services.session.rules.plays_for_chips:
            play = replace(commands.CONTINUE, words="Play")
            return [again, (rail.safe, Button(play, self._go_to_table, "default"))]
        chips = Button(commands.PLAY_FOR_CHIPS, self.host.play_for_chips, "default")
        back = Button(_BACK_TO_TABLE, self._go_to_table, "quiet")
        return [again, (rail.safe, chips), (rail.after, back)]

    def _words(self) -> str:
        if self._is_done:
            return FAREWELL
        if self._move:
            return self._move.words
        if not self.playback.is_dealers_turn:
            return self._hand.moves[self._moves_made - 1].words if self._moves_made else ""
        return _DEALERS_TURN if self.playback.has_news else self._hand.ending

    def draw(self, canvas: Canvas, lag: float) -> None:
        layout = self.playback.layout
        draw_pile(canvas, layout.shoe, 10)
        self._draw_worths(canvas)
        draw_round(canvas, self.playback, lag)
        self._draw_words(canvas)
        self._draw_prompt(canvas)
        self.draw_rail(self._buttons())
        draw_figure(canvas, "HAND", f"{self._number + 1} of {len(FIRST_HANDS)}")
        leave = Button(replace(BACK, words="Leave"), self.stage.pop)
        self.draw_bar(canvas, "Learn", "Five easy hands, with pretend chips", [leave])

    def _draw_prompt(self, canvas: Canvas) -> None:
        layout = self.playback.layout
        if move := self._move:
            press = f"Press {move.play.title()}"
            if self._has_strayed:
                draw_banner(canvas, layout, f"Good try! {press}", move.instead)
            else:
                draw_banner(canvas, layout, f"{press}, the gold button", "")
        elif self.round.is_over and not self.playback.has_news:
            look = tone(float(self.round.net))
            draw_banner(canvas, layout, *results.verdict(self.round), look)

    def _draw_words(self, canvas: Canvas) -> None:
        layout, lines = self.playback.layout, self._words().splitlines()
        left = max(24, layout.width / 2 - 680)
        width = min(_PANEL, layout.dealer(_MOST_DEALERS_CARDS).frame.left - left - _BETWEEN)
        depths = [canvas.depth(line, _TEXT, width - 40) + _BETWEEN for line in lines]
        panel = FRect(left, layout.dealer_y - 80, width, 66 + sum(depths))
        canvas.box(panel, theme.PANEL, 14, theme.LINE)
        heading, *places = rows(panel.inflate(-40, -20), 50, *depths)
        title = "You are ready!" if self._is_done else self._hand.title
        canvas.text(title, heading.midleft, 26, theme.GOLD, "slab", width=heading.width)
        for line, place in zip(lines, places, strict=True):
            canvas.paragraph(line, place, _TEXT)

    def _draw_worths(self, canvas: Canvas) -> None:
        place = self.playback.layout.coach[0]
        panel = rows(place, REST, 160)[1].move(0, -40)
        canvas.box(panel, theme.PANEL, 14, theme.LINE)
        heading, *lines = rows(panel.inflate(-40, -20), 40, *[REST] * len(_WORTHS))
        canvas.text("What cards are worth", heading.midleft, 19, theme.GOLD, "slab", width=260)
        for line, (cards, worth) in zip(lines, _WORTHS, strict=True):
            left, right = columns(line, 110, REST)
            canvas.text(cards, left.midleft, 19, face="bold")
            canvas.text(worth, right.midleft, 19)
