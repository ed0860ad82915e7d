"""The editor of a table's rules, which saves a rule file in the player's data folder."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.gui import odds_jobs
from bjgame.gui.host import Host
from bjgame.gui.parts.sheet import FAILED, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import NumberField, TextField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import Paragraph, ScrollingList, TextPage
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button, Choice, stepped
from bjgame.play.jobs import Task
from bjgame.rules import Rules, table
from bjgame.rules.draft import OPTIONS, Draft
from bjgame.rules.files import BUILT_IN
from bjgame.rules.option import Option
from bjgame.rules.ruleset import LONGEST_NAME
from bjgame.storage.tables import Table, save_table
from bjgame.text import figures, table_terms

_NAME, _BASE = Command("name", "Name"), Command("base", "Start from")
_SAVE = Command("save", "Save and sit", ("enter",))


class Editor(Sheet):
    """Every rule in a list. Beside it, the table in words and its house edge, as they change."""

    title = "Your own table"

    def __init__(self, host: Host, start: Table) -> None:
        super().__init__(host)
        self._replacing = start if start.is_own else None
        self._base = start.key if start.key in BUILT_IN else ""
        name = start.rules.name if start.is_own else f"My {start.rules.name}"[:LONGEST_NAME]
        self._name = TextField(name, LONGEST_NAME, is_selected=not start.is_own)
        self._draft = Draft(replace(start.rules, name=name))
        self._ids = [_NAME.id, _BASE.id, *(option.key for option in OPTIONS)]
        self._list, self._page = ScrollingList("rules", len(self._ids), fits=11), TextPage("table")
        # The rule whose number is being typed, and what has been typed.
        self._typed: tuple[str, NumberField] | None = None
        self._edge: Task[float] | None = None
        self._changed("")

    @property
    def _is_garbled(self) -> bool:
        return self._typed is not None and self._typed[1].whole is None

    @property
    def _rules(self) -> Rules | None:
        return None if self._is_garbled else self._draft.rules

    def _changed(self, news: str) -> None:
        self._news, rules = news, self._rules
        self._edge = self.services.quick.ask(partial(odds_jobs.edge, rules)) if rules else None

    def handle(self, given: Input) -> None:
        if self._list.stride(given.pressed):
            # The first press goes to the row that is chosen, and later ones on from the focus.
            if self.ui.focus in self._ids:
                self._list.choose(self._ids.index(self.ui.focus))
                self._list.handle(given)
            self._list.choose(self._list.chosen)
            self.ui.focus = self._ids[self._list.chosen]
        elif given.turn and self.ui.mouse and self._places[1].collidepoint(self.ui.mouse):
            self._page.handle(given)
        elif not self._list.handle(given):
            super().handle(given)
        if self._typed and self._typed[0] != self.ui.focus:
            self._typed = None
            self._changed(self._news)

    def _rebase(self, step: int) -> None:
        self._base = stepped(BUILT_IN, self._base or "vegas", step if self._base else 0)
        self._draft = Draft(table(self._base))
        self._changed(self._draft.set("name", self._name.text))

    def _step(self, key: str, step: int) -> None:
        self._typed = None
        self._changed(self._draft.step(key, step))

    def _type_name(self, given: Input) -> None:
        self._name.take(given)
        self._changed(self._draft.set("name", self._name.text))

    def _type_number(self, key: str, given: Input) -> None:
        field = self._typed[1] if self._typed else NumberField(str(self._draft.values[key]))
        if field.wants(given):
            field.take(given)
            self._typed = key, field
            self._changed("" if field.whole is None else self._draft.set(key, field.whole))

    def _save(self, rules: Rules) -> None:
        folder = self.services.folder
        try:
            saved = save_table(rules, folder, self._replacing)
        except OSError as error:
            self._news = f"The table could not be saved in {folder}: {error.strerror}"
            return
        self.host.sit(saved)
        if self.services.session.rules != rules:
            self.stage.say("The new rules begin after this hand.")

    @property
    def _places(self) -> list[FRect]:
        """The list, then the description, the news and the foot beside it."""
        left, right = columns(self.body, 600, REST, gap=28)
        return [left, *rows(right, REST, 72, BUTTON_HEIGHT, gap=8)]

    def fit(self, canvas: Canvas) -> None:
        if rules := self._rules:
            paragraphs = [Paragraph(line) for line in table_terms.description(rules)]
        else:
            fault = "Type a whole number." if self._is_garbled else self._draft.fault
            paragraphs = [Paragraph(fault, colour=theme.LOSS)]
        self._page.fit(canvas, self._places[1], paragraphs)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        listed, _, news, foot = self._places
        for row, place in self._list.show(self.ui, listed, gap=7):
            if self._ids[row] == _NAME.id:
                self.ui.text_field(place, _NAME, self._name, self._type_name)
            elif self._ids[row] == _BASE.id:
                base = table(self._base).name if self._base else "This table"
                self.ui.choice(place, Choice(_BASE, base, self._rebase), room=190)
            else:
                self.ui.choice(place, self._choice(OPTIONS[row - 2]), room=190)
        self._page.draw(self.ui)
        canvas.paragraph(self._news, news, 18, theme.GOLD, "bold")
        edge, button = columns(foot, REST, 230, gap=12)
        if self._edge and self._edge.result is not None:
            words = figures.edge(self._edge.result).capitalize()
            canvas.text(words, edge.midleft, 26, face="slab", width=edge.width)
        elif self._edge:
            words = FAILED[0] if self._edge.failed else "Working out the house edge…"
            canvas.text(words, edge.midleft, 18, theme.MUTED, width=edge.width)
        save = partial(self._save, rules) if (rules := self._rules) else None
        self.ui.button(button, Button(_SAVE, save, "default"))

    def _choice(self, option: Option) -> Choice:
        key = option.key
        is_garbled = self._typed and self._typed[0] == key and self._is_garbled
        shown = self._typed[1].text if self._typed and is_garbled else self._draft.shown(key)
        edit = partial(self._type_number, key) if option.is_number else None
        return Choice(Command(key, option.label), shown, partial(self._step, key), edit)
