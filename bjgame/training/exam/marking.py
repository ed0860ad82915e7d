"""Marking the test: each error, whose fault it is, and how many of each kind may be forgiven."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bjgame.coach.yardstick import count_name
from bjgame.counting.keeping_count import count_words
from bjgame.counting.plan import Plan
from bjgame.counting.stakes import LEAVE, SIT_OUT, Stake, stake_at
from bjgame.counting.strategy import Strategy
from bjgame.language import _
from bjgame.odds.values import position_values
from bjgame.rules import Action, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cards import PACKS, Hand
from bjgame.rules.cells import Cell, Row, cell_of, number_of
from bjgame.rules.position import Position
from bjgame.rules.record import PlayedRound
from bjgame.text import figures, labels
from bjgame.training.exam.answer_key import AnswerKey, Seen
from bjgame.training.exam.game import Exam, ShoeAnswers
from bjgame.training.exam.paper import raises_by_count, wins_by_count
from bjgame.training.exam.report import MOST_SLOW, Error, Marks, Part, Report, forgivable

_MOST_FORGIVEN = {Part.BETS: 3, Part.INDICES: 3, Part.INSURANCE: 1}
_KINDS_OF_BET = (Part.ACES, Part.ENTRY, Part.SPOTS)
_PLAYS_TO_AN_ERROR = 50
# A larger shoe gathers more slips, so rarer ones tell, and it takes more cards to rule them out.
_CARDS_A_DECK_TO_FORGIVE = 85
# On average: of a deck, and of the whole shoe.
_MOST_LEAN, _MOST_LEAN_OF_THE_SHOE = Fraction(1, 3), Fraction(1, 8)


def mark(exam: Exam) -> Report:
    """The report on a finished test."""
    return _Marker(exam).report()


class _Bet(NamedTuple):
    """What the player did before a round, and whether they had played the one before."""

    shoe: ShoeAnswers
    played: PlayedRound
    given: Stake
    is_in: bool

    @property
    def seen(self) -> Seen:
        return self.played.record.notes.seen

    def is_right_by(self, key: AnswerKey) -> bool:
        return self.given in key.stakes(self.seen, self.is_in)


class _Marker:
    def __init__(self, exam: Exam) -> None:
        self._exam, self._plan, self._deck = exam, exam.paper.plan, exam.rules.deck_size
        self._key, self._chart = AnswerKey.of(exam.rules, self._plan), Strategy(exam.rules)
        self._strategy, self._decks = self._key.strategy, len(exam.rules.cards) // self._deck
        self._rounds = [(shoe, played) for shoe in exam.answers for played in shoe.rounds]
        self._decisions = [
            (shoe, played, number, played.record.position(number))
            for shoe, played in self._rounds
            for number in played.record.own_decisions
        ]
        self._bets = [
            _Bet(shoe, played, shoe.stakes[number], shoe.is_in_before(number))
            for shoe in exam.answers
            for number, played in enumerate(shoe.rounds)
        ]
        self._bets_asked = Counter(self._key.stake(bet.seen, bet.is_in) for bet in self._bets)
        # A round counts once for each part, however many spots it puts one question to.
        self._asked = {(self._part_of(at), each.number) for _s, each, _n, at in self._decisions}
        self._departures = Counter(part for part, _number in set(self._departures_asked()))
        self._at_stake = {
            Part.BETS: sum(raises_by_count(self._plan).values()),
            Part.INDICES: exam.paper.indices_win,
            Part.INSURANCE: exam.paper.insurance_win,
        }

    def report(self) -> Report:
        exam, win = self._exam, self._exam.paper.plan_win
        slips = [*self._count_slips(), *self._tray_slips(), *self._ace_slips()]
        spoilt = [*self._bet_errors(), *self._play_errors()]
        # An error that is put down to the count or the tray is no second slip of it.
        own = [error for error in spoilt if error.part not in (Part.COUNT, Part.TRAY)]
        wrong = Counter(part for part, _round in {(e.part, e.played.number) for e in slips + own})
        # A bet that is wrong for a reason with a part of its own is still a wrong bet.
        wrong[Part.BETS] += sum(error.part in _KINDS_OF_BET for error in own)
        asked = Counter(part for part, _number in self._asked)
        asked.update(dict.fromkeys([Part.BETS, *self._kinds_of_bet()], len(self._bets)))
        asked[Part.COUNT] = sum(shoe.running is not None for shoe in exam.answers)
        asked[Part.TRAY] = sum(shoe.decks is not None for shoe in exam.answers)
        asked[Part.TIME], wrong[Part.TIME] = len(exam.in_time), exam.in_time.count(False)
        telling = self._departures + Counter({Part.BETS: self._raises_asked()})
        limits = {
            part: min(forgivable(telling[part], self._at_stake[part], win), most)
            for part, most in _MOST_FORGIVEN.items()
        }
        forgiven = {
            Part.COUNT: int(self._is_slip_forgivable()),
            **dict.fromkeys([Part.TRAY, *_KINDS_OF_BET], 1),
            **{part: max(limit, 0) for part, limit in limits.items()},
            Part.PLAYS: max(asked[Part.PLAYS] // _PLAYS_TO_AN_ERROR, 1),
            Part.TIME: int(asked[Part.TIME] * MOST_SLOW),
        }
        return Report(
            win,
            {p: Marks(wrong[p], asked[p], forgiven[p]) for p in Part if asked[p]},
            tuple(sorted([*spoilt, *slips], key=lambda error: -error.hourly)),
            is_sure=min(limits.values()) >= 0,
        )

    # The count and the tray. A slip costs nothing in itself, but in what it spoils.

    def _drift(self, shoe: ShoeAnswers) -> Fraction:
        return Fraction(0) if shoe.running is None else shoe.running - self._key.running(shoe.seen)

    def _is_slip_forgivable(self) -> bool:
        """Whether it was kept for long enough, and never out by more than one card's tag."""
        counted = sum(len(played.record.cards.split()) for _shoe, played in self._rounds)
        if counted < _CARDS_A_DECK_TO_FORGIVE * self._decks:
            return False
        most = max(abs(tag) for tags in self._plan.system.by_colour for tag in tags)
        return all(abs(self._drift(shoe)) <= most for shoe in self._exam.answers)

    def _count_slips(self) -> Iterator[Error]:
        for shoe in self._exam.answers:
            if drift := self._drift(shoe):
                right = self._key.running(shoe.seen)
                words = partial(_count_words, right + drift, right)
                yield Error(Part.COUNT, shoe.rounds[-1], None, words)

    def _ace_slips(self) -> Iterator[Error]:
        for shoe in self._exam.answers:
            if shoe.aces is not None and shoe.aces != shoe.seen[0]:
                words = partial(_ace_words, shoe.aces, shoe.seen[0])
                yield Error(Part.ACES, shoe.rounds[-1], None, words)

    def _misread(self, shoe: ShoeAnswers) -> Fraction:
        return Fraction(0) if shoe.decks is None else shoe.decks - self._key.decks(shoe.left)

    def _lean(self) -> Fraction:
        """How far the readings of the tray are out on average, each of which may be fair."""
        read = [shoe for shoe in self._exam.answers if shoe.decks is not None]
        return sum(map(self._misread, read), Fraction(0)) / max(len(read), 1)

    def _is_misread(self, shoe: ShoeAnswers) -> bool:
        if shoe.decks is None:
            return False
        (fewest, most), lean = self._key.fair_decks(shoe.left), self._lean()
        limit = min(_MOST_LEAN, _MOST_LEAN_OF_THE_SHOE * self._decks)
        leans = abs(lean) > limit and self._misread(shoe) * lean > 0
        is_nearest_quarter = abs(shoe.decks - Fraction(shoe.left, self._deck)) <= Fraction(1, 8)
        return leans or not (fewest <= shoe.decks <= most or is_nearest_quarter)

    def _tray_slips(self) -> Iterator[Error]:
        for shoe in filter(self._is_misread, self._exam.answers):
            words = partial(_tray_words, float(shoe.decks or 0), shoe.left / self._deck)
            yield Error(Part.TRAY, shoe.rounds[-1], None, words)

    def _blame(self, shoe: ShoeAnswers, part: Part, is_right: Callable[[AnswerKey], bool]) -> Part:
        """The count or the tray, if an answer is right by what the player said of it."""
        drift, key = self._drift(shoe), self._key
        if any(is_right(replace(key, drift=by)) for by in (drift, drift / 2) if by):
            return Part.COUNT
        if self._is_misread(shoe):
            misled = replace(key, misread=round(self._misread(shoe) * self._deck))
            return Part.TRAY if is_right(misled) else part
        return part

    # Bets.

    def _kinds_of_bet(self) -> list[Part]:
        """The parts that this plan adds to the test."""
        plan = self._plan
        has = {
            Part.ACES: plan.counts_aces,
            Part.ENTRY: plan.enter_at is not None or plan.leave_below is not None,
            Part.SPOTS: len(set(plan.ramp.spots)) > 1,
        }
        return [part for part in has if has[part]]

    def _kind_of_error(self, bet: _Bet) -> Part:
        """What a wrong bet comes of, if not of the count or the tray."""
        given, right = bet.given, self._key.stakes(bet.seen, bet.is_in)
        is_of = {
            Part.ACES: bet.is_right_by(self._key.without_aces()),
            Part.ENTRY: not (given.chips and any(each.chips for each in right)),
            Part.SPOTS: given.chips and all(0 < each.spots != given.spots for each in right),
        }
        return next((part for part in self._kinds_of_bet() if is_of[part]), Part.BETS)

    def _raises_asked(self) -> int:
        raised = {stake_at(self._plan, count) for count in raises_by_count(self._plan)}
        return sum(self._key.stakes(bet.seen, bet.is_in) <= raised for bet in self._bets)

    def _bet_errors(self) -> Iterator[Error]:
        """Each stands for its share of all the hour's rounds that call for the same bet."""
        plan, a_chip = self._plan, wins_by_count(self._plan, 1)
        for bet in self._bets:
            if bet.is_right_by(self._key):
                continue
            part = self._blame(bet.shoe, self._kind_of_error(bet), bet.is_right_by)
            wanted = self._key.stake(bet.seen, bet.is_in)
            worth = sum(win for c, win in a_chip.items() if stake_at(plan, c, bet.is_in) == wanted)
            hourly = max((wanted.total - bet.given.total) * worth / self._bets_asked[wanted], 0)
            count = self._strategy.betting_count(bet.seen)
            words = partial(_bet_words, plan, self._exam.rules, count, bet)
            yield Error(part, bet.played, None, words, hourly)

    # Plays.

    def _part_of(self, position: Position) -> Part:
        if position.phase is Phase.INSURANCE:
            return Part.INSURANCE
        return Part.INDICES if self._strategy.deciding(position) else Part.PLAYS

    def _departs(self, played: PlayedRound, position: Position) -> bool:
        """Whether the count calls beyond doubt for another play than the chart's."""
        return self._chart.play(position) not in self._key.plays(position, played.record.notes.seen)

    def _departures_asked(self) -> Iterator[tuple[Part, int]]:
        for _shoe, played, _number, position in self._decisions:
            if self._departs(played, position):
                yield self._part_of(position), played.number

    def _play_errors(self) -> Iterator[Error]:
        """A missed index stands for its share of them all; another error, for its own hand."""
        times, marked = Counter(cell_of(each[-1]) for each in self._decisions), set()
        for shoe, played, number, position in self._decisions:
            seen, action = played.record.notes.seen, played.record.decisions[number].action
            part, cell = self._part_of(position), cell_of(position)
            if action in self._key.plays(position, seen) or (played.number, cell) in marked:
                continue
            marked.add((played.number, cell))
            right = self._strategy.play(position)
            if self._departs(played, position) and part in self._at_stake:
                hourly = self._at_stake[part] / self._departures[part]
            else:
                hourly = self._cost_if_always(position, right, action) / times[cell]
            count = self._strategy.count(position.seen)
            words = partial(_play_words, self._plan, count, position, right, action)
            part = self._blame(shoe, part, lambda key: action in key.plays(position, seen))  # noqa: B023
            yield Error(part, played, number, words, hourly)

    def _cost_if_always(self, position: Position, right: Action, given: Action) -> float:
        """What an hour loses if a play is wrong each time that its hand is dealt."""
        plan, values = self._plan, position_values(position)
        assert plan.edges
        bet = sum(
            share * stake_at(plan, c).total for c, share in plan.edges.frequency_by_count.items()
        )
        hands = plan.pace * _chance_of(cell_of(position), position)
        return max(values[right] - values[given], 0) * bet * hands


