"""Count systems: what each card adds to the count, and how well that follows the odds."""

import itertools
import json
import operator
import re
import statistics
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from bjgame.counting.removal import BLACKJACK, effects_of_removal
from bjgame.language import _, lazy
from bjgame.rules import Rules
from bjgame.rules.cards import PACKS, Card, count_values, red_among
from bjgame.rules.choices import Pack
from bjgame.rules.files import bare_name, read_keys
from bjgame.rules.option import RuleError, quoted
from bjgame.rules.ruleset import LONGEST_NAME

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
LARGEST_TAG = 20
FARTHEST_START = 200
_KEYS = {"name", "tags", "red", "start", "start_per_deck"}
_FILES = ("hi-lo", "ko", "red-7", "hi-opt-i", "hi-opt-ii", "omega-ii", "zen", "halves")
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

    Where colour matters there are `red_tags` too, and each of `tags` is the mean of red and black.
    An unbalanced count begins at `own_start`, or else at `start_per_deck` times the decks, or else
    at the usual place.
    """

    name: str
    tags: tuple[Fraction, ...]
    own_start: int | None = None
    red_tags: tuple[Fraction, ...] = ()
    start_per_deck: int | None = None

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
        for start in (self.own_start, self.start_per_deck):
            if start is not None and abs(start) > FARTHEST_START:
                cause = _("a count must start between -{most} and {most}, not at {start}")
                raise CountError(cause.format(most=FARTHEST_START, start=start))

    @property
    def counts_colours(self) -> bool:
        """Whether some red card counts differently from its black twin."""
        return bool(self.red_tags)

    @cached_property
    def by_colour(self) -> tuple[tuple[Fraction, Fraction], ...]:
        """The black and the red tag of each value, from aces to tens."""
        pairs = zip(self.tags, self.red_tags or self.tags, strict=True)
        return tuple((2 * mean - red, red) for mean, red in pairs)

    def tag_of(self, card: Card) -> Fraction:
        """What a card adds to the count."""
        return self.by_colour[card.value - 1][card.is_red]

    @property
    def ace_weight(self) -> Fraction:
        """What each ace too many among the cards unseen adds for betting: as much as a ten."""
        return abs(self.tags[-1])

    def imbalance_at(self, rules: Rules) -> Fraction:
        """What one of a table's decks adds up to."""
        return self.count_of(counted_deck(rules))

    def count_of(self, cards: Sequence[int]) -> Fraction:
        """What so many cards of each value add up to, from aces to tens.

        Cards whose colours are not known count as the mean of the two.
        """
        if self.red_tags and isinstance(cards, tuple) and (reds := red_among(cards)):
            each = zip(self.by_colour, cards, reds, strict=True)
            return Fraction(sum(black * (n - r) + red * r for (black, red), n, r in each))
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
        return Fraction(1, max(tag.denominator for tags in self.by_colour for tag in tags))

    def start_at(self, rules: Rules) -> Fraction:
        """The count after a shuffle: 0 if balanced, and for KO 4 − 4 × decks."""
        if self.own_start is not None and not self.is_balanced_at(rules):
            return Fraction(self.own_start)
        decks = rules.decks if isinstance(rules.decks, int) else 1
        if self.start_per_deck is not None and not self.is_balanced_at(rules):
            return Fraction(self.start_per_deck * decks)
        return self.imbalance_at(rules) * (1 - decks)

    def starting_at(self, start: int, rules: Rules) -> "CountSystem":
        """The same system from another count; or `CountError` where it is balanced."""
        if not self.is_balanced_at(rules):
            is_usual = start == replace(self, own_start=None).start_at(rules)
            return replace(self, own_start=None if is_usual else start)
        if start:
            cause = _("{system} is balanced, so its count starts at 0")
            raise CountError(cause.format(system=self.name))
        return self

    @property
    def groups(self) -> tuple[tuple[Fraction, str], ...]:
        """Each tag, from the highest, with its cards in words: "2 to 6" or "2, 3, 7"."""
        tags, names = (*self.by_colour[1:], self.by_colour[0]), (*RANKS[1:], _("ace"))
        every = sorted(itertools.chain(*tags), reverse=True)
        runs: dict[Fraction, list[str]] = {tag: [] for tag in every}
        of_one_colour: dict[Fraction, list[str]] = {tag: [] for tag in every}
        ace_high = zip(tags, names, strict=True)
        for (black, red), run in itertools.groupby(ace_high, key=lambda card: card[0]):
            ranks = [card[1] for card in run]
            span = _("{lowest} to {highest}").format(lowest=ranks[0], highest=ranks[-1])
            for cards in [span] if len(ranks) > 2 else ranks:
                if black == red:
                    runs[black].append(cards)
                else:
                    of_one_colour[black].append(_("black {cards}").format(cards=cards))
                    of_one_colour[red].append(_("red {cards}").format(cards=cards))
        # Cards of one colour come last, or "black 7, 8, 9" would seem to be all black.
        return tuple((tag, ", ".join(runs[tag] + of_one_colour[tag])) for tag in runs)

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
    if unknown := keys.keys() - _KEYS:
        cause = _("there is no key {key}: a system has name, tags, red, start and start_per_deck")
        raise CountError(cause.format(key=quoted(min(unknown))))
    if "tags" not in keys:
        raise CountError(_("tags is not given: write tags = [ten numbers, for A and 2 to 10]"))
    name = keys.get("name", bare_name(path)[:LONGEST_NAME])
    system = CountSystem(name.strip() if isinstance(name, str) else name, _tags(keys["tags"]))
    if not isinstance(keys["tags"], dict):
        _check_the_ace_is_first(system)
    if "red" in keys:
        system = _with_red(system, keys["red"])
    return _with_start(system, keys)


