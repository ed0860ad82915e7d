"""All that a player knows at one decision."""

from dataclasses import dataclass

from bjgame.rules.actions import Action, Phase
from bjgame.rules.cards import Card, Hand
from bjgame.rules.ruleset import Rules
from bjgame.rules.wagers import is_even_money


@dataclass(frozen=True, slots=True)
class Position:
    """A decision as the player sees it; the hole card and the burn cards are not in it.

    `seen` counts, by value from aces to tens, every card that has been face up since the shuffle,
    this hand and the upcard included. `hands` is how many hands the player has, and `waiting` how
    many of those are split hands that have yet to get their second card. `suits_seen` counts
    each of `BONUS_CARDS` as `seen` does, and is empty where that is unknown or cannot matter.
    `standing` is how many of the spot's earlier hands have not bust.
    """

    rules: Rules
    cards: tuple[Card, ...]
    upcard: Card
    legal: frozenset[Action]
    seen: tuple[int, ...]
    hands: int = 1
    waiting: int = 0
    phase: Phase = Phase.PLAY
    doubles: int = 0
    is_free: bool = False
    suits_seen: tuple[int, ...] = ()
    standing: int = 0

    @property
    def hand(self) -> Hand:
        """The hand to be played."""
        return Hand(self.cards, is_split=self.hands > 1, is_free=self.is_free, doubles=self.doubles)

    @property
    def offers_even_money(self) -> bool:
        """Whether the question is insurance, in the form of even money."""
        return self.phase is Phase.INSURANCE and is_even_money(self.rules, self.hand)

    def is_for_free(self, action: Action) -> bool:
        """Whether this is a legal play whose stake the house puts up."""
        return action in self.legal and self.rules.is_free(action, self.hand)
