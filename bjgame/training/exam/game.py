"""Sitting the test: a paper's shoes as a game, with every answer written down to be marked."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction

from bjgame.counting.keeping_count import Rounding, count_words, running_count
from bjgame.counting.stakes import LEAVE, SIT_OUT, Stake
from bjgame.counting.strategy import Strategy
from bjgame.game import Aids, Figure, Game, NumberQuestion
from bjgame.language import _, ngettext
from bjgame.rules import Action, Round, Shoe
from bjgame.rules.bets import Bets
from bjgame.rules.cards import names
from bjgame.rules.events import Event, Shuffled
from bjgame.rules.record import Decision, Notes, PlayedRound, Record, decide
from bjgame.rules.shoe_entry import LastRound
from bjgame.training.drills.bets import situation
from bjgame.training.exam.answer_key import Seen
from bjgame.training.exam.paper import Paper, seats_for

# What a dealer will wait for before it shows. A shoe's first bet has its count to be read too.
SECONDS_TO_PLAY, SECONDS_TO_BET, SECONDS_TO_COUNT = 5, 8, 10
_TOP_BETS_IN_HAND = 1000
_TRAYS_ASKED = 12


@dataclass
class ShoeAnswers:
    """A shoe's rounds; the cards `seen` and `left` after them, and what the player then said.

    If they walked away, the last round is the one that went on without them.
    """

    was_in: bool = True
    rounds: list[PlayedRound] = field(default_factory=list)
    stakes: list[Stake] = field(default_factory=list)
    seen: Seen = ()
    left: int = 0
    running: Fraction | None = None
    aces: Fraction | None = None
    decks: Fraction | None = None

    def is_in_before(self, round_number: int) -> bool:
        """Whether the player was in the game before one of its rounds, counted from 0."""
        return self.stakes[round_number - 1].chips > 0 if round_number else self.was_in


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
        self._spots = min(paper.plan.ramp.spots, default=paper.plan.spots)

    # The rounds.

    def prepare(self) -> list[Event]:
        is_new, self.round = self._is_shoe_done, None
        if is_new:
            stacked = self.paper.shoes[len(self.answers)]
            self._shoe = stacked.shoe(self.rules)
            self.answers.append(ShoeAnswers(stacked.is_in))
        self._shoe.prepare()
        cards = self.paper.shoes[len(self.answers) - 1].rounds[len(self.answers[-1].rounds)]
        if self._shoe.can_stack(cards):
            self._shoe.stack(cards)
        return [Shuffled()] if is_new else []

    def deal(self, bets: Bets, seconds: float | None = None) -> list[Event]:
        """The one bet goes on each of the player's spots."""
        chips = max(bets.spots, default=0)
        self._bet = chips or self._bet
        return self._begin(Stake(self._spots, chips) if chips else SIT_OUT, seconds)

    def _begin(self, stake: Stake, seconds: float | None) -> list[Event]:
        answers = self.answers[-1]
        is_in = answers.is_in_before(len(answers.rounds))
        notes = Notes(self._shoe.seen, last_round=LastRound.PLAYED if is_in else LastRound.NONE)
        seats = seats_for(self.rules, self._plan, stake, int(self.available))
        self.round = Round(self.rules, self._shoe, seats=seats)
        self._record = replace(Record.begun(self.round, self.available), notes=notes)
        self._time(seconds, SECONDS_TO_BET * (1 if answers.rounds else 2))
        answers.stakes.append(stake)
        self._play_on([])
        return list(self.round.events)

    @property
    def other_spots(self) -> int:
        choices = sorted({*self._plan.ramp.spots} - {self._spots})
        return next((spots for spots in choices if spots > self._spots), min(choices, default=0))

    def play_spots(self, spots: int) -> None:
        self._spots = spots

    @property
    def may_walk_away(self) -> bool:
        return self._plan.leave_below is not None

    def walk_away(self, seconds: float | None = None) -> None:
        """The company plays the round unseen, so that there is one to review."""
        shoe, answers = self._shoe, self.answers[-1]
        self._shoe = Shoe.restored(self.rules, shoe.snapshot(), None)
        self._begin(LEAVE, seconds)
        self._shoe, self.round = shoe, None
        answers.seen, answers.left = shoe.seen, len(shoe)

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
        return (is_spent or LEAVE in self.answers[-1].stakes) and not self.in_round

    @property
    def is_over(self) -> bool:
        is_last = len(self.answers) == len(self.paper.shoes)
        return is_last and self._is_shoe_done and not self.question

    # The questions, when a shoe is left.

    @property
    def question(self) -> NumberQuestion | None:
        # Of a shoe that was left at once, the player knows only what they were told.
        if not (self.answers and self._is_shoe_done) or self.answers[-1].stakes == [LEAVE]:
            return None
        system, answers = self._plan.system, self.answers[-1]
        if answers.running is None:
            words, why = _("What is the running count?"), _("With every card seen so far.")
            return NumberQuestion(words, why, system.name, self._give_count, system.step)
        if answers.aces is None and self._plan.counts_aces:
            words, why = _("How many aces have been seen?"), _("Since the shuffle.")
            return NumberQuestion(words, why, _("Aces seen"), self._give_aces, is_signed=False)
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

    def _give_aces(self, aces: Fraction, seconds: float) -> None:
        self.answers[-1].aces = aces
        self._time(seconds, SECONDS_TO_COUNT)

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
        plan, spots, seen = self._plan, self._spots, self._shoe.seen
        on_each = ngettext(
            "Place your bet.", "Place your bet. It goes on each of {spots} spots.", spots
        ).format(spots=spots)
        if plan.ramp.spots and spots == 1:
            on_each = _("Place your bet. It goes on one spot.")
        if not self.answers or self.answers[-1].rounds:
            return "", on_each if plan.spots > 1 else ""
        if not self._shoe.discards:
            start = count_words(plan.system.start_at(self.rules))
            is_usual = plan.system.is_balanced_at(self.rules)
            named = _("A fresh shoe: the count starts at {count}").format(count=start)
            return _("A fresh shoe") if is_usual else named, on_each
        heading = _("New shoe: running count {count}")
        if plan.counts_aces:
            heading = ngettext(
                "New shoe: {aces} ace, running count {count}",
                "New shoe: {aces} aces, running count {count}",
                seen[0],
            )
        running = count_words(running_count(plan.system, self.rules, seen))
        line = filter(None, (situation(plan, self.answers[-1].was_in), on_each))
        return heading.format(count=running, aces=seen[0]), " ".join(line)

    @property
    def available(self) -> Decimal:
        return Decimal(_TOP_BETS_IN_HAND * self.rules.max_bet)

    @property
    def usual_bets(self) -> Bets:
        return Bets((self._bet,))

    @property
    def may_sit_out(self) -> bool:
        return self._plan.watches

    @property
    def counted_shoe(self) -> Shoe:
        return self._shoe

    @property
    def way_out(self) -> tuple[str, str]:
        warning = _("Press Give up again to leave. The test will not be marked.")
        return _("Give up"), warning if self._played else ""
