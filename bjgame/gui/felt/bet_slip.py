"""The next round's bets, while the player makes them up."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bjgame.game import Game
from bjgame.gui import commands
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.playback import TRAVEL, Playback
from bjgame.gui.services import Services
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Press
from bjgame.gui.ui.fields import NumberField
from bjgame.gui.ui.inputs import Input
from bjgame.language import _
from bjgame.rules.bets import MOST_SPOTS, Bets, fault_in
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures

Circle = int | WagerKind  # one of the player's spots, in dealing order, or a side bet


class Throw(NamedTuple):
    """Chips on their way to a circle, which already counts them."""

    circle: Circle
    amount: int
    origin: Pose
    since: float


class BetSlip:
    """Bets that are typed, stepped or built from chips, on the `chosen` circle.

    They may not be bets that can be placed; `fault` then says why.
    """

    def __init__(self, game: Game, services: Services, playback: Playback) -> None:
        self._game, self._services, self.playback = game, services, playback
        self.reset()

    def reset(self) -> None:
        """Begin again from the game's usual bets."""
        usual = self._game.usual_bets
        spots = [*usual.spots, *[usual.spots[0]] * MOST_SPOTS][:MOST_SPOTS]
        sides = {kind: usual.side.get(kind, 0) for kind in self._game.side_bets}
        amounts: list[tuple[Circle, int]] = [*enumerate(spots), *sides.items()]
        self._fields = {circle: NumberField(str(amount)) for circle, amount in amounts}
        self._chosen: Circle = 0
        self._history: list[tuple[Circle, str]] = []
        self._throws: list[Throw] = []

    @property
    def spots(self) -> int:
        """How many spots are to be played. It may be changed while the bets are being made up."""
        return len(self._game.usual_bets.spots)

    @property
    def circles(self) -> list[Circle]:
        """The player's spots as they lie, from the left, and then the side bets."""
        sides = [circle for circle in self._fields if isinstance(circle, WagerKind)]
        return [*reversed(range(self.spots)), *sides]

    @property
    def chosen(self) -> Circle:
        """The circle that chips and typing go to."""
        return self._chosen if self._chosen in self.circles else 0

    def choose(self, circle: Circle) -> None:
        """Choose a circle, so that a number typed replaces what is on it."""
        self._chosen = circle
        self._fields[circle].is_selected = True

    @property
    def bets(self) -> Bets:
        """All that is on the circles."""
        sides = (circle for circle in self._fields if isinstance(circle, WagerKind))
        spots = tuple(self.on(spot) for spot in range(self.spots))
        return Bets(spots, {kind: self.on(kind) for kind in sides if self.on(kind)})

    def on(self, circle: Circle) -> int:
        """The chips on a circle."""
        return self._fields[circle].whole or 0

    @property
    def amount(self) -> int:
        """The chips on the chosen circle."""
        return self.on(self.chosen)

    def shown(self, circle: Circle) -> str:
        """A bet in figures; what was typed, if that is no number of chips."""
        text = self._fields[circle].text
        return text if self._is_garbled(circle) else figures.amount(self.on(circle))

    def _is_garbled(self, circle: Circle) -> bool:
        return bool(self._fields[circle].text) and self._fields[circle].whole is None

    @property
    def fault(self) -> str:
        """Why the bets cannot be placed; nothing if they can."""
        if any(map(self._is_garbled, self.circles)):
            return _("A bet is a whole number of chips.")
        return fault_in(self._game.rules, self.bets, self._game.available)

    def wants(self, given: Input) -> bool:
        """Whether a key or a character would change the bet."""
        is_step = given.pressed in ("up", "down")
        return is_step or self._fields[self.chosen].wants(given) or bool(self._change_for(given))

    def take(self, given: Input) -> None:
        """Type into the chosen bet, or step, double or halve it."""
        field = self._fields[self.chosen]
        if change := self._change_for(given):
            change()
        elif given.step:
            self.step(given.step)
        else:
            before, is_new_number = field.text, field.is_selected
            field.take(given)
            if is_new_number:  # a number is undone whole
                self._history.append((self.chosen, before))
            self._throws = []

    @property
    def changes(self) -> dict[Command, Press]:
        """Doubling, halving and undoing, each with what does it if it can be done."""
        now, (least, most) = self.amount, self._limits
        twice, half = (min(most, max(least, amount)) for amount in (2 * now, now // 2))
        return {
            commands.DOUBLE_BET: partial(self.set, twice) if 0 < now < twice else None,
            commands.HALVE_BET: partial(self.set, half) if least <= half < now else None,
            commands.UNDO: self._undo if self._undone else None,
        }

    def _change_for(self, given: Input) -> Press:
        """What a key does from a result too. There is nothing to undo until the bet is open."""
        for command, press in self.changes.items():
            if given.pressed in command.keys and command.id != commands.UNDO.id:
                return press
        return None

    @property
    def _undone(self) -> int:
        """How far back the last change is that still shows; 0 if there is none."""
        for steps, (circle, text) in enumerate(reversed(self._history), 1):
            if circle in self.circles and text != self._fields[circle].text:
                return steps
        return 0

    def _undo(self) -> None:
        steps = self._undone
        self._chosen, text = self._history[-steps]
        del self._history[-steps:]
        self._fields[self._chosen].set(text)
        self._throws = []
        self._services.sounds.play("chips")

    @property
    def _limits(self) -> tuple[int, int]:
        """The least and the most that the chosen circle can hold, beside the others."""
        bets, chosen, chips = self.bets, self.chosen, self._game.available
        if isinstance(chosen, WagerKind):
            rest = replace(bets, side={**bets.side, chosen: 0})
            return 1, min(*bets.spots, int((chips - rest.total) / len(bets.spots)))
        rules = self._game.rules
        least = max([rules.min_bet, *bets.side.values()])
        return least, min(rules.max_bet, int(chips - bets.total + self.amount))

    def step(self, turn: int) -> None:
        """Move by the table's minimum, within what can be bet."""
        stride = self._game.rules.min_bet
        least = 0 if isinstance(self.chosen, WagerKind) else stride
        self.set(max(least, min(self.amount + turn * stride, self._limits[1])))

    def has_room_for(self, chip: int) -> bool:
        """Whether the table and the bankroll allow one more chip."""
        return self.amount + chip <= self._limits[1]

    def add(self, chip: int, origin: Pose) -> None:
        """Throw one more chip to the chosen circle."""
        self.set(self.amount + chip, origin)

    def set(self, amount: int, origin: Pose | None = None) -> None:
        """Put just these chips on the chosen circle. Any more fly in, from a place or the rail."""
        field, more, playback = self._fields[self.chosen], amount - self.amount, self.playback
        if more:
            self._services.sounds.play("chips")
        if more > 0 and playback.linger(TRAVEL):
            throw = Throw(self.chosen, more, origin or playback.layout.bank, playback.now)
            self._throws = [*self.throws, throw]
        elif more:
            self._throws = []
        self._history.append((self.chosen, field.text))
        field.set(str(amount))

    @property
    def throws(self) -> list[Throw]:
        """The chips that are in the air."""
        return [throw for throw in self._throws if self.playback.now < throw.since + TRAVEL]
