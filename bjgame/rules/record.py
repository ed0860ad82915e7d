"""A round written down, so that it can be taken up again or reviewed."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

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

    def as_data(self) -> dict[str, Any]:
        """All but the rules, as plain data."""
        decisions = [[each.action, each.seen, str(each.funds)] for each in self.decisions]
        funds = str(self.funds)
        return {"bet": self.bet, "funds": funds, "cards": self.cards, "decisions": decisions}

    @classmethod
    def from_data(cls, rules: Rules, data: Mapping[str, Any]) -> "Record":
        """The record that `as_data` described."""
        decisions = tuple(
            Decision(Action(action), tuple(seen), Decimal(funds))
            for action, seen, funds in data["decisions"]
        )
        return cls(rules, data["bet"], Decimal(data["funds"]), data["cards"], decisions)


@dataclass(frozen=True, slots=True)
class PlayedRound:
    """A finished round in the player's history. `table` is the table's key."""

    number: int
    table: str
    net: Decimal
    record: Record
