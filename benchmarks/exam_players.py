"""Scripted players, who sit the test knowing only what a person would: the cards and the tray."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import aces_due
from bjgame.counting.stakes import LEAVE, Stake, stake_at
from bjgame.counting.strategy import Strategy
from bjgame.game import NumberQuestion
from bjgame.rules import Action, events
from bjgame.rules.actions import Phase
from bjgame.rules.bets import Bets
from bjgame.training.exam.game import Exam
from bjgame.training.exam.paper import Paper

# A person's seconds: to bet, to play, to give a number, and to take in a new shoe's count.
TO_BET, TO_PLAY, TO_ANSWER, TO_JOIN = 3.0, 2.0, 4.0, 3.0
# The dealer's: to shuffle, to deal a card, to wait on another player, and to pay and clear a round.
_SHUFFLE, _CARD, _COMPANY, _CLEARING = 1.2, 0.27, 0.45, 3.5
_SHOWN = (events.PlayerDealt, events.DealerDealt, events.HoleShown)


@dataclass(frozen=True)
class Player:
    """Perfect, but for the faults that are given. Each rate is a chance at every occasion."""

    never_learnt: frozenset[Index] = frozenset()
    forgets_index: float = 0
    forgets_insurance: float = 0
    fails_to_raise: float = 0
    top_bet: int | None = None
    misses_low_card: float = 0
    miscounts: float = 0  # by one, either way
    adds_decks: float = 0  # to what is left
    blurs_decks: float = 0  # the standard deviation of each look at the tray
    misplays: float = 0
    slowness: float = 1
    keeps_to_one_spot: bool = False
    goes_in_early: bool = False  # wherever they would stay in
    never_leaves: bool = False
    ignores_aces: bool = False  # in betting, though they count them


class Sitter:
    """A player at a paper. `seconds` is how long it has taken them."""

    def __init__(self, player: Player, paper: Paper, rng: Random) -> None:
        self._player, self._plan, self._rng = player, paper.plan, rng
        self.exam, self.seconds = Exam(paper), 0.0
        known = tuple(index for index in paper.plan.indices if index not in player.never_learnt)
        self._strategy = Strategy.of(paper.rules, replace(paper.plan, indices=known))
        self._running, self._aces, self._is_in = Fraction(0), 0, False

    def sit(self) -> Exam:
        """Play to the end."""
        exam = self.exam
        while not exam.is_over:
            if question := exam.question:
                question.answer(self._number(question), self._think(TO_ANSWER))
                continue
            if exam.prepare():
                self._join()
            if (stake := self._stake()) == LEAVE:
                exam.walk_away(self._think(TO_BET))
                continue
            self._is_in = stake.chips > 0
            if self._is_in and exam.other_spots and not self._player.keeps_to_one_spot:
                exam.play_spots(stake.spots)
            self._watch(exam.deal(Bets((stake.chips,) * self._is_in), self._think(TO_BET)))
            while exam.in_round:
                self._watch(exam.apply(self._play(), self._think(TO_PLAY)))
            assert exam.round
            self.seconds += _CLEARING + _COMPANY * sum(
                len(hand.cards) - 2
                for spot in exam.round.spots
                for hand in spot.hands
                if not spot.seat.is_person
            )
        return exam

    def _number(self, question: NumberQuestion) -> Fraction:
        if question.is_signed:
            return self._running
        return Fraction(self._aces) if question.label == "Aces seen" else self._decks_left()

    def _think(self, seconds: float) -> float:
        self.seconds += seconds * self._player.slowness
        return seconds * self._player.slowness

    def _happens(self, chance: float) -> bool:
        return self._rng.random() < chance

    def _join(self) -> None:
        """Take the count from the words on the screen; of a fresh shoe, from the system."""
        heading, line = self.exam.bet_prompt
        *words, told = heading.replace("−", "-").split()
        self._aces, self._is_in = sum(map(int, filter(str.isdigit, words))), "You played" in line
        start = self._plan.system.start_at(self.exam.rules)
        self._running = Fraction(told) if self.exam.counted_shoe.discards else start
        self.seconds += _SHUFFLE + TO_JOIN

    def _watch(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, _SHOWN):
                self._aces += event.card.value == 1
                tag = self._plan.system.tag_of(event.card)
                if not (tag > 0 and self._happens(self._player.misses_low_card)):
                    self._running += tag
                if self._happens(self._player.miscounts):
                    self._running += self._rng.choice((-1, 1))
                self.seconds += _CARD

    def _decks_left(self) -> Fraction:
        left = len(self.exam.rules.cards) - sum(self.exam.counted_shoe.seen)
        out = self._rng.gauss(self._player.adds_decks, self._player.blurs_decks)
        return self._strategy.decks_unseen(round(left + out * self.exam.rules.deck_size))

    def _count(self) -> int:
        decks = self._decks_left() if self._plan.system.is_balanced_at(self.exam.rules) else 1
        return math.floor(self._running / decks)

    def _betting_count(self) -> int:
        if self._player.ignores_aces or not self._plan.counts_aces:
            return self._count()
        rules, system, decks = self.exam.rules, self._plan.system, self._decks_left()
        due = aces_due(rules, 1) * (len(rules.cards) - decks * rules.deck_size)
        running = self._running + system.ace_weight * (due - self._aces)
        return math.floor(running / decks if system.is_balanced_at(rules) else running)

    def _stake(self) -> Stake:
        player = self._player
        plan = replace(self._plan, leave_below=None) if player.never_leaves else self._plan
        stake = stake_at(plan, self._betting_count(), self._is_in or player.goes_in_early)
        chips = min(stake.chips, player.top_bet or stake.chips)
        if self._happens(player.fails_to_raise):
            chips = min(chips, plan.ramp.smallest)
        return stake._replace(chips=chips)

    def _play(self) -> Action:
        assert self.exam.round
        position, player = self.exam.round.position(), self._player
        play = self._strategy.play(position, self._count())
        is_insurance = position.phase is Phase.INSURANCE
        if self._happens(player.forgets_insurance if is_insurance else player.forgets_index):
            return self._strategy.chart.play(position)
        if self._happens(player.misplays):
            return self._rng.choice(sorted(position.legal - {play}) or [play])
        return play
