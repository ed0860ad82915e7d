"""What the chooser says of the rooms and their tables."""

from collections.abc import Sequence
from decimal import Decimal

from bjgame.play.rooms import Room, main_floor
from bjgame.rules import Rules
from bjgame.rules.declarations import option
from bjgame.rules.files import built_in
from bjgame.text import figures, table_terms

# By a room's first table.
_ATTRACTIONS = {
    "classic": "Hit or stand, from two decks",
    "tens": "Cards of 1 to 10, and the dealer wins ties",
    "vegas": "Five tables",
    "harbour": "Early surrender, side bets",
    "high-limit": "Surrender, resplit aces",
    "salon": "Two decks, resplit aces",
}
_DIFFERENCES = {
    "vegas": "stands on soft 17",
    "atlantic": "surrender",
    "downtown": "hits soft 17",
    "european": "no hole card",
    "single": "blackjack pays 6 to 5",
}
# Said of every table, though they be as on the main floor's first.
_ALWAYS_SAID = ("decks", "hits_soft_17", "blackjack_pays")


def attraction(room: Room) -> str:
    """Why one might go there."""
    return _ATTRACTIONS[room.tables[0]]


def difference(key: str) -> str:
    """What sets a table of the main floor apart."""
    return f"{table_terms.pack(built_in(key))}, {_DIFFERENCES[key]}"


def left_unsaid(rules: Rules) -> set[str]:
    """The sentences of a casino table's description that would not help in choosing it."""
    usual = table_terms.description(built_in(main_floor().tables[0]))
    on_the_rooms_card = option("stakes").sentence(rules)
    return {*usual, on_the_rooms_card} - {option(key).sentence(rules) for key in _ALWAYS_SAID}


def stakes_and_edge(room: Room, edges: Sequence[float | None]) -> str:
    """A room's limits and, once those of all its tables are known, its lowest house edge."""
    stakes = table_terms.stakes(room.rules).removeprefix("bets ").capitalize()
    known = [edge for edge in edges if edge is not None]
    if len(known) < len(edges):
        return stakes
    return f"{stakes} · edge {'from ' * (len(known) > 1)}{min(known):.2%}"


def suits(room: Room) -> str:
    """The bankroll to bring."""
    if room.rules.plays_for_chips:
        return f"Best with {figures.chips(room.suiting_bankroll)}"
    return "No chips needed"


def advice(room: Room, chips: Decimal) -> tuple[str, str]:
    """A headline and a few words on how a player's chips suit a room."""
    if not room.rules.plays_for_chips:
        return (
            "Nothing to lose",
            "A round wins or loses a point. Your chips are left alone.",
        )
    have, bets = f"You have {figures.chips(chips)}", int(chips // room.rules.min_bet)
    if not bets:
        return have, f"That is less than the smallest bet here, which is {room.rules.min_bet:,}."
    covers = f"That covers {figures.counted(bets, 'bet')} of {room.rules.min_bet:,}"
    if chips >= room.suiting_bankroll:
        return have, f"{covers}, so this room suits you."
    return have, (
        f"{covers}. You are welcome now, but {room.suiting_bankroll:,} would ride out a bad run "
        "better."
    )
