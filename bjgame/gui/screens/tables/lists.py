"""The chooser's row of rooms and its list of tables."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from bjgame.characters import DEALERS
from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.chips import draw_chips
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.scenery import DECOR, draw_place
from bjgame.gui.host import Sheet
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Tabs, Widgets, stepped
from bjgame.language import _, lazy, ngettext
from bjgame.play.rooms import Room, main_floor, place_of, points_rooms, rooms, variant_rooms
from bjgame.play.sitting import Sitting
from bjgame.rules import Rules
from bjgame.rules.cards import parse_cards
from bjgame.rules.files import BUILT_IN, VARIANTS
from bjgame.storage.own_files import BrokenFile
from bjgame.storage.tables import Table, built_in, survey_tables
from bjgame.text import figures, table_terms

Entry = Table | BrokenFile
_ROWS_IN_VIEW = 8


class Tab(StrEnum):
    """The chooser's tabs. No table has one of these as its key."""

    CASINO = "casino tab"
    POINTS = "points tab"
    TOURNAMENT = "tournament tab"
    OWN = "own tab"
    GAMES = "games tab"


_LABELS = {
    Tab.CASINO: lazy("Casino"),
    Tab.POINTS: lazy("For points"),
    Tab.TOURNAMENT: lazy("Tournament"),
    Tab.OWN: lazy("Your own"),
    Tab.GAMES: lazy("More games"),
}


class Shelf(NamedTuple):
    """Tables that are listed together: those of a room, or all that a tab without rooms has."""

    tab: Tab
    room: Room | None
    entries: Sequence[Entry]
    rows: ScrollingList


def _shelf(tab: Tab, room: Room | None, entries: Sequence[Entry]) -> Shelf:
    fits = len(entries) if room else _ROWS_IN_VIEW
    return Shelf(tab, room, entries, ScrollingList("tables", len(entries), fits))


class TableOffer:
    """Every table, and each broken rule file. One `shelf` is open, and has its `chosen` entry."""

    def __init__(self, sitting: Sitting, folder: Path) -> None:
        tables, broken = survey_tables(folder)
        self._here = sitting.table.key
        self._on_file = {table.key for table in tables}
        self._waiting = {each.table.key: each.table for each in sitting.waiting()}
        # A table whose file is elsewhere, or gone, must stay in reach while a hand waits there.
        by_key = {table.key: table for table in tables}
        for table in (sitting.table, *self._waiting.values()):
            by_key.setdefault(table.key, table)
        own = [table for key, table in by_key.items() if key not in BUILT_IN]
        self.shelves = [
            *(
                _shelf(tab, room, [by_key[key] for key in room.tables])
                for tab, its_rooms in ((Tab.CASINO, rooms()), (Tab.POINTS, points_rooms()))
                for room in its_rooms
            ),
            _shelf(Tab.TOURNAMENT, None, []),
            _shelf(Tab.OWN, None, [*own, *broken]),
            *(_shelf(Tab.GAMES, room, [by_key[room.tables[0]]]) for room in variant_rooms()),
        ]
        self.shelf = self.shelves[0]
        self.tabs = Tabs("kinds", _LABELS, lambda: self.go_to(self.tabs.chosen))
        self.go_to(self._here)

    @property
    def chosen(self) -> Entry | None:
        """The entry that is described, unless the shelf is empty."""
        return self.shelf.entries[self.shelf.rows.chosen] if self.shelf.entries else None

    def open(self, shelf: Shelf) -> None:
        """Open a shelf, and its tab."""
        self.shelf, self.tabs.chosen = shelf, shelf.tab

    def step(self, step: int) -> None:
        """Open the next shelf (+1) or the one before (-1), round and round through the tabs."""
        self.open(stepped(self.shelves, self.shelf, step))

    def go_to(self, place: str) -> None:
        """Choose the table with this key, or open the tab with this name."""
        for shelf in reversed(self.shelves):
            keys = [entry.key for entry in shelf.entries if isinstance(entry, Table)]
            if place in keys:
                shelf.rows.choose(keys.index(place))
            if place in (shelf.tab, *keys):
                self.open(shelf)
                if self._here in keys:
                    return

    def can_change(self, table: Table) -> bool:
        """Whether a table is a file of the player's, and is still there."""
        return table.is_own and table.key in self._on_file

    def status(self, *keys: str) -> str:
        """What the player has at any of these tables, in words."""
        if self._here in keys:
            return _("You are here")
        return _("A hand is waiting") if self._waiting.keys() & keys else ""


