"""Questions to the player. A wrong answer repeats the question."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bjgame.play.session import Session
from bjgame.rules import Action, IllegalAction, Round
from bjgame.rules.phase import Phase
from bjgame.text import results

T = TypeVar("T")

_PLAYS = {
    Action.HIT: ("h", "(H)it"),
    Action.STAND: ("s", "(S)tand"),
    Action.DOUBLE: ("d", "(D)ouble"),
    Action.SPLIT: ("p", "s(P)lit"),
    Action.SURRENDER: ("r", "su(R)render"),
}


def _ask(question: str, answers: Mapping[str, T]) -> T:
    while True:
        answer = input(f"{question} ").strip().lower()
        if answer in answers:
            return answers[answer]


def ask_yes_or_no(to_do: str) -> bool:
    """Ask whether the player would like to do something."""
    return _ask(f"Would you like to {to_do} (Y/N)?", {"y": True, "n": False})


def ask_action(round_: Round) -> Action:
    """Ask for one of the legal actions."""
    legal = round_.legal_actions()
    if round_.phase is Phase.INSURANCE:
        insurance = f"insurance for {results.in_stakes(round_.rules, round_.insurance_cost)}"
        taken = ask_yes_or_no(f"take {'even money' if round_.offers_even_money else insurance}")
        return Action.INSURE if taken else Action.DECLINE
    plays = [play for play in _PLAYS if play in legal]
    *others, last = (_PLAYS[play][1] for play in plays)
    question = f"Would you like to {', '.join(others)} or {last}?"
    return _ask(question, {_PLAYS[play][0]: play for play in plays})


def ask_bet(session: Session) -> int:
    """Ask for a bet that can be placed; an empty answer repeats the last."""
    limits = f"{session.rules.min_bet:,} to {session.highest_bet:,}"
    while True:
        answer = input(f"Your bet ({limits}, Enter for {session.usual_bet:,})? ").strip()
        if not answer:
            return session.usual_bet
        if re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}", answer):
            bet = int(answer.replace(",", ""))
            try:
                session.rules.check_bet(bet, session.available)
            except IllegalAction as error:
                print(f"{str(error).capitalize()}.")
            else:
                return bet
