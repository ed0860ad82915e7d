"""What several test files share: reference rows and random rule sets."""

import csv
from pathlib import Path

from hypothesis import strategies as st

from bjgame.rules import Rules
from bjgame.rules.ruleset import ALLOWED

ROOT = Path(__file__).parent.parent


def reference(name):
    """The rows of a file in tests/reference."""
    with (ROOT / "tests/reference" / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@st.composite
def rule_sets(draw):
    """Any rules that a rule file can state."""
    keys = {key: draw(st.sampled_from(allowed)) for key, allowed in ALLOWED.items()}
    if keys["decks"] != "endless":
        keys["pack"] = "standard"
        keys["shuffle_below"] = draw(st.integers(0, keys["decks"] * 52))
    if keys["hole_card"] != "peek":
        keys["surrender"] = "none"
    keys["min_bet"] = draw(st.integers(1, 25))
    keys["max_bet"] = draw(st.integers(25, 2000))
    return Rules(name="Random", **keys)
