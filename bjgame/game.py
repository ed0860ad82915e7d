"""What the window needs of anything that deals cards: a sitting, a contest, the test or Learn.

One set of phases plays them all, round after round:

    prepare → deal(bets) → apply(action) … → any `question` → prepare …, until `is_over`

A game settles and saves each step at once, and returns its events to be shown. It knows nothing of
the window. All but its first few members have a default.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, Protocol

from bjgame.language import Words, _
from bjgame.rules import Action, Round, Rules, Shoe
from bjgame.rules.bets import Bets
from bjgame.rules.events import Event
from bjgame.rules.wagers import WagerKind
from bjgame.text.results import Verdict


@dataclass(frozen=True, slots=True)
class Aids:
    """What help is allowed. `totals` of None are as the player has set them.

    In a `paced` game the dealer does not wait: nothing can be hurried, no result is told, the
    cards lie for a moment and are swept, and what is left in the shoe must be judged by eye.
    """

    hints: bool = True
    totals: bool | None = None
    paced: bool = False


class Figure(NamedTuple):
    """A captioned figure on the rail, coloured as a gain or a loss by the sign of `trend`."""

    caption: str
    value: str
    trend: float = 0


class Standing(NamedTuple):
    """A seat's line on the board. `place` is where it sits, and `bet` is 0 until that is down."""

    rank: int
    name: str
    chips: Decimal
    bet: int
    place: int
    is_person: bool
    bets_first: bool
    is_in: bool
    face: str = ""
    is_up: bool = False  # it is this person's turn
    is_secret: bool = False  # its bet cannot be seen


Choice = int | Action  # a bet, or a play


class Chances(NamedTuple):
    """The chance with each choice of a `place` or a better one; for a lone player, of a `target`.

    If it `has_people`, other people are in the contest, and are taken to bet to win.
    """

    shares: Mapping[Choice, float]
    best: Choice
    place: int = 1
    target: int = 0
    has_people: bool = False


class Crib(NamedTuple):
    """A few facts that stay in view through a guide's lessons, in two columns."""

    heading: Words
    lines: Sequence[tuple[Words, Words]]


class Lesson(NamedTuple):
    """What a guide says now; the one `play` that is allowed, and a kind word for any other."""

    title: str
    words: str
    crib: Crib
    play: Action | None = None
    instead: str = ""


@dataclass(frozen=True, slots=True)
class NumberQuestion:
    """A number that is asked for between rounds. `step` is the finest part that it can have.

    `answer` takes the number, and the seconds that the player took over it.
    """

    words: str
    why: str
    label: str
    answer: Callable[[Fraction, float], object] = field(compare=False)
    step: Fraction = Fraction(1)
    is_signed: bool = True


class Game(Protocol):
    """A finished `round` stays on the table until `prepare` clears it.

    Whoever is no person moves at once, so a round waits only for people.
    """

    rules: Rules
    round: Round | None
    aids: Aids = Aids()

    @property
    def title(self) -> tuple[str, str]:
        """The game's name, and a few words that follow it."""

    @property
    def figures(self) -> Sequence[Figure]:
        """For the rail's two ends; only for the right one, if there is a `purse`."""

    def prepare(self) -> list[Event]:
        """Clear the table for the next round, and shuffle if it is time."""

    def deal(self, bets: Bets, seconds: float | None = None) -> list[Event]:
        """Bet and deal. The events run to a person's decision, or to the end of the round."""

    def apply(self, action: Action, seconds: float | None = None) -> list[Event]:
        """Take an action, which took so many seconds; or raise `IllegalAction`."""

    @property
    def in_round(self) -> bool:
        """Whether a round is waiting for a decision."""
        return self.round is not None and not self.round.is_over

    @property
    def is_over(self) -> bool:
        """Whether nothing is left for a person to do."""
        return False

    # Betting.

    @property
    def takes_bets(self) -> bool:
        """Whether a person chooses the next round's bet, and nothing else is left to decide."""
        return self.rules.plays_for_chips and not (self.in_round or self.is_over)

    @property
    def is_last_to_bet(self) -> bool:
        """Whether no other person has yet to bet, so that this person's bet deals the round."""
        return True

    def place(self, bets: Bets) -> None:
        """Take the bets of a person who is not the last."""
        return

    @property
    def available(self) -> Decimal:
        """The chips in the player's hand."""
        return Decimal(0)

    @property
    def usual_bets(self) -> Bets:
        """What lies on the circles when the bet opens: a bet for each spot that is to be played."""
        return Bets((self.rules.min_bet,))

    @property
    def same_bets(self) -> Bets | None:
        """What Continue deals again, if it is not to open the bet."""
        return None

    @property
    def side_bets(self) -> Sequence[WagerKind]:
        """Those that may be placed."""
        return ()

    @property
    def may_sit_out(self) -> bool:
        """Whether bets on no spot would be dealt."""
        return False

    @property
    def other_spots(self) -> int:
        """Where one bet goes on as many spots as the player chooses, the next choice; else 0."""
        return 0

    def play_spots(self, spots: int) -> None:
        """Make that choice."""
        return

    @property
    def may_walk_away(self) -> bool:
        """Whether giving up the shoe is an answer to the bet, in a game that deals its own."""
        return False

    def walk_away(self, seconds: float | None = None) -> None:
        """Give up the shoe in place of a bet."""
        return

    @property
    def bet_prompt(self) -> tuple[str, str]:
        """A heading for the bet and a line under it, each where the usual one will not do."""
        return "", ""

    # What is shown beside the cards.

    @property
    def counted_shoe(self) -> Shoe | None:
        """The shoe, if it lasts from round to round, so that its tray is shown."""
        return None

    @property
    def purse(self) -> str:
        """What the `available` chips are called on the rail, if they are shown."""
        return ""

    @property
    def standings(self) -> Sequence[Standing]:
        """In a contest, everybody from the leader down, with the bets that are down so far."""
        return ()

    @property
    def verdict(self) -> Verdict | None:
        """What the finished round came to, if that is not told as to a lone player."""
        return None

    @property
    def news(self) -> str:
        """After a round, what the player should know of the next."""
        return ""

    @property
    def lesson(self) -> Lesson | None:
        """In a guided game, what is being taught."""
        return None

    @property
    def question(self) -> NumberQuestion | None:
        """What must be answered before the table is cleared. Several may follow each other."""
        return None

    @property
    def about(self) -> str:
        """A paragraph for the help, on what sets this game apart."""
        return ""

    @property
    def chances(self) -> Callable[[], Chances] | None:
        """Where the present bet or play may decide the game: slow work, for another thread."""
        return None

    @property
    def groundwork(self) -> Callable[[], object] | None:
        """Slow work for another thread, to be begun on sitting down, that makes `chances` quick."""
        return None

    def note_help(self) -> None:
        """The player has been shown the right play for the present decision."""
        return

    # Coming and going.

    def enter(self) -> None:
        """The player sits down."""
        return

    @property
    def way_out(self) -> tuple[str, str]:
        """What leaving is called; and a warning, if something would be lost by it."""
        return _("Leave"), ""

    def leave(self) -> str:
        """The player gets up, at the end or before. Returns any parting words."""
        return ""
