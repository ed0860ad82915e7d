"""Tournaments that have been played for a while."""

from bjgame.contest.game import Contest
from bjgame.contest.terms import Scoresheet
from bjgame.rules import Action
from bjgame.rules.bets import Bets


def stand(position):
    """Never take a card, or insurance."""
    return Action.STAND if Action.STAND in position.legal else Action.DECLINE


def play_on(game, rounds=20, bet=10, play=stand):
    """Play so many more rounds, or as many as the player can."""
    for _ in range(rounds):
        if game.wants_bet:
            game.deal(game.standings.allowed(game.turn, bet))
        while game.in_round:
            game.apply(play(game.round.position()))
    return game


def sheet_after(rounds, seed=1, bet=10):
    """The scoresheet of a tournament in which everybody has stood on everything."""
    return play_on(Contest(Scoresheet(seed), stand), rounds, bet).sheet


def play_entry(entry, rounds=20, bet=10, play=stand):
    """The same, as the player whose every move is saved."""
    for _ in range(rounds):
        if not (entry.in_round or entry.is_over):
            entry.deal(Bets((entry.contest.standings.allowed(entry.contest.turn, bet),)))
        while entry.in_round:
            entry.apply(play(entry.round.position()))
    return entry
