"""What plays, wagers, outcomes, hands and the cells of a chart are called.

Each label stands alone, as on a button. With `inline` it is as written inside a sentence.
"""

from bjgame.language import _, lazy, ngettext
from bjgame.rules import Action, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.cells import MOST_CARDS, Cell, Kind, Row, card_name
from bjgame.rules.position import Position
from bjgame.rules.record import Record
from bjgame.rules.settlement import Outcome
from bjgame.rules.wagers import Line, WagerKind

# Each pair is a label alone, then inside a sentence.
_ACTIONS = {
    Action.HIT: (lazy("Hit"), lazy("hit")),
    Action.STAND: (lazy("Stand"), lazy("stand")),
    Action.DOUBLE: (lazy("Double"), lazy("double")),
    Action.SPLIT: (lazy("Split"), lazy("split")),
    Action.SURRENDER: (lazy("Surrender"), lazy("surrender")),
    Action.RESCUE: (lazy("Rescue"), lazy("rescue")),
    Action.INSURE: (lazy("Insure"), lazy("insure")),
    Action.DECLINE: (lazy("Decline"), lazy("decline")),
}
_FREE_PLAYS = {
    Action.DOUBLE: (lazy("Free double"), lazy("free double")),
    Action.SPLIT: (lazy("Free split"), lazy("free split")),
}
_WAGERS = {
    WagerKind.INSURANCE: (lazy("Insurance"), lazy("insurance")),
    WagerKind.EVEN_MONEY: (lazy("Even money"), lazy("even money")),
    WagerKind.PERFECT_PAIRS: (lazy("Perfect Pairs"),) * 2,
    WagerKind.TWENTY_ONE_PLUS_THREE: (lazy("21+3"),) * 2,
    WagerKind.MATCH_THE_DEALER: (lazy("Match the Dealer"),) * 2,
    WagerKind.LUCKY_LADIES: (lazy("Lucky Ladies"),) * 2,
    WagerKind.PUSH_22: (lazy("Push 22"),) * 2,
}
_LINES = {
    Line.DEALER_BLACKJACK: (lazy("Dealer blackjack"), lazy("dealer blackjack")),
    Line.PERFECT_PAIR: (lazy("Perfect pair"), lazy("perfect pair")),
    Line.COLOURED_PAIR: (lazy("Coloured pair"), lazy("coloured pair")),
    Line.MIXED_PAIR: (lazy("Mixed pair"), lazy("mixed pair")),
    Line.SUITED_TRIPS: (lazy("Suited trips"), lazy("suited trips")),
    Line.STRAIGHT_FLUSH: (lazy("Straight flush"), lazy("straight flush")),
    Line.TRIPS: (lazy("Three of a kind"), lazy("three of a kind")),
    Line.STRAIGHT: (lazy("Straight"), lazy("straight")),
    Line.FLUSH: (lazy("Flush"), lazy("flush")),
    Line.TWO_SUITED_MATCHES: (lazy("Two suited matches"), lazy("two suited matches")),
    Line.SUITED_AND_UNSUITED_MATCH: (
        lazy("Two matches, one suited"),
        lazy("two matches, one suited"),
    ),
    Line.SUITED_MATCH: (lazy("Suited match"), lazy("suited match")),
    Line.TWO_MATCHES: (lazy("Two matches"), lazy("two matches")),
    Line.MATCH: (lazy("Match"), lazy("match")),
    Line.QUEENS_AND_BLACKJACK: (
        lazy("Queens of hearts, dealer blackjack"),
        lazy("queens of hearts with a dealer blackjack"),
    ),
    Line.QUEENS_OF_HEARTS: (lazy("Queens of hearts"), lazy("queens of hearts")),
    Line.MATCHED_20: (lazy("Matched 20"), lazy("matched 20")),
    Line.SUITED_20: (lazy("Suited 20"), lazy("suited 20")),
    Line.ANY_20: (lazy("Any 20"), lazy("any 20")),
    Line.DEALER_22: (lazy("Dealer’s 22"), lazy("dealer’s 22")),
}
_OUTCOMES = {
    Outcome.BLACKJACK: (lazy("Blackjack"), lazy("blackjack")),
    Outcome.CHARLIE: (lazy("Charlie"),) * 2,
    Outcome.DEALER_BUST: (lazy("Dealer bust"), lazy("dealer bust")),
    Outcome.HIGHER: (lazy("Higher"), lazy("higher")),
    Outcome.PUSH: (lazy("Push"), lazy("push")),
    Outcome.TIE_LOST: (lazy("Tie lost"), lazy("tie lost")),
    Outcome.LOWER: (lazy("Lower"), lazy("lower")),
    Outcome.BUST: (lazy("Bust"), lazy("bust")),
    Outcome.DEALER_BLACKJACK: _LINES[Line.DEALER_BLACKJACK],
    Outcome.SURRENDERED: (lazy("Surrendered"), lazy("surrendered")),
    Outcome.DEALER_22: _LINES[Line.DEALER_22],
    Outcome.RESCUED: (lazy("Rescued"), lazy("rescued")),
    Outcome.TWENTY_ONE: (lazy("Twenty-one"), lazy("twenty-one")),
    Outcome.FIVE_CARD_21: (lazy("Five-card 21"), lazy("five-card 21")),
    Outcome.SIX_CARD_21: (lazy("Six-card 21"), lazy("six-card 21")),
    Outcome.SEVEN_CARD_21: (lazy("Seven-card 21"), lazy("seven-card 21")),
    Outcome.MIXED_678: (lazy("Mixed 6-7-8"), lazy("mixed 6-7-8")),
    Outcome.SUITED_678: (lazy("Suited 6-7-8"), lazy("suited 6-7-8")),
    Outcome.SPADES_678: (lazy("6-7-8 of spades"),) * 2,
    Outcome.MIXED_777: (lazy("Mixed 7-7-7"), lazy("mixed 7-7-7")),
    Outcome.SUITED_777: (lazy("Suited 7-7-7"), lazy("suited 7-7-7")),
    Outcome.SPADES_777: (lazy("7-7-7 of spades"),) * 2,
}
_CODES = {
    "H": _ACTIONS[Action.HIT],
    "S": _ACTIONS[Action.STAND],
    "Dh": (lazy("Double, else hit"), lazy("double, else hit")),
    "Ds": (lazy("Double, else stand"), lazy("double, else stand")),
    "Dp": (lazy("Double, else split"), lazy("double, else split")),
    "Dr": (lazy("Double, else rescue"), lazy("double, else rescue")),
    "FD": (lazy("Free double, else hit"), lazy("free double, else hit")),
    "P": _ACTIONS[Action.SPLIT],
    "FP": (lazy("Free split"), lazy("free split")),
    "R": _ACTIONS[Action.RESCUE],
    "Rh": (lazy("Surrender, else hit"), lazy("surrender, else hit")),
    "Rs": (lazy("Surrender, else stand"), lazy("surrender, else stand")),
    "Rp": (lazy("Surrender, else split"), lazy("surrender, else split")),
}
_FREE = (lazy("Free {hand}"), lazy("free {hand}"))
_DOUBLED = {
    1: lazy("{hand} after a double"),
    2: lazy("{hand} after two doubles"),
    3: lazy("{hand} after three doubles"),
}
_AFTER_DOUBLES = {
    1: lazy("After a double"),
    2: lazy("After two doubles"),
    3: lazy("After three doubles"),
}
_BLOCKS = {
    Kind.HARD: lazy("Hard"),
    Kind.SOFT: lazy("Soft"),
    Kind.PAIR: lazy("Pair"),
    Kind.INSURANCE: lazy("Insurance"),
}
_ROWS = {
    Kind.HARD: (lazy("Hard {number}"), lazy("hard {number}")),
    Kind.SOFT: (lazy("Soft {number}"), lazy("soft {number}")),
    Kind.PAIR: (lazy("Pair {number}"), lazy("pair {number}")),
    Kind.INSURANCE: _WAGERS[WagerKind.INSURANCE],
}


