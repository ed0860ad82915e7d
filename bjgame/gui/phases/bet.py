"""Between rounds: the shuffle, making up the bets, and thinking again about them."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.coach.yardstick import BetVerdict
from bjgame.game import Chances
from bjgame.gui import commands, routes
from bjgame.gui.felt.banner import draw_banner
from bjgame.gui.felt.bet_circle import (
    RING,
    draw_changes,
    draw_chips_on,
    draw_lone_bet,
    draw_rack,
    draw_steps,
)
from bjgame.gui.felt.bet_slip import Circle
from bjgame.gui.felt.chances_panel import draw_chances
from bjgame.gui.felt.chips import draw_stack
from bjgame.gui.felt.crowded_layout import ContestLayout
from bjgame.gui.felt.layout import Layout, Pose
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.pay_table import draw_pay_table, in_brief
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.phase import Flow, TablePhase
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import LARGE, Canvas, Point
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control, Press
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, stepped
from bjgame.jobs import Task
from bjgame.language import _, lazy, ngettext
from bjgame.odds.side_bets import side_bet_edge
from bjgame.rules.bets import Bets
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels

_CIRCLES_ROOM = 800
_SIT_SHOE_OUT = replace(commands.SIT_OUT, words=lazy("Sit this shoe out"))


def _dealing(table: LiveTable) -> Command:
    if table.slip.fault:
        return commands.DEAL
    return commands.dealing(commands.DEAL, table.slip.bets, deals=table.game.is_last_to_bet)


class Shuffle(TablePhase):
    """The shoe is really being shuffled."""

    def __init__(self, flow: Flow, by_plan: bool) -> None:
        super().__init__(flow)
        self._by_plan = by_plan

    @property
    def takes_bets(self) -> bool:
        return not (self._by_plan or self.game.aids.paced) and super().takes_bets

    def move_on(self) -> None:
        if self.playback.is_busy:
            return
        if not self.playback.is_seen:
            self.stage.say(_("The shoe has been shuffled."))
        self.flow.open_round(by_plan=self._by_plan)

    def _deal(self) -> None:
        self.flow.deal(self.table.slip.bets)

    def buttons(self) -> Placed:
        if not self.takes_bets:
            return super().buttons()
        slip = self.table.slip
        deal = None if slip.fault else self._deal
        return [
            (self.rail.safe, Button(_dealing(self.table), deal, "default")),
            *self.plan_button(),
        ]


class Bet(TablePhase):
    """The last bets are on their circles, to be changed by chips, by keys or by typing."""

    _chances: Task[Chances] | None = None

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        rules, shoe = self.game.rules, self.game.counted_shoe
        shoes = (
            [None, shoe.unseen_cards()]
            if self.game.side_bets and shoe and rules.has_count
            else [None]
        )
        self._edges = {
            kind: [side_bet_edge(rules, kind, cards) for cards in shoes]
            for kind in self.game.side_bets
        }

    @property
    def _layout(self) -> Layout:
        """The bets are made up on an empty felt, also while a crowded one is being swept."""
        kind = ContestLayout if self.table.standings else Layout
        return kind(self.stage.canvas.width, self.stage.canvas.height)

    @property
    def hint(self) -> Press:
        return self._ask_for_chances if self.game.chances else None

    def _ask_for_chances(self) -> None:
        self.ui.focus = ""
        self._chances = self._chances or self.table.ask_for_chances()

    def key_for_pad(self, button: str) -> str:
        """← and → go along the circles, and off the end to the other buttons."""
        slip = self.table.slip
        end = {"left": slip.circles[0], "right": slip.circles[-1]}.get(button, slip.chosen)
        return button if end != slip.chosen else super().key_for_pad(button)

    def handle(self, given: Input) -> None:
        slip, across = self.table.slip, {"left": -1, "right": 1}.get(given.pressed)
        if given.turn:
            slip.step(given.turn)
        elif across and len(slip.circles) > 1 and not self.ui.focused:
            slip.choose(stepped(slip.circles, slip.chosen, across))
        else:
            super().handle(given)

    def _sit_out(self) -> None:
        self.hurry_then(partial(self.flow.deal, Bets(())))

    @property
    def _is_studying(self) -> bool:
        """Whether a counter's words are wanted: a casual player never meets them."""
        table = self.table
        return table.is_counters or table.coach_mode != "off" or not table.is_own

    def fit(self, canvas: Canvas) -> None:
        super().fit(canvas)
        # Several circles, or a contest's, need the room that the felt's words take.
        self.has_banner = len(self.table.slip.circles) > 1 or bool(self.table.standings)

    def buttons(self) -> Placed:
        slip, rail = self.table.slip, self.rail
        clear = partial(slip.set, 0) if slip.shown(slip.chosen) != "0" else None
        is_ready = not slip.fault and (self.playback.is_seen or not self.game.aids.paced)
        deal = partial(self.flow.deal, slip.bets) if is_ready else None
        return [
            (rail.before, Button(commands.CLEAR, clear)),
            (rail.safe, Button(_dealing(self.table), deal, "default")),
            *self.plan_button(),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        layout, slip = self._layout, self.table.slip
        if not self.playback.is_sweeping:
            self._draw_top(canvas, layout)
        foot = around((layout.circle.x, layout.circle.y + 108), 1040, 59)
        sit_out, rack, seats = columns(foot, 240, REST, 240, gap=40)
        if self.table.standings:
            rack.inflate_ip(0, -6)  # clear of the neighbours' bets
        draw_rack(self.ui, rack, self.game.rules, slip, slip.add)
        if len(slip.circles) > 1:
            self._draw_circles(canvas, layout)
        else:
            draw_lone_bet(self.ui, slip, layout.circle)
        if self.game.may_sit_out and self._is_studying:
            command = commands.SIT_OUT if self.game.rules.mid_shoe_entry else _SIT_SHOE_OUT
            self.ui.button(sit_out.inflate(0, -17), Button(command, self._sit_out, "quiet"))
        elif self.game.may_sit_out:
            self.ui.shortcut(commands.SIT_OUT, self._sit_out)
        self._draw_tests_choices(seats.inflate(0, -17))
        if self.table.is_own:
            change = partial(self.host.open, routes.Seats())
            self.ui.button(seats.inflate(0, -17), Button(commands.SEATS, change, "quiet"))
        self.offer_fresh_shoe(on_wall=len(slip.circles) > 2)  # their row reaches the shoe
        if self._chances:
            draw_chances(
                self.ui, layout, self._chances, bet=lambda chips: self.flow.deal(Bets((chips,)))
            )

    def _draw_tests_choices(self, place: FRect) -> None:
        """In the test of a plan that has them: another number of spots, and leaving the shoe."""
        if spots := self.game.other_spots:
            words = ngettext("Play {spots} spot", "Play {spots} spots", spots).format(spots=spots)
            choose = partial(self.game.play_spots, spots)
            self.ui.button(place, Button(replace(commands.SEATS, words=words), choose, "quiet"))
            place = place.move(0, -place.height - 8)
        if self.game.may_walk_away:
            leave = self._walk_away if self.playback.is_seen else None
            self.ui.button(place, Button(commands.LEAVE_SHOE, leave, "quiet"))

    def _walk_away(self) -> None:
        self.game.walk_away(self.table.take_seconds())
        self.flow.begin_round()

    def _draw_top(self, canvas: Canvas, layout: Layout) -> None:
        """Above the circles: how to bet or, while a side bet is chosen, its pay table."""
        slip, x = self.table.slip, layout.middle[0]
        y = layout.dealer_y + 24 if len(slip.circles) == 1 else layout.circle.y - 234
        if isinstance(slip.chosen, WagerKind):
            area, four_colours = around((x, y), 760, 124), self.services.settings.four_colours
            with canvas.text_up_to(LARGE):
                draw_pay_table(
                    canvas, area, self.game.rules, slip.chosen, four_colours=four_colours
                )
        else:
            self._draw_heading(canvas, around((x, y), 760, 112))
        self._draw_advice(canvas, (x, y - 82))

    def draw_remark(self, canvas: Canvas) -> None:
        if isinstance(self.table.slip.chosen, WagerKind) and self.table.slip.fault:
            self.draw_line(canvas, self.table.slip.fault)  # the pay table has taken its place

    def _draw_heading(self, canvas: Canvas, area: FRect) -> None:
        rules, slip, (heading, line) = self.game.rules, self.table.slip, self.game.bet_prompt
        area = area.inflate(canvas.roomy(0, 40), 0)
        hidden = max(0, self.free_from(canvas) - area.left)
        title, how, news = rows(columns(area, hidden, REST)[1], 54, 30, 28)
        is_one = len(slip.circles) == 1
        heading = heading or (_("Place your bet") if is_one else _("Place your bets"))
        canvas.text(heading, title.center, 40, theme.CREAM, "slab", "center", title.width)
        ways = _(
            "{least} to {most} · choose a circle (← →), "
            "then click the chips, use ↑ ↓, or type a number"
        )
        if is_one:
            ways = _("{least} to {most} · click the chips, use ↑ ↓, or type a number")
        if self.ui.pad and self.table.lesson:
            line = _("Press ↑ to add chips. Then press Deal.")
        elif self.ui.pad and is_one:
            ways = _("{least} to {most} · use ↑ ↓ to change the bet")
        elif self.ui.pad:
            ways = _("{least} to {most} · choose a circle (← →), then use ↑ ↓")
        ways = ways.format(least=figures.amount(rules.min_bet), most=figures.amount(rules.max_bet))
        canvas.text(line or ways, how.center, 17, align="center", width=how.width)
        if slip.fault and not (is_one and slip.shown(0) == "0"):
            canvas.text(slip.fault, news.center, 18, theme.PALE_GOLD, "bold", "center", news.width)

    def _draw_advice(self, canvas: Canvas, middle: Point) -> None:
        if words := self.table.plan.advice:
            panel = around(middle, min(760, canvas.measure(words, 18, "bold") + 40), 36)
            canvas.box(panel, theme.PANEL, 14, theme.LINE)
            canvas.text(words, panel.center, 18, theme.GOLD, "bold", "center", panel.width - 24)

    def _draw_circles(self, canvas: Canvas, layout: Layout) -> None:
        """In a tight row the circles are smaller, and only the chosen side bet is explained."""
        slip = self.table.slip
        widths = [190 if isinstance(each, WagerKind) else 140 for each in slip.circles]
        is_tight = sum(widths) > _CIRCLES_ROOM
        if is_tight:
            widths = [_CIRCLES_ROOM // len(widths)] * len(widths)
        row = around((layout.circle.x, layout.circle.y - 52), sum(widths) + 88, 230)
        steps, *places, changes = columns(row, 44, *widths, 44)
        draw_steps(self.ui, slip, rows(steps, 26, RING)[1].move(-14, 0))
        for circle, place in zip(slip.circles, places, strict=True):
            self._draw_circle(canvas, circle, place, is_tight=is_tight)
            if isinstance(circle, WagerKind) and not is_tight:
                notes = rows(place, 170, REST, REST, REST)[1:]
                with canvas.text_up_to(LARGE):
                    for line, note in zip(self._notes(circle), notes, strict=True):
                        canvas.text(line, note.center, 15, align="center", width=note.width - 8)
        if is_tight and isinstance(slip.chosen, WagerKind):
            line = " · ".join([self._name(slip.chosen), *self._notes(slip.chosen)[1:]])
            canvas.text(line, (row.centerx, row.bottom - 36), 16, align="center", width=row.width)
        draw_changes(self.ui, slip, rows(changes, 26, RING)[1].move(56, 0))

    def _name(self, circle: Circle) -> str:
        has_several = self.table.slip.spots > 1
        if isinstance(circle, WagerKind):
            name = labels.wager(circle)
            return _("{wager}, each spot").format(wager=name) if has_several else name
        return _("Spot {number}").format(number=circle + 1) if has_several else _("Your bet")

    def _notes(self, kind: WagerKind) -> list[str]:
        """What a side bet wins on, what it pays, and its edge."""
        top, *now = self._edges[kind]
        edge = _edge_now(*now) if now and self._is_studying else figures.edge(top, inline=False)
        return [*in_brief(self.game.rules, kind), edge]

    def _draw_circle(self, canvas: Canvas, circle: Circle, place: FRect, *, is_tight: bool) -> None:
        slip, name, side = self.table.slip, self._name(circle), min(RING, place.width - 10)
        caption, middle, figure = rows(place, 26, RING, 36, REST)[:3]
        if isinstance(circle, WagerKind):
            name, side = labels.wager(circle) if is_tight else name, 0.8 * side
        ring, is_chosen = around(middle.center, side, side), circle == slip.chosen
        choose = partial(slip.choose, circle)
        control = Control(Command(f"circle {circle}", name), ring, choose, takes_focus=False)
        control.value, control.is_chosen = slip.shown(circle), is_chosen
        self.ui.add(control)
        canvas.box(
            ring, "#00000022", side / 2, theme.GOLD if is_chosen else "#f7f2e660", 2 + 2 * is_chosen
        )
        ink = theme.PALE_GOLD if is_chosen else theme.CREAM
        canvas.label(name, caption.move(0, -4).inflate(-8, 14), 15, ink, "bold", "center")
        canvas.text(slip.shown(circle), figure.center, 28, ink, "slab", "center", figure.width - 8)
        draw_chips_on(canvas, slip, circle, Pose(*ring.center, 1.5 * side / RING))


def _edge_now(edge: float) -> str:
    words = _("Edge now: {edge}") if edge >= 0 else _("Edge now: {edge} to you")
    return words.format(edge=figures.percentage(abs(edge), 2))


class RethinkBet(TablePhase):
    """No chip is staked and no card is dealt yet."""

    has_banner = tells_plans_bet = True

    def __init__(self, flow: Flow, bets: Bets, verdict: BetVerdict) -> None:
        super().__init__(flow)
        self._bets, self._verdict = bets, verdict

    def move_on(self) -> None:
        # The plan, the company or the coach may have been changed under a panel.
        if self.table.plan.objection(self._bets) != self._verdict:
            self.open_bet()

    def open_bet(self) -> bool:
        self.table.slip.choose(self.table.slip.chosen)  # so that typing replaces the wrong bet
        self.flow.go(Bet(self.flow))
        return True

    def buttons(self) -> Placed:
        rail, is_seen = self.rail, self.playback.is_seen
        staking = _("Bet {chips} anyway").format(chips=figures.amount(self._bets.total))
        anyway = replace(commands.PLAY_ANYWAY, words=staking if self._bets.spots else _("Sit out"))
        return [
            (rail.before, Button(anyway, partial(self.flow.deal, self._bets, is_checked=False))),
            (rail.safe, Button(commands.RETHINK, self.open_bet if is_seen else None, "default")),
            *self.plan_button(),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        layout, spots = Layout(canvas.width, canvas.height), self._bets.spots
        is_by_spots = bool(self._verdict.plan.ramp.spots)
        made = " · ".join(map(figures.amount, spots if is_by_spots else dict.fromkeys(spots)))
        headline = _("Betting {chips} is a mistake") if spots else _("Sitting out is a mistake")
        headline = headline.format(chips=made)
        draw_banner(canvas, layout, headline, self._verdict.words, widest=760)
        x, y = layout.middle
        canvas.text(self._verdict.harm(spots), (x, y + 66), 17, align="center", width=760)
        if spots:
            draw_stack(canvas, sum(spots), layout.circle._replace(y=y + 180))
