"""What the phases of a round share: the whole table around their own buttons."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from pygame import FRect

from bjgame.game import Game
from bjgame.gui import commands, names, routes
from bjgame.gui.felt import cloth, guide, piles
from bjgame.gui.felt.banner import EVEN, WON, draw_banner, draw_wall_line
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.own_table import OwnTable
from bjgame.gui.felt.people import People
from bjgame.gui.felt.placard import draw_placard
from bjgame.gui.felt.rail import Placed
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.felt.wall_notes import WallNotes
from bjgame.gui.host import Host
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import LARGE, Canvas
from bjgame.gui.ui.controls import Press
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.language import _
from bjgame.rules import Round
from bjgame.rules.bets import Bets
from bjgame.text import figures, results


class Flow(Protocol):
    """The ways on from a phase, so that none need import another. `flow.py` has them all.

    With one `ui` for every phase, a click may begin in one and end in the next.
    """

    host: Host
    table: LiveTable
    people: People
    ui: Widgets
    notes: WallNotes
    phase: "TablePhase"

    def go(self, phase: "TablePhase") -> None: ...
    def begin_round(self, again: Bets | None = None, *, by_plan: bool = False) -> None: ...
    def open_round(self, again: Bets | None = None, *, by_plan: bool = False) -> None: ...
    def deal(self, bets: Bets, *, is_checked: bool = True) -> None: ...
    def leave_shoe(self) -> None: ...
    def follow_round(self) -> None: ...
    def leave(self) -> None: ...


class TablePhase(FeltScene):
    """One phase of a round, in any game."""

    game: Game
    has_banner = False
    shows_cards = True

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.host, flow.table.playback, flow.ui)
        self.flow, self.table, self.game = flow, flow.table, flow.table.game
        self.own = OwnTable(self, self.table) if self.table.is_own else None

    def move_on(self) -> None:
        """Go to the next phase, if this one is over."""

    def buttons(self) -> Placed:
        """What is on the rail: the table's plays, dimmed, unless the phase has its own."""
        return self.rail.plays_dimmed(self.services.settings)

    @property
    def hint(self) -> Press:
        """What Hint does just now. With None it is dimmed."""
        return None

    def draw_phase(self, canvas: Canvas) -> None:
        """Draw what only this phase shows."""

    def draw_remark(self, canvas: Canvas) -> None:
        """Draw the line above the rail, if this phase has something to say there."""

    def draw_banner(
        self, canvas: Canvas, headline: str, detail: str, look: tuple[Colour, Colour] = EVEN
    ) -> None:
        """A message between the rows of cards."""
        layout, left = self.playback.layout, self.free_from(canvas)
        is_beside_coach = self.has_coach and not layout.is_crowded and not self.table.lesson
        widest = canvas.roomy(700, 632) if is_beside_coach else 700
        draw_banner(canvas, layout, headline, detail, look, widest, left)

    def free_from(self, canvas: Canvas) -> float:
        """Where words on the felt may begin: after a lesson in the largest text."""
        is_in_way = self.table.lesson and canvas.has_largest_text
        return guide.lessons_edge(canvas, self.playback.layout) + 10 if is_in_way else 0

    @property
    def _is_line_on_felt(self) -> bool:
        return self.has_coach and self.playback.layout.is_crowded and not self.has_banner

    def line_y(self, canvas: Canvas) -> float:
        """With plates on the near rail: on the far one or, if the coach is there, between them."""
        layout = self.playback.layout
        if self._is_line_on_felt:
            return layout.middle[1]
        return layout.rack.centery if self.flow.people.line_the_rail else super().line_y(canvas)

    def draw_line(
        self, canvas: Canvas, text: str, fill: str = theme.PANEL, end: float = 0
    ) -> FRect:
        """With plates on the near rail it is on the wall, unless a note or the coach is there."""
        layout = self.playback.layout
        is_wall_taken = self.flow.notes.is_showing or (self.has_coach and layout.is_crowded)
        if is_wall_taken or not self.flow.people.line_the_rail:
            return super().draw_line(canvas, text, fill, end)
        return draw_wall_line(canvas, layout, text, fill, end)

    def draw_plain_21(self, canvas: Canvas) -> None:
        """A word on a newcomer's first 21 at a points table."""
        line = _(
            "No blackjack here: this table keeps things simple, so that is a plain 21. "
            "Play for chips, and it pays 3 to 2."
        )
        self.draw_line(canvas, line)

    @property
    def round(self) -> Round:
        """The round on the table."""
        assert self.game.round
        return self.game.round

    def plan_button(self) -> Placed:
        """With a plan, the button that places its bet and deals."""
        if not (self.takes_bets and self.table.plan.has_bets):
            return []
        begin = self.flow.begin_round if self.game.round else self.flow.open_round
        command = commands.PLANS_BET
        if self.tells_plans_bet:
            chips = self.table.plan.bets.total
            words = _("Plan’s bet {chips}") if chips else _("Plan sits out")
            if self.table.plan.leaves:
                words = _("Plan leaves")
            command = replace(command, words=words.format(chips=figures.amount(chips)))
        return [(self.rail.after, Button(command, partial(begin, by_plan=True)))]

    @property
    def tells_plans_bet(self) -> bool:
        """Whether its button names the stake: not before a shuffle, nor to give an answer away."""
        plan, mode, shoe = self.table.plan, self.table.coach_mode, self.game.counted_shoe
        if plan.is_count_due or (shoe is not None and shoe.is_past_cut_card):
            return False
        is_count_shown = self.services.settings.count and mode != "check"
        return mode == "advise" or is_count_shown or not plan.counts

    def offer_fresh_shoe(self, *, on_wall: bool = False) -> None:
        """For a counter between rounds: the way out of a shoe that is under way."""
        if self.own and self.table.is_counters and self.services.sitting.may_leave_shoe:
            self.own.draw_way_out_of_shoe(self._leave_shoe, on_wall=on_wall)

    def _leave_shoe(self) -> None:
        objection = self.table.plan.objection_to_leaving
        if objection and self.stage.toast != objection:
            self.stage.say(objection)
        else:
            self.flow.leave_shoe()

    @property
    def takes_bets(self) -> bool:
        """Whether the player can begin on the next bet: as soon as nothing is left to decide."""
        return self.game.takes_bets and not (self.game.aids.paced and self.game.round)

    def open_bet(self) -> bool:
        """Go straight on to the bet, and say whether it opened: a question may come first.

        A result that the player had no time to see is told.
        """
        round_, is_missed = self.game.round, not self.playback.is_seen
        self.finish_moving()
        if self.game.question or self.table.plan.is_count_due:
            if not is_missed:  # or cards that have to be counted would go unseen
                self.flow.begin_round()
            return False
        if round_:
            verdict = self.game.verdict or results.verdict(round_)
            self.flow.begin_round()
            if is_missed:
                self.table.missed_result = verdict.sentences
                self.stage.say(verdict.sentences)
        return True

    @property
    def hides_count(self) -> bool:
        """Whether the count, on the felt or in a review, would give an answer away."""
        return False

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self.takes_bets else Typing.NOTHING

    @property
    def turn(self) -> tuple[int, str] | None:
        people = [each for each in self.table.standings if each.is_person]
        up = [(each.place, names.shown(each.name)) for each in people if each.is_up]
        return up[0] if up and len(people) > 1 else None

    def key_for_pad(self, button: str) -> str:
        for command in (commands.DOUBLE_BET, commands.HALVE_BET):
            if self.takes_bets and button == command.pad:
                return command.keys[0]
        return super().key_for_pad(button)

    def handle(self, given: Input) -> None:
        if self.takes_bets and self.table.slip.wants(given):
            self.ui.focus = ""
            if self.open_bet():
                self.table.slip.take(given)
        elif self.game.aids.paced:  # a stray press must not hurry away cards yet to be counted
            self.ui.handle(given)
        else:
            super().handle(given)

    def update(self, step: float) -> None:
        was_busy = self.playback.is_busy
        self.table.time_player(step)
        if self.flow.people.update(step) | self.flow.notes.update(step):
            self.stage.redraw()
        super().update(step)
        if was_busy:
            self.table.catch_up()
        self.move_on()

    def finish_moving(self) -> None:
        """Finish all movement, through every phase up to one that waits for the player."""
        while self.playback.is_busy:
            self.playback.finish()
            self.table.catch_up()
            self.flow.phase.move_on()

    def fit(self, canvas: Canvas) -> None:
        is_coached = self.table.coach_mode != "off" and not self.playback.is_dealers_turn
        self.has_coach = is_coached or bool(self.table.lesson)  # which has a panel in its place
        super().fit(canvas)

    @property
    def _is_middle_free(self) -> bool:
        is_shuffling = self.playback.shuffling_since is not None
        return not (self.has_banner or self._is_line_on_felt or is_shuffling)

    @property
    def _call(self) -> results.Verdict | None:
        """The 21 that has just been paid, or else what side bets have won, until the sweep."""
        playback = self.playback
        if playback.is_sweeping:
            return None
        if playback.paid_21:
            return results.bonus_call(playback.rules, playback.paid_21)
        return results.side_bet_call(playback.side_wins) if playback.side_wins else None

    def draw(self, canvas: Canvas, lag: float) -> None:
        table, playback = self.table, self.playback
        piles.draw_piles(canvas, table, lag)
        piles.draw_figures(canvas, table)
        self.flow.people.draw(canvas, lag)
        if self._is_middle_free and not self._call and not self.free_from(canvas):
            cloth.draw_words(canvas, playback.rules, playback.layout)
        if self.shows_cards and not table.lesson:  # whose panel lies there
            draw_placard(canvas, playback)
        self.draw_rail(self.buttons())
        if self.own:
            self.own.draw_ways_on(canvas)
        if self.shows_cards:
            draw_round(canvas, playback, lag)
        canvas.hush()  # the narrator tells of the cards
        if table.lesson:
            guide.draw_lesson(canvas, playback, table.lesson)
        if self._is_middle_free and self._call:
            self.draw_banner(canvas, *self._call, WON)
        self.draw_phase(canvas)
        self.flow.people.draw_remark(canvas, lag)
        self._draw_news(canvas)
        with canvas.text_up_to(LARGE):
            self.flow.notes.draw(self.ui)
        if self.own:
            self.own.draw_links(canvas, self.hint, hides_count=self.hides_count)
        else:
            self._draw_links(canvas)

    def _draw_links(self, canvas: Canvas) -> None:
        """The top bar of any game but the player's own table."""
        rules = replace(commands.HELP, words=_("Rules"))
        leave = replace(commands.LOBBY, id="leave", words=self.game.way_out[0])
        links = [
            *[Button(commands.HINT, self.hint)] * (self.game.aids.hints and not self.table.lesson),
            Button(rules, partial(self.host.open, routes.Help())),
            Button(leave, self._leave),
        ]
        self.draw_bar(canvas, *self.game.title, links)

    def _draw_news(self, canvas: Canvas) -> None:
        if trouble := self.services.save.trouble:
            self.draw_line(canvas, " ".join([_("Not being saved."), trouble]), theme.RED)
        elif self.stage.toast:
            self.draw_line(canvas, self.stage.toast)
        elif self._call and not self._is_middle_free and not self.playback.is_dealers_turn:
            self.draw_line(canvas, self._call.headline)
        else:
            self.draw_remark(canvas)

    def _leave(self) -> None:
        warning = self.game.way_out[1]
        if warning and self.stage.toast != warning:
            self.stage.say(warning)
            return
        is_waiting = bool(self.game.standings) and not self.game.is_over
        self.flow.leave()
        if is_waiting:
            self.stage.say("")  # the lobby shows it waiting
            self.host.open(routes.Lobby(from_contest=True))
