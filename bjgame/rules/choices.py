"""The values of the rules that are chosen from a list. Each equals its word in a rule file."""

from enum import StrEnum


class Choice(StrEnum):
    """One of a rule's values."""

    def __repr__(self) -> str:
        return repr(self.value)


class Pack(Choice):
    """Which cards there are."""

    STANDARD = "standard"
    ONE_TO_TEN = "one-to-ten"


class Decks(Choice):
    """What `decks` may be besides a number."""

    ENDLESS = "endless"


class Stakes(Choice):
    """What a round is played for."""

    CHIPS = "chips"
    POINTS = "points"


class Ties(Choice):
    """Who wins when the totals are equal."""

    PUSH = "push"
    DEALER = "dealer"


class BlackjackPays(Choice):
    """What a blackjack wins. With `NONE` it is an ordinary 21, for the dealer too."""

    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"
    TWO_TO_ONE = "2:1"
    ONE_TO_ONE = "1:1"
    NONE = "none"


class HoleCard(Choice):
    """Whether the dealer's second card is dealt face down, and whether it is looked at."""

    PEEK = "peek"
    HIDDEN = "hidden"
    NONE = "none"


class DoubleOn(Choice):
    """Which two cards may be doubled. The totals are hard ones."""

    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"
    NONE = "none"


class Surrender(Choice):
    """When a hand may be given up for half its bet."""

    LATE = "late"
    NONE = "none"