def _chance_of(cell: Cell, position: Position) -> float:
    """The chance of being dealt into a cell, from an endless pack."""
    suit = [card for card in PACKS[position.rules.pack] if card.suit == "S"]
    of_upcard = sum(number_of(card) == cell.upcard for card in suit) / len(suit)
    if position.phase is Phase.INSURANCE:
        return of_upcard
    pairs = itertools.product(suit, suit)
    rows = [Row.of(Hand((a, b)), may_split=a.value == b.value) for a, b in pairs]
    return of_upcard * rows.count(cell.row) / len(rows)


def _count_words(given: Fraction, right: Fraction) -> str:
    words = _("You gave the running count as {given}; it was {count}.")
    return words.format(given=count_words(given), count=count_words(right))


def _ace_words(given: Fraction, right: int) -> str:
    words = _("You gave the aces seen as {given}; it was {aces}.")
    return words.format(given=f"{float(given):g}", aces=right)


def _tray_words(given: float, right: float) -> str:
    words = _("You gave the decks left as {given}; it was {decks}.")
    return words.format(given=figures.number(given, 1), decks=figures.number(right, 1))


def _play_words(plan: Plan, count: int, position: Position, right: Action, given: Action) -> str:
    return _("{hand}, at {count}: {right}, not {given}.").format(
        hand=labels.cell(cell_of(position)),
        count=count_name(plan, position.rules, count),
        right=labels.action(right, position, inline=True),
        given=labels.action(given, position, inline=True),
    )


def _bet_words(plan: Plan, rules: Rules, count: int, bet: _Bet) -> str:
    wanted, at = stake_at(plan, count, bet.is_in), count_name(plan, rules, count)
    if plan.counts_aces:
        at = _("{count} with the aces").format(count=at)
    plans = {SIT_OUT: _("At {count} your plan sits out."), LEAVE: _("At {count} your plan leaves.")}
    if wanted == SIT_OUT and stake_at(plan, count).chips:
        plans[SIT_OUT] = _("At {count} your plan waits for {enter}.")
    right = plans.get(wanted, _("At {count} your plan bets {chips}."))
    given = {SIT_OUT: _("You sat out."), LEAVE: _("You left.")}.get(
        bet.given, _("You bet {chips}.")
    )
    enter = figures.signed(plan.enter_at or 0)
    right = right.format(count=at, chips=wanted.label(plan), enter=enter)
    return " ".join((right, given.format(chips=bet.given.label(plan))))
