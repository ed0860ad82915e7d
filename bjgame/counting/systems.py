"""Count systems: what each card adds to the count, and how well that follows the odds."""

import itertools
import operator
import re
import statistics
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from bjgame.counting.removal import BLACKJACK, effects_of_removal
from bjgame.language import _, lazy
from bjgame.rules import Rules
from bjgame.rules.cards import PACKS, count_values
from bjgame.rules.choices import Pack
from bjgame.rules.files import bare_name, read_keys
from bjgame.rules.option import RuleError, quoted
from bjgame.rules.ruleset import LONGEST_NAME

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
LARGEST_TAG = 20
_FILES = ("hi-lo", "ko", "hi-opt-i", "hi-opt-ii", "omega-ii", "zen", "halves")
_DECKS = {pack: count_values(cards) for pack, cards in PACKS.items()}
_STANDARD = _DECKS[Pack.STANDARD]
# Insurance cares only whether a card is a ten.
_EFFECTS_ON_INSURANCE = (1.0,) * 9 + (0.0,)
_TEN_TAGS = lazy("tags must be ten numbers, for A and 2 to 10, not {given}")
_TAG = re.compile(r"[+-]?(\d{1,9}(\.\d{0,9})?|\.\d{1,9}|\d{1,9}/[1-9]\d?)")


class CountError(ValueError):
    """A count system or an index that cannot be used, with the cause in one line."""


@dataclass(frozen=True)
class CountSystem:
    """A name, and what a card of each value adds to the count, from aces to tens.

    `own_start` is where an unbalanced count begins, if not at the usual place.
    """

    name: str
    tags: tuple[Fraction, ...]
    own_start: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not 1 <= len(self.name.strip()) <= LONGEST_NAME:
            cause = _("name must be text of 1 to {most} characters")
            raise CountError(cause.format(most=LONGEST_NAME))
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in self.name):
            raise CountError(_("name must not hold control characters"))
        if len(self.tags) != len(RANKS):
            raise CountError(_TEN_TAGS.format(given=len(self.tags)))
        for rank, tag in zip(RANKS, self.tags, strict=True):
            if abs(tag) > LARGEST_TAG or tag * 2 % 1:
                cause = _(
                    "the tag for {rank} must be a whole number or a half, from -{most} to {most}, "
                    "not {tag:g}"
                )
                raise CountError(cause.format(rank=rank, most=LARGEST_TAG, tag=float(tag)))
        if len(set(self.tags)) == 1:
            raise CountError(_("tags are all the same, so they count nothing"))

    def imbalance_at(self, rules: Rules) -> Fraction:
        """What one of a table's decks adds up to."""
        return self.count_of(counted_deck(rules))

    def count_of(self, cards: Sequence[int]) -> Fraction:
        """What so many cards of each value add up to, from aces to tens."""
        return Fraction(sum(map(operator.mul, self._halves, cards)), 2)

    @cached_property
    def _halves(self) -> tuple[int, ...]:
        """The tags as whole numbers, since adding fractions is ten times slower."""
        return tuple(int(2 * tag) for tag in self.tags)

    def is_balanced_at(self, rules: Rules) -> bool:
        """Whether a table's deck adds up to 0. If not, it is played by the running count there."""
        return not sum(map(operator.mul, self._halves, counted_deck(rules)))

    @property
    def step(self) -> Fraction:
        """What its running counts are multiples of: a half if any tag has one, and else 1."""
        return Fraction(1, max(tag.denominator for tag in self.tags))

    def start_at(self, rules: Rules) -> Fraction:
        """The count after a shuffle: 0 if balanced, and for KO 4 − 4 × decks."""
        if self.own_start is not None and not self.is_balanced_at(rules):
            return Fraction(self.own_start)
        return self.imbalance_at(rules) * (1 - rules.decks if isinstance(rules.decks, int) else 0)

    @property
    def groups(self) -> tuple[tuple[Fraction, str], ...]:
        """Each tag, from the highest, with its cards in words: "2 to 6" or "2, 3, 7"."""
        ace_high = [*zip(self.tags[1:], RANKS[1:], strict=True), (self.tags[0], _("ace"))]
        runs: dict[Fraction, list[str]] = {tag: [] for tag in sorted(self.tags, reverse=True)}
        for tag, run in itertools.groupby(ace_high, key=lambda card: card[0]):
            ranks = [card[1] for card in run]
            span = _("{lowest} to {highest}").format(lowest=ranks[0], highest=ranks[-1])
            runs[tag] += [span] if len(ranks) > 2 else ranks
        return tuple((tag, ", ".join(words)) for tag, words in runs.items())

    def betting_correlation_at(self, rules: Rules) -> float:
        """How closely the tags follow each card's effect on the edge; 1 is perfectly."""
        return _correlation(self.tags, effects_of_removal(rules), counted_deck(rules))

    def insurance_correlation_at(self, rules: Rules) -> float:
        """The same for each card's effect on insurance."""
        return _correlation(self.tags, _EFFECTS_ON_INSURANCE, counted_deck(rules))


