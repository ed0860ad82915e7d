"""What every scene on the felt shares: the top bar, the rail, and hurrying the cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from bjgame.game import Game
from bjgame.gui.felt.layout import BAR, Layout
from bjgame.gui.felt.playback import Playback
from bjgame.gui.felt.rail import Placed, Rail
from bjgame.gui.host import Host
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns
from bjgame.gui.ui.canvas import LARGE, Canvas
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.stage import Scene
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.language import Words, lazy
from bjgame.rules import Rules

_DEALER = 96  # the width that the dealer takes, in the middle of a game's top bar


def new_playback(host: Host, rules: Rules) -> Playback:
    """An empty felt."""
    canvas, services = host.stage.canvas, host.services
    return Playback(rules, Layout(canvas.width, canvas.height), services.settings, services.sounds)


class FeltScene(Scene):
    """A scene whose cards may be moving. A press finishes the movement, and a lit button works.

    So it is for the scene to dim a button until `playback.is_seen`, if it acts on the cards.
    """

    title: Words = lazy("The table")
    has_coach = False
    game: Game | None = None  # what is being played, unless the cards are only shown

    def __init__(self, host: Host, playback: Playback, ui: Widgets | None = None) -> None:
        super().__init__(ui or Widgets(host.stage.canvas))
        self.host, self.stage, self.services = host, host.stage, host.services
        self.playback = playback
        self.ui.is_at_table = True

    @property
    def is_moving(self) -> bool:
        return self.playback.is_busy or not self.playback.is_seen

    @property
    def rail(self) -> Rail:
        """The places of this table's buttons."""
        return Rail.at(self.stage.canvas, self.playback.rules)

    def key_for_pad(self, button: str) -> str:
        if button in ("up", "down") and self.typing is Typing.NUMBER:
            return button
        if button in ("left", "right"):
            is_wanted = any(button in each.command.keys for each in self.ui.all.values())
            return button if is_wanted else ""
        return "escape" if button == "b" and not self.game and self.playback.is_seen else ""

    def handle(self, given: Input) -> None:
        if given.kind in ("key", "down", "press") and not self.ui.aimed_at(given):
            self.finish_moving()
        super().handle(given)

    def update(self, step: float) -> None:
        self.playback.update(step)

    def fit(self, canvas: Canvas) -> None:
        self.playback.fit(canvas.width, canvas.height, has_coach=self.has_coach)

    def finish_moving(self) -> None:
        if self.playback.is_busy:
            self.playback.finish()

    def hurry_then(self, act: Callable[[], object]) -> None:
        """Finish all movement, and act."""
        self.finish_moving()
        act()

    def draw_rail(self, buttons: Placed) -> None:
        """The buttons on the rail."""
        for rect, button in buttons:
            press = button.press and partial(self.hurry_then, button.press)
            self.ui.button(rect, button._replace(press=press))

    def draw_bar(self, canvas: Canvas, title: str, detail: str, links: Sequence[Button]) -> None:
        """The top bar: a title and its detail on the left, and links on the right."""
        needed = sum(self.ui.link_width(link.command) for link in links)
        with canvas.text_up_to(
            canvas.text_scale if needed < (canvas.width - _DEALER) / 2 else LARGE
        ):
            self._draw_bar(canvas, title, detail, links)

    def _draw_bar(self, canvas: Canvas, title: str, detail: str, links: Sequence[Button]) -> None:
        widths = [self.ui.link_width(link.command) for link in links]
        words, *places = columns(
            FRect(24, canvas.top + 7, canvas.width - 36, BAR - 14), REST, *widths
        )
        if self.game:
            words.width = min(words.width, (canvas.width - _DEALER) / 2 - words.left)
        room = max(words.width * 0.55, words.width - canvas.measure(detail, 15) - 28)
        used = canvas.text(title, words.midleft, 20, theme.GOLD, "slab", width=room)
        _, rest, _ = columns(words, used + 16, REST, 12)
        canvas.label(detail, rest.move(0, 1), 15, theme.MUTED)
        if self.game:
            canvas.hush(words)
        for link, rect in zip(links, places, strict=True):
            if link.style == "best":
                canvas.box(rect.inflate(-4, 0), None, 17, theme.GOLD)
            self.ui.link(rect, link)

    def line_y(self, canvas: Canvas) -> float:
        """The height of the one line of news: between the player's cards and the rail."""
        return canvas.height - 102

    def draw_line(
        self, canvas: Canvas, text: str, fill: str = theme.PANEL, end: float = 0
    ) -> FRect:
        """One line of news. Returns the `end` left free in it."""
        y = self.line_y(canvas)
        widest = 900 if y > self.playback.layout.felt.top else 800  # between the far rail's plaques
        depth = canvas.roomy(30, 36)
        line = around(
            (canvas.width / 2, y), min(widest, canvas.measure(text, 16) + 36 + end), depth
        )
        canvas.box(line, fill, 15, theme.LINE)
        _, words, free, _ = columns(line.inflate(0, -4), 18, REST, end, 8)
        canvas.text(text, words.midleft, 16, width=words.width)
        return free
