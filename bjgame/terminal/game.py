"""Round after round at a table, until the player leaves."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from bjgame.play.session import Session
from bjgame.terminal.narration import Narrator
from bjgame.terminal.prompts import ask_bet, ask_yes_or_no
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


def play(session: Session, *, coach: bool = False) -> None:
    """Play at any table but Classic, which has its own text."""
    rules = session.rules
    print(rules.name, " ".join(table_terms.description(rules)), sep="\n")
    if rules.plays_for_chips:
        print(f"Your bankroll is {figures.amount(session.bankroll)}")
    while True:
        print()
        if session.needs_rebuy:
            print(f"You have less than the table's minimum of {rules.min_bet:,}.")
            if not ask_yes_or_no(f"take a fresh bankroll of {session.fresh_bankroll:,}"):
                return
            session.rebuy()
        if session.prepare():
            print("Shuffling")
        session.deal(ask_bet(session) if rules.plays_for_chips else 1)
        assert session.round
        Narrator(session.round, coach=coach).play(session.apply)
        if rules.plays_for_chips:
            print(f"\nYour bankroll is {figures.amount(session.bankroll)}")
        else:
            show_score(session.score.points)
        if not ask_yes_or_no("play again"):
            return