def counted_deck(rules: Rules) -> tuple[int, ...]:
    """A table's deck by value, from aces to tens; where there is no count, the standard one."""
    return _DECKS[rules.pack] if rules.has_count else _STANDARD


def _correlation(tags: Sequence[Fraction], effects: Sequence[float], deck: Sequence[int]) -> float:
    places = [place for place, cards in enumerate(deck) for _card in range(cards)]
    return statistics.correlation(
        [float(tags[at]) for at in places], [effects[at] for at in places]
    )


def read_system(path: Path) -> CountSystem:
    """The system in a TOML file. A `CountError` gives the cause alone, without the path."""
    try:
        written = read_keys(path)
    except RuleError as error:
        raise CountError(str(error)) from None
    keys = {key.lower(): value for key, value in written.items()}
    if len(keys) < len(written):
        raise CountError(_("a key is given twice, in capitals and without"))
    if unknown := keys.keys() - {"name", "tags"}:
        cause = _("there is no key {key}: a system has a name and tags")
        raise CountError(cause.format(key=quoted(min(unknown))))
    if "tags" not in keys:
        raise CountError(_("tags is not given: write tags = [ten numbers, for A and 2 to 10]"))
    name = keys.get("name", bare_name(path)[:LONGEST_NAME])
    system = CountSystem(name.strip() if isinstance(name, str) else name, _tags(keys["tags"]))
    if not isinstance(keys["tags"], dict):
        _check_the_ace_is_first(system)
    return system


def _check_the_ace_is_first(system: CountSystem) -> None:
    """Books list the ace at either end. Refuse a list that makes more sense with it last."""
    other = CountSystem(system.name, (system.tags[-1], *system.tags[:-1]))
    first, last = (_correlation(s.tags, BLACKJACK, _STANDARD) for s in (system, other))
    is_balanced = any(not system.count_of(_DECKS[pack]) for pack in (Pack.STANDARD, Pack.SPANISH))
    if abs(last) > abs(first) or not (is_balanced or other.count_of(_STANDARD)):
        cause = _(
            "tags is ambiguous: if the ace is last, write tags = {last}; if it is first, "
            "tags = {first}"
        )
        raise CountError(cause.format(last=_as_table(other), first=_as_table(system)))


def _as_table(system: CountSystem) -> str:
    tags = (f"{rank}={float(tag):g}" for rank, tag in zip(RANKS, system.tags, strict=True))
    return "{" + ", ".join(tags) + "}"


def _tags(written: object) -> tuple[Fraction, ...]:
    """Tags from a list, from a line of text, or from a table by rank."""
    if isinstance(written, str):
        written = written.replace(",", " ").replace(";", " ").split()
    if isinstance(written, dict):
        written = _by_rank(written)
    if not isinstance(written, list):
        raise CountError(_TEN_TAGS.format(given=quoted(written)))
    return tuple(map(_tag, written))


def _by_rank(written: dict[str, object]) -> list[object]:
    tags: dict[str, Fraction] = {}
    for key, value in written.items():
        rank = "10" if key.upper() in ("T", "J", "Q", "K") else key.upper()
        if rank not in RANKS:
            cause = _("tags has no card {key}: the cards are A and 2 to 10")
            raise CountError(cause.format(key=quoted(key)))
        if tags.setdefault(rank, _tag(value)) != _tag(value):
            cause = _("{rank} is given two tags, the second as {key}")
            raise CountError(cause.format(rank=rank, key=quoted(key)))
    if missing := [rank for rank in RANKS if rank not in tags]:
        raise CountError(_("the tag for {rank} is not given").format(rank=missing[0]))
    return [tags[rank] for rank in RANKS]


def _tag(written: object) -> Fraction:
    text = str(written).strip().replace("−", "-").replace("–", "-")
    if not _TAG.fullmatch(text):
        cause = _("a tag must be a number such as -1 or 0.5, not {given}")
        raise CountError(cause.format(given=quoted(written)))
    return Fraction(text)


_FOLDER = Path(__file__).with_name("builtin")
BUILT_IN = {each.name: each for each in (read_system(_FOLDER / f"{name}.toml") for name in _FILES)}
HI_LO = BUILT_IN["Hi-Lo"]
