"""The language that the player reads in. Every sentence passes through here on its way to them.

A message is a whole sentence or a whole label, with named fields:

    _("You win {chips}.").format(chips=amount(net))
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    """Translate by this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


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


def ngettext(singular: str, plural: str, number: int | float | Decimal) -> str:
    """The form of a message that suits a number. A fraction, such as 2.5 chips, is a plural."""
    return _catalogue.ngettext(singular, plural, 2 if number % 1 else abs(int(number)))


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
