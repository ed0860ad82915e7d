"""Sitting the test: a paper's shoes as a game, with every answer written down to be marked."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction

from bjgame.counting.keeping_count import Rounding, count_words, running_count
from bjgame.counting.strategy import Strategy
from bjgame.game import Aids, Figure, Game, NumberQuestion
from bjgame.language import _, ngettext
from bjgame.rules import Action, Round, Shoe
from bjgame.rules.bets import Bets
from bjgame.rules.cards import names
from bjgame.rules.events import Event, Shuffled
from bjgame.rules.record import Decision, Notes, PlayedRound, Record, decide
from bjgame.training.exam.answer_key import Seen
from bjgame.training.exam.paper import Paper, seats_for

# What a dealer will wait for before it shows. A shoe's first bet has its count to be read too.
SECONDS_TO_PLAY, SECONDS_TO_BET, SECONDS_TO_COUNT = 5, 8, 10
_TOP_BETS_IN_HAND = 1000
_TRAYS_ASKED = 12


@dataclass
class ShoeAnswers:
    """A shoe's rounds; the cards `seen` and `left` after them, and what the player then said."""

    rounds: list[PlayedRound] = field(default_factory=list)
    seen: Seen = ()
    left: int = 0
    running: Fraction | None = None
    decks: Fraction | None = None


class Exam(Game):
    """It touches nothing of the player's, and never says whether an answer is right."""

    aids = Aids(hints=False, totals=False, paced=True)

    def __init__(self, paper: Paper) -> None:
        self.paper, self.rules = paper, paper.rules
        self.round: Round | None = None
        self.answers: list[ShoeAnswers] = []
        self.in_time: list[bool] = []
        self._plan, self._chart = paper.plan, Strategy(paper.rules)
        self._shoe, self._bet = Shoe(paper.rules), paper.plan.ramp.smallest
        self._record: Record | None = None

    # The rounds.

    def prepare(self) -> list[Event]:
        is_new, self.round = self._is_shoe_done, None
        if is_new:
            self._shoe = self.paper.shoes[len(self.answers)].shoe(self.rules)
            self.answers.append(ShoeAnswers())
        self._shoe.prepare()
        cards = self.paper.shoes[len(self.answers) - 1].rounds[len(self.answers[-1].rounds)]
        if self._shoe.can_stack(cards):
            self._shoe.stack(cards)
        return [Shuffled()] if is_new else []

    def deal(self, bets: Bets, seconds: float | None = None) -> list[Event]:
        """The one bet goes on each of the plan's spots."""
        chips, notes = max(bets.spots, default=0), Notes(self._shoe.seen)
        seats = seats_for(self.rules, self._plan, chips, int(self.available))
        self.round = Round(self.rules, self._shoe, seats=seats)
        self._record = replace(Record.begun(self.round, self.available), notes=notes)
        self._bet = chips or self._bet
        self._time(seconds, SECONDS_TO_BET * (1 if self.answers[-1].rounds else 2))
        self._play_on([])
        return list(self.round.events)

    def apply(self, action: Action, seconds: float | None = None) -> list[Event]:
        assert self.round
        known = len(self.round.events)
        self._play_on([decide(self.round, action, self.available)])
        self._time(seconds, SECONDS_TO_PLAY)
        return self.round.events[known:]

    def _play_on(self, decisions: list[Decision]) -> None:
        """Play for the company as far as the player's turn, and write the round down."""
        round_, record, answers = self.round, self._record, self.answers[-1]
        assert round_ and record
        while not (round_.is_over or round_.spot.seat.is_person):
            decisions.append(decide(round_, self._chart.play(round_.position()), self.available))
        self._record = replace(
            record, cards=names(self._shoe.in_play), decisions=(*record.decisions, *decisions)
        )
        if round_.is_over:
            answers.rounds.append(PlayedRound(self._played + 1, "", round_.net, self._record))
            answers.seen, answers.left = self._shoe.seen, len(self._shoe)

    def _time(self, seconds: float | None, allowed: float) -> None:
        self.in_time.append((seconds or 0) <= allowed)

    @property
    def _played(self) -> int:
        return sum(len(shoe.rounds) for shoe in self.answers)

    @property
    def _is_shoe_done(self) -> bool:
        if not self.answers:
            return True
        stacked = self.paper.shoes[len(self.answers) - 1].rounds
        is_spent = len(self.answers[-1].rounds) == len(stacked) or self._shoe.is_past_cut_card
        return is_spent and not self.in_round

    @property
    def is_over(self) -> bool:
        is_last = len(self.answers) == len(self.paper.shoes)
        return is_last and self._is_shoe_done and not self.question

    # The questions, when a shoe is left.

    @property
    def question(self) -> NumberQuestion | None:
        if not (self.answers and self._is_shoe_done):
            return None
        system, answers = self._plan.system, self.answers[-1]
        if answers.running is None:
            words, why = _("What is the running count?"), _("With every card seen so far.")
            return NumberQuestion(words, why, system.name, self._give_count, system.step)
        is_asked = system.is_balanced_at(self.rules) and len(self.answers) <= _TRAYS_ASKED
        if answers.decks is None and is_asked:
            words, why = _("How many decks are left?"), _("All that is not in the tray.")
            step = Fraction(1, 4 if self._plan.rounding is Rounding.EXACT else 2)
            return NumberQuestion(words, why, _("Decks left"), self._give_decks, step, False)
        return None

    def _give_count(self, running: Fraction, seconds: float) -> None:
        self.answers[-1].running = running
        self._time(seconds, SECONDS_TO_COUNT)
        self._shoe.discard()

    def _give_decks(self, decks: Fraction, seconds: float) -> None:
        self.answers[-1].decks = decks
        self._time(seconds, SECONDS_TO_COUNT)

    # What is shown.

    @property
    def title(self) -> tuple[str, str]:
        return _("The test"), _("The cards are chosen, not shuffled")

    @property
    def figures(self) -> list[Figure]:
        shoes = _("{number} of {all}").format(number=len(self.answers), all=len(self.paper.shoes))
        return [Figure(_("SHOE"), shoes), Figure(_("COUNT"), self._plan.system.name)]

    @property
    def bet_prompt(self) -> tuple[str, str]:
        spots = self._plan.spots
        on_each = ngettext(
            "Place your bet.", "Place your bet. It goes on each of {spots} spots.", spots
        ).format(spots=spots)
        if not self.answers or self.answers[-1].rounds:
            return "", on_each if spots > 1 else ""
        if not self._shoe.discards:
            return _("A fresh shoe"), on_each
        running = count_words(running_count(self._plan.system, self.rules, self._shoe.seen))
        return _("New shoe: running count {count}").format(count=running), on_each

    @property
    def available(self) -> Decimal:
        return Decimal(_TOP_BETS_IN_HAND * self.rules.max_bet)

    @property
    def usual_bets(self) -> Bets:
        return Bets((self._bet,))

    @property
    def may_sit_out(self) -> bool:
        return self._plan.sit_out_below is not None

    @property
    def counted_shoe(self) -> Shoe:
        return self._shoe

    @property
    def way_out(self) -> tuple[str, str]:
        warning = _("Press Give up again to leave. The test will not be marked.")
        return _("Give up"), warning if self._played else ""
