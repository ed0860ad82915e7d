"""The shoe: shuffling, dealing, and which cards the player has seen."""

import math
import random
from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from bjgame.language import _
from bjgame.rules.cards import Card, CardError, Cards, Seen, names, parse_cards
from bjgame.rules.events import Event, Shuffled
from bjgame.rules.ruleset import Rules

T = TypeVar("T")


class OutOfCardsError(IndexError):
    """A stacked shoe was asked for more cards than it was given."""


def fisher_yates(items: list[T], rng: random.Random) -> None:
    """Shuffle in place, every order being equally likely."""
    # A seed must always deal the same cards, and Python promises that of `random()` alone.
    # Scaling its 53-bit fraction is off by under one part in 10**13.
    for last in range(len(items) - 1, 0, -1):
        pick = math.floor(rng.random() * (last + 1))
        items[last], items[pick] = items[pick], items[last]


def check_in_pack(rules: Rules, cards: list[Card]) -> None:
    """Raise `CardError` unless a full shoe at this table holds all these cards."""
    held = Counter(rules.cards)
    for card, wanted in Counter(cards).items():
        if not held[card]:
            ranks = ", ".join(dict.fromkeys(each.rank for each in held))
            fault = _("there is no {card} at {table}: its ranks are {ranks}")
            raise CardError(fault.format(card=card, table=rules.title, ranks=ranks))
        if wanted > held[card] and not rules.is_endless:
            fault = _("{card} is named {number} times, but the shoe holds {held}")
            raise CardError(fault.format(card=card, number=wanted, held=held[card]))