# By a room's first table.
_ATTRACTIONS = {
    "classic": lazy("Hit or stand, from two decks"),
    "tens": lazy("Cards of 1 to 10, and the dealer wins ties"),
    "vegas": lazy("Five tables"),
    "harbour": lazy("Early surrender, side bets"),
    "high-limit": lazy("Surrender, resplit aces"),
    "salon": lazy("Two decks, resplit aces"),
    "spanish": lazy("There are no 10s, but your 21 always wins, and some pay a bonus."),
    "free-bet": lazy("Most doubles and splits are free, but a dealer’s 22 is a push."),
}
_DIFFERENCES = {
    "vegas": lazy("stands on soft 17"),
    "atlantic": lazy("surrender", "a rule"),
    "downtown": lazy("hits soft 17"),
    "european": lazy("no hole card"),
    "single": lazy("blackjack pays 6 to 5"),
}
# Said of every table, though they be as on the main floor's first.
_ALWAYS_SAID = ("decks", "hits_soft_17", "blackjack_pays")


def left_unsaid(rules: Rules) -> set[str]:
    """The sentences of a casino table's description that would not help in choosing it."""
    usual = table_terms.description(built_in(main_floor().tables[0]).rules)
    on_the_rooms_card = table_terms.sentence(rules, "stakes")
    always_said = {table_terms.sentence(rules, key) for key in _ALWAYS_SAID}
    return {*usual, on_the_rooms_card} - always_said


def _stakes_and_edge(room: Room, edges: Sequence[float | None]) -> str:
    """A room's limits and, once those of all its tables are known, its lowest house edge."""
    rules, known = room.rules, [edge for edge in edges if edge is not None]
    stakes = table_terms.limits(rules) if rules.plays_for_chips else _("A point a round")
    if room.tables[0] in VARIANTS:
        stakes = f"{main_floor().name} · {stakes}"
    if len(known) < len(edges):
        return stakes
    edge = _("edge from {size}") if len(known) > 1 else _("edge {size}")
    return f"{stakes} · {edge.format(size=figures.percentage(min(known), 2))}"


def _bankroll_to_bring(room: Room) -> str:
    if room.rules.plays_for_chips:
        return _("Best with {chips}").format(chips=figures.chips(room.suiting_bankroll))
    return _("No chips needed")


