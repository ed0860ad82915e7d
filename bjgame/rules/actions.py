"""What a round can ask of a player, and what they can do."""

from enum import StrEnum


class Action(StrEnum):
    """The five plays, the rescue of a double, and the answers to an offer."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    RESCUE = "rescue"
    INSURE = "insure"
    DECLINE = "decline"


PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
INSURANCE_ANSWERS = (Action.INSURE, Action.DECLINE)
EARLY_SURRENDER_ANSWERS = (Action.SURRENDER, Action.DECLINE)


class IllegalAction(ValueError):  # noqa: N818 - a public name
    """An action or a bet that the rules do not allow now. Nothing has changed."""


class Phase(StrEnum):
    """The question that is open. Ask this, rather than guessing it from the legal actions."""

    EARLY_SURRENDER = "early surrender"
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"
