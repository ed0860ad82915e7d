"""Panels and drills, which are pushed over the table."""
