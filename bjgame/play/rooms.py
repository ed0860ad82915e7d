"""The casino's rooms, from the lowest stakes up, and the bankroll that suits each."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from bjgame.language import _
from bjgame.rules import Rules
from bjgame.rules.choices import Bonuses, Felt
from bjgame.rules.files import FOR_POINTS, HIGHER_ROOMS, MAIN_FLOOR, VARIANTS, built_in

_BETS_IN_A_BANKROLL = 100


class Place(StrEnum):
    """Where a table stands: at home, or in one of the casino's four rooms."""

    HOME = "home"
    MAIN = "main"
    HARBOUR = "harbour"
    HIGH = "high"
    SALON = "salon"


_BY_FELT = {Felt.BLUE: Place.HARBOUR, Felt.RED: Place.HIGH, Felt.PURPLE: Place.SALON}


def place_of(rules: Rules) -> Place:
    """The room with this table's felt. A green table is at home if it plays for points."""
    return _BY_FELT.get(rules.felt, Place.MAIN if rules.plays_for_chips else Place.HOME)


@dataclass(frozen=True, slots=True)
class Room:
    """Built-in tables, by their keys, that share their limits and their felt."""

    name: str
    tables: tuple[str, ...]

    @property
    def rules(self) -> Rules:
        """Those of its first table."""
        return built_in(self.tables[0])

    @property
    def suiting_bankroll(self) -> int:
        """Enough to ride out a bad run at the smallest bet. Nobody is kept out for having less."""
        return _BETS_IN_A_BANKROLL * self.rules.min_bet


def main_floor() -> Room:
    """The room with the lowest stakes."""
    return Room(_("Main floor"), MAIN_FLOOR)


def rooms() -> list[Room]:
    """Every room, from the lowest stakes up."""
    higher = (Room(built_in(key).title, (key,)) for key in HIGHER_ROOMS)
    return [main_floor(), *higher]


def points_rooms() -> list[Room]:
    """The tables for points, each as a room of its own."""
    return [Room(built_in(key).title, (key,)) for key in FOR_POINTS]


def variant_rooms() -> list[Room]:
    """The main floor's other games, each as a room of its own."""
    return [Room(built_in(key).title, (key,)) for key in VARIANTS]


def variant_of(rules: Rules) -> str | None:
    """The key of the built-in table whose game this is, unless it is plain blackjack."""
    if rules.free_bets:
        return "free-bet"
    return None if rules.bonuses is Bonuses.NONE else "spanish"


def next_room(rules: Rules, bankroll: Decimal) -> Room | None:
    """Where to go from a table: the best higher room that a bankroll suits, or else the nearest."""
    higher = [room for room in rooms()[1:] if room.rules.min_bet > rules.min_bet]
    if not (higher and rules.plays_for_chips):
        return None
    suited = [room for room in higher if room.suiting_bankroll <= bankroll]
    return suited[-1] if suited else higher[0]


def is_too_dear(key: str, chips: Decimal) -> bool:
    """Whether a table is a higher room that these chips cannot bet in, though they can below."""
    return key in HIGHER_ROOMS and main_floor().rules.min_bet <= chips < built_in(key).min_bet