def as_toml(system: CountSystem) -> str:
    """The text of a file that `read_system` reads as this system."""
    black = {rank: tags[0] for rank, tags in zip(RANKS, system.by_colour, strict=True)}
    red = {r: tag for r, tag in zip(RANKS, system.red_tags, strict=False) if tag != black[r]}
    keys = {
        "name": json.dumps(system.name, ensure_ascii=False),
        "tags": _as_table(black),
        "red": _as_table(red) if red else None,
        "start": system.own_start,
        "start_per_deck": system.start_per_deck,
    }
    return "".join(f"{key} = {value}\n" for key, value in keys.items() if value is not None)


def _with_red(system: CountSystem, written: object) -> CountSystem:
    """A system whose red cards of some ranks count otherwise."""
    if not isinstance(written, dict):
        cause = _("red must name cards and their tags, as in red = {example}, not {given}")
        raise CountError(cause.format(example="{7 = 1}", given=quoted(written)))
    black, named = dict(zip(RANKS, system.tags, strict=True)), _by_rank(written)
    red = CountSystem(system.name, tuple((black | named).values())).tags
    for rank, tag in named.items():
        if (tag - black[rank]) % 1:
            cause = _("the red and the black {rank} must differ by a whole number")
            raise CountError(cause.format(rank=rank))
    mean = tuple((one + other) / 2 for one, other in zip(system.tags, red, strict=True))
    return replace(system, tags=mean, red_tags=red if red != mean else ())


def _with_start(system: CountSystem, keys: dict[str, object]) -> CountSystem:
    starts = {key: _start(key, keys[key]) for key in ("start", "start_per_deck") if key in keys}
    if len(starts) > 1:
        raise CountError(_("give start or start_per_deck, not both"))
    if any(starts.values()) and not system.count_of(_STANDARD):
        raise CountError(_("these tags are balanced, so the count starts at 0"))
    return replace(
        system, own_start=starts.get("start"), start_per_deck=starts.get("start_per_deck")
    )


def _start(key: str, written: object) -> int:
    if (start := _number(written)) is None or start % 1:
        cause = _("{key} must be a whole number such as -20, not {given}")
        raise CountError(cause.format(key=key, given=quoted(written)))
    return int(start)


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
        tables = [_as_table(dict(zip(RANKS, s.tags, strict=True))) for s in (other, system)]
        raise CountError(cause.format(last=tables[0], first=tables[1]))


def _as_table(tags: dict[str, Fraction]) -> str:
    return "{" + ", ".join(f"{rank}={float(tag):g}" for rank, tag in tags.items()) + "}"


def _tags(written: object) -> tuple[Fraction, ...]:
    """Tags from a list, from a line of text, or from a table by rank."""
    if isinstance(written, str):
        written = written.replace(",", " ").replace(";", " ").split()
    if isinstance(written, dict):
        named = _by_rank(written)
        if missing := [rank for rank in RANKS if rank not in named]:
            raise CountError(_("the tag for {rank} is not given").format(rank=missing[0]))
        return tuple(named[rank] for rank in RANKS)
    if not isinstance(written, list):
        raise CountError(_TEN_TAGS.format(given=quoted(written)))
    return tuple(map(_tag, written))


def _by_rank(written: dict[str, object]) -> dict[str, Fraction]:
    tags: dict[str, Fraction] = {}
    for key, value in written.items():
        rank = "10" if key.upper() in ("T", "J", "Q", "K") else key.upper()
        if rank not in RANKS:
            cause = _("there is no card {key}: the cards are A and 2 to 10")
            raise CountError(cause.format(key=quoted(key)))
        if tags.setdefault(rank, _tag(value)) != _tag(value):
            cause = _("{rank} is given two tags, the second as {key}")
            raise CountError(cause.format(rank=rank, key=quoted(key)))
    return tags


def _number(written: object) -> Fraction | None:
    text = str(written).strip().replace("−", "-").replace("–", "-")
    return Fraction(text) if _TAG.fullmatch(text) else None


def _tag(written: object) -> Fraction:
    if (tag := _number(written)) is None:
        cause = _("a tag must be a number such as -1 or 0.5, not {given}")
        raise CountError(cause.format(given=quoted(written)))
    return tag


_FOLDER = Path(__file__).with_name("builtin")
BUILT_IN = {each.name: each for each in (read_system(_FOLDER / f"{name}.toml") for name in _FILES)}
HI_LO = BUILT_IN["Hi-Lo"]
