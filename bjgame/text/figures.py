"""Amounts, chances, places and dates as the language writes them, and as people type them."""

import re
from datetime import date
from decimal import Decimal

from bjgame.language import _, lazy, ngettext, separators
from bjgame.language import number as number
from bjgame.rules import amounts

Amount = Decimal | float | int

_LONGEST_NUMBER = 100
_TO = r"\s*(?:[-–—−:/]|-?to-?)\s*"
_SPREAD = rf"(?:1{_TO})?([^-:/x× ]+)\s*(?:[x×]|units?)?|([^-:/ ]+)\s*(?::|to)\s*1"
_PLACES = (
    lazy("1st"),
    lazy("2nd"),
    lazy("3rd"),
    lazy("4th"),
    lazy("5th"),
    lazy("6th"),
    lazy("7th"),
)
# A month is part of its message, since many languages inflect it after a day.
_DAYS = (
    (lazy("{day} January"), lazy("{day} Jan")),
    (lazy("{day} February"), lazy("{day} Feb")),
    (lazy("{day} March"), lazy("{day} Mar")),
    (lazy("{day} April"), lazy("{day} Apr")),
    (lazy("{day} May"), lazy("{day} May", "short")),
    (lazy("{day} June"), lazy("{day} Jun")),
    (lazy("{day} July"), lazy("{day} Jul")),
    (lazy("{day} August"), lazy("{day} Aug")),
    (lazy("{day} September"), lazy("{day} Sep")),
    (lazy("{day} October"), lazy("{day} Oct")),
    (lazy("{day} November"), lazy("{day} Nov")),
    (lazy("{day} December"), lazy("{day} Dec")),
)


def amount(value: Amount) -> str:
    """An amount without its sign, whole where it is: "1,000" or "52.50"."""
    return number(value, 0 if f"{value:.2f}".endswith(".00") else 2).removeprefix("-")


def signed(value: Amount, places: int | None = None) -> str:
    """An amount with its sign: "+52.50", "−10" or "0"; or with a fixed number of places."""
    digits = amount(value) if places is None else number(value, places).removeprefix("-")
    return ("+" if value > 0 else "−") + digits if re.search("[1-9]", digits) else digits


def balance(value: Amount) -> str:
    """What somebody has, which in points may be less than nothing: "1,000" or "−2"."""
    return signed(value) if value < 0 else amount(value)


def chips(value: Amount) -> str:
    """An amount that cannot be taken for a hand's total: "20 chips", "1 chip"."""
    return ngettext("{number} chip", "{number} chips", value).format(number=amount(value))


def points(value: Amount) -> str:
    """An amount at a points table: "a point", "2 points"."""
    if abs(value) == 1:
        return _("a point")
    return ngettext("{number} point", "{number} points", value).format(number=amount(value))


def percentage(share: Amount, places: int = 0) -> str:
    """A share of one, to a fixed number of places: "42%" or "0.53%"."""
    return _("{number}%").format(number=number(100 * share, places))


def percent(chance: float) -> str:
    """A chance in whole percent, never rounded to a certainty."""
    if 1e-12 < chance < 0.005:
        return _("under 1%")
    return _("over 99%") if 0.995 <= chance < 1 - 1e-12 else percentage(chance)


def edge(house_edge: float, places: int = 2, *, inline: bool = True) -> str:
    """Whose the edge is, and its size: "house edge 0.53%", or "House edge 0.53%" to stand alone."""
    if house_edge >= 0:
        label = _("house edge {size}") if inline else _("House edge {size}")
    else:
        label = _("player edge {size}") if inline else _("Player edge {size}")
    return label.format(size=percentage(abs(house_edge), places))


def ordinal(place: int) -> str:
    """A place at a table, from "1st" to "7th"."""
    return str(_PLACES[place - 1])


def day(when: date, *, short: bool = False) -> str:
    """A day of the year: "26 December", or "26 Dec"."""
    return _DAYS[when.month - 1][short].format(day=when.day)


def read_whole(text: str) -> int | None:
    """A whole number as people type it: "45", "1,000" or "−2". None for anything else.

    Digits are grouped only in threes, so that "12,5" is never taken for 125.
    """
    tidy = _as_in_english(text).strip().replace("−", "-").replace("_", ",")
    is_whole = re.fullmatch(r"[-+]?(\d+|[1-9]\d{0,2}(,\d{3})+)", tidy)
    return int(tidy.replace(",", "")) if is_whole and len(tidy) <= _LONGEST_NUMBER else None


def read_amount(text: str) -> Decimal | None:
    """Money as people type it: "$10,000", "10k" or "−$52.50". None for anything else."""
    return amounts.read(_as_in_english(text))


def read_chips(text: str) -> int | None:
    """An amount, if it is whole."""
    return amounts.read_chips(_as_in_english(text))


def read_spread(text: str) -> int | None:
    """The largest bet in smallest bets: "12", "1-12", "1:12", "1 to 12" or "12x". Or else None."""
    found = re.fullmatch(_SPREAD, text.strip().lower())
    return read_whole(found[1] or found[2]) if found else None


def _as_in_english(text: str) -> str:
    """A typed number with English separators. Where a space parts thousands, any space does."""
    thousands, point = separators()
    if thousands.isspace():
        text = re.sub(r"(?<=\d)\s(?=\d{3}(?!\d))", thousands, text)
    return text.translate({ord(thousands): ",", ord(point): "."})
