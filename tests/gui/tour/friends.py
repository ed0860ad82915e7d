"""Several people at one screen."""

from contextlib import closing

from tests.gui.competing import stand_to_result
from tests.gui.driver import Driver


def _together(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game:
        yield "together", game.press("escape g 3").click("rivals ›", "rounds ‹")
        yield "together-bet", game.press("space")
        yield "together-next-bet", game.press("space")
        yield "together-play", game.press("space space")
        yield "together-result", stand_to_result(game)
        yield "together-waiting", game.press("escape g")


WALKS = (_together,)