def action(action: Action, position: Position | None = None, *, inline: bool = False) -> str:
    """A play or an answer: "Hit". Given the decision, "Even money" where insurance is that."""
    if action is Action.INSURE and position and position.offers_even_money:
        return wager(WagerKind.EVEN_MONEY, inline=inline)
    return str(_ACTIONS[action][inline])


def free_play(play: Action, *, inline: bool = False) -> str:
    """A double or a split whose stake the house puts up: "Free double"."""
    return str(_FREE_PLAYS[play][inline])


def answer(taken: Action, position: Position, *, inline: bool = False) -> str:
    """The same at a decision, where a play whose stake the house puts up is "Free double"."""
    if position.is_for_free(taken):
        return free_play(taken, inline=inline)
    return action(taken, position, inline=inline)


def wager(kind: WagerKind, *, inline: bool = False) -> str:
    """A bet beside the hands: "Insurance" or "Perfect Pairs"."""
    return str(_WAGERS[kind][inline])


def line(line: Line, *, inline: bool = False) -> str:
    """What a wager won on: "Coloured pair"."""
    return str(_LINES[line][inline])


def outcome(outcome: Outcome, *, inline: bool = False) -> str:
    """Why a hand won, lost or pushed: "Dealer bust"."""
    return str(_OUTCOMES[outcome][inline])


