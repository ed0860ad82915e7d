"""Questions to the player. A wrong answer repeats the question."""

from collections.abc import Mapping
from typing import TypeVar

from bjgame.rules import Action, Round
from bjgame.rules.actions import Phase
from bjgame.text import results

T = TypeVar("T")

_PLAYS = {
    Action.HIT: ("h", "(H)it"),
    Action.STAND: ("s", "(S)tand"),
    Action.DOUBLE: ("d", "(D)ouble"),
    Action.SPLIT: ("p", "s(P)lit"),
    Action.SURRENDER: ("r", "su(R)render"),
}


def ask(question: str, answers: Mapping[str, T]) -> T:
    """Ask until one of these lower-case answers is given, and return what it stands for."""
    while True:
        answer = input(f"{question} ").strip().lower()
        if answer in answers:
            return answers[answer]


def ask_yes_or_no(to_do: str) -> bool:
    """Ask whether the player would like to do something."""
    return ask(f"Would you like to {to_do} (Y/N)?", {"y": True, "n": False})


def ask_action(round_: Round) -> Action:
    """Ask for one of the legal actions."""
    legal = round_.legal_actions()
    if round_.phase is Phase.EARLY_SURRENDER:
        given_up = ask_yes_or_no(
            f"surrender {results.surrender_cost(round_)} before the dealer checks"
        )
        return Action.SURRENDER if given_up else Action.DECLINE
    if round_.phase is Phase.INSURANCE:
        insurance = f"insurance for {results.in_stakes(round_.rules, round_.insurance_cost)}"
        taken = ask_yes_or_no(f"take {'even money' if round_.offers_even_money else insurance}")
        return Action.INSURE if taken else Action.DECLINE
    plays = [play for play in _PLAYS if play in legal]
    *others, last = (_PLAYS[play][1] for play in plays)
    question = f"Would you like to {', '.join(others)} or {last}?"
    return ask(question, {_PLAYS[play][0]: play for play in plays})
