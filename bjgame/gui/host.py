"""What a scene may ask of the app."""

from collections.abc import Callable
from dataclasses import dataclass

from bjgame.gui.routes import Route
from bjgame.gui.services import Services
from bjgame.gui.ui.stage import Stage
from bjgame.storage.players import Player
from bjgame.storage.save import Backlog
from bjgame.storage.tables import Table


@dataclass(frozen=True, slots=True)
class Host:
    """`sit` closes every screen and moves to a table. So does `switch`, to another player's.

    It raises `PlayerError`, and changes nothing, if that player has another window open.
    """

    stage: Stage
    services: Services
    backlog: Backlog
    open: Callable[[Route], None]
    sit: Callable[[Table], None]
    switch: Callable[[Player], None]
    toggle_full_screen: Callable[[], None]
    play_for_chips: Callable[[], None]  # sits at the first casino table, ready to bet
