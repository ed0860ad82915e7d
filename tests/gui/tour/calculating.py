"""A walk through the calculator."""

from contextlib import closing

from bjgame.gui import routes
from tests.gui.driver import Driver


def _calculator(folder, settings):
    with closing(Driver(folder, "spanish", **settings)) as game:
        game.app.stage.top.host.open(routes.Calculator())
        yield "calculator-empty", game.rest()
        yield "calculator-suits", game.press("7 s 7 a 5 5 k")
        yield "calculator-doubled", game.click("doubled").press("2")
        yield "calculator-free", game.click("table ›", "clear").press("6 4 9").click("free")


WALKS = (_calculator,)
