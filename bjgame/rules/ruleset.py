"""A playable table, and what its rules allow. The rules are declared in `declarations`."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any

from bjgame.rules.actions import Action, IllegalAction
from bjgame.rules.cards import PACKS, Card
from bjgame.rules.choices import (
    BlackjackPays,
    BlackjackTakes,
    Choice,
    Decks,
    DoubleOn,
    HoleCard,
    Pack,
    Shuffler,
    Stakes,
    Surrender,
    Ties,
)
from bjgame.rules.declarations import OPTIONS, Keys
from bjgame.rules.hand import Hand
from bjgame.rules.option import Option, Value, quoted, spelled
from bjgame.rules.option import RuleError as RuleError


@dataclass(frozen=True)
class Declared(Keys):
    """A table as a declaration's functions are given it. `Rules` is a playable one."""

    @property
    def is_endless(self) -> bool:
        """Whether every draw is from a whole pack."""
        return self.decks is Decks.ENDLESS

    @property
    def has_count(self) -> bool:
        """Whether cards stay out of the shoe from round to round, so that they can be counted."""
        return not self.is_endless and self.shuffler is Shuffler.CUT_CARD

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card of a full shoe; of an endless pack, each card once."""
        return PACKS[self.pack] * (self.decks if isinstance(self.decks, int) else 1)

    @property
    def has_aces(self) -> bool:
        """Whether the lowest card is an ace, which may count 11."""
        return PACKS[self.pack][0].rank == "A"

    @property
    def has_blackjack(self) -> bool:
        """Whether a two-card 21 can be dealt and is more than an ordinary 21."""
        return self.has_aces and self.blackjack_pays is not BlackjackPays.NONE

    @property
    def plays_for_chips(self) -> bool:
        """Whether the player bets; otherwise a round is worth a point."""
        return self.stakes is Stakes.CHIPS

    @property
    def can_have_side_bets(self) -> bool:
        """Whether there are chips to bet, and the ranks that the pay tables are made for."""
        return self.plays_for_chips and self.pack is Pack.STANDARD

    @property
    def can_lose_more_to_blackjack(self) -> bool:
        """Whether a spot may double or split before a dealer blackjack is known."""
        is_unchecked = self.has_blackjack and self.hole_card is not HoleCard.PEEK
        return is_unchecked and (self.offers_double or self.offers_split)

    @property
    def offers_double(self) -> bool:
        """Whether any hand may be doubled."""
        return self.double_on is not DoubleOn.NONE

    @property
    def offers_split(self) -> bool:
        """Whether a pair may be split."""
        return self.max_hands > 1

    @property
    def has_room_to_resplit_aces(self) -> bool:
        """Whether there are aces, and hands enough, for `resplit_aces` to matter."""
        return self.has_aces and self.max_hands > 2

    @property
    def offers_surrender(self) -> bool:
        """Whether a hand may be given up."""
        return self.surrender is not Surrender.NONE


LONGEST_NAME = 40
_DOUBLE_TOTALS = {
    DoubleOn.EIGHT_TO_ELEVEN: (8, 9, 10, 11),
    DoubleOn.NINE_TO_ELEVEN: (9, 10, 11),
    DoubleOn.TEN_TO_ELEVEN: (10, 11),
    DoubleOn.NONE: (),
}


@dataclass(frozen=True)
class Rules(Declared):
    """A table. The fields are the keys of a rule file; an impossible one raises `ValueError`.

    A choice may be given as its plain word: "peek" becomes `HoleCard.PEEK`.
    """

    def __post_init__(self) -> None:
        for option in OPTIONS:
            if (typed := option.typed(getattr(self, option.key))) is not None:
                object.__setattr__(self, option.key, typed)
        if found := fault(self):
            raise RuleError(found)

    def as_keys(self) -> dict[str, Value]:
        """Every key with its value, as plain data."""
        keys = {field.name: getattr(self, field.name) for field in fields(self)}
        return {key: str(v) if isinstance(v, Choice) else v for key, v in keys.items()}

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> "Rules":
        """The table that `as_keys` described. A rule newer than those keys has its default."""
        if unknown := keys.keys() - {field.name for field in fields(cls)}:
            raise RuleError(f"there is no rule {quoted(min(unknown))}")
        required = ["name", *(option.key for option in OPTIONS if option.default is None)]
        if missing := [key for key in required if key not in keys]:
            raise RuleError(f"{missing[0]} is not given")
        return cls(**keys)

    @property
    def deals_hole_card(self) -> bool:
        """Whether the dealer's second card is dealt before the player acts."""
        return self.hole_card is not HoleCard.NONE

    @property
    def peeks(self) -> bool:
        """Whether the dealer looks at the hole card, under an upcard that may make a blackjack."""
        return self.hole_card is HoleCard.PEEK

    @property
    def takes_original_bets_only(self) -> bool:
        """Whether doubles and splits come back when a dealer who did not peek has blackjack."""
        return self.blackjack_takes is BlackjackTakes.ORIGINAL and self.can_lose_more_to_blackjack

    @property
    def surrenders_early(self) -> bool:
        """Whether a surrender stands even against a blackjack."""
        return self.surrender in (Surrender.EARLY, Surrender.EARLY_EXCEPT_ACE)

    @property
    def charlie_cards(self) -> int | None:
        """How many cards make a Charlie, if any number does."""
        return self.charlie if isinstance(self.charlie, int) else None

    @property
    def ties_push(self) -> bool:
        """Whether a tie returns the bet; otherwise the dealer wins it."""
        return self.ties is Ties.PUSH

    @property
    def offers_insurance(self) -> bool:
        """Whether insurance is offered against an ace."""
        return self.insurance and self.has_blackjack

    @property
    def blackjack_payout(self) -> Decimal:
        """What a blackjack wins for each chip bet."""
        if self.blackjack_pays is BlackjackPays.NONE:
            return Decimal(1)
        wins, stake = self.blackjack_pays.split(":")
        return Decimal(wins) / Decimal(stake)

    def is_due_a_shuffle(self, cards_left: int) -> bool:
        """Whether a shoe with this many cards left is shuffled before the next round."""
        return cards_left < self.shuffle_below

    def is_blackjack(self, hand: Hand) -> bool:
        """Whether the hand is a blackjack at this table."""
        return (
            hand.total == 21 and len(hand.cards) == 2 and not hand.is_split and self.has_blackjack
        )

    def is_charlie(self, hand: Hand) -> bool:
        """Whether the hand has won by its number of cards, unless the dealer has blackjack."""
        return len(hand.cards) == self.charlie_cards and not hand.is_bust

    def needs_dealers_total(self, hand: Hand) -> bool:
        """Whether the dealer must draw out against a hand that stands."""
        return not (self.is_charlie(hand) or self.is_blackjack(hand))

    def may_surrender(self, upcard: Card) -> bool:
        """Whether a hand may be given up against this card, early or late."""
        is_barred = upcard.rank == "A" and self.surrender is Surrender.EARLY_EXCEPT_ACE
        return self.offers_surrender and not is_barred

    def asks_early_surrender(self, upcard: Card) -> bool:
        """Whether surrender against this card is a question before the peek, and not a play."""
        if not (self.surrenders_early and self.peeks):
            return False
        return self.may_make_blackjack(upcard) and self.may_surrender(upcard)

    def may_make_blackjack(self, upcard: Card) -> bool:
        """Whether a dealer who shows this card could have a blackjack."""
        return upcard.value in (1, 10) and self.has_blackjack

    def dealer_draws(self, total: int, soft: bool) -> bool:
        """Whether the dealer takes a card on this total."""
        return total < 17 or (total == 17 and soft and self.hits_soft_17)

    def may_double(self, total: int, soft: bool, is_split: bool) -> bool:
        """Whether a hand with this total may be doubled."""
        if is_split and not self.double_after_split:
            return False
        if self.double_on is DoubleOn.ANY:
            return True
        return not soft and total in _DOUBLE_TOTALS[self.double_on]

    def plays(self, hand: Hand, hands: int = 1, upcard: Card | None = None) -> frozenset[Action]:
        """The plays open to one of a spot's `hands`; none if it is finished.

        Without an upcard, surrender is among them if the table has it against any.
        """
        if self._is_finished(hand):
            return frozenset()
        is_first_play = len(hand.cards) <= 2
        may_split = hands < self.max_hands and hand.is_pair
        if is_first_play and hand.is_split and hand.cards[0].rank == "A":
            may_split = may_split and self.resplit_aces
            if not self.hit_split_aces:
                return frozenset({Action.SPLIT, Action.STAND} if may_split else ())
        plays = {Action.HIT, Action.STAND}
        has_few_enough = is_first_play or self.double_any_cards
        if has_few_enough and self.may_double(hand.total, hand.is_soft, hand.is_split):
            plays.add(Action.DOUBLE)
        if may_split:
            plays.add(Action.SPLIT)
        if is_first_play and not hand.is_split and self._is_surrender_a_play(upcard):
            plays.add(Action.SURRENDER)
        return frozenset(plays)

    def _is_finished(self, hand: Hand) -> bool:
        # No card can bust a soft 21, so one card short of a Charlie it is sure to make one.
        may_make_charlie = hand.is_soft and len(hand.cards) + 1 == self.charlie_cards
        stands = hand.total == 21 and self.stand_on_21 and not may_make_charlie
        return hand.is_bust or stands or self.is_blackjack(hand) or self.is_charlie(hand)

    def _is_surrender_a_play(self, upcard: Card | None) -> bool:
        if upcard is None:
            return self.offers_surrender
        return self.may_surrender(upcard) and not self.asks_early_surrender(upcard)

    @property
    def offered_plays(self) -> tuple[Action, ...]:
        """The plays that this table ever offers."""
        offered = {
            Action.HIT: True,
            Action.STAND: True,
            Action.DOUBLE: self.offers_double,
            Action.SPLIT: self.offers_split,
            Action.SURRENDER: self.offers_surrender,
        }
        return tuple(play for play, is_offered in offered.items() if is_offered)

    def check_bet(self, bet: int | Decimal, funds: int | Decimal | None = None) -> None:
        """Raise `IllegalAction`, with the reason, unless these chips may be bet."""
        if not self.min_bet <= bet <= self.max_bet or bet % 1:
            raise IllegalAction(f"a bet here is {self.min_bet:,} to {self.max_bet:,} whole chips")
        if funds is not None and bet > funds:
            raise IllegalAction("that is more than your bankroll")


def fault(table: Declared, name_of: Callable[[Option], str] = lambda option: option.key) -> str:
    """Why these keys are no playable table, or nothing. `name_of` says what to call a rule."""
    name: object = table.name
    if not isinstance(name, str) or not 1 <= len(name.strip()) <= LONGEST_NAME:
        return f"name must be text of 1 to {LONGEST_NAME} characters"
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        return "name must not hold control characters"
    values = {option: getattr(table, option.key) for option in OPTIONS}
    for option, value in values.items():
        if option.typed(value) is None:
            return f"{name_of(option)} must be {option.wanted}, not {quoted(value)}"
    for option, value in values.items():
        needs = option.needs
        if needs and value == needs.when and getattr(table, needs.key) != needs.value:
            return f"{option.key} = {spelled(value)} needs {needs.key} = {spelled(needs.value)}"
        if option.at_most and option.matters(table):
            most, called = option.at_most(table)
            if value > most:
                return f"{name_of(option)} ({value:,}) is more than {called}"
    return ""
