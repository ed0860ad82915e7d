"""Learn: the guided hands of a game, dealt in turn for pretend chips."""

from decimal import Decimal

from bjgame.game import Aids, Figure, Game, Lesson
from bjgame.language import _
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.bets import Bets
from bjgame.rules.events import Event
from bjgame.training.lessons import BLACKJACK, FirstHand, Guide

_BET, _PRETEND_CHIPS = 10, 100


class Learn(Game):
    """A guide's hands in turn, by the rules of its table."""

    round: Round | None
    aids = Aids(hints=False, totals=True)

    def __init__(self, guide: Guide = BLACKJACK) -> None:
        self.rules, self.round, self._guide = table(guide.table), None, guide
        self._hands_dealt = self._moves_made = 0
        self._chips = Decimal(_PRETEND_CHIPS)

    def prepare(self) -> list[Event]:
        self._chips = self.available
        self.round = None
        return []

    def deal(self, bets: Bets, seconds: float | None = None) -> list[Event]:
        self.round = Round(self.rules, Shoe.stacked(self._hand.cards), bets.spots[0])
        self._hands_dealt, self._moves_made = self._hands_dealt + 1, 0
        return list(self.round.events)

    def apply(self, action: Action, seconds: float | None = None) -> list[Event]:
        assert self.round
        self._moves_made += 1
        return self.round.apply(action)

    @property
    def _number(self) -> int:
        """Of the hand that is on the table, or else of the next."""
        return self._hands_dealt + (not self.round)

    @property
    def _hand(self) -> FirstHand:
        return self._guide.hands[self._number - 1]

    @property
    def lesson(self) -> Lesson:
        hand, crib = self._hand, self._guide.crib
        if not self.in_round:
            words = hand.ending if self.round else hand.betting or ""
            return Lesson(str(hand.title), str(words), crib)
        move = hand.moves[self._moves_made]
        return Lesson(str(hand.title), str(move.words), crib, move.play, str(move.instead))

    @property
    def takes_bets(self) -> bool:
        return not self.round and bool(self._hand.betting)

    @property
    def usual_bets(self) -> Bets:
        return Bets((0 if self.takes_bets else _BET,))

    @property
    def bet_prompt(self) -> tuple[str, str]:
        how = _("Click chips, or type {least} or more. Then press Deal.")
        return "", how.format(least=self.rules.min_bet)

    @property
    def purse(self) -> str:
        return _("PRETEND CHIPS")

    @property
    def available(self) -> Decimal:
        if not self.round:
            return self._chips
        return self._chips + (-self.round.staked if self.in_round else self.round.net)

    @property
    def is_over(self) -> bool:
        return self._hands_dealt == len(self._guide.hands) and not self.in_round

    @property
    def title(self) -> tuple[str, str]:
        return str(self._guide.title), str(self._guide.about)

    @property
    def figures(self) -> list[Figure]:
        progress = _("{number} of {all}").format(number=self._number, all=len(self._guide.hands))
        return [Figure(_("HAND"), progress)]
