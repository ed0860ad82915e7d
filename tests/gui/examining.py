"""Sitting the test through the window."""

from dataclasses import replace

from bjgame.gui import routes
from bjgame.play.plans import plan_at
from bjgame.training.exam.game import Exam
from tests.gui.reuse import paper_for


def begin_exam(game, shoes=slice(2)):
    """A test of the kept plan, cut down to some of its shoes."""
    table = game.sitting.table
    paper = paper_for(table.rules, plan_at(game.save, table))
    exam = Exam(replace(paper, shoes=paper.shoes[shoes]))
    game.app.stage.top.host.open(routes.Play(exam, routes.ExamReport(table, exam)))
    return game.rest()


def stand_until(game, name):
    """Bet the same, stand on everything and give a count of 40, until a control is offered."""
    for _ in range(60):
        if name in game.rest().controls:
            return game
        if "answer" in game.controls:
            game.click("key 4", "key 0")
        game.click(next(way for way in ("answer", "deal", "decline", "stand") if way in game.live))
    raise AssertionError(f"{name} was never offered")
