"""A walk along the Tour."""

from contextlib import closing

from tests.gui.driver import Driver
from tests.gui.touring import end_a_stop, open_tour


def _the_tour(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game:
        yield "tour", open_tour(game, 1, 2, 3, 1, 4).click("last-ferry")
        yield "tour-locked", game.click("the-crown")
        yield "tour-free-bet", game.click("on-the-house")
        yield "tour-alone", game.click("closing-bell")
        yield "tour-alone-bet", game.press("enter")
        yield "tour-waiting", game.press("space escape j").click("dockside")
        yield "tour-room-opened", end_a_stop(game, "beginners-luck", 100, 1)
        yield "tour-completed", end_a_stop(game, "the-crown", 102, *[2, 1] * 5, 3)
        yield "tour-finale", game.press("j")


WALKS = (_the_tour,)