class Shoe:
    """A table's cards. A new shoe is shuffled before its first round.

    One list holds the discards, then this round's cards, then those still to come. If a round
    uses up every card, it goes on with a fresh set, which is taken away again at the next shuffle.
    """

    def __init__(self, rules: Rules | None, rng: random.Random | None = None) -> None:
        self._rules = rules
        self._rng = rng or random.SystemRandom()
        self._endless = rules.cards if rules and rules.is_endless else ()
        self._cards = list(rules.cards) if rules and not self._endless else []
        self._size = len(self._cards)
        self._round_start = self._next = 0
        self._face_down: set[int] = set()
        self._is_new = bool(self._cards)
        self._is_ready = False

    @classmethod
    def stacked(cls, cards: Cards) -> "Shoe":
        """A shoe of just these cards, in this order, that is never burnt or reshuffled."""
        shoe = cls(None)
        shoe._cards = parse_cards(cards)
        return shoe

    @classmethod
    def part_dealt(cls, rules: Rules, cards: list[Card], dealt: int) -> "Shoe":
        """A table's cards in this order, of which so many have been seen and lie in the tray."""
        shoe = cls(rules)
        shoe._cards, shoe._is_new, shoe._is_ready = list(cards), False, True
        shoe._round_start = shoe._next = dealt
        return shoe

    def __len__(self) -> int:
        return len(self._cards) - self._next

    @property
    def discards(self) -> int:
        """How many cards lie in the tray."""
        return self._round_start

    @property
    def in_play(self) -> list[Card]:
        """This round's cards in dealing order, the hole card among them."""
        return self._cards[self._round_start : self._next]

    @property
    def seen(self) -> Seen:
        """How many cards of each value have been face up since the shuffle."""
        return Seen.of(self.seen_cards())

    def seen_cards(self) -> list[Card]:
        """The cards that have been face up since the shuffle."""
        dealt = enumerate(self._cards[self._used_up : self._next], self._used_up)
        return [card for place, card in dealt if place not in self._face_down]

    def unseen_cards(self) -> Counter[Card]:
        """The cards that have not been face up since the shuffle; of an endless pack, each once."""
        if self._endless:
            return Counter(self._endless)
        return Counter(self._cards[place] for place in self._unseen_places(self._next))

    @property
    def is_past_cut_card(self) -> bool:
        """Whether the cut card has come out, so that a shuffle is due before the next round."""
        if not (self._rules and self._rules.has_count) or self._is_new or self._is_ready:
            return False
        return self._rules.is_due_a_shuffle(len(self)) or bool(self._used_up)

    @property
    def _used_up(self) -> int:
        """How many cards came before the fresh set, in a round that needed one."""
        return len(self._cards) - self._size if self._size else 0

    def prepare(self) -> bool:
        """Clear the last round's cards, shuffle if it is time, and say whether it was."""
        if self._is_ready:
            return False
        self._is_ready = True
        if self._endless:
            del self._cards[: self._next]
            self._next = 0
            self._face_down.clear()
        self._round_start = self._next
        if self._endless or not self._rules:
            return False
        if not self._rules.has_count:
            self.shuffle()  # which a continuous shuffler does unseen
            return False
        if self._is_new or self._rules.is_due_a_shuffle(len(self)) or self._used_up:
            self.shuffle()
            return True
        return False

    def discard(self) -> None:
        """Put the last round's cards in the tray, and leave any shuffle for later."""
        self._round_start = self._next

    def shuffle(self) -> None:
        """Between rounds: shuffle every card back in, and burn as the table does."""
        del self._cards[: self._used_up]
        fisher_yates(self._cards, self._rng)
        burn = self._rules.burn if self._rules and self._rules.has_count else 0
        self._round_start = self._next = burn
        self._face_down = set(range(self._next))
        self._is_new, self._is_ready = False, True

    def can_stack(self, cards: list[Card]) -> bool:
        """Whether all these cards are still unseen."""
        unseen = self.unseen_cards()
        return bool(self._endless) or (len(cards) <= len(self) and Counter(cards) <= unseen)

    def stack(self, cards: list[Card]) -> None:
        """Between rounds: move these unseen cards to the top."""
        if self._endless:
            self._cards[self._next :] = cards
            return
        for top, card in enumerate(cards[: len(self)], self._next):
            place = next(p for p in self._unseen_places(top) if self._cards[p] == card)
            self._cards[top], self._cards[place] = card, self._cards[top]

    def _unseen_places(self, start: int) -> list[int]:
        return [*range(start, len(self._cards)), *sorted(self._face_down)]

    def draw(self, log: list[Event] | None = None) -> Card:
        """Deal the next card. If that takes a shuffle of the discards, `log` is told."""
        if self._next >= len(self._cards):
            self._refill(log)
        self._is_ready = False
        self._next += 1
        return self._cards[self._next - 1]

    def _refill(self, log: list[Event] | None) -> None:
        """Find more cards for a shoe that has none left."""
        if self._endless:
            self._cards.append(self._endless[self._rng.randrange(len(self._endless))])
            return
        if not self._rules:
            raise OutOfCardsError("the stacked shoe has run out of cards")
        start = self._round_start
        discards = self._cards[:start] or list(self._rules.cards)
        fisher_yates(discards, self._rng)
        self._cards = self._cards[start:] + discards
        self._face_down = {place - start for place in self._face_down if place >= start}
        self._round_start, self._next = 0, self._next - start
        if log is not None:
            log.append(Shuffled())

    def keep_face_down(self) -> None:
        """Mark the card just drawn as unseen."""
        self._face_down.add(self._next - 1)

    def turn_up(self) -> None:
        """Mark this round's face-down card as seen."""
        self._face_down.discard(max(self._face_down))

    def snapshot(self) -> dict[str, Any]:
        """The place of every card, as plain data."""
        return {
            "cards": names(self._cards),
            "round_start": self._round_start,
            "next": self._next,
            "face_down": sorted(self._face_down),
            "is_new": self._is_new,
            "is_ready": self._is_ready,
        }

    @classmethod
    def restored(cls, rules: Rules, saved: Mapping[str, Any], rng: random.Random | None) -> "Shoe":
        """The shoe that `snapshot` described."""
        shoe = cls(rules, rng)
        shoe._cards = parse_cards(saved["cards"])
        shoe._round_start, shoe._next = saved["round_start"], saved["next"]
        shoe._face_down = set(saved["face_down"])
        shoe._is_new, shoe._is_ready = saved["is_new"], saved["is_ready"]
        sets = max(1, len(shoe._cards) // len(rules.cards))
        if not rules.is_endless and Counter(shoe._cards) != Counter(rules.cards * sets):
            raise CardError("the saved shoe is not a whole one")
        return shoe
