"""Games side by side: the ranking, and the terms and the deeper cuts of the chosen game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.counting import games, ranking
from bjgame.counting.games import Game
from bjgame.counting.plan import LEAST_RISK, MOST_RISK, USUAL_INDICES
from bjgame.counting.ramps import ROUND_AMOUNTS
from bjgame.gui import routes
from bjgame.gui.host import FAILED, Host, Sheet
from bjgame.gui.screens.compare.adding import AddingPage
from bjgame.gui.screens.compare.cut_plot import draw_cuts
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import DENSE, Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.fields import AmountField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Button, Choice, next_stop
from bjgame.language import _, lazy
from bjgame.play.comparison import Comparison, Row
from bjgame.rules.declarations import HIGHEST_BET
from bjgame.storage.listings import MOST_PACE, MOST_SPREAD, terms_of
from bjgame.storage.tables import Table
from bjgame.text import figures

_ADD = Command("add games", lazy("Add games"), ("a",))
_REMOVE = Command("remove", lazy("Remove"), ("delete",))
_PLAN = Command("plan", lazy("Make a plan"), ("p",))
_BANKROLL, _RISK = Command("bankroll", lazy("Bankroll")), Command("risk", lazy("Risk of ruin"))
_LEAST, _MOST = Command("least", lazy("Minimum")), Command("most", lazy("Maximum"))
_SPREAD, _PACE = Command("spread", lazy("Spread")), Command("pace", lazy("Rounds an hour"))
_RISKS = (0.1, 0.5, 1, 2, 5, 10, 13.5, 20, 30, 50)
_SPREADS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 100)
_PACES = tuple(range(20, 301, 10))
_MOST_BANKROLL = 10**9
# Seconds without a change before any work begins, so that none is begun for half a number.
_PAUSE = 0.4
# The place, the name, the bets, and then `ranking.headings`.
_WIDTHS = (28, REST, 80, 108, 52, 58, 66, 84)
_SIDE = 316
# The lettering of every row at once would miss a frame.
_ROWS_IN_A_FRAME = 2


class Compare(Sheet):
    """Up to twelve games, the best first, at one bankroll and one risk."""

    title = lazy("Games side by side")
    most_text_scale = DENSE

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        services = self.services
        system = services.count_and_plans.system
        self.comparison = Comparison(services.save, services.long, services.folder, system)
        self._adding: AddingPage | None = None
        self._list = ScrollingList("games", 0, 9)
        self._chosen: int | None = None
        self._typed: tuple[str, AmountField] | None = None
        self._fault, self._rows_due = "", 0
        self._work_begins = self.stage.time + _PAUSE / 4
        self._cuts: tuple[Game | None, list[Game]] = None, []
        if not self.comparison.listings:
            self._add_games()

    def _add_games(self) -> None:
        self._adding = AddingPage(self, self.comparison, self._show_games)

    def _show_games(self) -> None:
        self._adding, self._chosen, self._rows_due, self.ui.focus = None, None, 0, ""

    def go_back(self) -> None:
        if self._adding and self.comparison.listings:
            self._show_games()
        else:
            super().go_back()

    @property
    def _row(self) -> Row:
        """The chosen row: the best so far, until the player chooses."""
        listed = self.comparison.rows
        return next((row for row in listed if row.number == self._chosen), listed[0])

    def _deeper_cuts(self) -> list[Game]:
        outcome = None if self._adding else self.comparison.outcome(self._row.game)
        if not outcome:
            return []
        if self._cuts[0] != outcome.game:
            self._cuts = outcome.game, games.at_deeper_cuts(outcome)
        return self._cuts[1]

    @property
    def is_moving(self) -> bool:
        return self._adding.is_reading if self._adding else self._rows_due < games.MOST_GAMES

    def update(self, step: float) -> None:
        if self._adding:
            self._adding.read_on()
        if self.comparison.advance():
            self.stage.redraw()
        if self.stage.time >= self._work_begins:
            self.comparison.work(self._deeper_cuts())

    def leave(self) -> None:
        self.comparison.stop()

    def handle(self, given: Input) -> None:
        # A digit's key arrives before its character, and must not end the number.
        if self._typed and not (len(given.key) == 1 or self._typed[1].wants(given)):
            self._typed, self._fault = None, ""
        if self._adding and self._adding.handle(given):
            return
        listed, stride = self.comparison.rows, self._list.stride(given.pressed)
        is_over_list = self.ui.mouse and self._list_area.collidepoint(self.ui.mouse)
        if self._adding:
            super().handle(given)
        elif stride and not self.ui.focused:
            self._list.choose(listed.index(self._row) + stride)
            self._choose(listed[self._list.chosen].number)
        elif given.turn and is_over_list:
            self._list.scroll(-given.turn)
        else:
            super().handle(given)

    @property
    def _list_area(self) -> FRect:
        return columns(self.body, REST, _SIDE, gap=16)[0]

    def _choose(self, number: int) -> None:
        self._chosen, self._work_begins = number, self.stage.time + _PAUSE

    def _remove(self) -> None:
        self.comparison.change(self._row.number, None)
        self._chosen = None
        if not self.comparison.listings:
            self._add_games()

    def _make_plan(self, table: Table, game: Game) -> None:
        """Go on to the game's bets, on the terms of the comparison unless a plan is kept there."""
        self.comparison.stop()  # the planner needs the worker
        planner, terms = self.services.count_and_plans.planner, game.plan
        planner.open(table)
        if not planner.kept:
            planner.take_best_bets(
                bankroll=terms.bankroll,
                is_own_bankroll=True,
                risk=terms.risk,
                spread=terms.spread,
                rounds_per_hour=terms.rounds_per_hour,
            )
        self.host.open(routes.Strategy(routes.StrategyTab.BETS, table))

    def _number(
        self,
        command: Command,
        now: tuple[float, str],
        stops: Sequence[float],
        within: tuple[float, float],
        apply: Callable[[float], object],
    ) -> Choice:
        """A number, and how it is shown. It is stepped, or typed and applied as it grows."""

        def set_to(value: float | None) -> None:
            self._fault = ""
            if value is None or not within[0] <= value <= within[1]:
                low, high = map(figures.amount, within)
                self._fault = _("Type a number from {low} to {high}.").format(low=low, high=high)
            elif value != now[0]:
                self._choose(self._row.number)
                apply(value)

        def edit(given: Input) -> None:
            self._typed = self._typed or (command.id, AmountField())
            field = self._typed[1]
            if field.wants(given):
                field.take(given)
                read = {_RISK: field.signed, _SPREAD: field.spread}
                set_to(read.get(command, field.integer))

        def adjust(step: int) -> None:
            set_to(min(max(next_stop(stops, now[0], step), within[0]), within[1]))

        is_typed = self._typed and self._typed[0] == command.id
        shown = self._typed[1].text if self._typed and is_typed and self._fault else now[1]
        return Choice(command, shown, adjust, edit)

    def _stake(self) -> list[Choice]:
        bankroll, risk, at = (
            self.comparison.bankroll,
            self.comparison.risk,
            self.comparison.compare_at,
        )
        percent = round(100 * risk, 4)
        return [
            self._number(
                _BANKROLL,
                (bankroll, figures.number(bankroll)),
                ROUND_AMOUNTS,
                (1, _MOST_BANKROLL),
                lambda chips: at(int(chips), risk),
            ),
            self._number(
                _RISK,
                (percent, ranking.risk_words(risk)),
                _RISKS,
                (100 * LEAST_RISK, 100 * MOST_RISK),
                lambda typed: at(bankroll, typed / 100),
            ),
        ]

    def _terms(self, number: int, game: Game) -> list[Choice]:
        listing, change = self.comparison.listings[number], partial(self.comparison.change, number)
        least, most, plan = game.rules.min_bet, game.rules.max_bet, game.plan
        return [
            self._number(
                _LEAST,
                (least, figures.number(least)),
                ROUND_AMOUNTS,
                (1, most),
                lambda chips: change(replace(listing, limits=(int(chips), most))),
            ),
            self._number(
                _MOST,
                (most, figures.number(most) if most < HIGHEST_BET else _("No limit")),
                ROUND_AMOUNTS,
                (least, HIGHEST_BET),
                lambda chips: change(replace(listing, limits=(least, int(chips)))),
            ),
            self._number(
                _SPREAD,
                (plan.spread, _("1 to {spread}").format(spread=figures.number(plan.spread))),
                _SPREADS,
                (1, MOST_SPREAD),
                lambda spread: change(replace(listing, spread=int(spread))),
            ),
            self._number(
                _PACE,
                (plan.pace, figures.number(plan.pace)),
                _PACES,
                (1, MOST_PACE),
                lambda pace: change(replace(listing, pace=int(pace))),
            ),
        ]

    def fit(self, canvas: Canvas) -> None:
        self._list.count = len(self.comparison.rows)
        self._list.scroll(0)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        if self._adding:
            self._adding.fill(canvas, body)
            return
        stake = columns(self.toolbar, 4, REST, REST, gap=10)[1:]
        for place, choice in zip(stake, self._stake(), strict=True):
            self.ui.choice(place, choice, room=100)
        lead, rest = rows(body.inflate(0, 8).move(0, -2), 30, REST, gap=4)
        ink = theme.LOSS if self._fault else theme.CREAM
        canvas.text(self._fault or self._lead(), lead.midleft, 21, ink, "bold", width=lead.width)
        left, right = columns(rest, REST, _SIDE, gap=16)
        head, listed, foot = rows(left, 24, REST, 62, gap=4)
        shown = self._list.show(self.ui, listed, 3)
        head.width = shown[0][1].width
        headings = ("", _("Game"), _("Bets"), *ranking.headings())
        self._draw_cells(canvas, head, headings, theme.MUTED)
        self._rows_due += _ROWS_IN_A_FRAME
        for number, place in shown[: self._rows_due]:
            self._draw_row(canvas, place, self.comparison.rows[number])
        self._draw_remark(canvas, foot)
        self._draw_chosen(canvas, right)

    def _lead(self) -> str:
        comparison = self.comparison
        if comparison.has_failed:
            return str(FAILED[0])
        if not comparison.unknown:
            return ranking.headline(comparison.in_order)
        words = _("Dealing millions of rounds at each: {done} of {number} done…")
        return words.format(done=len(comparison.in_order), number=len(comparison.rows))

    def _draw_cells(
        self, canvas: Canvas, line: FRect, cells: Sequence[str], ink: str, terms: str = ""
    ) -> None:
        place, name, *rest = columns(line.inflate(-20, 0), *_WIDTHS, gap=6)
        canvas.text(cells[0], place.midleft, 15, theme.GOLD, "bold", width=place.width)
        if terms:
            name, under = rows(name.inflate(0, -6), REST, REST)
            canvas.text(terms, under.midleft, 14, theme.MUTED, width=under.width)
        canvas.text(cells[1], name.midleft, 15, ink, width=name.width)
        for cell, box in zip(cells[2:], rest, strict=False):
            canvas.text(cell, box.midright, 15, ink, align="right", width=box.width)

    def _draw_row(self, canvas: Canvas, place: FRect, row: Row) -> None:
        name, outcome = row.name, self.comparison.outcome(row.game)
        command, choose = Command(f"game {row.number}", name), partial(self._choose, row.number)
        self.ui.tile(Control(command, place, choose, takes_focus=False), chosen=row == self._row)
        cells: tuple[str, ...] = ("", name, "", "…" if row.game else _("Unreadable"))
        if outcome:
            rank = self.comparison.places[outcome.game]
            cells = (rank, name, ranking.bets_words(outcome), *ranking.cells(outcome))
        ink = theme.CREAM if cells[0] else theme.MUTED
        self._draw_cells(canvas, place, cells, ink, terms_of(self.comparison.listings[row.number]))

    def _draw_remark(self, canvas: Canvas, area: FRect) -> None:
        row, comparison = self._row, self.comparison
        outcome = comparison.outcome(row.game)
        remark = ranking.remark(outcome, comparison.in_order) if outcome else row.fault
        if comparison.has_failed:
            remark = str(FAILED[1])
        how = _("{system} with {number} indices, alone at the table.")
        how = how.format(system=comparison.system.name, number=USUAL_INDICES)
        ink = theme.GOLD if remark else theme.MUTED
        canvas.paragraph(remark or f"{how} {ranking.key()}", area.move(0, 4), 15, ink)

    def _draw_chosen(self, canvas: Canvas, area: FRect) -> None:
        row = self._row
        name, *places, plot, plan, buttons = rows(area, 24, *[40] * 4, REST, 40, 40, gap=5)
        canvas.text(row.name, name.midleft, 17, theme.GOLD, "bold", width=name.width)
        if row.game and row.game.rules.plays_for_chips:
            for place, choice in zip(places, self._terms(row.number, row.game), strict=True):
                self.ui.choice(place, choice, room=84)
        if self._rows_due >= games.MOST_GAMES:
            self._draw_plot(canvas, plot.inflate(0, -6))
        table = self.comparison.table_of(row)
        make_plan = partial(self._make_plan, table, row.game) if table and row.game else None
        self.ui.button(plan, Button(_PLAN, make_plan))
        add, remove = Button(_ADD, self._add_games), Button(_REMOVE, self._remove, "quiet")
        self.ui.row(buttons, [add, remove])

    def _draw_plot(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.RAISED, 10)
        title, about, plot = rows(area.inflate(-24, -14), 26, 42, REST, gap=2)
        canvas.text(_("With a deeper cut"), title.midleft, 17, face="bold", width=title.width)
        outcome, deeper = self.comparison.outcome(self._row.game), self._deeper_cuts()
        if not outcome:
            return
        words = _("The win an hour with the same bets, by the share that is dealt.")
        if not outcome.game.rules.has_count:
            words = _("There is no cut card here.")
        elif not deeper:
            words = _("The cut here is as deep as any.")
        elif not outcome.plan.has_bets:
            words = _("The win an hour with a bankroll of {bankroll}, by the share that is dealt.")
        bankroll = figures.number(outcome.playable.bankroll)
        canvas.paragraph(words.format(bankroll=bankroll), about, 14, theme.MUTED)
        if deeper:
            found = ((game, self.comparison.outcome(game)) for game in (outcome.game, *deeper))
            cuts = [
                (games.share_dealt(game.rules), ranking.win_of(each.merits) if each else None)
                for game, each in found
            ]
            draw_cuts(canvas, plot, cuts)
