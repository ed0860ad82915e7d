"""With a gamepad's buttons in place of the key caps."""

from contextlib import closing

from tests.gui.driver import Driver
from tests.gui.virtual_pad import VirtualPad


def _gamepad(folder, settings):
    with closing(Driver(folder, "atlantic", "8S 6H 8D KC", **settings)) as game:
        with closing(VirtualPad(game, "playstation")) as pad:
            yield "pad-bet", pad.press("up")
            yield "pad-play", pad.press("a")
            yield "pad-help", pad.press("select")
        game.press("escape escape w n")
        with closing(VirtualPad(game, "nintendo")) as pad:
            yield "pad-keyboard", pad.press("a a down down a")


WALKS = (_gamepad,)
