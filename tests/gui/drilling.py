"""Opening and answering the drills of hands and of bets."""

from dataclasses import replace

from bjgame.counting.plan import Edges, first_plan
from bjgame.counting.published import DEVIATIONS
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN
from bjgame.gui import routes
from bjgame.play.plans import keep_plan


def keep_a_plan(game, **changes):
    table = game.sitting.table
    ramp = Ramp.parse("0:25 1:50 2:100 3:150 4:200 5:300")
    plan = replace(
        first_plan(table.rules), ramp=ramp, indices=DEVIATIONS, sit_out_below=-1, others=2
    )
    keep_plan(game.save, table.key, replace(plan, is_own_ramp=True, **changes))


def start_drill(game, key):
    screen = routes.BetDrill if key == "bets" else routes.HandDrill
    game.app.stage.top.host.open(screen(game.sitting.table, key))
    return game.rest()


def keep_a_full_plan(game):
    """One with a side count of aces, back-counting, leaving and a second spot."""
    table = game.sitting.table
    plan = replace(
        first_plan(table.rules), system=BUILT_IN["Hi-Opt II"], counts_aces=True, others=2
    )
    edges = Edges(table.rules, -1, (1 / 8,) * 8, tuple(count / 400 for count in range(-3, 5)))
    plan = replace(plan, enter_at=3, sit_out_below=0, leave_below=-3, edges=edges)
    keep_plan(game.save, table.key, plan.with_own_ramp(Ramp.parse("0:25 3:100 5:2x150")))


def start_ace_drill(game, key):
    keep_a_full_plan(game)
    screen = routes.AceDrill if key == "aces" else routes.AdjustingDrill
    game.app.stage.top.host.open(screen(game.sitting.table, key))
    return game.rest()


def answers(game):
    """The names of the controls for the right answer and for a wrong one."""
    question = game.rest().app.stage.top.question
    if game.scene == "BetDrill":
        plan, wrong = game.app.stage.top.plan, min(set(question.choices) - {question.answer})
        return f"bet {question.answer.label(plan)}", f"bet {wrong.label(plan)}"
    return question.answer, min(question.position.legal - {question.answer})


def answer_wrongly(game):
    return game.click(answers(game)[1])
