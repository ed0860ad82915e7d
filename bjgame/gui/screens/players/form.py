"""What the screens about players share: a name to type or pick, and a bankroll to choose."""

from collections.abc import Callable

from pygame import FRect

from bjgame.gui.host import Host, Screen
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import NumberField, TextField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Choice, Widgets, next_stop, stepped
from bjgame.play import bankrolls
from bjgame.storage.players import LONGEST_NAME, unlike

NAME, _SUGGEST = Command("name", "Name"), Command("suggest", "Pick a name")
BANKROLL = Command("bankroll", "Starting bankroll")
_READY_NAMES = ("Ace", "Lucky", "Sparky", "Clover", "Domino", "Maverick", "Pip", "Joker")
_BANKROLLS = (100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000)


def as_sentence(error: Exception) -> str:
    """A fault, to be shown on a line of its own."""
    words = str(error)
    return f"{words[:1].upper()}{words[1:]}."


def fault_of(attempt: Callable[[], object]) -> str:
    """Do something; if it is refused, say why."""
    try:
        attempt()
    except ValueError as error:
        return as_sentence(error)
    return ""


def show_players(host: Host, news: str) -> None:
    """Close the screens about players, and open the list afresh."""
    while len(host.stage.stack) > 1:
        host.stage.pop()
    host.open(Screen.PLAYERS, news)


class NameEntry:
    """A name, and its `fault` by `check`. With none to begin from, it is a ready one."""

    def __init__(self, name: str, taken: list[str], check: Callable[[str], object]) -> None:
        ready = [each for each in _READY_NAMES if unlike(each, taken) == each]
        self._ready = ready or [unlike(each, taken) for each in _READY_NAMES]
        # It takes more than a name may have, so that a long one is refused and never cut short.
        self._field = TextField(name or self._ready[0], 2 * LONGEST_NAME)
        self._check = check
        self._look_over()

    @property
    def text(self) -> str:
        """The name as it stands."""
        return self._field.text

    def _look_over(self) -> None:
        self.fault = fault_of(lambda: self._check(self.text))

    def _type(self, given: Input) -> None:
        self._field.take(given)
        self._look_over()

    def _suggest(self) -> None:
        now = self.text if self.text in self._ready else self._ready[-1]
        self._field.set(stepped(self._ready, now, 1))
        self._look_over()

    def draw_field(self, ui: Widgets, rect: FRect) -> None:
        """The line to type on."""
        ui.text_field(rect, NAME, self._field, self._type)

    def draw_button(self, ui: Widgets, rect: FRect) -> None:
        """The button that gives the next ready name, for a player with only a mouse."""
        ui.button(rect, Button(_SUGGEST, self._suggest, "quiet"))


class BankrollEntry:
    """A starting bankroll, stepped or typed."""

    def __init__(self, chips: int) -> None:
        self._field = NumberField(f"{chips:,}")

    @property
    def fault(self) -> str:
        """Why what is typed will not do, if it will not."""
        return fault_of(lambda: self.chips)

    @property
    def chips(self) -> int:
        """The bankroll, or `ValueError`."""
        return bankrolls.check(self._field.whole)

    def _step(self, step: int) -> None:
        self._field.set(f"{next_stop(_BANKROLLS, self._field.whole or 0, step):,}")

    def _type(self, given: Input) -> None:
        if given.kind == "key" and self._field.is_selected:
            self._field.set("")  # rubbing out one digit would leave a comma astray
        self._field.take(given)

    def draw(self, ui: Widgets, rect: FRect) -> None:
        """The figure between its arrows."""
        ui.choice(rect, Choice(BANKROLL, self._field.text, self._step, self._type))
