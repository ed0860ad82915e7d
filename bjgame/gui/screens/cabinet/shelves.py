"""The pages of things that stand on shelves: trophies, cups, records and card backs."""

from decimal import Decimal
from functools import partial
from typing import NamedTuple

from pygame import FRect

from bjgame.coach.records import Best
from bjgame.coach.trophies import TROPHIES, Trophy
from bjgame.gui import routes
from bjgame.gui.cups import draw_cup, draw_medal, draw_trophy
from bjgame.gui.felt.cards import draw_back, draw_card
from bjgame.gui.felt.chips import draw_chips
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.felt.scenery import draw_place
from bjgame.gui.host import Sheet
from bjgame.gui.screens.cabinet.page import Exhibit, Page, draw_name, is_tall, standing
from bjgame.gui.screens.cabinet.woodwork import NAVY, PLUM, draw_shelf
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, lazy
from bjgame.play import tour
from bjgame.play.rooms import Place
from bjgame.rules.cards import parse_cards
from bjgame.storage import stored
from bjgame.text import figures

_WIDEST_BACK = 330
_OVER_A_BACK = 190  # the least height of its room's picture and cups
_RECORD, _TOKEN = 236, 128  # the least height of a record's place, and of what stands there


def _in_round(number: int) -> str:
    return _("From round {number}: open it to see the cards.").format(number=figures.number(number))


def _so_many(number: int, of: int) -> str:
    return _("{number} of {all}").format(number=figures.number(number), all=figures.number(of))


class TrophyPage(Page):
    """Every trophy. Those that are yet to be won are shadows."""

    @property
    def _won(self) -> dict[str, int]:
        return self.services.statistics.trophies.record.won

    @property
    def caption(self) -> tuple[str, str]:
        about = _(
            "For remarkable hands and good play at the tables. Point at one to see how it is won."
        )
        return _so_many(len(self._won.keys() & TROPHIES), len(TROPHIES)), self.backlog or about

    def draw(self, canvas: Canvas, area: FRect) -> list[Exhibit]:
        places, shelves = [], 7 if is_tall(area) else 3
        for number, shelf in enumerate(rows(area, *[REST] * shelves)):
            count = (len(TROPHIES) + number) // shelves  # the lowest take any that are over
            places += draw_shelf(canvas, shelf, count).parts(count)
        return [
            self._draw_trophy(canvas, trophy, *place)
            for trophy, place in zip(TROPHIES.values(), places, strict=True)
        ]

    def _draw_trophy(self, canvas: Canvas, trophy: Trophy, space: FRect, front: FRect) -> Exhibit:
        number, height = self._won.get(trophy.id), min(space.height - 14, space.width + 16)
        draw_trophy(canvas, trophy.id, standing(space, height), height, is_won=bool(number))
        draw_name(canvas, trophy.name, front, bool(number))
        exhibit = Exhibit(f"trophy {trophy.id}", space.union(front), trophy.name, str(trophy.about))
        if not number:
            return exhibit
        review = partial(self.sheet.review, number, at_result=True)
        return exhibit._replace(about=f"{trophy.about} {_in_round(number)}", press=review)


_CUPS = {
    1: lazy("Gold, with {chips}."),
    2: lazy("Silver, with {chips}."),
    3: lazy("Bronze, with {chips}."),
}


