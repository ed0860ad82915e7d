"""A player's sitting: the session, settings and statistics. Nothing here is public."""
