"""The player's table as it looks now, which may be a moment behind the session."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING

from bjgame.gui import odds_jobs
from bjgame.gui.services import Services
from bjgame.gui.table.cards import draw_pile
from bjgame.gui.table.layout import CARD, Layout
from bjgame.gui.table.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.theme import Colour
from bjgame.play.jobs import Task
from bjgame.rules import events
from bjgame.strategy.hi_lo import count_line
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

_DEALS = (events.PlayerDealt, events.DealerDealt, events.HoleDealt)
_THICKEST = 10


class LiveTable:
    """The playback of the session's round, and figures that change only as things land."""

    def __init__(self, services: Services, canvas: Canvas) -> None:
        self._services, self._session, self._canvas = services, services.session, canvas
        self.playback = Playback(
            self._session.rules,
            Layout(canvas.width, canvas.height),
            services.settings,
            services.sounds,
        )
        self._advice: Task[Advice] | None = None
        self.catch_up()

    def show(self, new_events: Iterable[events.Event]) -> None:
        """Play a move's events, while the coach thinks about the decision that follows them."""
        self.playback.play(new_events)
        self.ask_coach()

    def ask_coach(self) -> None:
        """Drop any earlier advice, and ask about the present decision if the coach is on."""
        round_, self._advice = self._session.round, None
        if round_ and not round_.is_over and self._services.settings.coach != "off":
            work = partial(odds_jobs.advice, round_.position(), int(round_.bet))
            self._advice = self._services.quick.ask(work)

    @property
    def advice(self) -> Advice | None:
        """The advice on the hand in view, once it is known."""
        return self._advice.result if self._advice and not self.playback.is_busy else None

    @property
    def layout(self) -> Layout:
        """The page as it is now."""
        has_coach = self._services.settings.coach != "off" and not self.playback.is_dealers_turn
        return Layout(self._canvas.width, self._canvas.height, has_coach)

    def catch_up(self) -> None:
        """With nothing left to show, take the session's score and count."""
        session = self._session
        self.score, self.sitting_net = session.score, session.sitting_net
        self.count = count_line(session.rules, session.shoe.seen)
        self._discards = session.shoe.discards

    @property
    def bankroll(self) -> Decimal:
        """The chips in hand, as if the events not yet shown had not happened."""
        chips = self._session.available
        for event in self.playback.pending:
            if isinstance(
                event, events.BetPlaced | events.Doubled | events.Split | events.WagerPlaced
            ):
                chips += event.amount
            elif isinstance(event, events.HandSettled):
                chips -= event.bet + event.net
            elif isinstance(event, events.WagerSettled):
                chips -= event.amount + event.net
        return chips

    @property
    def cards_left(self) -> int | None:
        """The cards in the shoe; None while a shuffle has yet to be shown."""
        pending = self.playback.pending
        if any(isinstance(event, events.Shuffled) for event in pending):
            return None
        return len(self._session.shoe) + sum(isinstance(event, _DEALS) for event in pending)

    @property
    def under_piles(self) -> float:
        """The height of the words under the shoe and the tray."""
        shoe = self.playback.layout.shoe
        return shoe.y + CARD[1] * shoe.scale / 2 + 38

    def draw_piles(self, canvas: Canvas) -> None:
        """The shoe, how many cards it has, and the tray."""
        playback, rules, left = self.playback, self._session.rules, self.cards_left
        if playback.shuffling_since is not None:
            self._discards = 0
        elif not playback.is_sweeping:
            self._discards = self._session.shoe.discards
        if rules.is_endless:
            shoe, tray, label = _THICKEST, 0, "Endless pack"
        else:
            size = len(rules.cards)
            shoe, tray = (-(-n * _THICKEST // size) for n in (left or 0, self._discards))
            label = "" if left is None else f"{figures.counted(left, 'card')} left"
        draw_pile(canvas, playback.layout.tray, tray, dimmed=True)
        draw_pile(canvas, playback.layout.shoe, shoe)
        canvas.text(label, (playback.layout.shoe.x, self.under_piles), 16, align="center")

    def draw_figures(self, canvas: Canvas) -> None:
        """The bankroll or the score, in the rail's corners."""
        if self._session.rules.plays_for_chips:
            net = self.sitting_net
            draw_figure(canvas, "BANKROLL", figures.amount(self.bankroll))
            draw_figure(
                canvas, "THIS SITTING", figures.signed(net), theme.sign_colour(float(net)), True
            )
        else:
            score = self.score
            draw_figure(canvas, "SCORE", figures.signed(score.points))
            record = f"{score.won:,} · {score.lost:,} · {score.pushed:,}"
            draw_figure(canvas, "WON · LOST · PUSHED", record, on_right=True)


def draw_figure(
    canvas: Canvas, caption: str, figure: str, colour: Colour = theme.CREAM, on_right: bool = False
) -> None:
    """A captioned figure in a corner of the rail."""
    x = canvas.width - 26 if on_right else 26
    for text, y, size, ink, face in (
        (caption, canvas.height - 68, 13, theme.DIMMED_TEXT, "bold"),
        (figure, canvas.height - 38, 30, colour, "slab"),
    ):
        canvas.text(text, (x, y), size, ink, face, "right" if on_right else "left", 180)
