"""Scripted players, who sit the test knowing only what a person would: the cards and the tray."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from bjgame.counting.indices import Index
from bjgame.counting.strategy import Strategy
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


class Sitter:
    """A player at a paper. `seconds` is how long it has taken them."""

    def __init__(self, player: Player, paper: Paper, rng: Random) -> None:
        self._player, self._plan, self._rng = player, paper.plan, rng
        self.exam, self.seconds = Exam(paper), 0.0
        known = tuple(index for index in paper.plan.indices if index not in player.never_learnt)
        self._strategy = Strategy.of(paper.rules, replace(paper.plan, indices=known))
        self._running = Fraction(0)

    def sit(self) -> Exam:
        """Play to the end."""
        exam = self.exam
        while not exam.is_over:
            if question := exam.question:
                number = self._running if question.is_signed else self._decks_left()
                question.answer(number, self._think(TO_ANSWER))
                continue
            if exam.prepare():
                self._join()
            self._watch(exam.deal(self._bets(), self._think(TO_BET)))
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

    def _think(self, seconds: float) -> float:
        self.seconds += seconds * self._player.slowness
        return seconds * self._player.slowness

    def _happens(self, chance: float) -> bool:
        return self._rng.random() < chance

    def _join(self) -> None:
        """Take the count from the words on the screen; of a fresh shoe, from the system."""
        told = self.exam.bet_prompt[0].split()[-1].replace("−", "-")
        start = self._plan.system.start_at(self.exam.rules)
        self._running = Fraction(told) if self.exam.counted_shoe.discards else start
        self.seconds += _SHUFFLE + TO_JOIN

    def _watch(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, _SHOWN):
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

    def _bets(self) -> Bets:
        chips = self._plan.bet(self._count())
        chips = min(chips, self._player.top_bet or chips)
        if self._happens(self._player.fails_to_raise):
            chips = min(chips, self._plan.ramp.smallest)
        return Bets((chips,) if chips else ())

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
