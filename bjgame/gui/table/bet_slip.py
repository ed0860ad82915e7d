"""The next bet, while the player makes it up."""

from bjgame.gui.services import Services
from bjgame.gui.ui.fields import NumberField
from bjgame.gui.ui.inputs import Input
from bjgame.rules import IllegalAction
from bjgame.text import figures


class BetSlip:
    """A bet that is typed, stepped or built from chips. It may not be one that can be placed."""

    def __init__(self, services: Services) -> None:
        self._session, self._sounds = services.session, services.sounds
        self._field = NumberField()
        self.reset()

    def reset(self) -> None:
        """Go back to the last bet, or to the minimum if that cannot be bet."""
        self._field.set(str(self._session.usual_bet))

    @property
    def amount(self) -> int:
        """The chips on the circle."""
        return self._field.whole or 0

    @property
    def shown(self) -> str:
        """The bet in figures; what was typed, if that is no number of chips."""
        return self._field.text if self._is_garbled else figures.amount(self.amount)

    @property
    def _is_garbled(self) -> bool:
        return bool(self._field.text) and self._field.whole is None

    @property
    def fault(self) -> str:
        """Why the bet cannot be placed; nothing if it can."""
        if self._is_garbled:
            return "A bet is a whole number of chips"
        try:
            self._session.rules.check_bet(self.amount, self._session.available)
        except IllegalAction as error:
            return str(error).capitalize()
        return ""

    def wants(self, given: Input) -> bool:
        """Whether a key or a character would change the bet."""
        return self._field.wants(given) or given.pressed in ("up", "down")

    def take(self, given: Input) -> None:
        """Type into the bet, or step it."""
        self.step(given.step) if given.step else self._field.take(given)

    def step(self, turn: int) -> None:
        """Move by the table's minimum, within what can be bet."""
        least = self._session.rules.min_bet
        self.set(max(least, min(self.amount + turn * least, self._session.highest_bet)))

    def has_room_for(self, chip: int) -> bool:
        """Whether the table and the bankroll allow one more chip."""
        return self.amount + chip <= self._session.highest_bet

    def add(self, chip: int) -> None:
        """Put one more chip on the circle."""
        self.set(self.amount + chip)

    def set(self, amount: int) -> None:
        """Put just these chips on the circle."""
        if amount != self.amount:
            self._sounds.play("chips")
        self._field.set(str(amount))
