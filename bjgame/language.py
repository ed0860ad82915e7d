"""The language that the player reads in. Every sentence passes through here on its way to them.

A message is a whole sentence or a whole label, with named fields:

    _("You win {chips}.").format(chips=amount(net))
"""

import functools
import gettext
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

# Each language by its code, under its own name for itself.
NAMES = {"en": "English", "es": "Español", "de": "Deutsch", "fr": "Français", "zh": "简体中文"}
CATALOGUES = Path(__file__).with_name("locale")

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    """Translate by this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def speak(code: str) -> None:
    """Translate into one of `NAMES` from now on."""
    use(gettext.NullTranslations() if code == "en" else _read(CATALOGUES / f"{code}.mo"))


@functools.cache
def _read(path: Path) -> gettext.GNUTranslations:
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


def first_known(locales: Iterable[str]) -> str:
    """The first of some locales, such as "es_MX.UTF-8", whose language we have; or else English."""
    codes = (re.split(r"[-_.@]", each.strip().lower())[0] for each in locales)
    return next((code for code in codes if code in NAMES), "en")


@contextmanager
def in_english() -> Iterator[None]:
    """Translate nothing meanwhile, for words that a program will read."""
    before = _catalogue
    use(gettext.NullTranslations())
    try:
        yield
    finally:
        use(before)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    """A message whose English has two senses, as "," has: between thousands, and in a list."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int | float | Decimal) -> str:
    """The form of a message that suits a number. A fraction, such as 2.5 chips, is a plural."""
    return _catalogue.ngettext(singular, plural, 2 if count % 1 else abs(int(count)))


def listed(items: Iterable[str]) -> str:
    """Some labels or figures, one after another: "21, 17"."""
    return pgettext("between the items of a list", ", ").join(items)


def separators() -> tuple[str, str]:
    """What stands between thousands, and the decimal point."""
    return pgettext("between thousands", ","), pgettext("decimal point", ".")


def number(value: Decimal | float, places: int = 0) -> str:
    """A number to a fixed number of places: "1,000" or "-2.5"."""
    return f"{value:,.{places}f}".translate(dict(zip(b",.", separators(), strict=True)))


@dataclass(frozen=True, slots=True)
class Message:
    """Words that are declared once, and translated each time that `str` or `format` reads them."""

    english: str
    context: str = ""

    def __str__(self) -> str:
        return pgettext(self.context, self.english) if self.context else _(self.english)

    def format(self, **fields: object) -> str:
        """The translation, with its fields filled in."""
        return str(self).format(**fields)


Words = str | Message


def lazy(message: str, context: str = "") -> Message:
    """A message for a constant, which is made before the language is known."""
    return Message(message, context)
