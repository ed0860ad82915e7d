"""The table chooser, and its question before one of the player's own tables is removed."""

from functools import partial

from pygame import FRect

from bjgame.gui import routes
from bjgame.gui.felt.own_table import draw_meter
from bjgame.gui.host import Host, Sheet
from bjgame.gui.screens.tables import lists
from bjgame.gui.screens.tables.lists import Entry, Tab, TableLists, TableOffer
from bjgame.gui.tournament_lobby import TournamentLobby
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import DENSE, Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import PASTE
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import Paragraph, TextPage
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button, Choice
from bjgame.language import _, lazy
from bjgame.play.company import MOST_OTHERS
from bjgame.play.house_edges import side_bet_terms
from bjgame.play.rooms import Room
from bjgame.rules import shorthand
from bjgame.storage import stored
from bjgame.storage.own_files import BrokenFile
from bjgame.storage.tables import REMOVED, Table, built_in, remove_table
from bjgame.text import table_terms

_SIT, _OTHERS = (
    Command("sit", lazy("Sit here"), ("enter",)),
    Command("others", lazy("Other players")),
)
_EDIT, _MAKE = (
    Command("edit", lazy("Change"), ("e",)),
    Command("edit", lazy("Copy and change"), ("e",)),
)
_COPY, _REMOVE = (
    Command("copy", lazy("Copy"), ("c",)),
    Command("remove", lazy("Remove"), ("delete",)),
)
_NEW = Command("new", lazy("New table"), ("n",))
_LEARN = Command("learn", lazy("Learn it in three hands"), ("l",))
_TAB_KEYS = {str(number): tab for number, tab in enumerate(Tab, 1)}
_ROOMS, _HEADING, _CHOICE = 250, 36, 44


