"""Where a scene can send the player: `host.open(routes.Review(played))`.

A route names a screen and holds what it is opened with, so that no screen imports another.
`router` makes the screen.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, dataclass_transform

if TYPE_CHECKING:
    from bjgame.coach.yardstick import Yardstick
    from bjgame.contest.terms import Kind, Scoresheet
    from bjgame.game import Game
    from bjgame.rules.record import PlayedRound
    from bjgame.storage.players import Player
    from bjgame.storage.tables import Table
    from bjgame.training.exam.game import Exam


@dataclass_transform(frozen_default=True)
class Route:
    """Any of the screens below: a value, whose fields are declared as a dataclass's are."""

    def __init_subclass__(cls) -> None:
        # Each method that `dataclass` writes is compiled at every launch, so the rest are shared.
        if cls.__annotations__:
            dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Play(Route):
    """Any game, on the felt. Once it is over, its `ending` is opened."""

    game: Game
    ending: Route | None = None


class Lobby(Route):
    """The way to every other screen: for a new player, or one who has just left a contest."""

    from_contest: bool = False
    is_new: bool = False


class Calculator(Route):
    """What each play is worth, for any cards."""


class Study(Route):
    """The coach, and the screens for playing better."""


class Notice(Route):
    """Something that the player must read before going on. Grave news `offers_quit`."""

    text: str
    offers_quit: bool = False


class Help(Route):
    """The table's rules, and the keys."""


class Learn(Route):
    """The guided hands of the game that a built-in table plays, and maybe then a seat at it."""

    table: str = "vegas"
    offers_seat: bool = False


class Learnt(Route):
    """Their end."""

    lessons: Learn


class Settings(Route):
    """How the game looks, sounds and coaches."""


class Seats(Route):
    """How many hands are played, and in what company."""


class Practice(Route):
    """The seat that a table's kept plan assumes, with a practice bankroll."""

    table: Table


class Players(Route):
    """Everyone who plays here."""

    news: str = ""


class NewPlayer(Route):
    """Makes a player, perhaps of a name that was asked for and that nobody has."""

    asked_for: str = ""


class RenamePlayer(Route):
    """Asks for a player's new name."""

    player: Player


class RemovePlayer(Route):
    """Asks before a player is removed."""

    player: Player


class Portrait(Route):
    """The portraits that the present player can choose from."""


class Restore(Route):
    """The backups that can be made into a player."""


class QuitUnsaved(Route):
    """Asks before a quit that would lose play."""

    trouble: str


class StartOver(Route):
    """Asks before the present player begins afresh."""


class Tables(Route):
    """The tables to choose from, opened `at` a tab or a table's key."""

    at: str = ""
    news: str = ""


class EditTable(Route):
    """A table's rules, to change or to copy."""

    start: Table
    as_copy: bool = False


class RemoveTable(Route):
    """Asks before one of the player's own tables is removed."""

    table: Table


class StrategyTab(StrEnum):
    """The tabs of the Strategy screen."""

    CHART = "Chart"
    COUNT = "Count"
    INDICES = "Indices"
    BETS = "Bets"


class Strategy(Route):
    """How to play and bet at a table: the present one, if none is given."""

    page: StrategyTab = StrategyTab.CHART
    table: Table | None = None


class Cabinet(Route):
    """The player's cups, medals, trophies, records and card backs, opened `at` a page."""

    at: str = "trophies"


class Stats(Route):
    """The player's results, skill, rounds and records."""


class CasinoLog(Route):
    """Real visits against what was expected: perhaps with news, and `at` a visit's id."""

    news: str = ""
    at: str = ""


class LogVisit(Route):
    """The form for a new visit, or for the one with this id."""

    name: str = ""


class RemoveVisit(Route):
    """Asks whether to remove the visit with this id."""

    name: str


class ImportVisits(Route):
    """The spreadsheets that could be imported."""


class AttachPlan(Route):
    """The plans that could be given to visits that have none."""


class Review(Route):
    """A round, decision by decision."""

    played: PlayedRound
    decision: int | None = None
    yardstick: Yardstick | None = None
    at_result: bool = False


class Train(Route):
    """The course and its drills."""


class AboutExam(Route):
    """What the test at a table asks, and the way to begin it."""

    table: Table


class ExamReport(Route):
    """How a finished test went."""

    table: Table
    exam: Exam


class Tour(Route):
    """The Tour's twelve stops and their cups, opened `at` a stop's id."""

    at: str = ""


class Finale(Route):
    """The end of the Tour."""


class Together(Route):
    """Seats friends at one screen for a contest."""


class Compare(Route):
    """Games side by side."""


class Tournaments(Route):
    """The way into a tournament, new or unfinished."""


class ContestTable(Route):
    """A contest, where it was left."""

    sheet: Scoresheet


class AbandonContest(Route):
    """Asks before an unfinished contest is given up."""

    sheet: Scoresheet


class ContestEnding(Route):
    """How the latest contest of a kind went."""

    kind: Kind


class HandDrill(Route):
    """A drill of the chart or of the indices."""

    table: Table
    key: str


class BetDrill(Route):
    """A drill of bets by the count."""

    table: Table
    key: str


class CountingDrill(Route):
    """A drill of the running count."""

    table: Table
    key: str


class AceDrill(Route):
    """A drill of keeping the aces beside the running count."""

    table: Table
    key: str


class AdjustingDrill(Route):
    """A drill of allowing for the aces in the count to bet by."""

    table: Table
    key: str


class TrayDrill(Route):
    """A drill of the true count."""

    table: Table
    key: str
