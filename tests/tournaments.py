"""Tournaments that have been played for a while."""

from decimal import Decimal

from bjgame.contest.game import Contest
from bjgame.contest.terms import Scoresheet
from bjgame.play.tour import stops
from bjgame.rules import Action
from bjgame.rules.bets import Bets
from bjgame.storage.contests import Finish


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


def before_the_last_round(sheet):
    """A contest's scoresheet, once everybody has stood on everything until one round is left."""
    return play_on(Contest(sheet, stand), sheet.terms.rounds - 1, bet=0).sheet


def finishes(*places):
    """One finish at each of the Tour's first stops, in these places."""
    return [
        Finish(stop.number, stop.id, "2026-03-01", place, 5, Decimal(stop.terms.chips))
        for stop, place in zip(stops(), places, strict=False)
    ]
