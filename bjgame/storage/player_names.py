"""Players' names, which are any text and are never used as paths."""

import itertools
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 40


class PlayerError(ValueError):
    """A name or a player that will not do; the message says why."""


def tidy_name(text: str) -> str:
    """A name as it is kept, with single spaces and composed accents; or `PlayerError`."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    kinds = {unicodedata.category(character) for character in name}
    if kinds <= {"Cf", "Zs"}:  # such as joiners, which show as nothing
        raise PlayerError("a name cannot be empty")
    if kinds & {"Cc", "Cs"}:
        raise PlayerError("a name cannot hold control characters, or bytes that are not text")
    if len(name) > LONGEST_NAME:
        raise PlayerError(f"a name has at most {LONGEST_NAME} characters")
    return name


def folded(name: str) -> str:
    """What two spellings of one name share, whatever their case and however accents are made."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


def unlike(name: str, others: Iterable[str]) -> str:
    """A name, with a number after it if one of the others has it."""
    taken = set(map(folded, others))
    endings = (f" ({number})" for number in itertools.count(2))
    numbered = (name[: LONGEST_NAME - len(end)].rstrip() + end for end in endings)
    return next(each for each in itertools.chain([name], numbered) if folded(each) not in taken)
