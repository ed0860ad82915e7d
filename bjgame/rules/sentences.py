"""The sentences of a table's description that speak of several rules at once.

Each is named in a rule's declaration, and is given the whole table.
"""

from typing import Any

from bjgame.rules.choices import NO_SIDE_BET, BlackjackTakes, DoubleOn, HoleCard, Surrender


def shoe(rules: Any) -> str:
    """The pack, the decks and the shuffle."""
    if rules.is_endless:
        return "An endless pack." if rules.has_aces else "An endless pack of 1 to 10."
    decks = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    if not rules.has_count:
        return f"{decks} in a continuous shuffler."
    if rules.shuffle_below < 2:
        return f"{decks}, dealt to the last card."
    return f"{decks}, shuffled when fewer than {rules.shuffle_below} cards are left."


def stakes(rules: Any) -> str:
    """What a round is played for, and the limits."""
    if rules.plays_for_chips:
        return f"Bets are {rules.min_bet:,} to {rules.max_bet:,}."
    return "A round is worth a point."


def blackjack(rules: Any) -> str:
    """What a two-card 21 is worth."""
    if rules.has_blackjack:
        return f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}."
    return "A two-card 21 is an ordinary 21."


def double(rules: Any) -> str:
    """What may be doubled, and whether after a split."""
    if not rules.offers_double:
        has_more = rules.offers_split or rules.offers_surrender
        return "No doubling." if has_more else "Hit or stand, nothing else."
    totals = f"hard {rules.double_on.replace('-', ' to ')}"
    if rules.double_on is DoubleOn.ANY:
        on = "any number of cards" if rules.double_any_cards else "any two cards"
    else:
        on = f"{totals} in any number of cards" if rules.double_any_cards else totals
    after = ", after a split too" if rules.double_after_split else ", but not after a split"
    return f"Double on {on}{after if rules.offers_split else ''}."


def split(rules: Any) -> str:
    """How far pairs and aces may be split."""
    if not rules.offers_split:
        return ""
    if not rules.has_room_to_resplit_aces:
        return f"Split to {rules.max_hands} hands."
    aces = "again too" if rules.resplit_aces else "only once"
    return f"Split to {rules.max_hands} hands, aces {aces}."


def hole_card(rules: Any) -> str:
    """What the hole card means for a dealer blackjack, where there can be one."""
    if not rules.has_blackjack:
        return ""
    is_original = rules.blackjack_takes is BlackjackTakes.ORIGINAL
    takes = f"a dealer blackjack takes {'original bets only' if is_original else 'every bet'}"
    return {
        HoleCard.PEEK: "The dealer checks for blackjack before you play.",
        HoleCard.HIDDEN: f"No check for blackjack: {takes}.",
        HoleCard.NONE: f"No hole card: {takes}.",
    }[rules.hole_card]


def surrender(rules: Any) -> str:
    """When a hand may be given up."""
    if not rules.offers_surrender:
        return ""
    is_early = rules.surrender is not Surrender.LATE and rules.has_blackjack
    but_for_aces = rules.surrender is Surrender.EARLY_EXCEPT_ACE and rules.has_aces
    when = " early" if is_early else ""
    unless = ", but not against an ace" if but_for_aces else ""
    return f"You may surrender{when} for half the bet{unless}."


def side_bet(name: str, pay_table: str) -> str:
    """What a side bet pays, from its best line down."""
    if pay_table == NO_SIDE_BET:
        return ""
    *others, last = pay_table.split("-")
    return f"{name} pays {', '.join(others)}{' or ' if others else ''}{last} to 1."
