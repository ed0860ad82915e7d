"""Six hands for somebody who has never played, and what to say at each step of them."""

from decimal import Decimal

from bjgame.game import Aids, Figure, Game, Lesson
from bjgame.language import _
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.bets import Bets
from bjgame.rules.events import Event
from bjgame.training.lessons import FIRST_HANDS, FirstHand

_BET, _PRETEND_CHIPS = 10, 100


class Learn(Game):
    """The hands in turn, by the rules of the table where chips are first played for."""

    round: Round | None
    aids = Aids(hints=False, totals=True)

    def __init__(self) -> None:
        self.rules, self.round = table("vegas"), None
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
        return FIRST_HANDS[self._number - 1]

    @property
    def lesson(self) -> Lesson:
        hand = self._hand
        if not self.in_round:
            return Lesson(str(hand.title), str(hand.ending if self.round else hand.betting or ""))
        move = hand.moves[self._moves_made]
        return Lesson(str(hand.title), str(move.words), move.play, str(move.instead))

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
        return self._hands_dealt == len(FIRST_HANDS) and not self.in_round

    @property
    def title(self) -> tuple[str, str]:
        return _("Learn"), _("Six easy hands, with pretend chips")

    @property
    def figures(self) -> list[Figure]:
        progress = _("{number} of {all}").format(number=self._number, all=len(FIRST_HANDS))
        return [Figure(_("HAND"), progress)]
