"""What a round is asking of the player."""

from enum import StrEnum


class Phase(StrEnum):
    """The question that is open. Ask this, rather than guessing it from the legal actions."""

    EARLY_SURRENDER = "early surrender"
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"
