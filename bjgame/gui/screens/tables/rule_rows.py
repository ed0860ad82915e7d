"""The editor's rules: a tab for each group, a row for each rule, and what the rule is worth."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from bjgame import language
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import AmountField, TextField
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.widgets import Choice, Tabs, Widgets
from bjgame.jobs import Task, Worker
from bjgame.language import Words, _, lazy
from bjgame.odds.edge import worth
from bjgame.odds.side_bets import edge_off_the_top
from bjgame.rules import Rules, side_bets
from bjgame.rules.draft import PENETRATION, ROWS, Draft
from bjgame.rules.files import understood
from bjgame.rules.option import BadRuleError, Group, Option
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels


class Worths:
    """Only one rule is asked about at a time, so no queue outlives a change or the screen."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._rules: Rules | None = None
        self._tasks: dict[str, Task[float | None]] = {}

    def look_at(self, rules: Rules | None) -> None:
        """Forget all that is known, for these rules or for none."""
        for task in self._tasks.values():
            task.cancel()
        self._rules, self._tasks = rules, {}

    def work_on(self, keys: Sequence[str]) -> None:
        """Start on the first of these rules that is not known, if the last one is done."""
        key = next((key for key in keys if key not in self._tasks), None)
        if key and self._rules and all(task.is_finished for task in self._tasks.values()):
            work = partial(worth, self._rules, key)
            self._tasks[key] = self._worker.ask(work, first=True)

    def is_working_on(self, key: str) -> bool:
        """Whether a rule's worth has been asked for, and has not come."""
        return key in self._tasks and not self._tasks[key].is_finished

    def of(self, key: str) -> float | None:
        """A rule's worth to the player, if it is known and the rule can change the edge."""
        return self._tasks[key].result if key in self._tasks else None


_ROW, _ROW_GAP, _BESIDE, _LONGEST_TEXT = 44, 5, 100, 30
_WORTH = lazy(
    "Worth is what a rule gains or costs you of each bet, against the usual Las Vegas rule."
)
_NOTES = {
    Group.CARDS: [
        lazy(
            "Penetration is how much of the shoe is dealt before a shuffle: another way to say how "
            "many cards are left. Either can be typed."
        ),
        _WORTH,
    ],
    Group.STAKES: [
        lazy("Type a limit, or step to it. A table for points leaves your chips alone.")
    ],
    Group.DEALER: [_WORTH],
    Group.PLAYS: [_WORTH],
    Group.VARIANTS: [
        lazy(
            "These are the rules of Spanish 21 and Free Bet. Some cannot be played together, so "
            "one may change another."
        ),
        _WORTH,
    ],
    Group.SIDE_BETS: [
        lazy(
            "Step through the common pay tables, or type the one on the felt, such as 25-12-6. "
            "One figure is paid on every line."
        )
    ],
    Group.LOOK: [lazy("A colour of its own tells you at a glance which table you are at.")],
}
_HEADINGS = {
    **dict.fromkeys((Group.CARDS, Group.DEALER, Group.PLAYS, Group.VARIANTS), lazy("Worth")),
    Group.SIDE_BETS: lazy("House edge"),
}


def _notes(group: Group, last_row: str) -> Iterator[Words]:
    yield from _NOTES[group]
    for kind, bet in side_bets.SIDE_BETS.items():
        if kind == last_row and group is Group.SIDE_BETS:
            listed = language.listed(labels.line(line, inline=True) for line in bet.lines)
            yield _("{bet} pays on: {lines}.").format(bet=labels.wager(kind), lines=listed)


class _Entry(NamedTuple):
    """A value while it is typed, and the table as it was before."""

    option: Option
    field: TextField
    before: dict[str, Any]


