"""What is said to the player, and asked of them. A wrong answer repeats the question."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from bjgame.language import _, lazy
from bjgame.odds.side_bets import side_bet_edge
from bjgame.play.sitting import Sitting
from bjgame.rules import Action, Round, side_bets
from bjgame.rules.bets import MOST_SPOTS, Bets, fault_in
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels
from bjgame.text.questions import question

T = TypeVar("T")

YES_OR_NO = {"y": True, "n": False}
_PLAYS = {
    Action.HIT: ("h", lazy("(H)it")),
    Action.STAND: ("s", lazy("(S)tand")),
    Action.DOUBLE: ("d", lazy("(D)ouble")),
    Action.SPLIT: ("p", lazy("s(P)lit")),
    Action.SURRENDER: ("r", lazy("su(R)render")),
    Action.RESCUE: ("r", lazy("(R)escue")),
}
_FREE_PLAYS = {Action.DOUBLE: lazy("(D)ouble for free"), Action.SPLIT: lazy("s(P)lit for free")}


def say(*lines: str) -> None:
    """Print lines, with the window's typography in signs that every terminal has."""
    for line in lines:
        print(line.replace("’", "'").replace("−", "-").replace(" ·", ";"))


def ask(prompt: str, answers: Mapping[str, T]) -> T:
    """Ask until one of these lower-case answers is given, and return what it stands for."""
    while True:
        answer = input(f"{prompt} ").strip().lower()
        if answer in answers:
            return answers[answer]


def agrees(prompt: str) -> bool:
    """Ask until the answer is Y or N, or the language's own yes or no."""
    answers = dict.fromkeys(_spellings(_("Yes")), True) | dict.fromkeys(_spellings(_("No")), False)
    return ask(prompt, answers | YES_OR_NO)


def _spellings(word: str) -> tuple[str, ...]:
    """A word as it may be typed: whole, without its accents, or as its first letter."""
    word = word.lower()
    letters = unicodedata.normalize("NFD", word)
    return word, "".join(each for each in letters if not unicodedata.combining(each)), word[0]


def ask_action(round_: Round) -> Action:
    """Ask for one of the legal actions."""
    position = round_.position()
    asked = question(position, round_.bet)
    if asked.yes:
        return asked.yes if agrees(asked.prompt) else Action.DECLINE
    if asked.is_offer:
        say(_("{question} {detail}.").format(question=asked.headline, detail=asked.detail))
    plays = [answer.action for answer in asked.answers if answer.is_legal]
    *others, last = (
        str(_FREE_PLAYS[play] if position.is_for_free(play) else _PLAYS[play][1]) for play in plays
    )
    prompt = _("Would you like to {plays} or {last}?").format(plays=", ".join(others), last=last)
    return ask(prompt, {_PLAYS[play][0]: play for play in plays})


def ask_bets(sitting: Sitting) -> Bets:
    """Ask for bets that can all be placed. An empty answer repeats the last."""
    if not sitting.rules.plays_for_chips:
        return Bets((1,) * (_ask_how_many_spots(sitting) if sitting.others else 1))
    bets = _ask_spots(sitting)
    for kind in side_bets.offered(sitting.rules) if bets.spots else ():
        bets = _ask_side_bet(sitting, bets, kind)
    return bets


def _ask_how_many_spots(sitting: Sitting) -> int:
    usual = len(sitting.usual_bets.spots)
    prompt = _("How many spots (1 to {most}, Enter for {usual}, 0 to sit out)?")
    answers = {"": usual} | {str(spots): spots for spots in range(MOST_SPOTS + 1)}
    return ask(prompt.format(most=MOST_SPOTS, usual=usual), answers)


def _ask_spots(sitting: Sitting) -> Bets:
    usual = sitting.usual_bets.spots
    prompt = (
        _("Your bet ({least} to {most}, Enter for {usual}, 0 to sit out)?")
        if sitting.others
        else _("Your bet ({least} to {most}, Enter for {usual})?")
    ).format(
        least=figures.amount(sitting.rules.min_bet),
        most=figures.amount(sitting.highest_bet),
        usual=" ".join(map(figures.amount, usual)),
    )
    while True:
        amounts = _ask_amounts(prompt) or usual
        if amounts == (0,) and sitting.others:
            return Bets(())
        if _can_place(sitting, bets := Bets(amounts)):
            return bets


def _ask_side_bet(sitting: Sitting, bets: Bets, kind: WagerKind) -> Bets:
    """These bets with one more on the side, unless there are no chips left for it."""
    spots, wager = len(bets.spots), labels.wager(kind)
    most = min(*bets.spots, int(sitting.available - bets.total) // spots)
    if not most:
        return bets
    usual = min(sitting.usual_bets.side.get(kind, 0), most)
    top = figures.edge(side_bet_edge(sitting.rules, kind))
    if sitting.rules.has_count:
        now = figures.edge(side_bet_edge(sitting.rules, kind, sitting.shoe.unseen_cards()))
        cost = _("{wager}: {edge} off the top, {edge_now} for the cards left.")
        say(cost.format(wager=wager, edge=top, edge_now=now))
    else:
        say(_("{wager}: {edge}.").format(wager=wager, edge=top))
    prompt = (
        _("Your {wager} bet on each spot (0 to {most}, Enter for {usual})?")
        if spots > 1
        else _("Your {wager} bet (0 to {most}, Enter for {usual})?")
    ).format(wager=wager, most=figures.amount(most), usual=figures.amount(usual))
    while True:
        amounts = _ask_amounts(prompt) or (usual,)
        with_it = Bets(bets.spots, {**bets.side, kind: amounts[0]})
        if len(amounts) == 1 and _can_place(sitting, with_it):
            return with_it


def _ask_amounts(prompt: str) -> tuple[int, ...]:
    """Whole numbers, with spaces between them; none for an empty answer."""
    while True:
        words = re.sub(r",\s", " ", input(f"{prompt} ").strip()).split()
        amounts = tuple(each for each in map(figures.read_whole, words) if each is not None)
        if len(amounts) == len(words):
            return amounts


def _can_place(sitting: Sitting, bets: Bets) -> bool:
    """Whether the bets are allowed. If not, the player is told why."""
    if fault := fault_in(sitting.rules, bets, sitting.available):
        say(fault)
    return not fault
