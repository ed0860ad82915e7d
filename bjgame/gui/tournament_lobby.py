"""Where a tournament is begun or taken up again."""

import functools
from collections.abc import Sequence
from datetime import date
from functools import cached_property, partial

from pygame import FRect

from bjgame.characters import RIVALS
from bjgame.contest import words
from bjgame.contest.game import Contest
from bjgame.contest.habits import HABITS
from bjgame.contest.terms import Kind, Scoresheet, tournament
from bjgame.gui import names, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import Words, _, lazy, ngettext
from bjgame.play import entry
from bjgame.play.household import Member
from bjgame.storage import stored
from bjgame.storage.contests import DayResult
from bjgame.text import figures

_TODAY = Command("today", lazy("Play today’s"), ("space",))
_FRESH = Command("fresh", lazy("Play with fresh shuffles"), ("n",))
_GO_ON = Command("go on", lazy("Go on"), ("space",))
_ABANDON = Command("abandon", lazy("Abandon"), ("a",))
_LAST = Command("last ending", lazy("Last result"), ("l",))

_MOST_SHOWN = 6

_replayed = functools.lru_cache(maxsize=1)(Contest)


def enter(host: Host, sheet: Scoresheet) -> None:
    """Close every screen, and sit down at a contest."""
    host.stage.pop_to_bottom()
    host.open(routes.ContestTable(sheet))


class TournamentLobby:
    """The terms, the rivals, the player's record and the ways in, on any sheet."""

    def __init__(self, sheet: Sheet) -> None:
        self._ui, self._host, self._save = sheet.ui, sheet.host, sheet.services.save

    def fill(self, canvas: Canvas, area: FRect) -> None:
        """Draw it all in an area."""
        what, terms, rivals, ways, record = rows(area, 40, 58, REST, 200, 34, gap=GAP)
        canvas.text(
            _("Play 20 rounds against four computer rivals. The most chips wins."),
            what.midleft,
            24,
            theme.CREAM,
            "slab",
            width=what.width,
        )
        canvas.paragraph(words.small_print(tournament()), terms, 18, theme.MUTED)
        if not self._draw_household(canvas, rivals):
            self._draw_rivals(canvas, rivals)
        kept = self._save.get(stored.CONTESTS[Kind.TOURNAMENT])
        if kept and kept.rounds and not _replayed(kept).is_over:
            self._draw_unfinished(canvas, ways, _replayed(kept))
            kept = None
        else:
            self._draw_new(canvas, ways)
        self._draw_record(canvas, record, bool(kept and kept.rounds))

    def _draw_rivals(self, canvas: Canvas, area: FRect) -> None:
        terms = tournament()
        faces = [each.face for each in reversed(terms.seats) if not each.is_person]
        _draw_faces(canvas, area, [(face, RIVALS[face], HABITS[face].about) for face in faces])

    @cached_property
    def _household(self) -> list[Member]:
        return self._host.services.household()

    def _draw_household(self, canvas: Canvas, area: FRect) -> bool:
        """Today's results side by side, best first; say whether there are any to compare."""
        today = date.today().isoformat()
        results = [(each, each.record.on(today)) for each in self._household]
        if len(results) < 2 or not any(result for _member, result in results):
            return False
        results.sort(key=lambda each: -each[1].chips if each[1] and each[1].place else 1)
        people = [(each.face, names.shown(each.player.name), _told(day)) for each, day in results]
        _draw_faces(canvas, area, people[:_MOST_SHOWN])
        return True

    def _draw_offer(
        self, canvas: Canvas, area: FRect, heading: str, text: str, *buttons: Button
    ) -> None:
        canvas.box(area, theme.RAISED, 12)
        head, body, foot = rows(area.inflate(-40, -32), 34, REST, BUTTON_HEIGHT, gap=6)
        canvas.text(heading, head.midleft, 24, theme.CREAM, "slab", width=head.width)
        canvas.paragraph(text, body, 18)
        self._ui.row(foot, buttons)

    def _draw_new(self, canvas: Canvas, area: FRect) -> None:
        left, right = columns(area, REST, REST, gap=GAP)
        today = entry.todays(date.today())
        text = _("The same shuffles for everyone who plays on this date.")
        if tried := self._save.get(stored.TOURNAMENT_RECORD).on(today.day):
            text += " " + _("You abandoned your first try.")
            if tried.place:
                text = _(
                    "Your result today: {place}, with {chips}. Another try will not replace it."
                )
                text = text.format(
                    place=figures.ordinal(tried.place), chips=figures.chips(tried.chips)
                )
        heading = _("Today’s tournament: {day}").format(day=words.day_of(today))
        play = Button(_TODAY, partial(enter, self._host, today), "default")
        self._draw_offer(canvas, left, heading, text, play)
        text = _("Cards that nobody has seen, as often as you like.")
        self._draw_offer(canvas, right, _("Any time"), text, Button(_FRESH, self._begin_fresh))

    def _begin_fresh(self) -> None:
        enter(self._host, entry.fresh(self._host.services.rng))

    def _draw_unfinished(self, canvas: Canvas, area: FRect, game: Contest) -> None:
        now = game.standings
        where = _("{title}, round {number} of {all}, with {chips}.").format(
            title=words.day_of(game.sheet),
            number=now.number,
            all=now.terms.rounds,
            chips=figures.chips(now.chips[now.terms.player]),
        )
        self._draw_offer(
            canvas,
            area,
            _("Your tournament is waiting"),
            f"{where} {words.gap(now, now.terms.player)}",
            Button(_GO_ON, partial(enter, self._host, game.sheet), "default"),
            Button(_ABANDON, partial(self._host.open, routes.AbandonContest(game.sheet))),
        )

    def _draw_record(self, canvas: Canvas, area: FRect, has_ending: bool) -> None:
        record = self._save.get(stored.TOURNAMENT_RECORD)
        line = _("You can leave at any moment, and the tournament will wait for you.")
        if record.played:
            line = ngettext(
                "You have played {played} tournament and won {won}.",
                "You have played {played} tournaments and won {won}.",
                record.played,
            ).format(played=figures.number(record.played), won=figures.number(record.won))
        text, last = columns(area, REST, 190)
        canvas.text(line, text.midleft, 17, theme.MUTED, width=text.width)
        if has_ending:
            show = partial(self._host.open, routes.ContestEnding(Kind.TOURNAMENT))
            self._ui.button(last, Button(_LAST, show, "quiet"))


def _told(result: DayResult | None) -> str:
    if not result or not result.place:
        return _("Abandoned") if result else _("Has not played today")
    words = _("{place} today, with {chips}")
    return words.format(place=figures.ordinal(result.place), chips=figures.amount(result.chips))


def _draw_faces(canvas: Canvas, area: FRect, people: Sequence[tuple[str, Words, Words]]) -> None:
    """Each person's face, name and a line about them."""
    places = columns(area, *[REST] * len(people), gap=GAP)
    for (face, name, about), place in zip(people, places, strict=True):
        canvas.box(place, None, 12, theme.LINE)
        picture, title, line = rows(place.inflate(-20, -20), REST, 34, 26)
        draw_portrait(canvas, face, picture.center, min(104, picture.height - 6))
        canvas.text(name, title.center, 24, theme.CREAM, "slab", "center", title.width)
        canvas.text(about, line.center, 16, theme.MUTED, align="center", width=line.width)