class RuleRows:
    """Changes a draft, and tells `on_change` the news. `fault` is about what is being typed."""

    def __init__(self, draft: Draft, worths: Worths, on_change: Callable[[str], object]) -> None:
        self._draft, self._worths, self._on_change = draft, worths, on_change
        self.tabs = Tabs("groups", {group: group.value for group in Group})
        self._entry: _Entry | None = None
        self.fault = self._focus = ""
        self._last_row = ""  # that was focused or stepped, since an arrow takes no focus

    @property
    def _options(self) -> list[Option]:
        return [each for each in ROWS if each.group is self.tabs.chosen]

    @property
    def keys(self) -> list[str]:
        """The rows in view, from the top."""
        return [each.key for each in self._options]

    @property
    def rules_in_view(self) -> list[str]:
        """Those of them that are rules in their own right."""
        return [key for key in self.keys if key != PENETRATION.key]

    def follow_focus(self, focus: str) -> None:
        """End the typing in a row that has been left. What made no sense is undone."""
        if focus != self._focus:
            self._focus = self._last_row = focus
        entry = self._entry
        if entry and entry.option.key != focus:
            fault, self._entry, self.fault = self.fault, None, ""
            if fault:
                shown = self._draft.shown(entry.option.key)
                news = _("“{rule}” is still {value}.")
                self._on_change(news.format(rule=entry.option.label, value=shown))

    def _step(self, key: str, step: int) -> None:
        self._entry, self.fault, self._last_row = None, "", key
        self._on_change(self._draft.step(key, step))

    def _type(self, option: Option, given: Input) -> None:
        draft, now = self._draft, str(self._draft.value(option.key))
        field = AmountField(now) if option.is_number else TextField(now, _LONGEST_TEXT)
        entry = self._entry or _Entry(option, field, dict(draft.values))
        if not entry.field.wants(given):
            return
        entry.field.take(given)
        self._entry, self.fault, news = entry, "", ""
        draft.values |= entry.before
        try:
            news = draft.set(option.key, _value_of(entry))
        except BadRuleError as error:
            self.fault = error.labelled
        self._on_change(news)

    def draw(self, ui: Widgets, area: FRect, rules: Rules | None) -> None:
        """The tabs, the open group's rows with their figures, and a note on them."""
        canvas, group, options = ui.canvas, self.tabs.chosen, self._options
        top, rest = rows(area, 40, REST, gap=8)
        tabs, heading = columns(top, REST, _BESIDE, gap=10)
        self.tabs.draw(ui, tabs)
        words = _HEADINGS.get(group, "")
        canvas.text(words, heading.midright, 16, theme.MUTED, "bold", "right", _BESIDE)
        height = min(_ROW, (rest.height - 24) / len(options) - _ROW_GAP)
        *places, note = rows(rest, *[height] * len(options), REST, gap=_ROW_GAP)
        for option, place in zip(options, places, strict=True):
            choice, beside = columns(place, REST, _BESIDE, gap=10)
            ui.choice(choice, self._choice(option), room=220)
            words, colour = self._figure(option, rules)
            canvas.text(words, beside.midright, 17, colour, "bold", "right", _BESIDE)
        self._draw_notes(ui, note.inflate(-8, 0))

    def _draw_notes(self, ui: Widgets, area: FRect) -> None:
        for note in _notes(self.tabs.chosen, self._last_row):
            if area.height < 40:
                ui.canvas.text(note, area.midleft, 16, theme.MUTED, width=area.width)
                return
            area = rows(area, 8, REST)[1]
            end = ui.canvas.paragraph(note, area, 16, theme.MUTED)
            area = rows(area, end - area.top, REST)[1]

    def _choice(self, option: Option) -> Choice:
        key, entry = option.key, self._entry
        shown = self._draft.shown(key)
        if entry and entry.option is option and (self.fault or not option.is_number):
            shown = entry.field.text
        edit = partial(self._type, option) if option.is_number or option.lines else None
        typing = Typing.TEXT if option.lines else Typing.NUMBER
        return Choice(Command(key, option.label), shown, partial(self._step, key), edit, typing)

    def _figure(self, option: Option, rules: Rules | None) -> tuple[str, Colour]:
        if rules and option.key in side_bets.offered(rules):
            edge = edge_off_the_top(rules, WagerKind(option.key))
            return figures.percentage(edge, 2).replace("-", "−"), theme.sign_colour(-edge)
        gain = self._worths.of(option.key)
        if gain is None:
            return "· · ·" if self._worths.is_working_on(option.key) else "", theme.MUTED
        if not gain:
            return "0", theme.MUTED
        places = 2 if abs(gain) >= 0.0001 else 3
        share = _("{number}%").format(number=figures.signed(100 * gain, places))
        return share, theme.sign_colour(gain)


def _value_of(entry: _Entry) -> Any:
    """What was typed, read as a rule file's value is."""
    if isinstance(entry.field, AmountField):
        return entry.field.text if entry.field.whole is None else entry.field.whole
    return understood(entry.option.key, entry.field.text)[1]
