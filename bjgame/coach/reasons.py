"""Why a play is right: the chances behind it, and the sentence that tells them."""

from typing import NamedTuple

from bjgame.language import _, lazy
from bjgame.odds.values import blackjack_chance, bust_chance, dealer_chances
from bjgame.rules import Action
from bjgame.rules.actions import Phase
from bjgame.rules.position import Position
from bjgame.rules.settlement import compare_totals, payout


class Chances(NamedTuple):
    """That the dealer has blackjack or busts, that a hit busts, and that standing wins or loses."""

    blackjack: float = 0.0
    dealer_busts: float = 0.0
    busts: float = 0.0
    wins: float = 0.0
    loses: float = 0.0


def chances_at(position: Position) -> Chances:
    """The chances at a decision, for the cards left."""
    if position.phase is not Phase.PLAY:
        return Chances(blackjack=blackjack_chance(position))
    dealer, rules = dealer_chances(position), position.rules
    wins, loses = dealer["bust"], dealer["blackjack"]
    for final in range(17, 22):
        net = payout(rules, compare_totals(rules, position.hand.total, final))
        wins += dealer[str(final)] * (net > 0)
        loses += dealer[str(final)] * (net < 0)
    return Chances(dealer["blackjack"], dealer["bust"], bust_chance(position), wins, loses)


def telling_chances(position: Position, play: Action, *, may_bust: bool) -> str:
    """The sentence that best explains a play, with its figures yet to be filled in."""
    if position.offers_even_money:
        return _(
            "The dealer has blackjack {blackjack} of the time; even money needs 1 in {odds} to pay."
        )
    if position.phase is Phase.INSURANCE:
        return _("Insurance wins {blackjack} of the time, and needs 1 in {odds} to break even.")
    if play is Action.DECLINE:
        return _(
            "The dealer has blackjack {blackjack} of the time, yet playing on is worth {worth}, "
            "giving up {others}."
        )
    if position.phase is Phase.EARLY_SURRENDER:
        return _(
            "The dealer has blackjack {blackjack} of the time: giving up is worth {worth}, "
            "playing on {others}."
        )
    if play is Action.SPLIT:
        return _("Two hands are worth {worth}, against {others} for {other}.")
    if play is Action.SURRENDER:
        return _("Giving up is worth {worth}, against {others} for {other}.")
    charlie, size = position.rules.charlie_cards, len(position.cards)
    if play is not Action.STAND and charlie == size + 1:
        return _("One more card makes a Charlie {survives} of the time; standing wins {wins}.")
    if play is Action.HIT and charlie == size + 2:
        return _(
            "A Charlie is two cards away: a hit is worth {worth}, against {others} for {other}."
        )
    if play is Action.DOUBLE:
        return _(
            "The dealer busts {dealer_busts} of the time; one card for twice the bet pays {worth}."
        )
    if play is Action.HIT and may_bust:
        return _("A hit busts {busts} of the time, but standing loses {loses}.")
    if play is Action.HIT:
        return _("No card can bust you, and standing loses {loses} of the time.")
    if position.hand.total < 17 and may_bust:
        return _("The dealer busts {dealer_busts} of the time; a hit busts you {busts}.")
    if may_bust:
        return _("Standing wins {wins} of the time; a hit busts you {busts}.")
    return _("Standing wins {wins} of the time and loses {loses}.")


_WHATEVER_THE_HAND = {
    Action.DOUBLE: lazy("Your chances with one more card are good enough for twice the bet."),
    Action.SPLIT: lazy("These cards do better as two hands than as one."),
    Action.SURRENDER: lazy("This hand loses so often that it is best to save half your bet."),
    Action.DECLINE: lazy("This hand is worth playing on."),
}


def in_plain_words(position: Position, play: Action, *, may_bust: bool) -> str:
    """Why a play is right, without figures."""
    if position.offers_even_money:
        return _("In the long run a blackjack wins more than even money.")
    if position.phase is Phase.INSURANCE:
        return _("In the long run insurance costs more than it pays.")
    if play in _WHATEVER_THE_HAND:
        return str(_WHATEVER_THE_HAND[play])
    if play is Action.HIT and may_bust:
        words = _("You might go over 21, but stopping at {total} is the bigger risk here.")
    elif play is Action.HIT:
        words = _("One more card cannot take you over 21.")
    elif may_bust and position.rules.dealer_draws(position.hand.total, False):
        words = _("Don’t risk going over 21: leave that risk to the dealer.")
    else:
        words = _("Another card is more likely to spoil your {total} than to help it.")
    return words.format(total=position.hand.total)
