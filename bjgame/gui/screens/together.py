"""Play together: who sits where, at which table and for how long."""

from functools import partial

from pygame import FRect

from bjgame.characters import PORTRAITS
from bjgame.contest import words
from bjgame.contest.game import Contest
from bjgame.contest.terms import MOST_SEATS, Entrant, Kind
from bjgame.gui import names, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.tournament_lobby import enter
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button, Choice, stepped
from bjgame.language import _, lazy
from bjgame.play import entry, household
from bjgame.storage import stored
from bjgame.storage.tables import survey_tables
from bjgame.text import figures

_START = Command("start", lazy("Deal us in"), ("space",))
_GO_ON = Command("go on", lazy("Go on"), ("space",))
_ABANDON = Command("abandon", lazy("Abandon"), ("a",))
_TABLE, _LENGTH = Command("table", lazy("Table")), Command("rounds", lazy("Rounds"))
_RIVALS = Command("rivals", lazy("Rivals in the empty seats"))
_FACE = 132


class Together(Sheet):
    """It opens ready to start: with every saved player, or else with a guest."""

    title = lazy("Play together")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        services, self._rounds, self._has_rivals = self.services, 10, False
        own, *self._saved = (
            Entrant(face, True, player.name, player.folder.relative_to(services.folder).as_posix())
            for player, face, _record in services.household()
        )
        faces = {each.face for each in (own, *self._saved[: MOST_SEATS - 1])}
        free = [face for face in PORTRAITS if face not in faces]
        self._guests = [
            Entrant(free[seat], True, _("Guest {number}").format(number=seat + 1))
            for seat in range(MOST_SEATS - 1)
        ]
        seats: list[Entrant | None] = [own, *(self._saved or self._guests[:1])]
        self._seats = [*seats, *[None] * MOST_SEATS][:MOST_SEATS]
        self._rules = services.sitting.table.rules
        on_offer = (table.rules for table in survey_tables(services.folder).playable)
        self._tables = list(dict.fromkeys([*on_offer, self._rules]))
        self._waiting = entry.waiting(services.save, Kind.TOGETHER)

    @property
    def _people(self) -> list[Entrant]:
        return [each for each in self._seats if each]

    def _change_seat(self, seat: int, step: int) -> None:
        now = self._seats[seat]
        saved = [each for each in self._saved if each == now or each not in self._seats]
        self._seats[seat] = stepped([None, *saved, self._guests[seat - 1]], now, step)

    def _change_table(self, step: int) -> None:
        self._rules = stepped(self._tables, self._rules, step)

    def _change_length(self, step: int) -> None:
        self._rounds = stepped(household.LENGTHS, self._rounds, step)

    def _change_rivals(self, step: int) -> None:
        self._has_rivals = not self._has_rivals

    def _start(self) -> None:
        rng = self.services.rng
        rivals = rng if self._has_rivals else None
        terms = household.terms_together(self._people, self._rules, self._rounds, rivals)
        enter(self.host, entry.fresh(rng, terms))

    def fit(self, canvas: Canvas) -> None:
        if self._waiting and not self.services.save.get(stored.CONTESTS[Kind.TOGETHER]):
            self._waiting = None  # it has been abandoned

    def fill(self, canvas: Canvas, body: FRect) -> None:
        line, seats, terms, foot = rows(body, 40, REST, 112, BUTTON_HEIGHT, gap=20)
        if self._waiting:
            self._draw_waiting(canvas, self._waiting, line, seats.union(terms), foot)
            return
        is_ready = len(self._people) > 1
        aim = _("Take turns at one screen. The best stack wins, and no bankroll moves.")
        aim = aim if is_ready else _("It takes at least two: press a seat to fill it.")
        canvas.text(aim, line.midleft, 22, theme.CREAM, "slab", width=line.width)
        for seat, place in enumerate(columns(seats, *[REST] * MOST_SEATS, gap=GAP)):
            self._draw_seat(canvas, seat, place)
        table, rest = rows(terms, REST, REST, gap=GAP)
        length, rivals = columns(rest, REST, REST, gap=GAP)
        self.ui.choice(table, Choice(_TABLE, self._rules.title, self._change_table), 440)
        self.ui.choice(length, Choice(_LENGTH, str(self._rounds), self._change_length), 110)
        has_rivals = _("Yes") if self._has_rivals else _("No")
        self.ui.choice(rivals, Choice(_RIVALS, has_rivals, self._change_rivals), 110)
        start = Button(_START, self._start if is_ready else None, "default")
        self.ui.button(around(foot.center, 320, foot.height), start)

    def _draw_seat(self, canvas: Canvas, seat: int, place: FRect) -> None:
        who = self._seats[seat]
        name = names.shown(who.name) if who else _("A rival") if self._has_rivals else _("Nobody")
        if seat:
            change = partial(self._change_seat, seat)
            label = _("Seat {number}: {name}").format(number=seat + 1, name=name)
            command = Command(f"seat {seat + 1}", label, (str(seat + 1),))
            self.ui.tile(Control(command, place, partial(change, 1)))
            self.ui.cap(command.keys[0], (place.right - 10, place.top + 23), theme.CREAM)
        else:
            canvas.box(place, None, 8, theme.LINE)
        note = _("Press to change") if seat else _("At this window")
        _draw_person(canvas, place, who and who.face, name, note)

    def _draw_waiting(
        self, canvas: Canvas, game: Contest, line: FRect, seats: FRect, foot: FRect
    ) -> None:
        now, terms = game.standings, game.terms
        where = _("Your game at {table} is waiting, in round {number} of {all}.")
        where = where.format(table=terms.rules.title, number=now.number, all=terms.rounds)
        canvas.text(where, line.midleft, 22, theme.CREAM, "slab", width=line.width)
        row = around(seats.center, seats.width * len(now.seats) / MOST_SEATS, 300)
        places = columns(row, *[REST] * len(now.seats), gap=GAP)
        for seat, place in zip(now.ranking, places, strict=True):
            canvas.box(place, theme.RAISED, 8)
            name, chips = names.shown(words.name_of(terms, seat)), figures.balance(now.chips[seat])
            _draw_person(canvas, place, terms.seats[seat].face, name, chips)
        go_on = Button(_GO_ON, partial(enter, self.host, game.sheet), "default")
        abandon = Button(_ABANDON, partial(self.host.open, routes.AbandonContest(game.sheet)))
        self.ui.row(around(foot.center, 520, foot.height), [go_on, abandon])


def _draw_person(canvas: Canvas, place: FRect, face: str | None, name: str, note: str) -> None:
    picture, title, under = rows(place.inflate(-20, -40), REST, 36, 28)
    if face:
        draw_portrait(canvas, face, picture.center, _FACE, "glad")
    else:
        canvas.box(around(picture.center, _FACE, _FACE), None, _FACE / 2, theme.LINE, 2)
    ink = theme.CREAM if face else theme.MUTED
    canvas.text(name, title.center, 22, ink, "slab", "center", title.width)
    canvas.text(note, under.center, 15, theme.MUTED, align="center", width=under.width)
