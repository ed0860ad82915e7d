"""A card to print: a table's rules, its chart and a plan, on one sheet."""

from bjgame.card.page import card_html, write_card

__all__ = ["card_html", "write_card"]
