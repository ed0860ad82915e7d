"""The way to a tournament, the question before one is abandoned, and how one ended."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.contest import words
from bjgame.contest.game import Contest
from bjgame.contest.terms import MOST_SEATS, Kind, Scoresheet
from bjgame.gui.felt.banner import EVEN, WON
from bjgame.gui.host import FAILED, Host, Sheet
from bjgame.gui.tournament_lobby import TournamentLobby, enter
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import _, lazy
from bjgame.play import entry
from bjgame.play.entry import Entry
from bjgame.storage import stored
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.contest.report import Verdict


# Neither has Space, which a brisk player is still pressing when the last round ends.
_AGAIN, _DONE = (
    Command("again", lazy("Play another"), ("a",)),
    Command("done", lazy("My table"), ("t",)),
)


def _judged(game: Contest) -> Verdict:
    from bjgame.contest.report import judge  # here, since it brings NumPy

    return judge(game.played, game.terms.rounds)


class Ending(Sheet):
    """The placing is shown at once, and the rest when it has been worked out."""

    def __init__(self, host: Host, kind: Kind) -> None:
        super().__init__(host)
        sheet = self.services.save.get(stored.CONTESTS[kind])
        assert sheet
        self.title = Entry(self.services.save, sheet).title[0]
        self._game = Contest(sheet)
        self._judging = self.services.quick.ask(partial(_judged, self._game))

    def _play_another(self) -> None:
        enter(
            self.host,
            entry.fresh(self.services.rng, self._game.sheet.own_terms, self._game.sheet.stop),
        )

    def fill(self, canvas: Canvas, body: FRect) -> None:
        top, middle, foot = rows(body, 116, REST, BUTTON_HEIGHT, gap=16)
        final = self._game.standings
        fill, ink = (
            WON
            if any(final.place(seat) == 1 for seat in final.terms.people)
            else (theme.RAISED, EVEN[1])
        )
        canvas.box(top, fill, 14)
        (headline, detail), lines = words.placing(final), rows(top.inflate(-40, -24), 56, REST)
        canvas.text(headline, lines[0].center, 42, ink, "slab", "center", lines[0].width)
        canvas.text(detail, lines[1].center, 19, ink, align="center", width=lines[1].width)
        standings, verdict = columns(middle, 500, REST, gap=32)
        self._draw_standings(canvas, standings)
        self._draw_verdict(canvas, verdict)
        buttons = [Button(_AGAIN, self._play_another), Button(_DONE, self.stage.pop_to_bottom)]
        self.ui.row(columns(foot, REST, 420)[1], buttons)  # clear of where Continue was

    def _draw_standings(self, canvas: Canvas, area: FRect) -> None:
        final, lines = self._game.standings, rows(area, *[REST] * MOST_SEATS, gap=8)
        for seat, line in zip(final.ranking, lines, strict=False):
            canvas.box(
                line, theme.RAISED, 10, theme.GOLD if seat in final.terms.people else None, 2
            )
            place, name, bar, chips = columns(line.inflate(-32, 0), 56, 116, REST, 96, gap=GAP)
            canvas.text(figures.ordinal(final.place(seat)), place.midleft, 19, theme.MUTED, "bold")
            canvas.text(
                words.name_of(final.terms, seat),
                name.midleft,
                20,
                theme.CREAM,
                "slab",
                width=name.width,
            )
            if final.is_in(seat):
                length = max(10, bar.width * float(final.chips[seat] / (max(final.chips) or 1)))
                colour = theme.GOLD if seat in final.terms.people else theme.SAGE
                canvas.box(FRect(bar.left, bar.centery - 5, length, 10), colour, 5)
            else:
                canvas.text(_("Out"), bar.midleft, 17, theme.MUTED)
            amount = figures.amount(final.chips[seat])
            canvas.text(amount, chips.midright, 20, theme.CREAM, "bold", "right", chips.width)

    def _draw_verdict(self, canvas: Canvas, area: FRect) -> None:
        verdict = self._judging.result
        waiting = FAILED[1] if self._judging.failed else _("Working it out")
        texts = (verdict.accuracy, verdict.luck) if verdict else (waiting, waiting)
        places = rows(area, REST, REST, gap=8)
        for heading, text, place in zip(
            (_("Your play"), _("Your luck")), texts, places, strict=True
        ):
            head, rest = rows(place, 38, REST)
            canvas.text(heading, head.midleft, 22, theme.CREAM, "slab")
            canvas.paragraph(text, rest, 18, theme.MUTED)


_KEEP, _ABANDON = (
    Command("keep", lazy("Keep it"), ("space",)),
    Command("abandon", lazy("Abandon"), ("y",)),
)
_WARNING = lazy("It cannot be taken up again, and counts as played but not won.")


class Tournaments(Sheet):
    """The lobby on a sheet of its own."""

    title = lazy("Tournament")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._lobby = TournamentLobby(self)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        self._lobby.fill(canvas, body)


class Abandon(Sheet):
    """Asks before an unfinished tournament is thrown away."""

    title = lazy("Abandon this contest?")
    size = (760, 250)

    def __init__(self, host: Host, sheet: Scoresheet) -> None:
        super().__init__(host)
        self._game = Entry(self.services.save, sheet)

    def _abandon(self) -> None:
        self._game.abandon()
        self.stage.pop()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=10)
        canvas.paragraph(_WARNING, text, 19)
        buttons = [Button(_ABANDON, self._abandon), Button(_KEEP, self.stage.pop, "default")]
        self.ui.row(foot.inflate(-200, 0), buttons)
