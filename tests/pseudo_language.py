"""A language made from English: accented, bracketed and 30% longer."""

import functools
import gettext
import math
import re

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒĝĥíĵķļµñóþĝŕšţúŭŵχýžÁßÇÐÉΓĜĤÍĴĶĻМÑÓÞØŔŠŢÚŬŴΧÝŽ",
)
_FIELD = re.compile(r"(\{[^{}]*\}|%\(\w+\)s)")


@functools.cache
def disguised(message):
    """Brackets show where a message begins and ends, and doubled letters make up the length."""
    parts = _FIELD.split(message)
    words = "".join(parts[::2])
    letters = sum(letter.isalpha() for letter in words)
    if not letters:  # a separator, such as the one between thousands
        return message
    rate, owed = max(math.ceil(0.3 * len(words)) - 2, 0) / letters, 0.5
    for place in range(0, len(parts), 2):
        longer = ""
        for letter in parts[place]:
            owed += rate * letter.isalpha()
            longer += letter * (1 + int(owed))
            owed %= 1
        parts[place] = longer.translate(_ACCENTED)
    return f"[{''.join(parts)}]"


class PseudoLanguage(gettext.NullTranslations):
    """Whatever is still in plain letters did not pass through here."""

    def gettext(self, message):
        return disguised(message)

    def ngettext(self, singular, plural, number):
        return disguised(singular if number == 1 else plural)

    def pgettext(self, context, message):
        return disguised(message)
