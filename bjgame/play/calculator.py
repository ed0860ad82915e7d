"""The calculator: cards that are laid out by hand, and what each play is then worth."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bjgame.counting.systems import CountSystem
from bjgame.language import _
from bjgame.odds import values
from bjgame.odds.hands import best_play
from bjgame.odds.typed_hands import position_of
from bjgame.odds.unseen import card_worth, full_shoe
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import PACKS, CardError, Hand, Seen, count_values, typed_cards
from bjgame.rules.cells import doubles_asked
from bjgame.rules.position import Position
from bjgame.storage.tables import Table


class Place(Enum):
    """Where a card is laid."""

    HAND = auto()
    UPCARD = auto()
    SEEN = auto()


class Laid(NamedTuple):
    """A card in its place. Its suit means nothing unless it `has_suit`."""

    place: Place
    card: Card
    has_suit: bool = False

    def __str__(self) -> str:
        return self.card.short_name if self.has_suit else self.card.rank


@dataclass(frozen=True, slots=True)
class Spread:
    """The cards on a table, in the order in which they were laid, and where the next one goes."""

    table: Table
    laid: tuple[Laid, ...] = ()
    place: Place = Place.HAND
    is_free: bool = False
    doubles: int = 0

    @property
    def rules(self) -> Rules:
        """The table's rules."""
        return self.table.rules

    def at(self, place: Place) -> list[Laid]:
        """The cards in one place."""
        return [each for each in self.laid if each.place is place]

    @property
    def hand(self) -> Hand:
        """The player's hand so far."""
        cards = (each.card for each in self.at(Place.HAND))
        return Hand(cards, is_split=self.is_free, is_free=self.is_free, doubles=self.doubles)

    def left(self, value: int) -> int | None:
        """How many cards of a value are unseen; None in an endless pack."""
        if self.rules.is_endless:
            return None
        return full_shoe(self.rules)[value - 1] - sum(e.card.value == value for e in self.laid)

    def seen(self, system: CountSystem) -> tuple[int, ...]:
        """Every card, counted by value; and by colour, if each that a system asks of has one."""
        cards = [each.card for each in self.laid]
        unsuited = {each.card.rank for each in self.laid if not each.has_suit}
        if any(system.tag_of(Card(r, "S")) != system.tag_of(Card(r, "H")) for r in unsuited):
            return count_values(cards)
        return Seen.of(cards)

    def why_not(self, card: Card, has_suit: bool = False) -> str:
        """Why a card cannot be laid next; nothing if it can."""
        rules, before, hand = self.rules, self._with_room(), self.hand
        if card not in PACKS[rules.pack]:
            return _("This table’s pack has no such card.")
        is_named = sum(each.has_suit and each.card == card for each in before.laid)
        is_suit_gone = has_suit and not rules.is_endless and is_named >= rules.cards.count(card)
        if before.left(card.value) == 0 or is_suit_gone:
            return _("The shoe has no more of that card.")
        if self.place is Place.HAND:
            if Hand([*hand.cards, card]).is_bust:
                return _("That card would bust the hand.")
            if rules.is_charlie(hand):
                return _("The hand is a Charlie, and takes no more cards.")
        if self.place is Place.SEEN and rules.is_endless:
            return _("Cards seen make no difference to an endless pack.")
        return ""

    def with_card(self, card: Card, has_suit: bool = False) -> "Spread":
        """With one more card, or `CardError`. The next place is the first that lacks one."""
        if fault := self.why_not(card, has_suit):
            raise CardError(fault)
        after = replace(self, laid=(*self._with_room().laid, Laid(self.place, card, has_suit)))
        is_filled = self.place is Place.UPCARD or (
            self.place is Place.HAND and len(after.hand.cards) == 2 + self.doubles
        )
        return replace(after, place=after.lacking or after._last_place) if is_filled else after

    def with_typed(self, text: str) -> "Spread":
        """With cards such as "A7 6" or "7S 7H", or `CardError`. A bare 10 is any ten-value card."""
        spread = self
        for card, has_suit in typed_cards(text):
            is_any_ten = card.rank == "10" and not has_suit
            spread = spread.with_card(card_worth(self.rules, 10) if is_any_ten else card, has_suit)
        return spread

    def without(self, laid: Laid) -> "Spread":
        """With the last such card taken back. One from the hand or the dealer is asked for next."""
        at = max(number for number, each in enumerate(self.laid) if each == laid)
        place = self.place if laid.place is Place.SEEN else laid.place
        return replace(self, laid=self.laid[:at] + self.laid[at + 1 :], place=place)

    def moved_to(self, table: Table) -> "Spread":
        """At another table, with those of the cards that are possible there."""
        rules = table.rules
        moved = Spread(
            table,
            is_free=self.is_free and has_free_hands(rules),
            doubles=self.doubles if self.doubles in doubles_asked(rules) else 0,
        )
        for place, card, has_suit in self.laid:
            moved = replace(moved, place=place)
            is_any_ten = card.value == 10 and card not in PACKS[rules.pack]
            like = Card(card_worth(rules, 10).rank, card.suit) if is_any_ten else card
            moved = moved if moved.why_not(like, has_suit) else moved.with_card(like, has_suit)
        return replace(moved, place=moved.lacking or self.place)

    @property
    def lacking(self) -> Place | None:
        """The first place that needs a card before there is anything to work out."""
        if len(self.hand.cards) < 2 + self.doubles:
            return Place.HAND
        return None if self.at(Place.UPCARD) else Place.UPCARD

    def position(self) -> Position:
        """The decision, or `CardError` if there could be none."""
        hand, upcard, seen = ([*map(str, self.at(place))] for place in Place)
        return position_of(
            self.rules, hand, upcard, seen, is_free=self.is_free, doubles=self.doubles
        )

    @property
    def _last_place(self) -> Place:
        return Place.HAND if self.rules.is_endless else Place.SEEN

    def _with_room(self) -> "Spread":
        """A new upcard takes the place of the old."""
        old = self.at(Place.UPCARD) if self.place is Place.UPCARD else []
        return self.without(old[0]) if old else self


def has_free_hands(rules: Rules) -> bool:
    """Whether a hand may be one whose bet the house put up."""
    return rules.free_bets and rules.offers_split


class Answer(NamedTuple):
    """Each play's worth for each chip bet, the best first; and insurance's, if it is offered.

    `busts` is the chance that a hit does, and `endings` has the chance of each of the dealer's.
    """

    position: Position
    worths: dict[Action, float]
    insurance: float | None
    busts: float
    endings: dict[str, float]


def answer(position: Position) -> Answer:
    """Work a decision out, which for a split takes a moment."""
    worths = values.play_values(position)
    best = best_play(worths)
    in_order = sorted(worths, key=lambda play: (play is not best, -worths[play]))
    is_as_dealt = len(position.cards) == 2 and not position.is_free
    is_offered = position.rules.offers_insurance and position.upcard.rank == "A" and is_as_dealt
    return Answer(
        position,
        {play: worths[play] for play in in_order},
        values.insurance_value(position) if is_offered else None,
        values.bust_chance(position),
        values.dealer_chances(position),
    )
