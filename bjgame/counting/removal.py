"""Effects of removal: what taking one card out of each deck adds to the player's edge, in percent.

Each game has its own, from aces to tens. Lesser rules hardly change their shape.
"""

from bjgame.rules import Rules
from bjgame.rules.choices import Pack

# From Peter Griffin, The Theory of Blackjack.
BLACKJACK = (-0.61, 0.38, 0.44, 0.55, 0.69, 0.46, 0.28, 0.0, -0.18, -0.51)
# From the exact odds of the built-in tables, which take seconds: `python -m tools.removal TABLE`.
SPANISH_21 = (-0.85, 0.34, 0.45, 0.64, 0.74, 0.45, 0.06, -0.21, -0.19, -0.45)
FREE_BET = (-0.66, 0.37, 0.17, 0.31, 0.54, 0.39, 0.07, -0.15, -0.16, -0.22)


def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """Those of the game that a table is nearest to; where there is no count, blackjack's."""
    if rules.has_count and rules.free_bets:
        return FREE_BET
    is_spanish = rules.has_count and rules.pack is Pack.SPANISH and rules.player_21_wins
    return SPANISH_21 if is_spanish else BLACKJACK
