"""The seats that a player has left at all their tables, as the save has them."""

from dataclasses import dataclass, replace
from decimal import Decimal

from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import Table


@dataclass(frozen=True, slots=True)
class Waiting:
    """A table at which a round is unfinished, and the chips that are staked on it."""

    table: Table
    chips: Decimal


def waiting(save: Save) -> list[Waiting]:
    """Every table at which a round is unfinished."""
    return [
        Waiting(Table(key, seat.rules), seat.staked)
        for key, seat in save.members(stored.SEATS).items()
        if seat and seat.staked is not None
    ]


def staked_elsewhere(save: Save, table: Table) -> Decimal:
    """The chips that lie on every table but one."""
    return sum((each.chips for each in waiting(save) if each.table.key != table.key), Decimal(0))


def has_practice_hand(save: Save, table: Table) -> bool:
    """Whether a round is unfinished in the practice at a table."""
    seat = save.get(stored.PRACTICE_SEATS[table.key])
    return bool(seat and seat.staked is not None and save.get(stored.PRACTICES[table.key]))


def last_table(save: Save) -> Table | None:
    """The table where the player left off, under the rules that it had then."""
    key = save.get(stored.LAST_TABLE)
    seat = save.get(stored.SEATS[key])
    return Table(key, seat.rules) if seat else None


def lower_bets(save: Save) -> None:
    """Make the last bet at every table its smallest, on one spot. The caller commits."""
    for key, seat in save.members(stored.SEATS).items():
        if seat:
            lowered = replace(seat, last_bet=seat.rules.min_bet, further_bets=(), side_bets={})
            save.put(stored.SEATS[key], lowered)