def advice(room: Room, chips: Decimal) -> tuple[str, str]:
    """A headline and a few words on how a player's chips suit a room."""
    if not room.rules.plays_for_chips:
        return _("Nothing to lose"), _("A round wins or loses a point. Your chips are left alone.")
    bets = int(chips // room.rules.min_bet)
    if not bets:
        words = _("That is less than the smallest bet here, which is {bet}.")
    elif chips >= room.suiting_bankroll:
        words = ngettext(
            "That covers {number} bet of {bet}, so this room suits you.",
            "That covers {number} bets of {bet}, so this room suits you.",
            bets,
        )
    else:
        words = ngettext(
            "That covers {number} bet of {bet}. You are welcome now, but {bankroll} would ride "
            "out a bad run better.",
            "That covers {number} bets of {bet}. You are welcome now, but {bankroll} would ride "
            "out a bad run better.",
            bets,
        )
    return _("You have {chips}").format(chips=figures.chips(chips)), words.format(
        number=figures.number(bets),
        bet=figures.number(room.rules.min_bet),
        bankroll=figures.number(room.suiting_bankroll),
    )


_RADIUS, _CARD_SCALE = 14, 0.56
_HANDS = {
    "classic": "9C QH",
    "tens": "7D 10S",
    "vegas": "AS KH",
    "harbour": "AD QS",
    "high-limit": "AH JC",
    "salon": "AC KD",
    "spanish": "6S 7S 8S",
    "free-bet": "6C 5H KD",
}


def _draw_room_card(
    ui: Widgets, control: Control, room: Room, lines: Sequence[str], *, chosen: bool
) -> None:
    """A room's picture and name over three `lines`, of which the last stands out."""
    canvas, place, look = ui.canvas, control.rect, ui.add(control)
    where = place_of(room.rules)
    canvas.box(place, DECOR[where].felt[1], _RADIUS)
    draw_place(canvas, where, rows(place.inflate(-8, -8), 76, REST)[0], _RADIUS - 4, table=False)
    if chosen or look.hovered:
        canvas.box(place, None, _RADIUS, theme.GOLD if chosen else theme.CREAM, 3 if chosen else 1)
    picture, name, first, second, last = rows(place.inflate(-20, -18), REST, 34, 23, 23, 28)
    _draw_picture(canvas, room, picture.center, chosen)
    canvas.text(room.name, name.center, 25, theme.PALE_GOLD, "slab", "center", name.width)
    for line, strip in zip(lines, (first, second, last), strict=True):
        ink, face = (theme.PALE_GOLD, "bold") if strip is last else (theme.CREAM, "regular")
        canvas.text(line, strip.center, 16, ink, face, "center", strip.width)


def _draw_picture(canvas: Canvas, room: Room, middle: Point, with_back: bool) -> None:
    rules, (x, y), hand = room.rules, middle, parse_cards(_HANDS[room.tables[0]])
    if room.tables[0] in VARIANTS:
        draw_portrait(canvas, DEALERS[place_of(rules)], (x - 176, y + 4), 96)
    x += 22 * with_back - (48 if rules.plays_for_chips else 22)
    if with_back:
        draw_card(canvas, None, Pose(x - 46, y + 4, _CARD_SCALE, 12), back=rules.felt)
    for place, card in enumerate(hand):
        draw_card(
            canvas, card, Pose(x + 2 + 38 * place, y + 3 * place, _CARD_SCALE, 4 - 11 * place, 1)
        )
    if rules.plays_for_chips:
        draw_chips(canvas, [rules.min_bet] * 4, Pose(x + 35 + 38 * len(hand), y + 36, 1.1))


class TableLists:
    """A click chooses, and a click on the chosen table sits there."""

    def __init__(self, sheet: Sheet, offer: TableOffer, sit: Callable[[Table], object]) -> None:
        self._ui, self._canvas, self._services = sheet.ui, sheet.ui.canvas, sheet.services
        self._offer, self._sit = offer, sit

    def draw_rooms(self, area: FRect) -> None:
        """A card for each room of the open tab."""
        offer = self._offer
        shown = [
            (each, each.room) for each in offer.shelves if each.room and each.tab is offer.shelf.tab
        ]
        places = columns(area, *[REST] * len(shown), gap=12)
        for (shelf, room), place in zip(shown, places, strict=True):
            edges = [self._services.edge(built_in(key).rules) for key in room.tables]
            lines = [
                _stakes_and_edge(room, edges),
                str(_ATTRACTIONS[room.tables[0]]),
                offer.status(*room.tables) or _bankroll_to_bring(room),
            ]
            command = Command(f"room {room.tables[0]}", room.name)
            control = Control(command, place, partial(offer.open, shelf), takes_focus=False)
            _draw_room_card(self._ui, control, room, lines, chosen=shelf is offer.shelf)

    def draw_tables(self, area: FRect) -> None:
        """A row for each table of the open shelf that is in view."""
        shelf = self._offer.shelf
        for row, place in shelf.rows.show(self._ui, area, gap=7):
            command, entry = (
                Command(f"table {row}", _("Table {number}").format(number=row)),
                shelf.entries[row],
            )
            control = Control(command, place, partial(self._click, row), takes_focus=False)
            self._ui.tile(control, chosen=row == shelf.rows.chosen)
            if shelf.room and isinstance(entry, Table):
                self._draw_line(place.inflate(-32, 0), entry)
            else:
                self._draw_two_lines(place.inflate(-32, -12), entry)

    def _click(self, row: int) -> None:
        listed, entry = self._offer.shelf.rows, self._offer.chosen
        if row == listed.chosen and isinstance(entry, Table):
            self._sit(entry)
        listed.choose(row)

    def _edge(self, rules: Rules) -> str:
        edge = self._services.edge(rules)
        return "" if edge is None else _("edge {size}").format(size=figures.percentage(edge, 2))

    def _draw_line(self, place: FRect, table: Table) -> None:
        canvas, status = self._canvas, self._offer.status(table.key)
        name, detail, edge = columns(place, 172, REST, 100, gap=8)
        canvas.text(table.rules.title, name.midleft, 19, face="bold", width=name.width)
        words = status or f"{table_terms.pack(table.rules)}, {_DIFFERENCES[table.key]}"
        ink = theme.GOLD if status else theme.MUTED
        canvas.text(words, detail.midleft, 16, ink, width=detail.width)
        canvas.text(self._edge(table.rules), edge.midright, 16, align="right", width=edge.width)

    def _draw_two_lines(self, place: FRect, entry: Entry) -> None:
        if isinstance(entry, Table):
            rules, status = entry.rules, self._offer.status(entry.key)
            name, known = rules.title, self._services.edge(rules)
            edge = "" if known is None else figures.edge(known, inline=False)
            stakes = _("bets {limits}") if rules.plays_for_chips else _("a point a round")
            stakes = stakes.format(limits=table_terms.limits(rules))
            detail = f"{table_terms.pack(rules, inline=False)} · {stakes}"
        else:
            name, detail, status, edge = entry.path.name, _("Cannot be played"), "", ""
        canvas, lines = self._canvas, rows(place, REST, REST)
        (first, first_end), (second, second_end) = (columns(line, REST, 165) for line in lines)
        canvas.text(name, first.midleft, 19, theme.CREAM, "slab", width=first.width - 8)
        canvas.text(edge, first_end.midright, 16, align="right", width=first_end.width)
        canvas.text(detail, second.midleft, 15, theme.MUTED, width=second.width - 8)
        canvas.text(status, second_end.midright, 15, theme.GOLD, "bold", "right", second_end.width)