class Tables(Sheet):
    """The rooms and the player's own tables. It opens `at` a tab or a table's key, or else here."""

    title = lazy("Tables")
    most_text_scale = DENSE

    def __init__(self, host: Host, at: str = "", news: str = "") -> None:
        super().__init__(host)
        self._news = news
        self._offer = TableOffer(self.services.sitting, self.services.folder)
        self._offer.go_to(at)
        self._lists = TableLists(self, self._offer, self._sit)
        self._lobby = TournamentLobby(self)
        self._page = TextPage("description", 17, takes_focus=True)
        self._others: dict[str, int] = {}

    def handle(self, given: Input) -> None:
        key, offer, focused = given.pressed, self._offer, self.ui.focused
        across = {"left": -1, "right": 1}.get(key, 0)
        if offer.chosen and self._page.is_aimed_at(self.ui, given):
            self._page.handle(given)
        elif key == PASTE:
            self._new()
            self.stage.give(given)
        elif key in _TAB_KEYS:
            self.ui.focus = ""
            offer.go_to(_TAB_KEYS[key])
        elif across and not focused:
            self.ui.focus = ""
            offer.step(across)
        elif (key == "left" and self.ui.focus == "description") or (
            self._is_for_the_list(given) and offer.shelf.rows.handle(given)
        ):
            self.ui.focus = ""
        else:
            super().handle(given)

    def _is_for_the_list(self, given: Input) -> bool:
        shelf = self._offer.shelf
        if given.turn:
            return not shelf.room
        return bool(shelf.entries)

    def _new(self) -> None:
        self.host.open(routes.EditTable(built_in("vegas")))

    def _others_at(self, table: Table) -> int:
        seat = self.services.save.get(stored.SEATS[table.key])
        return self._others.get(table.key, seat.others if seat else 0)

    def _change_others(self, table: Table, step: int) -> None:
        sitting, others = self.services.sitting, self._others_at(table) + step
        self._others[table.key] = max(0, min(others, MOST_OTHERS))
        if table.key == sitting.table.key:
            sitting.set_others(self._others[table.key])
            self.services.prepare_company()

    def _sit(self, table: Table) -> None:
        if self.services.sitting.practice:
            self.services.sitting.leave_practice()
        if table.key in self._others:
            # A points table deals as soon as it is shown, so they have to be seated first.
            self.services.sitting.sit(table)
            self.services.sitting.set_others(self._others[table.key])
        self.host.sit(table)

    @property
    def _places(self) -> list[FRect]:
        """The strip over the rest, the left side, the right side, and the buttons under that."""
        has_rooms = self._offer.shelf.room
        top, rest = rows(self.body, _ROOMS if has_rooms else 30, REST, gap=20 if has_rooms else 8)
        left, right = columns(rest, 566, REST, gap=28)
        entry, foot = self._offer.chosen, _CHOICE + 10 + BUTTON_HEIGHT
        if isinstance(entry, Table) and self._offer.can_change(entry):
            foot += 10 + _CHOICE
        return [top, left, *rows(right, REST, foot, gap=8)]

    @property
    def _lone_room(self) -> Room | None:
        """The open room, if it has one table and so needs no list."""
        room = self._offer.shelf.room
        return room if room and len(room.tables) == 1 else None

    @property
    def _heading_and_page(self) -> list[FRect]:
        return rows(self._places[1 if self._lone_room else 2], _HEADING, REST)

    def fit(self, canvas: Canvas) -> None:
        if entry := self._offer.chosen:
            self._page.fit(canvas, self._heading_and_page[1], self._paragraphs(entry))

    def _paragraphs(self, entry: Entry) -> list[Paragraph]:
        if isinstance(entry, BrokenFile):
            return [Paragraph(str(entry.path)), Paragraph(entry.cause, colour=theme.LOSS)]
        rules, side_bets = entry.rules, map(Paragraph, side_bet_terms(entry.rules))
        sentences = table_terms.description(rules, side_bets=False)
        if not rules.plays_for_chips:
            return [Paragraph(each) for each in sentences]
        if self._offer.shelf.room:
            unsaid = lists.left_unsaid(rules)
            said = [Paragraph(each) for each in sentences if each not in unsaid]
            if self.ui.pad:  # which has no F1
                return [*said, *side_bets]
            the_rest = _("At the table, Rules and keys (F1) has all the rules.")
            return [*said, *side_bets, Paragraph(the_rest, colour=theme.MUTED)]
        paragraphs = [Paragraph(" ".join(sentences)), *side_bets]  # run together to save room
        line = shorthand.write(rules)
        if rules.has_blackjack and line != rules.title:
            paragraphs.insert(0, Paragraph(line, colour=theme.GOLD))
        return paragraphs

    def fill(self, canvas: Canvas, body: FRect) -> None:
        tabs, _gap, new = columns(self.toolbar, 670, REST, 170)
        offer = self._offer
        offer.tabs.draw(self.ui, tabs)
        if offer.shelf.tab is Tab.TOURNAMENT:
            self._lobby.fill(canvas, body)
            return
        top, left, right, foot = self._places
        if offer.shelf.room:
            self._lists.draw_rooms(top)
        elif offer.chosen or self._news:
            words = self._news or _("Tables with rules of your own choosing.")
            ink = theme.GOLD if self._news else theme.CREAM
            canvas.text(words, top.midleft, 18, ink, width=top.width)
        if not (entry := offer.chosen):
            self._draw_empty(canvas, body)
            return
        if offer.shelf.tab is Tab.GAMES and isinstance(entry, Table):
            self._draw_way_to_learn(canvas, right, entry)
        elif room := self._lone_room:
            self._draw_advice(canvas, right, room)
        else:
            self._lists.draw_tables(left)
        heading = self._heading_and_page[0]
        name = entry.rules.title if isinstance(entry, Table) else _("This file has a fault")
        canvas.text(name, heading.move(0, -3).midleft, 26, face="slab", width=heading.width)
        self._page.draw(self.ui)
        if isinstance(entry, Table):
            self._draw_buttons(foot, entry)
        self.ui.button(new, Button(_NEW, self._new, "quiet"))

    def _draw_empty(self, canvas: Canvas, body: FRect) -> None:
        text = _("Make one with any rules that you like, such as a real casino’s.")
        self.explain(canvas, body.move(0, -30), _("You have no tables of your own yet"), text)
        place = around(body.move(0, 50).center, 240, BUTTON_HEIGHT)
        self.ui.button(place, Button(_NEW, self._new, "default"))

    def _draw_advice(self, canvas: Canvas, area: FRect, room: Room) -> None:
        chips = self.services.sitting.own_chips
        headline, text = lists.advice(room, chips)
        has_meter = room.rules.plays_for_chips
        heading, meter, words = rows(area, _HEADING, 22 * has_meter, REST, gap=2)
        canvas.text(headline, heading.move(0, -3).midleft, 26, face="slab", width=heading.width)
        if has_meter:
            draw_meter(canvas, meter.inflate(0, -12), room, chips)
        canvas.paragraph(text, words, 17, theme.MUTED)

    def _draw_way_to_learn(self, canvas: Canvas, area: FRect, table: Table) -> None:
        heading, words, button = rows(area, _HEADING, REST, BUTTON_HEIGHT, gap=2)
        headline = _("New to {game}?").format(game=table.rules.title)
        canvas.text(headline, heading.move(0, -3).midleft, 26, face="slab", width=heading.width)
        text = _(
            "If you know blackjack, three guided hands show you what is different. "
            "They take a minute, and are played for pretend chips."
        )
        canvas.paragraph(text, words, 17, theme.MUTED)
        learn = partial(self.host.open, routes.Learn(table.key, offers_seat=True))
        self.ui.button(button, Button(_LEARN, learn))

    def _draw_buttons(self, foot: FRect, table: Table) -> None:
        others, middle, last = rows(foot, _CHOICE, REST, BUTTON_HEIGHT)
        shown = str(self._others_at(table) or _("None"))
        self.ui.choice(others, Choice(_OTHERS, shown, partial(self._change_others, table)), 110)
        edit = partial(self.host.open, routes.EditTable(table))
        is_own = self._offer.can_change(table)
        if is_own:
            remove = Button(_REMOVE, partial(self.host.open, routes.RemoveTable(table)), "quiet")
            edit_a_copy = partial(self.host.open, routes.EditTable(table, as_copy=True))
            copy = Button(_COPY, edit_a_copy, "quiet")
            self.ui.row(middle.inflate(0, -20), [copy, remove])
        sit = Button(_SIT, partial(self._sit, table), "default")
        self.ui.row(last, [sit, Button(_EDIT if is_own else _MAKE, edit)])


