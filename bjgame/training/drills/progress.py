"""What a player has practised, and the hands and bets that they have yet to learn."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from bjgame.coach.tally import Grade, GradedRound
from bjgame.coach.yardstick import betting_counts
from bjgame.counting.indices import QUESTIONS, Index, cells_for
from bjgame.counting.plan import Plan
from bjgame.language import ngettext
from bjgame.rules import Action, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS, Phase
from bjgame.rules.cards import PACKS, count_values, names, parse_cards
from bjgame.rules.cells import INSURANCE, Cell
from bjgame.rules.position import Position

# How many other questions come before each return of what was missed.
GAPS = (3, 7, 15)
TIMES_TO_KNOW = len(GAPS)
_SHARE_OF_MISSED = 0.5


@dataclass
class Miss:
    """The right answers still owed for a topic, and how many must be `asked` before the next."""

    owed: int
    not_before: int


@dataclass
class MissedHand(Miss):
    """A hand that was misplayed."""

    cards: str
    upcard: str
    legal: tuple[Action, ...]
    hands: int
    is_free: bool = False
    doubles: int = 0


@dataclass
class Progress:
    """One drill's score. `due` maps a missed topic to its hand; `bets_due` are by their counts."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    due: dict[str, MissedHand] = field(default_factory=dict)
    bets_due: dict[str, Miss] = field(default_factory=dict)

    def miss(self, topic: str, position: Position) -> None:
        """Note a hand that was misplayed. It may be asked at once."""
        self.due[topic] = MissedHand(
            TIMES_TO_KNOW,
            not_before=0,
            cards=names(position.cards),
            upcard=position.upcard.short_name,
            legal=tuple(sorted(position.legal)),
            hands=position.hands,
            is_free=position.is_free,
            doubles=position.doubles,
        )

    def miss_bet(self, count: int) -> None:
        """Note a count at which the bet was wrong. It may be asked at once."""
        self.bets_due[str(count)] = Miss(TIMES_TO_KNOW, not_before=0)

    def score(self, is_right: bool) -> None:
        """Count an answer."""
        self.asked += 1
        self.right += is_right
        self.streak = self.streak + 1 if is_right else 0

    def answer(self, topic: str, position: Position, is_right: bool) -> None:
        """Count an answer about a hand, which is known after three spaced right answers."""
        if not is_right:
            self.miss(topic, position)
        self._space_out(topic, is_right)

    def answer_bet(self, count: int, is_right: bool) -> None:
        """Count an answer about the bet at a count."""
        if not is_right:
            self.miss_bet(count)
        self._space_out(str(count), is_right)

    def _space_out(self, topic: str, is_right: bool) -> None:
        miss, was_time = self._misses.get(topic), self._is_time_for(topic)
        self.score(is_right)
        if not miss or not was_time:
            return
        miss.owed -= is_right
        if miss.owed > 0:
            miss.not_before = self.asked + GAPS[-min(miss.owed, TIMES_TO_KNOW)]
        else:
            (self.due if topic in self.due else self.bets_due).pop(topic)

    @property
    def _misses(self) -> dict[str, Miss]:
        return {**self.due, **self.bets_due}

    def _is_time_for(self, topic: str) -> bool:
        miss = self.due.get(topic) or self.bets_due.get(topic)
        return miss is not None and miss.not_before <= self.asked

    def choose(self, weights: Mapping[str, float], lately: Sequence[str], rng: Random) -> str:
        """The next topic: about every other time a missed one whose gap is over, else by weight.

        Those asked `lately`, and the other missed ones, are passed over while there is a choice.
        """
        ready = [each for each in weights if self._is_time_for(each) and each not in lately[-1:]]
        if ready and rng.random() < _SHARE_OF_MISSED:
            return rng.choice(ready)
        usual = [topic for topic, weight in weights.items() if weight]
        misses = self._misses
        waiting = {topic for topic in misses if not self._is_time_for(topic)}
        choices = ({*misses, *lately}, {*waiting, *lately[-1:]}, set(lately[-1:]))
        open_ = ([topic for topic in usual if topic not in barred] for barred in choices)
        topics = next(filter(None, open_), usual)
        return rng.choices(topics, [weights[topic] for topic in topics])[0]

    def keep_only(self, topics: Container[str]) -> None:
        """Forget what was missed of any other topic, as when a plan has changed."""
        self.due = {topic: miss for topic, miss in self.due.items() if topic in topics}
        self.bets_due = {topic: miss for topic, miss in self.bets_due.items() if topic in topics}

    def missed_hands(self, rules: Rules) -> dict[str, Position]:
        """The due hands off the top of a fresh shoe, less any that edited rules no longer deal."""
        hands = {}
        for topic, missed in self.due.items():
            *cards, upcard = shown = parse_cards(f"{missed.cards} {missed.upcard}")
            legal = frozenset(missed.legal)
            phase = Phase.INSURANCE if topic in _INSURANCE_TOPICS else Phase.PLAY
            if legal == set(EARLY_SURRENDER_ANSWERS):
                phase = Phase.EARLY_SURRENDER
            seen = count_values(shown)
            position = Position(rules, tuple(cards), upcard, legal, seen, missed.hands, phase=phase)
            position = replace(position, is_free=missed.is_free, doubles=missed.doubles)
            if _can_be_asked(position) and set(shown) <= set(PACKS[rules.pack]):
                hands[topic] = position
        return hands

    def to_learn(self, rules: Rules) -> str:
        """How many hands or bets will come back, in words; empty if none will."""
        if bets := len(self.bets_due):
            return ngettext("{number} bet to learn", "{number} bets to learn", bets).format(
                number=bets
            )
        hands = len(self.missed_hands(rules))
        words = ngettext("{number} hand to learn", "{number} hands to learn", hands)
        return words.format(number=hands) if hands else ""


