"""Round after round at a table, until the player leaves."""

from collections.abc import Callable

from bjgame.counting.plan import Plan
from bjgame.language import _, ngettext
from bjgame.play.session import Session
from bjgame.rules import Round
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import others_seated
from bjgame.terminal.prompts import YES_OR_NO, ask, ask_action, ask_bets, say
from bjgame.text import figures, table_terms
from bjgame.text.narration import PAUSE, Narrator

Coach = Callable[[Round], None]


def coach_for(plan: Plan | None) -> Coach:
    """Something that prints the advice on a round's decision, by a plan or else by the chart."""
    from bjgame.coach.advice import advise  # NumPy, only when it is asked for
    from bjgame.coach.yardstick import Yardstick

    return lambda round_: say(*advise(round_.position(), int(round_.bet), Yardstick(plan)).lines())


def play(session: Session, coach: Coach | None = None) -> None:
    """Play at any table but a lone player's Classic, which has its own text."""
    rules = session.rules
    print(session.table.short_name if session.table.is_shorthand else rules.name)
    say(" ".join(table_terms.description(rules)))
    seated = others_seated(len(session.usual_bets.spots), session.others)
    if seated:
        _tell_company(seated)
        if rules.plays_for_chips:
            how = _("To play up to {most} spots, give a bet for each, with spaces between.")
            say(how.format(most=MOST_SPOTS))
    if rules.plays_for_chips:
        _tell_standing(session)
    say(PAUSE)
    while _can_bet(session):
        if session.prepare():
            say(_("Shuffling"))
        cards_left = len(session.shoe)
        bets = ask_bets(session)
        if (now := others_seated(len(bets.spots), session.others)) != seated:
            _tell_company(seated := now)
        dealt, round_ = session.deal(bets), session.round
        assert round_
        narrator = Narrator(round_, cards_left)
        say(*narrator.tell(dealt))
        while not round_.is_over:
            if coach:
                coach(round_)
            say(*narrator.tell(session.apply(ask_action(round_))))
        say(PAUSE)
        _tell_standing(session)
        if not ask(_("Would you like to play again (Y/N)?"), YES_OR_NO):
            return
        say(PAUSE)


def _can_bet(session: Session) -> bool:
    """Whether the player has chips for this table, after any rebuy that they take."""
    least = figures.amount(session.rules.min_bet)
    if session.must_move_down:
        say(_("You have less than this room’s minimum of {least}.").format(least=least))
        say(_("You can play on at a table of the main floor, such as --table vegas."))
        return False
    if session.needs_rebuy:
        say(_("You have less than the table’s minimum of {least}.").format(least=least))
        offer = _("Would you like to take a fresh bankroll of {amount} (Y/N)?")
        if not ask(offer.format(amount=figures.amount(session.fresh_bankroll)), YES_OR_NO):
            return False
        session.rebuy()
    return True


def _tell_company(seated: int) -> None:
    told = ngettext(
        "You sit with {number} other player.", "You sit with {number} other players.", seated
    )
    say(told.format(number=seated))


def _tell_standing(session: Session) -> None:
    if session.rules.plays_for_chips:
        say(_("Your bankroll is {amount}").format(amount=figures.amount(session.bankroll)))
    else:
        score = figures.signed(session.score.points).removeprefix("+")
        say(_("Your score is {points}").format(points=score))
