"""The Tour: twelve contests, three to a room, and the cups that open one room after another."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bjgame.contest.terms import YOU, Entrant, Terms
from bjgame.language import Message, _, ngettext
from bjgame.play.rooms import Place, place_of, rooms
from bjgame.rules.files import built_in, changed, read_keys, understood
from bjgame.storage import stored
from bjgame.storage.contests import Finish
from bjgame.storage.save import Save

ROOMS = (Place.MAIN, Place.HARBOUR, Place.HIGH, Place.SALON)
CUPS_TO_GO_UP = 2
_BRONZE = 3
_FILES = Path(__file__).parent.parent / "contest" / "stops"


@dataclass(frozen=True, slots=True)
class Stop:
    """A contest of the Tour. `about` is the one sentence that explains it."""

    number: int
    id: str
    name: Message
    about: Message
    terms: Terms

    @property
    def place(self) -> Place:
        """The room that it is in."""
        return place_of(self.terms.rules)

    @property
    def ranks(self) -> range:
        """The cups on offer, from gold: one for each target, or for each place but the last."""
        return range(1, 1 + min(_BRONZE, len(self.terms.targets) or len(self.terms.seats) - 1))

    def cup_for(self, finish: Finish) -> int:
        """A finish's cup: 1 is gold and 3 bronze. 0 is none, as for anyone who went broke."""
        is_earned = finish.place in self.ranks and finish.chips >= self.terms.rules.min_bet
        return finish.place if is_earned else 0


def _read(path: Path) -> Stop:
    """A file has a stop's words, the fields of its `Terms`, and its changes to a table's rules."""
    keys = read_keys(path)
    name, about = Message(keys.pop("name")), Message(keys.pop("about"))
    changes = dict(understood(*line) for line in keys["rules"].items())
    keys["rules"] = changed(built_in(str(changes.pop("base"))), changes)
    keys["seats"] = tuple(YOU if face == "you" else Entrant(face) for face in keys["seats"])
    keys["targets"] = tuple(keys.get("targets", ()))
    number, stop_id = path.stem.split("-", 1)
    return Stop(int(number), stop_id, name, about, Terms(**keys))


@functools.cache
def stops() -> tuple[Stop, ...]:
    """Every stop, in order."""
    return tuple(map(_read, sorted(_FILES.glob("*.toml"))))


def stop_called(stop_id: str) -> Stop | None:
    """The stop that has an id."""
    return next((stop for stop in stops() if stop.id == stop_id), None)


def stops_in(room: Place) -> list[Stop]:
    """A room's three stops."""
    return [stop for stop in stops() if stop.place is room]


def name_of(room: Place) -> str:
    """What a room is called."""
    return rooms()[ROOMS.index(room)].name


class Progress:
    """What some finishes come to: by each stop's id, the `best` of them and its cup, if any."""

    def __init__(self, finishes: Iterable[Finish]) -> None:
        self.best: dict[str, Finish] = {}
        self.cups: dict[str, int] = {}
        for finish in sorted(finishes, key=lambda each: (-each.place, each.chips)):
            stop = stop_called(finish.stop)
            if stop and (cup := stop.cup_for(finish)):
                self.best[stop.id], self.cups[stop.id] = finish, cup
            elif stop and stop.id not in self.cups:
                self.best[stop.id] = finish

    def cups_in(self, room: Place) -> int:
        """At how many of a room's stops a cup has been won."""
        return sum(stop.id in self.cups for stop in stops_in(room))

    @property
    def open_rooms(self) -> list[Place]:
        """The first room, and each that has enough cups in the room below."""
        opened = [ROOMS[0]]
        while len(opened) < len(ROOMS) and self.cups_in(opened[-1]) >= CUPS_TO_GO_UP:
            opened.append(ROOMS[len(opened)])
        return opened

    @property
    def rooms_won(self) -> set[Place]:
        """Those with a cup at every stop."""
        return {room for room in ROOMS if self.cups_in(room) == len(stops_in(room))}

    @property
    def is_complete(self) -> bool:
        """Whether every stop has its cup."""
        return len(self.cups) == len(stops())

    def next_stop(self, after: int = 0) -> Stop | None:
        """The first open stop without a cup, going round from the one after a stop's number."""
        opened, in_turn = self.open_rooms, (*stops()[after:], *stops()[:after])
        return next((s for s in in_turn if s.place in opened and s.id not in self.cups), None)

    def what_is_next(self, stop: Stop) -> str:
        """From a stop in the highest open room, what opens the next; or else what is left."""
        opened = self.open_rooms
        if stop.place is opened[-1] and len(opened) < len(ROOMS):
            wanted = CUPS_TO_GO_UP - self.cups_in(stop.place)
            return ngettext(
                "A cup at {number} more stop opens the next room.",
                "Cups at {number} stops open the next room.",
                wanted,
            ).format(number=wanted)
        if left := len(stops()) - len(self.cups):
            return ngettext(
                "{number} stop still has no cup.", "{number} stops still have no cup.", left
            ).format(number=left)
        return _("Every stop has its cup.")


def progress(save: Save) -> Progress:
    """How far a player has come."""
    return Progress(save.get(stored.FINISHES))


def cups(save: Save) -> dict[str, int]:
    """The best cup at each stop that has one, by the stop's id."""
    return progress(save).cups


def rooms_won(save: Save) -> set[Place]:
    """The rooms whose card backs a player has won."""
    finishes = save.get(stored.FINISHES)
    # Asked before the first frame, for which most players need no stop to be read.
    return Progress(finishes).rooms_won if finishes else set()


def next_stop(save: Save) -> Stop | None:
    """Where to go on from the stop last played; nowhere, once every stop has a cup."""
    played = (stop_called(finish.stop) for finish in reversed(save.get(stored.FINISHES)))
    last = next(filter(None, played), None)
    return progress(save).next_stop(last.number - 1 if last else 0)
