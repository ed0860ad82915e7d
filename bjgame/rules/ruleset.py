"""A table: its rules, checked against each other, and what they allow."""

import dataclasses
import typing
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any

from bjgame.language import _, lazy, number
from bjgame.rules.actions import Action
from bjgame.rules.cards import PACKS, Card, Hand
from bjgame.rules.choices import (
    BlackjackPays,
    BlackjackTakes,
    Choice,
    Decks,
    DoubleOn,
    HoleCard,
    Shuffler,
    Stakes,
    Surrender,
    Ties,
)
from bjgame.rules.declarations import Declarations
from bjgame.rules.option import (
    SWITCH,
    BadRuleError,
    Group,
    Option,
    RuleError,
    Value,
    quoted,
    spelled,
)

LONGEST_NAME = 40
_DOUBLE_TOTALS = {
    DoubleOn.EIGHT_TO_ELEVEN: (8, 9, 10, 11),
    DoubleOn.NINE_TO_ELEVEN: (9, 10, 11),
    DoubleOn.TEN_TO_ELEVEN: (10, 11),
    DoubleOn.NONE: (),
}
FREE_DOUBLE_TOTALS = (9, 10, 11)
_BUILT_IN_NAMES = (
    lazy("Atlantic City", "a table's name"),
    lazy("Classic", "a table's name"),
    lazy("Downtown", "a table's name"),
    lazy("European", "a table's name"),
    lazy("Free Bet", "a table's name"),
    lazy("Harbour Room", "a table's name"),
    lazy("High Limit", "a table's name"),
    lazy("Salon", "a table's name"),
    lazy("Single Deck", "a table's name"),
    lazy("Spanish 21", "a table's name"),
    lazy("Tens", "a table's name"),
    lazy("Las Vegas Strip", "a table's name"),
)


def title_of(name: str) -> str:
    """A table's name as it is shown, which for one of the game's own is translated."""
    return next((str(own) for own in _BUILT_IN_NAMES if own.english == name), name)