def total(rules: Rules, hand: Hand, *, inline: bool = False) -> str:
    """A hand's total as a dealer calls it: "17", "Soft 18", "Blackjack"."""
    if rules.is_blackjack(hand):
        return outcome(Outcome.BLACKJACK, inline=inline)
    if hand.has_ace and len(hand.cards) == 1:
        return _("ace") if inline else _("Ace")
    if hand.is_bust:
        return (_("bust · {total}") if inline else _("Bust · {total}")).format(total=hand.total)
    return row(Row(Kind.SOFT, hand.total), inline=inline) if hand.is_soft else str(hand.total)


def chart_codes(*, inline: bool = False) -> dict[str, str]:
    """What each of a chart's codes means, in the order of its key: "Dh" is "Double, else hit"."""
    return {code: str(meaning[inline]) for code, meaning in _CODES.items()}


def block(kind: Kind) -> str:
    """The heading of a block of the chart: "Hard"."""
    return str(_BLOCKS[kind])


def section(row: Row) -> str:
    """The title over the rows that are like this one: "Free hands". The usual rows have none."""
    if row.doubles:
        return str(_AFTER_DOUBLES[row.doubles])
    if row.cards:
        title = _("Free, with {cards}") if row.is_free else _("With {cards}")
        return title.format(cards=lengths(row.cards))
    return _("Free hands") if row.is_free else ""


def lengths(cards: range) -> str:
    """Which longer hands a row is for: "4 cards", "3-4 cards" or "3+ cards"."""
    fewest, most = cards[0], cards[-1]
    if most == MOST_CARDS:
        return ngettext("{number}+ card", "{number}+ cards", fewest).format(number=fewest)
    number = fewest if most == fewest else f"{fewest}-{most}"
    return ngettext("{number} card", "{number} cards", most).format(number=number)


def row(row: Row, *, inline: bool = False) -> str:
    """A row of the chart: "Hard 16", "Pair A", "Free hard 15 of 4 cards" or "Insurance"."""
    hand = _ROWS[row.kind][inline or row.is_free].format(number=row.heading)
    if row.is_free:
        hand = _FREE[inline].format(hand=hand)
    if row.doubles:
        hand = _DOUBLED[row.doubles].format(hand=hand)
    return _("{hand} of {cards}").format(hand=hand, cards=lengths(row.cards)) if row.cards else hand


def cell(cell: Cell, *, inline: bool = False) -> str:
    """A cell of the chart: "Hard 16 against 10", or "Insurance"."""
    hand = row(cell.row, inline=inline)
    if cell.row.kind is Kind.INSURANCE:
        return hand
    return _("{hand} against {upcard}").format(hand=hand, upcard=card_name(cell.upcard))


def recorded_actions(record: Record) -> list[str]:
    """The name of each action in a round."""
    # Only these need the round replayed, which is slow for a long history.
    may_differ = {Action.INSURE, *(_FREE_PLAYS if record.rules.free_bets else ())}
    return [
        answer(each.action, record.position(number), inline=True)
        if each.action in may_differ
        else action(each.action, inline=True)
        for number, each in enumerate(record.decisions)
    ]