def _can_be_asked(position: Position) -> bool:
    rules, hand = position.rules, position.hand
    if position.phase is Phase.INSURANCE:
        return rules.offers_insurance
    if position.phase is Phase.EARLY_SURRENDER:
        return rules.asks_early_surrender(position.upcard)
    if rules.charlie_cards and len(hand.cards) > rules.charlie_cards:
        return False
    if hand.is_free and not rules.free_bets:
        return False
    return hand.doubles <= rules.max_doubles and position.legal <= rules.plays(
        hand, position.hands, position.upcard
    )


def topic_of(cell: Cell, play: Action) -> str:
    """What is to be learnt: one play in one cell, since a third card can change a cell's play."""
    return f"{cell.key}|{play}"


_INSURANCE_TOPICS = {topic_of(INSURANCE, answer) for answer in INSURANCE_ANSWERS}


Lesson = tuple[str, Callable[[Progress], None]]


def lessons(graded: GradedRound, plan: Plan | None) -> Iterator[Lesson]:
    """For each wrong bet and each wrong first try: a drill's key, and how to note it there."""
    record = graded.played.record
    if plan and graded.bet and graded.bet.is_wrong:
        count = betting_counts(plan, record.rules, record.notes.seen)[0]
        yield "bets", partial(Progress.miss_bet, count=count)
    for grade in graded.grades:
        if not grade.was_right_first_time:
            drill, topic = "strategy", topic_of(grade.cell, grade.play)
            if plan and grade.is_index and (index := _index_missed(grade, plan)):
                drill, topic = "deviations", topic_of(*index.key)
            yield drill, partial(Progress.miss, topic=topic, position=grade.position)


def _index_missed(grade: Grade, plan: Plan) -> Index | None:
    """Of a hand's indices, the first whose question the player answered wrongly."""
    plays, cells = (grade.first_try or grade.action, grade.play), cells_for(grade.position)
    return min(
        (index for index in plan.indices if index.cell in cells),
        key=lambda index: (index.question not in plays, QUESTIONS.index(index.question)),
        default=None,
    )