_KEEP, _CONFIRM = (
    Command("keep", lazy("Keep it"), ("space",)),
    Command("remove", lazy("Remove"), ("y",)),
)
_FINISH = Command("finish", lazy("Go to the hand"), ("g",))


class Removal(Sheet):
    """Moves the table's file aside, but never while a hand is waiting there."""

    title = lazy("Remove this table?")
    size = (760, 340)

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        sitting = self.services.sitting
        self._table, self._fault = table, ""
        self._is_here = sitting.table.key == table.key
        self._has_hand = any(each.table.key == table.key for each in sitting.waiting())
        self._refuge = built_in("vegas" if table.rules.plays_for_chips else "classic")

    def _remove(self) -> None:
        folder = self.services.folder
        try:
            remove_table(folder / self._table.key, folder)
        except OSError as error:
            self._fault = _("Its file could not be moved: {cause}.").format(cause=error.strerror)
            return
        if self._is_here:
            self.host.sit(self._refuge)
        # The chooser, and an editor over it, still show the table.
        while len(self.stage.stack) > 1:
            self.stage.pop()
        news = _("Removed: {table}").format(table=self._table.rules.title)
        self.host.open(routes.Tables(Tab.OWN, news))

    @property
    def _explanation(self) -> str:
        if self._has_hand:
            return _("A hand is waiting there. Finish it, and then the table can be removed.")
        words = _(
            "Its file is moved to {folder} in your data folder, and can be moved back. "
            "Your chips, history and statistics stay."
        ).format(folder=REMOVED)
        moving = _("You move to {table}.").format(table=self._refuge.rules.title)
        return f"{words} {moving}" if self._is_here else words

    def fill(self, canvas: Canvas, body: FRect) -> None:
        name, text, foot = rows(body.inflate(0, -8), 36, REST, BUTTON_HEIGHT, gap=10)
        canvas.text(self._table.rules.title, name.midleft, 24, face="slab", width=name.width)
        colour = theme.LOSS if self._fault else theme.CREAM
        canvas.paragraph(self._fault or self._explanation, text, 19, colour)
        if self._has_hand:
            go_on = Button(_FINISH, partial(self.host.sit, self._table))
        else:
            go_on = Button(_CONFIRM, self._remove)
        self.ui.row(foot.inflate(-200, 0), [go_on, Button(_KEEP, self.stage.pop, "default")])
