"""The tables that the reference files describe."""

from bjgame.rules import table
from bjgame.rules.files import changed

_SWITCHES = ("hits_soft_17", "double_after_split", "resplit_aces")


def table_of(row, **more):
    """The rules of a reference row: Vegas, but for what the row and `more` say."""
    keys = {key: row[key] == "1" for key in _SWITCHES if key in row}
    keys |= {key: int(row[key]) for key in ("decks", "max_hands") if key in row}
    keys |= {key: row[key] for key in ("double_on", "blackjack_pays") if key in row}
    if row.get("late_surrender") == "1":
        keys["surrender"] = "late"
    if row.get("peek") == "0":
        keys["hole_card"] = "none"
    return changed(table("vegas"), keys | more)
