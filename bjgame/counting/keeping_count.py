"""Keeping count by any system: the running count, the true count, and how they are shown.

`seen` counts the cards since the shuffle by value, from aces to tens.
"""

import math
from enum import StrEnum
from fractions import Fraction

from bjgame.counting.systems import HI_LO, CountSystem, counted_deck
from bjgame.language import _, ngettext
from bjgame.rules import Rules
from bjgame.rules.cards import PACKS, count_values
from bjgame.rules.choices import Pack
from bjgame.text import figures


class Rounding(StrEnum):
    """How finely a player judges the decks unseen: to the half deck, the deck or the card."""

    HALF = "half"
    WHOLE = "whole"
    EXACT = "exact"


def decks_unseen(rules: Rules, unseen: int, rounding: Rounding) -> Fraction:
    """So many cards in decks, as a player judges them. It is never 0, and a tie goes up."""
    deck = rules.deck_size
    steps = {Rounding.WHOLE: 1, Rounding.HALF: 2, Rounding.EXACT: deck}[rounding]
    return Fraction(max(1, (2 * steps * unseen + deck) // (2 * deck)), steps)


def running_count(system: CountSystem, rules: Rules, seen: tuple[int, ...]) -> Fraction:
    """The system's starting count, and the tags of the cards seen."""
    return system.start_at(rules) + system.count_of(seen)


def true_count(
    rules: Rules, running: Fraction | int, unseen: int, rounding: Rounding = Rounding.EXACT
) -> Fraction:
    """The running count for each deck not yet seen."""
    return running / decks_unseen(rules, unseen, rounding) if unseen else Fraction(0)


def ace_adjustment(system: CountSystem, rules: Rules, seen: tuple[int, ...]) -> Fraction:
    """What a side count of aces adds to the running count, for betting."""
    # There are as many aces too many among the cards unseen as too few among those seen.
    return system.ace_weight * (aces_due(rules, sum(seen)) - seen[0])


def aces_due(rules: Rules, cards: int) -> Fraction:
    """The aces that so many cards hold on average: one in 13, or in 12 of a Spanish pack."""
    return Fraction(cards * counted_deck(rules)[0], rules.deck_size)


def playing_count(
    system: CountSystem,
    rules: Rules,
    seen: tuple[int, ...],
    rounding: Rounding,
    *,
    with_aces: bool = False,
) -> int:
    """What indices and bets go by: the true count, or an unbalanced running count, floored.

    It is `with_aces` for the bets of a player who keeps a side count.
    """
    running, unseen = running_count(system, rules, seen), len(rules.cards) - sum(seen)
    if with_aces:
        running += ace_adjustment(system, rules, seen)
    if system.is_balanced_at(rules):
        return math.floor(true_count(rules, running, unseen, rounding))
    return math.floor(running)


def tag_words(system: CountSystem) -> list[str]:
    """Each value's tag, from aces to tens. Where colour matters, red is first: "+1/0"."""
    return [
        count_words(red) if red == black else f"{count_words(red)}/{count_words(black)}"
        for black, red in system.by_colour
    ]


def count_words(count: Fraction) -> str:
    """A count floored to one place, so that it never shows an index not yet reached."""
    tenths = math.floor(count * 10)
    return figures.signed(tenths / 10, 1 if tenths % 10 else 0)


def why_no_count(rules: Rules) -> str:
    """Why a table's cards cannot be counted, as a heading; nothing if they can."""
    if rules.is_endless:
        return _("An endless pack has no count")
    return "" if rules.has_count else _("A continuous shuffler has no count")


def why_unbalanced(system: CountSystem, rules: Rules) -> str:
    """Why a system that is balanced on a standard deck is not at a table; else nothing."""
    if system.is_balanced_at(rules) or system.count_of(count_values(PACKS[Pack.STANDARD])):
        return ""
    words = _("A Spanish deck adds up to {count} in {system}, so there is no true count.")
    return words.format(system=system.name, count=count_words(system.imbalance_at(rules)))


def count_lines(
    system: CountSystem,
    rules: Rules,
    seen: tuple[int, ...],
    rounding: Rounding | None = None,
    *,
    counts_aces: bool = False,
) -> tuple[str, ...]:
    """For the felt: the running count, the exact true count and, given a rounding, that to play by.

    An unbalanced system has only the first, and its start. Any system but Hi-Lo is named. A side
    count adds the aces seen and the count to bet by.
    """
    if not rules.has_count:
        return _("Endless pack") if rules.is_endless else _("Continuous shuffler"), _("No count")
    running = running_count(system, rules, seen)
    first = _("Running count {count}") if system == HI_LO else _("{system}: running count {count}")
    lines = [first.format(system=system.name, count=count_words(running))]
    if system.is_balanced_at(rules):
        true = true_count(rules, running, len(rules.cards) - sum(seen))
        lines.append(_("True count {count}").format(count=count_words(true)))
        if rounding:
            count = playing_count(system, rules, seen, rounding)
            lines.append(_("Play as {count}").format(count=figures.signed(count)))
    else:
        lines.append(_("Starts at {count}").format(count=count_words(system.start_at(rules))))
    if counts_aces:
        count = playing_count(system, rules, seen, rounding or Rounding.HALF, with_aces=True)
        words = ngettext("{aces} ace: bet as {count}", "{aces} aces: bet as {count}", seen[0])
        lines.append(words.format(aces=seen[0], count=figures.signed(count)))
    return tuple(lines)
