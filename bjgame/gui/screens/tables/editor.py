"""The editor of a table's rules, which saves a rule file in the player's data folder."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.gui import routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.screens.tables.rule_rows import RuleRows, Worths
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import PASTE, TextField, copied_line
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.scrolling import Paragraph, TextPage
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button, Choice, Widgets, stepped
from bjgame.language import _, lazy
from bjgame.play.house_edges import side_bet_terms
from bjgame.rules import Rules, shorthand, table
from bjgame.rules.draft import Draft
from bjgame.rules.files import BUILT_IN
from bjgame.rules.option import RuleError
from bjgame.rules.ruleset import LONGEST_NAME
from bjgame.storage.tables import Table, save_table, unused_name
from bjgame.text import figures, table_terms

SHORTHAND, _PASTE = Command("shorthand", lazy("Shorthand")), Command("paste", lazy("Paste"))
_HINT = lazy("Type or paste a casino’s rules, such as {example}, or choose below.")
_LONGEST = 300


class ShorthandLine:
    """Shows the draft's shorthand, and changes the draft as words are typed.

    While the words have a `fault`, the draft is as it was before they were typed.
    """

    def __init__(self, draft: Draft, on_change: Callable[[str], object]) -> None:
        self._draft, self._on_change = draft, on_change
        self._field = TextField("", _LONGEST)
        self._before = dict(draft.values)
        self.is_typed, self.fault = False, ""
        self.show_draft()

    def show_draft(self) -> None:
        """Drop what was typed, for the shorthand of the table as it is."""
        rules = self._draft.game
        self._field.set(shorthand.write(rules) if rules else "")
        self.is_typed, self.fault = False, ""

    def leave(self) -> None:
        """The focus is elsewhere. Words with a fault stay, to be put right."""
        if not self.fault and not self._field.is_selected:
            self.show_draft()

    def add_to_it(self) -> None:
        """Let what is typed next go after the text, and not in its place."""
        self._field.is_selected = False

    def paste(self) -> None:
        """Put the clipboard's text in place of the line."""
        text = copied_line()
        if not text:
            self._on_change(_("There is no text to paste. Copy the rules first."))
            return
        self._field.is_selected = True
        self._field.take(Input("key", PASTE))
        self._field.is_selected = True
        self._read()

    def _type(self, given: Input) -> None:
        if given.kind == "text" and given.key in (" ", ","):
            self.add_to_it()
        self._field.take(given)
        self._read()

    def _read(self) -> None:
        draft, news = self._draft, ""
        if not self.is_typed:
            self.is_typed, self._before = True, dict(draft.values)
        draft.values |= {**self._before, "name": draft.values["name"]}
        try:
            news = draft.take_shorthand(self._field.text) if self._field.text.strip() else ""
            self.fault = ""
        except RuleError as error:
            self.fault = str(error)
        self._on_change(news)

    def draw(self, ui: Widgets, area: FRect) -> None:
        """The field and Paste, and under them a hint, the fault, or all that was understood."""
        line, under = rows(area, 42, REST, gap=8)
        field, button = columns(line, REST, 100, gap=10)
        ui.text_field(field, SHORTHAND, self._field, self._type)
        ui.button(button, Button(_PASTE, self.paste, "quiet"))
        words, colour = _HINT.format(example=shorthand.EXAMPLE), theme.MUTED
        if self.fault:
            words, colour = _("Not understood: {cause}").format(cause=self.fault), theme.LOSS
        elif self.is_typed and self._field.text.strip() and self._draft.game:
            words, colour = (
                _("Understood: {shorthand}").format(
                    shorthand=shorthand.understood(self._field.text)
                ),
                theme.GAIN,
            )
        ui.canvas.text(words, under.move(4, 0).midleft, 16, colour, width=under.width - 4)


_NAME, _BASE = Command("name", lazy("Name")), Command("base", lazy("Start from"))
_SAVE = Command("save", lazy("Save and sit"), ("enter",))
_COPY, _REMOVE = Command("copy", lazy("Make it a copy")), Command("remove", lazy("Remove"))
_CHANGING, _MAKING = lazy("Change your table"), lazy("Your own table")
_NAME_AFTER_BASE = lazy("My {table}")


def _shorthand_name(rules: Rules) -> str:
    return shorthand.read(shorthand.write(rules)).name


def _is_named_by_shorthand(rules: Rules) -> bool:
    return rules.name.partition(" (")[0] == _shorthand_name(rules)


