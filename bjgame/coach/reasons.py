"""Why a play is right: the chances behind it, and the sentence that tells them."""

from dataclasses import replace
from typing import NamedTuple

from bjgame.language import _, lazy
from bjgame.odds.values import blackjack_chance, bust_chance, dealer_chances, position_values
from bjgame.rules import Action, Card
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Hand, count_values
from bjgame.rules.choices import Bonuses
from bjgame.rules.position import Position
from bjgame.rules.settlement import (
    BONUS_CARDS,
    BONUSES,
    Outcome,
    at_once,
    compare_totals,
    may_win_a_bonus,
    payout,
)

# Against a higher upcard a stiff hand is hit whatever a 22 does.
_WEAK_UPCARDS = range(2, 7)


class Chances(NamedTuple):
    """That the dealer has blackjack or busts, that a hit busts, and that standing wins or loses.

    A dealer's 22 that pushes is no bust.
    """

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
    for final in filter(str.isdigit, dealer):
        net = payout(rules, compare_totals(rules, position.hand.total, int(final)))
        wins += dealer[final] * (net > 0)
        loses += dealer[final] * (net < 0)
    return Chances(dealer["blackjack"], dealer["bust"], bust_chance(position), wins, loses)


def hits_for_a_bonus(position: Position) -> bool:
    """Whether a hit would not be the best play if the table paid no bonuses."""
    if Action.HIT not in position.legal or not may_win_a_bonus(position.rules, position.hand):
        return False
    if len(position.cards) == 2 and not bonus_in_reach(position):
        return False
    values = position_values(replace(position, rules=replace(position.rules, bonuses=Bonuses.NONE)))
    return values[Action.HIT] < max(values.values())


def bonus_in_reach(position: Position) -> Outcome | None:
    """The best bonus that one of the cards left would make."""
    made = (
        at_once(position.rules, Hand([*position.cards, card], is_split=position.hands > 1))
        for card in dict.fromkeys(position.rules.cards)
        if _may_be_left(position, card)
    )
    return max((each for each in made if each in BONUSES), key=BONUSES.__getitem__, default=None)


def _may_be_left(position: Position, card: Card) -> bool:
    rules = position.rules
    if rules.is_endless:
        return True
    if position.suits_seen and card in BONUS_CARDS:
        return position.suits_seen[BONUS_CARDS.index(card)] < rules.cards.count(card)
    return position.seen[card.value - 1] < count_values(rules.cards)[card.value - 1]


def telling_chances(position: Position, play: Action, *, may_bust: bool, for_a_bonus: bool) -> str:
    """The sentence that best explains a play, with its figures yet to be filled in."""
    if position.phase is not Phase.PLAY:
        return _before_the_peek(position, play)
    if for_a_bonus and bonus_in_reach(position):
        return _(
            "The next card could pay {pays} for {bonus}: "
            "a hit is worth {worth}, against {others} for {other}."
        )
    if for_a_bonus:
        return _(
            "With {cards} cards, a bonus for 21 is near: "
            "a hit is worth {worth}, against {others} for {other}."
        )
    return (
        _once_doubled(position, play)
        or _with_free_bets(position, play)
        or _where_22_pushes(position, play, may_bust=may_bust)
        or _at_any_table(position, play, may_bust=may_bust)
    )


def _before_the_peek(position: Position, play: Action) -> str:
    if position.offers_even_money:
        return _(
            "The dealer has blackjack {blackjack} of the time; even money needs 1 in {odds} to pay."
        )
    if position.phase is Phase.INSURANCE and position.rules.wins_at_once(position.hand):
        return _(
            "Your blackjack is paid anyway. "
            "Insurance wins {blackjack} of the time, and needs 1 in {odds}."
        )
    if position.phase is Phase.INSURANCE:
        return _("Insurance wins {blackjack} of the time, and needs 1 in {odds} to break even.")
    if play is Action.DECLINE:
        return _(
            "The dealer has blackjack {blackjack} of the time, yet playing on is worth {worth}, "
            "giving up {others}."
        )
    return _(
        "The dealer has blackjack {blackjack} of the time: giving up is worth {worth}, "
        "playing on {others}."
    )


