"""The bankroll that a player chooses to start with, at first or on starting over."""

from decimal import Decimal

from bjgame.language import _
from bjgame.storage import history, stored
from bjgame.storage.history import Rebuy
from bjgame.storage.save import Save
from bjgame.storage.start import Start
from bjgame.text import figures

SMALLEST, LARGEST = 50, 1_000_000


def check(bankroll: int | None) -> int:
    """A number that can be started with, or `ValueError`."""
    if bankroll is None or not SMALLEST <= bankroll <= LARGEST:
        words = _("A bankroll is {least} to {most} whole chips.")
        raise ValueError(words.format(least=SMALLEST, most=figures.number(LARGEST)))
    return bankroll


def begin(save: Save, bankroll: int) -> None:
    """Replace the bankroll, and write the difference in the history. The caller commits."""
    chips = check(bankroll) - save.get(stored.BANKROLL)
    row = Rebuy(save.get(stored.ROUNDS_PLAYED), history.now(), chips)
    save.add(row)
    start = Start(row.after_round, row.time, row.chips, bankroll)
    save.put(stored.STARTS, [*save.get(stored.STARTS), start])
    save.put(stored.BANKROLL, Decimal(bankroll))


def chosen(save: Save) -> int:
    """What the player last started with."""
    starts = save.get(stored.STARTS)
    return starts[-1].bankroll if starts else stored.FRESH_BANKROLL


def taken(save: Save) -> list[Rebuy | Start]:
    """Every start and rebuy, oldest first."""
    rows: list[Rebuy | Start] = [*save.rebuys()]
    for start in save.get(stored.STARTS):
        row = Rebuy(start.after_round, start.time, start.chips)
        if row in rows:  # unless damage has taken it
            rows[rows.index(row)] = start
    return rows
