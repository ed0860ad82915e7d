"""Counting cards: systems, indices, plans and the printed card. Nothing here is public."""
