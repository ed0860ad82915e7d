"""Draws the deck and the icon. Run `python -m tools.art`."""