def _once_doubled(position: Position, play: Action) -> str:
    if not position.doubles:
        return ""
    if play is Action.RESCUE:
        return _("Standing loses {loses} of the time: it is cheaper to take back half the stake.")
    if play is Action.DOUBLE:
        return _(
            "Standing wins {wins} of the time; one more card for twice the stake pays {worth}."
        )
    if Action.RESCUE in position.legal:
        return _("Standing wins {wins} of the time, too often to give up half the stake.")
    return _("Standing wins {wins} of the time; another card would cost the whole stake again.")


def _with_free_bets(position: Position, play: Action) -> str:
    if position.rules.is_free(play, position.hand) and play is Action.SPLIT:
        return _(
            "The house pays for the second hand: "
            "two are worth {worth}, against {others} for {other}."
        )
    if position.rules.is_free(play, position.hand):
        return _("The house puts up the double: a win pays twice, and a loss costs no more.")
    if position.is_free and play is Action.DOUBLE:
        return _(
            "This double takes your own chips, yet is worth {worth}, against {others} for {other}."
        )
    if position.is_free and play is Action.HIT:
        return _("A free hand loses nothing, so only a win counts, and standing wins just {wins}.")
    return ""


def _where_22_pushes(position: Position, play: Action, *, may_bust: bool) -> str:
    if not position.rules.dealer_22_pushes:
        return ""
    if play is Action.DOUBLE:
        return _(
            "Apart from 22s, the dealer busts {dealer_busts} of the time; "
            "one card for twice the bet pays {worth}."
        )
    if not (may_bust and position.hand.total < 17):
        return ""
    if play is Action.STAND:
        return _(
            "Apart from 22s, the dealer busts {dealer_busts} of the time; a hit busts you {busts}."
        )
    if play is Action.HIT and position.upcard.value in _WEAK_UPCARDS:
        return _("A dealer’s 22 only pushes, so standing wins just {wins}; a hit busts {busts}.")
    return ""


def _at_any_table(position: Position, play: Action, *, may_bust: bool) -> str:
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
    Action.RESCUE: lazy("This hand loses so often that it is best to save half your stake."),
    Action.DECLINE: lazy("This hand is worth playing on."),
}
_WHEN_FREE = {
    Action.DOUBLE: lazy("The house puts up the double: you can win twice as much at no more risk."),
    Action.SPLIT: lazy("The house pays for the second hand: you can win twice at no more risk."),
}


def in_plain_words(position: Position, play: Action, *, may_bust: bool, for_a_bonus: bool) -> str:
    """Why a play is right, without figures."""
    if position.offers_even_money:
        return _("In the long run a blackjack wins more than even money.")
    if position.phase is Phase.INSURANCE and position.rules.wins_at_once(position.hand):
        return _("Your blackjack is paid anyway, and insurance costs more than it pays.")
    if position.phase is Phase.INSURANCE:
        return _("In the long run insurance costs more than it pays.")
    if position.rules.is_free(play, position.hand):
        return str(_WHEN_FREE[play])
    if play in _WHATEVER_THE_HAND:
        return str(_WHATEVER_THE_HAND[play])
    if for_a_bonus:
        words = _("The chance of a bonus for 21 makes another card worth taking.")
    elif position.doubles and Action.RESCUE in position.legal:
        words = _("Your {total} wins often enough to keep the whole stake on it.")
    elif position.doubles:
        words = _("Another card is not worth doubling your stake again.")
    elif play is Action.HIT and position.is_free:
        words = _("A free hand loses nothing, so play for the win: {total} is too low.")
    elif play is Action.HIT and may_bust:
        words = _("You might go over 21, but stopping at {total} is the bigger risk here.")
    elif play is Action.HIT:
        words = _("One more card cannot take you over 21.")
    elif may_bust and position.rules.dealer_draws(position.hand.total, False):
        words = _("Don’t risk going over 21: leave that risk to the dealer.")
    else:
        words = _("Another card is more likely to spoil your {total} than to help it.")
    return words.format(total=position.hand.total)
