"""How a contest ended: the prize, what it opened, everybody's place, and how it was played."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.characters import Mood
from bjgame.contest import words
from bjgame.contest.game import Contest
from bjgame.contest.terms import Kind
from bjgame.gui import routes
from bjgame.gui.cups import RANKS, draw_cup, draw_medal
from bjgame.gui.felt.cards import draw_back
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.scenery import draw_place
from bjgame.gui.host import FAILED, Host, Sheet
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.prize import Moment
from bjgame.gui.tour_art import draw_badge
from bjgame.gui.tournament_lobby import enter
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import Words, _, lazy, pgettext
from bjgame.play import entry, tour
from bjgame.play.entry import Entry
from bjgame.play.prizes import Cup, prize_for
from bjgame.play.rooms import place_of
from bjgame.storage import stored
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.contest.hindsight import TurningPoint
    from bjgame.contest.report import Verdict

# None has Space, which a brisk player is still pressing when the last round ends.
_AGAIN = Command("again", lazy("Play again"), ("a",))
_DONE = Command("done", lazy("My table"), ("t",))
_ONWARD = Command("onward", lazy("On with the Tour"), ("j",))
_FINALE = Command("finale", lazy("Take your bow"), ("j",))
# By a prize's rank: how many seconds its moment lasts, and how much confetti falls.
_MOMENTS = {0: (0, 0), 1: (2.4, 70), 2: (1.8, 32), 3: (1.4, 16)}


def _judged(game: Contest) -> Verdict:
    from bjgame.contest.report import judge  # here, since it brings NumPy

    return judge(game.played, game.terms)


def _what_mattered(game: Contest) -> TurningPoint | None:
    from bjgame.contest.hindsight import turning_point

    return turning_point(game.sheet) if game.played else None


class Ending(Sheet):
    """The placing is shown at once, and the rest when it has been worked out."""

    def __init__(self, host: Host, kind: Kind) -> None:
        super().__init__(host)
        self.services.pass_on_results()
        save = self.services.save
        sheet = save.get(stored.CONTESTS[kind])
        assert sheet
        finished = Entry(save, sheet)
        self._entry, self._game = finished, finished.contest
        self.set_at = finished.rules
        self._prize = prize_for(save, self._game)
        self._cup = self._prize if isinstance(self._prize, Cup) else None
        self._hindsight = self.services.quick.ask(partial(_what_mattered, self._game))
        self._judging = self.services.quick.ask(partial(_judged, self._game))
        seconds, self._confetti = _MOMENTS[1 if finished.is_won else self._prize.rank]
        self._moment = Moment(0 if self.services.settings.reduced_motion else seconds)
        if self._prize.rank or finished.is_won:
            self.services.sounds.play("cup" if self._prize.rank else "fanfare")

    @property
    def is_moving(self) -> bool:
        return self._moment.is_moving

    def update(self, step: float) -> None:
        self._moment.update(step)

    def finish_moving(self) -> None:
        self._moment.finish()

    def fit(self, canvas: Canvas) -> None:
        self.title = self._entry.title[0]

    def _play_again(self) -> None:
        sheet = self._game.sheet
        enter(self.host, entry.fresh(self.services.rng, sheet.own_terms, sheet.stop))

    def _go_on(self, *ways: routes.Route) -> None:
        self.stage.pop_to_bottom()
        for route in ways:
            self.host.open(route)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        top, middle, foot = rows(body.inflate(0, 8), 176, REST, BUTTON_HEIGHT, gap=14)
        picture, result = columns(top, 500, REST, gap=28)
        self._draw_prize(canvas, picture)
        self._draw_result(canvas, result)
        standings, verdict = columns(middle, 500, REST, gap=28)
        self._draw_standings(canvas, standings if self._game.played else middle)
        if self._cup:
            verdict, room = rows(verdict, REST, 72, gap=8)
            self._draw_room(canvas, room, self._cup)
        if self._game.played:  # among friends, nobody is marked
            self._draw_verdict(canvas, verdict)
        buttons = [Button(_AGAIN, self._play_again), Button(_DONE, self.stage.pop_to_bottom)]
        if self._cup and self._cup.ends_the_tour:
            bow = partial(self._go_on, routes.Tour(), routes.Finale())
            buttons.append(Button(_FINALE, bow, "best"))
        elif self._cup:
            buttons.append(Button(_ONWARD, partial(self._go_on, routes.Tour()), "best"))
        for place, button in zip(self._places(foot), buttons, strict=False):
            self.ui.button(place, button)
        self._moment.draw_confetti(canvas, body, self._confetti)

    @staticmethod
    def _places(foot: FRect) -> list[FRect]:
        """For the buttons, clear of the middle, where Continue was."""
        again, done, _middle, onward = columns(foot, 190, 190, REST, 300, gap=GAP)
        return [again, done, onward]

    def _draw_prize(self, canvas: Canvas, area: FRect) -> None:
        """In the room where it was played: the cup or the medal, or else whoever came first."""
        final, rank = self._game.standings, self._prize.rank
        draw_place(canvas, place_of(final.terms.rules), area, 14)
        centre = self._moment.light(canvas, area.center, 116)
        if rank:
            (draw_cup if self._cup else draw_medal)(canvas, rank, centre, 152)
        else:
            first = final.ranking[0]
            draw_portrait(canvas, self._face(first), centre, 136, self._mood(first))

    def _draw_result(self, canvas: Canvas, area: FRect) -> None:
        (headline, detail), lines = words.placing(self._game.standings), rows(area, 62, 34, REST)
        ink = theme.GOLD if self._confetti else theme.CREAM
        canvas.text(headline, lines[0].midleft, 44, ink, "slab", width=area.width)
        canvas.text(detail, lines[1].midleft, 19, width=area.width)
        canvas.paragraph(self._prize.news, lines[2].inflate(0, -8), 20, theme.PALE_GOLD, "bold")

    def _draw_room(self, canvas: Canvas, area: FRect, won: Cup) -> None:
        """The cups at this room's stops, and the card back that all three win."""
        here = won.stop
        canvas.box(area, theme.RAISED, 10)
        *places, back, note = columns(area.inflate(-16, -8), 96, 96, 96, 56, REST, gap=8)
        for stop, place in zip(tour.stops_in(here.place), places, strict=True):
            cup = won.now.cups.get(stop.id, 0)
            draw_badge(canvas, stop, place.move(-18, 0).center, 54, bool(cup) or stop == here)
            draw_cup(canvas, cup, place.move(24, 8).center, 38)
        is_won = here.place in won.now.rooms_won
        draw_back(canvas, here.place, Pose(*back.center, 0.36), dimmed=not is_won)
        offer = _("A cup at all three stops wins you this card back.")
        yours = _("This card back is yours. You can choose it in your cabinet.")
        canvas.paragraph(yours if is_won else offer, note.inflate(0, -14), 16, theme.MUTED)

    def _face(self, seat: int) -> str:
        return self._game.terms.seats[seat].face or self.services.settings.portrait

    def _mood(self, seat: int) -> Mood:
        final = self._game.standings
        if final.place(seat) == 1 or (seat == final.terms.player and self._prize.rank):
            return "glad"
        return "sad" if final.place(seat) >= len(final.seats) or not final.is_in(seat) else "calm"

    def _draw_standings(self, canvas: Canvas, area: FRect) -> None:
        """A lone player stands among the targets."""
        final = self._game.standings
        lines = rows(area, *[REST] * (len(final.seats) + len(final.terms.targets)), gap=6)
        if targets := final.terms.targets:
            self._draw_seat(canvas, lines.pop(final.place(0) - 1), 0)
            for rank, target, line in zip(RANKS, targets, lines, strict=False):
                canvas.box(line, None, 10, theme.LINE)
                _place, cup, name, _bar, chips = self._cells(line)
                draw_cup(canvas, rank, cup.center, cup.width * 0.8)
                canvas.text(_("Target"), name.midleft, 19, theme.MUTED, width=name.width)
                canvas.text(
                    figures.amount(target), chips.midright, 20, theme.MUTED, "bold", "right"
                )
        else:
            for seat, line in zip(final.ranking, lines, strict=False):
                self._draw_seat(canvas, line, seat)

    @staticmethod
    def _cells(line: FRect) -> list[FRect]:
        return columns(line.inflate(-28, 0), 46, min(92, line.height - 10), 140, REST, 104, gap=8)

    def _draw_seat(self, canvas: Canvas, line: FRect, seat: int) -> None:
        final, terms = self._game.standings, self._game.terms
        canvas.box(line, theme.RAISED, 10, theme.GOLD if seat in terms.people else None, 2)
        place, face, name, bar, chips = self._cells(line)
        if not terms.targets:
            ordinal = figures.ordinal(final.place(seat))
            canvas.text(ordinal, place.midleft, 19, theme.MUTED, "bold", width=place.width + 6)
        draw_portrait(canvas, self._face(seat), face.center, face.width, self._mood(seat))
        canvas.label(words.name_of(terms, seat), name, 20, theme.CREAM, "slab")
        if final.is_in(seat):
            most = max(int(max(final.chips)), *terms.targets, 1)
            length = max(10, bar.width * float(final.chips[seat] / most))
            colour = theme.GOLD if seat in terms.people else theme.SAGE
            canvas.box(FRect(bar.left, bar.centery - 5, length, 10), colour, 5)
        else:
            canvas.text(
                pgettext("knocked out", "Out"), bar.midleft, 17, theme.MUTED, width=bar.width
            )
        amount = figures.balance(final.chips[seat])
        ink = theme.CREAM if final.is_in(seat) else theme.MUTED
        canvas.text(amount, chips.midright, 20, ink, "bold", "right", chips.width)

    def _remarks(self) -> list[tuple[str, Words]]:
        """Each under its heading."""
        if not (verdict := self._judging.result):
            return [(_("Your play"), FAILED[1] if self._judging.failed else _("Working it out"))]
        point = self._hindsight.result
        mattered = [(point.heading, point.words)] if point else []
        return [*mattered, (_("Your play"), f"{verdict.luck} {verdict.accuracy}")]

    def _draw_verdict(self, canvas: Canvas, area: FRect) -> None:
        """Each remark has the height that it needs, or its share of what there is."""
        remarks, heading_height, gap = self._remarks(), 30, 8
        needs = [canvas.depth(text, 18, area.width) + 1 for _heading, text in remarks]
        share = min(1, (area.height - len(needs) * (heading_height + gap) + gap) / sum(needs))
        places = rows(area, *[heading_height + need * share for need in needs], gap=gap)
        for (heading, text), place in zip(remarks, places, strict=True):
            head, rest = rows(place, heading_height, REST)
            canvas.text(heading, head.midleft, 20, theme.CREAM, "slab", width=head.width)
            canvas.paragraph(text, rest, 18, theme.MUTED)
