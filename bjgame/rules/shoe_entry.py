"""Joining a shoe that is under way."""

from enum import StrEnum

from bjgame.language import _
from bjgame.rules.ruleset import Rules


class LastRound(StrEnum):
    """What a player did in this shoe's last round. Just after a shuffle there is none."""

    NONE = "none"
    PLAYED = "played"
    WATCHED = "watched"


def must_wait(rules: Rules, last_round: LastRound) -> bool:
    """Whether a player may not bet until the shuffle. One who is playing may still add a spot."""
    return last_round is LastRound.WATCHED and rules.has_count and not rules.mid_shoe_entry


def why_wait() -> str:
    """What such a player is told."""
    return _("You sat a round out, so at this table you wait for the shuffle.")