class CupPage(Page):
    """The Tour's cups, each room's before a picture of it."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._progress = tour.progress(self.save)

    @property
    def caption(self) -> tuple[str, str]:
        about = _("Your best cup at each stop of the Tour. Open one to go there.")
        return _so_many(len(self._progress.cups), len(tour.stops())), about

    def draw(self, canvas: Canvas, area: FRect) -> list[Exhibit]:
        exhibits = []
        bays = grid(area, 1, 4, 6) if is_tall(area) else grid(area, 2, 2, 6)
        for room, rect in zip(tour.ROOMS, bays, strict=True):
            draw_place(canvas, room, rect, 0, table=False)
            canvas.box(rect, "#0a050898", 0)
            stops = tour.stops_in(room)
            bay = draw_shelf(canvas, rect, len(stops), None)
            name = tour.name_of(room)
            plate = around((rect.centerx, rect.top + 28), canvas.measure(name, 18, "slab") + 36, 32)
            canvas.box(plate, "#1e0d07", 16, theme.GOLD)
            canvas.text(name, plate.center, 18, theme.GOLD, "slab", "center")
            for stop, (space, front) in zip(stops, bay.parts(len(stops)), strict=True):
                exhibits.append(self._draw_cup(canvas, stop, space, front))
        return exhibits

    def _draw_cup(self, canvas: Canvas, stop: tour.Stop, space: FRect, front: FRect) -> Exhibit:
        rank, about = self._progress.cups.get(stop.id, 0), _("No cup yet.")
        if rank:
            about = _CUPS[rank].format(chips=figures.chips(self._progress.best[stop.id].chips))
        height = min(space.height - 62, space.width - 20) * (1 if rank else 0.75)
        draw_cup(canvas, rank, standing(space, height), height)
        draw_name(canvas, stop.name, front, bool(rank))
        place = rows(space.union(front), 48, REST)[1]
        go = partial(self.sheet.host.open, routes.Tour(stop.id))
        return Exhibit(f"cup {stop.id}", place, stop.name, f"{about} {stop.about}", go)


_PILES = {"bankroll": (500, 100), "win": (25, 5)}


class _Record(NamedTuple):
    id: str
    name: str
    best: Best
    about: str  # unless there is a round to tell of


class RecordPage(Page):
    """The player's bests, over every table and all time, and their wins in contests."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._tournaments = self.save.get(stored.TOURNAMENT_RECORD)
        self._gold_cups = list(tour.cups(self.save).values()).count(1)

    @property
    def caption(self) -> tuple[str, str]:
        return _("Your best"), self.backlog or _("From every table that you have played at.")

    def _records(self) -> list[_Record]:
        kept, tournaments = self.services.statistics.records, self._tournaments
        blackjacks, wins, cups = (
            Best(Decimal(count)) for count in (kept.blackjacks, tournaments.won, self._gold_cups)
        )
        for_chips = _("Play for chips to set this one.")
        unaided = _("The next one with no hint could be the first.")
        how_often = _("One comes about every 21 hands, at a table that has them.")
        played = _("Tournaments played: {number}.").format(
            number=figures.number(tournaments.played)
        )
        return [
            _Record("bankroll", _("Highest bankroll"), kept.highest_bankroll, for_chips),
            _Record("win", _("Biggest win"), kept.biggest_win, for_chips),
            _Record("streak", _("Most right plays in a row"), kept.longest_streak, unaided),
            _Record("blackjacks", _("Blackjacks"), blackjacks, how_often),
            _Record("tournaments", _("Tournaments won"), wins, played),
            _Record("cups", _("Gold cups"), cups, _("One can be won at each stop of the Tour.")),
        ]

    def draw(self, canvas: Canvas, area: FRect) -> list[Exhibit]:
        bays = grid(area, 2, 3) if is_tall(area) else grid(area, 3, 2)
        placed = zip(self._records(), bays, strict=True)
        return [self._draw_record(canvas, record, rect) for record, rect in placed]

    def _draw_record(self, canvas: Canvas, record: _Record, rect: FRect) -> Exhibit:
        space, front = draw_shelf(canvas, rect, 1, NAVY)
        zoom = space.height / _RECORD
        self._draw_token(canvas, record.id, space, zoom)
        words = rows(space.inflate(-48, 0), 24, REST, _TOKEN * zoom)[1]
        figure, number = figures.amount(record.best.amount), record.best.round_number
        canvas.text(figure, words.center, 54 * zoom, theme.PALE_GOLD, "slab", "center", words.width)
        draw_name(canvas, record.name, front)
        exhibit = Exhibit(f"record {record.id}", rect, record.name, record.about)
        if not number:
            return exhibit
        review = partial(self.sheet.review, number, at_result=True)
        return exhibit._replace(about=_in_round(number), press=review)

    def _draw_token(self, canvas: Canvas, key: str, space: FRect, zoom: float) -> None:
        """Something that stands for a record."""

        def pose(across: float, up: float, scale: float, angle: float = 0) -> Pose:
            x, y = space.centerx + across * zoom, space.bottom - up * zoom
            return Pose(x, y, scale * zoom, angle, turn=1)

        height, four_colours = _TOKEN * zoom, self.services.settings.four_colours
        if key in _PILES:
            behind, before = _PILES[key]
            draw_chips(canvas, [behind] * 5, pose(-36, 42, 1.6))
            draw_chips(canvas, [before] * 3, pose(36, 30, 1.6))
        elif key == "blackjacks":
            for card, side in zip(parse_cards("KH AS"), (-1, 1), strict=True):
                place = pose(22 * side, 60, 0.66, -8 * side)
                draw_card(canvas, card, place, four_colours=four_colours)
        elif key == "streak":
            draw_trophy(canvas, "by-the-book", standing(space, height), height)
        else:
            draw = draw_cup if key == "cups" else draw_medal
            draw(canvas, 1, standing(space, height), height)


