"""Round after round at a table, until the player leaves."""

from collections.abc import Callable

from bjgame.counting.plan import Plan
from bjgame.language import _, ngettext
from bjgame.play.sitting import Sitting
from bjgame.rules import Round
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import others_seated
from bjgame.rules.shoe_entry import why_wait
from bjgame.terminal.prompts import agrees, ask_action, ask_bets, say
from bjgame.text import figures, table_terms
from bjgame.text.narration import PAUSE, Narrator

Coach = Callable[[Round], None]


def coach_for(plan: Plan | None) -> Coach:
    """Something that prints the advice on a round's decision, by a plan or else by the chart."""
    from bjgame.coach.advice import advise  # NumPy, only when it is asked for
    from bjgame.coach.yardstick import Yardstick

    return lambda round_: say(*advise(round_.position(), int(round_.bet), Yardstick(plan)).lines())


def play(sitting: Sitting, coach: Coach | None = None) -> None:
    """Play at any table but a lone player's Classic, which has its own text."""
    rules = sitting.rules
    print(sitting.table.short_name if sitting.table.is_shorthand else rules.title)
    say(" ".join(table_terms.description(rules)))
    seated = others_seated(len(sitting.usual_bets.spots), sitting.others)
    if seated:
        _tell_company(seated)
        if rules.plays_for_chips:
            how = _("To play up to {most} spots, give a bet for each, with spaces between.")
            say(how.format(most=MOST_SPOTS))
    if rules.plays_for_chips:
        _tell_standing(sitting)
    say(PAUSE)
    while _can_bet(sitting):
        shuffled = sitting.prepare()
        if sitting.must_wait:
            say(why_wait())
            shuffled = sitting.leave_shoe()
        if shuffled:
            say(_("Shuffling"))
        cards_left = len(sitting.shoe)
        bets = ask_bets(sitting)
        if (now := others_seated(len(bets.spots), sitting.others)) != seated:
            _tell_company(seated := now)
        dealt, round_ = sitting.deal(bets), sitting.round
        assert round_
        narrator = Narrator(round_, cards_left)
        say(*narrator.tell(dealt))
        while not round_.is_over:
            if coach:
                coach(round_)
            say(*narrator.tell(sitting.apply(ask_action(round_))))
        say(PAUSE)
        _tell_standing(sitting)
        if not agrees(_("Would you like to play again (Y/N)?")):
            return
        say(PAUSE)


def _can_bet(sitting: Sitting) -> bool:
    """Whether the player has chips for this table, after any rebuy that they take."""
    least = figures.amount(sitting.rules.min_bet)
    if sitting.must_move_down:
        say(_("You have less than this room’s minimum of {least}.").format(least=least))
        say(_("You can play on at a table of the main floor, such as --table vegas."))
        return False
    if sitting.needs_rebuy:
        say(_("You have less than the table’s minimum of {least}.").format(least=least))
        offer = _("Would you like to take a fresh bankroll of {amount} (Y/N)?")
        if not agrees(offer.format(amount=figures.amount(sitting.fresh_bankroll))):
            return False
        sitting.rebuy()
    return True


def _tell_company(seated: int) -> None:
    told = ngettext(
        "You sit with {number} other player.", "You sit with {number} other players.", seated
    )
    say(told.format(number=seated))


def _tell_standing(sitting: Sitting) -> None:
    if sitting.rules.plays_for_chips:
        say(_("Your bankroll is {amount}").format(amount=figures.amount(sitting.bankroll)))
    else:
        score = figures.signed(sitting.score.points).removeprefix("+")
        say(_("Your score is {points}").format(points=score))
