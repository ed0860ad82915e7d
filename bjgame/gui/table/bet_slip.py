"""The next round's bets, while the player makes them up."""

from dataclasses import replace

from bjgame.gui.services import Services
from bjgame.gui.ui.fields import NumberField
from bjgame.gui.ui.inputs import Input
from bjgame.rules import IllegalAction, side_bets
from bjgame.rules.bets import MOST_SPOTS, Bets, check_bets
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures

Circle = int | WagerKind  # one of the player's spots, in dealing order, or a side bet


class BetSlip:
    """Bets that are typed, stepped or built from chips, on the `chosen` circle.

    They may not be bets that can be placed; `fault` then says why.
    """

    def __init__(self, services: Services) -> None:
        self._services, self._session = services, services.session
        self.reset()

    def reset(self) -> None:
        """Go back to the last bets, cut down to what can be placed."""
        usual = self._session.usual_bets
        spots = [*usual.spots, *[usual.spots[0]] * MOST_SPOTS][:MOST_SPOTS]
        sides = {kind: usual.side.get(kind, 0) for kind in side_bets.offered(self._session.rules)}
        amounts: list[tuple[Circle, int]] = [*enumerate(spots), *sides.items()]
        self._fields = {circle: NumberField(str(amount)) for circle, amount in amounts}
        self._chosen: Circle = 0

    @property
    def circles(self) -> list[Circle]:
        """The player's spots as they lie, from the left, and then the side bets."""
        sides = [circle for circle in self._fields if isinstance(circle, WagerKind)]
        return [*reversed(range(self._services.spots)), *sides]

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
        spots = tuple(self.on(spot) for spot in range(self._services.spots))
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
            return "A bet is a whole number of chips"
        try:
            check_bets(self._session.rules, self.bets, self._session.available)
        except IllegalAction as error:
            return str(error)[0].upper() + str(error)[1:]
        return ""

    def wants(self, given: Input) -> bool:
        """Whether a key or a character would change the bet."""
        return self._fields[self.chosen].wants(given) or given.pressed in ("up", "down")

    def take(self, given: Input) -> None:
        """Type into the chosen bet, or step it."""
        self.step(given.step) if given.step else self._fields[self.chosen].take(given)

    @property
    def _most(self) -> int:
        """The most that the chosen circle can hold, beside the others."""
        bets, chosen, chips = self.bets, self.chosen, self._session.available
        if isinstance(chosen, WagerKind):
            rest = replace(bets, side={**bets.side, chosen: 0})
            return min(*bets.spots, int((chips - rest.total) / len(bets.spots)))
        return min(self._session.rules.max_bet, int(chips - bets.total + self.amount))

    def step(self, turn: int) -> None:
        """Move by the table's minimum, within what can be bet."""
        stride = self._session.rules.min_bet
        least = 0 if isinstance(self.chosen, WagerKind) else stride
        self.set(max(least, min(self.amount + turn * stride, self._most)))

    def has_room_for(self, chip: int) -> bool:
        """Whether the table and the bankroll allow one more chip."""
        return self.amount + chip <= self._most

    def add(self, chip: int) -> None:
        """Put one more chip on the chosen circle."""
        self.set(self.amount + chip)

    def set(self, amount: int) -> None:
        """Put just these chips on the chosen circle."""
        if amount != self.amount:
            self._services.sounds.play("chips")
        self._fields[self.chosen].set(str(amount))
