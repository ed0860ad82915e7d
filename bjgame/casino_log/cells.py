"""A visit's date, hours, result and note as people write them, in a form or a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from enum import StrEnum

from bjgame.casino_log.visits import LogError
from bjgame.language import _
from bjgame.rules.option import quoted
from bjgame.text import figures

LONGEST_TEXT, MOST_HOURS, LARGEST_RESULT = 500, 10_000, 10**12
_LONGEST_FIGURE = 60
_YEARS = range(1950, 2100)
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_TIME_OF_DAY = re.compile(r"(t|,? )\d\d?:\d\d[\d:.]* ?([ap]m)? ?(z|utc|[-+]\d\d:?\d\d)?$")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")
_YEAR_LAST = re.compile(r"(\d\d?) (\d\d?) (\d\d|\d{4})")
_CLOCK = re.compile(r"(\d+):([0-5]\d)(?::([0-5]\d))?(?: ?h)?")
_HOURS_AND_MINUTES = re.compile(r"(?:(\d+) ?h ?|(?=\d+ ?m))(\d+)(?: ?m)?")
_CURRENCY = re.compile(r"usd|eur|gbp|cad|aud|nzd|chf|kr\.?|(?:us|ca?|au?|nz|hk)(?=\$)")
_SIGNED = re.compile(r"\((?P<a>[^-+()]+)\)|-(?P<b>[^-+()]+)|(?P<c>[^-+()]+)-|\+?(?P<gain>[^-+()]+)")


class DateOrder(StrEnum):
    """Which of a date's first two numbers is the day."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class AmbiguousDateError(LogError):
    """A date with two `readings`, which the player has to choose between."""

    def __init__(self, text: str, readings: dict[DateOrder, date]) -> None:
        day_first, month_first = map(date_words, readings.values())
        words = _("{text} could be {one} or {other}.")
        super().__init__(words.format(text=quoted(text), one=day_first, other=month_first))
        self.readings = readings


def date_words(when: date, *, short: bool = False) -> str:
    """A date that cannot be mistaken: "3 April 2026"."""
    return _("{day} {year}").format(day=figures.day(when, short=short), year=when.year)


def read_date(text: str, order: DateOrder | None = None) -> date:
    """A date in numbers or with its month's name. Without an `order`, it may be ambiguous."""
    if not (readings := date_readings(text)):
        words = _("{text} is not a date. Write one such as 2026-03-14.")
        raise LogError(words.format(text=quoted(text)))
    if order and order not in readings:
        words = _("{text} has its day and its month the other way round from the rest.")
        raise LogError(words.format(text=quoted(text)))
    if not order and len(set(readings.values())) > 1:
        raise AmbiguousDateError(text, readings)
    return readings[order or next(iter(readings))]


def date_readings(text: str) -> dict[DateOrder, date]:
    """What a date would be under each order that makes sense of it."""
    tidy = _tidied(text)
    if tidy in ("today", "yesterday"):
        return dict.fromkeys(DateOrder, date.today() - timedelta(tidy == "yesterday"))
    tidy = _WEEKDAY.sub("", _TIME_OF_DAY.sub("", tidy))
    tidy = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", tidy)
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", tidy))
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if _YEAR_LAST.fullmatch(" ".join(parts)):
        found = [_date(third, second, first), _date(third, first, second)]
    elif first.isalpha():
        found = [_date(third, first, second)] * 2
    else:
        found = [_date(*(parts if len(first) == 4 else parts[::-1]))] * 2
    return {order: day for order, day in zip(DateOrder, found, strict=True) if day}


