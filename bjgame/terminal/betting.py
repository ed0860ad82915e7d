"""Asking what the player bets: on which spots, on the side, or not at all."""

import re

from bjgame.odds.side_bets import side_bet_edge
from bjgame.play.session import Session
from bjgame.rules import IllegalAction, side_bets
from bjgame.rules.bets import MOST_SPOTS, Bets, check_bets
from bjgame.rules.wagers import WagerKind
from bjgame.terminal.prompts import ask
from bjgame.text import figures, labels

_CHIPS = re.compile(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}")


def ask_bets(session: Session) -> Bets:
    """Ask for bets that can all be placed. An empty answer repeats the last."""
    if not session.rules.plays_for_chips:
        return Bets((1,) * (_ask_how_many_spots(session) if session.others else 1))
    bets = _ask_spots(session)
    for kind in side_bets.offered(session.rules) if bets.spots else ():
        bets = _ask_side_bet(session, bets, kind)
    return bets


def _ask_how_many_spots(session: Session) -> int:
    usual = len(session.usual_bets.spots)
    question = f"How many spots (1 to {MOST_SPOTS}, Enter for {usual}, 0 to sit out)?"
    return ask(question, {"": usual} | {str(spots): spots for spots in range(MOST_SPOTS + 1)})


def _ask_spots(session: Session) -> Bets:
    usual = session.usual_bets.spots
    limits = f"{session.rules.min_bet:,} to {session.highest_bet:,}"
    repeat = " ".join(f"{bet:,}" for bet in usual)
    sit_out = ", 0 to sit out" if session.others else ""
    while True:
        amounts = _ask_amounts(f"Your bet ({limits}, Enter for {repeat}{sit_out})?") or usual
        if amounts == (0,) and session.others:
            return Bets(())
        if _can_place(session, bets := Bets(amounts)):
            return bets


def _ask_side_bet(session: Session, bets: Bets, kind: WagerKind) -> Bets:
    """These bets with one more on the side, unless there are no chips left for it."""
    spots = len(bets.spots)
    highest = min(*bets.spots, int(session.available - bets.total) // spots)
    if not highest:
        return bets
    usual = min(session.usual_bets.side.get(kind, 0), highest)
    print(_cost(session, kind))
    name = f"{labels.name(kind)} bet{' on each spot' if spots > 1 else ''}"
    while True:
        amounts = _ask_amounts(f"Your {name} (0 to {highest:,}, Enter for {usual:,})?") or (usual,)
        with_it = Bets(bets.spots, {**bets.side, kind: amounts[0]})
        if len(amounts) == 1 and _can_place(session, with_it):
            return with_it


def _cost(session: Session, kind: WagerKind) -> str:
    rules = session.rules
    told = f"{labels.name(kind)}: {figures.edge(side_bet_edge(rules, kind))}"
    if not rules.has_count:
        return f"{told}."
    now = figures.edge(side_bet_edge(rules, kind, session.shoe.unseen_cards()))
    return f"{told} off the top, {now} for the cards left."


def _ask_amounts(question: str) -> tuple[int, ...]:
    """Whole numbers, with spaces between them; none for an empty answer."""
    while True:
        answer = input(f"{question} ").strip()
        words = re.split(r",?\s+", answer) if answer else []
        if all(_CHIPS.fullmatch(word) for word in words):
            return tuple(int(word.replace(",", "")) for word in words)


def _can_place(session: Session, bets: Bets) -> bool:
    """Whether the bets are allowed. If not, the player is told why."""
    try:
        check_bets(session.rules, bets, session.available)
    except IllegalAction as error:
        print(f"{str(error).capitalize()}.")
        return False
    return True
