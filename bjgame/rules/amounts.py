"""Amounts of money as people write them: "$10,000", "10k" or "-$52.50"."""

import re
import unicodedata
from decimal import Decimal

from bjgame.language import _

_AMOUNT = re.compile(
    r"""(?P<sign>[-+]?)\ ?(?:[$€£]\ ?(?P<later_sign>[-+]?))?
    (?P<whole>\d{1,30}|[1-9]\d{0,2}(?P<gap>[,_\ '’])\d{3}(?:(?P=gap)\d{3}){0,9}|(?=\.))
    (?P<places>\.\d{1,2})?\ ?(?P<scale>[km]?)\ ?(?:[$€£]|chips?|dollars?|euros?|pounds?|usd)?""",
    re.VERBOSE,
)
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
_POINT_OR_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})\.(\d{3})(?![\d.,k])")


def read(text: str) -> Decimal | None:
    """The amount, or None. Digits are grouped only in threes, so "12,5" is never taken for 125."""
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    found = _AMOUNT.fullmatch(re.sub("[−–]", "-", plain))
    if not found or not (found["whole"] or found["places"]):
        return None
    if found["sign"] and found["later_sign"]:
        return None
    sign, digits = found["sign"] or found["later_sign"] or "", re.sub(r"\D", "", found["whole"])
    return Decimal(f"{sign}{digits}{found['places'] or ''}") * _SCALES[found["scale"]]


def read_chips(text: str) -> int | None:
    """The amount if it is whole, or None."""
    amount = read(text)
    return int(amount) if amount is not None and amount == int(amount) else None


def why_unclear(text: str) -> str:
    """Both things that an amount such as "10.000" may be; nothing for any other text."""
    if not (found := _POINT_OR_THOUSANDS.search(text)):
        return ""
    return _("{amount} may be {small} or {large}: write the one that you mean").format(
        amount=found[0], small=found[0].rstrip("0").rstrip("."), large=found[1] + found[2]
    )
