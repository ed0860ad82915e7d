"""The calculator's screen: cards go in on the left, and their worth comes out on the right."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.counting.keeping_count import count_lines
from bjgame.gui.host import FAILED, Host, Sheet
from bjgame.gui.screens.calculator.places import Places
from bjgame.gui.screens.calculator.worths import draw_answer
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows, shares
from bjgame.gui.ui.canvas import DENSE, Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.fields import PASTE, copied_line
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import GAP, Button, Choice, stepped
from bjgame.jobs import Task
from bjgame.language import _, lazy
from bjgame.play.calculator import Answer, Place, Spread, answer, has_free_hands
from bjgame.rules import Card
from bjgame.rules.cards import CardError
from bjgame.rules.cells import doubles_asked
from bjgame.rules.choices import Bonuses
from bjgame.storage.tables import survey_tables

_TABLE = Command("table", lazy("Table"))
_UNDO = Command("undo", lazy("Undo"), ("backspace",))
_CLEAR = Command("clear", lazy("Clear"), ("delete",))
_FREE = Command("free", lazy("Free hand"))
_DOUBLED = (lazy("Doubled"), lazy("Doubled"), lazy("Doubled twice"), lazy("Doubled three times"))
_SUITS = {
    "": lazy("Any suit"),
    "S": lazy("Spades"),
    "H": lazy("Hearts"),
    "D": lazy("Diamonds"),
    "C": lazy("Clubs"),
}
_RANK_KEYS = {*"a23456789tjqk"}
_LONGEST_PASTE = 2000
_ASKED_FOR = {
    Place.HAND: (
        lazy("Lay out a hand"),
        lazy(
            "Click or type your cards, the dealer’s, and any others that you have seen. "
            "Each key shows how many are left. Click a card to take it back."
        ),
    ),
    Place.UPCARD: (lazy("Now the upcard"), lazy("Which card does the dealer show?")),
}


class Calculator(Sheet):
    """What each play is worth for any hand, upcard and cards seen, at any table."""

    title = lazy("Calculator")
    most_text_scale = DENSE

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        here, offered = self.services.sitting.table, survey_tables(self.services.folder).playable
        self._tables = offered if here in offered else [here, *offered]
        self._spread, self._history = Spread(here), list[Spread]()
        self._task: Task[Answer] | None = None
        self._last_answer: Answer | None = None
        self._suit = self._fault = self._no_decision = ""
        self._before_a_one: Spread | None = None
        self._show(self._spread)

    @property
    def _has_suits(self) -> bool:
        return self._spread.rules.bonuses is not Bonuses.NONE or self._system.counts_colours

    def _change(self, spread: Spread) -> None:
        if replace(spread, place=self._spread.place) != self._spread:
            self._history.append(self._spread)
        self._show(spread)

    def _undo(self) -> None:
        self._show(self._history.pop())

    def _show(self, spread: Spread) -> None:
        # The last answer stays while the next is worked out, so that laying a card does not blink.
        self._last_answer = self._answer
        self._spread, self._task, self._fault, self._no_decision = spread, None, "", ""
        self._system = self.services.count_and_plans.system_at(spread.table)
        self.set_at, self._before_a_one = spread.rules, None
        try:
            if not spread.lacking:
                self._task = self.services.quick.ask(partial(answer, spread.position()))
        except CardError as error:
            self._no_decision = str(error)

    @property
    def _answer(self) -> Answer | None:
        return (self._task.result or self._last_answer) if self._task else None

    def handle(self, given: Input) -> None:
        key = given.pressed
        try:
            if key == PASTE:
                self._paste(copied_line())
            elif key in ("0", "1"):
                self._type_digit(key)
            elif key in _RANK_KEYS:
                self._lay(key)
            elif key and key.upper() in _SUITS and self._has_suits and self._spread.laid:
                self._give_suit(key.upper())
            else:
                super().handle(given)
        except CardError as error:
            self._fault = str(error)

    def _lay(self, rank: str) -> None:
        suit = self._suit if self._has_suits and rank != "t" else ""
        self._change(self._spread.with_typed(rank + suit))

    def _type_digit(self, digit: str) -> None:
        """A 1 is the lowest card, until a 0 after it makes it a ten."""
        before, self._before_a_one = self._before_a_one, None
        if digit == "0":
            if before and before != self._spread:
                self._undo()
            self._lay("t")
            return
        before = self._spread
        self._lay("a" if before.rules.has_aces else "1")
        self._before_a_one = before

    def _give_suit(self, suit: str) -> None:
        last = self._spread.laid[-1]
        without = replace(self._spread.without(last), place=last.place)
        suited = without.with_card(Card(last.card.rank, suit), has_suit=True)
        self._show(replace(suited, place=self._spread.place))

    def _paste(self, text: str) -> None:
        if len(text) > _LONGEST_PASTE:
            raise CardError(_("That is more cards than any shoe holds."))
        self._change(self._spread.with_typed(text))

    def _step_table(self, step: int) -> None:
        self._change(self._spread.moved_to(stepped(self._tables, self._spread.table, step)))

    def _choose_suit(self, suit: str) -> None:
        self._suit = suit

    def _step_doubles(self) -> None:
        doubles = stepped([0, *doubles_asked(self._spread.rules)], self._spread.doubles, 1)
        spread = replace(self._spread, doubles=doubles)
        self._change(replace(spread, place=spread.lacking or spread.place))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        spread = self._spread
        choice = Choice(_TABLE, spread.rules.title, self._step_table)
        self.ui.choice(columns(self.toolbar, REST, 520)[1], choice, room=340)
        left, right = columns(body, 690, REST, gap=28)
        suits = [36] if self._has_suits else []
        cards, seen, *suit_row, keys, foot = rows(left, REST, 116, *suits, 88, 48, gap=GAP)
        places = Places(self.ui, spread, self._change)
        four_colours = self.services.settings.four_colours
        places.draw_cards(cards, shows_suits=self._has_suits, four_colours=four_colours)
        places.draw_seen(seen)
        for row in suit_row:
            self._draw_suits(row)
        places.draw_keys(keys, self._suit if self._has_suits else "")
        self._draw_foot(foot)
        worths, count = rows(right, REST, 64, gap=GAP)
        self._draw_worths(canvas, worths)
        self._draw_count(canvas, count)

    def _draw_suits(self, area: FRect) -> None:
        places = columns(area, *[REST] * len(_SUITS), gap=6)
        for (suit, name), place in zip(_SUITS.items(), places, strict=True):
            control = Control(
                Command(f"suit {suit or 'any'}", name), place, partial(self._choose_suit, suit)
            )
            self._draw_switch(control, is_on=suit == self._suit)

    def _draw_switch(self, control: Control, *, is_on: bool) -> None:
        self.ui.tile(control, chosen=is_on)
        ink, words = theme.GOLD if is_on else theme.CREAM, control.rect.inflate(-12, -4)
        self.ui.canvas.label(control.command.words, words, 17, ink, "bold", "center")

    def _draw_foot(self, area: FRect) -> None:
        spread, fresh = self._spread, Spread(self._spread.table)
        is_clear = replace(spread, place=fresh.place) == fresh
        needs = [self.ui.width_of(command, area.height) for command in (_UNDO, _CLEAR)]
        has_stake = has_free_hands(spread.rules) or doubles_asked(spread.rules)
        undo, clear, *stakes = shares(area, [*needs, 220] if has_stake else needs, GAP)
        self.ui.button(undo, Button(_UNDO, self._undo if self._history else None, "quiet"))
        start_again = None if is_clear else partial(self._change, fresh)
        self.ui.button(clear, Button(_CLEAR, start_again, "quiet"))
        if has_free_hands(spread.rules):  # and then no doubled hand has a decision
            switch = partial(self._change, replace(spread, is_free=not spread.is_free))
            self._draw_switch(Control(_FREE, stakes[0], switch), is_on=spread.is_free)
        elif has_stake:
            command = Command("doubled", _DOUBLED[spread.doubles])
            control = Control(command, stakes[0], self._step_doubles)
            self._draw_switch(control, is_on=spread.doubles > 0)

    def _draw_worths(self, canvas: Canvas, area: FRect) -> None:
        if lacking := self._spread.lacking:
            self.explain(canvas, area, *_ASKED_FOR[lacking])
        elif self._no_decision:
            self.explain(canvas, area, _("No such decision"), self._no_decision)
        elif self._task and self._task.failed:
            self.explain(canvas, area, *FAILED)
        elif shown := self._answer:
            draw_answer(canvas, area, shown)
            if self._task and not self._task.result:
                canvas.box(area, f"{theme.PANEL}70", 0)
        else:
            self.explain(canvas, area, _("Working it out…"), "")

    def _draw_count(self, canvas: Canvas, area: FRect) -> None:
        """A card that was refused is explained in the count's place."""
        canvas.box(area, theme.RAISED, 8)
        inside = area.inflate(-28, -12)
        if self._fault:
            canvas.label(self._fault, inside, 17, theme.LOSS, "bold")
            return
        lines = count_lines(self._system, self._spread.rules, self._spread.seen(self._system))
        for line, place in zip(lines, rows(inside, *[REST] * len(lines)), strict=True):
            canvas.text(line, place.midleft, 18, face="bold", width=place.width)
