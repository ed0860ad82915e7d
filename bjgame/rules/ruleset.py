"""One table's rules: every key of a rule file, and what follows from them."""

import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules.actions import Action, IllegalAction
from bjgame.rules.cards import PACKS, Card
from bjgame.rules.hand import Hand

LONGEST_NAME = 40
HIGHEST_BET = 1_000_000
MOST_HANDS = 4
_PAYOUTS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2"), "2:1": Decimal(2), "1:1": Decimal(1)}
_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}

Value = str | int | bool
_SWITCH = (True, False)
ALLOWED: dict[str, tuple[Value, ...] | range] = {
    "pack": tuple(PACKS),
    "decks": (*range(1, 9), "endless"),
    "shuffle_below": range(8 * 52 + 1),
    "burn": range(6),
    "stakes": ("chips", "points"),
    "min_bet": range(1, HIGHEST_BET + 1),
    "max_bet": range(1, HIGHEST_BET + 1),
    "hits_soft_17": _SWITCH,
    "stand_on_21": _SWITCH,
    "insurance": _SWITCH,
    "ties": ("push", "dealer"),
    "blackjack_pays": (*_PAYOUTS, "none"),
    "hole_card": ("peek", "hidden", "none"),
    "double_on": ("any", *_DOUBLE_TOTALS),
    "double_after_split": _SWITCH,
    "resplit_aces": _SWITCH,
    "max_hands": range(1, MOST_HANDS + 1),
    "surrender": ("late", "none"),
}


class RuleError(ValueError):
    """A table that cannot be found or read, or whose rules cannot be played."""


