"""Sitting the test through the window."""

from bjgame.gui import routes
from bjgame.play.exam import Exam
from bjgame.play.planning import kept_plan


def begin_exam(game, shoes=2, seed=3):
    """A test of the kept plan, cut down to so many shoes."""
    table = game.session.table
    exam = Exam(table, kept_plan(game.save, table.key, table.rules), seed)
    exam.shoes = shoes
    game.app.stage.top.host.open(routes.Play(exam, routes.ExamReport(table, exam.paper)))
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
