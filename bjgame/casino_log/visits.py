"""A visit, and what its plan expected."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from bjgame.language import _
from bjgame.text import figures

MOST_VISITS = 10_000


class LogError(ValueError):
    """Something that cannot go into the log. The message is for the player."""


def check_length(visits: int) -> None:
    """Raise `LogError` if a log cannot hold so many."""
    if visits > MOST_VISITS:
        words = _("The log holds at most {most} visits.")
        raise LogError(words.format(most=figures.number(MOST_VISITS)))


class Expectation(NamedTuple):
    """A plan in a few words, with the mean and the standard deviation of an hour by it."""

    plan: str
    win_per_hour: float
    sd_per_hour: float


class Visit(NamedTuple):
    """`table` is a name, and need not be of a table that the game knows.

    `imported_as` is the `likeness` of the row that it came from, which outlasts any change.
    """

    day: date
    table: str
    hours: Decimal
    result: Decimal
    note: str = ""
    expectation: Expectation | None = None
    imported_as: str = ""

    @property
    def expected(self) -> float | None:
        """What its plan expected it to win."""
        return self.expectation.win_per_hour * float(self.hours) if self.expectation else None

    @property
    def likeness(self) -> str:
        """What is the same for a visit however it is written, and whatever its note."""
        return f"{self.day} {self.hours:.2f} {self.result:.2f} {self.table.casefold()}"


# Visits by their ids. As a change to the log, None removes one.
Visits = dict[str, Visit]
Changes = dict[str, Visit | None]
