"""Why a play is the right one, in a sentence."""

from bjgame.odds.values import blackjack_chance, bust_chance, dealer_chances
from bjgame.rules import Action
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.rules.settlement import compare_totals, payout
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text import figures


def reason_for(position: Position, play: Action, values: dict[Action, float]) -> str:
    """The chances that speak for a play. `values` are every action's worth, best first."""
    if position.phase is Phase.INSURANCE:
        wins = figures.percent(blackjack_chance(position))
        needs = f"1 in {INSURANCE_PAYS + 1}"
        if position.offers_even_money:
            return f"The dealer has blackjack {wins} of the time; even money needs {needs} to pay."
        return f"Insurance wins {wins} of the time, and needs {needs} to break even."
    worth = figures.signed(values[play], 2)
    other = next((action for action in values if action != play), play)
    otherwise = f"{figures.signed(values[other], 2)} for {other.title()}"
    if position.phase is Phase.EARLY_SURRENDER:
        return _before_the_peek(position, play, values)
    if play is Action.SPLIT:
        return f"Two hands are worth {worth}, against {otherwise}."
    if play is Action.SURRENDER:
        return f"Giving up is worth {worth}, against {otherwise}."
    dealer = dealer_chances(position)
    dealer_busts, busts = figures.percent(dealer["bust"]), bust_chance(position)
    wins, loses = (figures.percent(chance) for chance in _standing(position, dealer))
    charlie, size = position.rules.charlie_cards, len(position.cards)
    if play is not Action.STAND and charlie == size + 1:
        makes_it = figures.percent(1 - busts)
        return f"One more card makes a Charlie {makes_it} of the time; standing wins {wins}."
    if play is Action.HIT and charlie == size + 2:
        return f"A Charlie is two cards away: a hit is worth {worth}, against {otherwise}."
    if play is Action.DOUBLE:
        return (
            f"The dealer busts {dealer_busts} of the time; one card for twice the bet pays {worth}."
        )
    if play is Action.HIT and busts:
        return f"A hit busts {figures.percent(busts)} of the time, but standing loses {loses}."
    if play is Action.HIT:
        return f"No card can bust you, and standing loses {loses} of the time."
    if position.hand.total < 17 and busts:
        you_bust = figures.percent(busts)
        return f"The dealer busts {dealer_busts} of the time; a hit busts you {you_bust}."
    if busts:
        return f"Standing wins {wins} of the time; a hit busts you {figures.percent(busts)}."
    return f"Standing wins {wins} of the time and loses {loses}."


def _before_the_peek(position: Position, play: Action, values: dict[Action, float]) -> str:
    has_it = f"The dealer has blackjack {figures.percent(blackjack_chance(position))} of the time"
    gives_up, plays_on = (figures.signed(values[each], 2) for each in EARLY_SURRENDER_ANSWERS)
    if play is Action.SURRENDER:
        return f"{has_it}: giving up is worth {gives_up}, playing on {plays_on}."
    return f"{has_it}, yet playing on is worth {plays_on}, giving up {gives_up}."


def _standing(position: Position, dealer: dict[str, float]) -> tuple[float, float]:
    """The chances that standing wins, and that it loses."""
    rules, total = position.rules, position.hand.total
    wins, loses = dealer["bust"], dealer["blackjack"]
    for final in range(17, 22):
        net = payout(rules, compare_totals(rules, total, final))
        wins += dealer[str(final)] * (net > 0)
        loses += dealer[str(final)] * (net < 0)
    return wins, loses