def _date(year: str, month: str, day: str) -> date | None:
    named = [n for n, name in enumerate(_MONTHS, 1) if month[2:] and name.startswith(month)]
    try:
        full_year = int(year) + (0 if len(year) != 2 else 1900 if int(year) >= 70 else 2000)
        found = date(full_year, named[0] if named else int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if found.year in _YEARS else None


def read_hours(text: str, point: str = ".") -> Decimal:
    """A length of play: "3.5", "3,5", "3:30", "3h 30m" or "90 min". `point` is the usual mark."""
    tidy = _written_out(_tidied(text))
    tidy = re.sub(r"(hours?|hrs?)\.?", "h", re.sub(r"(minutes?|mins?)\.?", "m", tidy))
    hours = Decimal(0)
    if found := _CLOCK.fullmatch(tidy) or _HOURS_AND_MINUTES.fullmatch(tidy):
        hours = sum((Decimal(n or 0) / 60**place for place, n in enumerate(found.groups())), hours)
    elif found := re.fullmatch(r"\+?(\d*[.,]?\d+) ?h?", tidy):
        if point != "," and re.fullmatch(r"[1-9]\d?,\d{3}", found[1]):
            raise _two_amounts(text, found[1])
        hours = Decimal(found[1].replace(",", "."))
    if hours > MOST_HOURS:
        words = _("A visit has at most {most} hours, not {text}.")
        raise LogError(words.format(most=figures.number(MOST_HOURS), text=quoted(text)))
    if not round(hours, 4):
        words = _("{text} is not a length of play. Write hours, such as 3.5 or 3:30.")
        raise LogError(words.format(text=quoted(text)))
    return round(hours, 4)


def read_result(text: str, point: str = ".") -> Decimal:
    """Money won or lost: "$1,200", "-350", "(350.50)", "1.200,50 €" or "2k".

    `point` is the usual decimal mark, if one is known. Money has no third place, so three digits
    after any other mark are thousands.
    """
    tidy = _written_out(_tidied(text))
    bare = "".join(c for c in _CURRENCY.sub("", tidy) if unicodedata.category(c) != "Sc")
    if bare.strip() == "-" != text.strip():  # an accountant's nothing: "$ -"
        return Decimal(0)
    signed = _SIGNED.fullmatch(bare.strip().removeprefix("'"))
    digits = signed[signed.lastgroup or 0].strip() if signed else ""
    digits, scale = digits.removesuffix("k").strip(), 1000 if digits.endswith("k") else 1
    if point and re.fullmatch(rf"[1-9]\d{{0,2}}[{point}]\d{{3}}", digits):
        raise _two_amounts(text, digits)
    if not (signed and (number := _number(digits))):
        words = _("{text} is not a result. Write a win as 250, and a loss as -250 or (250).")
        raise LogError(words.format(text=quoted(text)))
    if (size := Decimal(number) * scale) > LARGEST_RESULT:
        words = _("A result is at most {most}, not {text}.")
        raise LogError(words.format(most=figures.number(LARGEST_RESULT), text=quoted(text)))
    return round(size if signed["gain"] else -size, 2) + 0


def _written_out(tidy: str) -> str:
    """A spreadsheet's "1.2E+03" in full."""
    is_scientific = re.fullmatch(r"-?\d([.,]\d+)?e[-+]\d\d", tidy)
    return f"{Decimal(tidy.replace(',', '.')):.4f}" if is_scientific else tidy


def _number(digits: str) -> str:
    """Digits with no mark but a decimal point; nothing if they are no number."""
    grouped = r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})*)(?!(?P=mark))"
    for whole in (grouped, r"(?P<whole>\d+|(?=[.,]))"):
        if found := re.fullmatch(whole + r"(?:[.,](?P<part>\d+))?", digits):
            return f"0{re.sub(r'[^0-9]', '', found['whole'])}.{found['part'] or 0}"
    return ""


def _two_amounts(text: str, digits: str) -> LogError:
    whole, part = re.split("[.,]", digits)
    words = _("{text} could be {large} or about {small}. Write it as one of those.")
    small = f"{Decimal(f'{whole}.{part}'):.2f}"
    return LogError(words.format(text=quoted(text), large=whole + part, small=small))


def decimal_marks(amounts: Iterable[str]) -> set[str]:
    """The marks that some of these can only be using as a decimal point."""
    return {mark for each in amounts for mark in re.findall(r"([.,])\d\d?(?![\d.,])", each)}


def read_text(text: str) -> str:
    """A note or a name, on one line."""
    tidy = "".join(c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
    if len(tidy) > LONGEST_TEXT:
        words = _("A note or a name has at most {most} characters, not {number}.")
        raise LogError(words.format(most=LONGEST_TEXT, number=figures.number(len(tidy))))
    return tidy.strip()


def plain(amount: Decimal) -> str:
    """Hours or a result, written so that it is read back the same."""
    return f"{amount.normalize():f}"


def _tidied(text: str) -> str:
    """In lower case, with plain spaces, digits and minus signs. Nothing, if it is no figure."""
    tidy = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    tidy = re.sub(r"\d", lambda digit: str(int(digit[0])), re.sub("[−–—]", "-", tidy))
    return tidy if len(tidy) <= _LONGEST_FIGURE else ""