@dataclass(frozen=True, kw_only=True)
class Rules(Declarations):
    """A table. The fields are the keys of a rule file; an impossible one raises `ValueError`.

    A choice may be given as its plain word: "peek" becomes `HoleCard.PEEK`.
    """

    def __post_init__(self) -> None:
        _check_name(self.name)
        for each in OPTIONS:
            value = getattr(self, each.key)
            if (typed := each.typed(value)) is None:
                raise each.refusal(value)
            object.__setattr__(self, each.key, typed)
        for each in OPTIONS:
            self._check_beside_the_others(each)

    def _check_beside_the_others(self, rule: Option) -> None:
        value = getattr(self, rule.key)
        if needs := rule.unmet(vars(self)):
            given, needed = (
                f"{rule.key} = {spelled(value)}",
                f"{needs.key} = {spelled(needs.value)}",
            )
            raise RuleError(_("{given} needs {needed}").format(given=given, needed=needed))
        if rule.at_most and rule.matters(self):
            limit, message = rule.at_most
            if value > limit(self):
                raise rule.error(str(message), value=number(value), most=number(limit(self)))

    def as_keys(self) -> dict[str, Value]:
        """Every key with its value, as plain data."""
        keys = {field.name: getattr(self, field.name) for field in fields(self)}
        return {key: str(v) if isinstance(v, Choice) else v for key, v in keys.items()}

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> "Rules":
        """The table that `as_keys` described. A rule newer than those keys has its default."""
        if unknown := keys.keys() - {field.name for field in fields(cls)}:
            raise RuleError(_("there is no rule {key}").format(key=quoted(min(unknown))))
        required = ["name", *(each.key for each in OPTIONS if each.default is None)]
        if missing := [key for key in required if key not in keys]:
            raise RuleError(_("{key} is not given").format(key=missing[0]))
        return cls(**keys)

    @property
    def title(self) -> str:
        """The name as it is shown."""
        return title_of(self.name)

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
    def deck_size(self) -> int:
        """How many cards make a deck: for penetration, the tray and a true count."""
        return len(PACKS[self.pack])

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
        return self.plays_for_chips and self.has_aces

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
    def refunds_after_blackjack(self) -> bool:
        """Whether any of them may: by original bets only, BB+1 or OBBO."""
        return self.blackjack_takes is not BlackjackTakes.ALL and self.can_lose_more_to_blackjack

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

    def wins_at_once(self, hand: Hand) -> bool:
        """Whether the hand is a 21 that wins whatever the dealer has."""
        return self.player_21_wins and hand.total == 21

    def needs_dealers_total(self, hand: Hand) -> bool:
        """Whether the dealer must draw out against a hand that stands."""
        return not (self.is_charlie(hand) or self.is_blackjack(hand) or self.wins_at_once(hand))

    def is_free(self, action: Action, hand: Hand) -> bool:
        """Whether the house puts up the stake for this play, where the hand may make it."""
        if not self.free_bets or len(hand.cards) != 2:
            return False
        if action == Action.SPLIT:
            return hand.is_pair and hand.cards[0].value != 10
        return action == Action.DOUBLE and not hand.is_soft and hand.total in FREE_DOUBLE_TOTALS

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

    def pushes_every_hand(self, dealers_total: int) -> bool:
        """Whether the dealer's bust on this total is a push for each hand that stands."""
        return self.dealer_22_pushes and dealers_total == 22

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
        if hand.doubles:
            return self._plays_once_doubled(hand)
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

    def _plays_once_doubled(self, hand: Hand) -> frozenset[Action]:
        offered = {Action.DOUBLE: hand.doubles < self.max_doubles, Action.RESCUE: self.rescue}
        plays = [play for play, is_offered in offered.items() if is_offered and hand.total < 21]
        return frozenset([Action.STAND, *plays] if plays else ())

    def _is_finished(self, hand: Hand) -> bool:
        # No card can bust a soft 21, so one card short of a Charlie it is sure to make one.
        may_make_charlie = hand.is_soft and len(hand.cards) + 1 == self.charlie_cards
        stands = hand.total == 21 and self.stand_on_21 and not may_make_charlie
        return hand.is_bust or stands or not self.needs_dealers_total(hand)

    def _is_surrender_a_play(self, upcard: Card | None) -> bool:
        if upcard is None:
            return self.offers_surrender
        return self.may_surrender(upcard) and not self.asks_early_surrender(upcard)

    @property
    def offered_plays(self) -> tuple[Action, ...]:
        """The plays that this table ever offers to a hand that has not been doubled."""
        offered = {
            Action.HIT: True,
            Action.STAND: True,
            Action.DOUBLE: self.offers_double,
            Action.SPLIT: self.offers_split,
            Action.SURRENDER: self.offers_surrender,
        }
        return tuple(play for play, is_offered in offered.items() if is_offered)


def _check_name(name: object) -> None:
    if not isinstance(name, str) or not 1 <= len(name.strip()) <= LONGEST_NAME:
        message = _("{rule} must be text of 1 to {most} characters")
        raise BadRuleError(message, "name", _("Name"), most=LONGEST_NAME)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise BadRuleError(_("{rule} must not hold control characters"), "name", _("Name"))


def _completed(field: "dataclasses.Field[object]") -> Option:
    """A field's option, with what the field itself says: its key, default and type's values."""
    kind, declared = typing.get_args(field.type)
    values = declared.values or (SWITCH if kind is bool else tuple(kind))
    default = None if field.default is dataclasses.MISSING else field.default
    completed: Option = dataclasses.replace(
        declared, key=field.name, values=values, default=default
    )
    return completed


_BY_KEY = {field.name: _completed(field) for field in fields(Rules)[1:]}
OPTIONS = tuple(each for group in Group for each in _BY_KEY.values() if each.group is group)


def option(key: str) -> Option:
    """The rule with this key."""
    return _BY_KEY[key]
