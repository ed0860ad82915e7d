"""A player's sitting: the sitting, settings and statistics. Nothing here is public."""
