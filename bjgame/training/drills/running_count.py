"""Runs of cards to keep the count through: from a shoe, down a deck, or round a full table."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from bjgame.counting.keeping_count import running_count
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import CountSystem
from bjgame.language import _
from bjgame.rules import Card, Round, Rules, Shoe, events, table
from bjgame.rules.cards import PACKS, Seen
from bjgame.rules.seats import SEATS, player_and_company
from bjgame.rules.shoe import fisher_yates

_CARDS = {"singles": 15, "twos": 20, "aces": 20}  # in a run
HELD_BACK = 4  # of a deck that is counted down, or its count would be known beforehand
_MOST_DEALS = 200
_FACE_UP = (events.PlayerDealt, events.DealerDealt, events.HoleShown)


@dataclass(frozen=True, slots=True)
class Run:
    """Cards that take the count from `start` to `count`. A fresh run follows a shuffle.

    A round has `turns`, the events that show each card, and `discards` in the tray before it.
    """

    start: Fraction
    cards: tuple[Card, ...]
    count: Fraction
    is_fresh: bool
    turns: tuple[list[events.Event], ...] = ()
    discards: int = 0


def counted_rules(rules: Rules) -> Rules:
    """A table's own rules; or where it has no count, those of a six-deck shoe."""
    return rules if rules.has_count else table("vegas")


def stand_in_words(rules: Rules) -> str:
    """That a table's drills deal from another shoe, and why; nothing if they do not."""
    if rules.is_endless:
        return _("An endless pack has no count, so a six-deck shoe stands in")
    shuffler = _("A continuous shuffler has no count, so a six-deck shoe stands in")
    return "" if rules.has_count else shuffler


def deal_set(
    key: str, rules: Rules, system: CountSystem, runs: int, rng: random.Random
) -> list[Run]:
    """The runs of a drill's set. Rounds wait for the table's chart, which may take a moment."""
    if key == "countdown":
        return _unguessable(lambda: [_countdown(rules, system, rng) for _run in range(runs)])
    if key == "rounds":
        return _unguessable(lambda: _rounds(rules, system, runs, rng))
    return _unguessable(lambda: _shoe_runs(rules, system, _CARDS[key], runs, rng))


def _shoe_runs(
    rules: Rules, system: CountSystem, cards: int, runs: int, rng: random.Random
) -> list[Run]:
    """Runs of so many cards, each counted on from the last until the shoe is too low for one."""
    shoe, dealt = Shoe(rules, rng), list[Run]()
    for _run in range(runs):
        if is_fresh := not dealt or len(shoe) < cards:
            shoe.shuffle()
        start = running_count(system, rules, shoe.seen)
        drawn = tuple(shoe.draw() for _card in range(cards))
        dealt.append(Run(start, drawn, start + system.count_of(Seen.of(drawn)), is_fresh))
    return dealt


def _countdown(rules: Rules, system: CountSystem, rng: random.Random) -> Run:
    """One deck, less the cards that are held back."""
    cards, start = list(PACKS[rules.pack]), Fraction(0)
    fisher_yates(cards, rng)
    shown = tuple(cards[HELD_BACK:])
    return Run(start, shown, start + system.count_of(Seen.of(shown)), is_fresh=True)


def _rounds(rules: Rules, system: CountSystem, rounds: int, rng: random.Random) -> list[Run]:
    """One round after another, with a player of the chart in every seat."""
    shoe, dealt, is_fresh = Shoe(rules, rng), list[Run](), False
    while len(dealt) < rounds:
        is_fresh |= shoe.prepare()
        start, discards = running_count(system, rules, shoe.seen), shoe.discards
        round_ = Round(rules, shoe, seats=player_and_company([(False, rules.min_bet)] * SEATS))
        while not round_.is_over:
            round_.apply(Strategy(rules).play(round_.position()))
        if events.Shuffled() in round_.events:
            # The shoe ran out, and no count survives that: begin again from a shuffle.
            shoe.shuffle()
            is_fresh = True
            continue
        cards = tuple(event.card for event in round_.events if isinstance(event, _FACE_UP))
        count = start + system.count_of(Seen.of(cards))
        dealt.append(Run(start, cards, count, is_fresh, _turns(round_), discards))
        is_fresh = False
    return dealt


def _turns(round_: Round) -> tuple[list[events.Event], ...]:
    """A round's events, cut after each card that is shown. The last cut has what follows too."""
    turns: list[list[events.Event]] = [[]]
    for event in round_.events:
        turns[-1].append(event)
        if isinstance(event, _FACE_UP):
            turns.append([])
    *earlier, last, after = turns
    return (*earlier, last + after)


def _unguessable(deal: Callable[[], list[Run]]) -> list[Run]:
    """Deal again until no one answer, nor the count that each run began at, is often right.

    A player's own system may count so few cards that no such set turns up.
    """
    for _attempt in range(_MOST_DEALS):
        runs = deal()
        commonest = max(Counter(run.count for run in runs).values())
        unmoved = sum(run.count == run.start for run in runs)
        if max(commonest, unmoved) <= max(1, (len(runs) - 1) // 2):
            break
    return runs
