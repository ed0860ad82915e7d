"""What a scene may ask of the app. Scenes open each other by name, and import neither."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from bjgame.gui.services import Services
from bjgame.gui.ui.stage import Stage
from bjgame.storage.players import Player
from bjgame.storage.tables import Table


class Screen(Enum):
    """What can be pushed over the table, and the details that each is opened with."""

    MENU = auto()
    NOTICE = auto()  # its text
    HELP = auto()
    LEARN = auto()
    SETTINGS = auto()
    SEATS = auto()
    PLAYERS = auto()  # any news
    NEW_PLAYER = auto()  # any name that was asked for
    RENAMING = auto()  # a player
    PLAYER_REMOVAL = auto()  # a player
    START_OVER = auto()
    TABLES = auto()  # a tab or a table's key to open at, and any news
    EDITOR = auto()  # the table to start from, and whether to make a copy of it
    REMOVAL = auto()  # one of the player's own tables
    STRATEGY = auto()  # a tab and a table, if not the chart at this one
    STATS = auto()
    REVIEW = auto()  # a played round; a decision's number or None; a yardstick or None
    TRAIN = auto()
    EXAM = auto()  # a table
    EXAM_TABLE = auto()  # an exam that has not begun
    EXAM_REPORT = auto()  # a table, and a finished paper
    TOURNAMENTS = auto()
    TOURNAMENT_TABLE = auto()  # a scoresheet
    TOURNAMENT_ABANDON = auto()  # an unfinished one
    TOURNAMENT_ENDING = auto()  # a finished one
    HAND_DRILL = auto()  # a table, and the kind of drill
    BET_DRILL = auto()  # the same
    COUNTING_DRILL = auto()  # a table, and a drill of the running count
    TRAY_DRILL = auto()  # a table, and a drill of the true count


class Opener(Protocol):
    """Pushes a screen."""

    def __call__(self, screen: Screen, *details: object) -> None: ...


@dataclass(frozen=True, slots=True)
class Host:
    """`sit` closes every screen and moves to a table. So does `switch`, to another player's.

    It raises `PlayerError`, and changes nothing, if that player has another window open.
    """

    stage: Stage
    services: Services
    open: Opener
    sit: Callable[[Table], None]
    switch: Callable[[Player], None]
    toggle_full_screen: Callable[[], None]
    play_for_chips: Callable[[], None]  # sits at the first casino table, ready to bet
