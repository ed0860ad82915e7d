"""The three drills."""

from bjgame.counting.published import DEVIATIONS, deviations_at
from bjgame.rules import table
from bjgame.rules.files import BUILT_IN
from tests.support import reference

PLAYS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}


def test_the_indices_are_the_published_ones():
    assert [
        (*each.cell.key.split("|"), each.count, each.at_or_above, each.below) for each in DEVIATIONS
    ] == [
        (
            row["hand"],
            row["upcard"],
            int(row["index"]),
            *(PLAYS.get(p, p) for p in (row["at_or_above"], row["below"])),
        )
        for row in reference("hilo_indices.csv")
    ]


def test_deviations_are_offered_only_where_they_apply():
    counts = {name: len(deviations_at(table(name))) for name in BUILT_IN}
    assert {name: n for name, n in counts.items() if n} == {
        "vegas": 18,
        "atlantic": 22,
        "european": 15,
        "harbour": 19,  # of the four surrenders, only that against a 9 holds
        "high-limit": 22,
    }
