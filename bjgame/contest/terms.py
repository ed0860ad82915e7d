"""What a contest is played by, and its scoresheet."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bjgame.rules import Action, Rules
from bjgame.rules.choices import Shuffler
from bjgame.rules.files import built_in

# By the number of seats: where each is among a table's seven. The middle has room to split.
_PLACES = {1: (3,), 2: (2, 4), 3: (1, 3, 5), 4: (0, 2, 4, 6), 5: (0, 1, 3, 5, 6)}
MOST_SEATS = max(_PLACES)


class Kind(StrEnum):
    """One contest of each kind can be waiting."""

    TOURNAMENT = "tournament"
    TOUR = "tour"
    TOGETHER = "together"


class Entrant(NamedTuple):
    """A rival, by the `face` of a character; or a person, who has a `name` if there are several.

    `folder` is where a person's save is, within the data folder. A guest has none.
    """

    face: str = ""
    is_person: bool = False
    name: str = ""
    folder: str = ""


YOU = Entrant(is_person=True)


class Terms(NamedTuple):
    """`seats` are in the direction of the deal, from the far right, and each has these `chips`.

    In the last `watchful_rounds` the rivals drop their habits and bet to win. They play by the
    chart or, if `careless_rivals`, as the dealer does. After every `knock_out_every` rounds the
    lowest stack leaves, unless two are level. A lone seat has `targets`, from the highest down.
    """

    rules: Rules
    rounds: int
    chips: int
    seats: tuple[Entrant, ...]
    watchful_rounds: int = 3
    careless_rivals: bool = False
    secret_last_bet: bool = False
    knock_out_every: int = 0
    targets: tuple[int, ...] = ()

    @property
    def people(self) -> list[int]:
        """The seats that people have."""
        return [seat for seat, each in enumerate(self.seats) if each.is_person]

    @property
    def player(self) -> int:
        """The seat of the person whose save it is in."""
        return self.people[0]

    @property
    def places(self) -> tuple[int, ...]:
        """Where each seat is, among a table's seven."""
        return _PLACES[len(self.seats)]


@cache
def tournament() -> Terms:
    """Twenty rounds against four rivals."""
    rules = replace(built_in("vegas"), name="Tournament", min_bet=10, shuffler=Shuffler.CONTINUOUS)
    steady, plunger, shadow, chaser = map(Entrant, ("steady", "plunger", "shadow", "chaser"))
    return Terms(rules, 20, 1000, (steady, plunger, YOU, shadow, chaser))


class Moves(NamedTuple):
    """A round's first bets by seat, 0 for whoever is out; and everybody's actions, in order."""

    bets: tuple[int, ...]
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True, slots=True)
class Scoresheet:
    """A contest as far as it has gone. Any but the tournament keeps its `own_terms`.

    `day` is the ISO date of a daily tournament, and `stop` names a stop of the Tour.
    """

    seed: int
    day: str = ""
    rounds: tuple[Moves, ...] = ()
    own_terms: Terms | None = None
    stop: str = ""

    @property
    def terms(self) -> Terms:
        """What it is played by."""
        return self.own_terms or tournament()

    @property
    def kind(self) -> Kind:
        """Which of the waiting contests it is."""
        return Kind.TOUR if self.stop else Kind.TOGETHER if self.own_terms else Kind.TOURNAMENT
