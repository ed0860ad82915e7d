"""What to say aloud: what has changed on the screen or, when asked, all that matters on it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from bjgame.gui import commands
from bjgame.gui.reader.outline import Item, speakable
from bjgame.gui.ui.commands import key_cap
from bjgame.language import _

_MOST_UNASKED = 500  # characters of a screen's text: about half a minute's speech


class News:
    """Compares each outline with the last."""

    def __init__(self) -> None:
        self._before: dict[object, Item] = {}
        self._keys_told: set[str] = set()

    def turn_to_new_screen(self) -> None:
        """All of the next outline is news."""
        self._before = {}

    def changes(
        self, items: Sequence[Item], focus: str, *, said: str, was_prompted: bool
    ) -> list[str]:
        """What is new and was not just `said`. The reader itself tells of the `focus`.

        A figure that moves with no prompt from the player, as a clock does, is no news.
        """
        before, self._before = self._before, {_identity(item): item for item in items}
        gone = (item for key, item in before.items() if key not in self._before)
        ticking = set() if was_prompted else {_shape(item) for item in gone if item.role == "text"}
        lines = []
        for item in items:
            old = before.get(_identity(item))
            if item.control:
                is_changed = old and (item.value != old.value or item.is_chosen > old.is_chosen)
                is_changed = is_changed and (was_prompted or _shape(item) != _shape(old or item))
                if is_changed and item.control != focus and item.role != "tab":
                    lines.append(with_value(item))
            elif not (old or item.is_scenery or _shape(item) in ticking or item.name in said):
                lines.append(item.name)
        return [*_briefly(lines), *self._new_keys(items)]

    def _new_keys(self, items: Sequence[Item]) -> Iterator[str]:
        """Each button's key is told once, when it can first be pressed."""
        for item in _with_keys(items):
            if item.control not in self._keys_told:
                self._keys_told.add(item.control)
                yield _key_of(item)


def read_out(items: Sequence[Item]) -> list[str]:
    """The cards, the figures and the words on the screen, and then the keys that answer."""
    shown = (
        with_value(item)
        for item in items
        if item.role == "picture" or item.value or not (item.control or item.is_scenery)
    )
    return [*shown, *map(_key_of, _with_keys(items))]


def with_value(item: Item) -> str:
    """Its name, and its value if it has one."""
    both = _("{name}: {value}")
    return both.format(name=item.name, value=item.value) if item.value else item.name


def as_speech(lines: Iterable[str]) -> str:
    """Labels and sentences run together, with a stop after each so that the voice pauses."""
    return " ".join(
        _("{sentence}.").format(sentence=line) if line[-1].isalnum() else line
        for line in filter(None, map(speakable, lines))
    )


def _identity(item: Item) -> object:
    # In a drill the same card may come twice running, each time in another place.
    return (item.key, item.rect.topleft) if item.role == "picture" else item.key


def _shape(item: Item) -> str:
    return re.sub(r"[\d.,+−]+", "", item.name + item.value)


def _briefly(lines: list[str]) -> list[str]:
    fit = sum(length <= _MOST_UNASKED for length in accumulate(map(len, lines)))
    if fit == len(lines):
        return lines
    more = _("Press {key} to hear the rest.").format(key=key_cap(commands.READ_OUT.keys[0]))
    return [*lines[:fit], more]


def _with_keys(items: Sequence[Item]) -> Iterator[Item]:
    return (
        each for each in items if each.role == "button" and each.shortcut and not each.is_dimmed
    )


def _key_of(item: Item) -> str:
    return _("{name}: press {key}.").format(name=item.name, key=item.shortcut)