class Editor(Sheet):
    """The shorthand and the rules. Beside them, the table in words and its house edge."""

    def __init__(self, host: Host, start: Table, as_copy: bool = False) -> None:
        super().__init__(host)
        self._replacing = start if start.is_own and not as_copy else None
        self._base = start.key if start.key in BUILT_IN else ""
        self.title = _CHANGING if self._replacing else _MAKING
        # Until the player names a table, it is called after its base or else its shorthand.
        self._is_named = not (self._base or _is_named_by_shorthand(start.rules))
        self._draft, self._name = Draft(start.rules), TextField(start.rules.name, LONGEST_NAME)
        self._name.is_selected = not self._replacing
        if not self._replacing:
            self._suggest_name(
                _NAME_AFTER_BASE.format(table=start.rules.title) if self._base else start.rules.name
            )
        self._worths = Worths(self.services.slow)
        self._line = ShorthandLine(self._draft, self._shorthand_changed)
        self._rows = RuleRows(self._draft, self._worths, self._rule_changed)
        self._page = TextPage("description", 17, takes_focus=True)
        self._game: Rules | None = None
        self._changed("")
        self.ui.focus = SHORTHAND.id

    @property
    def _is_garbled(self) -> bool:
        return bool(self._line.fault or self._rows.fault)

    def _changed(self, news: str) -> None:
        self._news = news
        game = None if self._is_garbled else self._draft.game
        if game != self._game:
            self._game = game
            self._worths.look_at(game)

    def _rule_changed(self, news: str) -> None:
        self._line.show_draft()
        self._changed(news)
        self._keep_name_true()

    def _shorthand_changed(self, news: str) -> None:
        self._changed(news)
        if self._game and self._line.is_typed:
            self._base = ""
        self._keep_name_true()

    def _keep_name_true(self) -> None:
        if self._is_named or not (game := self._draft.game):
            return
        if self._base:
            self._suggest_name(_NAME_AFTER_BASE.format(table=table(self._base).title))
        else:
            self._suggest_name(_shorthand_name(game))

    def _suggest_name(self, name: str) -> None:
        self._name.set(unused_name(name, self.services.folder, self._replacing))
        self._draft.set("name", self._name.text)

    def handle(self, given: Input) -> None:
        key, focus = given.pressed, self.ui.focus
        if self._page.is_aimed_at(self.ui, given):
            self._page.handle(given)
        elif key in ("up", "down", "home", "page up", "page down"):
            self._move(key)
        elif key in ("right", "end") and focus == SHORTHAND.id:
            self._line.add_to_it()
        elif key == PASTE and (focus == SHORTHAND.id or self.typing is Typing.NOTHING):
            self._line.paste()
        else:
            super().handle(given)
        self._rows.follow_focus(self.ui.focus)
        if self.ui.focus != SHORTHAND.id:
            self._line.leave()

    def _move(self, key: str) -> None:
        """↑ and ↓ go through the fields and rows, and the page keys through the groups."""
        tabs = self._rows.tabs
        order = [SHORTHAND.id, tabs.name, *self._rows.keys, _NAME.id, _BASE.id]
        if key in ("page up", "page down"):
            tabs.step(1 if key == "page down" else -1)
            self.ui.focus = tabs.name
        elif key == "home" or self.ui.focus not in order:
            self.ui.focus = order[0]
        else:
            self.ui.focus = stepped(order, self.ui.focus, 1 if key == "down" else -1)

    def _rebase(self, step: int) -> None:
        self._base = stepped(BUILT_IN, self._base or "vegas", step if self._base else 0)
        self._draft.values |= Draft(table(self._base)).values | {"name": self._name.text}
        self._rule_changed("")

    def _type_name(self, given: Input) -> None:
        self._name.take(given)
        self._is_named = True
        self._changed(self._draft.set("name", self._name.text))

    def _make_copy(self, original: Table) -> None:
        self._replacing, self.title = None, _MAKING
        self._suggest_name(self._name.text.strip() or original.rules.name)
        self._news = _("This is now a new table. The one that you opened stays as it was.")

    def _save(self, rules: Rules) -> None:
        folder = self.services.folder
        try:
            saved = save_table(rules, folder, self._replacing)
        except OSError as error:
            fault = _("The table could not be saved in {folder}: {cause}")
            self._news = fault.format(folder=folder, cause=error.strerror)
            return
        self.host.sit(saved)
        if self.services.sitting.rules != rules:
            self.stage.say(_("The new rules begin after this hand."))

    @property
    def _sides(self) -> list[FRect]:
        return columns(self.body, 700, REST, gap=28)

    @property
    def _places(self) -> list[FRect]:
        """Down the right side: the name, the base, the description, the edge and the buttons."""
        return rows(self._sides[1], 42, 42, REST, 40, BUTTON_HEIGHT, gap=6)

    def fit(self, canvas: Canvas) -> None:
        paragraphs = [Paragraph(self._news, colour=theme.GOLD)] if self._news else []
        if fault := self._rows.fault or self._draft.fault:
            paragraphs.append(Paragraph(fault, colour=theme.LOSS))
        elif self._game:
            rules = table_terms.description(self._game, side_bets=False)
            paragraphs += map(Paragraph, [*rules, *side_bet_terms(self._game)])
        else:
            paragraphs.append(
                Paragraph(_("Finish the shorthand, or rub it out."), colour=theme.MUTED)
            )
        self._page.fit(canvas, self._places[2].inflate(0, -8), paragraphs)
        # Each worth needs the table's own edge, which is then at hand.
        if self._game and self.services.edge(self._game) is not None:
            self._worths.work_on(self._rows.rules_in_view)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        line, listed = rows(self._sides[0], 72, REST, gap=4)
        self._line.draw(self.ui, line)
        self._rows.draw(self.ui, listed, self._game)
        name, base, _page, edge, foot = self._places
        self.ui.text_field(name, _NAME, self._name, self._type_name)
        shown = table(self._base).title if self._base else _("This table")
        self.ui.choice(base, Choice(_BASE, shown, self._rebase), room=190)
        self._page.draw(self.ui)
        self._draw_edge(canvas, edge)
        rules = None if self._is_garbled else self._draft.rules
        save = partial(self._save, rules) if rules else None
        self.ui.button(foot, Button(_SAVE, save, "default"))
        if own := self._replacing:
            buttons = [
                Button(_COPY, partial(self._make_copy, own), "quiet"),
                Button(_REMOVE, partial(self.host.open, routes.RemoveTable(own)), "quiet"),
            ]
            self.ui.row(columns(self.toolbar, REST, 320)[1], buttons)

    def _draw_edge(self, canvas: Canvas, area: FRect) -> None:
        if not self._game:
            return
        if (edge := self.services.edge(self._game)) is not None:
            words = figures.edge(edge, inline=False)
            canvas.text(words, area.midleft, 26, face="slab", width=area.width)
        elif not self.services.edge_words(self._game):  # which would say that it is unknown
            canvas.text(_("Working out the house edge…"), area.midleft, 18, theme.MUTED)