class BackPage(Page):
    """The card backs. The house's is anybody's, and a room's is won with its three cups."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._progress = tour.progress(self.save)

    @property
    def caption(self) -> tuple[str, str]:
        about = _("A cup at all three of a room’s stops wins its card back, for every table.")
        return _so_many(len(self._progress.rooms_won), len(tour.ROOMS)), about

    def _choose(self, back: str) -> None:
        self.services.settings.card_back = back
        self.services.keep_settings()

    def draw(self, canvas: Canvas, area: FRect) -> list[Exhibit]:
        rooms = (None, *tour.ROOMS)
        places, counts = [], (3, 2) if is_tall(area) else (len(rooms),)
        for count, shelf in zip(counts, rows(area, *[REST] * len(counts)), strict=True):
            places += draw_shelf(canvas, shelf, count, PLUM).parts(count)
        return [
            self._draw_back(canvas, room, *place) for room, place in zip(rooms, places, strict=True)
        ]

    def _draw_back(self, canvas: Canvas, room: Place | None, space: FRect, front: FRect) -> Exhibit:
        back, name = (room.value, tour.name_of(room)) if room else ("", _("The house’s"))
        is_won = not room or room in self._progress.rooms_won
        width = min(space.width - 44, _WIDEST_BACK)
        scale = min(width / CARD[0], (space.height - _OVER_A_BACK - 46) / CARD[1])
        card = around(standing(space, CARD[1] * scale), CARD[0] * scale, CARD[1] * scale)
        draw_back(canvas, back, Pose(*card.center, scale))
        draw_name(canvas, name, front, is_won)
        above = around(
            (card.centerx, (space.top + card.top) / 2 + 4), card.width, card.top - space.top - 44
        )
        picture, over = rows(above, REST, 50, gap=12)
        draw_place(canvas, room or Place.HOME, picture, 8, table=False)
        canvas.box(picture.inflate(4, 4), None, 10, "#b4852a", 3)
        exhibit = Exhibit(f"back {back or 'house'}", space.union(front), name, "")
        if room:
            ranks = [self._progress.cups.get(stop.id, 0) for stop in tour.stops_in(room)]
            for rank, place in zip(ranks, columns(over, *[REST] * len(ranks)), strict=True):
                draw_cup(canvas, rank, place.center, 48)
        if not is_won:
            canvas.box(card.inflate(2, 2), "#160c26b8", card.width * 0.075)
            return exhibit._replace(about=_("Win a cup at all three of this room’s stops."))
        about = _("Choose it, and it is dealt at every table.")
        if back == self.services.settings.card_back:
            about, plate = _("This is the back that you play with."), around(card.center, 150, 38)
            canvas.box(card.inflate(8, 8), None, card.width * 0.075 + 4, theme.GOLD, 4)
            canvas.box(plate, theme.GOLD, 19, "#1e0d07")
            canvas.label(_("In play"), plate.inflate(-20, -4), 18, theme.INK, "bold", "center")
        return exhibit._replace(about=about, press=partial(self._choose, back))
