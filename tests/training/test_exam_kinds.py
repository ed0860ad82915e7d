"""The test of plans with spots by count, back-counting, leaving, aces and colours."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.exam_players import Player, Sitter
from bjgame.counting.plan import Edges, Plan
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN, HI_LO
from bjgame.rules import table
from bjgame.training.exam.marking import mark
from bjgame.training.exam.paper import set_paper
from bjgame.training.exam.report import Part

VEGAS = table("vegas")
SHARES = (0.15, 0.12, 0.18, 0.27, 0.12, 0.07, 0.04, 0.02, 0.03)
EDGES = Edges(VEGAS, -3, SHARES, tuple((count - 1) / 200 for count in range(-3, 6)))
PLAN = Plan(HI_LO, Ramp.parse("1:10 2:50 3:100 4:200"), 10, 20_000, others=2, edges=EDGES)
KINDS = {
    "keeps_to_one_spot": (PLAN.with_own_ramp(Ramp.parse("1:10 2:50 3:2x100")), Part.SPOTS, "2×100"),
    "goes_in_early": (replace(PLAN, enter_at=2, sit_out_below=0), Part.ENTRY, "waits for +2"),
    "never_leaves": (replace(PLAN, leave_below=-1), Part.ENTRY, "your plan leaves"),
    "ignores_aces": (
        replace(PLAN, system=BUILT_IN["Hi-Opt II"], counts_aces=True),
        Part.ACES,
        "with the aces",
    ),
}


def report(paper, **faults):
    return mark(Sitter(Player(**faults), paper, Random(0)).sit())


@pytest.mark.parametrize("fault", KINDS)
def test_a_perfect_player_passes_and_one_who_ignores_a_part_of_the_plan_is_told(fault):
    plan, part, words = KINDS[fault]
    paper = set_paper(VEGAS, plan, Random(1))
    perfect, faulty = report(paper), report(paper, **{fault: True})
    assert (perfect.is_passed, perfect.errors) == (True, ())
    assert part in perfect.marks
    assert faulty.verdict == f"Not yet. {part.fault}"
    assert any(words in error.words() for error in faulty.errors)


def test_red_7_is_marked_by_colour():
    perfect = report(set_paper(VEGAS, replace(PLAN, system=BUILT_IN["Red 7"]), Random(1)))
    assert (perfect.is_passed, perfect.errors) == (True, ())
    assert perfect.marks.keys().isdisjoint({Part.ACES, Part.ENTRY, Part.SPOTS, Part.TRAY})
