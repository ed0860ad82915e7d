"""The lobby: back to the seat that was left, or on to any other screen, without an F key."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from bjgame.contest.game import Contest
from bjgame.contest.terms import Kind, Scoresheet
from bjgame.gui import commands, names, routes
from bjgame.gui.cups import draw_cup
from bjgame.gui.felt.chips import draw_chip
from bjgame.gui.felt.layout import Pose
from bjgame.gui.host import Host
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.screens.lobby import foyer, pictures
from bjgame.gui.screens.lobby.pictures import Picture
from bjgame.gui.screens.lobby.seat import KeptSeat
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, grid, rows, shares
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control, Press
from bjgame.gui.ui.stage import Scene
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.widgets import TALL_BUTTON, Button, Widgets
from bjgame.language import _, lazy
from bjgame.play import entry, tour
from bjgame.rules.cards import parse_cards
from bjgame.storage import stored
from bjgame.text import figures

_CUP = "M6 3H18V9A6 6 0 0 1 6 9ZM6 5H2Q1 11 7 12M18 5H22Q23 11 17 12M12 15V21M7 21H17"
_PEOPLE = (
    "M9 3A4 4 0 1 0 9.01 3M1.5 21Q1.5 14 9 14T17 21M17 3.5A4 4 0 0 1 17 10.5M20 15Q22.5 17 22.5 21"
)
_SLIDERS = "M2 5H22M2 12H22M2 19H22M8 2V8M16 9V15M10 16V22"
_POWER = "M12 2V12M6.5 5.5A9 9 0 1 0 17.5 5.5"
_ARROW_ON, _ARROW_BACK = "M9 5L16 12L9 19", "M15 5L8 12L15 19"

_RESUME = Command("resume", lazy("Continue"), ("space",))
_SEAT = Command("seat", lazy("Your seat"))
_MY_TABLE = Command("back", lazy("My table"), ("escape",), _ARROW_BACK)
_RULES = replace(commands.HELP, keys=("r",))
_SEATS = replace(commands.SEATS, keys=("p",), icon=_PEOPLE)
_TOUR = Command("tour", lazy("The Tour"), ("j",))
_TOURNAMENT = Command("tournament", lazy("Today’s tournament"), ("u",))
_TABLES = replace(commands.SCREENS[routes.Tables()], keys=("t", "f4"))
_TOGETHER = Command("together", lazy("Play together"), ("g",))
_QUIT = replace(commands.QUIT, icon=_POWER)
_ON_THE_COUNTER = {
    routes.Learn(): commands.LEARN_LINK,
    routes.Study(): replace(commands.STUDY, keys=("y",)),
    routes.Cabinet(): Command("cabinet", lazy("Trophies"), ("c",), _CUP),
    routes.Players(): Command("players", lazy("Players"), ("w",), _PEOPLE),
    routes.Settings(): Command("settings", lazy("Settings"), ("o",), _SLIDERS),
}
_HEADER, _GAP, _SIDE, _WIDEST = 122, 18, 64, 1560
_TILE, _CAPTION = (282, 241), 70


class Lobby(Scene):
    """It lies over the player's own table. The large tile is that, or a contest just left."""

    title = commands.LOBBY.words

    def __init__(self, host: Host, *, from_contest: bool, is_new: bool) -> None:
        super().__init__(Widgets(host.stage.canvas))
        self.host, self.stage, self.services = host, host.stage, host.services
        self._is_new = is_new
        if not is_new:  # whose first cards are yet to be dealt, and are not shown here
            self.stage.stack[0].finish_moving()  # nothing may tell of a card yet to land
        self._kind_left = self.services.save.get(stored.LAST_CONTEST) if from_contest else None
        self._sheets: list[Scoresheet | None] = []
        self._waiting: dict[Kind, Contest | None] = {}
        self._left: entry.Entry | None = None

    def _opener(self, route: routes.Route) -> Press:
        return partial(self.host.open, route)

    def _resume(self) -> None:
        self.stage.pop()
        if self._left:
            self.host.open(routes.ContestTable(self._left.contest.sheet))

    def fit(self, canvas: Canvas) -> None:
        """Replay the contests only when one has changed, as it may on a screen over this one."""
        save = self.services.save
        sheets = [save.get(stored.CONTESTS[kind]) for kind in Kind]
        if sheets != self._sheets:
            self._sheets, self._waiting = sheets, {kind: entry.waiting(save, kind) for kind in Kind}
            left = self._waiting[self._kind_left] if self._kind_left else None
            self._left = entry.Entry(save, left.sheet) if left else None

    def draw(self, canvas: Canvas, lag: float) -> None:
        window = foyer.whole_window(canvas)
        side = max(_SIDE, (window.width - _WIDEST) / 2)
        foyer.draw_foyer(canvas, side)
        room = window.inflate(-2 * side, 0)
        header, body, _gap, counter = rows(room, _HEADER, REST, 22, foyer.COUNTER)
        if body.height > 0.72 * body.width:
            seat, rest = rows(body, body.height * 0.48, REST, gap=_GAP)
        else:
            seat, rest = columns(body, body.width * 0.48, REST, gap=_GAP)
        self._draw_seat(canvas, seat)
        tiles = (self._draw_tour, self._draw_tournament, self._draw_tables, self._draw_together)
        for draw, place in zip(tiles, grid(rest, 2, 2, _GAP), strict=True):
            draw(canvas, place)
        self._draw_counter(rows(counter, 18, REST, 10)[1])
        self._draw_header(canvas, header)

    def _draw_header(self, canvas: Canvas, area: FRect) -> None:
        name, news, plate = columns(area, 400, REST, 264, gap=_GAP)
        cards, words = columns(name, 104, REST, gap=10)
        Picture(canvas, cards, (104, 104)).fan(parse_cards("AS JH"), 0, 50)
        canvas.text(_("Blackjack"), words.midleft, 58, theme.GOLD, "slab", width=words.width)
        if toast := self.stage.toast:
            note = around(news.center, min(news.width, canvas.measure(toast, 16) + 40), 52)
            canvas.box(note, "#1a110f", 14, "#8a6f3c")
            canvas.label(toast, note.inflate(-24, -6), 16, align="center")
        self._draw_plate(canvas, plate.inflate(0, -58))

    def _draw_plate(self, canvas: Canvas, area: FRect) -> None:
        services = self.services
        name = names.shown(services.whose) if services.whose else _("You")
        control = Control(Command("plate", name), area, self._opener(routes.Players()))
        fill = "#33241f" if self.ui.area(control, 32).hovered else "#1a110f"
        canvas.box(area, fill, 32, "#8a6f3c")
        face, words, arrow = columns(area.inflate(0, -10), 76, REST, 30, gap=12)
        draw_portrait(canvas, services.settings.portrait, face.move(-4, 0).center, 88)
        top, (chip, chips) = rows(words, REST, REST)[0], columns(words.move(0, 13), 26, REST)
        canvas.text(name, top.midleft, 20, theme.GOLD, "slab", width=top.width)
        draw_chip(canvas, 5, Pose(*chip.move(-3, 0).center, 0.5))
        bankroll = figures.amount(services.sitting.own_chips)
        canvas.text(bankroll, chips.midleft, 19, face="bold", width=chips.width)
        self.ui.icon(_ARROW_ON, arrow.move(-4, 0).center, theme.GOLD, 20)

    def _draw_seat(self, canvas: Canvas, area: FRect) -> None:
        sitting, zoom = self.services.sitting, max(1, min(area.w / 552, area.h / 500, 1.5))
        if self._left:
            seat = KeptSeat.in_contest(self._left)
        else:
            seat = KeptSeat.at_table(sitting, is_new=self._is_new)
        picture, caption, links = rows(
            area, REST, canvas.roomy(88, 112) * zoom, canvas.roomy(46, 56)
        )
        picture.height += 14
        seat.draw_room(canvas, picture)
        whole = Control(_SEAT, picture, self._resume, takes_focus=False)
        line = 5 if self.ui.add(whole).hovered else 3.5
        foyer.draw_frame(canvas, area, area.bottom - caption.top, "#10141c", line)
        seat.draw_people(canvas, picture, self.services.settings)
        words, button = columns(caption.inflate(-48, -14), REST, 196, gap=14)
        seat.draw_caption(canvas, words, zoom)
        resume = replace(_RESUME, words=_("Sit down")) if seat.is_new else _RESUME
        place = around(button.move(0, 3).center, button.width, canvas.roomy(56, TALL_BUTTON))
        self.ui.button(place, Button(resume, self._resume, "default"))
        canvas.box(FRect(links.left + 24, links.top, links.width - 48, 1), "#ffffff20", 0)
        self._draw_own_table(links.inflate(-24, -12).move(0, -1))

    def _draw_own_table(self, area: FRect) -> None:
        """What concerns the player's own table; or, under a contest, the way back to it."""
        back = [Button(_MY_TABLE, self.stage.pop)]
        ways = [
            Button(_RULES, self._opener(routes.Help())),
            Button(_SEATS, self._opener(routes.Seats())),
        ]
        shown, unseen = (back, ways) if self._left else (ways, back)
        self._draw_links(area, shown)
        for button in unseen:
            self.ui.shortcut(button.command, button.press)

    def _draw_links(self, area: FRect, links: list[Button]) -> None:
        needs = [self.ui.link_width(link.command) for link in links]
        for place, link in zip(shares(area, needs, 4), links, strict=True):
            self.ui.link(place, link)

    def _draw_counter(self, area: FRect) -> None:
        links = [Button(each, self._opener(route)) for route, each in _ON_THE_COUNTER.items()]
        self._draw_links(area, [*links, Button(_QUIT, self.stage.quit)])
        for route, command in commands.STUDIES.items():
            self.ui.shortcut(command, self._opener(route))

    def _draw_tile(
        self, area: FRect, command: Command, route: routes.Route, detail: str, colour: Colour
    ) -> Picture:
        """A frame and a caption, over a background. Returns the room that is left above them."""
        canvas = self.stage.canvas
        zoom = max(1, min(area.width / _TILE[0], area.height / _TILE[1], 1.5))
        look = self.ui.area(Control(command, area, self._opener(route)), foyer.RADIUS + 2)
        depth = canvas.roomy(_CAPTION, 112) * zoom
        foyer.draw_frame(canvas, area, depth, colour, 5 if look.hovered else 2)
        picture, caption = rows(area, REST, depth)
        title, line = rows(caption.inflate(-36, -14).move(0, -3), REST, canvas.roomy(24, 52) * zoom)
        ink = theme.GOLD if look.hovered else theme.CREAM
        canvas.text(command.words, title.midleft, 24 * zoom, ink, "slab", width=title.width)
        words, key = columns(line, REST, 26, gap=6)
        canvas.label(detail, words, 15 * zoom)
        self.ui.cap(command.keys[0], key.move(6, 0).midright, theme.MUTED)
        return Picture(canvas, picture)

    def _waiting_words(self, kind: Kind) -> str:
        if not (contest := self._waiting[kind]):
            return ""
        line = _("Round {number} of {all} is waiting")
        return line.format(number=contest.standings.number, all=contest.terms.rounds)

    def _draw_tour(self, canvas: Canvas, area: FRect) -> None:
        save, stops, waiting = self.services.save, tour.stops(), self._waiting[Kind.TOUR]
        stop = tour.stop_called(waiting.sheet.stop) if waiting else tour.next_stop(save)
        detail = _("Next stop: {stop}").format(stop=stop.name) if stop else _("A cup at every stop")
        foyer.draw_painting(canvas, "tour", _above_caption(area))
        detail = self._waiting_words(Kind.TOUR) or detail
        self._draw_tile(area, _TOUR, routes.Tour(), detail, "#0b1a34")
        cups = tour.cups(save)
        count = _("{number} of {all}").format(number=len(cups), all=len(stops))
        badge = FRect(area.left + 12, area.top + 12, canvas.measure(count, 16, "bold") + 54, 34)
        canvas.box(badge, "#0b1a34", 17, "#8a6f3c")
        draw_cup(canvas, min(cups.values(), default=0), badge.move(22, 0).midleft, 24)
        canvas.text(count, badge.move(40, 0).midleft, 16, theme.GOLD, "bold")

    def _draw_tournament(self, canvas: Canvas, area: FRect) -> None:
        record, today = self.services.save.get(stored.TOURNAMENT_RECORD), date.today()
        detail = _("The same deal for all")
        if (result := record.on(today.isoformat())) and result.place:
            detail = _("You finished {place} today").format(place=figures.ordinal(result.place))
        detail = self._waiting_words(Kind.TOURNAMENT) or detail
        foyer.draw_painting(canvas, "tournament", _above_caption(area))
        picture = self._draw_tile(area, _TOURNAMENT, routes.Tournaments(), detail, "#2c0b14")
        pictures.draw_week(picture, record, today)

    def _draw_tables(self, canvas: Canvas, area: FRect) -> None:
        foyer.draw_painting(canvas, "tables", _above_caption(area))
        detail = _("Four rooms, three games")
        picture = self._draw_tile(area, _TABLES, routes.Tables(), detail, "#07221a")
        pictures.draw_cards_and_chips(picture)

    def _draw_together(self, canvas: Canvas, area: FRect) -> None:
        foyer.draw_painting(canvas, "together", _above_caption(area))
        detail = self._waiting_words(Kind.TOGETHER) or _("Friends at one table")
        picture = self._draw_tile(area, _TOGETHER, routes.Together(), detail, "#1a0f2e")
        pictures.draw_friends(picture, self.services.settings.portrait)


def _above_caption(tile: FRect) -> FRect:
    """Where a tile's background goes: far enough down for the caption to hide its corners."""
    return FRect(tile.topleft, (tile.width, tile.height - _CAPTION + foyer.RADIUS))
