"""The values of the rules that are chosen from a list. Each equals its word in a rule file."""

from enum import StrEnum

NO_SIDE_BET = "none"  # in place of a pay table


class Choice(StrEnum):
    """One of a rule's values."""

    def __repr__(self) -> str:
        return repr(self.value)


class Pack(Choice):
    """Which cards there are."""

    STANDARD = "standard"
    SPANISH = "spanish"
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
    SEVEN_TO_FIVE = "7:5"
    TWO_TO_ONE = "2:1"
    ONE_TO_ONE = "1:1"
    NONE = "none"


class HoleCard(Choice):
    """Whether the dealer's second card is dealt face down, and whether it is looked at."""

    PEEK = "peek"
    HIDDEN = "hidden"
    NONE = "none"


class DoubleOn(Choice):
    """Which hands may be doubled. The totals are hard ones."""

    ANY = "any"
    EIGHT_TO_ELEVEN = "8-11"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"
    NONE = "none"


class Surrender(Choice):
    """When a hand may be given up for half its bet."""

    LATE = "late"
    EARLY = "early"
    EARLY_EXCEPT_ACE = "early-except-ace"
    NONE = "none"


class BlackjackTakes(Choice):
    """What a spot loses to a blackjack that the dealer did not peek for."""

    ALL = "all"
    ORIGINAL = "original"
    BUSTED_PLUS_ONE = "busted-plus-one"
    ORIGINAL_AND_BUSTED = "original-and-busted"


class Bonuses(Choice):
    """Whether a 21 of many cards, 6-7-8 and 7-7-7 pay more, and whether after a split too."""

    NONE = "none"
    SPANISH = "spanish"
    SPANISH_UNSPLIT = "spanish-unsplit"


class Charlie(Choice):
    """What `charlie` may be besides a number of cards."""

    NONE = "none"


class Shuffler(Choice):
    """Whether the shoe is dealt down to a cut card, or takes its cards back after every round."""

    CUT_CARD = "cut-card"
    CONTINUOUS = "continuous"


class Felt(Choice):
    """The colour of the table."""

    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    PURPLE = "purple"
