"""Amounts, counts and chances."""

from decimal import Decimal

Amount = Decimal | float | int


def amount(value: Amount) -> str:
    """An amount without its sign, whole where it is: "1,000" or "52.50"."""
    return f"{abs(value):,.2f}".removesuffix(".00")


def chips(value: Amount) -> str:
    """An amount that cannot be taken for a hand's total: "20 chips", "1 chip"."""
    return f"{amount(value)} {'chip' if abs(value) == 1 else 'chips'}"


def points(value: Amount) -> str:
    """An amount at a points table: "a point", "2 points"."""
    return "a point" if abs(value) == 1 else f"{amount(value)} points"


def signed(value: Amount, places: int | None = None) -> str:
    """An amount with its sign: "+52.50", "−10" or "0"; or with a fixed number of places."""
    digits = amount(value) if places is None else f"{abs(value):,.{places}f}"
    return digits if not digits.strip("0.") else ("+" if value > 0 else "−") + digits


def counted(number: int, noun: str) -> str:
    """A number of things: "1 deck", "6 decks"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(chance: float) -> str:
    """A chance in whole percent, never rounded to a certainty."""
    if 1e-12 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def edge(house_edge: float) -> str:
    """Whose the edge is, and its size."""
    return f"{'house' if house_edge >= 0 else 'player'} edge {abs(house_edge):.2%}"
