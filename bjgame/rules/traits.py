"""What follows from a table's keys alone, whether or not they make a playable table."""

from dataclasses import dataclass

from bjgame.rules.cards import PACKS, Card
from bjgame.rules.choices import (
    BlackjackPays,
    Decks,
    DoubleOn,
    HoleCard,
    Pack,
    Shuffler,
    Stakes,
    Surrender,
)
from bjgame.rules.declarations import Keys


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