@dataclass(frozen=True, slots=True)
class Rules:
    """A table. The fields are the keys of a rule file; an impossible one raises `ValueError`."""

    name: str
    pack: str
    decks: int | str
    shuffle_below: int
    burn: int
    stakes: str
    min_bet: int
    max_bet: int
    hits_soft_17: bool
    stand_on_21: bool
    insurance: bool
    ties: str
    blackjack_pays: str
    hole_card: str
    double_on: str
    double_after_split: bool
    resplit_aces: bool
    max_hands: int
    surrender: str

    def __post_init__(self) -> None:
        _check_name(self.name)
        for key in ALLOWED:
            _check_value(key, getattr(self, key))
        if self.pack == "one-to-ten" and not self.is_endless:
            raise RuleError('pack = "one-to-ten" needs decks = "endless"')
        if self.surrender == "late" and self.hole_card != "peek":
            raise RuleError('surrender = "late" needs hole_card = "peek"')
        if self.plays_for_chips and self.min_bet > self.max_bet:
            raise RuleError(f"min_bet ({self.min_bet}) is above max_bet ({self.max_bet})")
        if not self.is_endless and self.shuffle_below > len(self.cards):
            raise RuleError(
                f"shuffle_below ({self.shuffle_below}) is more than the shoe's "
                f"{len(self.cards)} cards"
            )

    @property
    def is_endless(self) -> bool:
        """Whether every draw is from a whole pack."""
        return self.decks == "endless"

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card of a full shoe; of an endless pack, each card once."""
        return PACKS[self.pack] * (self.decks if isinstance(self.decks, int) else 1)

    @property
    def plays_for_chips(self) -> bool:
        """Whether the player bets; otherwise a round is worth a point."""
        return self.stakes == "chips"

    @property
    def has_blackjack(self) -> bool:
        """Whether a two-card 21 can be dealt and is more than an ordinary 21."""
        return self.blackjack_pays != "none" and self.pack == "standard"

    @property
    def offers_insurance(self) -> bool:
        """Whether insurance is offered against an ace."""
        return self.insurance and self.has_blackjack

    @property
    def blackjack_payout(self) -> Decimal:
        """What a blackjack wins for each chip bet."""
        return _PAYOUTS.get(self.blackjack_pays, Decimal(1))

    def is_due_a_shuffle(self, cards_left: int) -> bool:
        """Whether a shoe with this many cards left is shuffled before the next round."""
        return cards_left < self.shuffle_below

    def is_blackjack(self, hand: Hand) -> bool:
        """Whether the hand is a blackjack at this table."""
        return (
            hand.total == 21 and len(hand.cards) == 2 and not hand.is_split and self.has_blackjack
        )

    def may_make_blackjack(self, upcard: Card) -> bool:
        """Whether a dealer who shows this card could have a blackjack."""
        return upcard.value in (1, 10) and self.has_blackjack

    def dealer_draws(self, total: int, soft: bool) -> bool:
        """Whether the dealer takes a card on this total."""
        return total < 17 or (total == 17 and soft and self.hits_soft_17)

    def may_double(self, total: int, soft: bool, is_split: bool) -> bool:
        """Whether two cards with this total may be doubled."""
        if is_split and not self.double_after_split:
            return False
        return self.double_on == "any" or (not soft and total in _DOUBLE_TOTALS[self.double_on])

    def plays(self, hand: Hand, hands: int = 1) -> frozenset[Action]:
        """The plays open to one of the player's `hands`; none if it is finished."""
        if hand.total >= 21 and (hand.is_bust or self.stand_on_21 or self.is_blackjack(hand)):
            return _NO_PLAYS
        if len(hand.cards) > 2:
            return _HIT_OR_STAND
        may_split = hands < self.max_hands and hand.is_pair
        if hand.is_split and hand.cards[0].rank == "A":
            return _SPLIT_OR_STAND if may_split and self.resplit_aces else _NO_PLAYS
        plays = _HIT_OR_STAND
        if self.may_double(hand.total, hand.is_soft, hand.is_split):
            plays = _WITH_DOUBLE
        if may_split:
            plays |= _SPLIT
        if self.surrender == "late" and not hand.is_split:
            plays |= _SURRENDER
        return plays

    @property
    def offered_plays(self) -> tuple[Action, ...]:
        """The plays that this table ever offers."""
        offered = {
            Action.HIT: True,
            Action.STAND: True,
            Action.DOUBLE: self.double_on != "none",
            Action.SPLIT: self.max_hands > 1,
            Action.SURRENDER: self.surrender == "late",
        }
        return tuple(play for play, is_offered in offered.items() if is_offered)

    def check_bet(self, bet: int | Decimal, funds: int | Decimal | None = None) -> None:
        """Raise `IllegalAction`, with the reason, unless these chips may be bet."""
        if not self.min_bet <= bet <= self.max_bet or bet % 1:
            raise IllegalAction(f"a bet here is {self.min_bet:,} to {self.max_bet:,} whole chips")
        if funds is not None and bet > funds:
            raise IllegalAction("that is more than your bankroll")


_NO_PLAYS: frozenset[Action] = frozenset()
_HIT_OR_STAND = frozenset({Action.HIT, Action.STAND})
_WITH_DOUBLE = _HIT_OR_STAND | {Action.DOUBLE}
_SPLIT, _SURRENDER = frozenset({Action.SPLIT}), frozenset({Action.SURRENDER})
_SPLIT_OR_STAND = frozenset({Action.SPLIT, Action.STAND})


def spelled(value: object) -> str:
    """A value as a rule file spells it."""
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value).lower()


def _check_name(name: object) -> None:
    if not isinstance(name, str) or not 1 <= len(name.strip()) <= LONGEST_NAME:
        raise RuleError(f"name must be text of 1 to {LONGEST_NAME} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise RuleError("name must not hold control characters")


def _check_value(key: str, value: object) -> None:
    allowed = ALLOWED[key]
    # Types are compared too, since True == 1 == 1.0.
    if isinstance(allowed, range):
        if type(value) is int and value in allowed:
            return
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]:,}"
    elif any(type(value) is type(choice) and value == choice for choice in allowed):
        return
    else:
        *others, last = map(spelled, allowed)
        wanted = f"{', '.join(others)} or {last}"
    shown = spelled(value)[:40].encode("unicode_escape").decode()
    raise RuleError(f"{key} must be {wanted}, not {shown}")
