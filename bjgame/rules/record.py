"""A round written down, so that it can be taken up again or reviewed."""

import dataclasses
from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules.actions import Action
from bjgame.rules.position import Position
from bjgame.rules.round import Round
from bjgame.rules.ruleset import Rules
from bjgame.rules.shoe import Shoe


@dataclass(frozen=True, slots=True)
class Decision:
    """An action, with the cards that had been seen and the funds that were at hand."""

    action: Action
    seen: tuple[int, ...]
    funds: Decimal


@dataclass(frozen=True, slots=True)
class Record:
    """The rules, bet, cards (in dealing order, hole card included) and decisions of a round."""

    rules: Rules
    bet: int
    funds: Decimal
    cards: str
    decisions: tuple[Decision, ...] = ()

    def replay(self, decisions: int | None = None) -> Round:
        """The round as it stood after this many decisions, or after all of them."""
        round_ = Round(self.rules, Shoe.stacked(self.cards), self.bet, self.funds)
        for decision in self.decisions[:decisions]:
            round_.set_funds(decision.funds)
            round_.apply(decision.action)
        return round_

    def position(self, number: int) -> Position:
        """What the player knew at one decision, counted from 0."""
        round_, decision = self.replay(number), self.decisions[number]
        round_.set_funds(decision.funds)
        return dataclasses.replace(round_.position(), seen=decision.seen)


@dataclass(frozen=True, slots=True)
class PlayedRound:
    """A finished round in the player's history. `table` is the table's key."""

    number: int
    table: str
    net: Decimal
    record: Record
