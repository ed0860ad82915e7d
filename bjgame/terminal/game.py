"""Round after round at a table, until the player leaves."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from bjgame.play.session import Session
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import others_seated
from bjgame.terminal.betting import ask_bets
from bjgame.terminal.narration import Narrator
from bjgame.terminal.prompts import ask_yes_or_no
from bjgame.text import figures, table_terms


@contextmanager
def saying_goodbye() -> Iterator[None]:
    """End a game politely, also at the end of input and on Ctrl-C."""
    try:
        yield
    except (EOFError, KeyboardInterrupt):
        print()
    print("Thanks for playing. Goodbye.")


def show_score(points: Decimal | int) -> None:
    """Print the score at a points table."""
    print(f"\nYour score is {'-' if points < 0 else ''}{figures.amount(points)}")


def _show_company(seated: int) -> None:
    print(f"You sit with {figures.counted(seated, 'other player')}.")


def play(session: Session, *, coach: bool = False) -> None:
    """Play at any table but a lone player's Classic, which has its own text."""
    rules = session.rules
    print(session.table.short_name if session.table.is_shorthand else rules.name)
    print(" ".join(table_terms.description(rules)))
    seated = others_seated(len(session.usual_bets.spots), session.others)
    if seated:
        _show_company(seated)
        if rules.plays_for_chips:
            print(f"To play up to {MOST_SPOTS} spots, give a bet for each, with spaces between.")
    if rules.plays_for_chips:
        print(f"Your bankroll is {figures.amount(session.bankroll)}")
    while True:
        print()
        if session.must_move_down:
            print(f"You have less than this room's minimum of {rules.min_bet:,}.")
            print("You can play on at a table of the main floor, such as --table vegas.")
            return
        if session.needs_rebuy:
            print(f"You have less than the table's minimum of {rules.min_bet:,}.")
            if not ask_yes_or_no(f"take a fresh bankroll of {session.fresh_bankroll:,}"):
                return
            session.rebuy()
        if session.prepare():
            print("Shuffling")
        cards_left = len(session.shoe)
        bets = ask_bets(session)
        if (now := others_seated(len(bets.spots), session.others)) != seated:
            _show_company(seated := now)
        session.deal(bets)
        assert session.round
        Narrator(session.round, coach=coach, cards_left=cards_left).play(session.apply)
        if rules.plays_for_chips:
            print(f"\nYour bankroll is {figures.amount(session.bankroll)}")
        else:
            show_score(session.score.points)
        if not ask_yes_or_no("play again"):
            return
